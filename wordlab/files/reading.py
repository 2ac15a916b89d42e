"""What was understood of a file, whatever it was read for, in a form that can be shown and corrected."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.tables import COUNT, CellFault
from wordlab.files.formats.decoding import CODE_PAGES
from wordlab.files.options import EXTRA, Options
from wordlab.files.sheet import WIDEST_HEADER, Line, Question, Sheet, Unreadable, cell_at, column_of, filled, letter
from wordlab.files.tables.asides import TITLE, Reasons, is_comment


@dataclass
class Reading(ABC):
    """How one sheet was read. It is filled in as far as reading gets, so that a refused sheet can be shown too."""

    sheet: Sheet
    options: Options
    header: int = 0  # the number of the row that names the columns
    roles: list[str] = field(default_factory=list)  # what each column holds; "" leaves it out
    skipped: Reasons = field(default_factory=dict)
    doubtful: Reasons = field(default_factory=dict)  # rows that were read, though they look like headings or notes
    faults: list[CellFault] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    @abstractmethod
    def possible_roles(self) -> Sequence[str]: ...

    @abstractmethod
    def repeats(self, role: str) -> bool:
        """Whether several columns may have this role."""

    @property
    def headings(self) -> list[str]:
        return self.sheet.rows[self.header - 1] if self.header else []

    @property
    def names(self) -> list[str]:
        """What the designer calls each column: its heading if no other has it, or else its letter."""
        times = Counter(heading.lower() for heading in self.headings)
        headings = [heading if times[heading.lower()] == 1 else "" for heading in self.headings]
        return [cell_at(headings, index) or letter(index) for index in range(len(self.roles))]

    @property
    def body(self) -> list[Line]:
        """The rows that are read."""
        return [line for line in self.sheet.lines if line.number not in self.skipped and line.number != self.header]

    @property
    def fault_lines(self) -> list[str]:
        """Each fault in full, from the top of the sheet down."""
        faults = sorted(dict.fromkeys(self.faults), key=lambda fault: fault.line)
        return [f"{self.sheet.place}, row {row}{self._column(column)}: {cause}" for row, column, cause in faults]

    def sample_of(self, column: int) -> str:
        """A column as a question offers it: "Qty (3, 1, 2…)"."""
        cells = ", ".join(column_of(self.body, column)[:3])
        return f"{self.names[column][:30]} ({cells[:30]}…)"

    def take(self, sheet: Sheet) -> None:
        """Read on from this sheet, which is laid out for it, and say what was done to it."""
        self.sheet = sheet
        self.notes += sheet.notes
        if sheet.encoding in CODE_PAGES and not self.options.encoding:
            page = CODE_PAGES[sheet.encoding].label
            self.notes.append(f"The file is not UTF-8, so it was read as {page}. Check its accents.")

    def skip(self, reasons: Reasons) -> None:
        """Skip rows, but for those that the designer has put back."""
        self.skipped |= {number: why for number, why in reasons.items() if number not in self.options.put_back}

    def skip_comments_and_left_out(self) -> None:
        lines = self.sheet.lines
        if self.options.totals and self.sheet.headed is None:
            self.skip({number: "a comment" for number, cells in lines if is_comment(cells)})
        self.skipped |= {number: "you left it out" for number, _ in lines if number in self.options.leave_out}

    def skip_repeated_header(self) -> None:
        if len(filled(self.headings)) > 1:
            self.skip({number: "the header again" for number, cells in self.body if cells == self.headings})

    def take_header(self, header: int) -> None:
        """Whatever stands above the header is a title."""
        rows = len(self.sheet.rows)
        if not 0 <= header <= rows:
            raise DeckError(f"{self.sheet.place}: there is no row {header}. Give 1 to {rows}, or 0.")
        self.header = header
        self.skip({number: TITLE for number, _ in self.body if number < header})

    def chosen_roles(self) -> dict[int, str]:
        """The roles that the designer gave columns."""
        chosen = dict(self.options.columns or {})
        if self.options.count:
            chosen[self.options.count] = COUNT.name
        roles: dict[int, str] = {}
        for name, role in chosen.items():
            if role and role not in self.possible_roles:
                remedy = choose_from(role, self.possible_roles)
                raise DeckError(f"{self.sheet.place}: no column can be {quoted(role)}. {remedy}")
            if role and role in roles.values() and not self.repeats(role):
                raise DeckError(f'{self.sheet.place}: two columns are chosen as "{role}". Choose one.')
            roles[self._index_of(name)] = role or ""
        return roles

    def find_cells_without_value(self) -> None:
        """A formula that was never worked out is a fault, unless its row or its column is left out."""
        columns = [name if role == EXTRA else role for role, name in zip(self.roles, self.names)]
        for number, cells in self.body:
            for column, cell in zip(columns, cells):
                if column and isinstance(cell, Unreadable):
                    self.faults.append(CellFault(number, column, cell))

    def _index_of(self, name: object) -> int:
        """The column that has this heading, or this letter."""
        letters = [letter(index) for index in range(len(self.roles))]
        lowered = [heading.lower() for heading in self.headings]
        if name in letters and self.headings.count(name) != 1:
            return letters.index(name)
        if name and str(name).lower() in lowered:
            return lowered.index(str(name).lower())
        remedy = choose_from(name, self.names[:WIDEST_HEADER])
        raise DeckError(f"{self.sheet.place}: there is no column {quoted(name)}. {remedy}")

    def _column(self, column: str) -> str:
        """A fault's column as a message names it, with the sheet's own heading if that differs."""
        if not column:
            return ""
        if column.isupper() and column not in self.headings:
            return f", column {column}"
        heading = cell_at(self.headings, self.roles.index(column)) if self.roles.count(column) == 1 else ""
        if heading.lower() in ("", column):
            return f', column "{column}"'
        return f', column "{column}" ("{heading}")'


Read = TypeVar("Read", bound=Reading)


@dataclass
class Import(Generic[Read]):
    """How a file was read: its sheets, a reading of those that were used, and any faults or question."""

    name: str
    sheets: list[Sheet] = field(default_factory=list)
    readings: list[Read] = field(default_factory=list)
    whole: bool = False  # wordlab wrote it, and it says itself what each part is
    error: DeckError | None = None
    notes: list[str] = field(default_factory=list)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """A refusal or a question is kept as `error`, beside all that was understood until then."""
        try:
            yield
        except DeckError as error:
            self.error = error

    def one_sheet(self, title: str | None) -> Sheet:
        """The sheet with this title, or else the only one that has anything in it."""
        if title is not None:
            for sheet in self.sheets:
                if sheet.title.lower() == title.lower():
                    return sheet
            remedy = choose_from(title, [sheet.title for sheet in self.sheets])
            raise DeckError(f"{self.name}: there is no sheet {quoted(title)}. {remedy}")
        used = [sheet for sheet in self.sheets if sheet.rows]
        if len(used) > 1:
            choices = {sheet.title: {"sheet": sheet.title} for sheet in used}
            raise Question(self.name, "There are several sheets. Which one is it?", choices)
        return used[0] if used else Sheet(self.name, [])
