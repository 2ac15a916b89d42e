"""The words that thousands of racks make, found for all at once. A set of racks is a row of bits, one for each.

It only counts letters, so it is for racks with no long tile. `Finder.candidates` finds the same words, rack by rack.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordlab.words.anagrams import Anagrams, members

MOST_COPIES = 256  # of one letter in a word: more than any rack can spell
RACKS_A_NUMBER = 64


class Needs(NamedTuple):
    """What words need: SEE needs a first S, a first E and a second E."""

    points: np.ndarray  # each different need's letter, as a code point
    earlier: np.ndarray  # how many copies of that letter come before it
    by_length: list[np.ndarray]  # the numbers of each word's needs: a column for a word, in the order of the index
    letters: np.ndarray  # likewise, the code points of the words of every length


class ManyRacks:
    """Racks with the same number of tiles and of blanks, each given as the letters on its other tiles."""

    def __init__(self, index: Anagrams, texts: Sequence[str], blanks: int) -> None:
        self._count = len(texts)
        needs = _needs_of(index, len(texts[0]) + blanks)
        lacking = _packed(_copies_held(texts, needs.points) <= needs.earlier[:, None])
        makers = np.concatenate([_makers(words, lacking, blanks) for words in needs.by_length])
        makers &= _packed(np.ones((1, self._count), bool))
        made = np.flatnonzero(makers.any(axis=1))
        # Of each word that some rack makes:
        self._makers = makers[made]
        self._letters = needs.letters.take(made, axis=1)
        self._lengths = np.count_nonzero(self._letters, axis=0)

    def making(self, shortest: int, longest: int, letter: str = "") -> np.ndarray:
        """For each rack, whether it makes a word of so many letters, perhaps one with a certain letter."""
        wanted = (shortest <= self._lengths) & (self._lengths <= longest)
        if letter:
            wanted &= (self._letters == ord(letter)).any(axis=0)
        racks = np.bitwise_or.reduce(self._makers.compress(wanted, axis=0), axis=0)
        return np.unpackbits(racks.view(np.uint8), count=self._count).view(bool)


def _copies_held(texts: Sequence[str], points: np.ndarray) -> np.ndarray:
    """How many copies each text has of each letter: a row for a letter."""
    held = np.array(texts, str).view(np.uint32).reshape(len(texts), -1)
    return (held.T.copy() == points[:, None, None]).sum(axis=1, dtype=np.uint8)


def _packed(chosen: np.ndarray) -> np.ndarray:
    """Each row of True and False as a set of racks."""
    filling = -chosen.shape[1] % RACKS_A_NUMBER
    return np.packbits(np.pad(chosen, ((0, 0), (0, filling))), axis=1).view(np.uint64)


def _makers(words: np.ndarray, lacking: np.ndarray, blanks: int) -> np.ndarray:
    """For each word, the racks that lack no more of its needs than they have blanks."""
    short_by = np.zeros((blanks + 1, words.shape[1], lacking.shape[1]), np.uint64)  # at least 1, 2, 3… letters
    for need in words:
        without_it = lacking.take(need, axis=0)
        short_by[1:] |= short_by[:-1] & without_it
        short_by[0] |= without_it
    return ~short_by[-1]


@lru_cache(maxsize=4)
def _needs_of(index: Anagrams, longest: int) -> Needs:
    numbers = members(index.sized(1, longest))
    letters = np.sort(index.grid(numbers, longest), axis=0)[::-1].copy()  # the zeros that fill up a word come last
    earlier = np.zeros_like(letters)
    for place in range(1, longest):
        earlier[place] = (earlier[place - 1] + 1) * (letters[place] == letters[place - 1])
    different, needs = np.unique(letters * MOST_COPIES + earlier, return_inverse=True)
    needs = needs.reshape(letters.shape)
    lengths = index.lengths[numbers]
    by_length = [needs[:length, lengths == length] for length in range(1, longest + 1)]
    return Needs(different // MOST_COPIES, different % MOST_COPIES, by_length, letters)
