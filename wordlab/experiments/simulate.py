"""Many games between bots."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random
from typing import Any

import numpy as np
import pandas as pd
from joblib import Parallel, delayed

from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import whole_number
from wordlab.core.findings import require_playable
from wordlab.core.profile import Players, Profile, seated
from wordlab.experiments.measures import estimate, measures_of, totals

ENDINGS = ("won", "stalemate", "unfinished")
BATCH_BLOCK, PLAIN_BLOCK = 2000, 10

Progress = Callable[[float], None]  # told the share that is done; raises Cancelled to stop


class Cancelled(Exception):
    """Stop long work, and keep what it has."""


@dataclass(frozen=True, eq=False, repr=False)
class Run:
    """Simulated games: a row each in `games`."""

    deck: Deck
    players: tuple[Profile, ...]
    games: pd.DataFrame
    complete: bool = True

    def summary(self) -> pd.DataFrame:
        """A row per measure: its value and its 95% interval."""
        measures = measures_of(self.deck.spec).values()
        rows = {m.name: estimate(*totals(m, self.games), m.unit == "share") for m in measures}
        frame = pd.DataFrame.from_dict(rows, orient="index", columns=["value", "low", "high"], dtype=float)
        return frame.rename_axis("measure")

    def wins(self) -> pd.DataFrame:
        """A row per seat: the share of games that it wins alone, and its 95% interval."""
        winners, ones = self.games.winner.fillna(-1).to_numpy(int), np.ones(len(self.games))
        rows = [estimate(ones * (winners == seat), ones, share=True) for seat in range(len(self.players))]
        return pd.DataFrame(rows, columns=["value", "low", "high"]).rename_axis("seat")

    def __repr__(self) -> str:
        return f"<{len(self.games):,} games of {self.deck.name!r} with {len(self.players)} players>"


def simulate(
    deck: Deck, games: int = 1000, players: Players = 4, seed: int = 1, jobs: int = 1, progress: Progress | None = None
) -> Run:
    """Play games between bots. Seeds belong to fixed blocks of games, so `jobs` never changes a result."""
    profiles = seated(players, require_deck(deck).spec.players)
    games, seed = whole_number("games", games, 1), whole_number("seed", seed, 0)
    jobs = -1 if jobs == -1 else whole_number("jobs", jobs, 1)
    require_playable(deck, len(profiles))
    size = BATCH_BLOCK if deck.spec.batch else PLAIN_BLOCK
    starts = range(0, games, size)
    work = (delayed(play_block)(deck, profiles, seed, range(s, min(s + size, games))) for s in starts)
    blocks = []
    try:
        for block in Parallel(n_jobs=jobs, return_as="generator")(work):
            blocks.append(block)
            if progress:
                progress(len(blocks) / len(starts))
    except Cancelled:
        pass
    return Run(deck, profiles, _frame(blocks, deck, profiles), len(blocks) == len(starts))


def usual_games(deck: Deck) -> int:
    """Enough games for a first look, within seconds."""
    return 5000 if deck.spec.batch else 100


def play_block(deck: Deck, profiles: Sequence[Profile], seed: int, numbers: range) -> pd.DataFrame:
    if deck.spec.batch:
        random = np.random.default_rng([seed, numbers.start])
        return pd.DataFrame(dict(deck.spec.batch(deck, profiles, len(numbers), random)))
    return pd.DataFrame([play_game(deck, profiles, seed << 40 | number) for number in numbers])


def play_game(deck: Deck, profiles: Sequence[Profile], seed: int) -> dict[str, Any]:
    """One game through the plain interface. A batch simulator gives the same columns."""
    game = deck.spec.game(deck, [profile.name for profile in profiles], seed, logged=False)
    random = Random(f"{seed}/bots")
    bots = [game.bot(profile, random) for profile in profiles]
    while not game.over:
        game.play(bots[game.to_move](game.bot_view(game.to_move)))
    winner = game.winners[0] if len(game.winners) == 1 else -1
    halfway = game.leaders[(game.turns - 1) // 2] if game.leaders else -1
    return {
        "winner": winner,
        "turns": game.turns,
        "timed_seconds": game.timed_seconds,
        "ending": ENDINGS.index(game.ending),
        "lead_changes": sum(a != b for a, b in pairwise(seat for seat in game.leaders if seat >= 0)),
        "halfway_leader_won": float(halfway == winner) if min(halfway, winner) >= 0 else np.nan,
        "dead_turns": game.dead_turns,
        **game.tally(),
    }


def _frame(blocks: list[pd.DataFrame], deck: Deck, profiles: Sequence[Profile]) -> pd.DataFrame:
    games = pd.concat(blocks, ignore_index=True)
    usual = np.mean([deck.spec.turn_seconds if p.turn_seconds is None else p.turn_seconds for p in profiles])
    games.insert(2, "minutes", (games.turns * usual + games.pop("timed_seconds")) / 60)
    games["winner"] = games.winner.astype("Int64").mask(games.winner < 0)
    games["ending"] = np.array(ENDINGS, dtype=object)[games.ending.to_numpy()]
    return games.rename_axis("game")
