"""A sketch written straight to SVG. A test holds it to the look of the plain Figure."""

from collections.abc import Iterator
from functools import lru_cache

from markupsafe import escape
from matplotlib.font_manager import FontProperties
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.textpath import text_to_path

from wordlab.charts import style
from wordlab.charts.sketch import Box, Label, Line, Marker, Sample, Side, Sketch
from wordlab.charts.sketch.measures import EDGE, KEY_GAP, KEY_SAMPLE, KEY_SIZE, KEY_SPACE, XLABEL_DROP
from wordlab.charts.style import GHOST, INK, MUTED, RULE, TROUBLE

# From here on, a place is in points from the paper's top left corner.
_WIDTH = style.WIDTH * style.POINTS_AN_INCH
_HEIGHT = style.HEIGHT * style.POINTS_AN_INCH
_FONTS = "DejaVu Sans, Verdana, sans-serif"  # Verdana is about as wide, and Windows and macOS have it
_ANCHORS: dict[Side, str] = {"left": "start", "center": "middle", "right": "end"}
_COMMANDS = {Path.MOVETO: "M", Path.LINETO: "L", Path.CURVE3: "Q", Path.CURVE4: "C"}
_NOT_IN_XML = dict.fromkeys([*range(32), 0xFFFE, 0xFFFF], " ")
_HATCHING = """<pattern id="hatching" width="5.66" height="1" patternUnits="userSpaceOnUse"
patternTransform="rotate(45)"><rect width="1" height="1" fill="white"/></pattern>"""

# As matplotlib sets text: in the text's size, and then in points.
_ASCENT = 0.76
_DESCENT = 0.24
_LINE = 1.2
_TICK_PAD = 3.5
_LABEL_PAD = 4


def svg_of(sketch: Sketch) -> bytes:
    paper = _Paper(sketch)
    size = f'width="{_WIDTH:g}pt" height="{_HEIGHT:g}pt" viewBox="0 0 {_WIDTH:g} {_HEIGHT:g}"'
    elements = [
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="{_FONTS}" stroke-width="{EDGE}">',
        _rectangle(Box(0, _WIDTH, _HEIGHT, 0, "white")),
        *_heading(sketch),
        *paper.scale(),
        *paper.marks(),
        *paper.key(),
        "</svg>",
    ]
    return "\n".join(elements).encode()


class _Paper:
    """Where a sketch's scales fall."""

    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.left = sketch.left * _WIDTH
        self.right = sketch.right * _WIDTH
        self.top = (1 - sketch.heading.floor) * _HEIGHT
        self.bottom = (1 - sketch.bottom) * _HEIGHT

    def x(self, value: float) -> float:
        first, last = self.sketch.xlim
        return self.left + (self.right - self.left) * (value - first) / (last - first)

    def y(self, value: float) -> float:
        first, last = self.sketch.ylim
        return self.bottom + (self.top - self.bottom) * (value - first) / (last - first)

    def scale(self) -> Iterator[str]:
        """The ticks with their rules, and what the axes are called."""
        sketch = self.sketch
        size = style.TICK_SIZE
        edge = self.left - _TICK_PAD
        for value, text in sketch.yticks.items():
            y = self.y(value)
            yield _line(Line((self.left, self.right), (y, y), RULE, EDGE))
            yield _text(Label(edge, y + size * _ASCENT / 2, text, size, side="right"))
        widest = max((_width(text, size) for text in sketch.yticks.values()), default=0)
        beside = edge - widest - _LABEL_PAD - size * _DESCENT
        below = self.bottom + XLABEL_DROP + size * _ASCENT
        yield _text(Label(beside, (self.top + self.bottom) / 2, sketch.ylabel, size, "black", upright=False))
        yield _text(Label((self.left + self.right) / 2, below, sketch.xlabel, size, "black"))

    def marks(self) -> Iterator[str]:
        sketch = self.sketch
        x, y = self.x, self.y
        if any(box.hatched for box in sketch.boxes):
            yield _HATCHING
        for box in sketch.boxes:
            placed = Box(x(box.left), x(box.right), y(box.bottom), y(box.top), box.fill, box.edge)
            yield _rectangle(placed)
            if box.hatched:
                yield _rectangle(placed._replace(fill="url(#hatching)"))
        for line in sketch.lines:
            yield _line(line._replace(xs=tuple(map(x, line.xs)), ys=tuple(map(y, line.ys))))  # type: ignore[arg-type]
        for dot in sketch.dots:
            yield _marker(x(dot.x), y(dot.y), dot.marker)
        if sketch.has_axis:
            yield _line(Line((self.left, self.right), (self.bottom, self.bottom), GHOST, EDGE))
        for label in sketch.labels:
            yield _text(label._replace(x=x(label.x), y=y(label.y)))

    def key(self) -> Iterator[str]:
        key = self.sketch.key
        widths = [_width(name, KEY_SIZE) + (KEY_SAMPLE + KEY_GAP + KEY_SPACE) * KEY_SIZE for name in key]
        whole = sum(widths) - KEY_SPACE * KEY_SIZE
        if self.sketch.key_place == "above":
            x, baseline = self.right - whole, self.top + _ASCENT * KEY_SIZE
        else:
            x, baseline = (_WIDTH - whole) / 2, _HEIGHT - (1 + _DESCENT) * KEY_SIZE
        for (name, sample), width in zip(key.items(), widths):
            yield _sample(x, baseline, sample)
            yield _text(Label(x + (KEY_SAMPLE + KEY_GAP) * KEY_SIZE, baseline, name, KEY_SIZE, "black", "left"))
            x += width


