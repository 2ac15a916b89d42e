"""What the commands share: naming a deck, players and games, and showing progress."""

import signal
import sys
import threading
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wordlab.core.deck import Deck


def add_game(parser: ArgumentParser) -> None:
    purpose = "a script that registers a game of your own"
    parser.add_argument("--game", action="append", default=[], metavar="FILE.py", help=purpose)


def add_deck(parser: ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("deck", metavar="DECK", help="a starter's name or a file")
    parser.add_argument("--kind", help="the kind of deck, where a spreadsheet could be more than one")
    parser.add_argument("--language", help="the deck's language, such as en, sv or fil")
    how = "how to read a spreadsheet: sheet=Cards, table=airports, header=0, count=Qty, columns.B=topic, encoding=cp850"
    parser.add_argument("--read", action="append", default=[], metavar="NAME=VALUE", help=how)
    parser.add_argument("--rule", action="append", default=[], metavar="NAME=VALUE", help="change a rule first")


def deck_of(arguments: Namespace, source: str | None = None) -> "Deck":
    """The deck that the arguments name, or another with the same options."""
    from wordlab.files import inspect
    from wordlab.files.sheet import Question

    found = inspect(source or arguments.deck, arguments.kind, language=arguments.language, **_reading(arguments.read))
    if isinstance(found.error, Question) and found.error.choices:
        ways = " or ".join(map(_as_flags, found.error.choices.values()))
        raise ValueError(f"{found.name}: {found.error.text} Add {ways}.")
    if found.deck is None:
        raise found.error or ValueError()
    for line in [] if found.whole else found.account():
        print(line, file=sys.stderr)
    return with_typed_rules(found.deck, arguments.rule)


def with_typed_rules(deck: "Deck", settings: list[str]) -> "Deck":
    """The deck with each NAME=VALUE set."""
    for name, _, value in (setting.partition("=") for setting in settings):
        deck = deck.with_rules(**{name.strip(): deck.spec.rule(name.strip()).parse(value)})
    return deck


def spare_the_source(arguments: Namespace) -> None:
    """A spreadsheet holds titles, formulas and other sheets that the deck read from it does not."""
    source = Path(arguments.deck).expanduser()
    output = Path(arguments.output or "").expanduser()
    if source.is_file() and output.is_file() and source.samefile(output) and source.suffix.lower() != ".toml":
        raise ValueError(f"{arguments.output}: this would replace the sheet that is being read. Give -o another name.")


def _reading(settings: list[str]) -> dict[str, Any]:
    """The options of `load`, from --read."""
    options: dict[str, Any] = {}
    for name, _, value in (setting.partition("=") for setting in settings):
        if name.startswith("columns."):
            options.setdefault("columns", {})[name.removeprefix("columns.")] = value or None
        elif name in ("kind", "language", "into", "rules"):
            raise ValueError(f"--read {name}: this is not about reading a sheet. See --help for the other options.")
        elif name == "header" and value.isdecimal():
            options[name] = int(value)
        else:
            options[name] = value.lower() not in ("false", "no") if name in ("totals", "keep_cards") else value
    return options


def _as_flags(options: Mapping[str, Any]) -> str:
    pairs = [(f"columns.{heading}", role or "") for heading, role in options.get("columns", {}).items()]
    pairs += [pair for pair in options.items() if pair[0] != "columns"]
    settings = (f"--{name} {value}" if name == "kind" else f'--read "{name}={value}"' for name, value in pairs)
    return " ".join(settings)


def add_play(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=int, help="how many games to play")
    parser.add_argument("--players", type=_players, default=4, help="a number of adults, or a list: child,adult")
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same games")
    parser.add_argument("--jobs", type=int, default=1, help="how many cores to use; -1 is all")


def _players(text: str) -> int | list[str]:
    return int(text) if text.lstrip("-").isdecimal() else [name.strip() for name in text.split(",")]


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

    def interrupt(*_: Any) -> None:
        if stop.is_set():
            raise KeyboardInterrupt
        stop.set()

    def report(share: float) -> None:
        nonlocal shown
        if stop.is_set():
            raise Cancelled
        line = f"{label}: {countdown.words(share)}"
        if time.monotonic() - shown > (0.2 if live else 3):
            shown = time.monotonic()
            print(f"\r{line:60}" if live else line, end="" if live else "\n", file=sys.stderr, flush=True)

    usual = signal.signal(signal.SIGINT, interrupt)
    try:
        yield report
    finally:
        signal.signal(signal.SIGINT, usual)
        if live:
            print(f"\r{'':60}\r", end="", file=sys.stderr)
