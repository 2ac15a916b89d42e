"""A sheet is rows of text, whatever file it came from."""

import itertools
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from wordlab.core.errors import DeckError
from wordlab.core.saving.marks import Guarded
from wordlab.core.tables import MOST_ROWS

SIDES = 6  # of a die, and so the entries on a card that a roll picks from
MOST_COLUMNS = 2_000
_MOST_LINES = 2**20  # a spreadsheet's last row
_MOST_CELLS = 2_000_000
_ROOM_FOR_TITLES = 50
_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]\d\d?)?")

Line = tuple[int, list[str]]  # a row's number as a spreadsheet shows it, and its cells


class Unreadable(str):
    """A cell with no value to read. Its text is the cause and the remedy."""


class Question(DeckError):
    """A file can be read in several ways. Each choice is a label, and the options of `load` that pick it."""

    def __init__(self, place: str, text: str = "", choices: Mapping[str, Mapping[str, Any]] | None = None) -> None:
        self.text, self.choices = text, dict(choices or {})
        ways = [", ".join(f"{k}={v!r}".replace("'", '"') for k, v in way.items()) for way in self.choices.values()]
        super().__init__(f"{place}: {text} Choose {' or '.join(ways)}." if ways else place)


@dataclass
class Sheet:
    place: str  # how messages name it
    rows: list[list[str]]
    title: str = ""  # its tab in a workbook
    headed: bool | None = None  # whether the first row names the columns, where the format says so
    separator: str | None = None  # in a text file
    as_written: bool = False  # encoded just as wordlab writes it
    notes: list[str] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        """The rows that are not empty."""
        return [(number, cells) for number, cells in enumerate(self.rows, 1) if filled(cells)]


def check_rows(rows: int, place: str) -> None:
    if rows > MOST_ROWS + _ROOM_FOR_TITLES:
        raise DeckError(f"{place}: there are too many rows. Keep to {MOST_ROWS:,}.")


def limited(rows: Iterable[list[str]], place: str) -> list[list[str]]:
    """The rows, or a refusal as soon as they pass a limit."""
    kept, used, cells = [], 0, 0
    for row in rows:
        kept.append(row if filled(row) else [])
        used, cells = used + bool(kept[-1]), cells + len(kept[-1])
        check_rows(used if len(kept) <= _MOST_LINES else len(kept), place)
        if len(kept[-1]) > MOST_COLUMNS or cells > _MOST_CELLS:
            raise DeckError(f"{place}: there are too many columns. Delete those that the deck does not need.")
    while kept and not kept[-1]:
        kept.pop()
    return kept


def filled(cells: list[str]) -> list[str]:
    return [cell for cell in cells if cell or isinstance(cell, Guarded)]


def cell_at(cells: list[str], index: int) -> str:
    return cells[index] if index < len(cells) else ""


def column_of(lines: Iterable[Line], index: int) -> list[str]:
    """A column's cells, less the empty ones."""
    return [cells[index] for _, cells in lines if index < len(cells) and cells[index]]


def letter(index: int) -> str:
    """What a spreadsheet calls a column: A, B … Z, AA."""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def number_in(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def mostly(truths: Iterable[Any], share: float = 0.5) -> bool:
    """Whether at least this share of them hold. Of none, none do."""
    votes = list(map(bool, truths))
    return bool(votes) and sum(votes) >= share * len(votes)


def numeric(cells: list[str]) -> bool:
    return mostly(number_in(cell) is not None or isinstance(cell, Unreadable) for cell in cells)


def serial(cells: list[str]) -> bool:
    """Whether the cells only number the rows."""
    numbers = [number for number in map(number_in, cells) if number is not None]
    return len(numbers) > 1 and numbers[0] in (0, 1) and all(b == a + 1 for a, b in itertools.pairwise(numbers))
