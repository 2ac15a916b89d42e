"""Many games between bots."""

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

from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import DeckError, whole_number
from wordlab.core.findings import require_playable
from wordlab.core.profile import Players, Profile, seated
from wordlab.core.tables import Rows
from wordlab.experiments.progress import Cancelled, Progress, Watcher, sketch
from wordlab.experiments.runs import ENDINGS, NOBODY, Run, as_played

MOST_GAMES = 10_000_000  # in one experiment. A million take about 400 MB.
BATCH_BLOCK = 2000
PLAIN_BLOCK = 10
ROUND_NUMBERS = (10, 20, 30, 40, 60, 100, 200, 300, 500, 1000, 2000, 5000)
ALL_CORES = -1

Result = TypeVar("Result")


class Trial(NamedTuple):
    deck: Deck
    players: tuple[Profile, ...]
    games: int
    seed: int


class Block(NamedTuple):
    """Some of a trial's games. Blocks sort so that the trials take turns."""

    share_before: float
    trial: int
    numbers: range


def simulate(
    deck: Deck,
    games: int = 1000,
    players: Players | None = None,
    seed: int = 1,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Run:
    """Play games between bots: by default four adults, or the nearest number that the game allows.

    >>> run = wordlab.simulate(wordlab.load("kids"), games=200, players=["child", "adult"])
    >>> run.summary().loc["minutes"].index.tolist()
    ['value', 'low', 'high']
    """
    trial = Trial(deck, seats(deck, players), games, seed)
    return conclude([trial], lambda runs: runs[0], jobs, progress)


def seats(deck: Deck, players: Players | None) -> tuple[Profile, ...]:
    spec = require_deck(deck).spec
    return seated(spec.usual_players if players is None else players, spec.players)


def games_in(deck: Deck, seconds: float, asked: int | None = None, fewest: int = 10) -> int:
    """The games asked for, or else a round number that takes about so long on one core."""
    if asked is not None:
        return whole_number("games", asked, 1)
    fitting = max(fewest, seconds * deck.spec.games_a_second)
    return max(number for number in ROUND_NUMBERS if number <= fitting)


def usual_games(deck: Deck) -> int:
    """Enough games for a first look, within seconds."""
    if deck.spec.batch_for(deck):
        return 5000
    return 300 if games_in(deck, 2) >= 300 else 100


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
    """A run for each trial."""
    return conclude(trials, list, jobs, progress)


def conclude(
    trials: Sequence[Trial],
    result_of: Callable[[list[Run]], Result],
    jobs: int = 1,
    progress: Progress | None = None,
) -> Result:
    """Play the trials, and draw a result from a run of each. `jobs` never changes it.

    The trials take turns, so that cancelled or sketched work has about as much of each. A run may then have no games.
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
    deck = trials[index].deck
    games = trials[index].games
    if deck.spec.batch_for(deck):
        size = first = BATCH_BLOCK
    else:
        # Longer blocks cost less to send: up to half a second of games in a long run, and an eighth in a short one.
        rate = int(deck.spec.games_a_second)
        size = max(PLAIN_BLOCK, min(games // 40, rate // 2), min(games // 10, rate // 8))
        first = min(size, max(3, rate // (2 * len(trials)))) if watched else size
    for start, end in pairwise([0, *range(first, games, size), games]):
        yield Block(start / games, index, range(start, end))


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
    for table in deck.spec.tables:
        deck = deck.with_stored(_first_seen(deck.stored(table.name)), table.name)
    if batch := deck.spec.batch_for(deck):
        random = np.random.Generator(np.random.SFC64([seed, numbers.start]))  # the quickest of NumPy's
        return pd.DataFrame(dict(batch(deck, profiles, len(numbers), random)))
    return pd.DataFrame([play_game(deck, profiles, seed << 40 | number) for number in numbers])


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
