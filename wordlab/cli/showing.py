"""Figures and progress, in a terminal."""

import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from wordlab.core.deck import Deck

REDRAW_EVERY = 0.2  # seconds, on a terminal
LOG_EVERY = 3  # seconds, where each report is a line of its own
_WIDTH = 60  # of the line that is redrawn


def print_figures(deck: "Deck", rows: Sequence[Sequence[str]], complete: bool) -> None:
    """A table of simulated figures, and whatever must be said beside them."""
    widths = [max(map(len, column)) for column in zip(*rows)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())
    if caveat := deck.spec.caveat(deck):
        print(caveat)
    if not complete:
        print("Stopped early: these are the games that were finished.", file=sys.stderr)


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """A `progress=` that shows the time left. Ctrl+C stops the work and keeps what it has; twice quits."""
    from wordlab.experiments.progress import Cancelled
    from wordlab.widgets.countdown import Countdown

    countdown = Countdown()
    shown = time.monotonic()
    stop = threading.Event()
    live = sys.stderr.isatty()

    def interrupt(*_: object) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()

    def report(share: float) -> None:
        nonlocal shown
        if stop.is_set():
            raise Cancelled
        line = f"{label}: {countdown.words(share)}"
        if time.monotonic() - shown < (REDRAW_EVERY if live else LOG_EVERY):
            return
        shown = time.monotonic()
        if live:
            print(f"\r{line:{_WIDTH}}", end="", file=sys.stderr, flush=True)
        else:
            print(line, file=sys.stderr, flush=True)

    usual = signal.signal(signal.SIGINT, interrupt)
    try:
        yield report
    finally:
        signal.signal(signal.SIGINT, usual)
        if live:
            print(f"\r{'':{_WIDTH}}\r", end="", file=sys.stderr)
