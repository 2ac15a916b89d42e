"""Topic Race's cards, boards and covers: a stopwatch, a chequered flag and a colour for each roll."""

import math
from collections.abc import Sequence

from wordlab.games.topics.engine.tables import SIDES
from wordlab.printing.drawing import GREY, OVER, RULED, SEATS, WHITE, Drawing, Look
from wordlab.printing.pieces import blank_card, sized, stamp
from wordlab.printing.shapes import around, box, chequers, circle, line, pips, polygon, sector, square

NAVY, DUSK, CORAL, SUN, CREAM, SAND = "#1b2550", "#26336b", "#e8483a", "#ffc233", "#fffaf0", "#fbeed3"
TEAL, VIOLET = "#0b8f8c", "#7449b8"
ROLLS = (CORAL, "#e67e00", "#4c9a2a", TEAL, "#2468c8", VIOLET)
BOARD = (522, 342)
_MOST_TOPICS = 12
_GRID = (486, 258)  # the part of a board that holds its spaces


def card(look: Look, number: int, topics: Sequence[str]) -> Drawing:
    """Each roll has a slot. On a short card a topic spans the slots of all the rolls that pick it."""
    d = blank_card(look)
    top = 38 if d.height > 200 else 30
    d.ground(CREAM)
    _banner(d, top - 8, 3)
    d.label(look.name, 13, top / 2 - 1.5, 122, 12, "fast", d.on(NAVY), align=0)
    d.label(str(number), 167, top / 2 - 1.5, 28, 12, "fast", d.on(NAVY, SUN), align=1)
    if topics[_MOST_TOPICS:]:
        d.faults[topics[_MOST_TOPICS]] = f"does not fit on card {number}, which is overfull. Move it to another card."
    shown = topics[:_MOST_TOPICS]
    slots, y = max(SIDES, len(shown)), float(top + 1)
    slot = (d.height - top - 19) / slots
    for index, topic in enumerate(shown):
        rolls = range(index + 1, slots + 1, len(shown))
        height = slot * len(rolls)
        if index % 2:
            d.decorate(box(-OVER, y, d.width + 2 * OVER, height), SAND)
        if index and look.save_ink:
            d.stroke(line((13, y), (167, y)), RULED, 0.4)
        for place, roll in enumerate(rolls):
            die(d, roll, 23, y + slot * (place + 0.5), min(20, slot * 0.76))
        d.fit(topic, 40, y + height / 2, (129, height - 3), 12 if len(rolls) == 1 else 16, "bold", NAVY, align=0)
        y += height
    stamp(d, 167, d.height - 11.5, GREY)
    return sized(d)


def die(d: Drawing, roll: int, x: float, y: float, side: float) -> None:
    colour = ROLLS[roll - 1] if roll <= SIDES else GREY
    d.panel(square(x, y, side, side / 4.5), colour)
    if roll <= SIDES:
        d.icon(pips(roll), x, y, side * 0.95, d.on(colour))
    else:
        d.text(str(roll), x, y, side * 0.7, "heavy", d.on(colour))


def card_back(look: Look) -> Drawing:
    d = blank_card(look)
    x, y, radius = d.width / 2, d.height * 0.39, min(50, d.height * 0.2)
    d.ground(NAVY)
    d.decorate("".join(polygon([(x, y), around(x, y, 260, a - 5), around(x, y, 260, a + 5)])
                       for a in range(0, 360, 20)), DUSK)  # fmt: skip
    stopwatch(d, x, y + 4, radius)
    band = d.height * 0.775
    d.decorate(box(-OVER, band - 23, d.width + 2 * OVER, 46), CORAL)
    d.decorate(chequers(-15, band - 29, 70, 2, 3) + chequers(-15, band + 23, 70, 2, 3), CREAM)
    d.title(x, band, (150, 40), 26, "fast", d.on(CORAL))
    return sized(d)


