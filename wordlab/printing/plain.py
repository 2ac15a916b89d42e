"""What a game that brings no art of its own gets: plain cards, and its docstring for rules."""

import inspect

from wordlab.core.deck import Deck
from wordlab.core.tables import Row, cell_text
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.printing.colours import BLACK, Palette
from wordlab.printing.drawing import OVER, Drawing
from wordlab.printing.shapes import box, circle

PALETTE = Palette("#0f6ea8", "#d6ecfa", "#0f6ea8")


def card(d: Drawing, row: Row) -> None:
    """The row's first cell, large, over its others."""
    key, *others = row
    heading = cell_text(row[key])
    details = [f"{name}: {cell_text(row[name])}" for name in others if cell_text(row[name]) and name != "count"]
    ink = d.palette.ink
    width = d.width - 40
    below = min(18 * len(details), d.height * 0.35)
    d.stroke(box(10, 10, d.width - 20, d.height - 20, 8), d.palette.main, 2)
    d.label(heading, 19, 25, 80, 13, "heavy", ink, align=0)
    d.fit(heading, d.width / 2, (d.height - below) / 2 + 3, (width, d.height - below - 76), 54, "heavy", BLACK)
    for index, detail in enumerate(details):
        each = below / len(details)
        d.fit(detail, d.width / 2, d.height - 30 - below + each * (index + 0.5), (width, each), 12, "bold", ink)


def back(d: Drawing) -> None:
    """The deck's name and logo, on dots."""
    main = d.palette.main
    x, y = d.width / 2, d.height / 2
    across = range(-36, int(d.width) + OVER, 18)
    down = range(-36, int(d.height) + OVER, 18)
    d.ground(main)
    d.decorate("".join(circle(left, top, 3) for left in across for top in down), d.palette.shade)
    if d.logo(x, y - 32, (110, 80), main):
        y += 46
    plate = box(x - 70, y - 28, 140, 56, 10)
    d.decorate(plate, main)
    d.stroke(plate, d.on(main, d.palette.highlight), 2)
    d.title(x, y, (120, 44), 24, d.on(main))


def rules(deck: Deck) -> str:
    """The docstring of the game's class, which is Markdown."""
    _ = catalogue_of(deck)
    told = inspect.cleandoc(deck.spec.game.__doc__ or "")
    if not told or told.startswith("#"):
        return told
    return "# " + _("How to play") + "\n\n" + told
