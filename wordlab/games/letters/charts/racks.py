"""What fresh racks can make."""

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from wordlab.charts.pieces import WHISKERS, Before, label_bars, subject
from wordlab.charts.style import GHOST, INK, MAIN, TROUBLE, empty, figure, one_in

NO_RACKS = (
    "There is no rack to draw yet",
    "Type some tiles, or press “Suggest counts and points”.",
)
MOST_BARS = 36
HARD = 0.5  # a tile is hard to play if fewer racks than this can


def draw_letters(tiles: pd.DataFrame, before: Before = None) -> Figure:
    tiles = tiles.dropna().sort_values("playable", kind="stable").head(MOST_BARS)
    if tiles.empty:
        return empty(*NO_RACKS)
    hard = tiles.playable < HARD
    if hard.any():
        title = f"{subject(list(tiles.index[hard]), 'is', 'are')} stuck in most fresh racks"
    else:
        title = f"Every tile is usually playable, and {tiles.index[0]} is the hardest"
    axes = figure(title, f"Fresh racks that can use it in a known word of 3 letters or more. {WHISKERS}")
    bars(axes, tiles.playable, tiles.low, tiles.high, hard)
    if before is not None:
        _ghost(axes, before.playable.reindex(tiles.index))
    return _as_shares(axes, tiles.index, "Racks that can play it")


def draw_lengths(lengths: pd.DataFrame, before: Before = None) -> Figure:
    if lengths.empty:
        return empty(*NO_RACKS)
    made = lengths[lengths.chance > 0]
    title = "No rack makes a word"
    if not made.empty:
        title = f"{one_in(made.chance.iloc[-1], 'rack').capitalize()} can make a word of {made.index[-1]} letters"
    axes = figure(title, f"Fresh racks. The word is known, but may not be noticed. {WHISKERS}")
    bars(axes, lengths.chance, lengths.low, lengths.high, pd.Series(False, lengths.index))
    for place, (chance, high) in enumerate(zip(lengths.chance, lengths.high)):
        axes.text(place, high + 0.015, f"{chance:.0%}", ha="center", size=9, color=INK)
    if before is not None:
        _ghost(axes, before.chance.reindex(lengths.index))
    axes.set_xlabel("Letters in the word")
    return _as_shares(axes, lengths.index, "Racks that make one")


def bars(axes: Axes, values: pd.Series, low: pd.Series, high: pd.Series, troubled: pd.Series) -> None:
    """A bar for each value, with its whisker."""
    places = range(len(values))
    axes.bar(places, values, 0.75, color=[TROUBLE if trouble else MAIN for trouble in troubled])
    axes.vlines(places, low, high, color=INK, lw=1)


def _ghost(axes: Axes, values: pd.Series) -> None:
    axes.bar(range(len(values)), values, 0.75, fill=False, ec=GHOST, ls="--")


def _as_shares(axes: Axes, labels: pd.Index, ylabel: str) -> Figure:
    paper = label_bars(axes, list(labels), ylabel)
    axes.set(ylim=(0, 1.06), yticks=[0, 0.25, 0.5, 0.75, 1])
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    return paper
