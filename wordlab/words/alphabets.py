"""Letters: one normal form for text, and case that respects the language."""

import re
import unicodedata
from functools import cache

from wordlab.words.languages import KNOWN
from wordlab.words.shipped import LANGUAGES

# The languages to offer in a menu: those that have a word list. A deck may be in any other.
LANGUAGE_NAMES = {code: KNOWN[code].name for code in LANGUAGES}

# Control characters, byte-order marks, zero-width spaces and half surrogates, which no file format keeps.
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\u200b\ufeff\ufffe\uffff\ud800-\udfff]")
_DOTLESS_I = ("tr", "az")


def clean(text: str) -> str:
    """The text on one line, with single spaces and composed accents."""
    if not text.isalpha():  # most texts are one word, and a word list has very many
        text = " ".join(_INVISIBLE.sub("", text).split())
    return unicodedata.normalize("NFC", text)


def language_code(language: str) -> str:
    """The bare code of a language: "en-GB" and "English" are "en", and "tl" is "fil"."""
    code = re.split(r"[-_]| \(", clean(language).lower())[0]
    return _codes().get(without_accents(code), code)


@cache
def _codes() -> dict[str, str]:
    """Each language's code, by its names in English and in itself."""
    codes = {"tl": "fil", "tagalog": "fil", "castellano": "es"}
    for code, language in KNOWN.items():
        for name in (language.name, language.own_name):
            codes[without_accents(name.lower())] = code
    return codes


def lower(text: str, language: str = "en") -> str:
    """Lower case, where Turkish I becomes ı."""
    if language in _DOTLESS_I:
        text = text.replace("I", "ı")
    return unicodedata.normalize("NFC", text.replace("İ", "i").lower())


def upper(text: str, language: str = "en") -> str:
    """Upper case, where Turkish i becomes İ and ß stays one letter."""
    if language in _DOTLESS_I:
        text = text.replace("i", "İ")
    return unicodedata.normalize("NFC", text.replace("ß", "ẞ").upper())


def without_accents(text: str) -> str:
    """The text with its accents dropped: éclair is eclair."""
    if text.isascii():
        return text
    return "".join(sign for sign in unicodedata.normalize("NFD", text) if not unicodedata.combining(sign))
