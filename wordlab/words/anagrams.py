"""Which words can be made from which letters. A set of words is an integer, with a bit for each word."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from wordlab.words.lexicon import Lexicon
from wordlab.words.spelling import letters_of

WordSet = int
BLANK = "?"
VOWELS = frozenset("aeiouàáâãäåæèéêëìíîïòóôõöøœùúûüıőűаеиоуыэюяієαεηιουω")


class Anagrams:
    """A lexicon's words, shortest first, so that the sets which short words need stay small."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.words = sorted(lexicon, key=lambda word: len(letters_of(word)))
        self.letters = [letters_of(word) for word in self.words]
        self.lengths = np.fromiter(map(len, self.letters), int, len(self.words))
        self._codes = np.frombuffer("".join(self.letters).encode("utf-32-le"), np.uint32)
        self._owners = np.repeat(np.arange(len(self.words)), self.lengths)
        self._more_than: dict[str, list[WordSet]] = {}  # the words with more than 0, 1, 2… of each letter
        self.vowels = np.zeros(len(self.words))
        self.oddity = np.zeros(len(self.words))  # how rare each word's letters are, all told
        for code in np.flatnonzero(np.bincount(self._codes)):
            copies = np.bincount(self._owners[self._codes == code], minlength=len(self.words))
            self._more_than[chr(code)] = [_word_set(copies > k) for k in range(copies.max())]
            self.vowels += copies * (chr(code) in VOWELS)
            self.oddity -= copies * np.log(copies.sum() / len(self._codes))
        every = (1 << len(self.words)) - 1
        self._at_most = {letter: [every ^ words for words in more] for letter, more in self._more_than.items()}
        self._known: dict[str, WordSet] = {}
        self._runs: dict[str, WordSet] = {}
        self._up_to = np.cumsum(np.bincount(self.lengths, minlength=1)).tolist()

    def sized(self, shortest: int, longest: int) -> WordSet:
        """The words of so many letters."""
        low, high = (self._up_to[min(max(n, 0), len(self._up_to) - 1)] for n in (shortest - 1, longest))
        return (1 << max(low, high)) - (1 << low)

    def known(self, vocabulary: str) -> WordSet:
        if vocabulary not in self._known:
            known = self.lexicon.known(vocabulary)
            self._known[vocabulary] = _word_set(np.fromiter(map(known.__contains__, self.words), bool))
        return self._known[vocabulary]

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
            for letter, at_most in self._at_most.items():
                if (held := letters.count(letter)) < len(at_most):
                    words &= at_most[held]
            return words
        short_of = [words] + [0] * (blanks + 1)  # the words that lack at least 0, 1, 2… letters
        for letter, more in self._more_than.items():
            for lacking in more[letters.count(letter) :]:
                for missing in range(blanks, -1, -1):
                    short_of[missing + 1] |= short_of[missing] & lacking
        return words ^ short_of[-1]


@lru_cache(maxsize=4)
def anagrams_of(lexicon: Lexicon) -> Anagrams:
    return Anagrams(lexicon)


def members(words: WordSet) -> np.ndarray:
    """The numbers of the words in a set."""
    packed = np.frombuffer(words.to_bytes((words.bit_length() + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").view(bool).nonzero()[0]


def spell(word: str, tiles: Sequence[str], letters: Mapping[str, str], wild: Sequence[str] = ()) -> list[str] | None:
    """Some of the tiles, in the order that spells the word, or None. Long tiles are tried first, and blanks last.

    `letters` says what is on each tile. A blank stands for one character, or for one of the letters in `wild`.
    """
    rest, longest_first = list(tiles), sorted(set(tiles) - {BLANK}, key=lambda tile: (-len(letters[tile]), tile))

    def spell_from(start: int) -> list[str] | None:
        if start == len(word):
            return []
        tries = [(tile, text) for tile in longest_first if (text := letters[tile]) and text[0] == word[start]]
        for tile, text in tries + [(BLANK, text) for text in (word[start], *wild)] if BLANK in rest else tries:
            if tile in rest and word.startswith(text, start):
                rest.remove(tile)
                if (after := spell_from(start + len(text))) is not None:
                    return [tile, *after]
                rest.append(tile)
        return None

    return spell_from(0)


def _word_set(chosen: np.ndarray) -> WordSet:
    return int.from_bytes(np.packbits(chosen, bitorder="little").tobytes(), "little")
