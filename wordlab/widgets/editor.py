"""A deck's table in the grid."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.editions.links import STALE
from wordlab.core.profile import Profile
from wordlab.widgets.desk import Desk
from wordlab.widgets.estimates import expect_a_topic
from wordlab.widgets.files.pasting import Cursor, Edit, PastePreview, with_edits
from wordlab.widgets.grid import Grid
from wordlab.widgets.html import h
from wordlab.widgets.pane import Pane, Tab
from wordlab.words.languages import language_name

# Columns that the lab works out and shows beside a table: a value for each stored row.
Notes = Callable[[Deck, Profile], Mapping[str, Sequence[object]]]
Heading = dict[str, Any]  # a column, as `Grid` describes it


class TableEditor(Pane):
    """One table, to type and paste in, with any notes that the game works out beside it."""

    def __init__(self, desk: Desk, table: str, notes: Notes | None = None) -> None:
        super().__init__(desk, "wl-grow")
        self.table = desk.deck.spec.table(table)
        self.notes = notes
        self.pasting = PastePreview(desk, self.keep)
        self.grid = Grid(self, table, "Nothing here yet. Type in the first row, or paste cells from a spreadsheet.")
        self._cursor = 0  # the row that the grid has its cursor on
        self.children = (self.grid, self.page, self.pasting)

    def depends_on(self) -> object:
        return super().depends_on(), self.desk.waiting

    def refresh(self) -> None:
        """The grid's cursor follows the desk's selection, so that its own buttons act on the row on show."""
        super().refresh()
        table, row = self.desk.selected
        if table == self.table.name and row != self._cursor:
            self._seek(row)

    def show_row(self, row: int) -> None:
        self._seek(row)
        self.desk.select(self.table.name, row)

    def draw(self) -> None:
        stored = self.desk.deck.stored(self.table.name)
        notes = self._notes()
        headings = [*self._headings(stored.columns), *(_note_heading(name, values) for name, values in notes.items())]
        rows = [[*cells, *(values[row] for values in notes.values())] for row, cells in enumerate(stored.cells)]
        self.grid.show(headings, rows)
        copies = self.table.has_copies and h("strong", f"{sum(row['count'] or 0 for row in stored):,} in all. ")
        self.page.show(self.pasting.report() or h("p.wl-note", copies, self.table.help))
        self.pasting.draw()

    def do_pick(self, row: int, column: str = "") -> None:
        self._cursor = row
        if self.desk.selected != (self.table.name, row):  # a grid also reports its cursor as it appears
            self.desk.select(self.table.name, row)

    def do_pick_new(self) -> None:
        """The cursor is on the empty row at the end."""
        self.do_pick(len(self.desk.deck.stored(self.table.name)))

    def do_begin_typing(self, column: str) -> None:
        if self.table is self.desk.deck.spec.table() and column == self.table.key:
            expect_a_topic(self.desk)

    def do_set(self, cells: Sequence[Sequence[Any]], what: str = "edit a cell") -> None:
        """Put text into (row, column name) cells. Rows past the end are added."""
        self.keep(with_edits(self.desk.deck, self.table, [Edit(*cell) for cell in cells]), what)

    def do_paste(self, text: str, rows: list[int], columns: list[str], chosen: int = 1) -> None:
        """Paste over `rows` and `columns`, as the grid shows them, and on into new rows."""
        self.pasting.paste(text, Cursor(self.desk.deck, self.table, rows, columns), chosen)

    def do_see_paste(self) -> None:
        self.pasting.do_open()

    def do_delete(self, rows: list[int]) -> None:
        doomed = set(rows)
        deck = self.desk.deck
        kept = [row for index, row in enumerate(deck.stored(self.table.name)) if index not in doomed]
        self.keep(deck.with_table(kept, self.table.name), "delete rows")

    def keep(self, deck: Deck, what: str) -> None:
        """Take an edit of the grid. A table whose edits bear on another overrides this."""
        self.desk.edit(deck, what)

    def _notes(self) -> Mapping[str, Sequence[object]]:
        """A fault in working them out is shown, and leaves the table there to be mended."""
        notes: Mapping[str, Sequence[object]] = {}
        if self.notes:
            with self.guard():
                notes = self.notes(self.desk.deck, self.desk.profile)
        return notes

    def _headings(self, names: Sequence[str]) -> list[Heading]:
        """The game's own columns come first, and then any that the designer has added."""
        headings: list[Heading] = [{"name": name, "editable": True} for name in names]
        for heading, column in zip(headings, self.table.columns):
            heading |= {"number": column.type is not str, "choices": column.choices, "help": column.help}
        return [heading | self._of_editions(heading["name"]) for heading in headings]

    def _of_editions(self, column: str) -> dict[str, str]:
        """How a column is headed, if it is there for the deck's editions."""
        deck = self.desk.deck
        if not deck.links or self.table is not deck.spec.table():
            return {}
        if column == STALE:
            return {"help": "Translations that are older than the master topic. Delete a language to confirm it."}
        names = {deck.links.column(code): language_name(code) for code in deck.languages}
        return {"label": names[column]} if column in names else {}

    def _seek(self, row: int) -> None:
        self._cursor = row
        self.grid.sought = (row, self.grid.sought[1] + 1)


def _note_heading(name: str, values: Sequence[object]) -> Heading:
    return {"name": name, "number": not any(isinstance(value, str) for value in values)}


def table_tab(table: str, label: str, notes: Notes | None = None) -> Tab:
    return Tab(table, label, lambda desk: TableEditor(desk, table, notes))
