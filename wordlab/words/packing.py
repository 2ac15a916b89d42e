"""Packing tiles into words, so that as little as possible is left over."""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np

from wordlab.words.anagrams import BLANK, VOWELS, members
from wordlab.words.tiles import Speller, without

Word = list[str]  # its tags, in order
_NOISE = np.random.default_rng(0).random(4096)


def pack(
    speller: Speller, tags: Sequence[str], stake: Mapping[str, int], shortest: int, vocabulary: str, overlook: float,
    effort: int, random: Random,
) -> list[Word]:  # fmt: skip
    """Words of two tags or more: place the hardest tags first, then break up a few words at a time and try again."""
    index, letters = speller.index, speller.letters
    usable = index.sized(shortest, max(shortest + 2, 8)) & index.known(vocabulary)
    blind_spot = random.randrange(len(_NOISE))

    def word_for(hard: str, pool: list[str]) -> Word | None:
        """A word with this tag, that uses odd letters and leaves the rest their share of vowels."""
        words = usable & index.with_run(letters[hard]) if letters[hard] else usable
        others = without(pool, [hard]) or []
        long = [tag for tag in others if len(letters[tag]) > 1]
        tries = [(words, [hard, *(tag for tag in others if len(letters[tag]) < 2)])]
        for other in random.sample(long, min(len(long), random.choice((0, 1, 1, 2)))):
            tries.insert(0, (tries[0][0] & index.with_run(letters[other]), [*tries[0][1], other]))
        all_text = speller.text(pool)
        share = sum(map(VOWELS.__contains__, all_text)) / max(len(all_text), 1)
        for candidates, choice in tries:
            if not (fitting := index.within(candidates, speller.text(choice), choice.count(BLANK))):
                continue
            found = members(fitting)
            found = found[_NOISE[(found + blind_spot) % len(_NOISE)] >= overlook]
            merit = index.oddity[found] - 2.6 * index.lengths[found]
            merit -= 2.5 * np.abs(index.vowels[found] - share * index.lengths[found])
            merit += 3 * _NOISE[(found + random.randrange(len(_NOISE))) % len(_NOISE)]
            for number in found[np.argsort(-merit, kind="stable")[:8]]:
                word = speller.spell(index.letters[number], choice) or []
                if len(word) > 1 and hard in word:
                    return word
        return None

    def fill(pool: list[str]) -> tuple[list[Word], list[str]]:
        words = []
        for hard in sorted(pool, key=lambda tag: -stake[tag] * len(letters[tag]) * (0.5 + random.random())):
            if hard in pool and len(pool) > 1 and (word := word_for(hard, pool)):
                words.append(word)
                pool = without(pool, word) or []
        return words, pool

    words, loose = fill(sorted(tags))
    best, least = words, sum(map(stake.__getitem__, loose))
    for _ in range(effort):
        if not least:
            break
        shuffled, broken = random.sample(words, len(words)), random.choice((1, 2, 2, 3))
        made, left = fill(loose + [tag for word in shuffled[:broken] for tag in word])
        loss = sum(map(stake.__getitem__, left))
        if loss <= least + 3:  # a slightly worse arrangement may lead to a better one
            words, loose = shuffled[broken:] + made, left
        if loss < least:
            best, least = words, loss
    return sorted(best, key=len, reverse=True)
