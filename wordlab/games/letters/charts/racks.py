"""What fresh racks can make."""

import pandas as pd

from wordlab.charts.base import Drawn
from wordlab.charts.pieces import WHISKERS, Before, for_pieces, subject
from wordlab.charts.sketch import Label, Sketch
from wordlab.charts.style import GHOST, MAIN, TROUBLE, Heading, empty, one_in

NO_RACKS = (
    "There is no rack to draw yet",
    "Check says what the set lacks. “Suggest counts and points” makes a whole one.",
)
MOST_BARS = 36
HARD = 0.5  # a tile is hard to play if fewer racks than this can


def draw_letters(tiles: pd.DataFrame, before: Before = None) -> Drawn:
    tiles = tiles.dropna().sort_values("playable", kind="stable").head(MOST_BARS)
    if tiles.empty:
        return empty(*NO_RACKS)
    hard = tiles.playable < HARD
    if hard.any():
        title = f"{subject(list(tiles.index[hard]), 'is', 'are')} stuck in most fresh racks"
    else:
        title = f"Every tile is usually playable, and {tiles.index[0]} is the hardest"
    heading = Heading.of(title, f"Fresh racks that can use it in a known word of 3 letters or more. {WHISKERS}")
    sketch = _shares(heading, tiles.index, "Racks that can play it")
    bars(sketch, tiles.playable, tiles.low, tiles.high, hard)
    if before is not None:
        sketch.bars(before.playable.reindex(tiles.index), edge=GHOST)
    return sketch


def draw_lengths(lengths: pd.DataFrame, before: Before = None) -> Drawn:
    if lengths.empty:
        return empty(*NO_RACKS)
    made = lengths[lengths.chance > 0]
    title = "No rack makes a word"
    if not made.empty:
        title = f"{one_in(made.chance.iloc[-1], 'rack').capitalize()} can make a word of {made.index[-1]} letters"
    heading = Heading.of(title, f"Fresh racks. The word is known, but may not be noticed. {WHISKERS}")
    sketch = _shares(heading, lengths.index, "Racks that make one")
    sketch.xlabel = "Letters in the word"
    bars(sketch, lengths.chance, lengths.low, lengths.high, pd.Series(False, lengths.index))
    for place, (chance, high) in enumerate(zip(lengths.chance, lengths.high)):
        sketch.write(Label(place, high + 0.015, f"{chance:.0%}", 9))
    if before is not None:
        sketch.bars(before.chance.reindex(lengths.index), edge=GHOST)
    return sketch


def bars(sketch: Sketch, values: pd.Series, low: pd.Series, high: pd.Series, troubled: pd.Series) -> None:
    """A bar for each value, with its whisker."""
    sketch.bars(values, [TROUBLE if trouble else MAIN for trouble in troubled])
    sketch.whiskers(low, high)


def _shares(heading: Heading, names: pd.Index, ylabel: str) -> Sketch:
    sketch = for_pieces(heading, list(names), (0, 1.06), ylabel)
    sketch.yticks = {share: f"{share:.0%}" for share in (0, 0.25, 0.5, 0.75, 1)}
    return sketch
