"""A sketch as a matplotlib Figure, for scripts, pictures and the report."""

from itertools import groupby

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from wordlab.charts.sketch import Box, Label, Line, Marker, Sample, Sketch
from wordlab.charts.sketch.measures import EDGE, KEY_GAP, KEY_SAMPLE, KEY_SIZE, KEY_SPACE, XLABEL_DROP
from wordlab.charts.style import RULE, headed, paper_of, warn


def figure_of(sketch: Sketch) -> Figure:
    axes = headed(sketch.heading, sketch.left, sketch.bottom, sketch.right)
    _add_boxes(axes, sketch.boxes)
    _add_lines(axes, sketch.lines)
    for marker, alike in groupby(sketch.dots, lambda dot: dot.marker):
        xs, ys, _ = zip(*alike)
        axes.add_line(_dots(marker)).set(data=(xs, ys), clip_on=False)
    for label in sketch.labels:
        _add_label(axes, label)
    _add_scales(axes, sketch)
    if sketch.key:
        _add_key(axes, sketch)
    if sketch.warning:
        warn(paper_of(axes), sketch.warning)
    return paper_of(axes)


def _add_boxes(axes: Axes, boxes: list[Box]) -> None:
    for hatched, run in groupby(boxes, lambda box: box.hatched):
        alike = list(run)
        shapes = PolyCollection([_corners(box) for box in alike], hatch="///" if hatched else None, clip_on=False)
        shapes.set(facecolor=[box.fill for box in alike], edgecolor=[box.edge for box in alike], linewidth=EDGE)
        axes.add_collection(shapes)


def _corners(box: Box) -> list[tuple[float, float]]:
    return [(box.left, box.bottom), (box.left, box.top), (box.right, box.top), (box.right, box.bottom)]


def _add_lines(axes: Axes, lines: list[Line]) -> None:
    for (colour, width, dotted), alike in groupby(lines, lambda line: (line.colour, line.width, line.dotted)):
        ends = [list(zip(line.xs, line.ys)) for line in alike]
        axes.add_collection(LineCollection(ends, color=colour, lw=width, ls=":" if dotted else "-", clip_on=False))


def _dots(marker: Marker) -> Line2D:
    shape, size, fill, edge, edge_width = marker
    return Line2D([], [], ls="", marker=shape, ms=size, mfc=fill, mec=edge, mew=edge_width)


def _add_label(axes: Axes, label: Label) -> None:
    text = axes.text(label.x, label.y, label.text, size=label.size, color=label.colour, ha=label.side)
    text.set(weight="bold" if label.bold else "normal", rotation=0 if label.upright else 90, rotation_mode="anchor")


def _add_scales(axes: Axes, sketch: Sketch) -> None:
    axes.set_yticks(list(sketch.yticks), sketch.yticks.values())
    axes.set(xticks=[], xlim=sketch.xlim, ylim=sketch.ylim, ylabel=sketch.ylabel)
    axes.set_xlabel(sketch.xlabel, labelpad=XLABEL_DROP)
    axes.grid(axis="y", color=RULE)
    if not sketch.has_axis:
        axes.set_axis_off()


def _add_key(axes: Axes, sketch: Sketch) -> None:
    samples = [_sample(sample) for sample in sketch.key.values()]
    spacing = {"handlelength": KEY_SAMPLE, "handletextpad": KEY_GAP, "columnspacing": KEY_SPACE, "borderpad": 0}
    look = {"ncols": len(samples), "frameon": False, "fontsize": KEY_SIZE, **spacing}
    if sketch.key_place == "above":
        axes.legend(samples, list(sketch.key), loc="upper right", borderaxespad=0, **look)
    else:
        paper_of(axes).legend(samples, list(sketch.key), loc="lower center", borderaxespad=1, **look)


def _sample(sample: Sample) -> Artist:
    if isinstance(sample, Box):
        return Patch(facecolor=sample.fill)
    if isinstance(sample, Line):
        return Line2D([], [], color=sample.colour, lw=sample.width, solid_capstyle="butt")
    return _dots(sample)
