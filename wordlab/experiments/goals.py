"""What a designer wants of a deck, and how far a run is from it."""

from collections.abc import Mapping
from math import inf
from numbers import Real
from typing import Any

import pandas as pd

from wordlab.core.errors import choose_from, quoted
from wordlab.core.kind import Kind
from wordlab.experiments.measures import measures_of

Goals = dict[str, tuple[float, float]]


def read_goals(kind: Kind, given: Any) -> Goals:
    """Each measure's range, with infinity for an end that limits nothing."""
    measures, goals = measures_of(kind), {}
    if not isinstance(given, Mapping) or not given:
        raise ValueError(f'Give a range for a measure, as in {{"minutes": (20, 30)}}. {choose_from("", measures)}')
    for name, pair in given.items():
        if name not in measures:
            raise ValueError(f"goal {quoted(name)}: there is no such measure. {choose_from(name, measures)}")
        share, ends = measures[name].unit == "share", list(pair) if isinstance(pair, list | tuple) else []
        remedy = f"Give (low, high), as in {(0.1, 0.3) if share else (20, 30)}, with None for one open end."
        if len(ends) != 2 or ends == [None, None] or not all(end is None or isinstance(end, Real) for end in ends):
            raise ValueError(f'goal "{name}": {quoted(pair)} is not a range. {remedy}')
        low, high = -inf if ends[0] is None else float(ends[0]), inf if ends[1] is None else float(ends[1])
        if not (low < high or (share and low == high in (0, 1))):
            raise ValueError(f'goal "{name}": the range from {low:g} to {high:g} is empty. {remedy}')
        if share and (low > 1 or 2 <= high < inf):
            raise ValueError(f'goal "{name}": a share runs from 0 to 1, so 10% is 0.1. {remedy}')
        goals[name] = (low if low > 0 else -inf, high if high < 1 else inf) if share else (low, high)
    return goals


def misses(goals: Goals, summary: pd.DataFrame, cautious: bool = False) -> pd.Series:
    """How far each measure is outside its range. One that no game gave is infinitely far.

    The best of many noisy runs is flattered, so a `cautious` search wants more than its interval to spare, as far
    as the range has room: up to 0% or 100%, for a share with an open end.
    """
    far = {}
    for name, (least, most) in goals.items():
        value, low, high = summary.loc[name].to_numpy()
        width = max(0, (1 if most == inf and high <= 1 else most) - max(least, 0))
        room = cautious and (0.45 * (most - least) if most - least < inf else 0.65 * width)
        low, high = value - min(room, 1.4 * (value - low)), value + min(room, 1.4 * (high - value))
        far[name] = max(0, least - low, high - most) if value == value else inf
    return pd.Series(far, dtype=float)
