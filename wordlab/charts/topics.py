"""What charts of topics share: a note on where the answers come from, and a bar for each letter."""

from collections import Counter
from typing import NamedTuple

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure

from wordlab.charts.marks import name_bars, percent_axis
from wordlab.charts.style import GHOST, empty, paper_of
from wordlab.core.answers.review import doubts_of, standing, topics_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile, whom

_SPACES_AT_FULL_SIZE = 32


class Source(NamedTuple):
    words: str
    marker: str


# What is in doubt comes first, since a long note is cut short at its end.
SOURCES = {
    "doubtful": Source("doubtful", "x"),
    "unknown": Source("unknown (left out)", "+"),
    "designer": Source("with your own answers", "s"),
    "playtest": Source("from playtests", "D"),
    "model": Source("from a language model", "p"),
    "library": Source("from the model-labelled library", "o"),
    "near": Source("from a near match", "v"),
    "estimate": Source("estimated", "^"),
}


def sources(deck: Deck) -> str:
    """Where a deck's answers come from, as a sentence."""
    counts = Counter(standing(deck, topic) for topic in topics_of(deck))
    parts = [f"{counts[name]:,} {source.words}" for name, source in SOURCES.items() if counts[name]]
    return f"Topics: {', '.join(parts)}."


def noted(frame: pd.DataFrame, deck: Deck, profile: Profile) -> pd.DataFrame:
    """The frame, with the note for its chart and whether its figures are only rough."""
    frame.attrs["note"] = f"For {whom(profile)}. {sources(deck)}"
    frame.attrs["rough"] = doubts_of(deck).mostly
    return frame


def nothing_known() -> Figure:
    remedy = "Type or paste topics, or bring in a file on the Files tab. Unknown topics get their answers under Review."
    return empty("Nothing to measure yet", remedy)


def bar_outline(x: int, end: float, start: float = 0) -> list[tuple[float, float]]:
    return [(x - 0.38, start), (x - 0.38, end), (x + 0.38, end), (x + 0.38, start)]


def bars(axes: Axes, heights: pd.Series, colour: str, label: str) -> None:
    # One collection draws several times faster than a patch for each bar.
    outlines = [bar_outline(x, height) for x, height in enumerate(heights)]
    axes.add_collection(PolyCollection(outlines, facecolors=colour, label=label))


def mark_saved(axes: Axes, was: pd.Series | None) -> None:
    """A dash across each bar at its height in the last saved version."""
    if was is not None:
        x = np.arange(len(was))
        axes.hlines(was, x - 0.48, x + 0.48, color=GHOST, lw=1.6, label="last saved")


def name_spaces(axes: Axes, spaces: pd.Index, size: float) -> None:
    name_bars(axes, spaces, size * min(1, _SPACES_AT_FULL_SIZE / len(spaces)))


def along_the_board(axes: Axes, spaces: pd.Index, label: str, top: float) -> Figure:
    """Finish a chart of shares that has a bar for each space."""
    name_spaces(axes, spaces, 10)
    axes.set(xlim=(-0.7, len(spaces) - 0.3), ylim=(0, max(top, 0.05) * 1.22), ylabel=label)
    percent_axis(axes, top)
    axes.legend(
        frameon=False,
        loc="upper right",
        ncols=5,
        columnspacing=1,
        fontsize=9,
        borderaxespad=0,
        borderpad=0,
        handlelength=1.2,
    )
    return paper_of(axes)
