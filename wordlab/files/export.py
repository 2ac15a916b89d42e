"""Decks and tables as files."""

import csv
import io
from collections.abc import Iterable
from typing import Any

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.tables import cell_text
from wordlab.files.asides import guard, protected
from wordlab.files.deck_file import deck_text

SUFFIXES = (".toml", ".xlsx", ".csv", ".tsv")


def deck_bytes(deck: Deck, suffix: str, table: str | None = None) -> bytes:
    """The deck in the format of a suffix. TOML and xlsx hold all of it, and CSV one table."""
    suffix = suffix.lower()
    if suffix not in SUFFIXES:
        raise DeckError(f"wordlab cannot save as {quoted(suffix)}. {choose_from(suffix, SUFFIXES)}")
    if suffix in (".csv", ".tsv"):
        rows = ([guard(cell) for cell in row] for row in table_cells(deck, table))
        return _csv(rows, "," if suffix == ".csv" else "\t")
    if table is not None:
        raise DeckError(f"A {suffix} file holds every table. Leave out {quoted(table)}, or save it as .csv.")
    if suffix == ".toml":
        return deck_text(deck).encode()
    from wordlab.files.workbook import workbook_bytes

    return workbook_bytes(deck, {table.name: table_cells(deck, table.name) for table in deck.spec.tables})


def table_cells(deck: Deck, table: str | None) -> list[list[str]]:
    """A table's header and rows as text."""
    spec, rows = deck.spec.table(table), deck.stored(table)
    texts = ([cell_text(cell) for cell in cells] for cells in rows.cells)
    return [list(rows.columns), *(protected(spec, cells, n == len(rows)) for n, cells in enumerate(texts, 1))]


def frame_to_csv(frame: pd.DataFrame) -> bytes:
    """A table as a CSV file in which text stays text. An index that names the rows is written too."""
    numbered = frame.index.name is None and pd.api.types.is_integer_dtype(frame.index)
    frame = frame if numbered else frame.reset_index(allow_duplicates=True)
    rows: list[Iterable[Any]] = [frame.columns, *frame.itertuples(index=False, name=None)]
    return _csv(map(_written, row) for row in rows)


def _written(value: Any) -> str:
    if isinstance(value, list | tuple):
        value = ", ".join(map(cell_text, value))
    return cell_text(value) if pd.api.types.is_number(value) else guard(cell_text(value))


def _csv(rows: Iterable[Iterable[str]], separator: str = ",") -> bytes:
    # The byte-order mark is what makes Excel read UTF-8.
    file = io.StringIO()
    csv.writer(file, delimiter=separator).writerows(rows)
    return file.getvalue().encode("utf-8-sig")
