"""Whether the marks in a written word divide it into syllables, or belong to its spelling."""

import re

from wordlab.files.sheet import mostly
from wordlab.words.alphabets import without_accents
from wordlab.words.lexicon import lexicon
from wordlab.words.shipped import LANGUAGES
from wordlab.words.spelling import letters_of, spelling
from wordlab.words.wordlist import division

_DOTS = re.compile(r"\s*[·•‧∙⋅]\s*|(?<=\w\w)\.(?=\w)|\.(?=\w\w)")
_CATALAN_L = re.compile(r"[^·]*[aeiouàèéíòóú]l·l[aeiouàèéíòóú][^·]*", re.IGNORECASE)
_SHORT_SYLLABLE = re.compile(r"[^aeiou]{0,2}[aeiou](?:ng|[^aeiou]?s?)")
_ONE_VOWEL_SOUND = re.compile(r"[^aeiou]*(?:[aeiou]+[^aeiou]*(?:e[sd]?)?|y[^aeiouy]*(?:e[sd]?)?)")


def is_word(text: str, language: str) -> bool:
    return language in LANGUAGES and text in lexicon(language)


def spell_a_word(pieces: list[str], language: str) -> bool:
    """English counts too, since a list is often loaded before its language is set."""
    joined = "".join(pieces)
    return is_word(joined, language) or is_word(joined, "en")


def is_syllable(piece: str) -> bool:
    return len(piece) < 12 and piece.isalpha() and bool(_ONE_VOWEL_SOUND.fullmatch(without_accents(piece).lower()))


def divides(word: str, text: str) -> bool:
    """Whether a text is the word again, in pieces or whole."""
    return letters_of(spelling(word, "fil")) == letters_of(spelling(text, "fil")) != ""


def hyphens_divide(words: list[str], language: str) -> bool:
    """Whether a list's longer words are mostly written in syllables. Ice-cream and yo-yo are no sign of it."""
    undotted = [word for word in words[:500] if not _DOTS.search(word)]
    split = [word.split("-") for word in undotted if _looks_divided(word)]
    split = [pieces for pieces in split if len(set(pieces)) > 1]
    whole = sum(not _looks_divided(word) and not is_syllable(word) for word in undotted)
    if len(split) < 2 or len(split) <= whole:
        return False
    signs = (_are_plain_syllables(pieces, language) or _spell_one_word(pieces, language) for pieces in split)
    return language not in LANGUAGES or mostly(signs, 0.4)


def _spell_one_word(pieces: list[str], language: str) -> bool:
    return spell_a_word(pieces, language) and not _are_english_words(pieces)


def _are_english_words(pieces: list[str]) -> bool:
    return all(len(piece) == 1 or piece.lower() in lexicon("en").known("child") for piece in pieces)


def undivided(text: str, language: str, at_hyphens: bool) -> tuple[str, str]:
    """A word, and its division if it is written with one."""
    if _DOTS.search(text) and not _CATALAN_L.fullmatch(text):
        return _DOTS.sub("", text), "-".join(division(text))
    if _looks_divided(text) and (at_hyphens or _are_plain_syllables(text.split("-"), language)):
        return text.replace("-", ""), text
    return text, ""


def _looks_divided(word: str) -> bool:
    return "-" in word and all(map(is_syllable, word.split("-")))


def _are_plain_syllables(pieces: list[str], language: str) -> bool:
    """Ba-hay is divided even among whole words. English has too many like hip-hop for that to hold."""
    short = all(_SHORT_SYLLABLE.fullmatch(without_accents(piece).lower()) for piece in pieces)
    if not short or len(set(pieces)) == 1 or language == "en":
        return False
    return language not in LANGUAGES or is_word("".join(pieces), language) or not _are_english_words(pieces)
