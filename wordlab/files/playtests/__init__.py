"""Playtests in and out of files: the deck's own file, results sent back, forms and sheets."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.disk import read_bytes
from wordlab.core.errors import DeckError, quoted
from wordlab.core.playtests.round_tables import table_of
from wordlab.core.playtests.rounds import Playtests
from wordlab.files import read_cells
from wordlab.files.formats.text import decoded
from wordlab.files.playtests.file import PlaytestFile, playtests_in
from wordlab.files.playtests.forms import form_header, read_form
from wordlab.files.playtests.results import has_result, results_in
from wordlab.files.playtests.setting import Reading, Setting, setting_of
from wordlab.files.playtests.sheets import read_sheet
from wordlab.files.sheet import Line, Question, filled
from wordlab.files.tables.asides import is_comment
from wordlab.words.alphabets import language_code

__all__ = ["Batch", "PlaytestFile", "Source", "playtests", "setting_of"]

PASTED = "The pasted text"
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

Place = str | os.PathLike[str]


class Source(NamedTuple):
    """An uploaded file, or pasted text."""

    content: bytes | str
    name: str = PASTED


def playtests(
    source: Place | Sequence[Place],
    seconds: float = 30,
    deck: Deck | None = None,
    typed: bool | None = None,
    language: str = "en",
    table: str = "words",
) -> pd.DataFrame:
    """What people really played, with a row for each word: its round, topic, word, time and verdict.

    `source` is a form's export, a sheet of rounds, a result that was sent back, a playtest file or the deck file
    beside one; or such text; or a list of any of them. Each round counts once. `seconds` and `typed` hold where the
    source does not say. `deck` gives its board, language and wording of the topics. `table` may also be "ratings"
    or "games".

    >>> import wordlab
    >>> form = "Timestamp,Name,Fruits,Tools\\n2026-05-04 10:15,Ana,fig; kiwi,saw"
    >>> wordlab.playtests(form, seconds=30)[["round", "topic", "word"]].values.tolist()
    [[1, 'Fruits', 'fig'], [1, 'Fruits', 'kiwi'], [2, 'Tools', 'saw']]
    """
    setting = setting_of(None if deck is None else require_deck(deck), seconds, typed, language_code(language))
    places = source if isinstance(source, list | tuple) else [source]
    batch = Batch(map(_source, places), setting)
    if batch.faults:
        raise DeckError(*batch.faults)
    return table_of(batch.playtests, table)


class Batch:
    """Any number of sources read together: all that can be read, each entry once, and a fault for what cannot."""

    def __init__(self, sources: Iterable[Source], setting: Setting) -> None:
        self.setting = setting
        self.playtests = Playtests()
        self.notes: list[str] = []  # how they were read, and what was left out
        self.faults: list[str] = []
        self.has_sheets = False  # which need not say how long a round was
        for source in sources:
            try:
                self._read(source)
            except DeckError as error:
                self.faults += error.faults

    def _read(self, source: Source) -> None:
        content, name = source
        is_workbook = isinstance(content, bytes) and content.startswith(_WORKBOOK_STARTS)
        text = "" if is_workbook else decoded(content, name)
        results, faults = results_in(text, name)
        self.faults += faults
        if not results and not faults and re.match(r'\s*\{\s*"(format|profile|rounds)"', text):
            results = [playtests_in(text, name)]
        for result in results:
            self._add_result(result, name)
        if not results and not faults:
            self.has_sheets = True
            self._add(*_read_cells(source, self.setting))

    def _add_result(self, result: Playtests, name: str) -> None:
        """One from an earlier version of the deck is welcome, but not one from another deck."""
        setting = self.setting
        versions = {played.version for played in result.rounds} | {game.version for game in result.games}
        others = sorted(versions - {"", setting.version}) if setting.version else []
        topics = {played.topic for played in result.rounds}
        if others and topics and not any(map(setting.in_deck, topics)):
            cause = f"it was played with another deck (version {others[0]}), and none of its topics is in this one"
            self.faults.append(f"{name}: {cause}. Open that deck, and add it there.")
            return
        self._add(
            result, [f"Some was played with version {other}; the deck is now {setting.version}." for other in others]
        )

    def _add(self, found: Playtests, notes: list[str]) -> None:
        self.playtests = self.playtests.joined(found)
        self.notes += [note for note in notes if note not in self.notes]


def _read_cells(source: Source, setting: Setting) -> Reading:
    try:
        rows = read_cells(source.content, source.name)
    except Question as question:
        remedy = "Copy the cells of the rounds, and paste them instead."
        raise DeckError(f"{source.name}: {question.text} {remedy}") from question
    lines = [Line(number, cells) for number, cells in enumerate(rows, 1) if filled(cells) and not is_comment(cells)]
    header = form_header(lines, setting)
    if header is None:
        return read_sheet(lines, source.name, setting)
    return read_form(lines[header:], source.name, setting)


def _source(place: object) -> Source:
    if not isinstance(place, str | os.PathLike):
        raise ValueError(f'playtests takes a path or text, not {quoted(place)}. Try playtests("form.csv").')
    path = Path(os.path.expanduser(place))
    with suppress(OSError, ValueError):
        if path.suffix == ".toml" and path.is_file():
            path = PlaytestFile(path).path
            if not path.exists():
                return Source('{"format": 1, "rounds": []}', path.name)
    if os.path.isfile(path):
        return Source(read_bytes(path), path.name)
    if isinstance(place, str) and (re.search(r"[\n\t]|[:,] ", place) or has_result(place)):
        return Source(place)
    raise DeckError(f"{quoted(os.fspath(place))}: there is no such file. Check its name and its folder.")
