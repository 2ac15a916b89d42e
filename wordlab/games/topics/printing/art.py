"""Topic Race's cards, boards and covers: a stopwatch, a chequered flag and a colour for each roll."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from wordlab.games.topics.engine.tables import SIDES
from wordlab.printing.colours import GREY, RULED, SEATS, WHITE, Palette, darkened, legible, mixed
from wordlab.printing.drawing import OVER, Drawing
from wordlab.printing.pieces import blank_card, own_back, sized, stamp
from wordlab.printing.press import Press
from wordlab.printing.shapes import around, box, chequers, circle, line, pips, polygon, sector, square

CORAL = "#d6382b"
TEAL = "#0a817e"
BLUE = "#2468c8"
VIOLET = "#7449b8"
CREAM = "#fffaf0"
PALETTE = Palette("#1b2550", "#ffc233", CORAL)
ROLLS = (CORAL, "#e67e00", "#4c9a2a", TEAL, BLUE, VIOLET)
BOARD = (522, 342)
_MOST_TOPICS = 12
_GRID = (486, 258)  # the part of a board that holds its spaces


class Grid(NamedTuple):
    columns: int
    pitch: float  # from one space to the next


def card(press: Press, number: int, topics: Sequence[str]) -> Drawing:
    """Each roll has a slot. On a short card a topic spans the slots of all the rolls that pick it."""
    d = blank_card(press)
    main = d.palette.main
    top = 38 if d.height > 200 else 30
    right = d.width - 13
    d.ground(CREAM)
    _banner(d, top - 8, 3, main)
    d.label(press.name, 13, top / 2 - 1.5, right - 45, 12, "fast", d.on(main), align=0)
    d.label(str(number), right, top / 2 - 1.5, 28, 12, "fast", d.on(main, d.palette.highlight), align=1)
    if topics[_MOST_TOPICS:]:
        d.faults[topics[_MOST_TOPICS]] = f"does not fit on card {number}, which is overfull. Move it to another card."
    shown = topics[:_MOST_TOPICS]
    slots = max(SIDES, len(shown))
    slot = (d.height - top - 19) / slots
    y = float(top + 1)
    for index, topic in enumerate(shown):
        rolls = range(index + 1, slots + 1, len(shown))
        height = slot * len(rolls)
        if index % 2:
            d.band(y, y + height, mixed(CREAM, d.palette.highlight, 0.14))
        if index and press.save_ink:
            d.stroke(line((13, y), (right, y)), RULED, 0.4)
        for place, roll in enumerate(rolls):
            _die(d, roll, 23, y + slot * (place + 0.5), min(20, slot * 0.76))
        size = 12 if len(rolls) == 1 else 16
        d.fit(topic, 40, y + height / 2, (right - 40, height - 3), size, "bold", d.palette.ink, align=0)
        y += height
    stamp(d, right, d.height - 11.5)
    return sized(d)


def _die(d: Drawing, roll: int, x: float, y: float, side: float) -> None:
    colour = ROLLS[roll - 1] if roll <= SIDES else GREY
    d.panel(square(x, y, side, side / 4.5), colour)
    if roll <= SIDES:
        d.icon(pips(roll), x, y, side * 0.95, colour if d.press.save_ink else WHITE)
    else:
        d.text(str(roll), x, y, side * 0.7, "heavy", d.on(colour))


def card_back(press: Press) -> Drawing:
    d = blank_card(press)
    x, y = d.width / 2, d.height * 0.39
    reach = d.width + d.height
    band = d.height * 0.775
    rays = (polygon([(x, y), around(x, y, reach, a - 5), around(x, y, reach, a + 5)]) for a in range(0, 360, 20))
    d.ground(d.palette.main)
    d.decorate("".join(rays), d.palette.shade)
    if not d.logo(x, y - 4, (d.width - 50, d.height * 0.44), d.palette.main):
        stopwatch(d, x, y + 4, min(50, d.height * 0.2))
    d.band(band - 23, band + 23, d.palette.accent)
    d.decorate(_flag(d, band - 29, 2, 3) + _flag(d, band + 23, 2, 3), CREAM)
    d.title(x, band, (d.width - 30, 40), 26, d.on(d.palette.accent))
    return own_back(sized(d))


def stopwatch(d: Drawing, x: float, y: float, radius: float) -> None:
    """A stopwatch whose dial is lettered."""
    _ = d.press.catalogue
    unit = radius / 50
    case = d.palette.highlight
    d.panel(box(x - 5 * unit, y - 60 * unit, 10 * unit, 14 * unit), case)
    d.panel(box(x - 12 * unit, y - 67 * unit, 24 * unit, 10 * unit, 4 * unit), case)
    d.icon(box(-5, -58, 10, 12, 2.5), x, y, 20 * unit, case, turn=0.75)
    d.panel(circle(x, y, radius), case)
    d.panel(circle(x, y, 43 * unit), case if d.press.save_ink else CREAM)
    d.decorate(sector(x, y, 26 * unit, 0, 120), d.palette.accent)
    # Translators: the first twelve letters of the alphabet, round a dial.
    for hour, letter in enumerate(_("ABCDEFGHIJKL")[:12]):
        d.text(letter, *around(x, y, 34.5 * unit, 30 * hour), 11 * unit, "heavy", d.palette.ink)
    d.stroke(line((x, y), around(x, y, 26 * unit, 120)), d.palette.ink, 3.5 * unit)
    d.fill(circle(x, y, 5 * unit), d.palette.ink)


def _banner(d: Drawing, height: float, chequer: float, colour: str) -> None:
    d.band(0, height, colour)
    d.fill(_flag(d, height, 1 if d.press.save_ink else 2, chequer), colour)


def _flag(d: Drawing, top: float, rows: int, side: float) -> str:
    return chequers(-OVER, top, math.ceil((d.width + 2 * OVER) / side), rows, side)


def board_grid(spaces: int) -> Grid:
    """The grid with the largest spaces, and then with the fullest last row."""
    grids = []
    for columns in range(1, spaces + 1):
        rows = math.ceil(spaces / columns)
        grids.append(Grid(columns, min(_GRID[0] / columns, _GRID[1] / rows, 86)))

    def gaps(grid: Grid) -> int:
        return -spaces % grid.columns

    return max(grids, key=lambda grid: (round(grid.pitch), -gaps(grid)))


def board(press: Press, spaces: Sequence[str], seat: int) -> Drawing:
    """In a deck with colours of its own, a seat's colour marks only its number and its spaces."""
    d = Drawing(*BOARD, press)
    colour = SEATS[seat % len(SEATS)]
    banner = d.palette.main if press.look.colours else colour
    d.ground(CREAM)
    _banner(d, 46, 5, banner)
    d.label(press.name, 24, 26, 380, 24, "fast", d.on(banner), align=0)
    d.panel(circle(d.width - 38, 25, 14), WHITE)
    d.text(str(seat + 1), d.width - 38, 25, 19, "heavy", colour)
    columns, pitch = board_grid(len(spaces))
    rows = math.ceil(len(spaces) / columns)
    for index, space in enumerate(spaces):
        row, column = divmod(index, columns)
        in_row = min(columns, len(spaces) - row * columns)
        x = d.width / 2 + (column - (in_row - 1) / 2) * pitch
        y = 66 + _GRID[1] / 2 + (row - (rows - 1) / 2) * pitch
        d.decorate(square(x, y + pitch * 0.03, pitch * 0.88, pitch * 0.16), colour)
        d.fill(square(x, y, pitch * 0.88, pitch * 0.16), WHITE)
        d.stroke(square(x, y, pitch * 0.88, pitch * 0.16), colour, pitch / 50)
        d.fit(space, x, y, (pitch * 0.72, pitch * 0.72), pitch * 0.56, "heavy", d.palette.ink)
    stamp(d, d.width - 14, d.height - 13)
    return d


def cover_side(spaces: int) -> int:
    """The side of a square that hides one space of a board with so many."""
    return max(18, min(63, round(board_grid(spaces).pitch * 0.84)))


def cover(press: Press, side: float) -> Drawing:
    d = Drawing(54, 54, press)
    ground = d.palette.highlight
    colour = darkened(d.palette.main) if press.save_ink else legible(ground, d.palette.ink)
    d.ground(ground)
    d.stroke(circle(27, 27, 19), colour, 2.5)
    d.icon("M-7 0.5L-2 5.5L7.5 -5", 27, 27, 24, colour, line=3.6)
    return d.scaled(side)
