"""The bar above every lab."""

import pytest

import wordlab
from wordlab.widgets.grid import Grid
from wordlab.widgets.lab import app_lab
from wordlab.widgets.pane import parts_in_view


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_bar_changes_game_and_unsaved_edits_wait_as_a_draft():
    lab = wordlab.lab("everyday", tab="Check")
    lab.deck = lab.deck.with_rules(mode="track")
    lab.bar.do_game("tiles")
    assert (lab.deck.kind, lab.tabs.chosen) == ("tiles", "check")
    lab.bar.do_game("topics")
    lab.desk.notices.do_choose(0)
    assert lab.deck.rules["mode"] == "track"


def test_the_menu_follows_a_name_that_is_shortened_and_saved(animals):
    animals.save("animals.toml")
    lab = wordlab.lab("animals.toml")
    lab.deck = lab.deck.with_details(name="Animal")
    lab.desk.save()
    assert ">Animal</option>" in lab.bar.page.html


def test_decks_of_one_name_are_told_apart_by_their_files(animals):
    animals.save("a.toml")
    animals.save("b.toml")
    assert list(wordlab.lab("a.toml").bar.labels.values()) == ["Animals (a.toml)", "Animals (b.toml)"]


@pytest.mark.parametrize("game", ["topics", "syllables", "tiles", "letters", "lists"])
def test_a_new_deck_opens_with_the_cursor_in_its_first_row(game):
    lab = app_lab({"game": game, "tab": "files"})
    lab.bar.do_new()
    lab.desk.notices.do_choose(0, text="Mine")
    grids = [part for part in parts_in_view(lab) if isinstance(part, Grid)]
    assert grids[0].sought[0] == 0
