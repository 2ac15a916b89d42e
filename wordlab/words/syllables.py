"""Dividing words into syllables: by rule for Filipino, approximately for other languages."""

import re
import unicodedata

from wordlab.words.english_syllables import english_syllables
from wordlab.words.spelling import checked_code, letters_of, spelling

_BOUNDARY = re.compile(r"[-–\s]+")

# A consonant of two letters is never split. Y is a vowel only in borrowed spellings (system, party).
_FILIPINO_SOUND = re.compile(
    r"(?P<vowel>[aeiouëü]|(?<=[^aeiouëü])y(?![aeiouëü]))|ng|ch|sh(?![aeiou])|th(?![aeiou])|qu(?=[ei])|."
)
_STOP_AND_R = {"br", "kr", "cr", "dr", "gr", "pr", "tr", "fr"}
_AFTER_A_CONSONANT = re.compile(r"[bcdfgkpt]r|[bcfgkp]l|ts|[bdgkpst]y|[bgkps]w")
# Word building puts a boundary after each of these, whatever the consonants.
_FIRST_PART = re.compile(
    r"""(?:[a-z]*(?:ka|ki|ma|na|pa)|i)?(?:[mnp]ag|pinag|tag)(?=r[aeiou])  # a prefix before r: mag-rek-la-mo
    | (?:[mnp]ag)?([^aeiou]{2}[aeiou])(?=\1)                              # a repeated cluster: pla-pla-no
    | ([aeiou][^aeiou])(?=\2$)                                            # a doubled syllable: ag-ag
    """,
    re.VERBOSE,
)

_VOWELS = frozenset("aeiouyæøœıəɛɔаеиоуыэюяієαεηιουω")
_ONSET = re.compile(r"(?:sch|[cpst]h|[bcfgkp][lr]|[dt]r|.)$")


def syllabify(word: str, language: str = "fil") -> tuple[str, ...]:
    """The syllables of a word, in lower case. A hyphen or a space is a boundary."""
    if not isinstance(word, str):
        raise ValueError(f'{word!r} is not a word. Write it as text, such as "bahay".')
    code = checked_code(language)
    divide = {"fil": _filipino, "en": english_syllables}.get(code, _by_vowels)
    parts = map(letters_of, _BOUNDARY.split(spelling(word, code)))
    return tuple(syllable for part in parts if part for syllable in divide(part))


def is_approximate(language: str) -> bool:
    """Whether `syllabify` only estimates this language's divisions, so that a designer should check them."""
    return checked_code(language) != "fil"


def _filipino(word: str) -> list[str]:
    """One vowel to a syllable, as in the national orthography."""
    first = _FIRST_PART.match(word)
    parts = [word[: first.end()], word[first.end() :]] if first else [word]
    return [syllable for part in parts for syllable in _cut(part, _filipino_cuts(part))]


def _filipino_cuts(word: str) -> list[int]:
    cuts: list[int] = []
    consonants: list[str] | None = None  # those since the last vowel; None before the first
    for sound in _FILIPINO_SOUND.finditer(word):
        if sound["vowel"]:
            if consonants is not None:
                cuts.append(sound.start() - len(_filipino_onset(consonants)))
            consonants = []
        elif consonants is not None:
            consonants.append(sound[0])
    return cuts


def _filipino_onset(consonants: list[str]) -> str:
    """Of the consonants between two vowels, those that begin the second syllable."""
    pair = "".join(consonants[-2:])
    after_a_consonant = len(consonants) == 3 and _AFTER_A_CONSONANT.fullmatch(pair)
    together = pair in _STOP_AND_R or after_a_consonant or len(consonants) > 3
    return pair if together else "".join(consonants[-1:])


def _by_vowels(word: str) -> list[str]:
    """Each run of vowels makes a syllable, and takes the consonant or common cluster before it."""
    shape = "".join("V" if unicodedata.normalize("NFD", letter)[0] in _VOWELS else "c" for letter in word)
    onsets = ((run.end(), _ONSET.search(word[run.start() : run.end()])) for run in re.finditer("(?<=V)c+(?=V)", shape))
    return _cut(word, [end - len(onset[0]) for end, onset in onsets if onset])


def _cut(word: str, cuts: list[int]) -> list[str]:
    return [word[start:end] for start, end in zip([0, *cuts], [*cuts, len(word)])]
