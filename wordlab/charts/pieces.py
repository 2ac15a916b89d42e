"""What charts with a bar or a mark for each piece have in common."""

from collections.abc import Sequence

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from wordlab.charts import bars
from wordlab.charts.marks import ROUND_STEPS, name_bars
from wordlab.charts.sketch import Sketch, Span
from wordlab.charts.style import INK, PALE, RULE, Heading, paper_of
from wordlab.words.phrases import listed, shortened

Before = pd.DataFrame | None  # the same figures for the saved deck

WHISKERS = "Whiskers show the 95% range."


def some(names: Sequence[object], most: int = 5) -> str:
    """The first few: "Q, Z and 3 more"."""
    shown = [shortened(str(name), 8) for name in names[:most]]
    if len(names) > most:
        shown.append(f"{len(names) - most} more")
    return listed(shown)


def subject(names: Sequence[object], one: str, several: str) -> str:
    """Names with a verb that agrees: "Q fits", "Q and Z fit"."""
    return f"{some(names)} {one if len(names) == 1 else several}"


def for_pieces(heading: Heading, names: Sequence[object], span: Span, ylabel: str, bottom: float = 0.14) -> Sketch:
    """Room for a bar for each name."""
    ticks = bars.count_ticks(span)
    sketch = Sketch(heading, bars.room_for(len(names)), span, bottom=bottom, ylabel=ylabel, yticks=ticks)
    bars.name_bars(sketch, names, _name_size(names))
    return sketch


def _name_size(names: Sequence[object]) -> float:
    return 10 if len(names) < 28 else 8


def label_bars(axes: Axes, labels: Sequence[object], ylabel: str) -> Figure:
    """Finish a chart that has a bar for each label."""
    name_bars(axes, labels, _name_size(labels))
    axes.set(ylabel=ylabel, xlim=bars.room_for(len(labels)))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True, steps=ROUND_STEPS))
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)


def chip(axes: Axes, x: float, y: float, text: str, colour: str) -> None:
    """A piece's name, as a small coloured tile."""
    tile = {"boxstyle": "round,pad=0.16", "fc": colour, "lw": 0}
    axes.text(x, y, text, ha="center", va="center", size=7.5, color=INK if colour == PALE else "white", bbox=tile)
