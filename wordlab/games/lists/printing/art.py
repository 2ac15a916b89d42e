"""One Letter's lists, answer sheets and die: ruled paper, a red margin and one big letter."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from wordlab.printing.colours import GREY, RULED, WHITE, Palette, mixed
from wordlab.printing.drawing import Drawing
from wordlab.printing.pieces import blank_card, own_back, sized, stamp
from wordlab.printing.press import Press
from wordlab.printing.shapes import Point, around, box, line, polygon, square

PALETTE = Palette("#14595c", "#ffcf4a", "#d6452f")
PAPER = "#fffdf6"
ROUNDS_A_SHEET = 3
DIE_SIDES = 20

_SHEET_WIDTH = 522
_HALF_PAGE = 342
_WHOLE_PAGE = 684
_LINES_ON_HALF_A_PAGE = 14
_TILE = 54
_EDGE = 84  # of the die
_TAB = 11


class Triangle(NamedTuple):
    """A side of the die. It has a tab for glue along the edge from `apex` to `first`, if it has one."""

    apex: Point
    first: Point
    second: Point
    tabbed: bool

    @property
    def middle(self) -> Point:
        xs, ys = zip(self.apex, self.first, self.second)
        return sum(xs) / 3, sum(ys) / 3


def list_card(press: Press, number: int, topics: Sequence[str]) -> Drawing:
    _ = press.catalogue
    d = blank_card(press)
    main = d.palette.main
    top = 31
    right = d.width - 12
    d.ground(PAPER)
    d.band(0, top, main)
    d.label(_("List {number}", number=number), 13, 19, 62, 14, "heavy", d.on(main, d.palette.highlight), align=0)
    d.label(press.name, right, 19, d.width - 95, 8.5, "bold", d.on(main), align=1)
    pitch = (d.height - top - 21) / max(len(topics), 6)
    d.stroke(line((28, top), (28, d.height - 9)), d.palette.accent, 0.5)
    for index, topic in enumerate(topics):
        y = top + 2 + pitch * (index + 0.5)
        size = min(11, pitch * 0.6)
        d.text(str(index + 1), 25, y, size * 0.85, "heavy", d.palette.ink, align=1)
        d.fit(topic, 33, y, (right - 33, pitch - 1), size, "bold", d.palette.ink, align=0)
        d.stroke(line((11, y + pitch / 2), (right, y + pitch / 2)), RULED, 0.4)
    stamp(d, right, d.height - 12)
    return sized(d)


def list_back(press: Press) -> Drawing:
    _ = press.catalogue
    d = blank_card(press)
    main = d.palette.main
    x, y = d.width / 2, d.height * 0.38
    radius = min(54, d.height * 0.24)
    d.ground(main)
    for top in range(9, int(d.height), 18):
        d.band(top, top + 0.7, mixed(main, WHITE, 0.14))
    if not d.logo(x, y, (d.width - 50, d.height * 0.44), main):
        d.panel(polygon(around(x, y, radius, angle) for angle in range(0, 360, 60)), d.palette.highlight)
        d.panel(polygon(around(x, y, radius, angle) for angle in range(0, 360, 120)), d.palette.accent)
        # Translators: the first letter of the alphabet, on a die.
        d.text(_("A"), x, y, radius * 0.72, "heavy", d.on(d.palette.accent))
    d.title(x, d.height * 0.77, (d.width - 30, 46), 26, d.on(main))
    return own_back(sized(d))


def answer_sheet(press: Press, rounds: range, lines: int) -> Drawing:
    """A column for each round, with a box for each line's points."""
    _ = press.catalogue
    d = Drawing(_SHEET_WIDTH, _HALF_PAGE if lines <= _LINES_ON_HALF_A_PAGE else _WHOLE_PAGE, press)
    ink = d.palette.ink
    d.label(press.name, 18, 25, 190, 18, "heavy", ink, align=0)
    _blank(d, _("Name"), 220, 400, 25)
    _blank(d, _("Total"), 412, d.width - 18, 25)
    width = (d.width - 24) / ROUNDS_A_SHEET
    pitch = (d.height - 108) / max(lines, 8)
    for column, number in enumerate(rounds):
        left = 18 + column * width
        right = left + width - 12
        d.panel(box(left, 43, right - left, 24, 4), d.palette.main)
        on_main = d.on(d.palette.main)
        d.label(_("Round {number}", number=number), left + 7, 55, 66, 11, "heavy", on_main, align=0)
        d.label(_("Letter"), right - 30, 55, 44, 8, "bold", on_main, align=1)
        d.fill(square(right - 15, 55, 19, 3), WHITE)
        for index in range(lines):
            foot = 70 + pitch * (index + 1)
            d.text(str(index + 1), left + 11, foot - 6, 8, "bold", GREY, align=1)
            d.stroke(line((left + 15, foot), (right - 20, foot)), GREY, 0.4)
            d.stroke(square(right - 7, foot - 7, 13, 2), RULED, 0.7)
        _blank(d, _("Points"), right - 76, right, 84 + pitch * lines)
    stamp(d, 18, d.height - 13, align=0)
    return d


