"""Every file and every paste is read here: `formats` makes sheets of it, `tables` rows, and `decks` a deck."""

import os
import warnings
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.disk import read_bytes
from wordlab.core.errors import DeckError, quoted
from wordlab.core.shipped import starters
from wordlab.files.decks.importing import DeckImport, understand
from wordlab.files.options import Options
from wordlab.files.wording import load_wording, read_wording

__all__ = ["inspect", "load", "load_wording", "read_wording"]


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


def inspect(source: str | os.PathLike[str], kind: str | None = None, **options: Any) -> DeckImport:
    """How `load` reads a file: `.deck` or `.error`, and `.account()` of its columns, rows and skipped lines."""
    path = _path_of(source)
    chosen = Options.of(options | {"kind": kind})
    if chosen.affixes in (None, True) and path.suffix == ".dic" and path.with_suffix(".aff").is_file():
        chosen = replace(chosen, affixes=path.with_suffix(".aff"))
    return understand(read_bytes(path), path.name, chosen)


def _path_of(source: str | os.PathLike[str]) -> Path:
    if not isinstance(source, str | os.PathLike):
        raise ValueError(f"load cannot open {quoted(source)}. Give a starter's name or a file's path.")
    shipped = starters()
    if source in shipped:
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
