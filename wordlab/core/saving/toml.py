"""The deck's own file: TOML with one row a line, which can be mailed, compared and typed by hand."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from wordlab.core.editions.links import worded
from wordlab.core.formats import FORMAT
from wordlab.core.look import PICTURES, Look
from wordlab.core.tables import MOST_ROWS, Rows

if TYPE_CHECKING:
    from wordlab.core.deck import Deck

_json = json.JSONEncoder(ensure_ascii=False).encode


def deck_text(deck: Deck) -> str:
    details = {"format": FORMAT, "kind": deck.kind, **deck.details}
    tables = [_table_text(table.name, deck.stored(table.name)) for table in deck.spec.tables]
    lines = [*_pairs(details.items()), "", "[rules]", *_pairs(deck.rules.items()), "", "[tables]", *tables]
    return "\n".join([*lines, *_edition_lines(deck), *_look_lines(deck.look)]) + "\n"


def _edition_lines(deck: Deck) -> list[str]:
    """A section for each edition, the master first. The open one's is empty, as its tables are the deck's."""
    lines = []
    for code in deck.languages if deck.links else ():
        lines += ["", f"[editions.{_key(code)}]"]
        if code != deck.language:
            edition = deck.edition(code)
            lines += [_table_text(table.name, edition.stored(table.name)) for table in deck.spec.tables[1:]]
            lines += _look_lines(worded(edition.look), f"editions.{_key(code)}.look")
    return lines


def _look_lines(look: Look, section: str = "look") -> list[str]:
    """They come last, so that the pictures are out of a reader's way."""
    data = look.to_data()
    wording = data.pop("wording", {})
    pictures = {name: data.pop(name) for name in PICTURES if name in data}
    return [*_section(section, data | pictures), *_section(f"{section}.wording", wording)]


def _section(name: str, values: dict[str, object]) -> list[str]:
    return ["", f"[{name}]", *_pairs(values.items())] if values else []


# Cached, so that the draft after an edit costs little more than the row that changed.
@lru_cache(maxsize=16)
def _table_text(name: str, rows: Rows) -> str:
    return "\n".join([f"{_key(name)} = [", *(_row_text(rows.columns, cells) for cells in rows.cells), "]"])


@lru_cache(maxsize=2 * MOST_ROWS)
def _row_text(columns: tuple[str, ...], cells: tuple[object, ...]) -> str:
    return f"  {{ {', '.join(_pairs(zip(columns, cells)))} }},"


def _pairs(items: Iterable[tuple[str, object]]) -> list[str]:
    return [f"{_key(name)} = {_value(value)}" for name, value in items if value is not None]


def _value(value: object) -> str:
    """TOML's texts, numbers and lists are written as JSON's are."""
    return _json(int(value) if isinstance(value, float) and value.is_integer() else value)


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _json(name)
