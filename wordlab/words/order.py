"""Alphabetical order, as each language has it."""

import re
import sys
from collections.abc import Callable, Iterable

from wordlab.words.alphabets import lower
from wordlab.words.languages import alphabet
from wordlab.words.spelling import is_letter, own_letters, written

SortKey = tuple[tuple[int, ...], str]


def in_order(words: Iterable[str], code: str) -> list[str]:
    """Words, syllables or tiles in a language's alphabetical order.

    >>> in_order(["ö", "z", "ä", "å"], "sv"), in_order(["f", "é", "d"], "fr")
    (['z', 'å', 'ä', 'ö'], ['d', 'é', 'f'])
    """
    return sorted(words, key=sort_key(code))


def sort_key(code: str) -> Callable[[str], SortKey]:
    """A key for `sorted`. Case and accents only break ties, and signs come before letters."""
    # Filipino dictionaries file ng under n.
    letters = [letter for letter in alphabet(code) if letter != "ng"]
    ranks = {letter: sys.maxunicode + place for place, letter in enumerate(letters)}
    long_letters = [letter for letter in letters if len(letter) > 1]
    next_letter = re.compile("|".join([*long_letters, "."]))
    own = own_letters(code)

    def rank(letter: str) -> int:
        return ranks.get(letter) or ord(letter) + 2 * sys.maxunicode * is_letter(letter)

    def key(word: str) -> SortKey:
        # With no language, since a German dictionary files ä as a, and not as ae.
        plain = "".join(written(sign, "", own) or sign for sign in lower(word, code))
        return tuple(map(rank, next_letter.findall(plain))), word

    return key
