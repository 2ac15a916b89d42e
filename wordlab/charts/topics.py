"""What charts of topics share: a note on where the answers come from, and a bar for each letter."""

from collections import Counter
from typing import NamedTuple

import pandas as pd
from matplotlib.figure import Figure

from wordlab.charts.bars import name_bars, percent_ticks, room_for
from wordlab.charts.sketch import Sketch
from wordlab.charts.style import GHOST, Heading, empty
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


def name_size(spaces: pd.Index, full: float) -> float:
    return full * min(1, _SPACES_AT_FULL_SIZE / len(spaces))


def along_the_board(
    heading: Heading, spaces: pd.Index, label: str, top: float, left: float = 0.11, bottom: float = 0.08
) -> Sketch:
    """Room for a share for each space, as high as `top`, and for a key above them."""
    top = max(top, 0.05)
    ylim = 0, top * 1.22
    sketch = Sketch(heading, room_for(len(spaces)), ylim, left, bottom, ylabel=label, yticks=percent_ticks(top * 1.08))
    name_bars(sketch, spaces, name_size(spaces, 10))
    return sketch


def mark_saved(sketch: Sketch, was: pd.Series | None) -> None:
    if was is not None:
        sketch.dashes(was, GHOST, "last saved")
