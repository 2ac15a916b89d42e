"""How often a language uses each letter, and whole counts of tiles that follow such shares."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from itertools import chain, pairwise

from wordlab.words.lexicon import Lexicon


def apportion(weights: Mapping[str, float], total: int) -> dict[str, int]:
    """Whole counts that follow the weights and add up to the total, by largest remainders."""
    exact = {name: total * weight / (sum(weights.values()) or 1) for name, weight in weights.items()}
    favoured = sorted(exact, key=lambda name: -(exact[name] % 1))[: total - sum(map(int, exact.values()))]
    return {name: int(share) + (name in favoured) for name, share in exact.items()}


@lru_cache(maxsize=4)
def letter_counts(lexicon: Lexicon, long_letters: tuple[str, ...]) -> tuple[Counter[str], Counter[str]]:
    """Letters and pairs of letters in an adult's words, the short ones if there are enough."""
    words = sorted(map(lexicon.written, lexicon.known("adult")))
    short = [word for word in words if len(word) <= 6]
    letter = re.compile("|".join([*map(re.escape, sorted(long_letters, key=len, reverse=True)), "."]))
    split = [letter.findall(word) for word in (short if len(short) >= 200 else words)]
    pairs = Counter(a + b for word in split for a, b in pairwise(word) if len(a + b) == 2)
    return Counter(chain.from_iterable(split)), pairs
