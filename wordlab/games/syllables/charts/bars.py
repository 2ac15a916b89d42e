"""Bars for many syllables."""

from collections.abc import Collection

import pandas as pd

from wordlab.charts.bars import room_for
from wordlab.charts.sketch import Label, Sketch, Span
from wordlab.charts.style import GHOST
from wordlab.words.phrases import shortened

_FEWEST_PLACES = 12  # so that two bars are not each half the chart
_CROWDED = 48  # bars


def places_for(bars: int) -> Span:
    return room_for(max(bars, _FEWEST_PLACES))


def outlines(sketch: Sketch, saved: pd.Series, names: pd.Index, floor: float = 0) -> None:
    """The saved deck's bars, over the present ones."""
    sketch.bars(saved.reindex(names) + floor, floor=floor, edge=GHOST)


def name_upwards(sketch: Sketch, syllables: Collection[str], floor: float = 0, longest: int = 7) -> None:
    """Side by side, syllables would run into each other."""
    size = 8 if len(syllables) > _CROWDED else 10.5
    for x, syllable in enumerate(syllables):
        label = Label(x, floor - sketch.up(3), shortened(syllable, longest), size, side="right", upright=False)
        sketch.write(label, "center")
