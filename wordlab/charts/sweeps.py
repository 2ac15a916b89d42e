"""One measure of a sweep, as sentences and as a chart."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from wordlab.charts.base import as_figure, cautioned
from wordlab.charts.marks import finished, heat_map, whiskers
from wordlab.charts.readings import Reading
from wordlab.charts.settings import labels, shown
from wordlab.charts.style import INK, MAIN, empty, figure, paper_of
from wordlab.core.deck import Deck
from wordlab.core.kind import Measure
from wordlab.experiments.amounts import amount, span
from wordlab.experiments.measures import measures_of
from wordlab.words.phrases import shortened


def _swept(found: pd.DataFrame, name: str) -> pd.DataFrame:
    """The first swept name as x, any second as y, and the measure's value, low and high."""
    swept = found.attrs["swept"]
    columns = {
        "x": found[swept[0]].map(shown),
        "y": found[swept[1]].map(shown) if len(swept) > 1 else "",
        "value": found[f"{name}_value" if name in swept else name],
        "low": found[f"{name}_low"],
        "high": found[f"{name}_high"],
        "problem": found.problem,
    }
    return pd.DataFrame(columns)


def sweep_readings(deck: Deck, found: pd.DataFrame, name: str) -> list[Reading]:
    unit = measures_of(deck.spec)[name].unit
    return [
        Reading(" · ".join(filter(None, (x, y))), amount(value, unit), span(low, high, unit), problem)
        for x, y, value, low, high, problem in _swept(found, name).itertuples(index=False)
    ]


def sweep_headline(deck: Deck, found: pd.DataFrame, name: str) -> str:
    measure = measures_of(deck.spec)[name]
    rows = _swept(found, name).dropna()
    if rows.empty:
        return f"{measure.label}: no game gave this figure"
    least = rows[rows.value == rows.value.min()]
    most = rows[rows.value == rows.value.max()]
    # "child" needs no name before it.
    names = ["" if swept == "profile" else f"{labels(deck)[swept].lower()} " for swept in found.attrs["swept"]]

    def at(tied: pd.DataFrame) -> str:
        row = tied.iloc[0]
        setting = ", ".join(name + shortened(value, 30) for name, value in zip(names, (row.x, row.y)))
        if len(tied) > 1:
            setting = f"{len(tied)} settings alike"
        return f"{amount(row.value, measure.unit)} ({setting})"

    if len(rows) == 1:
        return f"{measure.label}: {at(least)}"
    if most.low.iloc[0] <= least.high.iloc[0]:
        return f"{measure.label}: no setting differs by more than noise could explain"
    return f"{measure.label}: from {at(least)} to {at(most)}"


def draw_sweep(deck: Deck, found: pd.DataFrame, name: str = "minutes") -> Figure:
    """A line for one swept name, and a heat map for two."""
    measure = measures_of(deck.spec)[name]
    rows = _swept(found, name)
    title = sweep_headline(deck, found, name)
    if rows.value.isna().all():
        return empty(title, "Choose another figure.")
    across, *up = (labels(deck)[swept] for swept in found.attrs["swept"])
    note = f"{found.games[found.games > 0].min():,} simulated games a setting, on the same seeds."
    xs = list(rows.x.unique())
    if up:
        room_for_labels = 0.009 * min(rows.y.str.len().max(), 24)
        axes = figure(title, f"{note} Under each figure is its 95% range.", left=0.1 + room_for_labels)
        _heat(axes, rows, xs, measure.unit)
        axes.set_ylabel(up[0])
    else:
        axes = figure(title, f"{note} Whiskers show the 95% range.")
        _line(axes, rows, xs, measure)
    step = len(xs) // 20 + 1
    axes.set_xticks(range(0, len(xs), step), [shortened(x, max(6, 90 // len(xs))) for x in xs[::step]])
    axes.set_xlabel(across)
    return as_figure(cautioned(paper_of(axes), deck.spec.caveat(deck)))


def _line(axes: Axes, rows: pd.DataFrame, xs: list[str], measure: Measure) -> None:
    ordered = rows.x.str.fullmatch(r"[\d.]+").mean() > 0.5
    whiskers(axes, rows.x.map(xs.index), rows, color=MAIN, lw=2, ls="-" if ordered else "")
    if len(xs) < 15:
        for x, value, high in zip(rows.x, rows.value, rows.high):
            text = amount(value, measure.unit)
            axes.annotate(text, (xs.index(x), high), (0, 5), textcoords="offset points", ha="center", color=INK)
    axes.set_xlim(-0.4, len(xs) - 0.6)
    finished(axes, shortened(measure.label, 36), measure.unit)


def _heat(axes: Axes, rows: pd.DataFrame, xs: list[str], unit: str) -> None:
    ys = list(rows.y.unique())
    grid = np.full((len(ys), len(xs)), np.nan)
    grid[rows.y.map(ys.index), rows.x.map(xs.index)] = rows.value
    # The scale spans the intervals, so that noise alone never looks like a strong pattern.
    lowest = rows.low.clip(lower=rows.value.min() / 2).min()
    highest = rows.high.clip(upper=rows.value.max() * 2).max()
    least, most = sorted((lowest, highest))
    heat_map(axes, grid, least, most)
    axes.spines["bottom"].set_visible(False)
    axes.set_yticks(range(len(ys)), [shortened(y) for y in ys])
    if len(xs) <= 14 and len(ys) <= 12:
        _label_cells(axes, rows, unit, dark_above=(least + most) / 2)


def _label_cells(axes: Axes, rows: pd.DataFrame, unit: str, dark_above: float) -> None:
    """Each cell's figure, over its range if there is room."""
    xs = list(rows.x.unique())
    ys = list(rows.y.unique())
    roomy = len(xs) <= 8 and len(ys) <= 7
    for x, y, value, low, high, _ in rows.itertuples(index=False):
        across, up = xs.index(x), ys.index(y)
        style: dict[str, Any] = {"ha": "center", "va": "center", "color": "white" if value > dark_above else INK}
        if np.isnan(value):
            axes.text(across, up, "–", **style)
        elif roomy:
            axes.text(across, up + 0.14, amount(value, unit), **style)
            axes.text(across, up - 0.22, span(low, high, unit), size=7.5, **style)
        else:
            axes.text(across, up, amount(value, unit), **style)
