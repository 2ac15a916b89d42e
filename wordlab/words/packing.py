"""Packing tiles into words, so that as little as possible is left over."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import filterfalse
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from wordlab.words.anagrams import BLANK, FEW_WORDS, Anagrams, WordSet, members, one_by_one, word_set
from wordlab.words.best_packing import LONGEST, best_words
from wordlab.words.tiles import Speller, Word, tiles_in, without

QUICK_EFFORT = 25  # attempts to improve an arrangement before the thorough search takes over
HANDY_LENGTH = 6  # letters: a quick try looks for no longer words, unless the shortest allowed are near that
MOST_SEARCHED = 44  # tiles in the thorough search; a larger hand keeps some of its words
WHIM_BITS = 12
MOST_WEIGHED = 2**WHIM_BITS  # words compared for one tile
MOST_SPELT = 8  # of those, the best that are tried with the tiles
SETBACK = 3  # in stakes: a slightly worse arrangement may lead to a better one
WORDS_BROKEN = (1, 2, 2, 3)  # in an attempt to improve: one of these at random
LONG_TILES_TRIED = (0, 1, 1, 2)  # beside a hard tile: likewise
VOWEL_STEPS = 25  # a hand's share of vowels is rounded, so that merits are worked out for few shares
IMBALANCE_COST = 2.5  # against a word's oddity, for each vowel more or fewer than the hand's share
MEMORIES = 16  # the different choices of words that players overlook

WHIM = 3  # the most that chance adds to a word's merit

_WHIMS = WHIM * np.random.default_rng(0).random(2 * MOST_WEIGHED, np.float32)


class Packing(NamedTuple):
    """Words, and the tiles that are left over."""

    words: list[Word]
    loose: list[str]


Attempt = tuple[WordSet, list[str]]  # words to look among, and the tiles to spell them with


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
        longest = max(shortest + 2, HANDY_LENGTH)
        self.usable = self.index.sized(shortest, longest) & self.index.known(vocabulary)
        self._is_long = {tile for tile in stake if len(speller.letters[tile]) > 1}.__contains__

    def overlook(self, share: float) -> None:
        """Forget this share of the words."""
        self.usable &= _sample(self.index, 1 - share, self.random.randrange(MEMORIES))

    def best(self, tiles: Sequence[str]) -> list[Word]:
        """The best words that can be found in a moment. Blanks stay in the words that a quick try gives them."""
        quick = self.pack(tiles, QUICK_EFFORT)
        if self._won_by(quick) == self._at_stake(tiles):
            return quick
        kept, rest = self._set_aside(quick, tiles)
        index = self.speller.index
        usable = index.sized(self.shortest, LONGEST) & index.known(self.vocabulary)
        thorough = kept + best_words(self.speller, rest[:MOST_SEARCHED], self.stake, usable)
        return _longest_first(max(quick, thorough, key=self._won_by))

    def pack(self, tiles: Sequence[str], effort: int) -> list[Word]:
        """Place the hardest tiles first. Then, `effort` times, break up a few words and try again."""
        current = self._fill(sorted(tiles))
        best = current
        least_lost = self._at_stake(best.loose)
        for _ in range(effort):
            if not least_lost:
                break
            words = self.random.sample(current.words, len(current.words))
            broken = self.random.choice(WORDS_BROKEN)
            bearable = least_lost + SETBACK
            remade = self._fill(current.loose + tiles_in(words[:broken]), bearable)
            lost = self._at_stake(remade.loose)
            if lost <= bearable:
                current = Packing(words[broken:] + remade.words, remade.loose)
            if lost < least_lost:
                best = current
                least_lost = lost
        return _longest_first(best.words)

    def _set_aside(self, words: list[Word], tiles: Sequence[str]) -> Packing:
        """Keep the words that have blanks, and as many more as leave few enough tiles for the thorough search."""
        kept = []
        rest = [tile for tile in tiles if self.speller.letters[tile]]
        for word in sorted(words, key=lambda word: BLANK not in word):
            if BLANK in word or len(rest) > MOST_SEARCHED:
                kept.append(word)
                rest = without(rest, [tile for tile in word if tile != BLANK]) or []
        return Packing(kept, rest)

    def _at_stake(self, tiles: Iterable[str]) -> int:
        return sum(map(self.stake.__getitem__, tiles))

    def _won_by(self, words: list[Word]) -> int:
        return self._at_stake(tiles_in(words))

    def _fill(self, pool: list[str], bearable: float = inf) -> Packing:
        """Make words from the pool. It gives up once tiles that fit no word have more than `bearable` at stake."""
        words = []
        hopeless = set()
        for hard in self._hardest_first(pool):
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

    def _hardest_first(self, tiles: list[str]) -> list[str]:
        """Long and dear tiles are the hard ones, give or take a whim."""
        stake = self.stake
        letters = self.speller.letters
        whim = self.random.random
        return sorted(tiles, key=lambda tile: -stake[tile] * len(letters[tile]) * (0.5 + whim()))

    def _word_for(self, hard: str, pool: list[str]) -> Word | None:
        """A word of merit that has this tile."""
        for words, tiles in self._attempts(hard, pool):
            if not words:
                continue
            fitting = self.index.within(words, self.speller.text(tiles), tiles.count(BLANK))
            if not fitting:
                continue
            for number in self._by_merit(fitting, pool):
                word = self.speller.lay_out(self.index.letters[number], tiles)
                if word and len(word) > 1 and hard in word:
                    return word
        return None

    def _attempts(self, hard: str, pool: list[str]) -> Iterable[Attempt]:
        """First with another long tile or two, and then without."""
        letters = self.speller.letters
        others = list(pool)
        others.remove(hard)
        long = list(filter(self._is_long, others))
        tiles = [hard, *filterfalse(self._is_long, others)]
        words = self.usable & self.index.with_run(letters[hard]) if letters[hard] else self.usable
        attempts = [(words, tiles)]
        for _ in range(min(len(long), self.random.choice(LONG_TILES_TRIED))):
            other = long.pop(self.random.randrange(len(long)))
            words &= self.index.with_run(letters[other])
            tiles = [*tiles, other]
            attempts.append((words, tiles))
        return reversed(attempts)

    def _by_merit(self, words: WordSet, pool: list[str]) -> Iterable[int]:
        """The few best of these words, the best first, give or take a whim."""
        start = self.random.getrandbits(WHIM_BITS)
        count = words.bit_count()
        if count == 1:
            return one_by_one(words)
        vowel_share = round(self.speller.vowel_share(pool) * VOWEL_STEPS) / VOWEL_STEPS
        rank = _best_of_few if count <= FEW_WORDS else _best_of
        return rank(words, _merits(self.index, vowel_share), start)


def _best_of(words: WordSet, merits: np.ndarray, first_whim: int) -> Iterator[int]:
    """The words of most merit, each with a whim added, the best first."""
    numbers = members(words)[-MOST_WEIGHED:]
    appeal = merits[numbers] + _WHIMS[first_whim : first_whim + len(numbers)]
    for _ in range(min(MOST_SPELT, len(numbers))):
        choice = appeal.argmax()
        yield numbers[choice]
        appeal[choice] = -inf


def _best_of_few(words: WordSet, merits: np.ndarray, first_whim: int) -> Iterator[int]:
    """As `_best_of`, without NumPy, which is slow to start. Most tiles have only a few words to choose from."""
    numbers = one_by_one(words)
    # As 32-bit floats, so that two words tie here whenever they would there.
    appeal = array("f", [merits.item(number) + _WHIMS.item(whim) for whim, number in enumerate(numbers, first_whim)])
    for _ in range(min(MOST_SPELT, len(numbers))):
        choice = appeal.index(max(appeal))
        yield numbers[choice]
        appeal[choice] = -inf


def _longest_first(words: list[Word]) -> list[Word]:
    return sorted(words, key=len, reverse=True)


@lru_cache(maxsize=64)
def _merits(index: Anagrams, vowel_share: float) -> np.ndarray:
    """How well each word uses up odd letters, and leaves the rest of a hand its share of vowels."""
    imbalance = np.abs(index.vowels - vowel_share * index.lengths)
    return (index.oddity - IMBALANCE_COST * imbalance).astype(np.float32)


@lru_cache(maxsize=4 * MEMORIES)
def _sample(index: Anagrams, share: float, seed: int) -> WordSet:
    """About this share of the words, at random."""
    return word_set(np.random.default_rng(seed).random(len(index.words)) < share)
