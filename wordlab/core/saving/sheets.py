"""A deck as sheets of text, and a sheet as a CSV file."""

from __future__ import annotations

import csv
import io
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

import pandas as pd

from wordlab.core.rules import Rule
from wordlab.core.saving.marks import guard, protected
from wordlab.core.tables import cell_text
from wordlab.words.languages import KNOWN

if TYPE_CHECKING:
    from wordlab.core.deck import Deck

RULES = "Rules"
ABOUT = "About"


def sheet_title(table: str) -> str:
    """The tab that holds a table."""
    title = re.sub(r"[][:*?/\\']", " ", table).capitalize()[:25].strip()
    return f"{title} table" if title in (RULES, ABOUT, "History") else title


def rule_value(rule: Rule, text: str) -> object:
    """The value in a workbook's cell, which is JSON or else as a person would type it."""
    with suppress(ValueError, RecursionError):
        return rule.read(json.loads(text))
    return rule.parse(text)


def table_cells(deck: Deck, table: str | None) -> list[list[str]]:
    """A table's header and rows as text."""
    spec = deck.spec.table(table)
    rows = deck.stored(table)
    written = [list(rows.columns)]
    if deck.links and spec is deck.spec.table():
        rows = deck.edition(deck.links.master).stored()
        codes = {spec.key: deck.links.master} | {code: code for code in deck.languages[1:]}
        written = [[_heading(codes[name]) if name in codes else name for name in rows.columns]]
    for number, cells in enumerate(rows.cells, 1):
        written.append(protected(spec, [cell_text(cell) for cell in cells], last=number == len(rows)))
    return written


def _heading(language: str) -> str:
    return KNOWN[language].own_name if language in KNOWN else language


def edition_title(title: str, language: str) -> str:
    """The tab that holds a table, or the look, of an edition that is not open."""
    return f"{title} {language}"


def table_to_csv(deck: Deck, table: str | None, separator: str) -> bytes:
    return _csv((map(guard, row) for row in table_cells(deck, table)), separator)


def frame_to_csv(frame: pd.DataFrame) -> bytes:
    """A table as a CSV file in which text stays text. An index that names the rows is written too."""
    numbered = frame.index.name is None and pd.api.types.is_integer_dtype(frame.index)
    frame = frame if numbered else frame.reset_index(allow_duplicates=True)
    rows: list[Iterable[object]] = [frame.columns, *frame.itertuples(index=False, name=None)]
    return _csv(map(_written, row) for row in rows)


def _written(value: object) -> str:
    if isinstance(value, list | tuple):
        value = ", ".join(map(cell_text, value))
    return cell_text(value) if pd.api.types.is_number(value) else guard(cell_text(value))


def _csv(rows: Iterable[Iterable[str]], separator: str = ",") -> bytes:
    # The byte-order mark is what makes Excel read UTF-8.
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue().encode("utf-8-sig")
