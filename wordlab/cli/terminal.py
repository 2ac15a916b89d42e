"""What the commands share: naming a deck, players and games, and showing progress."""

import signal
import sys
import threading
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


def add_deck(parser: ArgumentParser) -> None:
    parser.add_argument("deck", metavar="DECK", help="a starter's name or a file")
    parser.add_argument("--kind", help="topics, syllables or tiles, where a spreadsheet could be more than one")
    parser.add_argument("--language", help="the deck's language, such as en, sv or fil")
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE", help="change a rule first")


def deck_of(arguments: Namespace, source: str | None = None) -> Any:
    """The deck that the arguments name, or another with the same options."""
    from wordlab.files import load

    options = {"language": arguments.language} if arguments.language else {}
    deck = load(source or arguments.deck, kind=arguments.kind, **options)
    for name, _, value in (rule.partition("=") for rule in arguments.rule):
        deck = deck.with_rules(**{name.strip(): deck.spec.rule(name.strip()).parse(value)})
    return deck


def add_play(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=int, help="how many games to play")
    parser.add_argument("--players", type=_players, default=4, help="a number of adults, or a list: child,adult")
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same games")
    parser.add_argument("--jobs", type=int, default=1, help="how many cores to use; -1 is all")


def _players(text: str) -> int | list[str]:
    return int(text) if text.lstrip("-").isdecimal() else [name.strip() for name in text.split(",")]


@contextmanager
def progress(label: str) -> Iterator[Callable[[float], None]]:
    """A `progress=` that shows the time left. Ctrl+C stops the work and keeps what it has; twice quits."""
    from wordlab.experiments.simulate import Cancelled

    started = shown = time.monotonic()
    stop, live = threading.Event(), sys.stderr.isatty()

    def interrupt(*_: Any) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()

    def report(share: float) -> None:
        nonlocal shown
        if stop.is_set():
            raise Cancelled
        if share and time.monotonic() - shown > (0.2 if live else 3):
            shown = time.monotonic()
            line = f"{label}: {share:.0%}, about {(shown - started) * (1 - share) / share:.0f} s left"
            print(f"\r{line:60}" if live else line, end="" if live else "\n", file=sys.stderr, flush=True)

    usual = signal.signal(signal.SIGINT, interrupt)
    try:
        yield report
    finally:
        signal.signal(signal.SIGINT, usual)
        if live:
            print(f"\r{'':60}\r", end="", file=sys.stderr)
