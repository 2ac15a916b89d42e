"""Which words can be made from which letters. A set of words is an integer, with a bit for each word."""

from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache

import numpy as np

from wordlab.words.lexicon import Lexicon

WordSet = int
BLANK = "?"
USUAL_RARITY = 2.6  # minus the logarithm of a common letter's share
VOWELS = frozenset("aeiouàáâãäåæèéêëìíîïòóôõöøœùúûüıőűаеиоуыэюяієαεηιουω")


class Anagrams:
    """A lexicon's words, shortest first, so that the sets which short words need stay small."""

    def __init__(self, lexicon: Lexicon, only: Collection[str] | None = None) -> None:
        self.lexicon = lexicon
        written = {word: lexicon.written(word) for word in (lexicon if only is None else sorted(only))}
        self.words = sorted(written, key=lambda word: len(written[word]))
        self.letters = [written[word] for word in self.words]
        self.lengths = np.fromiter(map(len, self.letters), int, len(self.words))
        self._codes = np.frombuffer("".join(self.letters).encode("utf-32-le"), np.uint32)
        self._owners = np.repeat(np.arange(len(self.words)), self.lengths)
        self._more_than: dict[str, list[WordSet]] = {}  # the words with more than 0, 1, 2… of each letter
        self.vowels = np.zeros(len(self.words))
        self.oddity = np.zeros(len(self.words))  # how much rarer than usual each word's letters are, all told
        for code in np.flatnonzero(np.bincount(self._codes)):
            copies = np.bincount(self._owners[self._codes == code], minlength=len(self.words))
            self._more_than[chr(code)] = [_word_set(copies > k) for k in range(copies.max())]
            self.vowels += copies * (chr(code) in VOWELS)
            self.oddity -= copies * (np.log(copies.sum() / len(self._codes)) + USUAL_RARITY)
        every = (1 << len(self.words)) - 1
        # Common letters first: lacking one of them empties a set soonest.
        common = sorted(self._more_than.items(), key=lambda pair: -pair[1][0].bit_count())
        self._at_most = {letter: [every ^ words for words in more] for letter, more in common}
        self._known: dict[str, WordSet] = {}
        self._by_letters: dict[int, dict[str, list[str]]] = {}  # for each length that was asked for
        self._runs: dict[str, WordSet] = {}
        self.sample = lru_cache(maxsize=256)(self._sample)
        self._up_to = np.cumsum(np.bincount(self.lengths, minlength=1)).tolist()

    def sized(self, shortest: int, longest: int) -> WordSet:
        """The words of so many letters."""
        low, high = (self._up_to[min(max(n, 0), len(self._up_to) - 1)] for n in (shortest - 1, longest))
        return (1 << max(low, high)) - (1 << low)

    def made_of(self, letters: str) -> list[str]:
        """The words that use exactly these letters."""
        if len(letters) not in self._by_letters:
            table = self._by_letters.setdefault(len(letters), {})
            for number in members(self.sized(len(letters), len(letters))).tolist():
                table.setdefault("".join(sorted(self.letters[number])), []).append(self.words[number])
        return list(self._by_letters[len(letters)].get("".join(sorted(letters)), ()))

    def grid(self, numbers: np.ndarray, longest: int) -> np.ndarray:
        """These words' letters as code points: a column for each word, filled up with zeros."""
        places, starts = np.arange(longest)[:, None], np.cumsum(self.lengths) - self.lengths
        return self._codes.take(starts[numbers] + places, mode="clip") * (places < self.lengths[numbers])

    def known(self, vocabulary: str) -> WordSet:
        if vocabulary not in self._known:
            known = self.lexicon.known(vocabulary)
            self._known[vocabulary] = _word_set(np.fromiter(map(known.__contains__, self.words), bool))
        return self._known[vocabulary]

    def _sample(self, share: float, seed: int) -> WordSet:
        """About this share of the words, at random."""
        return _word_set(np.random.default_rng(seed).random(len(self.words)) < share)

    def holding(self, words: WordSet, letters: str) -> WordSet:
        """Those of the words that have all these letters, in any order."""
        for letter in set(letters):
            more, wanted = self._more_than.get(letter, ()), letters.count(letter)
            words &= more[wanted - 1] if wanted <= len(more) else 0
        return words

    def with_run(self, letters: str) -> WordSet:
        """The words that have these letters side by side."""
        if letters not in self._runs:
            starts = np.flatnonzero(self._codes[: max(len(self._codes) - len(letters) + 1, 0)] == ord(letters[0]))
            for offset, letter in enumerate(letters):
                same_word = self._owners[starts + offset] == self._owners[starts]
                starts = starts[same_word & (self._codes[starts + offset] == ord(letter))]
            self._runs[letters] = _word_set(np.bincount(self._owners[starts], minlength=len(self.words)) > 0)
        return self._runs[letters]

    def within(self, words: WordSet, letters: str, blanks: int = 0) -> WordSet:
        """Those of the words that need no more than these letters and blanks."""
        if not blanks:
            for held, at_most in zip(map(letters.count, self._at_most), self._at_most.values()):
                if held < len(at_most) and not (words := words & at_most[held]):
                    break
            return words
        short_of = [words] + [0] * (blanks + 1)  # the words that lack at least 0, 1, 2… letters
        for letter, more in self._more_than.items():
            for lacking in more[letters.count(letter) :]:
                for missing in range(blanks, -1, -1):
                    short_of[missing + 1] |= short_of[missing] & lacking
        return words ^ short_of[-1]


@lru_cache(maxsize=8)
def anagrams_of(lexicon: Lexicon, vocabulary: str = "") -> Anagrams:
    """Every valid word; or one vocabulary's, whose sets are smaller and so quicker to search."""
    return Anagrams(lexicon, lexicon.known(vocabulary) if vocabulary else None)


def members(words: WordSet) -> np.ndarray:
    """The numbers of the words in a set."""
    packed = np.frombuffer(words.to_bytes((words.bit_length() + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").view(bool).nonzero()[0]


def spell(word: str, tiles: Sequence[str], letters: Mapping[str, str], wild: Sequence[str] = ()) -> list[str] | None:
    """Some of the tiles, in the order that spells the word, or None. Long tiles are tried first, and blanks last.

    `letters` says what is on each tile. A blank stands for one character, or for one of the letters in `wild`.
    """
    tiles = [tile for tile in tiles if letters[tile] in word]
    free = [letters[tile] or tile for tile in tiles]
    sizes = range(max(map(len, free), default=0), 0, -1)

    def spell_from(start: int) -> list[str] | None:
        if start == len(word):
            return []
        tries = []
        for size in sizes:
            if (text := word[start : start + size]) in free:
                tries.append((text, len(text)))
        if BLANK in free:
            tries += [(BLANK, len(text)) for text in (word[start], *wild) if word.startswith(text, start)]
        for text, size in tries:
            free[place := free.index(text)] = ""
            if (after := spell_from(start + size)) is not None:
                return [tiles[place], *after]
            free[place] = text
        return None

    return spell_from(0)


def _word_set(chosen: np.ndarray) -> WordSet:
    return int.from_bytes(np.packbits(chosen, bitorder="little").tobytes(), "little")
