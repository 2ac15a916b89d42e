"""Model-labelled answer lists that go letter by letter, in a text file for each theme.

A block is a topic of the library, and then its letters with semicolons between. A letter is a grade and its answers,
likeliest first. The grade says how readily an ordinary adult finds one in ten seconds: 4 at once, 3 mostly, 2 about
half the time, 1 seldom. A letter that is left out has none. One or two answers are all that come to mind; three or
more stand for others too.
"""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from wordlab.words.library import look_up

LANGUAGE = "en"


class Graded(NamedTuple):
    """The answers for one letter."""

    grade: int
    words: tuple[str, ...]


Letters = tuple[Graded, ...]


def by_letter(topic: str, language: str) -> Letters:
    """A topic's letters, under any wording that the library knows. There are none if it has no such list."""
    entry = look_up(topic) if language == LANGUAGE else None
    return _by_library_topic().get(entry.topic, ()) if entry else ()


def deep_topics() -> dict[str, Letters]:
    """Every list, under the topic's name in its file."""
    themes = [path for path in files(__name__).iterdir() if path.name.endswith(".txt")]
    topics = {}
    for theme in sorted(themes, key=lambda path: path.name):
        for block in re.split(r"\n\s*\n", theme.read_text("utf-8").strip()):
            topic, _, letters = block.partition("\n")
            topics[topic] = tuple(_graded(letter) for letter in re.split(r"[;\n]", letters) if letter.strip())
    return topics


def _graded(text: str) -> Graded:
    grade, _, words = text.strip().partition(" ")
    return Graded(int(grade), tuple(word.strip() for word in words.split(",")))


@cache  # every topic asks
def _by_library_topic() -> dict[str, Letters]:
    entries = ((look_up(topic), letters) for topic, letters in deep_topics().items())
    return {entry.topic: letters for entry, letters in entries if entry}
