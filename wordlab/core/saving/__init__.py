"""A deck as a file. Reading one is the job of `wordlab.files`."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from wordlab.core.disk import check_size, not_saved, write_atomic
from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.saving.sheets import table_to_csv
from wordlab.core.saving.toml import deck_text

if TYPE_CHECKING:
    from wordlab.core.deck import Deck

SUFFIXES = (".toml", ".xlsx", ".csv", ".tsv")
_SEPARATORS = {".csv": ",", ".tsv": "\t"}


def save(deck: Deck, path: str | os.PathLike[str], table: str | None = None) -> None:
    """Write a deck in one step, in the format of the path's suffix."""
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f'save takes a path, not {quoted(path)}. Try save("mine.toml").')
    path = Path(os.path.expanduser(path))
    try:
        content = deck_bytes(deck, path.suffix, table)
    except OSError as error:  # a workbook is built in temporary files
        raise not_saved(path.name, error) from error
    check_size(len(content), path.name)
    write_atomic(path, content)


def deck_bytes(deck: Deck, suffix: str, table: str | None = None) -> bytes:
    """The deck in the format of a suffix. TOML and xlsx hold all of it, and CSV one table."""
    suffix = suffix.lower()
    if suffix not in SUFFIXES:
        raise DeckError(f"wordlab cannot save as {quoted(suffix)}. {choose_from(suffix, SUFFIXES)}")
    if suffix in _SEPARATORS:
        return table_to_csv(deck, table, _SEPARATORS[suffix])
    if table is not None:
        raise DeckError(f"A {suffix} file holds every table. Leave out {quoted(table)}, or save it as .csv.")
    if suffix == ".toml":
        return deck_text(deck).encode()
    from wordlab.core.saving.workbook import workbook_bytes  # openpyxl is slow to import

    return workbook_bytes(deck)
