"""The `print`, `share`, `look` and `wording` commands."""

from __future__ import annotations

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from wordlab.cli.options import Commands, add_deck, deck_of
from wordlab.cli.showing import progress

if TYPE_CHECKING:
    from wordlab.core.deck import Deck

_LOOK = ("logo", "back", "colours", "size", "credit", "hook", "ages", "contact")


def add_commands(commands: Commands) -> None:
    _add_print(commands.add_parser("print", help="write a print-and-play PDF, card images or Tabletop Simulator files"))

    share = commands.add_parser("share", help="write one HTML file that plays in any browser, with no network")
    add_deck(share)
    share.add_argument("-o", "--output", required=True, metavar="FILE", help="an .html")
    share.add_argument("--player", default="adult", help="whose words are shown as answers: child, adult or expert")
    _add_look(share)
    share.set_defaults(run=_share)

    look = commands.add_parser("look", help="save a deck with your logo, colours, card size, rules or language")
    add_deck(look)
    look.add_argument(
        "-o", "--output", required=True, metavar="FILE", help="a .toml, which may be the deck, or an .xlsx"
    )
    _add_look(look)
    look.set_defaults(run=_look)

    wording = commands.add_parser("wording", help="write what players read, to translate or rewrite")
    add_deck(wording)
    outputs = "a .csv or .po of every text, or a .md of the rules"
    wording.add_argument("-o", "--output", required=True, metavar="FILE", help=outputs)
    wording.add_argument("--players-read", metavar="LANGUAGE", help="the language to translate into, as in: it")
    wording.set_defaults(run=_wording)


def _add_print(command: ArgumentParser) -> None:
    add_deck(command)
    add = command.add_argument
    add("-o", "--output", required=True, metavar="FILE", help="a .pdf, or a .zip or a folder for images")
    add("--format", help="pdf, png or tts (Tabletop Simulator); by default, what FILE's name says")
    add("--paper", help="a4 (the default) or letter")
    add("--backs", help="the edge that the paper turns on: long (the default) or short; or none, for fronts only")
    add("--offset", nargs=2, type=float, metavar=("RIGHT", "DOWN"), help="move the backs by so many millimetres")
    add("--bleed", action=BooleanOptionalAction, help="by default only images have it")
    add("--cut-marks", action=BooleanOptionalAction, help="on by default")
    add("--save-ink", action="store_true", help="outlines on white")
    add("--players", type=int, help="how many get boards, covers or planes; by default, the most that can play")
    add("--parts", nargs="+", metavar="PART", help="only these, as in: cards rules sell-sheet record-sheet alignment")
    add("--answer-key", action="store_true", help="add pages of answers")
    add("--vocabulary", help="whose words the answer key lists: child, adult (the default) or expert")
    add("--since", metavar="DECK", help="only what changed since this earlier deck")
    add("--since-players", type=int, metavar="N", help="how many the earlier deck was printed for")
    add("--font", metavar="FILE", help="a .ttf font of your own")
    add("--url", help="Tabletop Simulator: the address of the folder that will hold the images")
    add("--force", action="store_true", help="print even if some text cannot be drawn")
    _add_look(command)
    command.set_defaults(run=_print)


def _add_look(command: ArgumentParser) -> None:
    add = command.add_argument_group("the look", 'each replaces the deck\'s own; "" clears it').add_argument
    add("--logo", metavar="FILE", help="a picture for the rule sheet and the backs")
    add("--back-picture", dest="back", metavar="FILE", help="a picture that covers the backs")
    add("--colours", help='main, highlight and accent, as in "#7b2cbf gold"')
    add("--size", help="poker (the default), bridge, mini, square, large, or millimetres as in 70x120")
    add("--rules-text", metavar="FILE", help="your own rules, in Markdown")
    add("--credit", help="a line at the foot of each page of text")
    add("--hook", help="one line that sells the game")
    add("--ages", help="for the sell sheet, as in 8+")
    add("--contact", help="for the sell sheet")
    add("--players-read", metavar="LANGUAGE", help="the language of rules and pieces; by default, the deck's")
    add("--wording", metavar="FILE", help="your own translation: a .csv, .xlsx or .po")


def _dressed(arguments: Namespace) -> Deck:
    """The deck, with whatever the options say of its look."""
    from wordlab.core.disk import read_bytes
    from wordlab.files import load_wording
    from wordlab.files.formats.text import decoded

    look = {name: getattr(arguments, name) for name in _LOOK}
    look["language"] = arguments.players_read
    look["wording"] = arguments.wording and load_wording(arguments.wording)
    look["rules_text"] = arguments.rules_text
    if arguments.rules_text:
        path = Path(arguments.rules_text).expanduser()
        look["rules_text"] = decoded(read_bytes(path), path.name)
    return deck_of(arguments).with_look(**{name: value for name, value in look.items() if value is not None})


def _print(arguments: Namespace) -> int:
    from wordlab.experiments.progress import Cancelled
    from wordlab.files import load
    from wordlab.printing.export import print_deck
    from wordlab.printing.options import Options

    deck = _dressed(arguments)
    options = {field.name: getattr(arguments, field.name) for field in fields(Options) if field.name not in _LOOK}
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


def _share(arguments: Namespace) -> int:
    from wordlab.sharing.page import share

    file = share(_dressed(arguments), arguments.output, arguments.player)
    print(f"Wrote {arguments.output}: {file.stat().st_size / 1000:,.0f} kB. It opens in any browser.")
    return 0


def _look(arguments: Namespace) -> int:
    if Path(arguments.output).suffix.lower() not in (".toml", ".xlsx"):
        raise ValueError(f"{arguments.output}: only a whole deck keeps a look. End the name in .toml or .xlsx.")
    _dressed(arguments).save(arguments.output)
    print(f"Wrote {arguments.output}.")
    return 0


def _wording(arguments: Namespace) -> int:
    from wordlab.core.disk import write_atomic
    from wordlab.files.wording import wording_file
    from wordlab.printing.rule_sheet import generated_rules

    deck = deck_of(arguments)
    if arguments.players_read:
        deck = deck.with_look(language=arguments.players_read)
    path = Path(arguments.output).expanduser()
    if path.suffix.lower() == ".md":
        write_atomic(path, f"{deck.look.rules_text or generated_rules(deck)}\n".encode())
    else:
        write_atomic(path, wording_file(deck, path.suffix))
    print(f"Wrote {arguments.output}.")
    return 0
