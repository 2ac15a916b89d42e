"""The options that the commands share, and the deck that they name."""

import sys
from argparse import ArgumentParser, Namespace, _SubParsersAction
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from wordlab.core.deck import Deck

Commands: TypeAlias = "_SubParsersAction[ArgumentParser]"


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

    source = source or arguments.deck
    _spare_the_source(source, getattr(arguments, "output", None))
    found = inspect(source, arguments.kind, language=arguments.language, **_reading(arguments.read))
    if isinstance(found.error, Question) and found.error.choices:
        ways = " or ".join(map(_as_flags, found.error.choices.values()))
        raise ValueError(f"{found.name}: {found.error.text} Add {ways}.")
    if found.deck is None:
        raise found.error or ValueError()
    if not found.whole:
        for line in found.account():
            print(line, file=sys.stderr)
    return with_typed_rules(found.deck, arguments.rule)


def with_typed_rules(deck: "Deck", settings: list[str]) -> "Deck":
    """The deck with each NAME=VALUE set."""
    for name, _, value in (setting.partition("=") for setting in settings):
        deck = deck.with_rules(**{name.strip(): deck.spec.rule(name.strip()).parse(value)})
    return deck


def _spare_the_source(source: str, output: str | None) -> None:
    """A spreadsheet holds titles, formulas and other sheets that the deck read from it does not."""
    read = Path(source).expanduser()
    written = Path(output or "").expanduser()
    if read.is_file() and written.is_file() and read.samefile(written) and read.suffix.lower() != ".toml":
        raise ValueError(f"{output}: this would replace the sheet that is being read. Give -o another name.")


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
        elif name in ("totals", "keep_cards"):
            options[name] = value.lower() not in ("false", "no")
        else:
            options[name] = value
    return options


def _as_flags(options: Mapping[str, Any]) -> str:
    """Options of `load`, as they are typed after a command."""
    pairs = [(f"columns.{heading}", role or "") for heading, role in options.get("columns", {}).items()]
    pairs += [pair for pair in options.items() if pair[0] != "columns"]
    settings = (f"--{name} {value}" if name == "kind" else f'--read "{name}={value}"' for name, value in pairs)
    return " ".join(settings)


def add_play(parser: ArgumentParser) -> None:
    """The options of a command that plays games."""
    parser.add_argument("--games", type=int, help="how many games to play")
    parser.add_argument("--players", type=_players, help="a number of adults, or a list: child,adult")
    parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same games")
    parser.add_argument("--jobs", type=int, default=1, help="how many cores to use; -1 is all")


def _players(text: str) -> int | list[str]:
    return int(text) if text.lstrip("-").isdecimal() else [name.strip() for name in text.split(",")]
