"""How a word is spelt: in a lexicon, and with the letters that a board, tiles or cards have."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from wordlab.words.alphabets import clean, language_code, lower
from wordlab.words.languages import alphabet

Letters = frozenset[str]  # the characters that a set has, in lower case

_TYPOGRAPHY = str.maketrans({"’": "'", "‐": "-", "‑": "-", "\u00ad": None})
_STRESS_MARKS = re.compile("[\u0300\u0301\u0302]")
# Letters that Unicode does not take apart, and the forms that Greek and Hebrew letters have at the end of a word.
_STAND_INS = {"ß": "ss", "æ": "ae", "œ": "oe", "ĳ": "ij", "ø": "o", "ł": "l", "ŀ": "l", "đ": "d", "ð": "d", "þ": "th"}
_STAND_INS |= {"ħ": "h", "ı": "i", "ς": "σ", "ך": "כ", "ם": "מ", "ן": "נ", "ף": "פ", "ץ": "צ"}
_OWN_STAND_INS = {
    "de": {"ä": "ae", "ö": "oe", "ü": "ue"},
    "da": {"ø": "oe", "å": "aa"},
    "nb": {"ø": "oe", "å": "aa"},
    "ro": {"ş": "ș", "ţ": "ț"},
}
# Accents, and the optional vowel points of Hebrew and Arabic. The marks of other scripts are part of the spelling.
_ACCENT = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0655]")


def checked_code(language: str) -> str:
    """The short code of a language: "en-GB" is "en", and "tl" is "fil"."""
    if not isinstance(language, str) or not language.strip():
        raise ValueError(f'{language!r} is not a language. Write a code such as "en" or "fil".')
    return language_code(language)


def spelling(word: str, code: str) -> str:
    """A word as lexicons store it: lower case, NFC, and in Filipino without stress marks."""
    if word.isascii() and word.isalpha() and word.islower():
        return word
    word = lower(clean(word.translate(_TYPOGRAPHY)), code)
    if code == "fil":
        word = unicodedata.normalize("NFC", _STRESS_MARKS.sub("", unicodedata.normalize("NFD", word)))
    return word


def is_letter(character: str) -> bool:
    """Letters include the marks that sit on them, such as the vowel signs of Hindi."""
    return character.isalpha() or unicodedata.category(character).startswith("M")


def letters_of(word: str) -> str:
    """A word without its hyphens, apostrophes and spaces: what cards and tiles spell."""
    return word if word.isalpha() else "".join(filter(is_letter, word))


def letter_set(pieces: Iterable[str], code: str) -> Letters:
    """The letters on some tiles, cards or spaces, for `written`."""
    letters = frozenset(letter for piece in pieces for letter in letters_of(spelling(piece, code)))
    # A capital Σ is both σ and ς, whatever its place on the piece.
    return letters - {"ς"} | {"σ"} if "ς" in letters else letters


@lru_cache(maxsize=16)  # asked for each word that is stemmed
def own_letters(code: str) -> Letters:
    """The letters of a language's alphabet, for `written`: ñ in Spanish, but not é."""
    return letter_set(alphabet(code), code)


def written(word: str, code: str, letters: Letters) -> str:
    """A word as it is written with a set's letters: in lower case, without hyphens or spaces.

    A letter that the set has stays itself. Any other loses its accent, or is replaced as its language would:

    >>> written("Fête", "fr", letter_set("EFT", "fr")), written("Füße", "de", letter_set("EFSU", "de"))
    ('fete', 'fuesse')
    >>> written("añadió", "es", letter_set("ADINÑO", "es"))
    'añadio'
    """
    word = letters_of(spelling(word, code))
    return word if word.isascii() else word.translate(_respelling(code, letters))


class _Respelling(dict[int, str]):
    """A table for `str.translate` that works out each character when it first meets it."""

    def __init__(self, code: str, letters: Letters) -> None:
        self.letters = letters
        self.stand_ins = _STAND_INS | _OWN_STAND_INS.get(code, {})

    def __missing__(self, point: int) -> str:
        return self.setdefault(point, self._respelt(chr(point)))

    def _respelt(self, letter: str) -> str:
        if letter in self.letters:
            return letter
        if letter in self.stand_ins:
            return "".join(map(self._respelt, self.stand_ins[letter]))
        # One accent at a time: Vietnamese ế is ê in a set that has Ê.
        parts = unicodedata.normalize("NFD", letter)
        if not _ACCENT.match(parts[-1]):
            return letter
        return "".join(map(self._respelt, unicodedata.normalize("NFC", parts[:-1])))


_respelling = lru_cache(maxsize=64)(_Respelling)
