"""One model of a player against the clock, shared by coverage, checks, bots and simulators.

After a short delay, each word that a player knows comes to mind at a steady rate of its own, and is said once.
"""

from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np

from wordlab.words.answers import Answers
from wordlab.words.board import Board
from wordlab.words.lexicon import unfit_for_children
from wordlab.words.shares import usual_starts

DELAY = 2.0  # seconds to take in the topic
BLIND_AT_NO_TRUST = 0.65  # tools/calibrate_estimate.py prints the best share at each level of trust
CHILD_SHARE = 0.04  # a child lacks adult themes, and words that fewer adults say, unless the deck lists them
_SPEAKING_TIME = 30 - DELAY  # of the turn that shares are given for
_ALL_BUT_CERTAIN = 0.9999  # a share of 1 would need an infinite rate

Rate = TypeVar("Rate", float, np.ndarray)


class Recall(NamedTuple):
    """A topic in one vocabulary, at an adult's pace."""

    words: tuple[str, ...]  # "" stands for the words of one space that the list lacks
    rates: np.ndarray  # each word's, per second
    spaces: np.ndarray  # each word's space; one past the last for a letter that the board lacks
    by_space: np.ndarray  # the rates, summed for each of those spaces


def hunting_boost(needed_rate: Rate, whole_rate: Rate, hunting: Rate | float) -> Rate:
    """The factor on needed words' rates. The others get 1/`hunting` of it, so that the whole rate stays the same."""
    return hunting * whole_rate / (whole_rate + (hunting - 1) * needed_rate + 1e-30)


def chance(rate: Rate, seconds: float) -> Rate:
    """The chance that something with this rate comes up in time."""
    return -np.expm1(-rate * max(seconds - DELAY, 0))


@lru_cache(maxsize=40_000)
def recall_of(found: Answers, board: Board, taught: frozenset[str] | None) -> Recall:
    """`taught` is None for an adult, and for a child the words that the deck itself lists."""
    shares = np.minimum(found.shares, _ALL_BUT_CERTAIN)
    if taught is not None:
        shares = shares * _known_to_a_child(found, board.language, taught)
    rates = -np.log1p(-shares) / _SPEAKING_TIME
    spaces = np.array([_space_of(board, word) for word in found.words], dtype=int)
    words = found.words
    size = len(board.spaces)
    blind = blind_share(found.trust)
    unlisted = found.unlisted / _SPEAKING_TIME if taught is None else 0
    off_list = blind * rates.sum() + unlisted
    if off_list:
        words = (*words, *[""] * size)
        spaces = np.append(spaces, np.arange(size))
        rates = np.append((1 - blind) * rates, off_list * _usual_spaces(board))
    return Recall(words, rates, spaces, np.bincount(spaces, rates, size + 1))


def blind_share(trust: float) -> float:
    """The share of a topic's words that are taken to begin as answers to any topic do, and not as its list says."""
    return BLIND_AT_NO_TRUST * (1 - trust)


def _known_to_a_child(found: Answers, language: str, taught: frozenset[str]) -> list[bool]:
    unfit = unfit_for_children(language)
    return [
        word in taught or (share >= CHILD_SHARE and unfit.isdisjoint(word.lower().split()))
        for word, share in zip(found.words, found.shares)
    ]


@lru_cache(maxsize=64)
def _usual_spaces(board: Board) -> np.ndarray:
    """The share of answers that each space takes, whatever the topic. It is even if the language is not known."""
    starts = usual_starts(board.language)
    if not starts:
        return np.ones(len(board.spaces)) / len(board.spaces)
    spaces = np.array([_space_of(board, start) for start in starts], dtype=int)
    return np.bincount(spaces, list(starts.values()), len(board.spaces) + 1)[:-1]


@lru_cache(maxsize=100_000)
def _space_of(board: Board, word: str) -> int:
    space = board.space_of(word)
    return len(board.spaces) if space is None else space
