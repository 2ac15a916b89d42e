"""The Files tab, by its actions and then in a browser."""

import openpyxl
import pandas as pd
import pytest
from playwright.sync_api import expect

import wordlab
from wordlab.core.vocabulary import WORD_LIST
from wordlab.widgets.files import FilesPane
from wordlab.widgets.files.chooser import ListChooser
from wordlab.widgets.files.corrections import FolderMemory
from wordlab.widgets.files.history import HistoryPane
from wordlab.widgets.lab import Lab
from wordlab.widgets.stage import Stage

NOTE_READING = """void new MutationObserver(() => (window.saidReading = true))
    .observe(document.body, { subtree: true, attributeFilter: ["data-reading"] })"""


@pytest.fixture
def pane(tmp_path):
    wordlab.load("pantig").with_rules(hand_size=5).save(tmp_path / "mine.toml")
    return Stage(tmp_path / "mine.toml", FilesPane, tmp_path).pane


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


ROUNDS = b"round,topic,word\n1,Fruits,fig\n1,Fruits,kiwi\n2,Fruits,pear\n"


def files_tab(starter, folder):
    return Lab(wordlab.load(starter), folder, "Files").go("files")


@pytest.mark.parametrize("starter", ["kids", "one-letter"])
def test_a_sheet_of_rounds_is_taken_to_the_playtests_with_one_click(starter, tmp_path):
    pane = files_tab(starter, tmp_path)
    pane.do_upload("evening.csv", ROUNDS)
    assert "looks like playtest rounds" in pane.preview.page.html
    assert "Update this deck" not in pane.preview.page.html
    pane.preview.do_playtests()
    assert not pane.preview.is_open
    assert len(pane.desk.go("play", "playtests").adding.preview.found.playtests.rounds) == 2


def test_a_sheet_of_rounds_may_be_read_for_the_deck_after_all(tmp_path):
    pane = files_tab("kids", tmp_path)
    pane.do_upload("evening.csv", ROUNDS)
    pane.preview.do_not_playtests()
    assert "Update this deck" in pane.preview.page.html
    pane.do_table("answers")
    pane.do_upload("evening.csv", ROUNDS)
    assert "Update this deck" in pane.preview.page.html


def test_a_game_with_no_playtests_does_not_point_to_them(pane):
    pane.do_upload("evening.csv", ROUNDS)
    assert "under Playtests" not in pane.preview.page.html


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
    assert "<b>" not in html
    assert "<i>" not in html
    assert "Update this deck" not in html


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


def test_corrections_are_remembered_for_the_next_upload_of_that_sheet(pane):
    pane.do_upload("cards.csv", b"syllable,count,qty\nba,3,7\nzz,1,1\nka,2,5\n")
    pane.preview.do_role(2, "count")
    pane.preview.do_rows([3], False)
    pane.preview.do_update()
    pane.do_upload("cards (1).csv", b"Third draft\nsyllable,count,qty\nla,1,4\nba,3,8\nzz,2,2\n")
    assert "as you corrected it last time" in pane.preview.page.html
    pane.preview.do_update()
    assert cards(pane) == [("la", 4), ("ba", 8)]
    pane.do_upload("cards.csv", b"syllable,copies\nma,3\n")
    assert "last time" not in pane.preview.page.html
    assert pane.preview.found.deck.stored().cells == (("ma", "", 3),)


def test_a_remembered_correction_can_be_dropped(pane):
    sheet = b"syllable,count\nba,3\nzz,1\n"
    pane.do_upload("cards.csv", sheet)
    pane.preview.do_rows([3], False)
    pane.do_upload("cards.csv", sheet)
    assert "1 row, 3 copies" in pane.preview.page.html
    pane.preview.do_forget()
    pane.do_upload("cards.csv", sheet)
    assert "2 rows, 4 copies" in pane.preview.page.html


def test_a_screen_with_no_deck_remembers_corrections_too(pane, tmp_path):
    taken = []
    first = ListChooser(pane.guard, FolderMemory(tmp_path), taken.append)
    first.offer(b"ba;lay\ni;ro\nzz;zz", "week.txt", WORD_LIST, "ceb")
    first.do_set("parts", "syllables")
    first.do_rows([3], False)
    later = ListChooser(pane.guard, FolderMemory(tmp_path), taken.append)
    later.offer(b"zz;zz\nba;lay\ni;ro\ntu;big", "week.txt", WORD_LIST, "ceb")
    later.do_take()
    assert taken == ["ba·lay\ni·ro\ntu·big"]


def test_a_row_that_is_left_out_of_one_sheet_stays_in_another(pane, tmp_path):
    with pd.ExcelWriter(tmp_path / "cards.xlsx") as book:
        for title in ("Old", "New"):
            pd.DataFrame({"syllable": ["ba", "ka"]}).to_excel(book, sheet_name=title, index=False)
    pane.do_upload("cards.xlsx", (tmp_path / "cards.xlsx").read_bytes())
    pane.preview.do_answer("Old")
    pane.preview.do_rows([2], False)
    pane.preview.do_set("sheet", "New")
    assert "2 rows" in pane.preview.page.html


