"""A deck's table in the grid."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.tables import Row, cell_text
from wordlab.files import pasted_cells
from wordlab.widgets.desk import Desk
from wordlab.widgets.grid import Grid
from wordlab.widgets.html import h
from wordlab.widgets.pane import Pane, Tab

# Columns that the lab works out and shows beside a table: a value for each stored row.
Notes = Callable[[Deck, Profile], Mapping[str, Sequence[Any]]]


def go_to_row(desk: Desk, tab: str, row: int) -> None:
    """Open one of Edit's grids, with the cursor on a row."""
    desk.go("edit", tab).show_row(row)


class TableEditor(Pane):
    def __init__(self, desk: Desk, table: str, notes: Notes | None = None) -> None:
        super().__init__(desk, "wl-grow")
        self.table, self.notes = desk.deck.spec.table(table), notes
        self.grid = Grid(self, table, "Nothing here yet. Type in the first row, or paste cells from a spreadsheet.")
        self.children = (self.grid, self.page)

    def depends_on(self) -> Any:
        return super().depends_on(), self.desk.waiting

    def show_row(self, row: int) -> None:
        self.desk.select(self.table.name, row)
        self.grid.sought = (row, self.grid.sought[1] + 1)

    def draw(self) -> None:
        deck = self.desk.deck
        stored, known = deck.stored(self.table.name), {column.name: column for column in self.table.columns}
        columns: list[dict[str, Any]] = [{"name": name, "editable": True} for name in stored.columns]
        for shown, column in zip(columns, known.values()):
            shown |= {"number": column.type is not str, "choices": column.choices, "help": column.help}
        notes: Mapping[str, Sequence[Any]] = {}
        with self.guard():
            notes = self.notes(deck, self.desk.profile) if self.notes else {}
        for name, values in notes.items():
            columns.append({"name": name, "number": not any(isinstance(value, str) for value in values)})
        rows = [[*cells, *(values[i] for values in notes.values())] for i, cells in enumerate(stored.cells)]
        self.grid.show(columns, rows)
        copies = sum(row["count"] or 0 for row in stored) if "count" in known and known["count"].type is int else None
        self.page.show(h("p.wl-note", copies is not None and h("strong", f"{copies:,} in all. "), self.table.help))

    def do_pick(self, row: int, column: str = "") -> None:
        self.desk.select(self.table.name, row)

    def do_set(self, cells: Sequence[Sequence[Any]], what: str = "edit a cell") -> None:
        """Put text into (row, column name) cells. Rows past the end are added."""
        rows = self._rows()
        for row, column, text in cells:
            rows += [{} for _ in range(row + 1 - len(rows))]
            rows[row][column] = text
        self._store(rows, what)

    def do_paste(self, text: str, rows: list[int], columns: list[str], chosen: int = 1) -> None:
        """Paste over `rows` and `columns`, as the grid shows them, and on into new rows."""
        block = pasted_cells(text)
        headers = [self.table.column_for(cell) for cell in block[0]] if len(block) > 1 else []
        if any(header and header.name == self.table.key for header in headers) and (
            sum(map(bool, headers)) > 1 or cell_text(block[0][0]).lower() == self.table.key
        ):
            columns = [header.name if header else cell_text(cell) for header, cell in zip(headers, block.pop(0))]
            self.desk.say("The first pasted row names the columns, so it was not pasted as a row.")
        widest = max((i for line in block for i, cell in enumerate(line, 1) if cell.strip()), default=0)
        if widest > len(columns):
            raise ValueError(
                f"The pasted cells are {widest} columns wide, and only {len(columns)} fit from here. "
                "Paste further left, or bring the whole sheet in on the Files tab."
            )
        if len(block) == 1:
            block *= chosen
        end = len(self.desk.deck.stored(self.table.name))
        places = [*rows, *range(end, end + len(block))]
        cells = [(row, name, cell) for row, line in zip(places, block) for name, cell in zip(columns, line)]
        self.do_set(cells, "paste")

    def do_delete(self, rows: list[int]) -> None:
        doomed = set(rows)
        self._store([row for i, row in enumerate(self._rows()) if i not in doomed], "delete rows")

    def _rows(self) -> list[Row]:
        return list(self.desk.deck.stored(self.table.name))

    def _store(self, rows: list[Row], what: str) -> None:
        self.desk.edit(self.desk.deck.with_table(rows, self.table.name), what)


def table_tab(table: str, label: str, notes: Notes | None = None) -> Tab:
    return Tab(table, label, lambda desk: TableEditor(desk, table, notes))
