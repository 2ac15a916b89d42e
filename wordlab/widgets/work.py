"""Long work on screen: progress, time left and Cancel, while the lab stays usable."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from wordlab.widgets.countdown import Countdown
from wordlab.widgets.html import button, h
from wordlab.widgets.notices import Notices, running_loop
from wordlab.widgets.page import Page
from wordlab.widgets.worker import Worker

_PATIENCE = 5  # seconds that cancelled work gets to hand over what it has


class LongWork(Page):
    """Empty until `start` is called."""

    def __init__(self, notices: Notices) -> None:
        super().__init__(self)
        self.notices, self.guard = notices, notices.guard
        self._worker: Worker | None = None
        self._job = object()
        if running_loop():
            Worker.warm()

    @property
    def busy(self) -> bool:
        return self._worker is not None

    def start(
        self, label: str, done: Callable[[Any], Any], work: Callable[..., Any], /, *args: Any, **kwargs: Any
    ) -> None:
        """Call `work(*args, progress=..., **kwargs)` in another process, then `done` with its result here.

        Work that is still running is dropped. With no event loop, as in a script, this waits for the result.
        """
        self.notices.clear("error")
        loop = running_loop()
        if loop is None:
            done(work(*args, progress=lambda share: None, **kwargs))
            return
        if self._worker:
            self._worker.cancel()
        self._job = job = object()
        self._label, self._done, self._countdown = label, done, Countdown()

        def report(event: str, value: Any) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self._hear, job, event, value)

        worker = Worker.take()
        worker.run(partial(work, *args, **kwargs), report)
        self._worker = worker
        self._show_progress(0)

    def close(self) -> None:
        """Its pane is gone, so its result is not wanted."""
        if worker := getattr(self, "_worker", None):
            worker.cancel()
        self._job = object()
        super().close()

    def do_cancel(self) -> None:
        if worker := self._worker:
            job = self._job
            worker.cancel()
            self._label = "Stopping"
            self.notices.later(_PATIENCE, lambda: worker.kill() if self._job is job and self.busy else None)

    def _hear(self, job: object, event: str, value: Any) -> None:
        with self.guard():
            if job is not self._job:
                return
            if event == "progress":
                self._show_progress(value)
                return
            self._worker = None
            self.show()
            if event == "failed":
                raise value
            self._done(value)

    def _show_progress(self, share: float) -> None:
        bar = h("progress", value=f"{share:.3f}" if share else None, aria_label=self._label)
        note = h("span.wl-note", self._countdown.words(share))
        self.show(h("div.wl-row.wl-progress", h("span", f"{self._label}…"), bar, note, button("Cancel", "cancel")))
