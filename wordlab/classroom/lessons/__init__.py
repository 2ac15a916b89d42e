"""The parts of a lesson that the class touches. The prose around them is in the notebooks."""

from pkgutil import resolve_name
from typing import NamedTuple

from ipywidgets import Box

from wordlab.classroom.lessons.entries import Kept
from wordlab.core.errors import choose_from, quoted
from wordlab.core.registry import kind_names
from wordlab.files import load
from wordlab.widgets.pane import Factory
from wordlab.widgets.stage import Stage


class Lesson(NamedTuple):
    """It loads when it is used, so it needs no game but its own."""

    kind: str
    starter: str
    home: str  # of the function that makes its parts from that deck


_LESSONS = {
    "last-letter": Lesson("topics", "everyday", "wordlab.classroom.lessons.last_letter:parts"),
    "few-syllables": Lesson("syllables", "pantig", "wordlab.classroom.lessons.few_syllables:parts"),
    "going-first": Lesson("topics", "everyday", "wordlab.classroom.lessons.going_first:parts"),
}


def lesson(name: str, part: str) -> Box:
    """One part of a lesson: "guess", "play", "simulate", and in some "count".

    >>> import wordlab
    >>> tally = wordlab.lesson("going-first", "count")  # as a cell's last line, `tally` shows it
    """
    if not isinstance(name, str) or name not in _LESSONS:
        raise ValueError(f"{quoted(name)} is not a lesson. {choose_from(name, _LESSONS)}")
    kind, starter, home = _LESSONS[name]
    if kind not in kind_names():
        raise ValueError(f"The lesson {quoted(name)} needs the game {quoted(kind)}, which is not installed.")
    deck = load(starter)
    parts: dict[str, Factory] = resolve_name(home)(deck)
    if not isinstance(part, str) or part not in parts:
        raise ValueError(f"This lesson has no part {quoted(part)}. {choose_from(part, parts)}")
    stage = Stage(deck.with_details(name=f"Lesson {name}"), parts[part], cls="wl-flow wl-lesson")
    stage.add_class("wl-short" if isinstance(stage.pane, Kept) else "wl-tall")
    return stage
