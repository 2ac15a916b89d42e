"""Dividing words into spoken syllables, by each language's rules."""

import re

from wordlab.words.spelling import checked_code, letters_of, spelling
from wordlab.words.syllables.compounds import JOINERY, parts_of
from wordlab.words.syllables.english import english_syllables
from wordlab.words.syllables.filipino import filipino_syllables
from wordlab.words.syllables.sounds import ANY_LANGUAGE, SOUNDS

_BOUNDARY = re.compile(r"[-–\s]+")
_SPELT_AS_SPOKEN = ("fil", "es", "tr")


def syllabify(word: str, language: str = "fil") -> tuple[str, ...]:
    """The syllables of a word, in lower case. A hyphen or a space is a boundary.

    >>> wordlab.syllabify("teatro", "es")
    ('te', 'a', 'tro')
    """
    if not isinstance(word, str):
        raise ValueError(f'{word!r} is not a word. Write it as text, such as "bahay".')
    code = checked_code(language)
    parts = map(letters_of, _BOUNDARY.split(spelling(word, code)))
    return tuple(syllable for part in parts if part for syllable in _divided(part, code))


def is_approximate(language: str) -> bool:
    """Whether `syllabify` only estimates this language's divisions, so that a designer should check them."""
    return checked_code(language) not in _SPELT_AS_SPOKEN


def _divided(word: str, code: str) -> list[str]:
    if code == "fil":
        return filipino_syllables(word)
    if code == "en":
        return english_syllables(word)
    sounds = SOUNDS.get(code, ANY_LANGUAGE)
    parts = parts_of(word, code) if code in JOINERY else [word]
    return [syllable for part in parts for syllable in sounds.syllables(part)]
