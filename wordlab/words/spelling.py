"""The one spelling under which a word is stored."""

import re
import unicodedata

from wordlab.words.alphabets import clean, language_code, lower

_TYPOGRAPHY = str.maketrans({"’": "'", "‐": "-", "‑": "-", "\u00ad": None})
_STRESS_MARKS = re.compile("[\u0300\u0301\u0302]")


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
