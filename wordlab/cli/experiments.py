"""The commands that play many games to answer a question. Ctrl+C stops each, and keeps what it has."""

import os
import re
import textwrap
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wordlab.cli.options import Commands, add_deck, add_play, deck_of, with_typed_rules
from wordlab.cli.showing import print_figures, progress

if TYPE_CHECKING:
    from wordlab.charts.readings import Reading
    from wordlab.core.deck import Deck

_MOST_CHANGES = 30
_WIDEST_VALUE = 32  # characters


def add_commands(commands: Commands) -> None:
    def command(name: str, about: str, run: Callable[[Namespace], int]) -> ArgumentParser:
        parser = commands.add_parser(name, help=about, description=about.capitalize() + ".")
        add_deck(parser)
        add_play(parser)
        parser.set_defaults(run=run)
        return parser

    report = command("report", "write the balance report, as one HTML file", _report)
    report.add_argument("-o", "--output", metavar="FILE", help="default: the deck's name, here")
    report.add_argument("--player", help="child, adult or expert; default: whom the deck is for")
    report.set_defaults(jobs=2)

    compare = command("compare", "show what a change does to the game", _compare)
    compare.add_argument("other", nargs="?", metavar="OTHER", help="default: DECK, against its previous save")
    compare.add_argument("--try", dest="tried", action="append", default=[], metavar="NAME=VALUE", help="a rule to try")

    sweep = command("sweep", "play each value of one or two rules, or of the assumed rules", _sweep)
    about = "as in free_covers=1,2,3 or players=2-6 or profile; with none, the assumed rules are swept"
    sweep.add_argument("swept", nargs="*", metavar="NAME[=VALUES]", help=about)
    sweep.add_argument("--measure", default="minutes", help="the figure to show")
    sweep.add_argument("-o", "--output", metavar="FILE", help="a .csv of every figure, or a .png or .svg chart")

    tune = command("tune", "find a few changes that meet your goals", _tune)
    tune.add_argument(
        "goals", nargs="+", metavar="MEASURE=LOW..HIGH", help="as in minutes=20..30 or passes=..10%% or Q=5%%.."
    )
    tune.add_argument("--change", default="both", help="rules, tables or both")
    tune.add_argument("--lock", action="append", default=[], metavar="NAME", help="a rule, table or row that must stay")
    tune.add_argument("--no-variety", action="store_true", help="let the deck grow less varied")
    tune.add_argument("-o", "--output", metavar="FILE", help="save the tuned deck")


def _report(arguments: Namespace) -> int:
    from wordlab.files.store import edition_stem
    from wordlab.printing.report import report

    deck = deck_of(arguments)
    path = _output(arguments.output or f"{edition_stem(deck)}-report.html", ".html", ".htm")
    if isinstance(arguments.players, list):
        raise ValueError("The report covers every mix of players. Give --players a number, and --player a kind.")
    with progress("Playing games") as told:
        html = report(deck, player=arguments.player or deck.player, **_options(arguments, told))
    _write(path, html.encode())
    return 0


def _compare(arguments: Namespace) -> int:
    from wordlab.charts.readings import compare_headline, compare_readings
    from wordlab.core.differences import changes
    from wordlab.experiments.compare import compare

    a = deck_of(arguments)
    b = with_typed_rules(deck_of(arguments, arguments.other), arguments.tried)
    if not (arguments.other or arguments.tried):
        a = _previous_save(Path(arguments.deck))
    with progress("Playing both") as told:
        found = compare(a, b, **_options(arguments, told))
    lines = list(changes(a, b).text) or ["Nothing."]
    if len(lines) > _MOST_CHANGES:
        lines[_MOST_CHANGES:] = [f"… and {len(lines) - _MOST_CHANGES:,} more."]
    print("What changed:", *lines, sep="\n  ")
    print(f"\n{compare_headline(a, found)} {found.attrs['games']:,} games each, on the same seeds.")
    _show(b, ("", "before → after", "difference, 95% sure"), compare_readings(a, found), found.attrs["complete"])
    return 0


def _previous_save(path: Path) -> "Deck":
    from wordlab.files.store import Store

    versions = Store(path).versions() if path.suffix.lower() == ".toml" else []
    saves = [version for version in versions if not version.draft]
    if len(saves) > 1:
        return saves[1].deck()
    raise ValueError(f"{path} has no earlier save to compare with. Name another deck, or give --try NAME=VALUE.")


def _sweep(arguments: Namespace) -> int:
    from wordlab.core.errors import choose_from, quoted
    from wordlab.experiments.measures import measures_of

    deck = deck_of(arguments)
    measures = measures_of(deck.spec)
    if arguments.measure not in measures:
        raise ValueError(f"There is no measure {quoted(arguments.measure)}. {choose_from(arguments.measure, measures)}")
    if arguments.swept:
        _sweep_values(deck, arguments)
    else:
        _sweep_assumed_rules(deck, arguments)
    return 0


