"""Everything that the lab might ask about a file."""

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields
from pathlib import Path
from types import UnionType
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.disk import read_bytes
from wordlab.core.errors import choose_from, quoted
from wordlab.words.alphabets import language_code

EXTRA = "extra"  # the role of a column that is kept as it is; "" leaves one out
ROW_LISTS = ("leave_out", "put_back")
_YES_OR_NO = (bool, "True or False")
_ROWS = (list | tuple | set | range, "row numbers, as [3, 7]")
_TYPES: dict[str, tuple[type | UnionType, str]] = {
    "columns": (Mapping, 'a mapping, as {"B": "count"}'),
    "header": (int, "a row number, or 0 for none"),
    "leave_out": _ROWS,
    "put_back": _ROWS,
    "affixes": (str | os.PathLike | bytes | bool, "the path of an .aff file, or False"),
    "into": (Deck, "a deck"),
    "rules": _YES_OR_NO,
    "keep_cards": _YES_OR_NO,
    "totals": _YES_OR_NO,
}
_CHOICES = {"topics": ("down", "across"), "parts": ("meaning", "words", "syllables", "text")}


@dataclass(frozen=True)
class Options:
    """None leaves a matter to be worked out from the file."""

    kind: str | None = None
    table: str | None = None
    sheet: str | None = None
    header: int | None = None  # the row that names the columns; 0 for none
    columns: Mapping[str, str | None] | None = None  # by heading or letter: a column's name, "extra", or None
    count: str | None = None  # the heading or letter of the count column; "" for none
    topics: str | None = None  # where a sheet of answers has its topics
    parts: str | None = None  # what a word list's line holds after its first word
    totals: bool = True  # whether totals, comments, headings and remarks are skipped
    leave_out: Collection[int] = ()
    put_back: Collection[int] = ()  # rows that would be skipped
    language: str | None = None
    encoding: str | None = None
    separator: str | None = None
    affixes: str | os.PathLike[str] | bytes | bool | None = None  # a Hunspell dictionary's .aff file
    into: Deck | None = None  # the deck to update
    rules: bool = False  # whether an update takes the file's rules too
    keep_cards: bool = True  # whether topics stay on their cards when the sheet does not place them

    @property
    def likely_language(self) -> str:
        return language_code(self.language or "") or (self.into.language if self.into else "")

    @property
    def aff_file(self) -> bytes | None:
        if isinstance(self.affixes, str | os.PathLike):
            return read_bytes(Path(os.path.expanduser(self.affixes)))
        return self.affixes if isinstance(self.affixes, bytes) else None

    @staticmethod
    def of(given: Mapping[str, Any]) -> "Options":
        """The options that a caller gave, checked."""
        known = [field.name for field in fields(Options)]
        for name, value in given.items():
            if name not in known:
                raise ValueError(f"load has no option {quoted(name)}. {choose_from(name, known)}")
            if value is not None:
                _check(name, value)
        return Options(**{name: value for name, value in given.items() if value is not None})


def _check(name: str, value: Any) -> None:
    wanted, words = _TYPES.get(name, (str, "text"))
    rows = value if name in ROW_LISTS and isinstance(value, Collection) else ()
    if not isinstance(value, wanted) or not all(isinstance(row, int) for row in rows):
        raise ValueError(f"{name} cannot be {quoted(value)}. Give {words}.")
    if value not in _CHOICES.get(name, [value]):
        raise ValueError(f"{name} cannot be {quoted(value)}. {choose_from(value, _CHOICES[name])}")