def stopwatch(d: Drawing, x: float, y: float, radius: float) -> None:
    """A stopwatch whose dial is lettered."""
    unit = radius / 50
    d.panel(box(x - 5 * unit, y - 60 * unit, 10 * unit, 14 * unit), SUN)
    d.panel(box(x - 12 * unit, y - 67 * unit, 24 * unit, 10 * unit, 4 * unit), SUN)
    d.icon(box(-5, -58, 10, 12, 2.5), x, y, 20 * unit, SUN, turn=0.75)
    d.panel(circle(x, y, radius), SUN)
    d.panel(circle(x, y, 43 * unit), CREAM if not d.look.save_ink else SUN)
    d.decorate(sector(x, y, 26 * unit, 0, 120), CORAL)
    for hour, letter in enumerate("ABCDEFGHIJKL"):
        d.text(letter, *around(x, y, 34.5 * unit, 30 * hour), 11 * unit, "heavy", NAVY)
    d.stroke(line((x, y), around(x, y, 26 * unit, 120)), NAVY, 3.5 * unit)
    d.fill(circle(x, y, 5 * unit), NAVY)


def _banner(d: Drawing, height: float, chequer: float, colour: str = NAVY) -> None:
    d.decorate(box(-OVER, -OVER, d.width + 2 * OVER, height + OVER), colour)
    rows = 1 if d.look.save_ink else 2
    d.fill(chequers(-5 * chequer, height, math.ceil(d.width / chequer) + 10, rows, chequer), colour)


def board_grid(spaces: int) -> tuple[int, float]:
    """The number of columns that gives the largest spaces, and the distance between them."""
    pitches = {c: min(_GRID[0] / c, _GRID[1] / math.ceil(spaces / c), 86) for c in range(1, spaces + 1)}
    return max(pitches.items(), key=lambda choice: (round(choice[1]), -(-spaces % choice[0])))


def board(look: Look, spaces: Sequence[str], seat: int) -> Drawing:
    d, colour = Drawing(*BOARD, look), SEATS[seat % len(SEATS)]
    d.ground(CREAM)
    _banner(d, 46, 5, colour)
    d.label(look.name, 24, 26, 380, 24, "fast", d.on(colour), align=0)
    d.panel(circle(d.width - 38, 25, 14), WHITE)
    d.text(str(seat + 1), d.width - 38, 25, 19, "heavy", colour)
    columns, pitch = board_grid(len(spaces))
    rows = math.ceil(len(spaces) / columns)
    for index, space in enumerate(spaces):
        row, column = divmod(index, columns)
        x = d.width / 2 + (column - (min(columns, len(spaces) - row * columns) - 1) / 2) * pitch
        y = 66 + _GRID[1] / 2 + (row - (rows - 1) / 2) * pitch
        d.decorate(square(x, y + pitch * 0.03, pitch * 0.88, pitch * 0.16), colour)
        d.fill(square(x, y, pitch * 0.88, pitch * 0.16), WHITE)
        d.stroke(square(x, y, pitch * 0.88, pitch * 0.16), colour, pitch / 50)
        d.fit(space, x, y, (pitch * 0.72, pitch * 0.72), pitch * 0.56, "heavy", NAVY)
    stamp(d, d.width - 14, d.height - 11, GREY)
    return d


def cover_side(spaces: int) -> int:
    """The side of a square that hides one space of a board with so many."""
    return max(18, min(63, round(board_grid(spaces)[1] * 0.84)))


def cover(look: Look, side: float) -> Drawing:
    d = Drawing(54, 54, look)
    d.decorate(d.outline(2 * OVER), SUN)  # twice the usual, since a cover can shrink to a third
    d.stroke(circle(27, 27, 19), NAVY, 2.5)
    d.icon("M-7 0.5L-2 5.5L7.5 -5", 27, 27, 24, NAVY, line=3.6)
    return d.scaled(side)
