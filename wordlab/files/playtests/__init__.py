"""Playtests in and out of files: the deck's own file, results sent back, forms and sheets."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.disk import read_bytes
from wordlab.core.errors import DeckError, quoted
from wordlab.core.playtests.round_tables import table_of
from wordlab.core.playtests.rounds import Playtests
from wordlab.files.options import Options
from wordlab.files.playtests.file import PlaytestFile
from wordlab.files.playtests.importing import PASTED, understand_playtests
from wordlab.files.playtests.results import has_result
from wordlab.files.playtests.setting import setting_of
from wordlab.words.alphabets import language_code

__all__ = ["PlaytestFile", "playtests"]

Place = str | os.PathLike[str]


class _Source(NamedTuple):
    content: bytes | str
    name: str


def playtests(
    source: Place | Sequence[Place],
    seconds: float = 30,
    deck: Deck | None = None,
    typed: bool | None = None,
    language: str = "en",
    table: str = "words",
    **options: object,
) -> pd.DataFrame:
    """What people really played, with a row for each word: its round, topic, word, time and verdict.

    `source` is a form's export, a sheet of rounds, a result that was sent back, a playtest file or the deck file
    beside one; or such text; or a list of any of them. Each round counts once. `seconds` and `typed` hold where the
    source does not say. `deck` gives its board, language and wording of the topics. `table` may also be "ratings"
    or "games". Where a sheet can be read in several ways, the DeckError names the options of `load` that settle it.

    >>> import wordlab
    >>> form = "Timestamp,Name,Fruits,Tools\\n2026-05-04 10:15,Ana,fig; kiwi,saw"
    >>> wordlab.playtests(form, seconds=30)[["round", "topic", "word"]].values.tolist()
    [[1, 'Fruits', 'fig'], [1, 'Fruits', 'kiwi'], [2, 'Tools', 'saw']]
    """
    setting = setting_of(None if deck is None else require_deck(deck), seconds, typed, language_code(language))
    places = source if isinstance(source, list | tuple) else [source]
    chosen = Options.of(options)
    imports = [understand_playtests(content, name, setting, chosen) for content, name in map(_source, places)]
    if faults := [fault for found in imports if found.error for fault in found.error.faults]:
        raise DeckError(*faults)
    played = reduce(Playtests.joined, (found.playtests for found in imports), Playtests())
    return table_of(played, table)


def _source(place: object) -> _Source:
    """A file's content, or the text itself. A deck file stands for the playtests beside it."""
    if not isinstance(place, str | os.PathLike):
        raise ValueError(f'playtests takes a path or text, not {quoted(place)}. Try playtests("form.csv").')
    path = Path(os.path.expanduser(place))
    with suppress(OSError, ValueError):
        if path.suffix == ".toml" and path.is_file():
            path = PlaytestFile(path).path
            if not path.exists():
                return _Source('{"format": 1, "rounds": []}', path.name)
    if os.path.isfile(path):
        return _Source(read_bytes(path), path.name)
    if isinstance(place, str) and (re.search(r"[\n\t]|[:,] ", place) or has_result(place)):
        return _Source(place, PASTED)
    raise DeckError(f"{quoted(os.fspath(place))}: there is no such file. Check its name and its folder.")
