"""Sketches with a bar for each letter, syllable or tile."""

from collections.abc import Collection

import numpy as np
import numpy.typing as npt
from matplotlib.ticker import MaxNLocator

from wordlab.charts.marks import LONGEST_NAME, ROUND_STEPS
from wordlab.charts.sketch import Label, Sketch, Span
from wordlab.words.phrases import shortened

_UNDER_THE_AXIS = 5  # points
_SPARE = 1.05


def room_for(bars: int) -> Span:
    return -0.7, bars - 0.3


def span_of(*columns: npt.ArrayLike) -> Span:
    """A scale that holds zero and all these figures, with a little to spare."""
    figures = np.concatenate([np.ravel(column) for column in columns], dtype=float)
    finite = figures[np.isfinite(figures)]
    return finite.min(initial=0) * _SPARE, finite.max(initial=0) * _SPARE or 1


def name_bars(sketch: Sketch, names: Collection[object], size: float) -> None:
    y = sketch.ylim[0] - sketch.up(_UNDER_THE_AXIS)
    for x, name in enumerate(names):
        sketch.write(Label(x, y, shortened(str(name), LONGEST_NAME), size), "top")


def round_numbers(span: Span, most: int = 5, whole: bool = False) -> list[float]:
    """Where ticks go."""
    low, high = span
    ticks = MaxNLocator(most, steps=ROUND_STEPS, integer=whole).tick_values(low, high)
    return [float(tick) for tick in ticks if low <= tick <= high]


def percent_ticks(top: float) -> dict[float, str]:
    """Round percentages, as far as this share."""
    return {tick: f"{100 * tick:g}%" for tick in round_numbers((0, min(1, top)), 6)}


def count_ticks(span: Span) -> dict[float, str]:
    return {tick: f"{tick:z,g}".replace("-", "−") for tick in round_numbers(span, whole=True)}
