"""From a ranked list and a yield to the chance that each word is said in 30 seconds."""

from collections import Counter
from functools import cache, lru_cache

import numpy as np

from wordlab.words.lexicon import lexicon
from wordlab.words.library import Entry, library
from wordlab.words.shipped import LANGUAGES

RARE_SHARE = 0.004
MOST_SHARE = 0.995
# A word comes to mind at a rate of (rank + OFFSET) ** -STEEPNESS, counting ranks from 0.
OFFSET = 4.0
STEEPNESS = 1.6
# Real answers repeat first letters more than independent words would, so yields are scaled to give the real letters.
YIELD_SCALE = 0.88
MOST_OF_A_LIST = 0.97  # that is said in 30 seconds, however short the list
UNLISTED = 0.03  # of an open topic's answers are taken to be words that its list lacks


def yield_of(entry: Entry) -> float:
    """The words that an adult is predicted to say in 30 seconds."""
    return entry.in30 * (1 if "closed" in entry.tags else YIELD_SCALE)


@cache
def usual_starts(language: str) -> dict[str, float]:
    """How answers begin, whatever the topic: the share of each first two letters.

    They are those of the language's library, or else of its word list. It may have neither.
    """
    answers = [answer for entry in library(language) for answer in entry.answers]
    words = lexicon(language) if not answers and language in LANGUAGES else answers
    starts = Counter(word[:2].lower() for word in words)
    total = starts.total()
    return {start: count / total for start, count in starts.items()}


def entry_shares(entry: Entry) -> dict[str, float]:
    """A library topic's words and their shares, likeliest first."""
    return dict(zip(entry.answers, listed_shares(entry))) | dict.fromkeys(_rare(entry), RARE_SHARE)


def listed_shares(entry: Entry) -> tuple[float, ...]:
    """The shares of a library topic's `answers`, which leave a little for its rare words."""
    return ranked_shares(len(entry.answers), yield_of(entry) - RARE_SHARE * len(_rare(entry)))


def _rare(entry: Entry) -> list[str]:
    return [word for word in entry.rare if word not in entry.answers]


@lru_cache(maxsize=4096)
def ranked_shares(count: int, in30: float) -> tuple[float, ...]:
    """Shares that fall with rank and sum to the yield."""
    return scaled_shares((np.arange(count) + OFFSET) ** -STEEPNESS, in30)


def scaled_shares(rates: np.ndarray, in30: float) -> tuple[float, ...]:
    """Shares that sum to the yield, for words that come to mind at these relative rates."""
    total = min(in30, MOST_OF_A_LIST * len(rates))
    scale = 0.0
    for _ in range(25):  # Newton's method, which cannot overshoot on a concave curve
        missed = np.exp(-scale * rates)
        short = total - (1 - missed).sum()
        if short < 1e-9:
            break
        scale += short / (rates * missed).sum()
    return tuple(np.clip(1 - np.exp(-scale * rates), RARE_SHARE, MOST_SHARE).tolist())
