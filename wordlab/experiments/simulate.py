"""Many games between bots."""

import signal
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from joblib import Parallel, delayed

from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import DeckError, whole_number
from wordlab.core.findings import require_playable
from wordlab.core.profile import Players, Profile, seated
from wordlab.experiments.measures import estimate, measures_of, totals

ENDINGS = ("won", "stalemate", "unfinished")
BATCH_BLOCK, PLAIN_BLOCK = 2000, 10
ROUND_NUMBERS = (10, 20, 30, 40, 60, 100, 200, 300, 500, 1000, 2000, 5000)
# A worker gets a new copy of the deck with each block. Caches find the first copy at once, and others cell by cell.
_first_seen = lru_cache(maxsize=256)(lambda rows: rows)

Progress = Callable[[float], None]  # told the share that is done; raises Cancelled to stop


class Cancelled(Exception):
    """Stop long work, and keep what it has."""


class Trial(NamedTuple):
    deck: Deck
    players: tuple[Profile, ...]
    games: int
    seed: int


@dataclass(frozen=True, eq=False, repr=False)
class Run:
    """Simulated games: a row each in `games`."""

    deck: Deck
    players: tuple[Profile, ...]
    games: pd.DataFrame
    complete: bool = True

    @cached_property
    def caveat(self) -> str:
        """What must be said beside any figure from these games. Usually nothing."""
        return self.deck.spec.caveat(self.deck)

    def summary(self) -> pd.DataFrame:
        """A row per measure: its value and its 95% interval."""
        measures = measures_of(self.deck.spec).values()
        rows = {m.name: estimate(*totals(m, self.games), m.unit == "share") for m in measures}
        rows["turns"] = tuple(np.clip(rows["turns"], 0, self.deck.rules["max_turns"]))
        frame = pd.DataFrame.from_dict(rows, orient="index", columns=["value", "low", "high"], dtype=float)
        frame.attrs["caveat"] = self.caveat
        return frame.rename_axis("measure")

    def wins(self) -> pd.DataFrame:
        """A row per seat: the share of games that it wins alone, and its 95% interval."""
        winners, ones = self.games.winner.fillna(-1).to_numpy(int), np.ones(len(self.games))
        rows = [estimate(ones * (winners == seat), ones, share=True) for seat in range(len(self.players))]
        return pd.DataFrame(rows, columns=["value", "low", "high"]).rename_axis("seat")

    def __repr__(self) -> str:
        games = f"{len(self.games):,} games of {self.deck.name!r} with {len(self.players)} players"
        return f"<{games}. {self.caveat}>" if self.caveat else f"<{games}>"


def simulate(
    deck: Deck, games: int = 1000, players: Players | None = None, seed: int = 1, jobs: int = 1,
    progress: Progress | None = None,
) -> Run:  # fmt: skip
    """Play games between bots: by default four adults, or the nearest number that the game allows."""
    return play_all([Trial(deck, seats(deck, players), games, seed)], jobs, progress)[0]


def seats(deck: Deck, players: Players | None) -> tuple[Profile, ...]:
    spec = require_deck(deck).spec
    return seated(spec.usual_players if players is None else players, spec.players)


def games_in(deck: Deck, seconds: float, asked: int | None = None, fewest: int = 10) -> int:
    """The games asked for, or else a round number that takes about so long on one core."""
    fitting = max(fewest, seconds * deck.spec.games_a_second)
    return max(n for n in ROUND_NUMBERS if n <= fitting) if asked is None else whole_number("games", asked, 1)


def usual_games(deck: Deck) -> int:
    """Enough games for a first look, within seconds."""
    return 5000 if deck.spec.batch_for(deck) else 300 if games_in(deck, 2) >= 300 else 100


def other_seed(seed: int, number: int) -> int:
    """One of a series of seeds that never holds the seed itself."""
    return (whole_number("seed", seed, 0) + 1) * 1_000_003 + number


def obstacle(deck: Deck, players: int) -> str:
    """What keeps so many from playing the deck, if anything."""
    try:
        require_playable(deck, players)
    except DeckError as error:
        return error.faults[0]
    return ""


def play_all(trials: Sequence[Trial], jobs: int = 1, progress: Progress | None = None) -> list[Run]:
    """A run for each trial. Seeds belong to fixed blocks of games, so `jobs` never changes a result.

    The trials take turns, so that cancelled work has about as much of each. A run may then have no games.
    """
    jobs, blocks = -1 if jobs == -1 else whole_number("jobs", jobs, 1), []
    for index, (deck, players, games, seed) in enumerate(trials):
        games, seed = whole_number("games", games, 1), whole_number("seed", seed, 0)
        require_playable(deck, len(players))
        # A plain game has a seed of its own, so a long run can have longer blocks, which cost less to send.
        rate = int(deck.spec.games_a_second)
        longer = max(min(games // 40, rate // 2), min(games // 10, rate // 8))  # half a second, or an eighth
        size = BATCH_BLOCK if deck.spec.batch_for(deck) else max(PLAIN_BLOCK, longer)
        blocks += [(s / games, index, seed, range(s, min(s + size, games))) for s in range(0, games, size)]
    blocks.sort()
    work = (delayed(play_block)(*trials[index][:2], seed, numbers) for _, index, seed, numbers in blocks)
    # None leaves the choice to any joblib.parallel_config. Ctrl+C reaches workers too, but is for this process.
    deaf = {"initializer": signal.signal, "initargs": (signal.SIGINT, signal.SIG_IGN)}
    results = Parallel(n_jobs=None if jobs == 1 else jobs, return_as="generator", **deaf)(work)
    frames: list[list[pd.DataFrame]] = [[] for _ in trials]
    try:
        for done, frame in enumerate(results, 1):
            frames[blocks[done - 1][1]].append(frame)
            if progress:
                progress(done / len(blocks))
    except Cancelled:
        with warnings.catch_warnings(action="ignore"):  # joblib's, about the blocks that are dropped
            results.close()
    complete, nothing = done == len(blocks), frames[0][0].iloc[:0]
    return [Run(*trial[:2], _frame(its or [nothing], *trial[:2]), complete) for trial, its in zip(trials, frames)]


def play_block(deck: Deck, profiles: Sequence[Profile], seed: int, numbers: range) -> pd.DataFrame:
    for table in deck.spec.tables:
        deck = deck.with_stored(_first_seen(deck.stored(table.name)), table.name)
    if batch := deck.spec.batch_for(deck):
        random = np.random.Generator(np.random.SFC64([seed, numbers.start]))  # the quickest of NumPy's
        return pd.DataFrame(dict(batch(deck, profiles, len(numbers), random)))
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
    blocks.clear()  # or a million games are held twice
    usual = fmean(deck.spec.turn_seconds if p.turn_seconds is None else p.turn_seconds for p in profiles)
    games.insert(2, "minutes", (games.turns.to_numpy() * usual + games.pop("timed_seconds").to_numpy()) / 60)
    games["winner"] = pd.arrays.IntegerArray(games.winner.to_numpy("int64"), games.winner.to_numpy() < 0)
    games["ending"] = np.array(ENDINGS, dtype=object)[games.ending.to_numpy()]
    return games.rename_axis("game")
