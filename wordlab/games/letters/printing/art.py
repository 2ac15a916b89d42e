"""A letter, as a tile or as a card."""

from wordlab.games.letters.engine.tables import Tile
from wordlab.printing.colours import GREY, Palette, legible
from wordlab.printing.drawing import Drawing
from wordlab.printing.pieces import blank_card, own_back, sized, stamp
from wordlab.printing.press import MM, Press
from wordlab.printing.shapes import box, circle, diamond
from wordlab.words.anagrams import BLANK

PALETTE = Palette("#1d5c4d", "#f7e7c1", "#b4532a")
TILE_SIZE = (25, 25)  # millimetres
LARGEST_TILE = 42 * MM  # anything larger is held in a fan, and needs its letter in the corner


def is_card(press: Press) -> bool:
    return max(press.card) > LARGEST_TILE


def front(press: Press, tile: Tile, points: int) -> Drawing:
    d = blank_card(press)
    if is_card(press):
        _card(d, tile, points)
    else:
        _tile(d, tile, points)
    return sized(d)


def back(press: Press) -> Drawing:
    d = blank_card(press)
    main = d.palette.main
    x, y = d.width / 2, d.height / 2
    d.ground(main)
    trim = d.on(main, d.palette.highlight)
    if not d.logo(x, y, (d.width * 0.6, d.height * 0.55), main):
        if is_card(press):
            d.stroke(box(16, 16, d.width - 32, d.height - 32, 8), trim, 1.5)
            d.title(x, y, (d.width - 56, 80), 24, trim)
        else:
            d.stroke(diamond(x, y, 44), trim, 5)
    return own_back(sized(d))


def _tile(d: Drawing, tile: Tile, points: int) -> None:
    ground = d.palette.highlight
    ink = d.on(ground, d.palette.ink)
    d.ground(ground)
    _letters(d, tile, d.height / 2 - 16, 96, ink)
    d.label(str(points), d.width - 24, d.height - 38, 54, 36, "heavy", d.on(ground, d.palette.main), align=1)
    stamp(d, 24, d.height - 32, legible(d.ground_colour, GREY), 14, align=0)


def _card(d: Drawing, tile: Tile, points: int) -> None:
    ground = d.palette.highlight
    main = d.palette.main
    ink = d.on(ground, d.palette.ink)
    d.ground(ground)
    d.fit(tile, 16, 28, (60, 28), 24, "heavy", ink, align=0)
    d.label(str(points), 17, 49, 30, 13, "bold", d.on(ground, main), align=0)
    _letters(d, tile, d.height / 2, 96, ink)
    d.panel(circle(d.width - 36, d.height - 36, 19), main)
    d.label(str(points), d.width - 36, d.height - 36, 30, 22, "heavy", d.on(main))
    stamp(d, 19, d.height - 19, legible(d.ground_colour, GREY), align=0)


def _letters(d: Drawing, tile: Tile, y: float, size: float, ink: str) -> None:
    colour = d.on(d.palette.highlight, d.palette.accent) if tile == BLANK else ink
    d.fit(tile, d.width / 2, y, (132, 1.2 * size), size, "heavy", colour)
