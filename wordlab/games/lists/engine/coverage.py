"""Topics by letters: where lines stay empty, where answers are shared, and where the lab does not know."""

from collections.abc import Callable, Sequence

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.review import topics_of
from wordlab.games.lists.engine.letters import faces_of
from wordlab.games.lists.engine.odds import Odds, odds_of
from wordlab.games.lists.engine.tables import lists_of

HARDLY_ANYONE = 0.1  # the chance below which a pair has no answer


def coverage(deck: Deck, profile: Profile) -> pd.DataFrame:
    """Topic × letter: the chance that a player has an answer. NA for an unknown topic."""
    return chances(deck, profile, topics_of(deck))


def chances(deck: Deck, profile: Profile, topics: Sequence[str]) -> pd.DataFrame:
    return _frame(deck, profile, topics, lambda odds: odds.chance)


def sharing(deck: Deck, profile: Profile, players: int) -> pd.DataFrame:
    """Topic × letter: the chance that an answer is also someone else's."""
    return _frame(deck, profile, topics_of(deck), lambda odds: odds.shared(players))


def known(deck: Deck, profile: Profile) -> pd.DataFrame:
    """Topic × letter: whether the chance rests on a list, and is not a guess."""
    return _frame(deck, profile, topics_of(deck), lambda odds: odds.known) == 1


def gaps(deck: Deck, profile: Profile) -> pd.DataFrame:
    """Topic × letter: whether the lab knows that nobody has an answer."""
    return _frame(deck, profile, topics_of(deck), is_gap) == 1


def is_gap(odds: Odds) -> bool:
    return odds.known and odds.chance < HARDLY_ANYONE and not odds.words


def letter_chances(deck: Deck, profile: Profile) -> pd.Series:
    """By letter, the share of lines that get an answer."""
    return coverage(deck, profile).loc[[row["topic"] for row in deck.rows()]].mean()


def list_chances(deck: Deck, profile: Profile) -> pd.DataFrame:
    """List × letter: the share of its lines that get an answer."""
    every = coverage(deck, profile)
    means = {number: every.loc[list(topics)].mean() for number, topics in lists_of(deck).items()}
    return pd.DataFrame(means, index=every.columns, dtype=float).T.rename_axis("list")


def topic_chances(deck: Deck, profile: Profile) -> pd.Series:
    """By topic, the share of rolls for which a player has an answer."""
    return coverage(deck, profile)[faces_of(deck)].mean(axis=1)


def _frame(deck: Deck, profile: Profile, topics: Sequence[str], figure: Callable[[Odds], float]) -> pd.DataFrame:
    table = odds_of(deck, profile)
    letters = table.board.spaces
    cells = np.full((len(topics), len(letters)), np.nan)
    for row, topic in enumerate(topics):
        if odds := table.of(topic):
            cells[row] = [figure(odds[letter]) for letter in letters]
    return pd.DataFrame(cells, pd.Index(topics, name="topic"), pd.Index(letters, name="letter"))
