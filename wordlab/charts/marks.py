"""Marks and axes that many charts share."""

from collections.abc import Collection
from typing import Any

import numpy as np
import numpy.typing as npt
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.colors import Colormap
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.ticker import MaxNLocator, PercentFormatter

from wordlab.charts.style import HEAT, INK, RULE, paper_of
from wordlab.words.phrases import shortened

ROUND_STEPS = [1, 2, 5, 10]
LONGEST_NAME = 5  # characters under a bar
_ROOM_FOR_NAMES = 18  # points


def whiskers(axes: Axes, places: pd.Series, rows: pd.DataFrame, **style: Any) -> None:
    """A dot at each row's `value`, with a line from its `low` to its `high`."""
    reach = np.nan_to_num([rows.value - rows.low, rows.high - rows.value], posinf=0).clip(0)
    usual: dict[str, Any] = {"marker": "o", "capsize": 4, "elinewidth": 1.2, "ls": ""}
    axes.errorbar(places, rows.value, reach, **usual | style)


def finished(axes: Axes, label: str, unit: str) -> Figure:
    """The figure, with an upright axis that starts at zero unless the figures go well below it."""
    bottom, top = axes.get_ylim()
    axes.set(ylabel=label, ylim=(0 if bottom > -0.1 * top else bottom, top * 1.08))
    if unit == "share":
        axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%".replace("-", "−"))
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)


def name_bars(axes: Axes, names: Collection[object], size: float) -> None:
    """A name under each bar, as plain text: a tick for each would be most of the cost of a redraw."""
    axes.set_xticks([])
    axes.xaxis.labelpad = _ROOM_FOR_NAMES
    below = axes.get_xaxis_transform()
    for x, name in enumerate(names):
        text = shortened(str(name), LONGEST_NAME)
        axes.text(x, -0.025, text, ha="center", va="top", size=size, color=INK, transform=below)


def percent_axis(axes: Axes, top: float) -> None:
    """Round percentages up the side, as far as the highest share."""
    ticks = MaxNLocator(6, steps=ROUND_STEPS).tick_values(0, max(top, 0.05))
    axes.set_yticks([tick for tick in ticks if tick <= min(1, top * 1.08)])
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="y", color=RULE)


def heat_map(
    axes: Axes, grid: npt.ArrayLike, least: float, most: float, gap: float = 1, colours: Colormap = HEAT
) -> AxesImage:
    """Cells centred on whole numbers, the first row lowest, with white gaps so many points wide.

    It is one small picture, since a shape for each cell is slow to draw.
    """
    cells = np.asarray(grid, float)
    rows, columns = cells.shape
    picture = axes.imshow(cells, colours, vmin=least, vmax=most, aspect="auto", interpolation="none", origin="lower")
    axes.vlines(np.arange(1, columns) - 0.5, -0.5, rows - 0.5, "white", lw=gap)
    axes.hlines(np.arange(1, rows) - 0.5, -0.5, columns - 0.5, "white", lw=gap)
    return picture
