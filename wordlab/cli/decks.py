"""The commands that work on one deck. Each loads the engine only when it runs, so that --help is quick."""

import sys
import textwrap
from argparse import Namespace

from wordlab.cli.options import Commands, add_deck, add_play, deck_of
from wordlab.cli.showing import print_figures, progress

_WIDTH = 110  # characters


def add_commands(commands: Commands) -> None:
    check = commands.add_parser("check", help="list a deck's errors, warnings and hints; exit 1 on an error")
    add_deck(check)
    check.add_argument("--player", default="adult", help="child, adult or expert")
    check.add_argument("--players", type=int, help="how many will play")
    check.set_defaults(run=_check)

    simulate = commands.add_parser("simulate", help="play many games between bots")
    add_deck(simulate)
    add_play(simulate)
    simulate.set_defaults(run=_simulate)

    convert = commands.add_parser("convert", help="write a deck as .toml, .xlsx or .csv")
    add_deck(convert)
    convert.add_argument("-o", "--output", required=True, metavar="FILE")
    convert.add_argument("--table", help="the table that a .csv file is to hold")
    convert.set_defaults(run=_convert)


def _check(arguments: Namespace) -> int:
    from wordlab.core.findings import check, tallied

    deck = deck_of(arguments)
    found = check(deck, arguments.player, arguments.players)
    for severity, where, message, remedy, _ in found.itertuples(index=False):
        print(textwrap.fill(f"{severity}: {where}: {message}", _WIDTH, subsequent_indent="  "))
        print(textwrap.fill(remedy, _WIDTH, initial_indent="  -> ", subsequent_indent="     "))
    print(f"{deck.name}: {tallied(found.severity) or 'nothing to fix'}.")
    return int((found.severity == "error").any())


def _simulate(arguments: Namespace) -> int:
    from wordlab.charts.runs import summary_rows
    from wordlab.experiments.simulate import simulate, usual_games

    deck = deck_of(arguments)
    games = usual_games(deck) if arguments.games is None else arguments.games
    with progress("Playing games") as report:
        run = simulate(deck, games, arguments.players, arguments.seed, arguments.jobs, report)
    print(f"{deck.name}: {len(run.games):,} games for {', '.join(player.name for player in run.players)}")
    print_figures(deck, [("measure", "", "result", "95% sure"), *summary_rows(run)], run.complete)
    return 0


def _convert(arguments: Namespace) -> int:
    deck = deck_of(arguments)
    deck.save(arguments.output, arguments.table)
    print(f"Wrote {arguments.output}.")
    if arguments.output.lower().endswith((".csv", ".tsv")):
        table = deck.spec.table(arguments.table).name
        print(f'It holds the table "{table}" alone. A .toml or .xlsx holds the whole deck.', file=sys.stderr)
    return 0
