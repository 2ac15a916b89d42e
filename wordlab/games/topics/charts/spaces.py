"""The chance that a turn covers each space: as bars, and as a board."""

from itertools import chain
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.transforms import blended_transform_factory

from wordlab.charts.base import Chart
from wordlab.charts.style import (
    GOOD,
    HEAT,
    INK,
    MAIN,
    MUTED,
    PALE,
    RULE,
    TROUBLE,
    figure,
    one_in,
    paper_of,
)
from wordlab.charts.ties import lowest, named
from wordlab.charts.topics import (
    along_the_board,
    bar_outline,
    bars,
    mark_saved,
    noted,
    nothing_known,
)
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.topics.charts.bars import MOST_LABELS, percent, saved_column
from wordlab.games.topics.engine.coverage import RARE_SPACE, draw_rates, reach_within
from wordlab.words.phrases import listed, shortened

NAMED = 3  # spaces in a title
LABELLED = 5  # of the hardest spaces
_DARK = 0.53  # of the deepest colour, from which text is white
_VISIBLE = 5e-5  # a smaller change of chance would be shown as 0.00 points


def letters(deck: Deck, profile: Profile) -> pd.DataFrame:
    rates = draw_rates(deck, profile)
    frame = pd.DataFrame({f"{seconds} s": reach_within(rates, seconds) for seconds in (15, 30)})
    return noted(frame, deck, profile)


def draw_letters(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if now.dropna().empty:
        return nothing_known()
    long = now["30 s"]
    was = saved_column(before, "30 s", now)
    moved = _moved(long, was)
    axes = figure(_headline(now, moved), now.attrs["note"], left=0.11, bottom=0.29 if moved else 0.08)
    bars(axes, long, MAIN, "in 30 seconds")
    bars(axes, now["15 s"], PALE, "in 15 seconds")
    mark_saved(axes, was)
    tops = long if was is None else long.combine(was, np.fmax)
    _label_hardest(axes, long, tops + long.max() / 60)
    if moved and was is not None:
        _magnify(axes, long, was)
    return along_the_board(axes, now.index, "Chance in a turn", tops.max())


def _label_hardest(axes: Axes, chances: pd.Series, heights: pd.Series) -> None:
    size = min(8.5, 240 / len(chances))
    is_labelled = chances.rank(method="first").le(LABELLED) | (chances < RARE_SPACE)
    for x in np.flatnonzero(is_labelled)[:MOST_LABELS]:
        text = percent(chances.iloc[x]).removesuffix("%")
        rare = chances.iloc[x] < RARE_SPACE
        colour = TROUBLE if rare else MUTED
        axes.text(x, heights.iloc[x], f"!\n{text}" if rare else text, ha="center", size=size, color=colour)


def _magnify(axes: Axes, now: pd.Series, was: pd.Series) -> None:
    """A strip of each space's change, on a scale of its own: one topic in hundreds hardly moves a bar."""
    change = (now - was).fillna(0)
    middle = 0.115  # the strip's line and its tallest bar, as shares of the paper
    tallest = 0.06
    ends = middle + tallest * change / change.abs().max()
    on_paper = blended_transform_factory(axes.transData, paper_of(axes).transFigure)
    outlines = [bar_outline(x, end, middle) for x, end in enumerate(ends)]
    look: dict[str, Any] = {"transform": on_paper, "clip_on": False}
    colours = np.select([change > _VISIBLE, change < -_VISIBLE], [GOOD, TROUBLE], RULE).tolist()
    axes.add_collection(PolyCollection(outlines, facecolors=colours, edgecolors=colours, lw=0.5, **look), autolim=False)
    in_the_title = list(chain(*_changes(now, was).values()))
    for x in np.flatnonzero(now.index.isin(in_the_title)):
        gain = change.iloc[x]
        points = abs(gain) * 100
        text = f"{points:.2f}" if points < 0.1 else f"{points:.1f}"
        y, side = (middle - 0.012, "top") if gain > 0 else (middle + 0.008, "bottom")
        axes.text(float(x), y, text, ha="center", va=side, size=8.5, weight="bold", color=colours[x], **look)
    paper_of(axes).text(0.02, middle, "▲ easier\n▼ harder\nin points", va="center", size=8.5, color=MUTED)


def draw_board(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if now.dropna().empty:
        return nothing_known()
    chances = now["30 s"]
    was = saved_column(before, "30 s", now)
    note = f"The chance of a cover in 30 seconds. {now.attrs['note']}"
    axes = figure(_headline(now, _moved(chances, was)), note, left=0.02, bottom=0.02)
    across = int(np.ceil(np.sqrt(len(chances) * 1.9)))
    size = min(1, 7 / across)
    depth = chances / (chances.max() or 1)
    rows, columns = np.divmod(np.arange(len(chances)), across)
    tiles = [[(x, y), (x + 0.94, y), (x + 0.94, y + 0.92), (x, y + 0.92)] for x, y in zip(columns, rows)]
    edges = [TROUBLE if chance < RARE_SPACE else RULE for chance in chances]
    axes.add_collection(PolyCollection(tiles, facecolors=HEAT(depth), edgecolors=edges, linewidths=1.5))
    for space, chance, x, y, deep in zip(chances.index, chances, columns + 0.47, rows, depth):
        text: dict[str, Any] = {"ha": "center", "va": "center", "color": "white" if deep > _DARK else INK}
        label = _tile_label(chance, np.nan if was is None else was[space])
        axes.text(x, y + 0.34, shortened(str(space), 7), size=17 * size, weight="bold", **text)
        axes.text(x, y + 0.72, label, size=(8.5 if "→" in label else 10) * size, **text)
    axes.set(xlim=(-0.02, across), ylim=(rows[-1] + 1, -0.03))
    axes.set_axis_off()
    return paper_of(axes)


def _tile_label(chance: float, was: float) -> str:
    label = percent(chance)
    if pd.notna(was) and percent(was) != label:
        label = f"{percent(was)} → {label}"
    return f"! {label}" if chance < RARE_SPACE else label


def _headline(now: pd.DataFrame, moved: str) -> str:
    headline = moved or _hardest(now["30 s"])
    return f"A rough guess. {headline}" if now.attrs["rough"] else headline


def _hardest(chances: pd.Series) -> str:
    hardest = lowest(chances, NAMED)
    verb = "are" if len(hardest) > 1 else "is"
    return f"{named(hardest, NAMED)} {verb} hardest: {one_in(chances.min(), 'turn')} covers {hardest[0]}"


def _changes(now: pd.Series, was: pd.Series) -> dict[str, list[str]]:
    """The spaces that changed most since the deck was saved."""
    change = now - was
    ways = {
        "easier": change[change > _VISIBLE].nlargest(NAMED),
        "harder": change[change < -_VISIBLE].nsmallest(NAMED),
    }
    return {way: list(spaces.index) for way, spaces in ways.items() if len(spaces)}


def _moved(now: pd.Series, was: pd.Series | None) -> str:
    """What an edit changed, as a title; or nothing."""
    if was is None:
        return ""
    moves = [f"{listed(spaces)} got {way}" for way, spaces in _changes(now, was).items()]
    return "; ".join(moves) + " since saving" if moves else ""


LETTERS = Chart("letters", "Letters", letters, draw_letters)
BOARD = Chart("board", "Board", letters, draw_board)