def test_a_list_stays_a_word_list_when_its_separator_is_corrected(pane):
    pane.preview.bring_in(b"ba,3\nka,2", "words.csv", "wordlist")
    pane.preview.do_set("separator", ",")
    assert "2 words" in pane.preview.page.html


def test_a_typed_name_survives_a_correction_and_a_skipped_row_can_be_put_back(pane):
    pane.do_upload("a.csv", b"syllable,count\nba,3\nka,2\nTotal,5")
    pane.preview.do_name("Second try")
    pane.preview.do_rows([4], True)
    assert 'value="Second try"' in pane.preview.page.html
    assert "3 rows" in pane.preview.page.html


def test_the_rows_at_fault_can_be_left_out(pane):
    pane.do_upload("a.csv", b"syllable,count\nba,two\nka,2")
    assert "Leave out 1 row" in pane.preview.page.html
    pane.preview.do_rows([2])
    pane.preview.do_update()
    assert cards(pane) == [("ka", 2)]


def test_a_rule_changed_in_the_decks_own_workbook_is_named_and_taken(pane, tmp_path):
    pane.desk.deck.save(path := tmp_path / "mine.xlsx")
    book = openpyxl.load_workbook(path)
    next(row[1] for row in book["Rules"] if row[0].value == "hand_size").value = 6
    book.save(path)
    pane.do_upload(path.name, path.read_bytes())
    assert "5 → 6" in pane.preview.page.html
    pane.preview.do_update()
    assert pane.desk.deck.rules["hand_size"] == 6


def test_a_list_for_no_deck_gets_the_same_preview(pane):
    taken = []
    chooser = ListChooser(pane.guard, pane.desk, taken.append)
    assert chooser.passes("balay\niro", WORD_LIST, "ceb")
    assert not chooser.passes("ba;lay\ni;ro", WORD_LIST, "ceb")
    chooser.do_answer("One word in syllables")
    chooser.do_take()
    chooser.do_take()
    assert taken == ["ba·lay\ni·ro"]


def test_a_sheet_goes_in_and_the_deck_comes_out_in_a_browser(app, tmp_path):
    page = app.open("topic-race", tab="files")
    upload = page.get_by_label("Choose a file")
    (big := tmp_path / "big.csv").write_bytes(b"x" * (20 * 2**20 + 1))
    upload.set_input_files(big)
    expect(page.get_by_role("alert")).to_contain_text("over 20 MB")
    (sheet := tmp_path / "mine.csv").write_text("Draft;Final\n<b>Fruits</b>;Städer\n", "utf-16")
    page.evaluate(NOTE_READING)
    upload.set_input_files(sheet)
    page.get_by_role("button", name="B (").click()
    assert page.evaluate("window.saidReading")
    page.get_by_label("Header").select_option("1")
    page.get_by_role("button", name="Final (").press("Enter")  # a click on the same spot might count as a double one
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


def test_a_row_that_only_moves_is_named_before_a_save_is_restored(tmp_path):
    deck = wordlab.load("kids").with_table(["Fruits", "Birds"])
    history = Stage(deck, HistoryPane, tmp_path).pane
    history.desk.save()
    history.desk.edit(deck.with_table(["Birds", "Fruits"]))
    history.desk.save()
    history.do_compare(1)
    assert "Topics: 2 moved" in history.page.html
    assert "Birds: number 1 → number 2" in history.page.html


def test_the_preview_warns_that_a_first_word_list_shuts_out_all_other_words(pane):
    pane.preview.bring_in(b"bahay\naso", "words.txt", "wordlist")
    assert "Only these words would count" in pane.preview.page.html
    pane.preview.do_update()
    pane.preview.bring_in(b"bahay\naso\npusa", "words.txt", "wordlist")
    assert "Only these words would count" not in pane.preview.page.html


def test_the_word_list_is_called_so_on_screen(pane):
    pane.preview.bring_in(b"bahay\naso", "words.txt", "wordlist")
    assert "<h3>Word list</h3>" in pane.preview.page.html
    assert "Wordlist" not in pane.page.html


def test_a_bare_list_is_shown_without_empty_columns(pane):
    chooser = ListChooser(pane.guard, pane.desk, print)
    chooser.offer("cat\ndog\n", "pets.txt", WORD_LIST, "en")
    assert ">word</th>" in chooser.page.html
    assert ">count</th>" not in chooser.page.html


def test_a_list_that_is_on_show_closes_when_another_is_read(pane):
    chooser = ListChooser(pane.guard, pane.desk, print)
    chooser.offer("cat\t1\tx\ndog\t2\ty\n", "wide.txt", WORD_LIST, "en")
    assert chooser.passes("cat\ndog\n", WORD_LIST, "en")
    assert not chooser.page.html, "its menus would name columns that the new list lacks"
