"""How a deck plays at each size of table, and how far skill beats luck."""

from itertools import permutations
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import DeckError
from wordlab.core.profile import LEVELS, Player, Profile, profile_of
from wordlab.experiments.measures import estimate
from wordlab.experiments.simulate import Progress, Run, Trial, games_in, obstacle, other_seed, play_all

# Repeated round a table of any size, these put each kind of player in each seat, and after each other, equally often.
LINEUPS = [tuple(map(Profile, levels)) for levels in permutations(LEVELS)]


class Balance(NamedTuple):
    """By number of players: games between equals, each kind of player's wins at a mixed table, or why neither."""

    runs: dict[int, Run]
    skill: dict[int, pd.DataFrame]
    problems: dict[int, str]


def balance(
    deck: Deck, games: int | None = None, seed: int = 1, *, player: Player = "adult", jobs: int = 1,
    progress: Progress | None = None,
) -> Balance:  # fmt: skip
    """For each number of players, so many games between equals and as many at mixed tables."""
    fewest, most = require_deck(deck).spec.players
    problems = {n: problem for n in range(fewest, most + 1) if (problem := obstacle(deck, n))}
    if not (sizes := [n for n in range(fewest, most + 1) if n not in problems]):
        raise DeckError(problems[fewest])
    games = games_in(deck, 13 / len(sizes), games)
    trials = [Trial(deck, (profile_of(player),) * n, games, seed) for n in sizes]
    each = -(-games // len(LINEUPS))
    trials += [Trial(deck, (its * n)[:n], each, other_seed(seed, i)) for n in sizes for i, its in enumerate(LINEUPS)]
    runs = play_all(trials, jobs, progress)
    equal = {n: run for n, run in zip(sizes, runs) if len(run.games)}
    return Balance(equal, {n: _skill([r for r in runs[len(sizes) :] if len(r.players) == n]) for n in equal}, problems)


def _skill(runs: list[Run]) -> pd.DataFrame:
    """For each kind of player, the chance that one of them wins. It is unknown until every line-up has played."""
    games, rows = min(len(run.games) for run in runs), {}
    for level in LEVELS:
        held = [[seat for seat, profile in enumerate(run.players) if profile.name == level] for run in runs]
        wins = np.concatenate([run.games.winner[:games].isin(its).to_numpy(float) for run, its in zip(runs, held)])
        rows[level] = estimate(wins, np.repeat([float(len(its)) for its in held], games), share=True)
    return pd.DataFrame.from_dict(rows, orient="index", columns=["value", "low", "high"]).rename_axis("player")
