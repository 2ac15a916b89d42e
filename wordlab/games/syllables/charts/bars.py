"""Many bars with a label each, drawn quickly enough to follow typing."""

from collections.abc import Collection

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.path import Path
from matplotlib.ticker import PercentFormatter

from wordlab.charts.style import GHOST, INK, RULE
from wordlab.words.phrases import shortened

_HALF_WIDTH = 0.4
_RECTANGLE = [Path.MOVETO, Path.LINETO, Path.LINETO, Path.LINETO, Path.CLOSEPOLY]
_FEWEST_PLACES = 12  # so that two bars are not each half the chart


def bars(axes: Axes, tops: pd.Series, floor: pd.Series | float = 0, **style: object) -> None:
    """Bars as one path, which draws many times faster than a patch for each."""
    corners: list[tuple[float, float]] = []
    for x, (low, high) in enumerate(zip(np.broadcast_to(floor, len(tops)), tops)):
        left = x - _HALF_WIDTH
        right = x + _HALF_WIDTH
        corners += [(left, low), (right, low), (right, high), (left, high), (left, low)]
    collection = PolyCollection([], linewidth=0)
    collection.update(style)
    collection.set_verts_and_codes([corners], [_RECTANGLE * len(tops)])  # type: ignore[list-item]
    axes.add_collection(collection, autolim=False)
    axes.update_datalim(corners)


def outlines(axes: Axes, saved: pd.Series, names: pd.Index, floor: float = 0) -> None:
    """The saved deck's bars, over the present ones."""
    tops = saved.reindex(names).fillna(0) + floor
    bars(axes, tops, floor, facecolor="none", edgecolor=GHOST, linewidth=0.8)


def make_room(axes: Axes, places: int) -> None:
    axes.set(xticks=[], xlim=(-0.7, max(places, _FEWEST_PLACES) - 0.3))
    axes.grid(axis="y", color=RULE)


def name_bars(axes: Axes, names: Collection[str], upright: bool = False) -> None:
    """A label under each bar, as plain text, because ticks are slow."""
    axes.autoscale_view()
    make_room(axes, len(names))
    for x, name in enumerate(names):
        axes.text(
            x,
            -0.015,
            shortened(name, 7),
            ha="center",
            va="top",
            transform=axes.get_xaxis_transform(),
            size=8 if len(names) > 48 else 10.5,
            rotation=0 if upright else 90,
            color=INK,
        )
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
