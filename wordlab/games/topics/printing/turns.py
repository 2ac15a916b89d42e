"""What picks the kind of turn in Topic Race: the special die, or the track and its pawn."""

import math
from collections.abc import Callable, Sequence

from fontTools.misc.transform import Transform

from wordlab.core.wording.catalogues import Catalogue
from wordlab.games.topics.engine.rules import Face
from wordlab.games.topics.printing.art import BLUE, CORAL, CREAM, ROLLS, TEAL, VIOLET, stopwatch
from wordlab.printing.colours import GREY, WHITE, darkened, legible
from wordlab.printing.drawing import Drawing
from wordlab.printing.pieces import stamp
from wordlab.printing.press import MM, Press
from wordlab.printing.shapes import ARROW, HAND, STAR, Point, box, circle, line, pips, polygon, square
from wordlab.words.alphabets import upper

TRACK = (522, 612)
LONGEST_LOOP = 36  # a longer track winds over pages of its own
SPACES_A_PAGE = 56
_LONG_TURN = 30  # seconds
_ACROSS = 7  # spaces in a row of such a page
_STRAIGHT = 90  # the length of the loop's sides
_BEND = 212  # the radius of its ends
_SIDE = 68  # of a paper die
_FLAP = 13
_CROSS = ((1, 0), (0, 1), (1, 1), (2, 1), (1, 2), (1, 3))  # each square's column and row
_FLAPS = ((0, 0), (1, 0), (1, 2), (1, 3), (3, 0), (3, 1), (3, 2))  # each a square of the cross, and quarter turns
_PIPS = (2, 3, 1, 4, 5, 6)  # on that cross, so that opposite faces make seven


def face_name(_: Catalogue, face: Face) -> str:
    # Translators: kinds of turn, on a small die. Free covers a space with no word; remove uncovers an opponent's.
    return {"free": _("free"), "remove": _("remove")}.get(str(face), str(face))


def _colour(face: Face) -> str:
    if isinstance(face, str):
        return TEAL if face == "free" else VIOLET
    return CORAL if face < _LONG_TURN else BLUE


def _symbol(d: Drawing, face: Face, x: float, y: float, size: float) -> None:
    _ = d.press.catalogue
    colour = d.on(_colour(face))
    if isinstance(face, str):
        d.icon(STAR if face == "free" else HAND, x, y - size * 0.1, size * 0.48, colour)
    else:
        d.label(f"{face:g}", x, y - size * 0.09, size * 0.72, size * 0.52, "fast", colour)
    word = face_name(_, face) if isinstance(face, str) else _("seconds")
    d.label(upper(word, _.language), x, y + size * 0.26, size * 0.72, size * 0.125, "heavy", colour)


def die_face(press: Press, face: Face) -> Drawing:
    """The size of the face of an ordinary blank die."""
    d = Drawing(60, 60, press)
    d.ground(_colour(face))
    _symbol(d, face, 30, 30, 60)
    return d.scaled(16 * MM)


def special_die(press: Press, faces: Sequence[Face]) -> Drawing:
    def draw(d: Drawing, index: int, x: float, y: float) -> None:
        d.decorate(square(x, y, _SIDE), _colour(faces[index]))
        _symbol(d, faces[index], x, y, _SIDE)

    _ = press.catalogue
    return _net(press, _("Special die"), draw)


def number_die(press: Press) -> Drawing:
    def draw(d: Drawing, index: int, x: float, y: float) -> None:
        colour = ROLLS[_PIPS[index] - 1]
        d.decorate(square(x, y, _SIDE), colour)
        d.icon(pips(_PIPS[index]), x, y, _SIDE * 0.9, colour if press.save_ink else WHITE)

    _ = press.catalogue
    return _net(press, _("Number die"), draw)


def _net(press: Press, title: str, draw: Callable[[Drawing, int, float, float], None]) -> Drawing:
    """A cube to cut out, fold and glue."""
    _ = press.catalogue
    d = Drawing(250, 316, press)
    centres = [(57 + column * _SIDE, 60 + row * _SIDE) for column, row in _CROSS]
    half = _SIDE / 2
    flap = polygon([(-half, -half), (-half + _FLAP, -half - _FLAP), (half - _FLAP, -half - _FLAP), (half, -half)])
    for index, quarters in _FLAPS:
        d.icon(flap, *centres[index], 20, GREY, turn=quarters * math.pi / 2, line=0.6)
    for index, (x, y) in enumerate(centres):
        draw(d, index, x, y)
        d.stroke(square(x, y, _SIDE), GREY, 0.6)
    d.fit(title, 168, 222, (72, 30), 13, "fast", d.palette.ink, align=0)
    advice = _("Cut round the outside, fold every line and glue the flaps.")
    d.fit(advice, 168, 264, (72, 50), 8.5, "plain", GREY, align=0)
    return d


