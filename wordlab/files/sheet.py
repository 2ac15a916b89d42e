"""A sheet is rows of text, whatever file it came from."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise, zip_longest
from string import ascii_uppercase
from typing import NamedTuple

from wordlab.core.errors import DeckError
from wordlab.core.saving.marks import Guarded
from wordlab.core.tables import MOST_ROWS, MOST_WORDS

MOST_COLUMNS = 2_000
WIDEST_HEADER = 60  # the columns whose headings are looked at
ROWS_SAMPLED = 300  # enough to tell how a sheet is laid out
_MOST_LINES = 2**20  # a spreadsheet's last row
_MOST_CELLS = 2_000_000
_ROOM_FOR_TITLES = 50
_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]\d\d?)?")
_GROUPED = re.compile(r"\d{1,3}([ .,'’]\d{3})+([.,]\d+)?")

Choices = Mapping[str, Mapping[str, object]]  # each answer to a question, and the options of `load` that give it


class Line(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]


class Unreadable(str):
    """A cell with no value to read. Its text is the cause and the remedy."""


class Question(DeckError):
    """A file can be read in several ways."""

    def __init__(self, place: str, text: str = "", choices: Choices | None = None) -> None:
        self.text = text
        self.choices = dict(choices or {})
        ways = " or ".join(map(_as_arguments, self.choices.values()))
        super().__init__(f"{place}: {text} Choose {ways}." if ways else place)


def _as_arguments(options: Mapping[str, object]) -> str:
    """As they would be typed in Python. A heading may hold quotes of either kind."""
    typed = {name: json.dumps(value, ensure_ascii=False) for name, value in options.items()}
    return ", ".join(f"{name}={value}" for name, value in typed.items()).replace('": null', '": None')


@dataclass(frozen=True)
class Sheet:
    place: str  # how messages name it
    rows: list[list[str]]  # an empty row has no cells
    title: str = ""  # its tab in a workbook
    headed: bool | None = None  # whether the first row names the columns, where the format says so
    holds: str = ""  # what is in it, where the format says so
    roles: list[str] = field(default_factory=list)  # what each column is, where the format says so
    separator: str | None = None  # in a text file
    encoding: str = ""  # of a text file that is not Unicode
    as_written: bool = False  # encoded just as wordlab writes it
    bulleted: frozenset[int] = frozenset()  # the rows whose bullet or number has been taken off
    is_turned: bool = False  # its rows are the file's columns
    notes: list[str] = field(default_factory=list)

    @cached_property
    def lines(self) -> list[Line]:
        """The rows that are not empty."""
        return [Line(number, cells) for number, cells in enumerate(self.rows, 1) if cells]

    def rearranged(self, rows: list[list[str]], note: str) -> "Sheet":
        """The sheet with other rows, and a note that says why."""
        return replace(self, rows=[row if filled(row) else [] for row in rows], notes=[*self.notes, note])

    def turned(self, lines: list[Line], why: str) -> "Sheet":
        """The sheet with these lines as its columns."""
        rows = limited(map(list, zip_longest(*(cells for _, cells in lines), fillvalue="")), self.place)
        sheet = self.rearranged(rows, f"{why}, so rows and columns have changed places.")
        return replace(sheet, is_turned=True)


def check_rows(rows: int, place: str) -> None:
    if rows > MOST_WORDS + _ROOM_FOR_TITLES:
        raise DeckError(f"{place}: there are too many rows. Keep to {MOST_ROWS:,}, or {MOST_WORDS:,} in a word list.")


def limited(rows: Iterable[list[str]], place: str) -> list[list[str]]:
    """The rows, or a refusal as soon as they pass a limit."""
    kept: list[list[str]] = []
    used = 0
    cells = 0
    for row in rows:
        kept.append(row if filled(row) else [])
        used += bool(kept[-1])
        cells += len(kept[-1])
        check_rows(used if len(kept) <= _MOST_LINES else len(kept), place)
        if len(kept[-1]) > MOST_COLUMNS:
            raise DeckError(f"{place}: there are over {MOST_COLUMNS:,} columns. Delete those that are not needed.")
        if cells > _MOST_CELLS:
            raise DeckError(f"{place}: there are over 2 million cells. Delete the rows or columns that are not needed.")
    while kept and not kept[-1]:
        kept.pop()
    return kept


def filled(cells: list[str]) -> list[str]:
    """The cells that hold text, or are marked as holding none on purpose."""
    return [cell for cell in cells if cell or isinstance(cell, Guarded)]


def wide(lines: Iterable[Line]) -> list[Line]:
    """The lines that have several cells."""
    return [line for line in lines if len(filled(line.cells)) > 1]


def lone_cell(cells: list[str]) -> str:
    """The text of a row that has only one, unless it is marked as a piece."""
    texts = filled(cells)
    return texts[0] if len(texts) == 1 and type(texts[0]) is str else ""


def cell_at(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def column_of(lines: Iterable[Line], index: int) -> list[str]:
    """A column's cells, less the empty ones."""
    return [cells[index] for _, cells in lines if index < len(cells) and cells[index]]


def letter(index: int) -> str:
    """What a spreadsheet calls a column: A, B … Z, AA."""
    rounds, place = divmod(index, len(ascii_uppercase))
    before = letter(rounds - 1) if rounds else ""
    return before + ascii_uppercase[place]


def number_in(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def is_number(cell: str) -> bool:
    """Whether a cell holds a number however written, or is a formula that would."""
    return isinstance(cell, Unreadable) or bool(_NUMBER.fullmatch(cell) or _GROUPED.fullmatch(cell))


def mostly(truths: Iterable[object], share: float = 0.5) -> bool:
    """Whether at least this share of them hold. Of none, none do."""
    votes = list(map(bool, truths))
    return bool(votes) and sum(votes) >= share * len(votes)


def numeric(cells: list[str]) -> bool:
    return mostly(map(is_number, cells))


def serial(cells: list[str]) -> bool:
    """Whether the cells only number the rows."""
    numbers = [number for number in map(number_in, cells) if number is not None]
    return len(numbers) > 1 and numbers[0] in (0, 1) and all(later == one + 1 for one, later in pairwise(numbers))
