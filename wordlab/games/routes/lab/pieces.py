"""The pieces on screen. A tile is drawn 100 units wide, round its centre."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from wordlab.games.routes.engine.spaces import OPPOSITE, Edge
from wordlab.games.routes.engine.tables import EDGES, FACES
from wordlab.games.routes.engine.views import Data
from wordlab.widgets.html import h, join
from wordlab.widgets.page import Page

TOWARD = ((0, -1), (1, 0), (0, 1), (-1, 0))  # x and y, through the north, east, south and west edges
PLANE = "M31 0Q30-5 20-5H9L-8-29H-15L-6-5H-19L-25-13H-30L-26 0L-30 13H-25L-19 5H-6L-15 29H-8L9 5H20Q30 5 31 0Z"
MOST_MARKS = 15  # on a gauge
_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}  # places on a grid of three by three


class AirPage(Page):
    """A page with the style sheet for these pieces."""

    _css = (Path(__file__).parent / "routes.css").read_text("utf-8")


class Point(NamedTuple):
    x: float
    y: float

    def moved(self, across: float, down: float) -> "Point":
        return Point(self.x + across, self.y + down)

    def toward(self, edge: Edge, distance: float = 50) -> "Point":
        """From a tile's centre, the middle of one of its edges."""
        across, down = TOWARD[edge]
        return self.moved(distance * across, distance * down)

    def midway(self, one: Edge, other: Edge) -> "Point":
        """From a tile's centre, the middle of the path that joins two edges."""
        bend = 50 * (1 - 0.5**0.5)
        return self.toward(one, bend).toward(other, bend)

    def __str__(self) -> str:
        return f"{round(self.x, 1):g} {round(self.y, 1):g}"


def stroke(entered: Edge, leaves: Edge, to: Point) -> str:
    """The SVG command that follows a tile's path to a point on it."""
    if leaves == OPPOSITE[entered]:
        return f"L{to}"
    clockwise = (leaves - entered) % 4 == 3
    return f"A50 50 0 0 {int(clockwise)} {to}"


@lru_cache(maxsize=64)  # a board has a hundred of these, and is drawn for every move
def route(side: str) -> Markup:
    """A route tile's side. Each path has a casing, so that one passes over the other where they cross."""
    drawn = [h("rect.ar-sea", x=-49, y=-49, width=98, height=98, rx=7)]
    centre = Point(0, 0)
    for path in side.split() if side in FACES else ():
        one, other = map(EDGES.index, path)
        line = f"M{centre.toward(one)}{stroke(one, other, centre.toward(other))}"
        drawn += [h("path.ar-casing", d=line), h("path.ar-lane", d=line)]
    return join(drawn)


@lru_cache(maxsize=1024)
def airport(code: str, runway: int, tags: str = "", stack: int = 0, dropped: bool = False) -> Markup:
    """An airport, with the top of its stack or the tags dropped there."""
    return join(
        h("rect.ar-apron", x=-47, y=-47, width=94, height=94, rx=15),
        h("text.ar-runway", f"{runway:02}", x=39, y=-27),
        h("text.ar-code", code, y=7 if tags else 15),
        _stack(tags, stack, dropped) if tags else None,
    )


def _stack(letters: str, height: int, dropped: bool) -> Markup:
    """A luggage tag with these letters, and the edges of up to two more beneath it."""
    half = min(16 + 10 * len(letters), 43)
    shape = f"M{-half} 22L{10 - half} 13H{half}V46H{10 - half}L{-half} 37Z"
    depths = () if dropped else range(min(height, 3) - 1, 0, -1)
    under = [h("path.ar-label", d=shape, transform=f"translate({5 * depth} {3 * depth})") for depth in depths]
    squeeze = {"textLength": 70, "lengthAdjust": "spacingAndGlyphs"} if len(letters) > 3 else {}
    text = h("text.ar-letters", letters, x=4, y=40, **squeeze)
    return h("g", under, h("path.ar-label", d=shape), text, cls="ar-dropped" if dropped else "")


def card(drawn: Data, side: str = "") -> Markup:
    """A card from the pile: an airport, or a route that shows this side."""
    return route(side or drawn["front"]) if "front" in drawn else airport(drawn["code"], drawn["runway"])


def die(pips: int) -> Markup:
    """The face that shows so many."""
    places = (divmod(int(digit), 3) for digit in _PIPS[pips])
    dots = [h("circle", cx=13 * column - 13, cy=13 * row - 13, r=5) for row, column in places]
    return h("g.ar-die", h("rect", x=-25, y=-25, width=50, height=50, rx=10), dots)


def tile(drawing: Markup, label: str, cls: str = "") -> Markup:
    """One piece as a picture of its own."""
    return h("svg.ar-tile", drawing, viewBox="-50 -50 100 100", role="img", aria_label=label, cls=cls)


def tag(letters: str) -> Markup:
    return h("span.ar-tag", letters)


def tag_button(letters: str, label: str, points: int | None = None, **wiring: object) -> Markup:
    """A tag to click, with its points if they matter."""
    worth = None if points is None else h("sub", points)
    return h("button.ar-tag", letters, worth, aria_label=label, type="button", **wiring)


def face_button(shown: str, label: str, pressed: bool, do: str, /, **args: object) -> Markup:
    """A route tile's side, to click."""
    return h("button.ar-face", tile(route(shown), label), do=do, args=args, aria_pressed=str(pressed).lower())


def gauge(label: str, left: int, most: int) -> Markup:
    """How much of something a turn has left, as a row of marks."""
    marks = [h("i.ar-on" if number < left else "i") for number in range(most)] if most <= MOST_MARKS else []
    return h("div.ar-gauge", h("span", label), h("span.ar-marks", marks))


def keyed(
    label: str, do: str, keys: Sequence[str], primary: bool = False, repeat: bool = False, **args: object
) -> Markup:
    """A button with its first key shown on it."""
    content = label, h("kbd", keys[0].title())
    look = "wl-primary" if primary else ""
    return h("button.wl-button", content, do=do, args=args, key=" ".join(keys), cls=look, type="button", repeat=repeat)
