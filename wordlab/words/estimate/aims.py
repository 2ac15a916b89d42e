"""What a topic asks for. "Hangover cures" means much the same as "headache", but it aims at "water".

tools/train_aims.py teaches the encoder's top layers this from the library, three times, each without a third of it.
So every library topic has a top that never saw it, and leaving a topic out is a fair test.
"""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from wordlab.words.estimate.encoder import Weights, encoder, unit
from wordlab.words.estimate.stored import in_groups, stored_arrays, texts_of

FORMAT = 1
# What a word's cosine with the aim, and its log popularity, add to its log odds.
SHARPNESS = 20
POPULARITY = 0.7


class Top(NamedTuple):
    weights: Weights
    seen: frozenset[str]  # the library topics that it learnt from


@cache
def tops() -> list[Top]:
    """The trained top layers, each of which can stand in for the encoder's own."""
    groups = in_groups(stored_arrays("aims.npz", FORMAT)).values()
    return [Top(weights, frozenset(texts_of(weights["seen"]))) for weights in groups]


def tops_without(topics: Collection[str]) -> list[Top]:
    """The tops that saw none of these library topics, or else the fewest."""
    seen = [len(top.seen.intersection(topics)) for top in tops()]
    return [top for top, count in zip(tops(), seen) if count == min(seen)]


def aims_of(texts: Sequence[str], chosen: Sequence[Top]) -> np.ndarray:
    """For each topic, the direction in which its answers' vectors lie."""
    vectors = encoder().with_tops(texts, [top.weights for top in chosen])
    return unit(np.sum([unit(its @ top.weights["axes"]) for its, top in zip(vectors, chosen)], axis=0))


def log_odds(cosines: np.ndarray, popularity: np.ndarray) -> np.ndarray:
    """How likely words are as answers, from their cosines with the aim and their summed shares in the library."""
    return SHARPNESS * cosines + POPULARITY * np.log(popularity + 0.02)
