"""A drawing: shapes and text in points, from which the screen, the PDF and the images are all made."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from fontTools.misc.transform import Identity, Transform

from wordlab.printing.fonts import Font, Typeface, typeface
from wordlab.printing.shapes import box
from wordlab.words.phrases import shortened

MM = 72 / 25.4
OVER = 14  # how far art runs past a piece's edge: enough for the bleed of the smallest size
WHITE, BLACK, GREY, RULED = "#ffffff", "#1d2330", "#667085", "#c9ced6"
SEATS = ("#0072b2", "#d55e00", "#00875f", "#b8508a", "#b87a00", "#2b8cc4", "#7a5195", "#5c6470")
LEADING = 1.12
_MIDDLE = 0.33  # from the middle of a capital to the baseline, in ems
_SMALLEST, _BREAK_WORDS_AT = 4.5, 6


@dataclass(frozen=True)
class Look:
    """What every piece of one printing shares."""

    name: str
    version: str
    size: str = "poker"
    save_ink: bool = False
    font: bytes | None = None


class Shape(NamedTuple):
    path: str
    fill: str | None
    stroke: str | None = None
    width: float = 1
    dash: tuple[float, ...] = ()
    transform: Transform = Identity


class Text(NamedTuple):
    text: str
    x: float
    baseline: float
    font: Font
    size: float
    colour: str


class Placed(NamedTuple):
    drawing: Drawing
    transform: Transform
    clip: str = ""  # a path in the placed drawing's own units


class Drawing:
    """The origin is at the top left. `faults` pairs each text that could not be drawn with the cause and remedy."""

    def __init__(self, width: float, height: float, look: Look) -> None:
        self.width, self.height, self.look = width, height, look
        self.marks: list[Shape | Text | Placed] = []
        self.faults: dict[str, str] = {}

    def fill(self, path: str, colour: str) -> None:
        self.marks.append(Shape(path, colour))

    def stroke(self, path: str, colour: str, width: float = 1, dash: tuple[float, ...] = ()) -> None:
        self.marks.append(Shape(path, None, colour, width, dash))

    def decorate(self, path: str, colour: str) -> None:
        """A shape that saving ink leaves out."""
        if not self.look.save_ink:
            self.fill(path, colour)

    def ground(self, colour: str) -> None:
        self.decorate(self.outline(OVER), colour)

    def panel(self, path: str, colour: str) -> None:
        """A solid shape, which saving ink turns into an outline. Colour what goes on it with `on`."""
        self.marks.append(Shape(path, WHITE, colour) if self.look.save_ink else Shape(path, colour))

    def on(self, ground: str, colour: str = WHITE) -> str:
        """A light colour for use on a dark ground, or the ground's colour when ink is saved."""
        return ground if self.look.save_ink else colour

    def icon(self, path: str, x: float, y: float, size: float, colour: str, turn: float = 0, line: float = 0) -> None:
        """An icon round a centre, turned by so many radians; filled, or drawn with a `line` of that width."""
        transform = Transform().translate(x, y).rotate(turn).scale(size / 20)
        self.marks.append(Shape(path, None if line else colour, colour if line else None, line, (), transform))

    def place(self, drawing: Drawing, transform: Transform, clip: str = "") -> None:
        self.marks.append(Placed(drawing, transform, clip))
        self.faults |= drawing.faults

    def inset(self, drawing: Drawing, x: float, y: float, width: float, radius: float = 0) -> None:
        """Another drawing, trimmed and outlined, with its top left corner here."""
        scale = width / drawing.width
        trim = box(0, 0, drawing.width, drawing.height, radius / scale)
        self.place(drawing, Transform(scale, 0, 0, scale, x, y), trim)
        self.stroke(box(x, y, width, drawing.height * scale, radius), RULED, 0.5)

    def outline(self, margin: float = 0) -> str:
        return box(-margin, -margin, self.width + 2 * margin, self.height + 2 * margin)

    def scaled(self, width: float) -> Drawing:
        scale = width / self.width
        resized = Drawing(width, self.height * scale, self.look)
        resized.place(self, Transform().scale(scale))
        return resized

    def face(self, style: str) -> Typeface:
        return typeface(style, self.look.font)

    def drawable(self, text: str, style: str) -> str:
        shown, fault = self.face(style).drawable(text)
        if fault:
            self.faults[text] = fault
        return shown

    def text(self, text: str, x: float, y: float, size: float, style: str, colour: str, align: float = 0.5) -> float:
        """One line with its middle at `y`, and where it ends. `align` is 0 to start at `x` and 1 to end there."""
        runs = self.face(style).runs(self.drawable(text, style))
        x -= align * size * sum(font.width(run) for font, run in runs)
        for font, run in runs:
            self.marks.append(Text(run, x, y + _MIDDLE * size, font, size, colour))
            x += size * font.width(run)
        return x

    def fit(
        self, text: str, x: float, y: float, room: tuple[float, float], size: float, style: str, colour: str,
        align: float = 0.5,
    ) -> None:  # fmt: skip
        """Text that wraps, and then shrinks, to stay within `room`: a width and a height."""
        face, shown, (width, height) = self.face(style), self.drawable(text, style), room
        smallest = min(size, _SMALLEST)
        while True:
            lines, most = wrap(shown[:2000], face, width / size, size <= _BREAK_WORDS_AT), height / size / LEADING
            if len(lines) <= max(most, size <= height) and all(face.width(line) * size <= width for line in lines):
                break
            if size <= smallest:
                if len(lines) > (kept := max(1, int(most))):
                    lines = [*lines[: kept - 1], lines[kept - 1][:-2] + "…"]
                    self.faults[text] = "is too long to fit, even in the smallest type. Shorten it."
                break
            size = max(smallest, size * 0.94)
        for number, line in enumerate(lines):
            self.text(line, x, y + (number - (len(lines) - 1) / 2) * size * LEADING, size, style, colour, align)

    def label(
        self, text: str, x: float, y: float, width: float, size: float, style: str, colour: str, align: float = 0.5
    ) -> None:
        """One line that play does not depend on, such as the deck's name: it shrinks a little, then is cut short."""
        face, shown = self.face(style), self.drawable(text, style)[:200]
        size = max(0.7 * size, min(size, width / (face.width(shown) or 1)))
        while len(shown) > 1 and face.width(shown) * size > width + 0.01:
            shown = shown[:-2] + "…"
        self.text(shown, x, y, size, style, colour, align)

    def title(
        self, x: float, y: float, room: tuple[float, float], size: float, style: str, colour: str, align: float = 0.5
    ) -> None:
        """The deck's name, as large as it fits."""
        self.fit(shortened(self.drawable(self.look.name, style), 60), x, y, room, size, style, colour, align)

    def texts(self) -> Iterator[str]:
        for mark in self.marks:
            if isinstance(mark, Text):
                yield mark.text
            elif isinstance(mark, Placed):
                yield from mark.drawing.texts()


def wrap(text: str, face: Typeface, ems: float, break_words: bool = True) -> list[str]:
    """Lines of at most this width. A longer word is broken, or else left to stick out."""
    lines: list[str] = []
    used, space = ems, face.width(" ")
    for word in text.split():
        width = face.width(word)
        if lines and used + space + width <= ems:
            lines[-1], used = f"{lines[-1]} {word}", used + space + width
        elif width <= ems or not break_words:
            lines, used = [*lines, word], width
        else:
            used = ems + 1
            for character in word:
                if (used := used + face.width(character)) > ems:
                    lines, used = [*lines, ""], face.width(character)
                lines[-1] += character
    return lines
