"""Packing tiles into words, so that as little as possible is left over."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from wordlab.words.anagrams import BLANK, Anagrams, WordSet, members, word_set
from wordlab.words.best_packing import best_words
from wordlab.words.tiles import Speller, Word, tiles_in, without

QUICK_EFFORT = 25  # attempts to improve an arrangement before the thorough search takes over
MOST_SEARCHED = 44  # tiles in the thorough search; a larger hand keeps some of its words
MOST_WEIGHED = 4096  # words compared for one tile
MOST_SPELT = 8  # of those, the best that are tried with the tiles
SETBACK = 3  # in stakes: a slightly worse arrangement may lead to a better one
MEMORIES = 16  # the different choices of words that players overlook

_WHIMS = 3 * np.random.default_rng(0).random(2 * MOST_WEIGHED, np.float32)


class Packing(NamedTuple):
    words: list[Word]
    loose: list[str]


class Attempt(NamedTuple):
    """Words to look among, and the tiles to spell them with."""

    words: WordSet
    tiles: list[str]


class Packer:
    """Makes words of two tiles or more, as a player with one vocabulary would. A tile's stake is lost if it is left."""

    def __init__(
        self, speller: Speller, stake: Mapping[str, int], shortest: int, vocabulary: str, random: Random
    ) -> None:
        self.speller = speller
        self.stake = stake
        self.shortest = shortest
        self.vocabulary = vocabulary
        self.random = random
        self.index = speller.index_for(vocabulary)
        self.usable = self.index.sized(shortest, max(shortest + 2, 6)) & self.index.known(vocabulary)

    def overlook(self, share: float) -> None:
        """Forget this share of the words."""
        self.usable &= _sample(self.index, 1 - share, self.random.randrange(MEMORIES))

    def best(self, tiles: Sequence[str]) -> list[Word]:
        """The best words that can be found in a moment. Blanks stay in the words that a quick try gives them."""
        quick = self.pack(tiles, QUICK_EFFORT)
        if self._won_by(quick) == self._at_stake(tiles):
            return quick
        kept = []
        rest = [tile for tile in tiles if self.speller.letters[tile]]
        for word in sorted(quick, key=lambda word: BLANK not in word):
            if BLANK in word or len(rest) > MOST_SEARCHED:
                kept.append(word)
                rest = without(rest, [tile for tile in word if tile != BLANK]) or []
        index = self.speller.index
        usable = index.sized(self.shortest, 99) & index.known(self.vocabulary)
        thorough = kept + best_words(self.speller, rest[:MOST_SEARCHED], self.stake, usable)
        return _longest_first(max(quick, thorough, key=self._won_by))

    def pack(self, tiles: Sequence[str], effort: int) -> list[Word]:
        """Place the hardest tiles first. Then, `effort` times, break up a few words and try again."""
        best = current = self._fill(sorted(tiles))
        least_lost = self._at_stake(best.loose)
        for _ in range(effort):
            if not least_lost:
                break
            words = self.random.sample(current.words, len(current.words))
            broken = self.random.choice((1, 2, 2, 3))
            bearable = least_lost + SETBACK
            remade = self._fill(current.loose + tiles_in(words[:broken]), bearable)
            lost = self._at_stake(remade.loose)
            if lost <= bearable:
                current = Packing(words[broken:] + remade.words, remade.loose)
            if lost < least_lost:
                best = current
                least_lost = lost
        return _longest_first(best.words)

    def _at_stake(self, tiles: Iterable[str]) -> int:
        return sum(map(self.stake.__getitem__, tiles))

    def _won_by(self, words: list[Word]) -> int:
        return self._at_stake(tiles_in(words))

    def _fill(self, pool: list[str], bearable: float = inf) -> Packing:
        """Make words from the pool. It gives up once tiles that fit no word have more than `bearable` at stake."""
        words = []
        hopeless = set()
        for hard in sorted(pool, key=self._ease):
            if len(pool) < 2 or bearable < 0:
                break
            if hard not in pool or hard in hopeless:
                continue
            if word := self._word_for(hard, pool):
                words.append(word)
                pool = without(pool, word) or []
            else:
                hopeless.add(hard)
                bearable -= self.stake[hard] * pool.count(hard)
        return Packing(words, pool)

    def _ease(self, tile: str) -> float:
        """Long and dear tiles are the hard ones, give or take a whim."""
        return -self.stake[tile] * len(self.speller.letters[tile]) * (0.5 + self.random.random())

    def _word_for(self, hard: str, pool: list[str]) -> Word | None:
        """A word of merit that has this tile."""
        for words, tiles in self._attempts(hard, pool):
            fitting = words and self.index.within(words, self.speller.text(tiles), tiles.count(BLANK))
            if not fitting:
                continue
            numbers = members(fitting)[-MOST_WEIGHED:]
            merits = self._merits(numbers, pool)
            for _ in range(min(MOST_SPELT, len(numbers))):
                choice = merits.argmax()
                word = self.speller.lay_out(self.index.letters[numbers[choice]], tiles)
                if word and len(word) > 1 and hard in word:
                    return word
                merits[choice] = -inf
        return None

    def _attempts(self, hard: str, pool: list[str]) -> Iterable[Attempt]:
        """First with another long tile or two, and then without."""
        letters = self.speller.letters
        others = list(pool)
        others.remove(hard)
        long = [tile for tile in others if len(letters[tile]) > 1]
        tiles = [hard] + [tile for tile in others if len(letters[tile]) <= 1]
        words = self.usable & self.index.with_run(letters[hard]) if letters[hard] else self.usable
        attempts = [Attempt(words, tiles)]
        for _ in range(min(len(long), self.random.choice((0, 1, 1, 2)))):
            other = long.pop(self.random.randrange(len(long)))
            words &= self.index.with_run(letters[other])
            tiles = [*tiles, other]
            attempts.append(Attempt(words, tiles))
        return reversed(attempts)

    def _merits(self, numbers: np.ndarray, pool: list[str]) -> np.ndarray:
        start = self.random.getrandbits(12)
        vowel_share = round(self.speller.vowel_share(pool) * 25) / 25  # in steps, so that few are worked out
        merits = _merits(self.index, vowel_share).take(numbers)
        merits += _WHIMS[start : start + len(numbers)]
        return merits


def _longest_first(words: list[Word]) -> list[Word]:
    return sorted(words, key=len, reverse=True)


@lru_cache(maxsize=64)
def _merits(index: Anagrams, vowel_share: float) -> np.ndarray:
    """How well each word uses up odd letters, and leaves the rest of a hand its share of vowels."""
    imbalance = np.abs(index.vowels - vowel_share * index.lengths)
    return (index.oddity - 2.5 * imbalance).astype(np.float32)


@lru_cache(maxsize=4 * MEMORIES)
def _sample(index: Anagrams, share: float, seed: int) -> WordSet:
    """About this share of the words, at random."""
    return word_set(np.random.default_rng(seed).random(len(index.words)) < share)
