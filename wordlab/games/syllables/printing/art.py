"""Syllable Chain's cards: woven borders, and chain links that meet when cards lie side by side."""

import math

from wordlab.games.syllables.engine.wording import printed_name, told
from wordlab.printing.colours import GREY, WHITE, Palette
from wordlab.printing.drawing import OVER, Drawing
from wordlab.printing.pieces import blank_card, own_back, sized, stamp
from wordlab.printing.press import Press
from wordlab.printing.shapes import box, circle, diamond
from wordlab.words.alphabets import without_accents

CREAM = "#fff7e8"
ROSE = "#cf2e6b"
JADE = "#0a8174"
PALETTE = Palette("#3d1846", "#f7b32b", ROSE)
# By first vowel, which makes a hand quicker to sort. Play never depends on it.
_VOWELS = {"a": ROSE, "e": "#50801b", "i": JADE, "o": "#c54e14", "u": "#2b62b8"}
_KNOT = 15  # from one knot of the back's weave to the next
_ICONS = {
    "reverse": "M-8 -4H8M4 -8L8 -4L4 0M8 5H-8M-4 1L-8 5L-4 9",
    "skip": "M-8 -7L-1 0L-8 7M0 -7L7 0L0 7",
    "draw2": box(-8, -5, 10, 14, 1.5) + "M-3 -9H6.5Q8 -9 8 -7.5V4",
    "draw4": box(-9, -2, 8, 11, 1.5) + "M-5 -5.5H2.5V6M-1 -9H6V3M9.5 -7V0",
    "flick": "M-8 8L6 -6M-2 -7H7V2M-9 1L-6 -2M-1 9L2 6",
    "replace": "M7.5 2A7.7 7.7 0 1 1 5 -5.8M6.5 -10V-4.5H1",
}


def card(press: Press, syllable: str, action: str) -> Drawing:
    d = blank_card(press)
    colour = _colour(d, syllable)
    roomy = d.height > 200
    x, y = d.width / 2, d.height * (0.46 if roomy else 0.44)
    band = 36 if roomy else 30
    half = 42 if roomy else 29
    d.ground(CREAM)
    d.band(0, band, colour)
    d.decorate("".join(diamond(left, band, 5) for left in _across(d, 10)), colour)
    d.label(syllable, 13, band / 2 + 2, 90, 19, "round", d.on(colour), align=0)
    _link(d, y, half, colour)
    d.fit(syllable, x, y - 3, (d.width - 74, 1.7 * half), 1.5 * half, "round", d.palette.ink)
    if action:
        d.icon(_ICONS[action], d.width - 21, band / 2 + 3, 15, d.on(colour), line=2.8)
        _action(d, action, 68 if roomy else 58)
    else:
        _weave(d, d.height - (42 if roomy else 36), colour)
    stamp(d, d.width - 13, d.height - 11.5, d.on(d.palette.main) if action else GREY)
    return sized(d)


def _colour(d: Drawing, syllable: str) -> str:
    """A deck with colours of its own keeps to them."""
    vowels = [] if d.press.look.colours else [letter for letter in without_accents(syllable) if letter in _VOWELS]
    return _VOWELS[vowels[0]] if vowels else d.palette.main


def _across(d: Drawing, step: int) -> list[float]:
    """Places from edge to edge and into the bleed, one of them in the middle."""
    reach = math.ceil((d.width / 2 + OVER) / step)
    return [d.width / 2 + step * n for n in range(-reach, reach + 1)]


def _link(d: Drawing, y: float, half: float, colour: str) -> None:
    """The link that holds the syllable, and half a link at each side for the neighbours to complete."""
    ring = box(20, y - half, d.width - 40, 2 * half, half * 0.8)
    d.fill(ring, WHITE)
    d.stroke(ring, colour, 2 if d.press.save_ink else 7)
    for edge in (0, d.width):
        d.fill(box(edge - 30, y - 7.5, 60, 15, 7.5), WHITE)
        d.panel(box(edge - 28, y - 5.5, 56, 11, 5.5), d.palette.highlight)


def _weave(d: Drawing, y: float, colour: str) -> None:
    across = _across(d, 18)
    if d.press.save_ink:
        d.stroke("".join(diamond(x, y, 5) for x in across), colour, 0.6)
        return
    d.fill("".join(diamond(x, y, 9) for x in across), colour)
    d.fill("".join(diamond(x, y, 3.5) for x in across), CREAM)
    d.fill("".join(diamond(x + 9, y + side, 4.5) for x in across for side in (-9, 9)), d.palette.highlight)


def _action(d: Drawing, action: str, height: float) -> None:
    _ = d.press.catalogue
    main = d.palette.main
    highlight = d.palette.highlight
    top = d.height - height
    middle = top + (height - 12) / 2 + 1
    width = d.width - 70
    d.panel(box(-OVER, top, d.width + 2 * OVER, height + OVER), main)
    d.panel(circle(31, middle, 18), highlight)
    d.icon(_ICONS[action], 31, middle, 20, d.on(highlight, main), line=2.4)
    d.fit(printed_name(_, action), 57, middle - 11, (width, 22), 19, "round", d.on(main, highlight), align=0)
    d.fit(told(_, action).on_card, 57, middle + 11, (width, 22), 9.5, "bold", d.on(main), align=0)


def card_back(press: Press) -> Drawing:
    d = blank_card(press)
    x, y = d.width / 2, d.height / 2
    d.ground(d.palette.main)
    _woven_ground(d)
    if press.look.logo:
        y += 44
        d.decorate(box(x - 60, y - 122, 120, 100, 20), d.palette.main)
        d.logo(x, y - 78, (96, 70), d.palette.main)
    d.decorate(box(13, y - 41, d.width - 26, 82, 36), d.palette.main)
    _link(d, y, 34, d.palette.highlight)
    d.title(x, y - 1, (d.width - 68, 52), 28, d.palette.ink)
    return own_back(sized(d))


def _woven_ground(d: Drawing) -> None:
    """Rings of diamonds, spreading from the centre."""
    shade = d.palette.shade
    third = d.palette.accent if d.press.look.colours else JADE
    rings = (shade, d.palette.highlight, shade, d.palette.accent, shade, third)
    columns = math.ceil((d.width / 2 + OVER) / _KNOT)
    rows = math.ceil((d.height / 2 + OVER) / _KNOT)
    knots = [(c, r) for c in range(-columns, columns + 1) for r in range(-rows, rows + 1) if (c + r) % 2 == 0]
    for ring, colour in enumerate(rings):
        cells = [(c, r) for c, r in knots if (abs(c) + abs(r)) // 2 % len(rings) == ring]
        centres = [(d.width / 2 + _KNOT * c, d.height / 2 + _KNOT * r) for c, r in cells]
        d.decorate("".join(diamond(*centre, 13) for centre in centres), colour)
        d.decorate("".join(diamond(*centre, 4.5) for centre in centres), d.palette.main)
