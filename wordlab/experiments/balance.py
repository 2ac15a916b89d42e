"""How a deck plays at each size of table, and how far skill beats luck."""

from itertools import permutations
from math import ceil
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import DeckError
from wordlab.core.profile import LEVELS, Player, Profile, profile_of
from wordlab.experiments.measures import Estimate, estimate, table_of
from wordlab.experiments.progress import Progress
from wordlab.experiments.runs import Run
from wordlab.experiments.simulate import games_in, obstacle, other_seed
from wordlab.experiments.trials import Trial, conclude

# Repeated round a table of any size, these put each kind of player in each seat, and after each other, equally often.
LINEUPS = [tuple(map(Profile, levels)) for levels in permutations(LEVELS)]
SECONDS = 13  # for the games between equals, unless a number of games is asked for


class Balance(NamedTuple):
    """By number of players: games between equals, each kind of player's wins at a mixed table, or why neither."""

    runs: dict[int, Run]
    skill: dict[int, pd.DataFrame]
    problems: dict[int, str]


def balance(
    deck: Deck,
    games: int | None = None,
    seed: int = 1,
    *,
    player: Player = "adult",
    jobs: int = 1,
    progress: Progress | None = None,
) -> Balance:
    """For each number of players, so many games between equals and as many at mixed tables."""
    fewest, most = require_deck(deck).spec.players
    allowed = range(fewest, most + 1)
    obstacles = {size: obstacle(deck, size) for size in allowed}
    problems = {size: problem for size, problem in obstacles.items() if problem}
    sizes = [size for size in allowed if size not in problems]
    if not sizes:
        raise DeckError(problems[fewest])
    games = games_in(deck, SECONDS / len(sizes), games)
    equal = [Trial(deck, (profile_of(player),) * size, games, seed) for size in sizes]
    mixed = [
        Trial(deck, (lineup * size)[:size], ceil(games / len(LINEUPS)), other_seed(seed, number))
        for size in sizes
        for number, lineup in enumerate(LINEUPS)
    ]

    def result_of(runs: list[Run]) -> Balance:
        between_equals = {size: run for size, run in zip(sizes, runs) if len(run.games)}
        at_mixed_tables = runs[len(equal) :]
        skill = {size: _skill([run for run in at_mixed_tables if len(run.players) == size]) for size in between_equals}
        return Balance(between_equals, skill, problems)

    return conclude(equal + mixed, result_of, jobs, progress)


def _skill(runs: list[Run]) -> pd.DataFrame:
    """For each kind of player, the chance that one of them wins. It is unknown until every line-up has played."""
    games = min(len(run.games) for run in runs)
    even = [run.first(games) for run in runs]
    return table_of({level: _chance_of_winning(level, even) for level in LEVELS}, "player")


def _chance_of_winning(level: str, runs: list[Run]) -> Estimate:
    wins = []
    seats_held = []
    for run in runs:
        seats = [seat for seat, profile in enumerate(run.players) if profile.name == level]
        wins.append(run.games.winner.isin(seats).to_numpy(float))
        seats_held.append(np.full(len(run.games), float(len(seats))))
    return estimate(np.concatenate(wins), np.concatenate(seats_held), share=True)
