"""Long work on screen: progress, time left and Cancel, while the lab stays usable."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

import joblib

from wordlab.widgets.countdown import Countdown
from wordlab.widgets.glimpse import Glimpse
from wordlab.widgets.html import button, h
from wordlab.widgets.notices import Notices, running_loop
from wordlab.widgets.page import Page
from wordlab.widgets.worker import Worker
from wordlab.widgets.worker_process import Event

PATIENCE = 5  # seconds that cancelled work gets to hand over what it has

Result = TypeVar("Result")


@dataclass(eq=False)
class _Job:
    label: str
    show: Callable[[Any], object]
    worker: Worker
    countdown: Countdown = field(default_factory=Countdown)
    share: float = 0  # that the worker has done
    glimpse: Glimpse | None = None
    glimpsed: float = 0  # the share behind the figures that the glimpse has shown

    def end_glimpse(self) -> None:
        if self.glimpse:
            self.glimpse.stop()
        self.glimpse = None


class LongWork(Page):
    """Empty until work starts. Work that is still running is then dropped.

    With no event loop, as in a script, starting work waits for its result.
    """

    _job: _Job | None = None

    def __init__(self, notices: Notices) -> None:
        super().__init__(self)
        self.notices = notices
        self.guard = notices.guard
        if running_loop():
            Worker.warm()

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(
        self, label: str, done: Callable[[Result], object], work: Callable[..., Result], /, *args: Any, **kwargs: Any
    ) -> None:
        """Call `work(*args, progress=..., **kwargs)` in another process, then `done` with its result here."""
        self._begin(label, done, partial(work, *args, **kwargs), sketches=False)

    def watch(self, label: str, show: Callable[[Result], object], experiment: Callable[..., Result]) -> None:
        """Run an experiment on all cores but one. `show` gets its result so far while `busy`, and then the whole."""
        jobs = max(1, joblib.cpu_count() - 1) if running_loop() else 1
        self._begin(label, show, partial(experiment, jobs=jobs), sketches=True)
        job = self._job
        if job and job.worker.is_new:
            job.glimpse = Glimpse(experiment, _from_any_thread(partial(self._see_glimpse, job)))
            job.glimpse.start()

    def how_far(self, complete: bool) -> str:
        """What to say before the number of games that a result rests on."""
        if self.busy:
            return "So far: "
        return "" if complete else "Stopped early: "

    def drop(self) -> None:
        """Stop any work, whose result is no longer wanted."""
        if self._job:
            self._job.worker.cancel()
            self._job.end_glimpse()
            self.show()
        self._job = None

    def close(self) -> None:
        self.drop()
        super().close()

    def do_cancel(self) -> None:
        if job := self._job:
            job.worker.cancel()
            job.label = "Stopping"
            self.notices.later(PATIENCE, partial(self._kill, job))

    def _kill(self, job: _Job) -> None:
        if job is self._job:
            job.worker.kill()

    def _begin(self, label: str, show: Callable[[Result], object], work: Callable[..., Result], sketches: bool) -> None:
        self.notices.clear("error")
        if not running_loop():
            show(work(progress=lambda share: None))
            return
        self.drop()
        job = _Job(label, show, Worker.take())
        job.worker.run(work, _from_any_thread(partial(self._hear, job)), sketches)
        self._job = job
        self._show_progress(job, 0)

    def _hear(self, job: _Job, event: Event, value: Any) -> None:
        with self.guard():
            if job is not self._job:
                return
            if event == "progress":
                job.share = value
                self._show_progress(job, value)
                return
            if event == "sketch" and job.share < job.glimpsed:
                return
            job.end_glimpse()
            if event != "sketch":
                self._job = None
                self.show()
            if event == "failed":
                raise value
            job.show(value)

    def _see_glimpse(self, job: _Job, result: object) -> None:
        with self.guard():
            if job is self._job and job.glimpse:
                job.glimpsed = job.glimpse.share
                job.show(result)

    def _show_progress(self, job: _Job, share: float) -> None:
        bar = h("progress", value=f"{share:.3f}" if share else None, aria_label=job.label)
        note = h("span.wl-note", job.countdown.words(share))
        self.show(h("div.wl-row.wl-progress", h("span", f"{job.label}…"), bar, note, button("Cancel", "cancel")))


def _from_any_thread(hear: Callable[..., None]) -> Callable[..., None]:
    """A function that hands its calls to this thread's event loop."""
    loop = asyncio.get_running_loop()

    def hand_over(*arguments: object) -> None:
        with suppress(RuntimeError):  # the loop has closed
            loop.call_soon_threadsafe(hear, *arguments)

    return hand_over
