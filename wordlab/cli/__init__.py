"""The `wordlab` command. It exits 0, or 1 when `check` finds an error, or 2 for bad input."""

import io
import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import NoReturn

from wordlab import __version__
from wordlab.cli import decks, experiments, printing
from wordlab.cli.options import add_game
from wordlab.cli.scripts import load_scripts
from wordlab.core.errors import choose_from

USUAL_WORKSPACE = "~/wordlab-workspace"
BAD_INPUT = 2
INTERRUPTED = 130  # as shells report Ctrl+C


class _Parser(ArgumentParser):
    """Its faults are reported as any other bad input is, in one line."""

    def error(self, message: str) -> NoReturn:
        raise ValueError(f"{message}. See {self.prog} --help.")


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old Windows console cannot show every letter
    try:
        arguments = _parse(list(sys.argv[1:] if argv is None else argv))
        load_scripts(arguments.game)
        return int(arguments.run(arguments))
    except ValueError as error:
        print(f"wordlab: {error}", file=sys.stderr)
    except BrokenPipeError:  # the reader, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"wordlab: {place}{error.strerror or error}. Check the path and its permissions.", file=sys.stderr)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        if os.environ.get("WORDLAB_FAULT_LOG"):
            raise
        print(f"wordlab hit a fault of its own ({error!r}). Your files are unchanged.", file=sys.stderr)
    return BAD_INPUT


def _parse(argv: list[str]) -> Namespace:
    """A command with its options, or else the options of the lab."""
    jobs = _Parser(prog="wordlab")
    commands = jobs.add_subparsers(title="commands", metavar="COMMAND")
    for module in (decks, experiments, printing):
        module.add_commands(commands)
    if argv and argv[0] in commands.choices:
        return jobs.parse_args(argv)

    lab = _lab_parser(listing=jobs.format_help().partition("COMMAND\n")[2])
    arguments, rest = lab.parse_known_args(argv)
    word = arguments.folder
    misspelt = not Path(word).exists() and get_close_matches(word, commands.choices, n=1, cutoff=0.8)
    has_a_deck = rest and not argv[0].startswith("-") and not rest[0].startswith("-")
    if misspelt or has_a_deck:
        raise ValueError(f'"{word}" is not a command. {choose_from(word, commands.choices)}')
    if rest:
        lab.error(f"unrecognized arguments: {' '.join(rest)}")
    return arguments


def _lab_parser(listing: str) -> _Parser:
    lab = _Parser(
        prog="wordlab",
        usage="wordlab [--no-browser] [--port N] [--game FILE.py] [FOLDER]\n       wordlab COMMAND DECK [options]",
        description="Open the lab on a folder of decks, or do one job without a browser.",
        epilog=f"commands (each has --help):\n{listing}",
        formatter_class=RawDescriptionHelpFormatter,
    )
    lab.add_argument("folder", nargs="?", default=USUAL_WORKSPACE, metavar="FOLDER", help="default: %(default)s")
    lab.add_argument("--no-browser", action="store_true", help="only print the address")
    lab.add_argument("--port", type=int, metavar="N")
    add_game(lab)
    lab.add_argument("--version", action="version", version=f"wordlab {__version__}")
    lab.set_defaults(run=_open_lab)
    return lab


def _open_lab(arguments: Namespace) -> int:
    from wordlab.cli.server import serve

    serve(Path(arguments.folder), arguments.port, not arguments.no_browser, arguments.game)
    return 0