def _sweep_values(deck: "Deck", arguments: Namespace) -> None:
    from wordlab.charts.base import image
    from wordlab.charts.settings import read_values
    from wordlab.charts.sweeps import draw_sweep, sweep_headline, sweep_readings
    from wordlab.core.saving.sheets import frame_to_csv
    from wordlab.experiments.sweep import sweep

    measure = arguments.measure
    settings = (setting.partition("=") for setting in arguments.swept)
    values = {name: read_values(deck, name, text) for name, _, text in settings}
    path = arguments.output and _output(arguments.output, ".csv", ".png", ".svg")
    with progress("Sweeping") as told:
        found = sweep(deck, values, **_options(arguments, told))
    print(f"{sweep_headline(deck, found, measure)}.")
    header = (" · ".join(values), measure, "95% sure")
    _show(deck, header, sweep_readings(deck, found, measure), found.attrs["complete"])
    if path and path.suffix.lower() == ".csv":
        _write(path, frame_to_csv(found))
    elif path:
        _write(path, image(draw_sweep(deck, found, measure), path.suffix[1:].lower()))


def _sweep_assumed_rules(deck: "Deck", arguments: Namespace) -> None:
    from wordlab.charts.readings import assumption_headline, assumption_readings
    from wordlab.core.saving.sheets import frame_to_csv
    from wordlab.experiments.assumptions import assumptions

    path = arguments.output and _output(arguments.output, ".csv")
    with progress("Sweeping") as told:
        found = assumptions(deck, **_options(arguments, told))
    readings = assumption_readings(deck, found)
    print(assumption_headline(readings))
    _show(deck, ("assumed rule", "if it were", "length, 95% sure"), readings, found.attrs["complete"])
    if path:
        _write(path, frame_to_csv(found))


def _tune(arguments: Namespace) -> int:
    from wordlab.charts.readings import goal_readings, tune_headline
    from wordlab.experiments.tune import tune

    deck = deck_of(arguments)
    goals = dict(map(_goal, arguments.goals))
    path = arguments.output and _output(arguments.output, ".toml", ".xlsx")
    limits = {"change": arguments.change, "locked": arguments.lock, "variety": not arguments.no_variety}
    with progress("Tuning") as told:
        tuned = tune(deck, goals, **limits, **_options(arguments, told))
    print(tune_headline(tuned), *tuned.changes.text, sep="\n  ")
    print(f"\nFrom {tuned.games:,} games each, on seeds that the search never saw:")
    _show(deck, ("", "before → after", "after, 95% sure"), goal_readings(tuned), tuned.complete)
    if path:
        tuned.deck.save(path)
        print(f"Wrote {path}.")
    elif tuned.proposals:
        print("Nothing was saved. Give -o FILE to keep these changes.")
    return 0


def _goal(text: str) -> tuple[str, tuple[float | None, ...]]:
    number = r"(\d*\.?\d+%?)?"
    parts = re.fullmatch(rf"([\w/]+)={number}(?:\.\.|-|:|,){number}", text.replace(" ", ""))
    if not parts:
        raise ValueError(f'"{text}" is not a goal. Write it as minutes=20..30, passes=..10% or finished=70%..')
    name, *ends = parts.groups()
    scale = 100 if "%" in text else 1  # in "20..30%" the sign is meant for both ends
    return name, tuple(float(end.rstrip("%")) / scale if end else None for end in ends)


def _options(arguments: Namespace, told: Callable[[float], None]) -> dict[str, Any]:
    """The arguments that every experiment takes."""
    return {name: getattr(arguments, name) for name in ("games", "seed", "players", "jobs")} | {"progress": told}


def _output(name: str, *suffixes: str) -> Path:
    """The file to write, refused now if it would be refused after the games."""
    from wordlab.core.disk import check_folder

    path = Path(os.path.expanduser(name))
    if path.suffix.lower() not in suffixes:
        raise ValueError(f"{name}: this command writes {' or '.join(suffixes)} files. End the name so.")
    check_folder(path)
    return path


def _write(path: Path, content: bytes) -> None:
    from wordlab.core.disk import write_atomic

    write_atomic(path, content)
    print(f"Wrote {path}.")


def _show(deck: "Deck", header: Sequence[str], readings: Iterable["Reading"], complete: bool) -> None:
    rows = [(its.label, textwrap.shorten(its.value, _WIDEST_VALUE), its.span, its.sentence) for its in readings]
    print_figures(deck, [(*header, ""), *rows], complete)
