"""What the monkey does next: anything on screen, and for choice something that it has not yet tried."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from browser import Control, controls_in, in_view, is_clock, is_inbox
from ipywidgets import Widget

from wordlab.widgets.grid import Grid
from wordlab.widgets.lab import Lab
from wordlab.widgets.page import Page
from wordlab.widgets.play.table import PlayTable
from wordlab.widgets.wire import Wired

# Weights, against 1 for an ordinary control. Those that lead away are low, so that a session gets deep.
UNTRIED = 12
UNTRIED_TAB = 4
GRID = 2
CLOCK = 5
LEAVING_A_GAME = 0.02
LEAVING_A_COSTLY_TAB = 60
BY_OWNER = {"Bar": 0.04, "Tabs": 0.5, "Projector": 0.04, "Scoreboard": 0.2, "Notices": 3}
TABLE_CONTROLS_IN_A_GAME = 0.15

# Tabs whose every action takes a hundred times the usual. A session may open only a few, and tries each control once.
COSTLY = {
    "see",
    "simulate",
    "experiment",
    "print",
    "suggest",
    "deal",
    "add-and-cut",
    "replace",
    "real-airports",
    "hand",
    "draft",
}
COSTLY_PER_EFFORT = 20


class Choice(NamedTuple):
    """A part of the screen, and on a page the controls of one kind."""

    part: Wired
    controls: list[Control]


class Whim:
    def __init__(self, random: Random, effort: float) -> None:
        self.random = random
        self._barred = {tab for tab in sorted(COSTLY) if random.random() > COSTLY_PER_EFFORT * effort}
        self._tried: set[tuple[str, str]] = set()

    def next_use(self, screen: Widget) -> tuple[Wired, Control | None]:
        choices = list(self._choices(screen))
        at_a_game = any(table.match for table in tables_in(screen))
        weights = [self._weight(choice, at_a_game) for choice in choices]
        is_barred = isinstance(screen, Lab) and not self._barred.isdisjoint(screen.place)  # a link led there
        is_done = is_costly(screen) and {UNTRIED, UNTRIED_TAB}.isdisjoint(weights)
        if is_barred or is_done:
            weights = [LEAVING_A_COSTLY_TAB if _is_main_tabs(one.part) else 1 for one in choices]
        part, controls = self.random.choices(choices, weights)[0]
        if not controls:
            self._tried.add((part.role, ""))
            return part, None
        control = self.random.choice(self._untried(part, controls) or controls)
        self._tried.add((part.role, control.kind))
        return part, control

    def _choices(self, screen: Widget) -> Iterator[Choice]:
        for part in in_view(screen):
            if isinstance(part, Page):
                alike: dict[str, list[Control]] = {}
                for control in controls_in(part.html):
                    if control.target not in self._barred:
                        alike.setdefault(control.does, []).append(control)
                yield from (Choice(part, controls) for controls in alike.values())
            elif isinstance(part, Grid) or is_inbox(part) or is_clock(part):
                yield Choice(part, [])

    def _weight(self, choice: Choice, at_a_game: bool) -> float:
        part, controls = choice
        owner = owner_of(part)
        if is_clock(part):
            return CLOCK
        if not controls:
            return GRID if (part.role, "") in self._tried else UNTRIED
        if at_a_game and owner == "Tabs":
            return LEAVING_A_GAME
        if at_a_game and owner == "PlayTable":
            return TABLE_CONTROLS_IN_A_GAME
        is_inner_tabs = owner == "Tabs" and not _is_main_tabs(part)
        if self._untried(part, controls) and (is_inner_tabs or owner not in BY_OWNER):
            return UNTRIED_TAB if is_inner_tabs else UNTRIED
        return BY_OWNER.get(owner, 1)

    def _untried(self, part: Wired, controls: list[Control]) -> list[Control]:
        return [control for control in controls if (part.role, control.kind) not in self._tried]


def owner_of(part: Wired) -> str:
    """The name of the class that hears it."""
    return part.role.partition("/")[0]


def tables_in(screen: Widget) -> list[PlayTable]:
    return [part for part in in_view(screen) if isinstance(part, PlayTable)]


def is_costly(screen: Widget) -> bool:
    return isinstance(screen, Lab) and not COSTLY.isdisjoint(screen.place)


def _is_main_tabs(part: Wired) -> bool:
    return "wl-main-tabs" in part._dom_classes
