"""The topic library: model-labelled answer lists, in plain text, found by their wording."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from wordlab.words.alphabets import lower

_FILLER = re.compile(r"^(?:(?:a|an|the|types? of|kinds? of|sorts? of) )+")


class Entry(NamedTuple):
    """A library topic. `in30` is how many answers an adult says aloud in 30 seconds."""

    topic: str
    also: tuple[str, ...]
    in30: float
    tags: frozenset[str]
    answers: tuple[str, ...]
    rare: tuple[str, ...]
    theme: str


def wording(topic: str, language: str = "en") -> str:
    """What two wordings of one topic have in common: "A fruit" and "FRUITS" give the same."""
    text = " ".join(re.findall(r"\w+", lower(topic, language)))
    return re.sub(r"(?<=\w\w[^s\W])s\b", "", _FILLER.sub("", text)) if language == "en" else text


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
    """The library's entry for this wording, if it has one."""
    return _by_wording(language).get(wording(topic, language))


@cache
def _by_wording(language: str) -> dict[str, Entry]:
    synonyms = {wording(other, language): entry for entry in library(language) for other in entry.also}
    return synonyms | {wording(entry.topic, language): entry for entry in library(language)}


def _items(text: str, separator: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, text.split(separator)))))
