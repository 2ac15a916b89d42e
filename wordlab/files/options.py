"""Everything that the lab might ask about a file."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.errors import choose_from, quoted

EXTRA = "extra"  # the role of a column that is kept as it is; "" leaves one out
_TYPES: dict[str, tuple[Any, str]] = {
    "columns": (Mapping, 'a mapping, as {"B": "count"}'),
    "header": (int, "a row number, or 0 for none"),
    "into": (Deck, "a deck"),
    "rules": (bool, "True or False"),
    "keep_cards": (bool, "True or False"),
    "totals": (bool, "True or False"),
}


@dataclass(frozen=True)
class Options:
    """None leaves a matter to be worked out from the file."""

    kind: str | None = None
    table: str | None = None
    sheet: str | None = None
    header: int | None = None  # the row that names the columns; 0 for none
    columns: Mapping[str, str | None] | None = None  # by heading or letter: a column's name, "extra", or None
    count: str | None = None  # the heading or letter of the count column; "" for none
    topics: str | None = None  # where a sheet of answers has its topics: "down" or "across"
    totals: bool = True  # whether totals, comments and remarks are skipped
    language: str | None = None
    encoding: str | None = None
    separator: str | None = None
    into: Deck | None = None  # the deck to update
    rules: bool = False  # whether an update takes the file's rules too
    keep_cards: bool = True  # whether topics stay on their cards when the sheet does not place them

    @staticmethod
    def of(given: Mapping[str, Any]) -> "Options":
        known = [field.name for field in fields(Options)]
        for name, value in given.items():
            if name not in known:
                raise ValueError(f"load has no option {quoted(name)}. {choose_from(name, known)}")
            wanted, words = _TYPES.get(name, (str, "text"))
            if value is not None and not isinstance(value, wanted):
                raise ValueError(f"{name} cannot be {quoted(value)}. Give {words}.")
        if given.get("topics") not in (None, "down", "across"):
            raise ValueError(f'topics cannot be {quoted(given["topics"])}. Give "down" or "across".')
        return Options(**{name: value for name, value in given.items() if value is not None})
