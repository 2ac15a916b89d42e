"""How many letters each topic gives, and each card."""

from collections.abc import Sequence
from math import ceil

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from wordlab.charts.base import Chart
from wordlab.charts.marks import name_bars
from wordlab.charts.style import (
    GHOST,
    HEAT,
    MAIN,
    PALE,
    RULE,
    TROUBLE,
    figure,
    paper_of,
)
from wordlab.charts.ties import highest, lowest, named
from wordlab.charts.topics import (
    SOURCES,
    name_size,
    noted,
    nothing_known,
)
from wordlab.core.answers.review import standing
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.topics.charts.bars import MOST_LABELS
from wordlab.games.topics.engine.coverage import card_letters, coverage
from wordlab.words.phrases import shortened

_TOPICS_NAMED = 16  # down the side, evenly spread
_MOST_UPRIGHT = 30  # cards' numbers, before they are turned on their side


def topics(deck: Deck, profile: Profile) -> pd.DataFrame:
    """A row per topic: its source, the letters that a turn covers, and the chance for each space."""
    chances = coverage(deck, profile)
    about = pd.DataFrame({"source": [standing(deck, topic) for topic in chances.index]}, chances.index)
    about["letters"] = chances.sum(axis=1, min_count=1)
    return noted(pd.concat([about, chances], axis=1), deck, profile)


def draw_topics(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    known = now.dropna().sort_values("letters", ascending=False)
    if known.empty:
        return nothing_known()
    chances = known.iloc[:, 2:]
    most, fewest = _letters_for(known, 0), _letters_for(known, -1)
    title = f"A turn covers from {most} down to {fewest}"
    axes = figure(title, f"More colour is likelier in 30 seconds. {now.attrs['note']}", left=0.33, bottom=0.07)
    axes.imshow(chances, HEAT, vmin=0, vmax=1, aspect="auto", interpolation="none")
    shown = np.unique(np.linspace(0, len(known) - 1, _TOPICS_NAMED).round().astype(int))
    axes.set_yticks(shown, [f"{shortened(known.index[i])} ({known.source.iloc[i]})" for i in shown], size=8)
    name_bars(axes, chances.columns, name_size(chances.columns, 8))
    return paper_of(axes)


def _letters_for(known: pd.DataFrame, row: int) -> str:
    return f"{known.letters.iloc[row]:.1f} letters for “{shortened(known.index[row])}”"


def cards(deck: Deck, profile: Profile) -> pd.DataFrame:
    frame = card_letters(deck, profile)
    return noted(frame.assign(source=[standing(deck, topic) for topic in frame.topic]), deck, profile)


def draw_cards(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    known = now.dropna()
    if known.empty:
        return nothing_known()
    spread = known.groupby("card").letters.agg(["mean", "min", "max"]).sort_values("mean")
    place = pd.Series(np.arange(len(spread)), spread.index)
    means = spread["mean"]
    axes = figure(_cards_title(means), now.attrs["note"], left=0.08, bottom=0.14)
    axes.vlines(place, spread["min"], spread["max"], color=RULE, lw=min(4, 200 / len(place)))
    for source, rows in known.groupby("source"):
        colour = TROUBLE if source == "doubtful" else PALE
        marker = SOURCES[str(source)].marker
        axes.plot(place[rows.card], rows.letters, marker, ms=3.5, color=colour, label=f"topic ({source})")
    if before is not None:
        was = before.groupby("card").letters.mean().reindex(place.index)
        axes.plot(place, was.mask(np.isclose(was, means)), "o", ms=7, mfc="none", color=GHOST, label="last saved")
    axes.plot(place, means, "o", ms=4.5, color=MAIN, label="card's average")
    step = ceil(len(place) / MOST_LABELS)
    axes.set_xticks(place[::step], place.index[::step], size=8, rotation=90 if len(place) > _MOST_UPRIGHT else 0)
    axes.set(xlabel="Cards, hardest first", ylabel="Letters covered in 30 seconds", xlim=(-1, len(place)))
    axes.set_ylim(0, known.letters.max() * 1.08 + 0.1)
    axes.legend(frameon=False, loc="lower right", ncols=4, fontsize=9, handletextpad=0.1, columnspacing=1)
    return paper_of(axes)


def _cards_title(means: pd.Series) -> str:
    hardest, easiest = lowest(means), highest(means)
    if len(means) > 1 and len(hardest) == len(means):
        return f"Every card gives {means.min():.1f} letters a turn"
    verb = "is" if len(hardest) == 1 else "are"
    title = f"{_cards_named(hardest).capitalize()} {verb} hardest ({means.min():.1f} letters a turn)"
    if len(means) > 1:
        title += f", and {_cards_named(easiest)} easiest ({means.max():.1f})"
    return title


def _cards_named(numbers: Sequence[str]) -> str:
    return f"{'card' if len(numbers) == 1 else 'cards'} {named(numbers)}"


TOPICS = Chart("topics", "Topics × letters", topics, draw_topics)
CARDS = Chart("cards", "Cards", cards, draw_cards)
