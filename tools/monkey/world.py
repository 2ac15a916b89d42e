"""Time, chance and worker processes, under the monkey's hand, so that a session is quick and can be repeated."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial, wraps
from random import Random, SystemRandom
from unittest.mock import patch

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.progress import Cancelled
from wordlab.experiments.trials import play_block
from wordlab.widgets.figures import ChartPane, FigureView
from wordlab.widgets.worker import Report, Worker

REPORTS_BEFORE_CANCEL = (3, 3, 3, 3, 200)  # one is drawn for each job
GAMES_PLAYED = 3  # of each deck and seating. A simulation repeats them as often as it needs


class World:
    """Stands in for the kernel's event loop. Timers and long jobs wait until the monkey lets them run."""

    def __init__(self, seed: str, effort: float) -> None:
        self.random = Random(seed)
        self.effort = effort
        self.now = 0.0
        self.timers: list[tuple[float, Callable[[], object]]] = []
        self.jobs: list[Job] = []
        self._drawing = False
        self._games: dict[object, pd.DataFrame] = {}

    def call_later(self, seconds: float, work: Callable[..., object], *args: object) -> None:
        self.timers.append((self.now + seconds, partial(work, *args)))

    def call_soon_threadsafe(self, work: Callable[..., object], *args: object) -> None:
        self.call_later(0, work, *args)

    def wait(self, seconds: float) -> None:
        self.now += seconds
        due = [work for moment, work in self.timers if moment <= self.now]
        self.timers = [timer for timer in self.timers if timer[0] > self.now]
        for work in due:
            work()

    def finish_a_job(self, thoroughly: bool) -> None:
        if self.jobs:
            self.jobs.pop(0).finish(thoroughly)
            self.wait(0)

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        seed = Random.seed

        def seeded(random: Random, a: str | None = None, version: int = 2) -> None:
            seed(random, self.random.getrandbits(32) if a is None else a, version)

        patches = [
            patch.object(asyncio, "get_running_loop", lambda: self),
            patch.object(Worker, "warm", lambda: None),
            patch.object(Worker, "take", lambda: Job(self)),
            patch("wordlab.widgets.estimates.release", lambda: None),  # minutes pass here in moments
            patch("wordlab.widgets.estimates.give_back", lambda: None),
            patch("joblib.cpu_count", lambda **_: 1),
            patch.object(Random, "seed", seeded),
            patch.object(SystemRandom, "getrandbits", lambda _, bits: self.random.getrandbits(bits)),
            patch("secrets.randbits", self.random.getrandbits),
            # Whatever is typed as a model's address, nothing is connected to.
            patch("socket.socket.connect", side_effect=ConnectionRefusedError),
            patch("socket.getaddrinfo", side_effect=ConnectionRefusedError),
            patch("wordlab.experiments.trials.play_block", self._few_games),
            patch.object(ChartPane, "draw", self._sometimes(ChartPane.draw)),
            patch.object(FigureView, "show_chart", self._sometimes(FigureView.show_chart)),
        ]
        with ExitStack() as stack:
            for one in patches:
                stack.enter_context(one)
            yield

    def _few_games(self, deck: Deck, profiles: Sequence[Profile], seed: int, numbers: range) -> pd.DataFrame:
        table = (deck, *profiles)
        if table not in self._games:
            self._games[table] = play_block(deck, profiles, seed, range(GAMES_PLAYED))
        return self._games[table].iloc[[number % GAMES_PLAYED for number in numbers]]

    def _sometimes(self, draw: Callable[..., None]) -> Callable[..., None]:
        """A chart takes as long as a hundred other actions, so only a share of them is drawn."""

        @wraps(draw)
        def perhaps(*args: object) -> None:
            if self._drawing:
                draw(*args)
            elif self.random.random() < self.effort:
                self._drawing = True
                try:
                    draw(*args)
                finally:
                    self._drawing = False

        return perhaps


class Job:
    """Stands in for a worker. It runs in this process, and is usually cancelled soon after it starts."""

    is_new = False  # so that nothing runs in a thread

    def __init__(self, world: World) -> None:
        self.world = world
        self.cancelled = False
        self.reports_left = world.random.choice(REPORTS_BEFORE_CANCEL)

    def run(self, work: Callable[..., object], report: Report, sketches: bool = False) -> None:
        self.work = work
        self.report = report
        self.world.jobs.append(self)

    def cancel(self) -> None:
        self.cancelled = True

    kill = cancel

    def finish(self, thoroughly: bool) -> None:
        try:
            if self.cancelled or not thoroughly:
                raise Cancelled
            self.report("done", self.work(progress=self._progress))
        except Cancelled:
            self.report("failed", ValueError("Cancelled before there was a result to keep."))
        except Exception as error:
            self.report("failed", error)

    def _progress(self, share: float) -> None:
        self.reports_left -= 1
        if self.reports_left < 0:
            raise Cancelled
