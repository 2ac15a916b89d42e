"""What a proposed fix would change."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from wordlab.charts.base import Chart
from wordlab.charts.sketch import Box, Label, Sketch, swatch
from wordlab.charts.style import GHOST, MAIN, MUTED, RULE, Heading, empty, figure, paper_of
from wordlab.charts.ties import lowest, named
from wordlab.charts.topics import along_the_board, sources
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile, whom
from wordlab.games.topics.charts.bars import percent
from wordlab.games.topics.engine.coverage import card_letters, reach

HARDEST = 5
SHOWN = 12


def reach_change(deck: Deck, profile: Profile, proposed: Deck) -> pd.DataFrame:
    frame = pd.DataFrame({"now": reach(deck, profile), "after": reach(proposed, profile)}).fillna(0)
    frame.attrs["note"] = f"Predicted for {whom(profile)} in 30 seconds, hardest first. {sources(proposed)}"
    return frame.sort_values("now", kind="stable")


def draw_reach_change(change: pd.DataFrame, before: pd.DataFrame | None = None) -> Sketch:
    hardest = change.loc[lowest(change.now, HARDEST)]
    shown = change.head(SHOWN)
    step = f"from {hardest.now.mean():.1%} of turns to {hardest.after.mean():.1%}"
    title = f"The hardest spaces ({named(list(hardest.index), HARDEST)}) would go {step}"
    heading = Heading.of(title, change.attrs["note"])
    sketch = along_the_board(heading, shown.index, "Chance that a turn covers it", shown.max().max(), left=0.09)
    for offset, column, colour, name in ((-0.21, "now", GHOST, "now"), (0.21, "after", MAIN, "with the change")):
        sketch.key[name] = swatch(colour)
        for x, share in zip(np.arange(len(shown)) + offset, shown[column]):
            sketch.boxes.append(Box(x - 0.2, x + 0.2, 0, share, colour))
            sketch.write(Label(x, share + sketch.up(1), percent(share).removesuffix("%"), 8.5, MUTED), "bottom")
    return sketch


def card_change(deck: Deck, profile: Profile, proposed: Deck) -> pd.DataFrame:
    """Each card's average letters a turn, hardest first."""
    frame = pd.DataFrame({"now": _card_means(deck, profile), "after": _card_means(proposed, profile)})
    frame.attrs["note"] = f"Predicted for {whom(profile)}. {sources(deck)}"
    return frame


def draw_card_change(change: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if change.empty:
        return empty("No card can be measured", "The topics are unknown. Give them answers under Review.")
    title = f"Cards would give {_span(change.after)} letters a turn; now they give {_span(change.now)}"
    axes = figure(title, change.attrs["note"], left=0.08)
    axes.plot(change.index + 1, change.now, "o", ms=7, mfc="none", color=GHOST, label="now")
    axes.plot(change.index + 1, change.after, "o", ms=4, color=MAIN, label="dealt evenly")
    axes.set(xlabel="Cards, hardest first", ylabel="Average letters in 30 seconds")
    axes.set_ylim(max(change.min().min() - 1, 0), change.max().max() + 1)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.grid(axis="y", color=RULE)
    axes.legend(frameon=False, loc="lower right", ncols=2, fontsize=9)
    return paper_of(axes)


def _card_means(deck: Deck, profile: Profile) -> pd.Series:
    means = card_letters(deck, profile).groupby("card").letters.mean()
    return means.dropna().sort_values(ignore_index=True)


def _span(letters: pd.Series) -> str:
    low, high = f"{letters.min():.1f}", f"{letters.max():.1f}"
    return low if low == high else f"{low} to {high}"


REACH_CHANGE = Chart("suggested topics", "Suggest topics", reach_change, draw_reach_change)
CARD_CHANGE = Chart("even cards", "Deal cards evenly", card_change, draw_card_change)
