"""The `print` command."""

import sys
from argparse import BooleanOptionalAction, Namespace
from dataclasses import fields
from typing import Any

from wordlab.cli.terminal import add_deck, deck_of, progress


def add_commands(commands: Any) -> None:
    command = commands.add_parser("print", help="write a print-and-play PDF, card images or Tabletop Simulator files")
    add_deck(command)
    add = command.add_argument
    add("-o", "--output", required=True, metavar="FILE", help="a .pdf, or a .zip or a folder for images")
    add("--format", help="pdf, png or tts (Tabletop Simulator); by default, what FILE's name says")
    add("--paper", help="a4 (the default) or letter")
    add("--size", help="poker (the default), bridge, mini, square or large")
    add("--backs", help="the edge that the paper turns on: long (the default) or short; or none, for fronts only")
    add("--offset", nargs=2, type=float, metavar=("RIGHT", "DOWN"), help="move the backs by so many millimetres")
    add("--bleed", action=BooleanOptionalAction, help="by default only images have it")
    add("--cut-marks", action=BooleanOptionalAction, help="on by default")
    add("--save-ink", action="store_true", help="outlines on white")
    add("--players", type=int, help="how many get boards, covers or planes; by default, the most that can play")
    add(
        "--parts",
        nargs="+",
        metavar="PART",
        help="only these, as in: cards rules; alignment measures a printer's drift",
    )
    add("--answer-key", action="store_true", help="add pages of answers")
    add("--vocabulary", help="whose words the answer key lists: child, adult (the default) or expert")
    add("--since", metavar="DECK", help="only what changed since this earlier deck")
    add("--font", metavar="FILE", help="a .ttf font of your own")
    add("--url", help="Tabletop Simulator: the address of the folder that will hold the images")
    add("--force", action="store_true", help="print even if some text cannot be drawn")
    command.set_defaults(run=_print)


def _print(arguments: Namespace) -> int:
    from wordlab.experiments.simulate import Cancelled
    from wordlab.files import load
    from wordlab.printing.export import print_deck
    from wordlab.printing.options import Options

    deck = deck_of(arguments)
    options = {field.name: getattr(arguments, field.name) for field in fields(Options)}
    options["since"] = None if arguments.since is None else load(arguments.since, deck.kind)
    with progress("Drawing") as report:
        try:
            made = print_deck(deck, arguments.output, progress=report, **options)
        except Cancelled:
            raise KeyboardInterrupt from None  # half a printing is of no use
    print(f"Wrote {arguments.output}: {made.summary}")
    for note in made.notes:
        print(note, file=sys.stderr)
    return 0
