"""Packing tiles into words, so that as little as possible is left over."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from random import Random

import numpy as np

from wordlab.words.anagrams import BLANK, Anagrams, WordSet, members
from wordlab.words.best_packing import best_words
from wordlab.words.tiles import Speller, Word, without

QUICK_EFFORT = 25  # attempts to improve an arrangement before the thorough search takes over
MOST_SEARCHED = 44  # tags in the thorough search; a larger hand keeps some of its words
MOST_WEIGHED = 4096  # words compared for one tag
_NOISE = 3 * np.random.default_rng(0).random(2 * MOST_WEIGHED, np.float32)


@lru_cache(maxsize=64)
def _merits(index: Anagrams, vowel_share: float) -> np.ndarray:
    """How well each word uses up odd letters, and leaves the rest of a hand its share of vowels."""
    return (index.oddity - 2.5 * np.abs(index.vowels - vowel_share * index.lengths)).astype(np.float32)


class Packer:
    """Makes words of two tags or more, as a player with one vocabulary would. A tag's stake is lost if it is left."""

    def __init__(
        self, speller: Speller, stake: Mapping[str, int], shortest: int, vocabulary: str, random: Random
    ) -> None:
        self.speller, self.stake, self.shortest, self.vocabulary = speller, stake, shortest, vocabulary
        self.index, self.letters, self.random = speller.index_for(vocabulary), speller.letters, random
        self.usable = self.index.sized(shortest, max(shortest + 2, 6)) & self.index.known(vocabulary)

    def overlook(self, share: float) -> None:
        """Forget this share of the words."""
        self.usable &= self.index.sample(1 - share, self.random.randrange(16))

    def best(self, tags: Sequence[str]) -> list[Word]:
        """The best words that can be found in a moment. Blanks stay in the words that a quick try gives them."""
        words = self.pack(tags, QUICK_EFFORT)
        if not self._loss(tags, words):
            return words
        kept, rest = [], [tag for tag in tags if self.letters[tag]]
        for word in sorted(words, key=lambda word: BLANK not in word):
            if BLANK in word or len(rest) > MOST_SEARCHED:
                kept.append(word)
                rest = without(rest, [tag for tag in word if tag != BLANK]) or []
        index = self.speller.index
        usable = index.sized(self.shortest, 99) & index.known(self.vocabulary)
        found = best_words(self.speller, rest[:MOST_SEARCHED], self.stake, usable)
        return sorted(min(words, kept + found, key=lambda words: self._loss(tags, words)), key=len, reverse=True)

    def pack(self, tags: Sequence[str], effort: int) -> list[Word]:
        """Place the hardest tags first. Then, `effort` times, break up a few words and try again."""
        words, loose = self._fill(sorted(tags))
        best, least = words, sum(map(self.stake.__getitem__, loose))
        for _ in range(effort):
            if not least:
                break
            shuffled, broken = self.random.sample(words, len(words)), self.random.choice((1, 2, 2, 3))
            bearable = least + 3  # a slightly worse arrangement may lead to a better one
            made, left = self._fill(loose + [tag for word in shuffled[:broken] for tag in word], bearable)
            if (loss := sum(map(self.stake.__getitem__, left))) <= bearable:
                words, loose = shuffled[broken:] + made, left
            if loss < least:
                best, least = words, loss
        return sorted(best, key=len, reverse=True)

    def _loss(self, tags: Sequence[str], words: list[Word]) -> int:
        return sum(self.stake[tag] for tag in tags) - sum(self.stake[tag] for word in words for tag in word)

    def _fill(self, pool: list[str], bearable: float = np.inf) -> tuple[list[Word], list[str]]:
        """Words, and the tags left. It gives up once those that fit no word have more than `bearable` at stake."""
        words, chance, hopeless = [], self.random.random, set()
        for hard in sorted(pool, key=lambda tag: -self.stake[tag] * len(self.letters[tag]) * (0.5 + chance())):
            if hard in pool and hard not in hopeless and len(pool) > 1 and bearable >= 0:
                if word := self._word_for(hard, pool):
                    words.append(word)
                    pool = without(pool, word) or []
                else:
                    hopeless.add(hard)
                    bearable -= self.stake[hard] * pool.count(hard)
        return words, pool

    def _word_for(self, hard: str, pool: list[str]) -> Word | None:
        """A word of merit that has this tag."""
        index = self.index
        for fitting, tags in self._tries(hard, pool):
            found, start = members(fitting)[-MOST_WEIGHED:], self.random.getrandbits(12)
            merit = _merits(index, round(self.speller.vowel_share(pool) * 25) / 25).take(found)
            merit += _NOISE[start : start + len(found)]
            for _ in range(min(8, len(found))):
                word = self.speller.spell(index.letters[found[choice := merit.argmax()]], tags) or []
                if len(word) > 1 and hard in word:
                    return word
                merit[choice] = -np.inf
        return None

    def _tries(self, hard: str, pool: list[str]) -> Iterator[tuple[WordSet, list[str]]]:
        """Words for the tag, and what to spell them with: first with another long tag or two, and then without."""
        index, letters = self.index, self.letters
        short, long = [hard], list[str]()
        for tag in without(pool, [hard]) or ():
            (long if len(letters[tag]) > 1 else short).append(tag)
        tries = [(self.usable & index.with_run(letters[hard]) if letters[hard] else self.usable, short)]
        for _ in range(min(len(long), self.random.choice((0, 1, 1, 2)))):
            other = long.pop(self.random.randrange(len(long)))
            tries.append((tries[-1][0] & index.with_run(letters[other]), [*tries[-1][1], other]))
        for words, tags in reversed(tries):
            if words and (fitting := index.within(words, self.speller.text(tags), tags.count(BLANK))):
                yield fitting, tags
