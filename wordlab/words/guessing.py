"""Which language a designer's words are in, where they have not said."""

import re
from collections.abc import Iterable

from wordlab.words.lexicon import lexicon
from wordlab.words.shipped import LANGUAGES

_SAMPLE = 300  # words
# A script, or letters within it, that point to one language. The first that fits is taken.
_SCRIPTS = {"el": "[α-ωΑ-Ω]", "uk": "[іїєґІЇЄҐ]", "ru": "[а-яА-Я]", "he": "[א-ת]", "ar": "[ا-ي]"}
_CYRILLIC = _SCRIPTS["ru"]


def language_by_letters(texts: Iterable[str]) -> str | None:
    """The language that these texts' letters give away, if they do: Greek by its script, Turkish by ı and İ."""
    texts = [text for text in texts if any(map(str.isalpha, text))]
    for code, letters in _SCRIPTS.items():
        script = _CYRILLIC if code == "uk" else letters
        if 2 * _holding(script, texts) > len(texts) and _holding(letters, texts):
            return code
    # One İstanbul does not make a list Turkish, but a tile does.
    is_a_tile = not {"ı", "İ"}.isdisjoint(texts)
    return "tr" if is_a_tile or 5 * _holding("[ıİ]", texts) > max(len(texts), 5) else None


def _holding(letters: str, texts: list[str]) -> int:
    """How many of the texts have any of these letters."""
    return sum(re.search(letters, text) is not None for text in texts)


def likeliest_language(words: Iterable[str]) -> str:
    """The built-in language in which most of these words are everyday ones. English, if nothing tells."""
    sample = list(words)[:_SAMPLE]

    def fit(code: str) -> float:
        known = lexicon(code)
        # Any large word list has some of another language's words by chance, but seldom among a child's.
        return sum((word in known) + (word.lower() in known.known("child")) for word in sample)

    return language_by_letters(sample) or max(LANGUAGES, key=fit)
