"""Air Routes' tiles, luggage tags and planes."""

import math
from collections.abc import Iterable, Sequence

from wordlab.games.routes.engine.tables import BLANK, CURVED, FACES
from wordlab.printing.drawing import GREY, OVER, RULED, SEATS, WHITE, Drawing, Look
from wordlab.printing.pieces import stamp
from wordlab.printing.shapes import CLOUD, PLANE, box, circle, line, polygon, square
from wordlab.words.tiles import is_single

NIGHT, SLATE, SKY, DAWN, AMBER = "#12304f", "#2c4f73", "#c4e4f5", "#fde3c0", "#ffc845"
RED, BLUE, MANILA, MIST = "#d1403a", "#2172b8", "#fff6e0", "#9db7d1"
TILE, TAG = 108, (66, 96)
# A tile's side in points, by the size asked for. Tiles are always square.
TILE_SIDES = {"poker": 108, "bridge": 90, "mini": 72, "square": 180, "large": 252}
_MID = TILE / 2
_OUT = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def _sized(piece: Drawing) -> Drawing:
    return piece.scaled(piece.width * TILE_SIDES[piece.look.size] / TILE)


def _edge(edge: str, beyond: float = 0) -> tuple[float, float]:
    return _MID + _OUT[edge][0] * (_MID + beyond), _MID + _OUT[edge][1] * (_MID + beyond)


def _path(start: str, end: str) -> tuple[str, float]:
    """A path between the middles of two edges, square to both, and its length."""
    (ax, ay), (bx, by) = _OUT[start], _OUT[end]
    if not (turn := ax * by - ay * bx):
        return line(_edge(start), _edge(end)), TILE
    return line(_edge(start)) + "A{0} {0} 0 0 {1} {2} {3}".format(_MID, int(turn < 0), *_edge(end)), _MID * math.pi / 2


def route(look: Look, side: str) -> Drawing:
    """Straight sides are a day sky and curved sides a dawn. A side that is no side has a question mark."""
    d, curved = Drawing(TILE, TILE, look), side in CURVED
    d.ground(DAWN if curved else SKY)
    if side not in FACES:
        d.text("?", _MID, _MID, 50, "heavy", RED)
        d.faults[side] = "is not a side of a route tile. Write NS, NS EW, NE or NE SW."
        return _sized(d)
    falling = "NE" in side or "SW" in side
    for x, y, size in ((22, 22, 25), (86, 81, 19)) if falling or not curved else ((86, 22, 25), (22, 81, 19)):
        if not look.save_ink:
            d.icon(CLOUD, x, y, size, WHITE)
    for start, end in ((path[0], path[1]) for path in side.split()):
        path, length = _path(start, end)
        ends = line(_edge(start), _edge(start, OVER)) + line(_edge(end), _edge(end, OVER))
        # The casing shows that one path passes over the other: a plane cannot turn at a crossing.
        d.stroke(path + ends, WHITE, 19)
        _track(d, path + ends)
        d.stroke(path, d.on(BLUE), 3.6, (0.01, length / round(length / 11) - 0.01))
    stamp(d, *((TILE - 7, TILE - 9) if falling or not curved else (33, TILE - 9)), SLATE, 5.5)
    return _sized(d)


def _track(d: Drawing, path: str) -> None:
    d.stroke(path, BLUE, 12)
    if d.look.save_ink:
        d.stroke(path, WHITE, 10)


def airport(look: Look, code: str, name: str, runway: int) -> Drawing:
    d = _apron(look)
    d.icon(PLANE, 24, 23, 15, d.on(NIGHT), turn=math.pi / 4)
    d.panel(box(66, 15, 28, 16, 3), AMBER)
    d.label(f"{runway:02}", 80, 23, 24, 13, "heavy", NIGHT)
    d.fit(code, _MID, 51, (80, 36), 35, "heavy", d.on(NIGHT, AMBER))
    d.fit(name, _MID, 77.5, (80, 21), 9.5, "bold", d.on(NIGHT))
    stamp(d, TILE - 13, 93, d.on(GREY, MIST), 5.5)
    return _sized(d)


def airport_back(look: Look) -> Drawing:
    d = _apron(look)
    d.icon(PLANE, _MID, 42, 36, d.on(NIGHT, AMBER), turn=math.pi / 4)
    d.title(_MID, 78, (78, 24), 11, "heavy", d.on(NIGHT))
    return _sized(d)


def _apron(look: Look) -> Drawing:
    """An airport's ground, with a way in at each edge."""
    d = Drawing(TILE, TILE, look)
    d.ground(AMBER)
    for edge in _OUT:
        _track(d, line(_edge(edge, OVER), (_MID, _MID)))
    d.panel(square(_MID, _MID, TILE - 14, 11), NIGHT)
    d.fill("".join(circle(*_edge(edge), 1.8) for edge in _OUT), d.on(BLUE))
    return d


def tag(look: Look, language: str, letters: str, points: int) -> Drawing:
    colour = GREY if letters == BLANK else BLUE if is_single(letters, language) else RED
    d = _label(look, colour, MANILA)
    d.fit(letters, 33, 48, (44, 40), 38, "heavy", NIGHT)
    d.panel(circle(48, 77.5, 8.5), colour)
    d.label(str(points), 48, 77.5, 13, 12, "heavy", d.on(colour))
    stamp(d, 10, 83, GREY, 5.5, align=0)
    d.decorate("".join(box(10 + x, 71, w, 7.5) for x, w in _BARS), NIGHT)
    return _sized(d)


_BARS = ((0, 1.4), (2.4, 0.7), (4.4, 2), (7.4, 0.7), (9, 0.7), (11.4, 1.4), (14, 2), (17, 0.7), (19, 1.4), (21.6, 0.7))


def tag_back(look: Look) -> Drawing:
    d = _label(look, NIGHT, AMBER)
    d.icon(PLANE, 33, 56, 34, NIGHT, turn=math.pi / 4, line=0.6 if look.save_ink else 0)
    return _sized(d)


def _label(look: Look, ground: str, paper: str) -> Drawing:
    d = Drawing(*TAG, look)
    d.ground(ground)
    outline = polygon([(19, 6), (47, 6), (60, 20), (60, 90), (6, 90), (6, 20)])
    d.decorate(outline, paper)
    d.stroke(outline, d.on(ground, paper), 1 if look.save_ink else 2)
    d.decorate(circle(33, 17, 6.5), RULED if paper == MANILA else WHITE)
    d.panel(circle(33, 17, 3.8), ground)
    return d


def plan(look: Look, size: int, airports: Iterable[Sequence[int]]) -> Drawing:
    """A square board in small, from the row and column of each airport."""
    d = Drawing(10 * size + 2, 10 * size + 2, look)
    d.fill("".join(square(6 + 10 * column, 6 + 10 * row, 9, 1) for row in range(size) for column in range(size)), SKY)
    d.fill("".join(square(6 + 10 * column, 6 + 10 * row, 9, 1) for row, column in airports), NIGHT)
    return d


def plane(look: Look, seat: int, home: bool = False) -> Drawing:
    """A player's plane, or the marker for their home airport."""
    d, colour = Drawing(63, 63, look), SEATS[seat]
    d.ground(colour)
    d.stroke(circle(31.5, 31.5, 24), d.on(colour), 1.5)
    d.icon("M0 -10L11 0H7.5V9H-7.5V0H-11Z" if home else PLANE, 31.5, 30, 29 if home else 36, d.on(colour))
    d.panel(circle(49, 49, 8.5), NIGHT)
    d.text(str(seat + 1), 49, 49, 12, "heavy", d.on(NIGHT))
    return _sized(d)
