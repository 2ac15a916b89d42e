"""What people answer to a topic, and how likely each answer is."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from wordlab.words.library import look_up

RARE_SHARE = 0.004
MOST_SHARE = 0.995


@dataclass(frozen=True, eq=False)
class Answers:
    """A topic's words, likeliest first. Hashed by identity, so that work on it can be cached."""

    words: tuple[str, ...]
    shares: tuple[float, ...]  # the chance that an adult says each word aloud within 30 seconds
    source: str  # "designer", "playtest", "library" or "estimate"
    matched: str = ""  # the library topic that was used
    closed: bool = False  # no other answers exist
    near: bool = False  # `matched` is only close to the topic, not another wording of it

    @property
    def in30(self) -> float:
        """How many words an adult says in 30 seconds."""
        return sum(self.shares)


@lru_cache(maxsize=50_000)
def find_answers(topic: str, language: str = "en", use_library: bool = True) -> Answers | None:
    """The answers to a topic, or None where wordlab does not know them."""
    entry = look_up(topic, language) if use_library else None
    if entry is None:
        return None
    rare = tuple(word for word in entry.rare if word not in entry.answers)
    shares = _shares(len(entry.answers), entry.in30 - RARE_SHARE * len(rare)) + (RARE_SHARE,) * len(rare)
    return Answers(entry.answers + rare, shares, "library", entry.topic, "closed" in entry.tags)


def ranked_answers(words: Sequence[str], topic: str = "", language: str = "en") -> Answers:
    """A designer's own list, likeliest first. Its yield is the library's for the topic, or follows its length."""
    words, entry = tuple(dict.fromkeys(words)), look_up(topic, language)
    in30 = entry.in30 if entry else len(words) / (1 + len(words) / 12)
    return Answers(words, _shares(len(words), in30), "designer", closed=bool(entry and "closed" in entry.tags))


@lru_cache(maxsize=4096)
def _shares(count: int, in30: float) -> tuple[float, ...]:
    """Shares that fall with rank and sum to the yield."""
    weights, total, scale = (np.arange(count) + 4.0) ** -1.6, min(in30, 0.97 * count), 0.0
    for _ in range(25):  # Newton's method, which cannot overshoot on a concave curve
        missed = np.exp(-scale * weights)
        scale += (total - (1 - missed).sum()) / (weights * missed).sum()
    return tuple(np.clip(1 - np.exp(-scale * weights), RARE_SHARE, MOST_SHARE).tolist())
