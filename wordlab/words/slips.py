"""Which known word a typed one means, forgiving case, accents, plurals and one slip of the hand."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import lru_cache

from wordlab.words.alphabets import lower
from wordlab.words.lexicon import lexicon
from wordlab.words.shipped import LANGUAGES
from wordlab.words.spelling import own_letters, written
from wordlab.words.wording import wording

_ALIKE = 0.74  # difflib's least ratio for one slip in four letters


def meant_word(typed: str, words: Sequence[str], language: str) -> str | None:
    """The one of these words that was typed. A real word is never taken for a slip: house is not horse."""
    for word in words:
        if lower(word, language) == lower(typed, language):
            return word
    known = {stem(word, language): word for word in reversed(words)}
    typed_stem = stem(typed, language)
    if typed_stem in known:
        return known[typed_stem]
    for near in get_close_matches(typed_stem, known, 3, _ALIKE):
        if _one_slip(typed_stem, near) and not _is_real(typed, known[near], language):
            return known[near]
    return None


@lru_cache(maxsize=50_000)
def stem(word: str, language: str) -> str:
    """A word without its article, plural, spaces and accents."""
    plain = wording(word, language) or lower(word, language)
    letters = own_letters(language)
    text = "".join(sign if sign.isdigit() else written(sign, language, letters) for sign in plain)
    # Cookie and cookies, or cherry and cherries, have different singulars by rule.
    return re.sub(r"(?<=..)(?:ie|y)$", "", text) if language == "en" else text


def _is_real(typed: str, answer: str, language: str) -> bool:
    """Whether what was typed differs from the answer only by words that the language has."""
    if language not in LANGUAGES:
        return False
    differing = set(_words(typed, language)) - set(_words(answer, language))
    return all(word in lexicon(language) for word in differing)


def _words(text: str, language: str) -> list[str]:
    return re.findall(r"\w+", lower(text, language))


def _one_slip(typed: str, word: str) -> bool:
    """Whether one letter after the first is wrong, extra, missing or swapped. Short words differ too little to tell."""
    pairs = enumerate(zip(typed, word))
    start = next((place for place, (one, other) in pairs if one != other), min(len(typed), len(word)))
    if start == 0 or len(word) <= 3:
        return False
    typed_rest = typed[start:]
    word_rest = word[start:]
    wrong = typed_rest[1:] == word_rest[1:]
    extra = typed_rest[1:] == word_rest
    missing = typed_rest == word_rest[1:]
    swapped = typed_rest == word_rest[1::-1] + word_rest[2:]
    return wrong or extra or missing or swapped
