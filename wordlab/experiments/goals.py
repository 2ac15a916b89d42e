"""What a designer wants of a deck, and how far a run is from it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from math import inf, isnan
from numbers import Real
from typing import NamedTuple

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.errors import choose_from, quoted
from wordlab.core.kind import Measure
from wordlab.core.profile import Profile
from wordlab.experiments.changes import Free, Swap
from wordlab.experiments.measures import Estimate, measures_of, table_of
from wordlab.experiments.runs import Run, figures

SPARE = 1.4  # intervals that a cautious search wants between a figure and the end of its goal
CLOSED_ROOM = 0.45  # the most of a closed range that it may ask for, at each end
OPEN_ROOM = 0.65  # and of the way to 0% or 100% in an open one


class Goal(NamedTuple):
    """An end that limits nothing is infinite."""

    least: float
    most: float


Goals = dict[str, Goal]


@dataclass(frozen=True)
class Letters:
    """What a game declares so that a letter can be a goal, as in {"Q": (0.05, None)}."""

    label: str  # with the field {letter}
    names: Callable[[Deck], Iterable[str]]
    chances: Callable[[Deck, Profile], pd.Series]  # by letter, worked out with no games played
    swaps: Callable[[Deck, Profile, list[str], Free], list[Swap]]  # for these letters' sake, the most useful first


def goal_measures(deck: Deck) -> dict[str, Measure]:
    """All that can be given a goal: the measures, and then the letters."""
    measures = measures_of(deck.spec)
    if letters := deck.spec.letter_goals:
        for name in letters.names(deck):
            measures.setdefault(name, Measure(name, letters.label.format(letter=name), unit="share"))
    return measures


def weakest(players: Iterable[Profile]) -> Profile:
    return min(players, key=lambda profile: profile.pace)


def standing(run: Run, goals: Goals) -> pd.DataFrame:
    """The run's figures, and a row for each letter that has a goal: its chance for the weakest player."""
    summary = figures(run)
    letters = [name for name in goals if name not in summary.index]
    if not letters or not run.deck.spec.letter_goals:
        return summary
    chances = run.deck.spec.letter_goals.chances(run.deck, weakest(run.players))
    exact = {letter: Estimate(chance, chance, chance) for letter, chance in zip(letters, chances[letters])}
    return pd.concat([summary, table_of(exact, "measure")])


def read_goals(deck: Deck, given: object) -> Goals:
    """The goals as a script gave them, checked, and under the measures' own names."""
    measures = goal_measures(deck)
    if not isinstance(given, Mapping) or not given:
        raise ValueError(f'Give a range for a measure, as in {{"minutes": (20, 30)}}. {choose_from("", measures)}')
    goals = {}
    for name, ends in given.items():
        measure = _measure_named(name, measures)
        goals[measure.name] = _read_goal(measure, ends)
    return goals


def _measure_named(name: object, measures: Mapping[str, Measure]) -> Measure:
    """A letter may be in either case, and stands for the space that it shares: "x" is "X/Y"."""
    for measure in measures.values():
        known = measure.name.casefold()
        if str(name).casefold() in (known, *known.split("/")):
            return measure
    raise ValueError(f"goal {quoted(name)}: there is no such measure. {choose_from(name, measures)}")


def _read_goal(measure: Measure, ends: object) -> Goal:
    share = measure.unit == "share"
    place = f'goal "{measure.name}"'
    remedy = f"Give (low, high), as in {(0.1, 0.3) if share else (20, 30)}, with None for one open end."
    match ends:
        case [Real() | None as low, Real() | None as high] if (low, high) != (None, None):
            least = -inf if low is None else float(low)
            most = inf if high is None else float(high)
        case _:
            raise ValueError(f"{place}: {quoted(ends)} is not a range. {remedy}")
    all_or_none = share and least == most and least in (0, 1)
    if not (least < most or all_or_none):
        raise ValueError(f"{place}: the range from {least:g} to {most:g} is empty. {remedy}")
    if not share:
        return Goal(least, most)
    looks_like_per_cent = least > 1 or 2 <= most < inf
    if looks_like_per_cent:
        raise ValueError(f"{place}: a share runs from 0 to 1, so 10% is 0.1. {remedy}")
    return Goal(least if least > 0 else -inf, most if most < 1 else inf)


def misses(goals: Goals, summary: pd.DataFrame, cautious: bool = False) -> pd.Series:
    """How far each measure is outside its range. One that no game gave is infinitely far.

    The best of many noisy runs is flattered, so a `cautious` search wants more than its interval to spare.
    """
    far = {name: _miss(goal, Estimate.of(summary, name), cautious) for name, goal in goals.items()}
    return pd.Series(far, dtype=float)


def _miss(goal: Goal, found: Estimate, cautious: bool) -> float:
    if isnan(found.value):
        return inf
    room = _room(goal, found) if cautious else 0
    low = found.value - min(room, SPARE * found.below)
    high = found.value + min(room, SPARE * found.above)
    return max(0, goal.least - low, high - goal.most)


def _room(goal: Goal, found: Estimate) -> float:
    """The most that caution may ask, so that some figure can still meet the goal."""
    if goal.most - goal.least < inf:
        return CLOSED_ROOM * (goal.most - goal.least)
    top = 1 if goal.most == inf and found.high <= 1 else goal.most
    return OPEN_ROOM * max(0, top - max(goal.least, 0))
