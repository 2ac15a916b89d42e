"""Which known word a typed one means, forgiving case, plurals and one slip of the hand."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from wordlab.words.alphabets import lower, without_accents
from wordlab.words.wording import wording


def meant_word(typed: str, words: Sequence[str], language: str) -> str | None:
    known = {_stem(word, language): word for word in reversed(words)}
    stem = _stem(typed, language)
    if stem in known:
        return known[stem]
    return next((known[near] for near in get_close_matches(stem, known, 3, 0.74) if _one_slip(stem, near)), None)


def _stem(word: str, language: str) -> str:
    text = re.sub(r"\W", "", wording(word, language) or lower(word, language))
    return re.sub(r"(?<=..)(?:ie|y|e)$", "", without_accents(text)) if language == "en" else text


def _one_slip(typed: str, word: str) -> bool:
    """Whether one letter after the first is wrong, extra, missing or swapped. Short words differ too little to tell."""
    start = next((i for i, (a, b) in enumerate(zip(typed, word)) if a != b), min(len(typed), len(word)))
    if start == 0 or len(word) <= 3:
        return False
    typed, word = typed[start:], word[start:]
    wrong, extra, missing = typed[1:] == word[1:], typed[1:] == word, typed == word[1:]
    swapped = typed == word[1::-1] + word[2:]
    return wrong or extra or missing or swapped
