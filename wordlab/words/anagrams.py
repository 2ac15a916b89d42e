"""Which words can be made from which letters. A set of words is an integer, with a bit for each word."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import count
from math import isqrt, prod

import numpy as np

from wordlab.words.lexicon import Lexicon

WordSet = int
Signature = int  # the product of a prime for each letter, which only anagrams share

BLANK = "?"
USUAL_RARITY = 2.6  # minus the logarithm of a common letter's share
VOWELS = frozenset("aeiouàáâãäåæèéêëìíîïòóôõöøœùúûüıőűаеиоуыэюяієαεηιουω")
LETTERS_A_GROUP = 6
FEW_WORDS = 12  # are quicker to pick out of a set one by one than with NumPy


class Anagrams:
    """A lexicon's words, numbered shortest first, so that the sets which short words need stay small."""

    def __init__(self, lexicon: Lexicon, only: Collection[str] | None = None) -> None:
        words = lexicon if only is None else sorted(only)
        written = {word: word if word.isascii() and word.isalpha() else lexicon.written(word) for word in words}
        self.lexicon = lexicon
        self.words = sorted(written, key=lambda word: len(written[word]))
        self.letters = [written[word] for word in self.words]
        self.lengths = np.fromiter(map(len, self.letters), int, len(self.words))
        self.vowels = np.zeros(len(self.words))
        self.oddity = np.zeros(len(self.words))  # how much rarer than usual each word's letters are, all told

        # Every word's letters end to end, as code points, and the word that each belongs to.
        self._points = np.frombuffer("".join(self.letters).encode("utf-32-le"), np.uint32)
        self._owners = np.repeat(np.arange(len(self.words)), self.lengths)
        self._no_longer_than = np.cumsum(np.bincount(self.lengths, minlength=1)).tolist()

        self._more_than: dict[str, list[WordSet]] = {}  # the words with more than 0, 1, 2… of each letter
        for point in np.flatnonzero(np.bincount(self._points)).tolist():
            self._count_letter(point)
        commonest = sorted(self._more_than, key=lambda letter: -self._more_than[letter][0].bit_count())
        every = (1 << len(self.words)) - 1
        self._at_most = {letter: [every ^ words for words in self._more_than[letter]] for letter in commonest}
        self._primes = dict(zip(commonest, _primes()))
        # Common letters come first, because lacking one of them empties a set soonest.
        starts = range(0, len(commonest), LETTERS_A_GROUP)
        self._groups = [frozenset(commonest[start : start + LETTERS_A_GROUP]) for start in starts]

        # Each of these takes a pass over the lexicon, so it is kept once it has been asked for.
        self._by_length: dict[int, dict[Signature, list[str]]] = {}
        self._known: dict[str, WordSet] = {}
        self._runs: dict[str, WordSet] = {}
        self._avoiding: dict[frozenset[str], WordSet] = {}

    def sized(self, shortest: int, longest: int) -> WordSet:
        """The words of so many letters."""
        first = self._count_up_to(shortest - 1)
        end = max(first, self._count_up_to(longest))
        return (1 << end) - (1 << first)

    def known(self, vocabulary: str) -> WordSet:
        """The words that such a player would offer."""
        if vocabulary not in self._known:
            known = self.lexicon.known(vocabulary)
            self._known[vocabulary] = word_set(np.fromiter(map(known.__contains__, self.words), bool))
        return self._known[vocabulary]

    def made_of(self, letters: str) -> list[str]:
        """The words that use exactly these letters."""
        return list(self._of_length(len(letters)).get(self._signature(letters), ()))

    def with_one_more(self, letters: str) -> dict[str, list[str]]:
        """For each letter that makes any, the words that use exactly these letters and that one."""
        words = self._of_length(len(letters) + 1)
        start = self._signature(letters)
        return {letter: words[start * prime] for letter, prime in self._primes.items() if start * prime in words}

    def holding(self, words: WordSet, letters: str) -> WordSet:
        """Those of the words that have all these letters, in any order."""
        for letter in set(letters):
            more_than = self._more_than.get(letter, ())
            wanted = letters.count(letter)
            if wanted > len(more_than):
                return 0
            words &= more_than[wanted - 1]
        return words

    def with_run(self, letters: str) -> WordSet:
        """The words that have these letters side by side."""
        if letters not in self._runs:
            self._runs[letters] = self._find_run(letters)
        return self._runs[letters]

    def within(self, words: WordSet, letters: str, blanks: int = 0) -> WordSet:
        """Those of the words that need no more than these letters and blanks."""
        if blanks:
            return words ^ self._short_by([words] + [0] * (blanks + 1), letters, self._more_than)[-1]
        held = self._at_most.keys() & letters
        for group in self._groups:
            if lacking := group - held:
                words &= self._avoiding.get(lacking) or self._avoid(lacking)
                if not words:
                    return 0
        return self._with_enough(words, letters, held)

    def within_each(self, words: WordSet, letters: str, extras: Sequence[str], blanks: int = 0) -> list[WordSet]:
        """As `within`, with each of the extras in turn added. The letters that none of them has are counted once."""
        added = "".join(extras)
        varying = self._more_than.keys() & added
        if not blanks:
            words = self.within(words, letters + added)
            return [self._with_enough(words, letters + extra, varying) for extra in extras]
        short_by = self._short_by([words] + [0] * (blanks + 1), letters, self._more_than.keys() - varying)
        return [words ^ self._short_by(short_by, letters + extra, varying)[-1] for extra in extras]

    def grid(self, numbers: np.ndarray, longest: int) -> np.ndarray:
        """These words' letters as code points: a column for each word, filled up with zeros."""
        places = np.arange(longest)[:, None]
        starts = np.cumsum(self.lengths) - self.lengths
        points = self._points.take(starts[numbers] + places, mode="clip")
        return np.where(places < self.lengths[numbers], points, 0)

    def _count_letter(self, point: int) -> None:
        """Note how many of one letter each word has, and what that adds to its vowels and its oddity."""
        letter = chr(point)
        copies = np.bincount(self._owners[self._points == point], minlength=len(self.words))
        self._more_than[letter] = [word_set(copies > number) for number in range(copies.max())]
        if letter in VOWELS:
            self.vowels += copies
        share = copies.sum() / len(self._points)
        self.oddity -= copies * (np.log(share) + USUAL_RARITY)

    def _count_up_to(self, length: int) -> int:
        """How many words are no longer than this."""
        longest = len(self._no_longer_than) - 1
        return self._no_longer_than[min(max(length, 0), longest)]

    def _signature(self, letters: str) -> Signature:
        """0 if one of the letters is in no word."""
        return prod([self._primes.get(letter, 0) for letter in letters])

    def _of_length(self, length: int) -> dict[Signature, list[str]]:
        if length not in self._by_length:
            words: dict[Signature, list[str]] = {}
            for number in range(self._count_up_to(length - 1), self._count_up_to(length)):
                words.setdefault(self._signature(self.letters[number]), []).append(self.words[number])
            self._by_length[length] = words
        return self._by_length[length]

    def _find_run(self, letters: str) -> WordSet:
        last_start = max(len(self._points) - len(letters) + 1, 0)
        starts = np.flatnonzero(self._points[:last_start] == ord(letters[0]))
        for offset, letter in enumerate(letters):
            same_word = self._owners[starts + offset] == self._owners[starts]
            same_letter = self._points[starts + offset] == ord(letter)
            starts = starts[same_word & same_letter]
        return word_set(np.bincount(self._owners[starts], minlength=len(self.words)) > 0)

    def _avoid(self, letters: frozenset[str]) -> WordSet:
        """The words with none of these letters."""
        words = (1 << len(self.words)) - 1
        for letter in letters:
            words &= self._at_most[letter][0]
        self._avoiding[letters] = words
        return words

    def _with_enough(self, words: WordSet, letters: str, counted: Iterable[str]) -> WordSet:
        """The words that need no more of each counted letter than there is among the letters."""
        for letter in counted:
            at_most = self._at_most[letter]
            copies = letters.count(letter)
            if copies < len(at_most):
                words &= at_most[copies]
        return words

    def _short_by(self, so_far: list[WordSet], letters: str, counted: Iterable[str]) -> list[WordSet]:
        """The words that lack at least 0, 1, 2… letters, once these are counted too."""
        short_by = so_far.copy()
        most_first = range(len(short_by) - 2, -1, -1)
        for letter in counted:
            held = letters.count(letter)
            for needing_another in self._more_than[letter][held : held + len(most_first)]:
                for missing in most_first:
                    short_by[missing + 1] |= short_by[missing] & needing_another
        return short_by


@lru_cache(maxsize=8)
def anagrams_of(lexicon: Lexicon, vocabulary: str = "") -> Anagrams:
    """Every valid word; or one vocabulary's, whose sets are smaller and so quicker to search."""
    return Anagrams(lexicon, lexicon.known(vocabulary) if vocabulary else None)


def word_set(chosen: np.ndarray) -> WordSet:
    """The words for which this is true."""
    return int.from_bytes(np.packbits(chosen, bitorder="little").tobytes(), "little")


def members(words: WordSet) -> np.ndarray:
    """The numbers of the words in a set, in order."""
    if words.bit_count() <= FEW_WORDS:
        return np.array(one_by_one(words), np.intp)
    packed = np.frombuffer(words.to_bytes((words.bit_length() + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, bitorder="little").view(bool).nonzero()[0]


def one_by_one(words: WordSet) -> list[int]:
    """As `members`, for a set of few words."""
    numbers = []
    while words:
        last = words.bit_length() - 1
        numbers.append(last)
        words ^= 1 << last
    return numbers[::-1]


def _primes() -> Iterator[int]:
    for number in count(2):
        if all(number % factor for factor in range(2, isqrt(number) + 1)):
            yield number
