"""Decks in and out of files."""

import os
import warnings
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.disk import check_size, read_bytes
from wordlab.core.errors import DeckError, quoted
from wordlab.core.saving.marks import unguard
from wordlab.core.shipped import starters
from wordlab.files.decks.importing import Import, one_sheet, sheets_of, understand
from wordlab.files.formats.text import decoded, split
from wordlab.files.options import Options
from wordlab.files.sheet import Unreadable, cell_at, letter, limited
from wordlab.files.wording import Wording, wording_in_cells, wording_in_po

__all__ = ["inspect", "load", "pasted_cells", "read_cells"]


def load(source: str | os.PathLike[str], kind: str | None = None, **options: Any) -> Deck:
    """A starter deck by name, or the deck in a TOML, xlsx, CSV, JSON or text file.

    Where a file can be read in several ways, the DeckError names the options that settle it: `kind`, `table`,
    `sheet`, `header`, `columns`, `count`, `topics`, `parts`, `encoding` or `separator`. `language` sets the deck's
    language. A bad line in a word list is set aside, and named in a warning.
    `into=deck` gives that deck updated from the file, with its own rules unless `rules=True`.

    >>> import wordlab
    >>> wordlab.load("kids").save("kids.xlsx")
    >>> wordlab.load("kids.xlsx").kind
    'topics'
    """
    found = inspect(source, kind, **options)
    if found.deck is None:
        raise found.error or DeckError()
    if set_aside := [line for reading in found.readings for line in reading.fault_lines]:
        warnings.warn(f"Some lines were set aside.\n{DeckError(*set_aside)}", stacklevel=2)
    chosen = Options.of(options)
    return found.updating(chosen.into, chosen) if chosen.into else found.deck


def inspect(source: str | os.PathLike[str], kind: str | None = None, **options: Any) -> Import:
    """How `load` reads a file: `.deck` or `.error`, and `.account()` of its columns, rows and skipped lines."""
    path = _path_of(source)
    chosen = Options.of(options | {"kind": kind})
    if chosen.affixes in (None, True) and path.suffix == ".dic" and path.with_suffix(".aff").is_file():
        chosen = replace(chosen, affixes=path.with_suffix(".aff"))
    return understand(read_bytes(path), path.name, chosen)


def _path_of(source: str | os.PathLike[str]) -> Path:
    if not isinstance(source, str | os.PathLike):
        raise ValueError(f'load takes a starter\'s name or a path, not {quoted(source)}. Try load("everyday").')
    if source in (shipped := starters()):
        return shipped[str(source)]
    path = Path(os.path.expanduser(source))
    beside = []
    with suppress(OSError, ValueError):
        if path.is_file():
            return path
        beside = [entry.name for entry in path.parent.iterdir() if entry.is_file()]
    if os.path.isdir(path):
        raise DeckError(f'"{path}": this is a folder. Give the path of a deck file, or a starter\'s name.')
    names = {name.lower(): name for name in [*beside, *shipped]}
    near = get_close_matches(path.name.lower()[:80], names, 1, 0.6)
    guess = f"Did you mean {quoted(names[near[0]])}? " if near else ""
    remedy = f"{guess}The starters are {', '.join(map(quoted, shipped))}."
    raise DeckError(f'"{os.fspath(source)[:300]}": there is no such file or starter deck. {remedy}')


def read_cells(content: bytes | str, name: str = "", sheet: str | None = None) -> list[list[str]]:
    """The cells of any uploaded or pasted sheet. Rows are equally long, and empty ones keep their place."""
    name = name or "The sheet"
    found = one_sheet(sheets_of(content, name, Options()), sheet or None, name)
    rows = found.rows
    faults = [
        f"{found.place}, row {number}, column {letter(index)}: {cell}"
        for number, cells in found.lines
        for index, cell in enumerate(cells)
        if isinstance(cell, Unreadable)
    ]
    if faults:
        raise DeckError(*faults)
    width = max(map(len, rows), default=0)
    return [[str(cell_at(row, index)) for index in range(width)] for row in rows]


def load_wording(path: str | os.PathLike[str]) -> Wording:
    """The translations in a .csv, .xlsx or .po file. The Print tab and `wordlab wording` write one to fill in.

    >>> import wordlab
    >>> with open("italian.csv", "w") as file:
    ...     print("english,translation", "Rules,Regole", sep="\\n", file=file)
    >>> italian = wordlab.load("kids").with_look(language="it", wording=wordlab.load_wording("italian.csv"))
    """
    path = Path(os.path.expanduser(path))
    return read_wording(read_bytes(path), path.name)


def read_wording(content: bytes, name: str) -> Wording:
    if name.lower().endswith((".po", ".pot")):
        return wording_in_po(content, name)
    return wording_in_cells(read_cells(content, name), name)


def pasted_cells(text: str) -> list[list[str]]:
    """The rows of cells on a spreadsheet's clipboard."""
    check_size(len(text), "The pasted text")
    rows = [[str(unguard(cell)) for cell in row] for row in split(decoded(text, "The pasted text"), "\t")]
    limited(rows, "The pasted text")
    return rows or [[""]]
