"""A paste into the grid: cell for cell where that fits, and otherwise as a file is read."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.editions.changing import open_at, ready_for
from wordlab.core.proposals import Proposal
from wordlab.core.tables import AsStored, Column, Row, Table, cell_text
from wordlab.files.formats.text import pasted_cells
from wordlab.files.lists import understand_list
from wordlab.files.reading import Import
from wordlab.files.sheet import ROWS_SAMPLED, Sheet, mostly
from wordlab.files.tables.headings import column_named
from wordlab.files.tables.layouts import without_bullets
from wordlab.files.tables.reading import TableReading
from wordlab.widgets.desk import Desk
from wordlab.widgets.files.differences import change_list, tally
from wordlab.widgets.files.preview import Preview, Upload
from wordlab.widgets.files.verdict import headings_or_notes
from wordlab.widgets.html import button, h
from wordlab.words.alphabets import language_code
from wordlab.words.phrases import counted

PASTED = "Pasted cells"


class Edit(NamedTuple):
    row: int
    column: str
    text: object


def with_edits(deck: Deck, table: Table, edits: Sequence[Edit]) -> Deck:
    """Rows past the end are added."""
    rows: list[Row] = [AsStored(row) for row in deck.stored(table.name)]
    for row, column, text in edits:
        rows += [{} for _ in range(row + 1 - len(rows))]
        rows[row] = {**rows[row], column: text}
    return deck.with_table(rows, table.name)


@dataclass(frozen=True)
class Cursor:
    """Where a paste lands: the rows from the cursor down and the columns from it on, as the grid shows them."""

    deck: Deck
    table: Table
    rows: list[int]
    columns: list[str]

    def with_rows(self, pasted: list[Row]) -> Deck:
        end = len(self.deck.stored(self.table.name))
        places = [*self.rows, *range(end, end + len(pasted))]
        edits = [Edit(place, name, text) for place, row in zip(places, pasted) for name, text in row.items()]
        return with_edits(self.deck, self.table, edits)

    def with_block(self, block: list[list[str]]) -> Deck:
        width = _width(block)
        if width > len(self.columns):
            raise ValueError(
                f"The pasted cells are {width} columns wide, and only {len(self.columns)} fit from here. "
                "Paste further left, or bring the whole sheet in on the Files tab."
            )
        return self.with_rows([dict(zip(self.columns, line)) for line in block])

    def with_reading(self, reading: TableReading) -> Deck:
        """Only the columns that the paste has are written, so that the rest of each row stays."""
        own = [column.name for column in self.table.columns]
        given = [name for name in reading.rows.columns if name in reading.roles or name not in own]
        if reading.parts or reading.across or not self.deck.stored(self.table.name):
            given = list(reading.rows.columns)
        languages = list(reading.languages.values())
        cursor = replace(self, deck=ready_for(self.deck, languages))
        pasted = cursor.with_rows([{name: row[name] for name in given} for row in reading.rows])
        return open_at(pasted, self.deck.language)

    def takes(self, block: list[list[str]]) -> bool:
        """Whether the cells mostly suit the columns that they would land in."""
        columns = [self.table.column_for(name) for name in self.columns]
        suited = (_suit(cells, column) for column, *cells in zip(columns, *block[:ROWS_SAMPLED]) if column)
        return _width(block) <= len(columns) and all(suited)


class PastePreview(Preview[Import[TableReading]]):
    """Opens by itself on a question or a fault. Otherwise the paste lands at once, and this can correct it."""

    def __init__(self, desk: Desk, keep: Callable[[Deck, str], None]) -> None:
        super().__init__(desk.guard)
        self.desk = desk
        self.keep = keep
        self.cursor: Cursor | None = None
        self.pasted: Deck | None = None  # the deck that the last paste made, where more was done than copy cells
        self.proposal: Proposal | None = None

    def paste(self, text: str, cursor: Cursor, times: int) -> None:
        """`times` is how many rows are selected: one pasted row fills them all."""
        self.cursor = cursor
        block = pasted_cells(text, PASTED)
        self.read(Upload(text, PASTED, {"separator": "\t"} if _width(block) > 1 else {}))
        if self._is_cell_for_cell(block, cursor):
            block = _without_heading(block, cursor)
            if cursor.columns[:1] == [cursor.table.key]:
                block = without_bullets(Sheet(PASTED, [line if any(line) else [] for line in block])).rows
            self.keep(cursor.with_block(block * times if len(block) == 1 else block), "paste")
        elif self.found.error:
            self.do_open()
        else:
            self.pasted = cursor.with_reading(self.found.readings[0])
            self.desk.edit(self.pasted, "paste")

    def report(self) -> Markup | None:
        """What was done with the last paste, for as long as the deck is as it left it."""
        if self.pasted is not self.desk.deck or self.found.error:
            return None
        reading = self.found.readings[0]
        facts = [f"Pasted {counted(len(reading.rows), 'row')}.", *reading.notes[:1]]
        if left := len(reading.skipped) + bool(reading.header):
            facts.append(f"Left out: {counted(left, 'heading or remark', 'headings or remarks')}.")
        if reading.faults:
            facts.append(f"Set aside: {counted(len(reading.faults), 'bad line')}.")
        if doubtful := len(reading.doubtful):
            facts.append(f"{counted(doubtful, 'row')} may be {headings_or_notes(doubtful)}.")
        return h("div.wl-row", h("span.wl-note.wl-grow", " ".join(facts)), button("See how it was read", "see_paste"))

    def understand(self, upload: Upload) -> Import[TableReading]:
        assert self.cursor
        options = replace(upload.options, into=self.cursor.deck)
        return understand_list(upload.content, upload.name, self.cursor.table, options)

    def outcome(self) -> list[Markup]:
        assert self.cursor
        self.proposal = Proposal(self.desk.deck, self.cursor.with_reading(self.found.readings[0]), "paste")
        found = self.proposal.differences
        return [
            h("p", h("strong", "In the grid: "), tally(found) or "it is already so"),
            h("div.wl-rest.wl-stack", change_list(found)),
            h("div.wl-row", button("Paste it this way", "take", primary=True, enabled=not found.empty)),
        ]

    def do_take(self) -> None:
        if self.is_open and self.proposal:
            self.do_cancel()
            self.pasted = self.proposal.after
            self.desk.apply(self.proposal)

    def _is_cell_for_cell(self, block: list[list[str]], cursor: Cursor) -> bool:
        """Whether the cells can land just as they are, as they would in a spreadsheet."""
        reading = next(iter(self.found.readings), None)
        key = cursor.table.key
        if reading is None or not any(map(any, block)):
            return True
        if len(block) > 1 and reading.header and reading.is_plain:
            return False
        if key not in cursor.columns:
            return True
        if not cursor.takes(block):
            return False
        if _width(block) == 1:
            return cursor.columns[0] != key or (len(block) == 1 and len(reading.rows) < 3)
        return not (reading.skipped or reading.header)


def _width(block: list[list[str]]) -> int:
    return max((number for line in block for number, cell in enumerate(line, 1) if cell.strip()), default=0)


def _suit(cells: list[str], column: Column) -> bool:
    """A bare 2 could be the action +2, but is likelier a count."""
    texts = [cell.strip() for cell in cells if cell.strip()]
    return not texts or mostly(column.holds(text) and not (column.choices and text.isdigit()) for text in texts)


def _without_heading(block: list[list[str]], cursor: Cursor) -> list[list[str]]:
    """A column of counts is often copied with its heading, and an edition's with its language, as "Español"."""
    if len(block) == 1 or not block[0]:
        return block
    first = cell_text(block[0][0])
    links = cursor.deck.links
    if column := column_named(cursor.table, first):
        heading = column.name
    elif links and language_code(first) in links.languages:
        heading = links.column(language_code(first))
    else:
        return block
    return block[1:] if cursor.columns[:1] == [heading] else block
