"""Which words a deck's letters depend on. A letter that leans on a few is the same puzzle every turn."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.answers.recall import board_of, fluency, recall
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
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
    """What each word of each of these topics adds to the chance of its space."""
    board = board_of(deck)
    words: list[str] = []
    sizes: list[int] = []
    spaces = [np.empty(0, int)]
    chances = [np.empty(0)]
    for topic in topics:
        known = recall(deck, board, topic, profile)
        sizes.append(len(known.words) if known else 0)
        if known:
            chance_per_rate = chance(known.by_space * fluency(profile), 30) / np.maximum(known.by_space, 1e-30)
            words += known.words
            spaces.append(known.spaces)
            chances.append(known.rates * chance_per_rate[known.spaces])
    space = np.concatenate(spaces)
    share = np.concatenate(chances)
    matters = (space < len(board.spaces)) & (share > 0)
    spelling = np.array(words, object)[matters]
    _, first, word = np.unique(_ideas(spelling, board), return_index=True, return_inverse=True)
    topic_of = np.repeat(np.arange(len(topics)), sizes)
    return Credits(topic_of[matters], word, share[matters], space[matters][first], spelling[first])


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


def _ideas(words: np.ndarray, board: Board) -> np.ndarray:
    """A number for each word. To a player "zebra", "Zebras" and "a zebra crossing" are one idea, so they share one."""
    numbers, different = pd.factorize(words)
    ideas, _ = pd.factorize(np.array([_root(board, word) for word in different], object))
    each_its_own = len(different) + np.arange(len(words))
    return np.where(words == "", each_its_own, ideas[numbers])


@lru_cache(maxsize=100_000)
def _root(board: Board, word: str) -> str:
    return board.bare(word).partition(" ")[0].removesuffix("s") or word
