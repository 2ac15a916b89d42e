"""From a row per game to figures with 95% intervals."""

from typing import Any

import numpy as np
import pandas as pd

from wordlab.core.kind import Kind, Measure

Z = 1.959964
SHARED = (
    Measure("turns", "Turns a game"),
    Measure("minutes", "Minutes a game", unit="minutes"),
    Measure("finished", "Games that end in a win", lambda g: g.ending == "won", unit="share"),
    Measure("stalemates", "Games that end in a stalemate", lambda g: g.ending == "stalemate", unit="share"),
    Measure("first_seat_wins", "Games won by the starter", lambda g: g.winner.fillna(-1) == 0, unit="share"),
    Measure("lead_changes", "Changes of lead a game"),
    Measure("halfway_leader_wins", "Games won by the half-time leader", "halfway_leader_won", unit="share"),
    Measure("dead_turns", "Turns that achieve nothing", per="turns", unit="share"),
)


def measures_of(kind: Kind) -> dict[str, Measure]:
    return {measure.name: measure for measure in (*SHARED, *kind.measures)}


def totals(measure: Measure, games: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    """Each game's part of the measure's top and bottom. A game without the figure adds to neither."""

    def column(source: Any) -> np.ndarray:
        return pd.Series(source(games) if callable(source) else games[source]).to_numpy(float, na_value=np.nan)

    top = column(measure.figure or measure.name)
    bottom = column(measure.per) if measure.per else np.ones(len(games))
    return np.nan_to_num(top), np.where(np.isnan(top), 0, bottom)


def estimate(top: np.ndarray, bottom: np.ndarray, share: bool = False) -> tuple[float, float, float]:
    """A ratio of totals with its 95% interval. Games are the independent units, not turns."""
    games = int(np.count_nonzero(bottom))
    if not games:
        return np.nan, np.nan, np.nan
    value = top.sum() / bottom.sum()
    if share and (value in (0, 1) or (np.isin(top, (0, 1)).all() and bottom.max() == 1)):
        return value, *wilson(value, games)
    spread = (top - value * bottom).std(ddof=1) / bottom.mean() if len(top) > 1 else np.inf
    margin = student(len(top)) * spread / np.sqrt(len(top))
    return value, max(value - margin, 0 if top.min() >= 0 else -np.inf), min(value + margin, 1 if share else np.inf)


def wilson(share: float, games: int) -> tuple[float, float]:
    """Wilson's interval, which stays honest near 0% and 100%."""
    middle = (share + Z * Z / (2 * games)) / (1 + Z * Z / games)
    margin = Z * np.sqrt(share * (1 - share) / games + Z * Z / (4 * games**2)) / (1 + Z * Z / games)
    return min(share, max(0.0, middle - margin)), max(share, min(1.0, middle + margin))


def student(games: int) -> float:
    """Student's 97.5% point for a mean of so many games."""
    free = max(games - 1, 1)
    return {1: 12.706, 2: 4.303, 3: 3.182}.get(free, Z + 2.372 / free + 2.823 / free**2 + 2.556 / free**3)
