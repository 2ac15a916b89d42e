"""How a word begins, in each language."""

import re
from collections.abc import Collection

from wordlab.words.alphabets import clean, lower, without_accents

_ARTICLES = {
    "en": "a|an|the",
    "sv": "en|ett|den|det|de",
    "fil": "ang mga|ang|mga",
    "de": "der|die|das|eine?",
    "es": "el|la|los|las|una?",
    "fr": "le|la|les|une?|l(?=['’])",
    "nl": "de|het|een",
}
_STROKES = {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ß": "ss"}  # letters that Unicode does not take apart


def from_first_letter(word: str, language: str, skip_articles: bool) -> str:
    """A word in lower case, without the punctuation or the article that it starts with."""
    text = re.sub(r"^\W*", "", lower(clean(word), language))
    if skip_articles and language in _ARTICLES:
        return re.sub(rf"^(?:{_ARTICLES[language]})[ '’]\W*(?=\w)", "", text)
    return text


def spelt_with(text: str, letters: Collection[str]) -> str:
    """The text without the accents and strokes that these letters lack."""
    return "".join(c if c in letters else _STROKES.get(c) or without_accents(c) for c in text)