def _blank(d: Drawing, label: str, left: float, right: float, y: float) -> None:
    d.label(label, left + 32, y, 36, 9, "bold", GREY, align=1)
    d.stroke(line((left + 36, y + 6), (right, y + 6)), GREY, 0.5)


def letter_tile(press: Press, letter: str) -> Drawing:
    d = Drawing(_TILE, _TILE, press)
    d.ground(d.palette.highlight)
    d.fit(letter, _TILE / 2, _TILE / 2 - 2, (40, 38), 32, "heavy", d.on(d.palette.highlight, d.palette.ink))
    _underline(d, _TILE / 2, _TILE - 11)
    return d


def die_net(press: Press, faces: Sequence[str]) -> Drawing:
    """A die of twenty sides, to cut out, fold and glue."""
    _ = press.catalogue
    d = Drawing(_SHEET_WIDTH, 290, press)
    sides = _sides()
    for side in sides:
        if side.tabbed:
            d.stroke(_tab(side), GREY, 0.6)
    for side, letter in zip(sides, faces):
        outline = polygon([side.apex, side.first, side.second])
        x, y = side.middle
        d.decorate(outline, d.palette.highlight)
        d.stroke(outline, d.palette.ink, 0.6)
        d.fit(letter, x, y - 2, (32, 32), 26, "heavy", d.on(d.palette.highlight, d.palette.ink))
        _underline(d, x, y + 12)
    advice = _("Cut round the outside, fold along every line, and glue the white tabs inside.")
    d.fit(advice, d.width / 2, d.height - 22, (d.width - 120, 26), 9, "plain", GREY)
    stamp(d, d.width - 14, d.height - 13)
    return d


def _underline(d: Drawing, x: float, y: float) -> None:
    """It tells M from W and N from Z, whichever way up they lie."""
    d.stroke(line((x - 7, y), (x + 7, y)), d.on(d.palette.highlight, d.palette.ink), 1.5)


def _sides() -> list[Triangle]:
    """A strip of ten triangles, with five above it and five below."""
    height = _EDGE * math.sqrt(3) / 2
    top, upper, lower, foot = (24 + height * row for row in range(4))
    sides = []
    for step in range(5):
        left = 32 + step * _EDGE
        middle, right, beyond = (left + _EDGE * part for part in (0.5, 1, 1.5))
        sides += [
            Triangle((middle, top), (right, upper), (left, upper), True),
            Triangle((middle, lower), (left, upper), (right, upper), step == 0),
            Triangle((right, upper), (middle, lower), (beyond, lower), False),
            Triangle((right, foot), (middle, lower), (beyond, lower), True),
        ]
    return sides


def _tab(side: Triangle) -> str:
    start, end = complex(*side.apex), complex(*side.first)
    outward = (start + end) / 2 - complex(*side.middle)
    reach = outward / abs(outward) * _TAB
    inset = (end - start) * 0.28
    corners = start, start + inset + reach, end - inset + reach, end
    return line(*((corner.real, corner.imag) for corner in corners))
