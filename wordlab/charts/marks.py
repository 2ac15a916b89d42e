"""Marks and axes that charts of estimates share."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from wordlab.charts.style import RULE, paper_of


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
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)
