"""Whether a change helped."""

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.profile import Players
from wordlab.experiments.measures import measures_of, totals
from wordlab.experiments.simulate import Progress, Run, Trial, games_in, play_all, seats

POWER = 2.04  # ((1.96 + 0.84) / 1.96)²: the games that show a difference four times in five, not one in two
COLUMNS = ["a", "b", "difference", "low", "high", "clear", "games_needed"]


def compare(
    deck_a: Deck, deck_b: Deck, games: int | None = None, seed: int = 1, *, players: Players | None = None,
    jobs: int = 1, progress: Progress | None = None,
) -> pd.DataFrame:  # fmt: skip
    """A row per measure: each deck's value, and b - a with its 95% interval, from games on the same seeds.

    Unless the difference is `clear`, noise could explain it, and `games_needed` would tell one of this size.
    """
    if require_deck(deck_a).kind != require_deck(deck_b).kind:
        raise ValueError(f"{deck_a.spec.title} and {deck_b.spec.title} are different games. Give two decks of one.")
    table, games = seats(deck_a, players), games_in(deck_a, 7, games)
    return differences(*play_all([Trial(deck, table, games, seed) for deck in (deck_a, deck_b)], jobs, progress))


def differences(a: Run, b: Run) -> pd.DataFrame:
    """Two runs on the same seeds, game against game. Each run's own interval goes into that of the difference
    (Newcombe's method), which so stays honest for shares near 0% and 100%."""
    games, rows = min(len(a.games), len(b.games)), {}
    runs = [Run(run.deck, run.players, run.games[:games]) for run in (a, b)]
    summaries = [run.summary() for run in runs]
    for name, measure in measures_of(a.deck.spec).items():
        (was, was_low, was_high), (now, now_low, now_high) = (s.loc[name].to_numpy() for s in summaries)
        errors = [top - v * bottom for v, (top, bottom) in zip((was, now), (totals(measure, r.games) for r in runs))]
        size = float(np.linalg.norm(errors[0]) * np.linalg.norm(errors[1]))
        alike, change = errors[0] @ errors[1] / size if size > 0 and games > 5 else 0.0, now - was
        down, up = _margin(now - now_low, was_high - was, alike), _margin(now_high - now, was - was_low, alike)
        low, high = (change, change) if a.deck == b.deck else (change - down, change + up)
        low, high = np.clip([low, high], -1, 1) if measure.unit == "share" else (low, high)
        clear, margin = bool(low > 0 or high < 0), down if change > 0 else up
        needed = np.nan if clear or abs(change) < 1e-12 else np.ceil(games * POWER * (margin / change) ** 2)
        rows[name] = was, now, change, low, high, clear, needed
    frame = pd.DataFrame.from_dict(rows, orient="index", columns=COLUMNS).rename_axis("measure")
    frame.attrs.update(games=games, complete=a.complete)
    return frame


def _margin(one: float, other: float, alike: float) -> float:
    return float(np.hypot(one - alike * other if alike else one, other * np.sqrt(max(0, 1 - alike**2))))
