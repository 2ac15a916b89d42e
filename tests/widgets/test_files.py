"""The Files tab, by its actions and then in a browser."""

import pytest
from playwright.sync_api import expect

import wordlab
from wordlab.widgets.desk import Desk
from wordlab.widgets.files import FilesPane
from wordlab.widgets.pane import redraw


@pytest.fixture
def pane(tmp_path):
    wordlab.load("pantig").with_rules(hand_size=5).save(tmp_path / "mine.toml")
    pane = FilesPane(Desk(tmp_path / "mine.toml", tmp_path))
    pane.desk.redraw = lambda: redraw(pane)
    redraw(pane)
    return pane


def cards(pane):
    return [(row["syllable"], row["count"]) for row in pane.desk.deck.rows()]


def test_a_new_deck_is_put_first_unless_the_sheet_is_a_version_of_this_one(pane):
    pane.do_paste("syllable\nzzz\nyyy\n")
    assert 'wl-primary">Make a new deck' in pane.preview.page.html
    pane.do_paste("syllable\n" + "\n".join(syllable for syllable, _ in cards(pane)[3:]))
    assert 'wl-primary">Make a new deck' not in pane.preview.page.html


def test_an_update_is_previewed_keeps_the_rules_and_can_be_undone(pane):
    before = pane.desk.deck
    pane.do_paste("ba\t3\nzzz\t2\nTotal\t5\n")
    assert "2 rows, 5 copies" in pane.preview.page.html
    assert "skipped: a total" in pane.preview.page.html
    assert "Added “zzz”" in pane.preview.page.html
    assert pane.desk.deck == before
    pane.preview.do_update()
    assert (cards(pane), pane.desk.deck.rules["hand_size"]) == ([("ba", 3), ("zzz", 2)], 5)
    pane.desk.undo()
    assert pane.desk.deck == before


def test_a_question_is_answered_and_a_column_corrected(pane):
    pane.do_upload("a.csv", b"syllable,count,qty\nba,3,7\n")
    assert "Which column holds the count" in pane.preview.page.html
    pane.preview.do_answer(next(iter(pane.preview.found.error.choices)))
    assert "3 copies" in pane.preview.page.html
    pane.preview.do_role(2, "count")
    pane.preview.do_role(1, "")
    pane.preview.do_create("Seven")
    assert (pane.desk.store.path.name, pane.desk.deck.stored().cells) == ("seven.toml", (("ba", "", 7),))


def test_a_question_answered_in_the_table_leaves_the_other_columns_as_they_were(pane):
    pane.do_paste("Letter\tQty\tCopies\tScore\nA\t3\t9\t4\n")
    pane.preview.do_role(2, "count")
    assert pane.preview.found.deck.stored().cells == (("A", 9, 4, "3"),)


def test_all_faults_show_at_once_and_as_text(pane):
    pane.do_upload("<i>.csv", b"syllable,count\nba,<b>\nka,-1\n")
    html = pane.preview.page.html
    assert "2 things to mend" in html
    assert "<b>" not in html and "<i>" not in html and "Update this deck" not in html


def test_any_table_can_be_the_target(pane):
    pane.do_table("wordlist")
    pane.do_paste("bahay\naso\n")
    pane.preview.do_update()
    assert pane.desk.deck.table("wordlist")["word"].tolist() == ["bahay", "aso"]


def test_another_games_file_becomes_a_deck_of_that_game(pane, tmp_path):
    pane.do_upload("tags.csv", b"letter,count,points\nA,9,1\n")
    assert "Update this deck" not in pane.preview.page.html
    pane.preview.do_create("Tags")
    assert (wordlab.load(tmp_path / "tags.toml").kind, pane.desk.deck.kind) == ("tiles", "syllables")


def test_an_earlier_save_is_compared_and_restored(pane):
    pane.desk.edit(pane.desk.deck.with_rules(hand_size=6))
    pane.desk.save()
    pane.history.do_compare(1)
    assert "6 → 5" in pane.history.page.html
    pane.history.do_restore(1)
    assert (pane.desk.deck.rules["hand_size"], pane.desk.unsaved) == (5, True)


def test_a_sheet_goes_in_and_the_deck_comes_out_in_a_browser(app, tmp_path):
    page = app.open("topic-race", tab="files")
    upload = page.get_by_label("Choose a file")
    (big := tmp_path / "big.csv").write_bytes(b"x" * (20 * 2**20 + 1))
    upload.set_input_files(big)
    expect(page.get_by_role("alert")).to_contain_text("over 20 MB")
    (sheet := tmp_path / "mine.csv").write_text("English;Svenska\n<b>Fruits</b>;Städer\n", "utf-16")
    upload.set_input_files(sheet)
    page.get_by_role("button", name="B (").click()
    page.get_by_label("Header").select_option("1")
    page.get_by_role("button", name="Svenska (").click()
    expect(page.get_by_text("Added “Städer”")).to_be_visible()
    expect(page.get_by_role("cell", name="<b>Fruits</b>")).to_be_visible()
    page.get_by_role("button", name="Update this deck").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Excel workbook").click()
    download.value.save_as(tmp_path / "out.xlsx")
    assert wordlab.load(tmp_path / "out.xlsx").table()["topic"].tolist() == ["Städer"]
    page.reload()
    page.get_by_role("button", name="Bring them back").click()
    expect(page.get_by_text("Unsaved edits")).to_be_visible()
