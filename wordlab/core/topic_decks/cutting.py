"""The table of what cutting each topic does, as far as it is the same in every game of topics."""

from typing import TypeVar

import pandas as pd

from wordlab.core.answers.review import caveat, doubts_of
from wordlab.core.deck import Deck

HARDEST = 3  # letters

Figures = TypeVar("Figures", pd.Series, pd.DataFrame)


def known_rows(deck: Deck, chances: pd.DataFrame) -> pd.DataFrame:
    """From topics × letters, a row for each of the deck's rows whose topic is known, under that row's number."""
    topics = [row["topic"] for row in deck.rows()]
    known = chances.loc[topics].reset_index(drop=True).dropna()
    if len(known) < 2:
        raise ValueError("The deck needs two topics with known answers before one can be cut. Add or review some.")
    return known


def gain_in_mean(figures: Figures) -> Figures:
    """For each row, what leaving it out adds to the mean of the rows."""
    return (figures.mean() - figures) / (len(figures) - 1)


def effects_table(deck: Deck, chances: pd.DataFrame, figures: pd.DataFrame) -> pd.DataFrame:
    """A row per topic: the game's own `figures`, and what cutting it adds to the chances of the hardest letters.

    Both frames have the rows of `known_rows`, so an unknown topic's row is empty.
    """
    table = pd.DataFrame({"topic": [row["topic"] for row in deck.rows()]})
    table["sure"] = table.topic.isin(doubts_of(deck).sure)
    hardest = chances.mean().nsmallest(HARDEST).index
    letters = gain_in_mean(chances)[hardest]
    table = pd.concat([table, figures, letters.mean(axis=1).rename("hardest"), letters], axis=1)
    table.attrs["caveat"] = caveat(deck)
    return table
