"""A deck's tables: what their columns hold, and the one place where cells are read."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, NamedTuple

import pandas as pd

from wordlab.core.errors import DeckError, choose_from, from_to, quoted
from wordlab.core.hints import Hints
from wordlab.words.alphabets import clean, lower, upper

Row = dict[str, Any]  # each cell by its column's name
Record = Mapping[Any, object]  # a row as it was given, under any headers

EMPTY = ("", None)  # a cell of text, and one of numbers
MOST_ROWS = 50_000
MOST_WORDS = 300_000  # in a word list; a deck file with more would be too large to open
MOST_COPIES = 10_000
LONGEST_TEXT = 30_000  # a spreadsheet's cell holds little more
_MOSTLY = 0.8
_SEVERAL_VALUES = (list, tuple, dict, set)


def cell_text(value: Any) -> str:
    """A cell as text. Only a missing value is empty: "NA" and "nan" are words."""
    if isinstance(value, str):
        return clean(value) if value else ""
    if value is None or pd.isna(value) is True:
        return ""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return clean(str(value))


class AsStored(Row):
    """A row that comes from the very table that is being read, and is unchanged. Its cells need no second reading."""


class CellFault(NamedTuple):
    line: int
    column: str
    cause: str  # with the remedy


@dataclass(frozen=True)
class Column:
    """A column of text or numbers. An empty cell takes `default`; `aliases` are other headers for it.

    >>> import wordlab
    >>> count = wordlab.Column("count", int, default=1, low=0, high=99, aliases=("copies",))
    """

    name: str
    type: type = str
    default: Any = None
    low: float = 0
    high: float = MOST_COPIES
    choices: tuple[str, ...] = ()
    case: Literal["", "lower", "upper"] = ""
    aliases: tuple[str, ...] = ()
    help: str = ""
    tidy: Callable[[str], str] | None = None  # the normal form of a cell's text; may raise ValueError

    def read(self, value: Any, language: str = "en") -> Any:
        """The cell as it is stored, or a ValueError with the cause and the remedy."""
        if isinstance(value, _SEVERAL_VALUES):
            raise ValueError("this is a list, not one value. Give each item a row of its own.")
        text = cell_text(value)
        if not text:
            return (self.default or "") if self.type is str else self.default
        return self._text(text, language) if self.type is str else self._number(text)

    def holds(self, text: str) -> bool:
        """Whether this column can read the text."""
        try:
            self.read(text)
        except ValueError:
            return False
        return True

    def is_chosen_by(self, cells: Sequence[str]) -> bool:
        """Whether cells mostly name the column's choices, as skip and +2 do actions. A bare 2 is likelier a count."""
        if not (self.choices and cells):
            return False
        named = [cell for cell in cells if not cell[0].isdigit() and self.holds(cell) and self.read(cell)]
        return len(named) >= _MOSTLY * len(cells)

    def _text(self, text: str, language: str) -> str:
        if len(text) > LONGEST_TEXT:
            raise ValueError(f"the text has {len(text):,} characters. Keep it under {LONGEST_TEXT:,}.")
        if self.case:
            text = lower(text, language) if self.case == "lower" else upper(text, language)
        if self.tidy:
            text = self.tidy(self.tidy(text))  # twice: "[blank]" is BLANK, and that is ?
        if text and self.choices and text not in self.choices:
            raise ValueError(f"{quoted(text)} is not known here. {choose_from(text, self.choices)}")
        return text

    def _number(self, text: str) -> float:
        text = re.sub(r"(?<=\d) (?=\d{3}\b)", "", text)  # 1 000
        if self.type is int and re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text):
            plain = re.sub("[.,]", "", text)
            raise ValueError(f"{quoted(text)} can be read two ways. Write {plain} or {plain[:-3]}.")
        readable = re.fullmatch(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?", text)
        number = float(text.replace(",", ".")) if readable else None
        if number is None or (self.type is int and not number.is_integer()):
            wanted = "a whole number" if self.type is int else "a number"
            raise ValueError(f"{quoted(text)} is not {wanted}. Write one, as 2.")
        if not self.low <= number <= self.high:
            raise ValueError(f"{text[:20]} is out of range. Write {from_to(self.low, self.high)}.")
        return self.type(number)


COUNT = Column("count", int, 1, aliases=("copies", "qty", "quantity", "duplication"), help="How many copies.")


@dataclass(frozen=True)
class Rows:
    """A table's contents: immutable and hashable, so that work on it can be cached."""

    columns: tuple[str, ...]
    cells: tuple[tuple[Any, ...], ...]

    @staticmethod
    def of(rows: Iterable[Row], columns: Sequence[str]) -> "Rows":
        """These columns of some rows. A cell that a row lacks is empty."""
        return Rows(tuple(columns), tuple(tuple(row.get(name, "") for name in columns) for row in rows))

    def __iter__(self) -> Iterator[Row]:
        return (dict(zip(self.columns, cells)) for cells in self.cells)

    def __len__(self) -> int:
        return len(self.cells)

    @cached_property
    def _hash(self) -> int:
        return hash(self.cells)

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return Rows, (self.columns, self.cells)  # without the hash, which differs between processes


@dataclass(frozen=True)
class Table:
    """One of a game's tables. `key` is the column that names a row: the first text column, unless given.

    >>> import wordlab
    >>> wordlab.Table("cards", [wordlab.Column("word", case="lower"), wordlab.Column("count", int, 1)]).key
    'word'
    """

    name: str
    columns: Sequence[Column]
    key: str = ""
    help: str = ""
    fill: Callable[[list[Row]], list[Row]] | None = None  # completes cells that depend on other rows
    default: Callable[[str], Iterable[Row]] | None = None  # the rows for a language, when none are given
    borrowed: bool = False  # a spreadsheet without this table gets the starter's
    hints: Hints = field(default_factory=Hints)
    most_rows: int = MOST_ROWS

    def __post_init__(self) -> None:
        first_text = next((column for column in self.columns if column.type is str), self.columns[0])
        object.__setattr__(self, "key", self.key or first_text.name)

    @property
    def has_copies(self) -> bool:
        """Whether a row stands for as many pieces as its count says."""
        return any(column.name == COUNT.name and column.type is int for column in self.columns)

    def default_rows(self, language: str) -> list[Row]:
        return list(self.default(language)) if self.default else []

    def column_for(self, header: object) -> Column | None:
        """The column that a header means, in any case and by any alias."""
        name = cell_text(header).lower()
        named = [column for column in self.columns if name == column.name]
        aliased = [column for column in self.columns if name in column.aliases]
        return next(iter(named + aliased), None)

    def check_length(self, rows: int, place: str) -> None:
        if rows > self.most_rows:
            raise DeckError(f"{place}: {rows:,} rows are too many. Keep to {self.most_rows:,}.")

    def records(self, given: object) -> list[Record]:
        """A DataFrame, a list of rows, a dict of columns or a list of keys, as records for `read`."""
        if isinstance(given, pd.Series):
            given = given.tolist()
        elif isinstance(given, Mapping) and all(isinstance(cells, list | tuple) for cells in given.values()):
            given = pd.DataFrame({name: pd.Series(cells, dtype=object) for name, cells in given.items()})
        if isinstance(given, pd.DataFrame):
            return self._records_in(given)
        if isinstance(given, str) or not isinstance(given, Sequence | Rows):
            raise DeckError(f'table "{self.name}": {quoted(given)} is not a table. Give a list of rows or a DataFrame.')
        return [row if isinstance(row, Mapping) else {self.key: row} for row in given]

    def read(
        self,
        records: Sequence[Record],
        language: str,
        place: str = "",
        lines: Sequence[int] = (),
        faults: list[CellFault] | None = None,
    ) -> Rows:
        """Records as stored rows, with extra columns kept as text. Faults name `place` and their line.

        Given a list of `faults`, it adds to that and leaves out the lines that are in it, in place of raising.
        """
        place = place or f'table "{self.name}"'
        self.check_length(len(records), place)
        columns = self._columns_of(dict.fromkeys(header for record in records for header in record), place)
        found = [] if faults is None else faults
        numbered = []
        for line, record in zip(lines or range(1, len(records) + 1), records):
            if any(map(cell_text, record.values())):
                numbered.append((line, _row(record, columns, language, line, found)))
        if found and faults is None:
            raise DeckError(*(f'{place}, row {line}, column "{column}": {cause}' for line, column, cause in found))
        faulty = {fault.line for fault in found}
        rows = [row for line, row in numbered if line not in faulty and not _is_empty(row)]
        if self.fill:
            rows = self.fill(rows)
        self.check_length(len(rows), place)  # filling may split a row, and a deck that is saved must load again
        return self._stored(rows, columns.values())

    def _records_in(self, frame: pd.DataFrame) -> list[Record]:
        if frame.columns.has_duplicates:
            raise DeckError(f'table "{self.name}": two columns have the same name. Rename one.')
        if frame.index.name == self.key and self.key not in frame:
            frame = frame.reset_index()
        if list(frame.columns) == [0]:
            frame = frame.rename(columns={0: self.key})
        return list(frame.to_dict("records"))

    def _stored(self, rows: list[Row], columns: Iterable[Column]) -> Rows:
        """The table's own columns, then any others that hold something."""
        own = [column.name for column in self.columns]
        others = [column.name for column in columns if column.name not in own]
        filled = [name for name in others if any(row.get(name) for row in rows)]
        return Rows.of(rows, own + filled)

    def _columns_of(self, headers: Collection[object], place: str) -> dict[object, Column]:
        """Each header's column. One that no header means gets a key that no record has, and so reads as empty."""
        found: dict[object, Column] = {}
        for column in self.columns:
            meant = [header for header in headers if self.column_for(header) is column]
            if headers and not meant and column.name == self.key:
                wanted = choose_from(next(iter(headers)), [own.name for own in self.columns])
                raise DeckError(f'{place}: there is no column "{self.key}". Rename one. {wanted}')
            found[_likeliest(meant, column.name) if meant else object()] = column
        for header in headers:
            if header not in found:
                found[header] = _extra_column(header, found.values())
        return found


def _likeliest(headers: Sequence[object], name: str) -> object:
    """The column's very name wins over that name in another case, and that over an alias."""
    return min(headers, key=lambda header: (header != name, cell_text(header).lower() != name))


def _extra_column(header: object, columns: Iterable[Column]) -> Column:
    """A designer's own column, under a name that no other has."""
    taken = {column.name for column in columns}
    name = cell_text(header) or "extra"
    while name in taken:
        name += "_"
    return Column(name)


def _row(record: Record, columns: Mapping[object, Column], language: str, line: int, faults: list[CellFault]) -> Row:
    if isinstance(record, AsStored) and record.keys() == columns.keys():
        return {column.name: record[str(header)] for header, column in columns.items()}
    row = {}
    for header, column in columns.items():
        try:
            row[column.name] = column.read(record.get(header), language)
        except ValueError as error:
            faults.append(CellFault(line, column.name, str(error)))
    return row


def _is_empty(row: Row) -> bool:
    return not any(row.values()) and all(cell in EMPTY for cell in row.values())  # 0 is a value
