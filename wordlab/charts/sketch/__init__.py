"""A chart as plain shapes and text. On screen it is written straight to SVG, since a Figure is slow to build."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import repeat
from typing import Literal, NamedTuple

import numpy as np

from wordlab.charts.style import HEIGHT, INK, POINTS_AN_INCH, WIDTH, Heading

Span = tuple[float, float]
Side = Literal["left", "center", "right"]

# From where a text is placed to its baseline, as a share of its size.
_TO_BASELINE = {"top": 0.76, "center": 0.3, "baseline": 0, "bottom": -0.22}


class Box(NamedTuple):
    left: float
    right: float
    bottom: float
    top: float
    fill: str = "none"
    edge: str = "none"
    hatched: bool = False  # in the colour of its edge


class Line(NamedTuple):
    xs: Span
    ys: Span
    colour: str
    width: float = 1  # points
    dotted: bool = False


class Marker(NamedTuple):
    shape: str  # as matplotlib names it
    size: float
    fill: str
    edge: str = "none"
    edge_width: float = 1


class Dot(NamedTuple):
    x: float
    y: float
    marker: Marker


class Label(NamedTuple):
    """One line of text, by its baseline."""

    x: float
    y: float
    text: str
    size: float
    colour: str = INK
    side: Side = "center"  # which part of it is at x and y
    bold: bool = False
    upright: bool = True  # or else it reads upwards


Sample = Box | Line | Marker  # what the key shows for a kind of mark


@dataclass
class Sketch:
    """Marks are placed by the chart's own scales, and are not cut off at its edges. Margins are shares of the paper."""

    heading: Heading
    xlim: Span
    ylim: Span
    left: float = 0.1
    bottom: float = 0.14
    right: float = 0.98
    has_axis: bool = True
    xlabel: str = ""
    ylabel: str = ""
    yticks: Mapping[float, str] = field(default_factory=dict)
    key: dict[str, Sample] = field(default_factory=dict)
    key_place: Literal["above", "below"] = "above"
    warning: str = ""  # up the right margin
    # Each kind is drawn over the one before.
    boxes: list[Box] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    dots: list[Dot] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)

    def x_at(self, share_of_paper: float) -> float:
        first, last = self.xlim
        return first + (last - first) * (share_of_paper - self.left) / (self.right - self.left)

    def y_at(self, share_of_paper: float) -> float:
        first, last = self.ylim
        return first + (last - first) * (share_of_paper - self.bottom) / (self.heading.floor - self.bottom)

    def up(self, points: float) -> float:
        """So many points up the paper, on the upright scale."""
        return self.y_at(points / POINTS_AN_INCH / HEIGHT) - self.y_at(0)

    def bars(
        self,
        tops: Iterable[float],
        fill: str | Sequence[str] = "none",
        name: str = "",
        *,
        floor: Iterable[float] | float = 0,
        width: float = 0.76,
        edge: str = "none",
        hatched: bool = False,
    ) -> None:
        """A bar at 0, 1, 2 and so on, except where there is no figure. A `name` goes into the key."""
        floors = floor if isinstance(floor, Iterable) else repeat(floor)
        fills = repeat(fill) if isinstance(fill, str) else fill
        for x, (bottom, top, colour) in enumerate(zip(floors, tops, fills)):
            if not np.isnan(top):
                self.boxes.append(Box(x - width / 2, x + width / 2, bottom, top, colour, edge, hatched))
        if name:
            assert isinstance(fill, str)
            self.key[name] = swatch(fill)

    def dashes(self, heights: Iterable[float], colour: str, name: str = "", width: float = 0.96) -> None:
        """A dash across each bar."""
        dash = Line((0, 0), (0, 0), colour, 1.6)
        for x, y in enumerate(heights):
            if not np.isnan(y):
                self.lines.append(dash._replace(xs=(x - width / 2, x + width / 2), ys=(y, y)))
        if name:
            self.key[name] = dash

    def whiskers(self, lows: Iterable[float], highs: Iterable[float]) -> None:
        for x, span in enumerate(zip(lows, highs)):
            if np.isfinite(span).all():
                self.lines.append(Line((x, x), span, INK))

    def mark(self, heights: Iterable[float], marker: Marker, name: str = "") -> None:
        """A marker over each bar's place."""
        self.dots += [Dot(x, y, marker) for x, y in enumerate(heights) if not np.isnan(y)]
        if name:
            self.key[name] = marker

    def write(self, label: Label, part: Literal["top", "center", "baseline", "bottom"] = "baseline") -> None:
        """Add a label so that this part of its letters is at its place."""
        shift = _TO_BASELINE[part] * label.size
        if label.upright:
            self.labels.append(label._replace(y=label.y - self.up(shift)))
        else:
            across = self.x_at(shift / POINTS_AN_INCH / WIDTH) - self.x_at(0)
            self.labels.append(label._replace(x=label.x + across))


def swatch(colour: str) -> Box:
    return Box(0, 0, 0, 0, colour)
