"""The topic library: model-labelled answer lists, in plain text, found by their wording."""

import re
import sys
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from wordlab.words.foreign_wording import Index, halves
from wordlab.words.idioms import IDIOMS
from wordlab.words.initials import from_first_letter
from wordlab.words.wording import compound, gist, unclassified, wording, words_of

_ASKS_FOR_KINDS = re.compile(r"\b(?:type|kind|sort)s? of ")
_KINDS = ("breed", "title", "genre", "variety", "species", "style")


class Entry(NamedTuple):
    """A library topic. `in30` is how many answers an adult says aloud in 30 seconds."""

    topic: str
    also: tuple[str, ...]  # other wordings of this very topic
    in30: float
    tags: frozenset[str]
    answers: tuple[str, ...]
    rare: tuple[str, ...]
    theme: str
    near: tuple[str, ...] = ()  # topics a little broader or narrower, which this list may stand in for

    @property
    def wordings(self) -> tuple[str, ...]:
        return (self.topic, *self.also, *self.near)


class Match(NamedTuple):
    entry: Entry
    near: bool  # the entry is only close to the topic, and not another wording of it


def library(language: str = "en") -> tuple[Entry, ...]:
    """Every topic of a language, theme by theme."""
    return _read(language)  # so that naming English and leaving it unsaid give the very same entries


@cache
def _read(language: str) -> tuple[Entry, ...]:
    folders = {folder.name: folder for folder in (files("wordlab.words") / "data" / "topics").iterdir()}
    paths = folders[language].iterdir() if language in folders else ()
    themes = sorted((path for path in paths if path.name.endswith(".txt")), key=lambda path: path.name)
    return tuple(entry for path in themes for entry in parse(path.read_text("utf-8"), path.name.removesuffix(".txt")))


def parse(text: str, theme: str = "") -> list[Entry]:
    """The entries of one library file."""
    entries = []
    for block in re.split(r"\n\s*\n", text):
        fields = {name: value.strip() for name, value in re.findall(r"^(\w+):(.*)", block, re.MULTILINE)}
        if "topic" in fields:
            entry = Entry(
                topic=fields["topic"],
                also=_items(fields.get("also", ""), ";"),
                in30=float(fields["in30"]),
                tags=frozenset(fields.get("tags", "").split()),
                answers=_items(fields.get("answers", ""), ","),
                rare=_items(fields.get("rare", ""), ","),
                theme=theme,
                near=_items(fields.get("near", ""), ";"),
            )
            entries.append(entry)
    return entries


def look_up(topic: str, language: str = "en") -> Entry | None:
    """The library's entry for this very topic, however it is worded."""
    found = match(topic, language)
    return found.entry if found and not found.near else None


def language_of(topic: str) -> str | None:
    """The first language whose library has this topic. Abroad it must be to the letter, as many words look alike."""
    if match(topic):
        return "en"
    return next((code for code in IDIOMS if tuple(words_of(topic, code)) in _as_written(code)), None)


@cache
def _as_written(language: str) -> frozenset[tuple[str, ...]]:
    """A library's wordings, with and without a first article."""
    texts = [text for entry in library(language) for text in entry.wordings]
    bare = [from_first_letter(text, language, skip_articles=True) for text in texts]
    return frozenset(tuple(words_of(text, language)) for text in texts + bare)


def match(topic: str, language: str = "en") -> Match | None:
    """The entry that lists this topic, as itself or as a near one."""
    key = wording(topic, language)
    exact = by_wording(language)
    if language != "en":
        return exact.get(key) or _restated(topic, language)
    # "Types of film" asks for genres, where "Films" asks for titles.
    genres = _ASKS_FOR_KINDS.search(" ".join(words_of(topic))) and _by_gist().get(f"{gist(key)} genre")
    return genres or exact.get(key) or _rephrased(gist(key), " that " in key)


@cache
def by_wording(language: str) -> dict[str, Match]:
    """A library by its wordings. Of two that are alike, a title wins, and a near one loses."""
    entries = library(language)
    near = {wording(text, language): Match(entry, True) for entry in entries for text in entry.near}
    also = {wording(text, language): Match(entry, False) for entry in entries for text in entry.also}
    return near | also | {wording(entry.topic, language): Match(entry, False) for entry in entries}


def _restated(topic: str, language: str) -> Match | None:
    """The entry that a topic outside English puts in other words."""
    restated = _index(language).find(topic) if language in IDIOMS else None
    if restated is None:
        return None
    return Match(restated.found.entry, restated.found.near or restated.near)


@cache
def _index(language: str) -> Index[Match]:
    entries = library(language)
    titles = [(entry.topic, Match(entry, False)) for entry in entries]
    also = [(text, Match(entry, False)) for entry in entries for text in entry.also]
    near = [(text, Match(entry, True)) for entry in entries for text in entry.near]
    narrower = [(half, Match(entry, True)) for entry in entries for half in halves(entry.topic, language)]
    return Index(titles + also + near + narrower, language)


def _rephrased(text: str, describes: bool) -> Match | None:
    """The entry that an English gist puts in other words."""
    gists = _by_gist()
    bare = unclassified(text)
    # Bare "Dogs" or "Music" asks for the kinds.
    forms = (compound(text), bare, compound(bare), *(f"{bare} {kind}" for kind in _KINDS))
    # "Kitchen things" are things in a kitchen, but "Things that are frozen" are not "Things in Frozen".
    turned = None if describes else _by_compound().get(text)
    return gists.get(text) or turned or next(filter(None, map(gists.get, forms)), None)


@cache
def _by_gist() -> dict[str, Match]:
    return {gist(key): found for key, found in by_wording("en").items()} | by_wording("en")


@cache
def _by_compound() -> dict[str, Match]:
    return {compound(text): found for text, found in _by_gist().items()}


def _items(text: str, separator: str) -> tuple[str, ...]:
    items = map(str.strip, text.split(separator))
    # Interned, since most answers are in many lists.
    return tuple(dict.fromkeys(map(sys.intern, filter(None, items))))
