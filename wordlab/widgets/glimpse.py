"""An experiment's first figures from the kernel, which has its word lists while a new worker is still loading them."""

import threading
from collections.abc import Callable
from contextlib import suppress

from wordlab.experiments.progress import Watcher


class _Enough(Exception):
    """Unlike Cancelled, no experiment answers this by playing on or summing up."""


class Glimpse:
    """Runs an experiment in a thread as far as its first sketch, which goes to `show` in that thread."""

    def __init__(self, experiment: Callable[..., object], show: Callable[[object], None]) -> None:
        self.share = 0.0  # of the experiment that has been played
        self._experiment = experiment
        self._show = show
        self._stopped = False

    def start(self) -> None:
        threading.Thread(target=self.run, daemon=True).start()

    def stop(self) -> None:
        self._stopped = True

    def run(self) -> None:
        with suppress(Exception):  # the worker will meet any fault, and report it
            whole = self._experiment(progress=Watcher(self._note, self._sketch))
            self._sketch(whole)

    def _note(self, share: float) -> None:
        if self._stopped:
            raise _Enough
        self.share = share

    def _sketch(self, result: object) -> None:
        self._show(result)
        raise _Enough
