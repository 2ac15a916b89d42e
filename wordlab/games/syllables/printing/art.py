"""Syllable Chain's cards: woven borders, and chain links that meet when cards lie side by side."""

import math

from wordlab.games.syllables.engine.tables import ACTIONS, action_name
from wordlab.printing.drawing import GREY, OVER, WHITE, Drawing, Look
from wordlab.printing.pieces import blank_card, sized, stamp
from wordlab.printing.shapes import box, circle, diamond
from wordlab.words.alphabets import without_accents

PLUM, WINE, CREAM, GOLD = "#3d1846", "#52235c", "#fff7e8", "#f7b32b"
ROSE, JADE, BLUE, RUST, LEAF = "#cf2e6b", "#0a8578", "#2b62b8", "#cf5416", "#5a8a1f"
# By first vowel, which makes a hand quicker to sort. Play never depends on it.
_VOWELS = {"a": ROSE, "e": LEAF, "i": JADE, "o": RUST, "u": BLUE}
_ICONS = {
    "reverse": "M-8 -4H8M4 -8L8 -4L4 0M8 5H-8M-4 1L-8 5L-4 9",
    "skip": "M-8 -7L-1 0L-8 7M0 -7L7 0L0 7",
    "draw2": box(-8, -5, 10, 14, 1.5) + "M-3 -9H6.5Q8 -9 8 -7.5V4",
    "draw4": box(-9, -2, 8, 11, 1.5) + "M-5 -5.5H2.5V6M-1 -9H6V3M9.5 -7V0",
    "flick": "M-8 8L6 -6M-2 -7H7V2M-9 1L-6 -2M-1 9L2 6",
    "replace": "M7.5 2A7.7 7.7 0 1 1 5 -5.8M6.5 -10V-4.5H1",
}


def card(look: Look, syllable: str, action: str, language: str) -> Drawing:
    d = blank_card(look)
    colour = next((_VOWELS[c] for c in without_accents(syllable) if c in _VOWELS), WINE)
    roomy, x, y = d.height > 200, d.width / 2, d.height * (0.46 if d.height > 200 else 0.44)
    band = 36 if roomy else 30
    d.ground(CREAM)
    d.decorate(box(-OVER, -OVER, d.width + 2 * OVER, band + OVER), colour)
    d.decorate("".join(diamond(n, band, 5) for n in range(-15, 200, 10)), colour)
    d.label(syllable, 13, band / 2 + 2, 90, 19, "round", d.on(colour), align=0)
    half = 42 if roomy else 29
    _link(d, x, y, half, colour)
    d.fit(syllable, x, y - 3, (106, 1.7 * half), 1.5 * half, "round", PLUM)
    if action:
        d.icon(_ICONS[action], 159, band / 2 + 3, 15, d.on(colour), line=2.8)
        _action(d, action, language, 68 if roomy else 58)
    else:
        _weave(d, d.height - (42 if roomy else 36), colour)
    stamp(d, 167, d.height - 11.5, d.on(GREY, "#d9c4de") if action else GREY)
    return sized(d)


def _link(d: Drawing, x: float, y: float, half: float, colour: str) -> None:
    """The link that holds the syllable, and half a link at each side for the neighbours to complete."""
    ring = box(x - 70, y - half, 140, 2 * half, half * 0.8)
    d.fill(ring, WHITE)
    d.stroke(ring, colour, 2 if d.look.save_ink else 7)
    for edge in (0, d.width):
        d.fill(box(edge - 30, y - 7.5, 60, 15, 7.5), WHITE)
        d.panel(box(edge - 28, y - 5.5, 56, 11, 5.5), GOLD)


def _weave(d: Drawing, y: float, colour: str) -> None:
    across = range(-18, 200, 18)
    if d.look.save_ink:
        d.stroke("".join(diamond(x, y, 5) for x in across), colour, 0.6)
        return
    d.fill("".join(diamond(x, y, 9) for x in across), colour)
    d.fill("".join(diamond(x, y, 3.5) for x in across), CREAM)
    d.fill("".join(diamond(x + 9, y + side, 4.5) for x in across for side in (-9, 9)), GOLD)


def _action(d: Drawing, action: str, language: str, height: float) -> None:
    top = d.height - height
    middle = top + (height - 12) / 2 + 1
    d.panel(box(-OVER, top, d.width + 2 * OVER, height + OVER), PLUM)
    d.panel(circle(31, middle, 18), GOLD)
    d.icon(_ICONS[action], 31, middle, 20, PLUM, line=2.4)
    d.label(action_name(action, language), 57, middle - 11, 110, 19, "round", d.on(PLUM, GOLD), align=0)
    d.fit(ACTIONS[action].help, 57, middle + 11, (112, 22), 9.5, "bold", d.on(PLUM), align=0)


def card_back(look: Look) -> Drawing:
    d = blank_card(look)
    x, y = d.width / 2, d.height / 2
    d.ground(PLUM)
    reach = math.ceil((y + OVER) / 15) + 1
    knots = [(c, r) for c in range(-8, 9) for r in range(-reach, reach + 1) if (c + r) % 2 == 0]
    for ring, colour in enumerate((WINE, ROSE, WINE, JADE, WINE, GOLD)):
        woven = [(x + 15 * c, y + 15 * r) for c, r in knots if (abs(c) + abs(r)) // 2 % 6 == (ring + 2) % 6]
        d.decorate("".join(diamond(*knot, 13) for knot in woven), colour)
        d.decorate("".join(diamond(*knot, 4.5) for knot in woven), PLUM)
    d.decorate(box(x - 77, y - 41, 154, 82, 36), PLUM)
    _link(d, x, y, 34, GOLD)
    d.title(x, y - 1, (112, 52), 28, "round", PLUM)
    return sized(d)
