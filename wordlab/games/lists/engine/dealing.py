"""Dealing topics into lists that are even for every letter, with like topics kept apart."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordlab.core.answers.likeness import likeness
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.lists.engine.coverage import coverage, list_chances
from wordlab.games.lists.engine.letters import faces_of, letters_on_die
from wordlab.games.lists.engine.tables import counted_off, lists_of, with_lists

MOST_DEALT = 1500
MOST_PASSES = 30
ALIKE_COST = 20  # of one topic twice on a list, in squared lines
_LEAST_GAIN = 1e-6


class Weakest(NamedTuple):
    """The list and letter that fall furthest below that letter's average."""

    number: int
    letter: str
    filled: float  # the share of its lines
    usual: float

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
    letter = str((usual - chances.min()).idxmax())
    number = int(chances.index[int(chances[letter].argmin())])
    return Weakest(number, letter, float(chances[letter].min()), float(usual[letter]))


@lru_cache(maxsize=4)  # Check asks whether it would help, and then its button does it
def _even_lists(deck: Deck, profile: Profile) -> Sequence[Sequence[str]]:
    size = deck.rules["list_size"]
    topics = [topic for its_topics in lists_of(deck).values() for topic in its_topics]
    if len(topics) > size:
        chances = coverage(deck, profile).loc[topics, faces_of(deck)]
        leanings = (chances - chances.mean()).fillna(0).to_numpy()
        costs = ALIKE_COST * likeness(deck, topics).astype(float) ** 2
        topics = [topics[index] for index in _best_order(leanings, costs, size)]
    return counted_off(topics, size)


def _best_order(leanings: np.ndarray, costs: np.ndarray, size: int) -> np.ndarray:
    """Swap topics while that lowers the squares of the lists' summed leanings, plus the costs of their pairs."""
    everyone = np.arange(len(leanings))
    place = everyone.copy()
    # What two topics cost by being on one list: like leanings add up, and opposite ones cancel.
    together = 2 * leanings @ leanings.T + costs
    np.fill_diagonal(together, 0)
    home = place // size
    with_list = together @ np.eye(home.max() + 1)[home]
    for _ in range(MOST_PASSES):
        moved = False
        for topic in everyone:
            own = home[topic]
            going = with_list[topic, home] - with_list[topic, own]
            coming = with_list[:, own] - with_list[everyone, home]
            change = np.where(home == own, 0, going + coming - 2 * together[topic])
            other = change.argmin()
            if change[other] < -_LEAST_GAIN:
                difference = together[other] - together[topic]
                with_list[:, own] += difference
                with_list[:, home[other]] -= difference
                place[[topic, other]] = place[[other, topic]]
                home = place // size
                moved = True
        if not moved:
            break
    return place.argsort()
