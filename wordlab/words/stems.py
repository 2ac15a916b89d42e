"""Plurals outside English. A stem need not be a word: it is only what a singular and its plural have in common."""

import re
from collections.abc import Callable

from wordlab.words.lexicon import lexicon

_GERMAN_PLURAL_IN_ER = re.compile("(?:kind|bild|lied|kleid|feld|geist|licht|sicht|schild|rind|brett|nest|spenst)er$")
_SWEDISH_PLURAL_WITH_UMLAUT = re.compile("(?:länd|städ|händ|tänd|stränd|sön)er(?:na)?$")
_LONG = 8  # letters
_PLAIN_VOWELS = str.maketrans("äöü", "aou")


def stem(word: str, code: str) -> str:
    """The stem of a word in lower case: flores and flor give the same, and so do Bäume and Baum."""
    return _STEMMERS[code](word) if code in _STEMMERS else word


def _less(ending: str, word: str) -> str:
    """The word without this ending, if three letters are left."""
    return re.sub(f"(?<=...)(?:{ending})$", "", word)


def _spanish(word: str) -> str:
    return re.sub("z$", "c", _less("[es]+", word))


def _portuguese(word: str) -> str:
    singular = re.sub("(?:oes|aes)$", "ao", re.sub("ns$", "m", word))
    return _less("[es]+", re.sub("(?<=..[aeo])is$", "l", singular))


def _french(word: str) -> str:
    return re.sub("(?:au|ail)$", "al", _less("[sx]", word))


def _dutch(word: str) -> str:
    """Spelling doubles a vowel in boom, and a consonant in katten."""
    return re.sub(r"(.)\1", r"\1", _less("en|(?<=e[lmnr])s|(?<=je)s", word)).replace("v", "f").replace("z", "s")


def _german(word: str) -> str:
    word = word.replace("ß", "ss").replace("ae", "ä").replace("oe", "ö")
    word = re.sub("(?<![aeq])ue", "ü", word)
    bare = _less("(?<=nis)sen?|(?<=in)nen|e[ns]?|(?<=[lr])n|(?<![isu])s", word)
    # Fischer are not Fische, so -er goes only where it makes a plural.
    if _GERMAN_PLURAL_IN_ER.search(bare) or re.search("[äöü]u?[^aeiou]*er$", bare):
        singular = _without_umlaut(bare[:-2])
        if singular in lexicon("de"):
            return singular
    return _without_umlaut(bare) if bare != word or word.endswith(("el", "er")) else bare


def _swedish(word: str) -> str:
    bare = _less("[aeo]rna|[aeo]r|e[nt]|an|[ae]", word)
    bare = re.sub("(?<=..)e([lr])$", r"\1", bare)  # fågel, fåglar
    bare = re.sub("mm$", "m", bare)  # rum, rummet
    return _with_plain_vowel(bare) if _SWEDISH_PLURAL_WITH_UMLAUT.search(word) else bare


def _with_plain_vowel(word: str) -> str:
    return re.sub("[äöü](?=[^äöü]*$)", lambda vowel: vowel[0].translate(_PLAIN_VOWELS), word)


def _without_umlaut(bare: str) -> str:
    """Baum for Bäum(e), but Küch(e) is not Kuch(en), nor Bär(en) a Bar."""
    plain = _with_plain_vowel(bare)
    words = lexicon("de")
    is_own_word = bare in words and not bare.endswith(("el", "er"))
    # The list lacks many compounds, and a long word is seldom another with an umlaut.
    is_a_word = plain in words or len(plain) > _LONG
    return plain if is_a_word and not is_own_word else bare


_STEMMERS: dict[str, Callable[[str], str]] = {
    "es": _spanish,
    "pt": _portuguese,
    "fr": _french,
    "nl": _dutch,
    "de": _german,
    "sv": _swedish,
}
