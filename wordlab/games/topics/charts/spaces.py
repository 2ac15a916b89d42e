"""The chance that a turn covers each space: as bars, and as a board."""

from itertools import chain
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure

from wordlab.charts.base import Chart, Drawn
from wordlab.charts.sketch import Label, Sketch
from wordlab.charts.style import (
    GOOD,
    HEAT,
    INK,
    MAIN,
    MARGIN,
    MUTED,
    PALE,
    RULE,
    TROUBLE,
    Heading,
    figure,
    one_in,
    paper_of,
)
from wordlab.charts.ties import lowest, named
from wordlab.charts.topics import (
    along_the_board,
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
_STRIP_LINE = 0.115  # of the paper's height
_STRIP_TALLEST = 18  # points
_STRIP_LEAST = 0.6

Moves = dict[str, list[str]]  # "easier" or "harder", and the spaces that got most so


def letters(deck: Deck, profile: Profile) -> pd.DataFrame:
    rates = draw_rates(deck, profile)
    frame = pd.DataFrame({f"{seconds} s": reach_within(rates, seconds) for seconds in (15, 30)})
    return noted(frame, deck, profile)


def draw_letters(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Drawn:
    if now.dropna().empty:
        return nothing_known()
    long = now["30 s"]
    was = saved_column(before, "30 s", now)
    moves = _moves(long, was)
    tops = long if was is None else long.where(~(was > long), was)
    heading = Heading.of(_headline(now, moves), now.attrs["note"])
    sketch = along_the_board(heading, now.index, "Chance in a turn", tops.max(), bottom=0.29 if moves else 0.08)
    sketch.bars(long, MAIN, "in 30 seconds")
    sketch.bars(now["15 s"], PALE, "in 15 seconds")
    mark_saved(sketch, was)
    _label_hardest(sketch, long.to_numpy(), tops.to_numpy())
    if moves and was is not None:
        _magnify(sketch, (long - was).fillna(0), moves)
    return sketch


def _label_hardest(sketch: Sketch, chances: np.ndarray, tops: np.ndarray) -> None:
    size = min(8.5, 240 / len(chances))
    hardest = np.argsort(chances, kind="stable")[:LABELLED]
    for x in np.union1d(hardest, np.flatnonzero(chances < RARE_SPACE))[:MOST_LABELS]:
        rare = chances[x] < RARE_SPACE
        text = percent(chances[x]).removesuffix("%")
        label = Label(x, tops[x] + sketch.up(2.5), text, size, TROUBLE if rare else MUTED)
        sketch.write(label)
        if rare:
            sketch.write(label._replace(y=label.y + sketch.up(size * 1.2), text="!"))


def _magnify(sketch: Sketch, change: pd.Series, moves: Moves) -> None:
    """A strip of each space's change, on a scale of its own: one topic in hundreds hardly moves a bar."""
    middle = sketch.y_at(_STRIP_LINE)
    gains = change.to_numpy()
    colours = np.select([gains > _VISIBLE, gains < -_VISIBLE], [GOOD, TROUBLE], RULE).tolist()
    heights = _STRIP_TALLEST * gains / np.abs(gains).max()
    never_unseen = np.copysign(np.maximum(np.abs(heights), _STRIP_LEAST), heights)
    sketch.bars(middle + sketch.up(1) * never_unseen, colours, floor=middle)
    for x in map(list(change.index).index, chain(*moves.values())):
        points = abs(gains[x]) * 100
        text = f"{points:.2f}" if points < 0.1 else f"{points:.1f}"
        across_the_line = middle - sketch.up(np.copysign(3, gains[x]))
        sketch.write(Label(x, across_the_line, text, 8.5, colours[x], bold=True), "top" if gains[x] > 0 else "bottom")
    for rise, text in ((10, "▲ easier"), (0, "▼ harder"), (-10, "in points")):
        sketch.write(Label(sketch.x_at(MARGIN), middle + sketch.up(rise), text, 8.5, MUTED, "left"), "center")


def draw_board(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if now.dropna().empty:
        return nothing_known()
    chances = now["30 s"]
    was = saved_column(before, "30 s", now)
    note = f"The chance of a cover in 30 seconds. {now.attrs['note']}"
    axes = figure(_headline(now, _moves(chances, was)), note, left=0.02, bottom=0.02)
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


def _headline(now: pd.DataFrame, moves: Moves) -> str:
    moved = "; ".join(f"{listed(spaces)} got {way}" for way, spaces in moves.items())
    headline = f"{moved} since saving" if moves else _hardest(now["30 s"])
    return f"A rough guess. {headline}" if now.attrs["rough"] else headline


def _hardest(chances: pd.Series) -> str:
    hardest = lowest(chances, NAMED)
    verb = "are" if len(hardest) > 1 else "is"
    return f"{named(hardest, NAMED)} {verb} hardest: {one_in(chances.min(), 'turn')} covers {hardest[0]}"


def _moves(now: pd.Series, was: pd.Series | None) -> Moves:
    """The spaces that changed most since the deck was saved."""
    if was is None:
        return {}
    change = dict(zip(now.index, now.to_numpy() - was.to_numpy()))
    moved = [space for space in change if abs(change[space]) > _VISIBLE]
    most_first = sorted(moved, key=lambda space: -abs(change[space]))
    ways = {
        "easier": [space for space in most_first if change[space] > 0],
        "harder": [space for space in most_first if change[space] < 0],
    }
    return {way: spaces[:NAMED] for way, spaces in ways.items() if spaces}


LETTERS = Chart("letters", "Letters", letters, draw_letters)
BOARD = Chart("board", "Board", letters, draw_board)
