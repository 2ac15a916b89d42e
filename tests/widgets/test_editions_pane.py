"""Editions in the lab."""

import pytest
from playwright.sync_api import expect

import wordlab
from wordlab.widgets.lab import Lab
from wordlab.widgets.playtests.keeping import file_of


@pytest.fixture
def desk(tmp_path):
    babel = wordlab.load("babel")
    babel.with_table(list(babel.stored())[:12]).save(tmp_path / "mine.toml")
    return Lab(tmp_path / "mine.toml", tmp_path, "Files").desk


def test_opening_an_edition_is_no_edit_and_its_edits_are_saved_in_the_one_file(desk):
    english_playtests = file_of(desk).path
    desk.open_edition("es")
    assert not desk.unsaved
    assert not desk.undos
    assert desk.ghost is None
    assert file_of(desk).path != english_playtests
    desk.edit(desk.deck.with_table(["A", "Ñ"], "board"))
    desk.save()
    saved = wordlab.load(desk.store.path)
    assert saved.language == "en"
    assert len(saved.edition("es").rows("board")) == 2
    desk.open_edition("de")
    desk.undo()
    assert desk.deck.language == "de"
    assert len(desk.deck.edition("es").rows("board")) == 24


def test_undoing_the_open_edition_goes_back_to_the_master(desk):
    desk.go("see", "editions").do_add("it")
    desk.notices.do_choose(0)
    desk.open_edition("it")
    desk.undo()
    assert (desk.deck.language, desk.store.edition, desk.unsaved) == ("en", "", False)


def test_a_new_language_is_proposed_with_its_board(tmp_path):
    desk = Lab(wordlab.load("kids").with_table([]), tmp_path, "Files").desk
    desk.go("edit", "rules").do_detail("language", "sv")
    assert desk.deck.language == "en"
    desk.notices.do_choose(0)
    assert (desk.deck.language, desk.deck.rows("board")[-1]) == ("sv", {"space": "Ö"})


def test_a_designer_takes_a_board_and_opens_that_edition(app):
    page = app.open("topic-race", deck="decks/babel.toml", tab="see", view="editions")
    page.get_by_role("button", name="Use the board that suits Spanish").click()
    page.get_by_role("button", name="Yes, change it").click()
    expect(page.get_by_role("row", name="Spanish").first).to_contain_text("Its board suits it")
    page.get_by_role("button", name="Open the Spanish edition").click()
    expect(page.get_by_label("Edition", exact=True)).to_have_value("es")
    page.wait_for_url("**edition=es*")
    page.reload()
    expect(page.get_by_label("Edition", exact=True)).to_have_value("es")


def test_a_sheet_of_languages_or_one_headed_column_can_be_pasted_into_the_grid(tmp_path):
    desk = Lab(wordlab.load("kids").with_table([]), tmp_path, "Files").desk
    grid = desk.go("edit", "topics")
    grid.do_paste("Español\tDeutsch\nFrutas\tObst\nAves\t", [], ["topic"])
    assert desk.deck.languages == ("es", "de")
    grid.do_paste("Deutsch\nFrüchte\nVögel", [0, 1], ["de"])
    assert desk.deck.edition("de").table().topic.tolist() == ["Früchte", "Vögel"]
