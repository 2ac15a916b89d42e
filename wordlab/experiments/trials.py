"""Playing several decks' games in blocks that take turns, on any number of cores."""

import signal
import warnings
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np
import pandas as pd
from joblib import Parallel, delayed

from wordlab.core.deck import Deck
from wordlab.core.errors import whole_number
from wordlab.core.findings import require_playable
from wordlab.core.profile import Profile
from wordlab.core.tables import Rows
from wordlab.experiments.progress import Cancelled, Progress, Watcher, sketch
from wordlab.experiments.runs import ENDINGS, NOBODY, Run, as_played

MOST_GAMES = 10_000_000  # in one experiment. A million take about 400 MB.
BATCH_BLOCK = 2000  # games
SMALLEST_BLOCK = 10
SMALLEST_FIRST_BLOCK = 3
ALL_CORES = -1
_GAME_NUMBER_BITS = 40  # of a game's own seed; the trial's seed has the rest

Result = TypeVar("Result")


class Trial(NamedTuple):
    """So many games of one deck, between the same players."""

    deck: Deck
    players: tuple[Profile, ...]
    games: int
    seed: int


class Block(NamedTuple):
    """Some of a trial's games. Blocks sort so that the trials take turns."""

    share_before: float
    trial: int
    numbers: range


def play_all(trials: Sequence[Trial], jobs: int = 1, progress: Progress | None = None) -> list[Run]:
    """A run for each trial."""
    return conclude(trials, list, jobs, progress)


def conclude(
    trials: Sequence[Trial],
    result_of: Callable[[list[Run]], Result],
    jobs: int = 1,
    progress: Progress | None = None,
    needs_all: bool = False,
) -> Result:
    """Play the trials, and draw a result from a run of each. `jobs` never changes it.

    The trials take turns, so that cancelled or sketched work has about as much of each. A run may then have no games,
    unless the result `needs_all`.
    """
    trials = _checked(trials)
    jobs = ALL_CORES if jobs == ALL_CORES else whole_number("jobs", jobs, 1)
    watched = isinstance(progress, Watcher)
    blocks = sorted(block for index in range(len(trials)) for block in _blocks(trials, index, watched))
    # Other processes take seconds to start, so the first figures come from this one.
    here = len(trials) if watched else 0
    played: list[list[pd.DataFrame]] = [[] for _ in trials]
    wanted = sum(trial.games for trial in trials)
    done = 0
    with suppress(Cancelled), closing(_play_blocks(trials, blocks, here, jobs)) as frames:
        for block, frame in zip(blocks, frames):
            played[block.trial].append(frame)
            done += len(block.numbers)
            if needs_all and not all(played):
                continue
            if progress:
                progress(done / wanted)
            if done < wanted:
                sketch(progress, lambda: result_of(_runs(trials, [list(its) for its in played], complete=False)))
    return result_of(_runs(trials, played, complete=done == wanted))


def _checked(trials: Sequence[Trial]) -> list[Trial]:
    checked = [
        trial._replace(games=whole_number("games", trial.games, 1), seed=whole_number("seed", trial.seed, 0))
        for trial in trials
    ]
    if (games := sum(trial.games for trial in checked)) > MOST_GAMES:
        raise ValueError(f"games: that makes {games:,} in all, which would fill the memory. Keep to {MOST_GAMES:,}.")
    for trial in checked:
        require_playable(trial.deck, len(trial.players))
    return checked


