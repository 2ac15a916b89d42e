"""From a row per game to figures with 95% intervals."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.kind import Kind, Measure

Z = 1.959964  # 95% of a normal distribution lies within so many standard deviations
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182}  # by degrees of freedom, where the series is too rough

SHARED = (
    Measure("turns", "Turns a game"),
    Measure("minutes", "Minutes a game", unit="minutes"),
    Measure("finished", "Games that end in a win", lambda games: games.ending == "won", unit="share"),
    Measure("stalemates", "Games that end in a stalemate", lambda games: games.ending == "stalemate", unit="share"),
    Measure("first_seat_wins", "Games won by the starter", lambda games: games.winner.fillna(-1) == 0, unit="share"),
    Measure("lead_changes", "Changes of lead a game"),
    Measure("halfway_leader_wins", "Games won by the half-time leader", "halfway_leader_won", unit="share"),
    Measure("dead_turns", "Turns that achieve nothing", per="turns", unit="share"),
)


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of(cls, summary: pd.DataFrame, name: str | int) -> "Estimate":
        """One row of a table of estimates."""
        return cls(*(float(summary[column][name]) for column in cls._fields))

    @property
    def below(self) -> float:
        return self.value - self.low

    @property
    def above(self) -> float:
        return self.high - self.value


class Totals(NamedTuple):
    """Each game's part of a ratio's top, and of its bottom."""

    top: np.ndarray
    bottom: np.ndarray


def relabelled(name: str, label: str) -> Measure:
    """A shared measure in a game's own words. Among the Kind's measures, it takes the usual one's place."""
    return next(replace(measure, label=label) for measure in SHARED if measure.name == name)


def measures_of(kind: Kind) -> dict[str, Measure]:
    return {measure.name: measure for measure in (*SHARED, *kind.measures)}


def table_of(estimates: Mapping[str, Estimate], index: str) -> pd.DataFrame:
    frame = pd.DataFrame(list(estimates.values()), list(estimates), list(Estimate._fields), dtype=float)
    return frame.rename_axis(index)


def totals(measure: Measure, games: pd.DataFrame) -> Totals:
    """A game that does not give the figure adds to neither the top nor the bottom."""
    top = _column(games, measure.figure or measure.name)
    bottom = _column(games, measure.per) if measure.per else np.ones(len(games))
    return Totals(np.nan_to_num(top), np.where(np.isnan(top), 0, bottom))


def _column(games: pd.DataFrame, source: str | Callable[[pd.DataFrame], pd.Series]) -> np.ndarray:
    cells = source(games) if callable(source) else games[source]
    return pd.Series(cells).to_numpy(float, na_value=np.nan)


def estimate(top: np.ndarray, bottom: np.ndarray, share: bool = False) -> Estimate:
    """A ratio of totals. Games are the independent units, not turns."""
    games = int(np.count_nonzero(bottom))
    if not games:
        return Estimate(np.nan, np.nan, np.nan)
    value = top.sum() / bottom.sum()
    if share and (value in (0, 1) or _is_yes_or_no(top, bottom)):
        return Estimate(value, *wilson(value, games))
    spread = (top - value * bottom).std(ddof=1) / bottom.mean() if len(top) > 1 else np.inf
    margin = student(len(top)) * spread / np.sqrt(len(top))
    floor = 0 if top.min() >= 0 else -np.inf
    ceiling = 1 if share else np.inf
    return Estimate(value, max(value - margin, floor), min(value + margin, ceiling))


def _is_yes_or_no(top: np.ndarray, bottom: np.ndarray) -> bool:
    return bool(np.isin(top, (0, 1)).all() and bottom.max() == 1)


def wilson(share: float, games: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest near 0% and 100%."""
    shrink = 1 + Z * Z / games
    middle = (share + Z * Z / (2 * games)) / shrink
    margin = Z * np.sqrt(share * (1 - share) / games + Z * Z / (4 * games**2)) / shrink
    low = max(0.0, middle - margin)
    high = min(1.0, middle + margin)
    return min(share, low), max(share, high)


def student(games: int) -> float:
    """Student's 97.5% point for a mean of so many games."""
    freedom = max(games - 1, 1)
    return _STUDENT.get(freedom, Z + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3)
