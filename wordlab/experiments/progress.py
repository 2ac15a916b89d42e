"""How long work tells of its progress, and is stopped."""

import time
from collections.abc import Callable

Progress = Callable[[float], None]  # told the share that is done; raises Cancelled to stop

FIRST_SKETCH = 0.3  # seconds
LONGEST_GAP = 5.0  # between sketches. Each gap is twice the last, since drawing one takes time from the games.


class Cancelled(Exception):
    """Stop long work, and keep what it has."""


class Watcher:
    """A Progress that also wants sketches: the result as it stands, from the games played so far."""

    def __init__(self, report: Progress, show: Callable[[object], None]) -> None:
        self._report = report
        self._show = show
        self._gap = FIRST_SKETCH
        self._shown = time.monotonic()

    def __call__(self, share: float) -> None:
        self._report(share)

    def sketch(self, result: Callable[[], object], at_once: bool) -> None:
        """Show the result so far, if it is time to."""
        if at_once or time.monotonic() - self._shown >= self._gap:
            self._show(result())
            self._gap = min(2 * self._gap, LONGEST_GAP)
            self._shown = time.monotonic()


def sketch(progress: Progress | None, result: Callable[[], object], at_once: bool = False) -> None:
    """Offer the result so far to a progress that watches. Any other gets nothing."""
    if isinstance(progress, Watcher):
        progress.sketch(result, at_once)