def _blocks(trials: Sequence[Trial], index: int, watched: bool) -> Iterator[Block]:
    """A batch's seed belongs to a fixed block. A plain game has a seed of its own, so its blocks can be any size."""
    games = trials[index].games
    spec = trials[index].deck.spec
    if spec.batch_for(trials[index].deck):
        size = first = BATCH_BLOCK
    else:
        rate = int(spec.games_a_second)
        size = _block_size(games, rate)
        # The first blocks of all the trials take about half a second together.
        short = max(SMALLEST_FIRST_BLOCK, rate // (2 * len(trials)))
        first = min(size, short) if watched else size
    for start, end in pairwise([0, *range(first, games, size), games]):
        yield Block(start / games, index, range(start, end))


def _block_size(games: int, games_a_second: int) -> int:
    """Longer blocks cost less to send: up to half a second of games in a long run, and an eighth in a short one."""
    in_a_long_run = min(games // 40, games_a_second // 2)
    in_a_short_run = min(games // 10, games_a_second // 8)
    return max(SMALLEST_BLOCK, in_a_long_run, in_a_short_run)


def _play_blocks(
    trials: Sequence[Trial], blocks: Sequence[Block], here: int, jobs: int
) -> Generator[pd.DataFrame, None, None]:
    """Each block's games, in order. The first few are played `here`, in this process."""
    orders = [(trials[index].deck, trials[index].players, trials[index].seed, numbers) for _, index, numbers in blocks]
    for order in orders[:here]:
        yield play_block(*order)
    parallel = Parallel(
        n_jobs=None if jobs == 1 else jobs,  # None leaves the choice to any joblib.parallel_config
        return_as="generator",
        initializer=signal.signal,  # Ctrl+C reaches workers too, but is meant for this process
        initargs=(signal.SIGINT, signal.SIG_IGN),
    )
    frames = parallel(delayed(play_block)(*order) for order in orders[here:])
    try:
        for frame in frames:  # noqa: UP028  (delegating would close it before the warning is silenced)
            yield frame
    finally:
        with warnings.catch_warnings(action="ignore"):  # joblib's, about the blocks that are dropped
            frames.close()


def _runs(trials: Sequence[Trial], played: list[list[pd.DataFrame]], complete: bool) -> list[Run]:
    """This empties `played`, or a million games would be held twice."""
    no_games = played[0][0].iloc[:0]
    runs = []
    for trial, blocks in zip(trials, played):
        games = pd.concat(blocks or [no_games], ignore_index=True)
        blocks.clear()
        runs.append(Run(trial.deck, trial.players, as_played(games, trial.deck, trial.players), complete))
    return runs


@lru_cache(maxsize=256)
def _first_seen(rows: Rows) -> Rows:
    """A worker gets a new copy of the deck with each block. Caches find the first copy at once, and others slowly."""
    return rows


def play_block(deck: Deck, profiles: Sequence[Profile], seed: int, numbers: range) -> pd.DataFrame:
    """A row for each of these games, from the fast simulator if the deck can use one."""
    for table in deck.spec.tables:
        deck = deck.with_stored(_first_seen(deck.stored(table.name)), table.name)
    if batch := deck.spec.batch_for(deck):
        random = np.random.Generator(np.random.SFC64([seed, numbers.start]))  # the quickest of NumPy's
        return pd.DataFrame(dict(batch(deck, profiles, len(numbers), random)))
    return pd.DataFrame([play_game(deck, profiles, seed << _GAME_NUMBER_BITS | number) for number in numbers])


def play_game(deck: Deck, profiles: Sequence[Profile], seed: int) -> dict[str, object]:
    """One game through the plain interface. A batch simulator gives the same columns."""
    game = deck.spec.game(deck, [profile.name for profile in profiles], seed, logged=False)
    random = Random(f"{seed}/bots")
    bots = [game.bot(profile, random) for profile in profiles]
    game.play_out(bots)
    winner = game.winners[0] if len(game.winners) == 1 else NOBODY
    halfway_leader = game.leaders[(game.turns - 1) // 2] if game.leaders else NOBODY
    sole_leaders = (seat for seat in game.leaders if seat != NOBODY)
    return {
        "winner": winner,
        "turns": game.turns,
        "timed_seconds": game.timed_seconds,
        "ending": ENDINGS.index(game.ending),
        "lead_changes": sum(earlier != later for earlier, later in pairwise(sole_leaders)),
        "halfway_leader_won": np.nan if NOBODY in (halfway_leader, winner) else float(halfway_leader == winner),
        "dead_turns": game.dead_turns,
        **game.tally(),
    }
