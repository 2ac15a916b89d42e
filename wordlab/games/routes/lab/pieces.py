"""The pieces on screen. A tile is drawn 100 units wide, round its centre."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from wordlab.games.routes.engine.tables import EDGES, FACES
from wordlab.widgets.html import h, join
from wordlab.widgets.page import Page

Point = tuple[float, float]
TOWARD = ((0, -1), (1, 0), (0, 1), (-1, 0))  # x and y, through the north, east, south and west edges
PLANE = "M31 0Q30-5 20-5H9L-8-29H-15L-6-5H-19L-25-13H-30L-26 0L-30 13H-25L-19 5H-6L-15 29H-8L9 5H20Q30 5 31 0Z"
_PIPS = {1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568"}  # places on a grid of three by three


class AirPage(Page):
    """A page with the style sheet for these pieces."""

    _css = (Path(__file__).parent / "routes.css").read_text("utf-8")


def edge_point(centre: Point, edge: int) -> Point:
    return centre[0] + 50 * TOWARD[edge][0], centre[1] + 50 * TOWARD[edge][1]


def midway(centre: Point, one: int, other: int) -> Point:
    """The middle of the path that joins two edges."""
    bend = 50 * (1 - 0.5**0.5)
    x, y = (centre[n] + bend * (TOWARD[one][n] + TOWARD[other][n]) for n in (0, 1))
    return round(x, 1), round(y, 1)


def stroke(entered: int, leaves: int, to: Point) -> str:
    """The SVG command that follows a tile's path to a point on it."""
    return (
        f"L{to[0]} {to[1]}"
        if entered ^ 2 == leaves
        else f"A50 50 0 0 {int((leaves - entered) % 4 == 3)} {to[0]} {to[1]}"
    )


@lru_cache(maxsize=64)
def route(side: str) -> Markup:
    """A route tile's side. Each path has a casing, so that one passes over the other where they cross."""
    drawn = [h("rect.ar-sea", x=-49, y=-49, width=98, height=98, rx=7)]
    for one, other in (map(EDGES.index, path) for path in side.split()) if side in FACES else ():
        line = "M{} {}".format(*edge_point((0, 0), one)) + stroke(one, other, edge_point((0, 0), other))
        drawn += [h("path.ar-casing", d=line), h("path.ar-lane", d=line)]
    return join(drawn)


@lru_cache(maxsize=1024)
def airport(code: str, runway: int, tags: str = "", stack: int = 0, dropped: bool = False) -> Markup:
    """An airport, with the top of its stack or the tags dropped there."""
    drawn = [
        h("rect.ar-apron", x=-47, y=-47, width=94, height=94, rx=15),
        h("text.ar-runway", f"{runway:02}", x=39, y=-27),
        h("text.ar-code", code, y=7 if tags else 15),
    ]
    if tags:
        half = min(16 + 10 * len(tags), 43)
        shape = f"M{-half} 22L{10 - half} 13H{half}V46H{10 - half}L{-half} 37Z"
        under = [
            h("path.ar-label", d=shape, transform=f"translate({5 * n} {3 * n})")
            for n in range(min(stack, 3) - 1, 0, -1)
        ]
        squeeze = {"textLength": 70, "lengthAdjust": "spacingAndGlyphs"} if len(tags) > 3 else {}
        label = h("path.ar-label", d=shape), h("text.ar-letters", tags, x=4, y=40, **squeeze)
        drawn.append(h("g", not dropped and under, label, cls="ar-dropped" * dropped))
    return join(drawn)


def card(drawn: dict[str, Any], side: str = "") -> Markup:
    """A card from the pile: an airport, or a route that shows this side."""
    return route(side or drawn["front"]) if "front" in drawn else airport(drawn["code"], drawn["runway"])


def die(pips: int) -> Markup:
    dots = [h("circle", cx=int(n) % 3 * 13 - 13, cy=int(n) // 3 * 13 - 13, r=5) for n in _PIPS[pips]]
    return h("g.ar-die", h("rect", x=-25, y=-25, width=50, height=50, rx=10), dots)


def tile(drawing: Markup, label: str, cls: str = "") -> Markup:
    """One piece as a picture of its own."""
    return h("svg.ar-tile", drawing, viewBox="-50 -50 100 100", role="img", aria_label=label, cls=cls)


def tag(letters: str, points: int | None = None, **wiring: Any) -> Markup:
    """A luggage tag: a button, if it is given something to do."""
    shape = "button.ar-tag" if wiring else "span.ar-tag"
    label = {"aria_label": f"Tag {letters}", "type": "button"} if wiring else {}
    return h(shape, letters, points is not None and h("sub", points), **label, **wiring)


def face_button(shown: str, label: str, pressed: bool, do: str, /, **args: Any) -> Markup:
    return h("button.ar-face", tile(route(shown), label), do=do, args=args, aria_pressed=str(pressed).lower())


def gauge(left: int, most: int, thing: str, use: str) -> Markup:
    marks = [h("i.ar-on" if n < left else "i") for n in range(most)] if most <= 15 else []
    label = h("span", h("strong", left), f" {thing if left == 1 else thing + 's'} {use}")
    return h("div.ar-gauge", label, h("span.ar-marks", marks))


def keyed(label: Any, do: str, keys: Sequence[str], primary: bool = False, **args: Any) -> Markup:
    """A button with its first key shown on it."""
    wiring = {"do": do, "args": args, "key": " ".join(keys), "cls": "wl-primary" * primary, "type": "button"}
    return h("button.wl-button", label, h("kbd", keys[0].title()), **wiring)
