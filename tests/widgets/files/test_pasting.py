"""A paste into the grid lands cell for cell, or else is read as a file is."""

import pytest

import wordlab
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.files.pasting import Edit, with_edits
from wordlab.widgets.stage import Stage


def cards(pane):
    return [(row["syllable"], row["count"]) for row in pane.desk.deck.rows()]


@pytest.fixture
def editor(tmp_path):
    def editor(starter, rows=(), table=None):
        deck = wordlab.load(starter).with_table(list(rows), table)
        return Stage(deck, lambda desk: TableEditor(desk, deck.spec.table(table).name), tmp_path).pane

    return editor


@pytest.mark.parametrize("columns", [["card", "number", "topic"], ["topic"]])
@pytest.mark.parametrize(
    "text",
    [
        "Fruits\r\nRivers\r\nToys\r\n",
        "1. Fruits\n2. Rivers\n3. Toys",
        "Category\nFruits\nRivers\nToys",
        "List 1\nFruits\nRivers\nToys",
        "Fruits, Rivers, Toys",
        "1\t2\tFruits\n1\t3\tRivers\n1\t4\tToys",
    ],
)
def test_a_paste_is_read_as_a_file_is_from_any_column(editor, text, columns):
    grid = editor("kids", ["Hats"])
    grid.do_paste(text, [], columns)
    assert grid.desk.deck.stored().cells == ((1, 1, "Hats"), (1, 2, "Fruits"), (1, 3, "Rivers"), (1, 4, "Toys"))


def test_cells_that_fit_are_pasted_cell_for_cell(editor):
    grid = editor("pantig", ["ba", "ka"])
    grid.do_paste("Copies\n4\n5", [0, 1], ["count"])
    grid.do_paste("la", [1], ["syllable", "action", "count"])
    assert cards(grid) == [("ba", 4), ("la", 5)]
    grid.do_paste("ma\t2\nna\t3", [1], ["syllable", "action", "count"])
    assert cards(grid) == [("ba", 4), ("ma", 2), ("na", 3)]


def test_a_paste_says_what_it_left_out_and_can_be_corrected(editor):
    grid = editor("kids")
    grid.do_paste("Week 1\nFruits\nRivers", [], ["card", "number", "topic"])
    assert "Left out: 1 heading" in grid.page.html
    grid.do_see_paste()
    grid.pasting.do_rows([1], True)
    grid.pasting.do_take()
    assert grid.desk.deck.table()["topic"].tolist() == ["Week 1", "Fruits", "Rivers"]


def test_a_paste_in_doubt_opens_the_preview(editor):
    grid = editor("kids")
    grid.do_paste("Fruits\tObst\nRivers\tFlüsse", [], ["topic"])
    assert "One question first" in grid.pasting.page.html
    assert not grid.desk.deck.stored()


def test_the_grids_cursor_follows_the_row_that_a_pane_selects(editor):
    grid = editor("pantig", ["ba", "ka", "la"])
    grid.desk.select("cards", 2)
    assert grid.grid.sought[0] == 2
    grid.do_pick_new()
    assert grid.desk.selected == ("cards", 3)


@pytest.mark.parametrize("starter", ["everyday", "babel", "pantig", "world-airports"])
@pytest.mark.parametrize("row", [0, 3, 400])
@pytest.mark.parametrize("text", ["", "zo"])
def test_an_edit_that_reads_one_row_gives_the_deck_that_reading_every_row_gives(starter, row, text):
    deck = wordlab.load(starter)
    table = deck.spec.table()
    deck = deck.with_table(deck.table().assign(mine="a note"))
    rows = list(deck.stored())
    rows += [{} for _ in range(row + 1 - len(rows))]
    rows[row][table.key] = text
    assert with_edits(deck, table, [Edit(row, table.key, text)]).same_as(deck.with_table(rows))
