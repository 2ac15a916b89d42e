"""Air Routes' tiles, luggage tags and planes."""

import math
from collections.abc import Iterable, Sequence

from wordlab.games.routes.engine.tables import CURVED, FACES
from wordlab.printing.colours import BLACK, GREY, RULED, SEATS, WHITE, Palette, legible
from wordlab.printing.drawing import OVER, Drawing
from wordlab.printing.pieces import own_back, stamp
from wordlab.printing.press import Press
from wordlab.printing.shapes import CLOUD, PLANE, box, circle, line, polygon, square
from wordlab.words.anagrams import BLANK
from wordlab.words.tiles import is_single

SLATE = "#2c4f73"
SKY = "#c4e4f5"
DAWN = "#fde3c0"
RED = "#d1403a"
BLUE = "#2172b8"
MANILA = "#fff6e0"
MIST = "#9db7d1"
PALETTE = Palette("#12304f", "#ffc845", BLUE)
TILE = 108
TAG = (66, 96)
# A tile's side in points, by the size asked for. Tiles are always square.
TILE_SIDES = {"poker": 108, "bridge": 90, "mini": 72, "square": 180, "large": 252}
_MID = TILE / 2
_OUT = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
_HOUSE = "M0 -10L11 0H7.5V9H-7.5V0H-11Z"
# Where each cloud is, and its size. They keep to the two corners that a tile's paths leave clear.
_CLOUDS_FROM_TOP_LEFT = ((22, 22, 25), (86, 76, 19))
_CLOUDS_FROM_TOP_RIGHT = ((86, 22, 25), (22, 76, 19))
# Where each bar of a tag's bar code is, and its width.
_BARS = ((0, 1.4), (2.4, 0.7), (4.4, 2), (7.4, 0.7), (9, 0.7), (11.4, 1.4), (14, 2), (17, 0.7), (19, 1.4), (21.6, 0.7))


def _sized(piece: Drawing) -> Drawing:
    """A size in millimetres gives tiles as wide as its shorter side, up to the largest named size."""
    size = piece.press.size
    side = TILE_SIDES[size] if isinstance(size, str) else min(*piece.press.card, TILE_SIDES["large"])
    return piece.scaled(piece.width * side / TILE)


def _edge(edge: str, beyond: float = 0) -> tuple[float, float]:
    """The middle of a tile's edge, or so far outside it."""
    across, down = _OUT[edge]
    return _MID + across * (_MID + beyond), _MID + down * (_MID + beyond)


def _path(start: str, end: str) -> tuple[str, float]:
    """A path between the middles of two edges, square to both, and its length."""
    start_x, start_y = _OUT[start]
    end_x, end_y = _OUT[end]
    turn = start_x * end_y - start_y * end_x
    if not turn:
        return line(_edge(start), _edge(end)), TILE
    x, y = _edge(end)
    quarter_circle = f"A{_MID} {_MID} 0 0 {int(turn < 0)} {x} {y}"
    return line(_edge(start)) + quarter_circle, _MID * math.pi / 2


def route(press: Press, side: str) -> Drawing:
    """Straight sides are a day sky and curved sides a dawn. A side that is no side has a question mark."""
    d = Drawing(TILE, TILE, press)
    curved = side in CURVED
    d.ground(DAWN if curved else SKY)
    if side not in FACES:
        d.text("?", _MID, _MID, 50, "heavy", RED)
        d.faults[side] = "is not a side of a route tile. Write NS, NS EW, NE or NE SW."
        return _sized(d)
    clear_at_top_left = not curved or "NE" in side or "SW" in side
    if not press.save_ink:
        for x, y, size in _CLOUDS_FROM_TOP_LEFT if clear_at_top_left else _CLOUDS_FROM_TOP_RIGHT:
            d.icon(CLOUD, x, y, size, WHITE)
    for path in side.split():
        _lane(d, start=path[0], end=path[1])
    stamp(d, TILE - 14 if clear_at_top_left else 38, TILE - 17, SLATE, 5.5)
    return _sized(d)


def _lane(d: Drawing, start: str, end: str) -> None:
    """One path of a route tile, with a whole number of dots along it."""
    path, length = _path(start, end)
    into_the_bleed = line(_edge(start), _edge(start, OVER)) + line(_edge(end), _edge(end, OVER))
    # The casing shows that one path passes over the other: a plane cannot turn at a crossing.
    d.stroke(path + into_the_bleed, WHITE, 19)
    _track(d, path + into_the_bleed)
    between_dots = length / round(length / 11)
    d.stroke(path, d.on(BLUE), 3.6, (0.01, between_dots - 0.01))


def _track(d: Drawing, path: str) -> None:
    """A blue band, or only its outline when saving ink."""
    d.stroke(path, BLUE, 12)
    if d.press.save_ink:
        d.stroke(path, WHITE, 10)