def pawn(press: Press) -> Drawing:
    d = Drawing(42, 42, press)
    ground = d.palette.highlight
    figure = circle(21, 13, 6) + polygon([(18.5, 16), (23.5, 16), (28, 32), (14, 32)]) + box(11, 31, 20, 4.5, 2)
    d.ground(ground)
    d.fill(figure, darkened(d.palette.main) if press.save_ink else legible(ground, d.palette.ink))
    return d


def track(press: Press, faces: Sequence[Face], first: int = 0) -> Drawing:
    """The whole loop, or the page of a long track that begins at the space `first`."""
    d = Drawing(*TRACK, press)
    d.ground(CREAM)
    if len(faces) <= LONGEST_LOOP:
        _loop(d, faces)
    else:
        _winding(d, faces, first)
    stamp(d, d.width - 14, d.height - 13)
    return d


def _loop(d: Drawing, faces: Sequence[Face]) -> None:
    _ = d.press.catalogue
    x = d.width / 2
    size = min(60, 1330 / len(faces))
    _road(d, box(x - _BEND, x - _BEND, 2 * _BEND, 2 * _BEND + _STRAIGHT, _BEND), size)
    for index, face in enumerate(faces):
        _space(d, face, _on_loop(index / len(faces)), size, start=index == 0)
    if not d.logo(x, 250, (220, 170), CREAM):
        stopwatch(d, x, 262, 76)
    d.title(x, 382, (270, 60), 38, d.palette.ink)
    d.fit(_("Start on the ringed space and move clockwise."), x, 428, (250, 28), 11, "bold", GREY)
    d.icon(ARROW, x, 112, 34, darkened(d.palette.accent, 3))


def _winding(d: Drawing, faces: Sequence[Face], first: int) -> None:
    _ = d.press.catalogue
    size = 48
    shown = faces[first : first + SPACES_A_PAGE]
    centres = []
    for index in range(len(shown)):
        row, column = divmod(index, _ACROSS)
        if row % 2:  # the road comes back
            column = _ACROSS - 1 - column
        centres.append((54 + 69 * column, 72 + 70 * row))
    last = first + len(shown)
    onward = last + 1 if faces[last:] else 1
    how = _("Follow the numbers. After space {last} comes space {next}.", last=last, next=onward)
    d.fit(how, d.width / 2, 22, (d.width - 40, 16), 12, "bold", d.palette.ink)
    _road(d, line(*centres, centres[-1]), size)
    for number, (face, (x, y)) in enumerate(zip(shown, centres), first + 1):
        _space(d, face, (x, y), size, start=number == 1)
        d.text(str(number), x, y - size / 2 - 3.5, 7, "bold", d.on(d.palette.main))


def _road(d: Drawing, path: str, size: float) -> None:
    d.stroke(path, d.palette.main, size + 16)
    if d.press.save_ink:
        d.stroke(path, WHITE, size + 14)


def _space(d: Drawing, face: Face, centre: Point, size: float, start: bool) -> None:
    if start:
        d.stroke(circle(*centre, size / 2 + 3), d.on(d.palette.main, d.palette.highlight), 6)
    d.decorate(circle(*centre, size / 2 + 1.2), WHITE)  # for a road of the same colour
    d.panel(circle(*centre, size / 2), _colour(face))
    _symbol(d, face, *centre, size * 0.92)


def _on_loop(share: float) -> Point:
    """The point this far round the loop, clockwise from the top."""
    quarter = math.pi * _BEND / 2
    half, along = divmod(share * (4 * quarter + 2 * _STRAIGHT), 2 * quarter + _STRAIGHT)
    straight = min(max(along - quarter, 0), _STRAIGHT)
    angle = (along - straight) / _BEND
    point = _BEND * math.sin(angle), straight - _STRAIGHT / 2 - _BEND * math.cos(angle)
    return Transform().translate(TRACK[0] / 2, TRACK[1] / 2).rotate(half * math.pi).transformPoint(point)