def _heading(sketch: Sketch) -> Iterator[str]:
    """The title, the note and any warning."""
    heading = sketch.heading
    title = Label(style.MARGIN * _WIDTH, 0, "", style.TITLE_SIZE, INK, "left", bold=True)
    note = Label(style.MARGIN * _WIDTH, 0, "", style.NOTE_SIZE, MUTED, "left")
    for look, top, lines in ((title, style.TITLE_TOP, heading.titles), (note, heading.note_top, heading.notes)):
        for number, text in enumerate(lines):
            yield _text(look._replace(y=(1 - top) * _HEIGHT + look.size * (_ASCENT + _LINE * number), text=text))
    margin = _WIDTH - style.WARNING_SIZE * _DESCENT
    yield _text(Label(margin, _HEIGHT / 2, sketch.warning, style.WARNING_SIZE, TROUBLE, bold=True, upright=False))


def _sample(left: float, baseline: float, sample: Sample) -> str:
    right = left + KEY_SAMPLE * KEY_SIZE
    top = baseline - 0.7 * KEY_SIZE
    middle = (baseline + top) / 2
    if isinstance(sample, Box):
        return _rectangle(Box(left, right, baseline, top, sample.fill))
    if isinstance(sample, Line):
        return _line(sample._replace(xs=(left, right), ys=(middle, middle)))
    return _marker((left + right) / 2, middle, sample)


def _rectangle(box: Box) -> str:
    outline = f"M{box.left:.2f} {box.bottom:.2f}V{box.top:.2f}H{box.right:.2f}V{box.bottom:.2f}z"
    return f'<path d="{outline}" fill="{box.fill}" stroke="{box.edge}"/>'


def _line(line: Line) -> str:
    ends = f"M{line.xs[0]:.2f} {line.ys[0]:.2f}L{line.xs[1]:.2f} {line.ys[1]:.2f}"
    dashes = ' stroke-dasharray="1 1.65"' if line.dotted else ""
    return f'<path d="{ends}" stroke="{line.colour}" stroke-width="{line.width}"{dashes}/>'


def _marker(x: float, y: float, marker: Marker) -> str:
    look = f'fill="{marker.fill}" stroke="{marker.edge}" stroke-width="{marker.edge_width}"'
    return f'<path d="{_outline(marker.shape, marker.size)}" transform="translate({x:.2f} {y:.2f})" {look}/>'


@lru_cache(maxsize=32)
def _outline(shape: str, size: float) -> str:
    """One of matplotlib's markers, around the origin."""
    marker = MarkerStyle(shape)
    steps = marker.get_path().iter_segments(marker.get_transform().frozen().scale(size, -size))  # type: ignore[attr-defined]
    return "".join(
        "z" if code == Path.CLOSEPOLY else _COMMANDS[code] + " ".join(f"{number:.2f}" for number in points)
        for points, code in steps
    )


def _text(label: Label) -> str:
    if not label.text:
        return ""
    place = f"{label.x:.2f} {label.y:.2f}"
    turn = "" if label.upright else " rotate(-90)"
    weight = ' font-weight="bold"' if label.bold else ""
    look = f'font-size="{label.size:g}" fill="{label.colour}" text-anchor="{_ANCHORS[label.side]}"{weight}'
    return f'<text transform="translate({place}){turn}" {look}>{escape(label.text.translate(_NOT_IN_XML))}</text>'


@lru_cache(maxsize=256)  # the same few are measured after every edit
def _width(text: str, size: float) -> float:
    return text_to_path.get_text_width_height_descent(text, FontProperties(size=size), ismath=False)[0]
