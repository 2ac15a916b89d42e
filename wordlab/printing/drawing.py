"""A drawing: shapes, text and pictures in points, from which the screen, the PDF and the images are all made."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from fontTools.misc.transform import Identity, Transform

from wordlab.core.pictures import Picture
from wordlab.printing.colours import BLACK, RULED, WHITE, darkened, legible
from wordlab.printing.logos import plate_for
from wordlab.printing.press import Press
from wordlab.printing.shapes import box
from wordlab.printing.shaping import Run, Typeface, is_right_to_left, typeface, wrap
from wordlab.words.phrases import shortened

OVER = 30  # how far art runs past a piece's edge: enough for the bleed of the smallest size
LEADING = 1.12
_MIDDLE = 0.33  # from the middle of a capital to the baseline, in ems
_SMALLEST = 4.5  # points
_BREAK_WORDS_AT = 6  # points; above this, type shrinks to keep a word whole
_SHRINKING = 0.94  # at each try
_LONGEST_FITTED = 2000  # characters; more would be slow to set, and no piece could be read

Room = tuple[float, float]  # a width and a height


class Shape(NamedTuple):
    path: str
    fill: str | None
    stroke: str | None = None
    width: float = 1
    dash: tuple[float, ...] = ()
    transform: Transform = Identity


class Text(NamedTuple):
    run: Run
    x: float
    baseline: float
    size: float
    colour: str


class Pictured(NamedTuple):
    picture: Picture
    x: float
    y: float
    width: float
    height: float


class Placed(NamedTuple):
    drawing: Drawing
    transform: Transform
    clip: str = ""  # a path in the placed drawing's own units


Mark = Shape | Text | Pictured | Placed


class Drawing:
    """The origin is at the top left. `faults` pairs each text that could not be drawn with the cause and remedy.

    Paths are SVG's, as `shapes` makes them.
    """

    def __init__(self, width: float, height: float, press: Press) -> None:
        self.width, self.height = width, height
        self.press = press
        self.palette = press.palette
        self.ground_colour = WHITE
        self.marks: list[Mark] = []
        self.faults: dict[str, str] = {}

    # Shapes

    def fill(self, path: str, colour: str) -> None:
        self.marks.append(Shape(path, colour))

    def stroke(self, path: str, colour: str, width: float = 1, dash: tuple[float, ...] = ()) -> None:
        self.marks.append(Shape(path, None, colour, width, dash))

    def decorate(self, path: str, colour: str) -> None:
        """A shape that saving ink leaves out."""
        if not self.press.save_ink:
            self.fill(path, colour)

    def ground(self, colour: str) -> None:
        """Colour the whole piece, into its bleed."""
        self.decorate(self.outline(OVER), colour)
        self.ground_colour = WHITE if self.press.save_ink else colour

    def band(self, top: float, bottom: float, colour: str) -> None:
        """A stripe from edge to edge, which saving ink leaves out. At the top or the foot it runs into the bleed."""
        top = top if top > 0 else -OVER
        bottom = bottom if bottom < self.height else self.height + OVER
        self.decorate(box(-OVER, top, self.width + 2 * OVER, bottom - top), colour)

    def panel(self, path: str, colour: str) -> None:
        """A solid shape, which saving ink turns into an outline. Colour what goes on it with `on`."""
        if self.press.save_ink:
            self.marks.append(Shape(path, WHITE, darkened(colour, 1.5)))
        else:
            self.fill(path, colour)

    def on(self, ground: str, colour: str = WHITE) -> str:
        """A colour that reads on this ground: the one given, if it does. Saving ink makes every ground white."""
        return darkened(ground) if self.press.save_ink else legible(ground, colour)

    def icon(self, path: str, x: float, y: float, size: float, colour: str, turn: float = 0, line: float = 0) -> None:
        """An icon round a centre, turned by so many radians; filled, or drawn with a `line` of that width."""
        transform = Transform().translate(x, y).rotate(turn).scale(size / 20)
        fill, stroke = (None, colour) if line else (colour, None)
        self.marks.append(Shape(path, fill, stroke, line, transform=transform))

    def outline(self, margin: float = 0) -> str:
        """The path of its edge, or of one so far outside it."""
        return box(-margin, -margin, self.width + 2 * margin, self.height + 2 * margin)

    # Pictures and other drawings

    def picture(self, picture: Picture, x: float, y: float, room: Room, cover: bool = False) -> None:
        """A picture round a centre: whole within its room, or with `cover`, filling it and sticking out."""
        scales = room[0] / picture.width, room[1] / picture.height
        scale = max(scales) if cover else min(scales)
        width, height = picture.width * scale, picture.height * scale
        self.marks.append(Pictured(picture, x - width / 2, y - height / 2, width, height))

    def logo(self, x: float, y: float, room: Room, ground: str) -> bool:
        """The designer's logo round a centre, on a plate if it would be lost on this ground. False if there is none."""
        logo = self.press.look.logo
        if logo is None:
            return False
        if plate := plate_for(logo, WHITE if self.press.save_ink else ground):
            scale = min(room[0] / logo.width, room[1] / logo.height)
            width, height = logo.width * scale, logo.height * scale
            margin = 0.1 * min(width, height)
            self.fill(box(x - width / 2, y - height / 2, width, height, margin), plate)
            room = width - 2 * margin, height - 2 * margin
        self.picture(logo, x, y, room)
        return True

    def place(self, drawing: Drawing, transform: Transform, clip: str = "") -> None:
        self.marks.append(Placed(drawing, transform, clip))
        self.faults |= drawing.faults

    def inset(self, drawing: Drawing, x: float, y: float, width: float, radius: float = 0, framed: bool = True) -> None:
        """Another drawing, trimmed and outlined, with its top left corner here."""
        scale = width / drawing.width
        trim = box(0, 0, drawing.width, drawing.height, radius / scale)
        self.place(drawing, Transform(scale, 0, 0, scale, x, y), trim)
        if framed:
            self.stroke(box(x, y, width, drawing.height * scale, radius), RULED, 0.5)

    def scaled(self, width: float) -> Drawing:
        scale = width / self.width
        resized = Drawing(width, self.height * scale, self.press)
        resized.place(self, Transform().scale(scale))
        resized.ground_colour = self.ground_colour
        return resized

    # Text

    def face(self, style: str) -> Typeface:
        return typeface(style, self.press.font)

    def drawable(self, text: str, style: str) -> str:
        """The text with a stand-in for whatever no font has, which is noted as a fault."""
        shown, fault = self.face(style).drawable(text)
        if fault:
            self.faults[text] = fault
        return shown

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float = 12,
        style: str = "bold",
        colour: str = BLACK,
        align: float = 0.5,
        right_to_left: bool | None = None,
    ) -> float:
        """One line with its middle at `y`, and where it ends. `align` is 0 to start at `x` and 1 to end there."""
        shown = self.drawable(str(text), style)
        if right_to_left is None:
            right_to_left = is_right_to_left(shown)
        runs = self.face(style).runs(shown, right_to_left)
        x -= align * size * sum(run.width for run in runs)
        for run in runs:
            self.marks.append(Text(run, x, y + _MIDDLE * size, size, colour))
            x += size * run.width
        return x

    def fit(
        self,
        text: str,
        x: float,
        y: float,
        room: Room,
        size: float = 24,
        style: str = "bold",
        colour: str = BLACK,
        align: float = 0.5,
    ) -> None:
        """Text that wraps, and then shrinks, to stay within its room. Text from the right keeps to the right."""
        shown = self.drawable(str(text), style)
        lines, size, whole = _fitted(shown, self.face(style), room, size)
        if not whole:
            self.faults[str(text)] = "is too long to fit, even in the smallest type. Shorten it."
        right_to_left = is_right_to_left(shown)
        if right_to_left and align == 0:
            x += room[0]
            align = 1
        for number, line in enumerate(lines):
            middle = y + (number - (len(lines) - 1) / 2) * size * LEADING
            self.text(line, x, middle, size, style, colour, align, right_to_left)

    def label(
        self, text: str, x: float, y: float, width: float, size: float, style: str, colour: str, align: float = 0.5
    ) -> None:
        """One line that play does not depend on, such as the deck's name: it shrinks a little, then is cut short."""
        face = self.face(style)
        shown = shortened(self.drawable(text, style), 300)
        size = max(0.7 * size, min(size, width / (face.width(shown) or 1)))
        while len(shown) > 1 and face.width(shown) * size > width + 0.01:
            shown = shown[:-2] + "…"
        self.text(shown, x, y, size, style, colour, align)

    def title(self, x: float, y: float, room: Room, size: float, colour: str, align: float = 0.5) -> None:
        """The deck's name, as large as it fits."""
        style = self.press.style
        self.fit(shortened(self.drawable(self.press.name, style), 60), x, y, room, size, style, colour, align)

    def placed_texts(self, transform: Transform = Identity) -> Iterator[tuple[Text, Transform]]:
        """Every stretch of text, with what takes it to this drawing's own points."""
        for mark in self.marks:
            if isinstance(mark, Text):
                yield mark, transform
            elif isinstance(mark, Placed):
                yield from mark.drawing.placed_texts(transform.transform(mark.transform))

    def texts(self) -> Iterator[str]:
        return (text.run.text for text, _ in self.placed_texts())


class _Fit(NamedTuple):
    lines: list[str]
    size: float
    whole: bool


def _fitted(text: str, face: Typeface, room: Room, size: float) -> _Fit:
    """The text's lines at the largest size that fits. At the smallest, it is cut short."""
    width, height = room
    smallest = min(size, _SMALLEST)
    while True:
        lines = wrap(text[:_LONGEST_FITTED], face, width / size, break_words=size <= _BREAK_WORDS_AT)
        most = int(height / size / LEADING) or int(size <= height)  # a lone line needs no leading
        fits = len(lines) <= most and all(face.width(line) * size <= width for line in lines)
        if fits or size <= smallest:
            break
        size = max(smallest, size * _SHRINKING)
    kept = lines[: max(1, most)]
    whole = kept == lines and len(text) <= _LONGEST_FITTED
    if kept and not whole:
        kept[-1] = kept[-1][:-2] + "…"
    return _Fit(kept, size, whole)