def airport(press: Press, code: str, name: str, runway: int) -> Drawing:
    d = _apron(press)
    main = d.palette.main
    highlight = d.palette.highlight
    d.icon(PLANE, 24, 23, 15, d.on(main), turn=math.pi / 4)
    d.panel(box(66, 15, 28, 16, 3), highlight)
    d.label(f"{runway:02}", 80, 23, 24, 13, "heavy", _on_highlight(press))
    d.fit(code, _MID, 51, (80, 36), 35, "heavy", d.on(main, highlight))
    d.fit(name, _MID, 77, (80, 21), 9.5, "bold", d.on(main))
    stamp(d, TILE - 14, 91.4, d.on(main, MIST), 5.5)
    return _sized(d)


def airport_back(press: Press) -> Drawing:
    d = _apron(press)
    main = d.palette.main
    if not d.logo(_MID, 41, (70, 46), main):
        d.icon(PLANE, _MID, 42, 36, d.on(main, d.palette.highlight), turn=math.pi / 4)
    d.title(_MID, 78, (78, 24), 11, d.on(main))
    return own_back(_sized(d))


def _apron(press: Press) -> Drawing:
    """An airport's ground, with a way in at each edge."""
    d = Drawing(TILE, TILE, press)
    d.ground(d.palette.highlight)
    for edge in _OUT:
        _track(d, line(_edge(edge, OVER), (_MID, _MID)))
    d.panel(square(_MID, _MID, TILE - 14, 11), d.palette.main)
    d.fill("".join(circle(*_edge(edge), 1.8) for edge in _OUT), d.on(BLUE))
    return d


def tag(press: Press, language: str, letters: str, points: int) -> Drawing:
    colour = _tag_colour(press, language, letters)
    d = _label(press, colour, MANILA)
    d.fit(letters, 33, 48, (44, 40), 38, "heavy", d.palette.ink)
    d.panel(circle(48, 77.5, 8.5), colour)
    d.label(str(points), 48, 77.5, 13, 12, "heavy", d.on(colour))
    stamp(d, 10, 83, GREY, 5.5, align=0)
    d.decorate("".join(box(10 + x, 71, width, 7.5) for x, width in _BARS), d.palette.ink)
    return _sized(d)


def _tag_colour(press: Press, language: str, letters: str) -> str:
    """Single letters are told from the rest at a glance, since only they are dealt when dropping."""
    if letters == BLANK:
        return GREY
    if not is_single(letters, language):
        return RED
    return press.palette.main if press.look.colours else BLUE


def tag_back(press: Press) -> Drawing:
    highlight = press.palette.highlight
    d = _label(press, press.palette.main, highlight)
    if not d.logo(33, 56, (44, 54), highlight):
        d.icon(PLANE, 33, 56, 34, _on_highlight(press), turn=math.pi / 4, line=0.6 if press.save_ink else 0)
    return own_back(_sized(d))


def _on_highlight(press: Press) -> str:
    """The colour of what is drawn on the highlight."""
    palette = press.palette
    return palette.ink if press.save_ink else legible(palette.highlight, palette.main)


def _label(press: Press, ground: str, paper: str) -> Drawing:
    """The shape of a luggage tag, with the hole for its string."""
    d = Drawing(*TAG, press)
    d.ground(ground)
    outline = polygon([(19, 6), (47, 6), (60, 20), (60, 90), (6, 90), (6, 20)])
    d.decorate(outline, paper)
    d.stroke(outline, d.on(ground) if press.save_ink else paper, 1 if press.save_ink else 2)
    d.decorate(circle(33, 17, 6.5), RULED if paper == MANILA else WHITE)
    d.panel(circle(33, 17, 3.8), ground)
    return d


def plan(press: Press, size: int, airports: Iterable[Sequence[int]]) -> Drawing:
    """A square board in small, from the row and column of each airport."""
    d = Drawing(10 * size + 2, 10 * size + 2, press)
    d.fill("".join(square(6 + 10 * column, 6 + 10 * row, 9, 1) for row in range(size) for column in range(size)), SKY)
    d.fill("".join(square(6 + 10 * column, 6 + 10 * row, 9, 1) for row, column in airports), d.palette.ink)
    return d


def plane(press: Press, seat: int) -> Drawing:
    return _token(press, seat, PLANE, size=36)


def home(press: Press, seat: int) -> Drawing:
    """The marker for a player's home airport."""
    return _token(press, seat, _HOUSE, size=29)


def _token(press: Press, seat: int, icon: str, size: float) -> Drawing:
    """In a seat's colour, with its number."""
    d = Drawing(63, 63, press)
    colour = SEATS[seat]
    d.ground(colour)
    d.stroke(circle(31.5, 31.5, 24), d.on(colour), 1.5)
    d.icon(icon, 31.5, 30, size, d.on(colour))
    d.panel(circle(46, 46, 8.5), BLACK)
    d.text(str(seat + 1), 46, 46, 12, "heavy", d.on(BLACK))
    return _sized(d)
