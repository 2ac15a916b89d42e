"""What picks the kind of turn in Topic Race: the special die, or the track and its pawn."""

import math
from collections.abc import Callable, Sequence

from fontTools.misc.transform import Transform

from wordlab.games.topics.engine.rules import Face
from wordlab.games.topics.printing.art import CORAL, CREAM, NAVY, ROLLS, SUN, TEAL, VIOLET, stopwatch
from wordlab.printing.drawing import GREY, MM, WHITE, Drawing, Look
from wordlab.printing.pieces import stamp
from wordlab.printing.shapes import ARROW, HAND, STAR, Point, box, circle, line, pips, polygon, square

TRACK = (522, 612)
LONGEST_LOOP, SPACES_A_PAGE = 36, 56  # a longer track winds over pages of its own
_STRAIGHT, _BEND = 90, 212  # the loop: the length of its sides, and the radius of its ends
_SIDE, _FLAP = 68, 13  # of a paper die
_CROSS = ((1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (1, 3))
_PIPS = (2, 3, 1, 4, 5, 6)  # on that cross, so that opposite faces make seven


def _colour(face: Face) -> str:
    return {"free": TEAL, "remove": VIOLET}.get(str(face)) or (CORAL if float(face) < 30 else ROLLS[4])


def _symbol(d: Drawing, face: Face, x: float, y: float, size: float) -> None:
    colour = d.on(_colour(face))
    if isinstance(face, str):
        d.icon(STAR if face == "free" else HAND, x, y - size * 0.1, size * 0.48, colour)
    else:
        d.label(f"{face:g}", x, y - size * 0.09, size * 0.72, size * 0.52, "fast", colour)
    word = face if isinstance(face, str) else "seconds"
    d.text(word.upper(), x, y + size * 0.26, size * 0.125, "heavy", colour)


def die_face(look: Look, face: Face) -> Drawing:
    """The size of the face of an ordinary blank die."""
    d = Drawing(60, 60, look)
    d.ground(_colour(face))
    _symbol(d, face, 30, 30, 60)
    return d.scaled(16 * MM)


def special_die(look: Look, faces: Sequence[Face]) -> Drawing:
    def draw(d: Drawing, index: int, x: float, y: float) -> None:
        d.decorate(square(x, y, _SIDE), _colour(faces[index]))
        _symbol(d, faces[index], x, y, _SIDE)

    return _net(look, "Special die", draw)


def number_die(look: Look) -> Drawing:
    def draw(d: Drawing, index: int, x: float, y: float) -> None:
        colour = ROLLS[_PIPS[index] - 1]
        d.decorate(square(x, y, _SIDE), colour)
        d.icon(pips(_PIPS[index]), x, y, _SIDE * 0.9, d.on(colour))

    return _net(look, "Number die", draw)


def _net(look: Look, title: str, draw: Callable[[Drawing, int, float, float], None]) -> Drawing:
    """A cube to cut out, fold and glue."""
    d = Drawing(250, 316, look)
    centres = [(57 + column * _SIDE, 60 + row * _SIDE) for column, row in _CROSS]
    half = _SIDE / 2
    flap = polygon([(-half, -half), (-half + _FLAP, -half - _FLAP), (half - _FLAP, -half - _FLAP), (half, -half)])
    for index, quarters in ((0, 0), (1, 0), (1, 2), (1, 3), (3, 0), (3, 1), (3, 2)):
        d.icon(flap, *centres[index], 20, GREY, turn=quarters * math.pi / 2, line=0.6)
    for index, (x, y) in enumerate(centres):
        draw(d, index, x, y)
        d.stroke(square(x, y, _SIDE), GREY, 0.6)
    d.text(title, 168, 226, 13, "fast", NAVY, align=0)
    d.fit("Cut round the outside, fold every line and glue the flaps.", 168, 260, (72, 50), 8.5, "plain", GREY, align=0)
    return d


def pawn(look: Look) -> Drawing:
    d = Drawing(42, 42, look)
    d.ground(SUN)
    d.fill(circle(21, 13, 6) + polygon([(18.5, 16), (23.5, 16), (28, 32), (14, 32)]) + box(11, 31, 20, 4.5, 2), NAVY)
    return d


def track(look: Look, faces: Sequence[Face], first: int = 0) -> Drawing:
    """The whole loop, or the page of a long track that begins at the space `first`."""
    d, looped = Drawing(*TRACK, look), len(faces) <= LONGEST_LOOP
    shown = faces[first : first + SPACES_A_PAGE]
    d.ground(CREAM)
    if looped:
        spaces = [_on_loop(n / len(faces)) for n in range(len(faces))]
        road, size = box(261 - _BEND, 261 - _BEND, 2 * _BEND, 2 * _BEND + _STRAIGHT, _BEND), min(60, 1330 / len(faces))
        stopwatch(d, 261, 262, 76)
        d.title(261, 382, (270, 60), 38, "fast", NAVY)
        d.text("Start on the ringed space and move clockwise.", 261, 426, 11, "bold", GREY)
    else:
        spaces = [(54 + 69 * (n % 7 if n // 7 % 2 == 0 else 6 - n % 7), 72 + 70 * (n // 7)) for n in range(len(shown))]
        road, size = line(*spaces, spaces[-1]), 48
        onward = first + len(shown) + 1 if faces[first + len(shown) :] else 1
        d.text(f"Follow the numbers. After space {first + len(shown)} comes space {onward}.", 261, 22, 12, "bold", NAVY)
    d.stroke(road, NAVY, size + 16)
    if look.save_ink:
        d.stroke(road, WHITE, size + 14)
    for number, (face, (x, y)) in enumerate(zip(shown, spaces), first + 1):
        if number == 1:
            d.stroke(circle(x, y, size / 2 + 3), SUN, 6)
        d.panel(circle(x, y, size / 2), _colour(face))
        _symbol(d, face, x, y, size * 0.92)
        if not looped:
            d.text(str(number), x, y - size / 2 - 3.5, 7, "bold", d.on(NAVY))
    if looped:
        d.icon(ARROW, 261, 112, 34, CORAL)
    stamp(d, d.width - 14, d.height - 11, GREY)
    return d


def _on_loop(share: float) -> Point:
    """The point this far round the loop, clockwise from the top."""
    quarter = math.pi * _BEND / 2
    half, along = divmod(share * (4 * quarter + 2 * _STRAIGHT), 2 * quarter + _STRAIGHT)
    straight = min(max(along - quarter, 0), _STRAIGHT)
    angle = (along - straight) / _BEND
    point = _BEND * math.sin(angle), straight - _STRAIGHT / 2 - _BEND * math.cos(angle)
    return Transform().translate(TRACK[0] / 2, TRACK[1] / 2).rotate(half * math.pi).transformPoint(point)
