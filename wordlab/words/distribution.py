"""How many of each letter a set of tiles should have, and what each should be worth."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from math import log2

from wordlab.words.alphabets import upper
from wordlab.words.lexicon import Lexicon
from wordlab.words.order import in_order
from wordlab.words.tiles import Speller, is_single

SINGLES, PAIRS = 0.72, 24  # the share of tiles that are single letters, and how many different pairs there are


def distribution(speller: Speller, codes: Sequence[str], total: int) -> list[tuple[str, int, int]]:
    """Each tile with its count and points. Counts follow use in short words and room at the codes; points, rarity."""
    language, (letters, pairs) = speller.letters.language, _letter_counts(speller.index.lexicon, tuple(speller.wild))
    if not letters:
        raise ValueError("There are no words to count letters in. Choose a language, or load a word list.")
    name = {speller.letters[tag]: tag for tag in speller.singles}
    use = {name.get(letter, upper(letter, language)): n / letters.total() for letter, n in letters.most_common(60)}
    room = dict.fromkeys(use, 0.0)
    for code in codes:
        for vocabulary in ("child", "adult"):
            fitting = [tag for tag in use if speller.drop_words(code, (), tag, vocabulary)]
            room.update({tag: room[tag] + 1 / len(fitting) for tag in fitting})
    weights = {tag: (share * room[tag]) ** 0.5 if any(room.values()) else share for tag, share in use.items()}
    common = {upper(pair, language): n for pair, n in pairs.most_common(PAIRS)}
    common = {pair: n for pair, n in common.items() if not is_single(pair, language)}
    singles = round(total * SINGLES) if common else total
    shares = (apportion(weights, singles), apportion(common, total - singles))
    counts = [(tag, share[tag]) for share in shares for tag in in_order(share, language)]
    points = {tag: max(1, min(10, round(1.3 * log2(max(use.values()) / share)))) for tag, share in use.items()}
    points |= {pair: sum(points.get(letter, 1) for letter in pair) for pair in common}
    return [(tag, count, points[tag]) for tag, count in counts]


def apportion(weights: Mapping[str, float], total: int) -> dict[str, int]:
    """Whole counts that follow the weights and add up to the total, by largest remainders."""
    exact = {name: total * weight / (sum(weights.values()) or 1) for name, weight in weights.items()}
    favoured = sorted(exact, key=lambda name: -(exact[name] % 1))[: total - sum(map(int, exact.values()))]
    return {name: int(share) + (name in favoured) for name, share in exact.items()}


@lru_cache(maxsize=4)
def _letter_counts(lexicon: Lexicon, long_letters: tuple[str, ...]) -> tuple[Counter[str], Counter[str]]:
    """Letters and pairs of letters in an adult's words, the short ones if there are enough."""
    words = sorted(map(lexicon.written, lexicon.known("adult")))
    short = [word for word in words if len(word) <= 6]
    letter = re.compile("|".join([*map(re.escape, sorted(long_letters, key=len, reverse=True)), "."]))
    split = [letter.findall(word) for word in (short if len(short) >= 200 else words)]
    pairs = Counter(a + b for word in split for a, b in pairwise(word) if len(a + b) == 2)
    return Counter(chain.from_iterable(split)), pairs
