"""Whether a change helped."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.kind import Measure
from wordlab.core.profile import Players
from wordlab.experiments.measures import Estimate, measures_of, totals
from wordlab.experiments.progress import Progress
from wordlab.experiments.runs import Run, figures
from wordlab.experiments.simulate import games_in, seats
from wordlab.experiments.trials import Trial, conclude

POWER = 2.04  # ((1.96 + 0.84) / 1.96)²: the games that show a difference four times in five, not one in two
SECONDS = 7  # for each deck, unless a number of games is asked for
FEWEST_PAIRS = 6  # to tell how alike two runs' luck is
ROUNDING = 1e-12  # a difference below this is none


class Difference(NamedTuple):
    """A row of `compare`."""

    a: float
    b: float
    difference: float
    low: float
    high: float
    clear: bool
    games_needed: float


def compare(
    deck_a: Deck,
    deck_b: Deck,
    games: int | None = None,
    seed: int = 1,
    *,
    players: Players | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """A row per measure: each deck's value, and b - a with its 95% interval, from games on the same seeds.

    Unless the difference is `clear`, noise could explain it, and `games_needed` would tell one of this size.

    >>> deck = wordlab.load("kids")
    >>> found = wordlab.compare(deck, deck.with_rules(free_covers=4), games=500)
    >>> bool(found.clear["minutes"])
    True
    """
    if require_deck(deck_a).kind != require_deck(deck_b).kind:
        raise ValueError(f"{deck_a.spec.title} and {deck_b.spec.title} are different games. Give two decks of one.")
    table = seats(deck_a, players)
    games = games_in(deck_a, SECONDS, games)
    trials = [Trial(deck, table, games, seed) for deck in (deck_a, deck_b)]
    return conclude(trials, _comparison, jobs, progress, needs_all=True)


def _comparison(runs: list[Run]) -> pd.DataFrame:
    a, b = runs
    frame = differences(a, b)
    frame.attrs["caveat"] = b.caveat or a.caveat
    return frame


def differences(a: Run, b: Run) -> pd.DataFrame:
    """Two runs on the same seeds, game against game."""
    games = min(len(a.games), len(b.games))
    a, b = a.first(games), b.first(games)
    before, after = figures(a), figures(b)
    measures = measures_of(a.deck.spec)
    rows = [
        _difference(measure, a, b, Estimate.of(before, name), Estimate.of(after, name))
        for name, measure in measures.items()
    ]
    frame = pd.DataFrame(rows, pd.Index(list(measures), name="measure"))
    frame.attrs.update(games=games, complete=a.complete)
    return frame


def _difference(measure: Measure, a: Run, b: Run, was: Estimate, now: Estimate) -> Difference:
    """Newcombe's method: the interval is made of the two runs' own, so it holds for shares near 0% and 100%."""
    change = now.value - was.value
    alike = _correlation(_luck(measure, a, was), _luck(measure, b, now))
    down = _margin(now.below, was.above, alike)
    up = _margin(now.above, was.below, alike)
    low, high = (change, change) if a.deck == b.deck else (change - down, change + up)
    if measure.unit == "share":
        low, high = np.clip([low, high], -1, 1)
    clear = bool(low > 0 or high < 0)
    needed = np.nan
    if not clear and abs(change) >= ROUNDING:
        toward_zero = down if change > 0 else up
        needed = np.ceil(len(a.games) * POWER * (toward_zero / change) ** 2)
    return Difference(was.value, now.value, change, low, high, clear, needed)


def _luck(measure: Measure, run: Run, overall: Estimate) -> np.ndarray:
    """How far each game was from the run as a whole."""
    top, bottom = totals(measure, run.games)
    return top - overall.value * bottom


def _correlation(one: np.ndarray, other: np.ndarray) -> float:
    size = float(np.linalg.norm(one) * np.linalg.norm(other))
    return float(one @ other / size) if size > 0 and len(one) >= FEWEST_PAIRS else 0.0


def _margin(one: float, other: float, alike: float) -> float:
    """Two margins as one, less the luck that they share."""
    along = one - alike * other if alike else one  # a margin may be infinite
    across = other * np.sqrt(max(0, 1 - alike**2))
    return float(np.hypot(along, across))
