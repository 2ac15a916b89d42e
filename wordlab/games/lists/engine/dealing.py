"""Dealing topics into lists that are even for every letter, with like topics kept apart."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordlab.core.answers.likeness import likeness
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.topic_decks.dealing import least_clashing
from wordlab.games.lists.engine.coverage import coverage, list_chances
from wordlab.games.lists.engine.letters import faces_of, letters_on_die
from wordlab.games.lists.engine.tables import counted_off, in_order, lists_of, with_lists

MOST_DEALT = 1500  # topics. Every pair is weighed.
ALIKE_COST = 20  # of one topic twice on a list, in squared lines
_LEAST_GAIN = 1e-6


class Weakest(NamedTuple):
    """The list and letter that fall furthest below that letter's average."""

    number: int
    letter: str
    filled: float  # the share of its lines
    usual: float
    ties: int  # other pairs of a list and a letter that fall as far

    @property
    def shortfall(self) -> float:
        return self.usual - self.filled


def deal(deck: Deck, profile: Profile) -> Deck:
    """It starts from the lists as they are, so that dealing twice changes nothing more."""
    if len(deck.rows()) > MOST_DEALT:
        raise ValueError(f"{len(deck.rows()):,} topics are too many to deal. Keep to {MOST_DEALT:,}.")
    return with_lists(deck, _even_lists(deck, profile))


def weakest(deck: Deck, profile: Profile) -> Weakest | None:
    """Of the full lists, since a short one is bound to stray further."""
    full = [number for number, topics in lists_of(deck).items() if len(topics) == deck.rules["list_size"]]
    chances = list_chances(deck, profile).loc[full, letters_on_die(deck)].dropna()
    if len(chances) < 2 or chances.empty:
        return None
    usual = chances.mean()
    shortfalls = usual - chances
    letter = str(shortfalls.max().idxmax())
    number = int(chances.index[int(chances[letter].argmin())])
    as_far = np.isclose(shortfalls, shortfalls[letter].max())
    return Weakest(number, letter, float(chances[letter].min()), float(usual[letter]), ties=int(as_far.sum()) - 1)


@lru_cache(maxsize=4)  # Check asks whether it would help, and then its button does it
def _even_lists(deck: Deck, profile: Profile) -> Sequence[Sequence[str]]:
    size = deck.rules["list_size"]
    topics = in_order(lists_of(deck))
    if len(topics) > size:
        order = least_clashing(_clashes(deck, topics, profile), size, _LEAST_GAIN)
        topics = [topics[index] for index in order]
    return counted_off(topics, size)


def _clashes(deck: Deck, topics: list[str], profile: Profile) -> np.ndarray:
    """The cost of each pair sharing a list. Two that are weak in the same letters add up, and opposites cancel."""
    chances = coverage(deck, profile).loc[topics, faces_of(deck)]
    leanings = (chances - chances.mean()).fillna(0).to_numpy()
    clash = 2 * leanings @ leanings.T + ALIKE_COST * likeness(deck, topics).astype(float) ** 2
    np.fill_diagonal(clash, 0)
    return clash
