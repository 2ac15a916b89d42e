"""How often a language uses each letter, and whole counts of tiles that follow such shares."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain, pairwise
from math import log2

from wordlab.words.lexicon import Lexicon

POINTS_A_HALVING = 1.3  # of a letter's use, against the commonest
MOST_POINTS = 10
ENOUGH_WORDS = 200  # to count letters by


def apportion(weights: Mapping[str, float], total: int) -> dict[str, int]:
    """Whole counts that follow the weights and add up to the total, by largest remainders."""
    whole_weight = sum(weights.values()) or 1
    exact = {name: total * weight / whole_weight for name, weight in weights.items()}
    spare = total - sum(map(int, exact.values()))
    favoured = sorted(exact, key=lambda name: -(exact[name] % 1))[:spare]
    return {name: int(share) + (name in favoured) for name, share in exact.items()}


def points_by_rarity(use: Mapping[str, float]) -> dict[str, int]:
    """From 1 point for the commonest letters to 10 for the rarest."""
    commonest = max(use.values())
    exact = {letter: POINTS_A_HALVING * log2(commonest / share) for letter, share in use.items()}
    return {letter: min(max(round(points), 1), MOST_POINTS) for letter, points in exact.items()}


@lru_cache(maxsize=4)
def letter_counts(
    lexicon: Lexicon, long_letters: tuple[str, ...], longest: int = 6
) -> tuple[Counter[str], Counter[str]]:
    """Letters and pairs of letters in an adult's words, the short ones if there are enough."""
    words = sorted(map(lexicon.written, lexicon.known("adult")))
    short = [word for word in words if len(word) <= longest]
    letter = re.compile("|".join([*map(re.escape, sorted(long_letters, key=len, reverse=True)), "."]))
    split = [letter.findall(word) for word in (short if len(short) >= ENOUGH_WORDS else words)]
    pairs = Counter(a + b for word in split for a, b in pairwise(word) if len(a + b) == 2)
    return Counter(chain.from_iterable(split)), pairs
