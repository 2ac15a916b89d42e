"""The topic library: model-labelled answer lists, in plain text, found by their wording."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from wordlab.words.wording import compound, gist, unclassified, wording, words_of

__all__ = ["Entry", "by_wording", "library", "look_up", "parse", "wording"]


class Entry(NamedTuple):
    """A library topic. `in30` is how many answers an adult says aloud in 30 seconds."""

    topic: str
    also: tuple[str, ...]
    in30: float
    tags: frozenset[str]
    answers: tuple[str, ...]
    rare: tuple[str, ...]
    theme: str

    @property
    def wordings(self) -> tuple[str, ...]:
        return (self.topic, *self.also)


@cache
def library(language: str = "en") -> tuple[Entry, ...]:
    """Every topic of a language, theme by theme."""
    folders = (files("wordlab.words") / "data" / "topics").iterdir()
    paths = sorted((path for f in folders if f.name == language for path in f.iterdir()), key=lambda p: p.name)
    return tuple(entry for p in paths for entry in parse(p.read_text(encoding="utf-8"), p.name.removesuffix(".txt")))


def parse(text: str, theme: str = "") -> list[Entry]:
    """The entries of one library file."""
    entries = []
    for block in re.split(r"\n\s*\n", text):
        fields = dict(re.findall(r"^(\w+): *(.*?)\s*$", block, re.MULTILINE))
        if "topic" in fields:
            also, tags = _items(fields.get("also", ""), ";"), frozenset(fields.get("tags", "").split())
            answers, rare = _items(fields["answers"], ","), _items(fields.get("rare", ""), ",")
            entries.append(Entry(fields["topic"], also, float(fields["in30"]), tags, answers, rare, theme))
    return entries


def look_up(topic: str, language: str = "en") -> Entry | None:
    """The library's entry for this topic, however it is worded."""
    key, exact = wording(topic, language), by_wording(language)
    if language != "en":
        return exact.get(key)
    # "Types of film" asks for genres, where "Films" asks for titles.
    if re.search(r"\b(?:type|kind|sort)s? of ", " ".join(words_of(topic))) and (
        genres := _by_gist().get(f"{gist(key)} genre")
    ):
        return genres
    return exact.get(key) or _rephrased(gist(key))


@cache
def by_wording(language: str) -> dict[str, Entry]:
    synonyms = {wording(other, language): entry for entry in library(language) for other in entry.also}
    return synonyms | {wording(entry.topic, language): entry for entry in library(language)}


def _rephrased(text: str) -> Entry | None:
    gists, compounds = _by_gist(), _by_compound()
    found = gists.get(text) or gists.get(compound(text)) or compounds.get(text) or gists.get(unclassified(text))
    # Bare "Dogs" or "Music" asks for the kinds.
    kinds = (gists.get(f"{text} {kind}") for kind in ("breed", "genre", "variety", "species", "style", "title"))
    return found or next(filter(None, kinds), None)


@cache
def _by_gist() -> dict[str, Entry]:
    return {gist(key): entry for key, entry in by_wording("en").items()} | by_wording("en")


@cache
def _by_compound() -> dict[str, Entry]:
    return {compound(text): entry for text, entry in _by_gist().items()}


def _items(text: str, separator: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, text.split(separator)))))
