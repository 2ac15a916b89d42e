"""Which words a deck's letters depend on. A letter that leans on a few is the same puzzle every turn."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.recall import board_of, fluency, recall
from wordlab.words.board import Board
from wordlab.words.speaker import chance

FEW_WORDS = 5
LEANING = 0.5  # the share of a space's turns from which its few commonest words are too much


class Credits(NamedTuple):
    """Each topic's chance of covering each space in 30 seconds, shared out among the words that do it.

    The first three arrays have an item for each word of each topic, and the last two one for each different word.
    """

    topic: np.ndarray
    word: np.ndarray
    chance: np.ndarray
    space: np.ndarray
    spelling: np.ndarray  # "" stands for the many words of one topic and space that its list lacks

    def by_word(self, counted: np.ndarray) -> np.ndarray:
        """Each word's chances, summed over the topics that are counted."""
        return np.bincount(self.word, self.chance * counted[self.topic], len(self.space))


class Lean(NamedTuple):
    """A space's commonest words, and the share of its turns that they make."""

    words: tuple[str, ...]
    share: float


def credits(deck: Deck, topics: Sequence[str], profile: Profile) -> Credits:
    board = board_of(deck)
    numbers: dict[tuple[int, str | int], int] = {}
    spellings: list[str] = []
    topic_of: list[int] = []
    word_of: list[int] = []
    chances: list[float] = []
    for index, topic in enumerate(topics):
        known = recall(deck, board, topic, profile)
        if known is None:
            continue
        per_rate = chance(known.by_space * fluency(profile), 30) / np.maximum(known.by_space, 1e-30)
        shares = known.rates * per_rate[known.spaces]
        for word, space, share in zip(known.words, known.spaces.tolist(), shares.tolist()):
            if space < len(board.spaces) and share > 0:
                number = numbers.setdefault((space, _root(board, word) if word else index), len(numbers))
                if number == len(spellings):
                    spellings.append(word)
                topic_of.append(index)
                word_of.append(number)
                chances.append(share)
    spaces = np.array([space for space, _ in numbers], int)
    return Credits(
        np.array(topic_of, int), np.array(word_of, int), np.array(chances), spaces, np.array(spellings, object)
    )


def leans(deck: Deck, topics: Sequence[str], profile: Profile) -> dict[str, Lean]:
    """For each space that these topics reach, how far it leans on its few commonest words."""
    credit = credits(deck, topics, profile)
    totals = credit.by_word(np.ones(len(topics)))
    found = {}
    for index, space in enumerate(board_of(deck).spaces):
        its = credit.space == index
        if its.any():
            named = np.flatnonzero(its & (credit.spelling != ""))
            commonest = named[np.argsort(-totals[named], kind="stable")[:FEW_WORDS]]
            found[space] = Lean(tuple(credit.spelling[commonest]), totals[commonest].sum() / totals[its].sum())
    return found


@lru_cache(maxsize=100_000)
def _root(board: Board, word: str) -> str:
    """What "zebra", "Zebras" and "a zebra crossing" have in common: to a player they are one idea."""
    return board.bare(word).partition(" ")[0].removesuffix("s")
