"""One model of a player against the clock, shared by coverage, checks, bots and simulators.

After a short delay, each word that a player knows comes to mind at a steady rate of its own, and is said once.
"""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from wordlab.words.answers import Answers
from wordlab.words.board import Board
from wordlab.words.lexicon import unfit_for_children
from wordlab.words.shares import usual_starts

DELAY = 2.0  # seconds to take in the topic
CHILD_SHARE = 0.04  # a child lacks adult themes, and words that fewer adults say, unless the deck lists them


class Recall(NamedTuple):
    """A topic in one vocabulary, at an adult's pace."""

    words: tuple[str, ...]  # "" stands for the words of one space that the list lacks
    rates: np.ndarray  # each word's, per second
    spaces: np.ndarray  # each word's space; one past the last for a letter that the board lacks
    by_space: np.ndarray  # the rates, summed for each of those spaces


def hunting_boost(needed_rate: Any, whole_rate: Any, hunting: float) -> Any:
    """The factor on needed words' rates. The others get 1/`hunting` of it, so that the whole rate stays the same."""
    return hunting * whole_rate / (whole_rate + (hunting - 1) * needed_rate + 1e-30)


def chance(rate: Any, seconds: float) -> Any:
    """The chance that something with this rate comes up in time."""
    return -np.expm1(-rate * max(seconds - DELAY, 0))


@lru_cache(maxsize=40_000)
def recall_of(found: Answers, board: Board, taught: frozenset[str] | None) -> Recall:
    shares = np.minimum(found.shares, 0.9999)
    if taught is not None:
        unfit = unfit_for_children(board.language)
        known = (s >= CHILD_SHARE and unfit.isdisjoint(w.lower().split()) for w, s in zip(found.words, shares))
        shares = shares * [knows or word in taught for word, knows in zip(found.words, known)]
    rates = -np.log1p(-shares) / (30 - DELAY)
    spaces = np.array([_space_of(board, word) for word in found.words], dtype=int)
    words, size = found.words, len(board.spaces)
    if found.unlisted and taught is None:
        words, spaces = (*words, *[""] * size), np.append(spaces, np.arange(size))
        rates = np.append(rates, found.unlisted * _usual_spaces(board) / (30 - DELAY))
    return Recall(words, rates, spaces, np.bincount(spaces, rates, size + 1))


@lru_cache(maxsize=64)
def _usual_spaces(board: Board) -> np.ndarray:
    """The share of answers that each space takes, whatever the topic."""
    starts = usual_starts(board.language)
    spaces = np.array([_space_of(board, start) for start in starts], dtype=int)
    return np.bincount(spaces, list(starts.values()), len(board.spaces) + 1)[:-1]


@lru_cache(maxsize=100_000)
def _space_of(board: Board, word: str) -> int:
    space = board.space_of(word)
    return len(board.spaces) if space is None else space
