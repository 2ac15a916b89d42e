"""Filipino syllables, by the national orthography."""

import re

from wordlab.words.syllables.sounds import cut

# A consonant of two letters is never split. Y is a vowel only in borrowed spellings (system, party).
_SOUND = re.compile(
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


def filipino_syllables(word: str) -> list[str]:
    """One vowel to a syllable, as in the national orthography."""
    first = _FIRST_PART.match(word)
    parts = [word[: first.end()], word[first.end() :]] if first else [word]
    return [syllable for part in parts for syllable in cut(part, _cuts(part))]


def _cuts(word: str) -> list[int]:
    cuts: list[int] = []
    consonants: list[str] | None = None  # those since the last vowel; None before the first
    for sound in _SOUND.finditer(word):
        if sound["vowel"]:
            if consonants is not None:
                cuts.append(sound.start() - len(_onset(consonants)))
            consonants = []
        elif consonants is not None:
            consonants.append(sound[0])
    return cuts


def _onset(consonants: list[str]) -> str:
    """Of the consonants between two vowels, those that begin the second syllable."""
    pair = "".join(consonants[-2:])
    after_a_consonant = len(consonants) == 3 and _AFTER_A_CONSONANT.fullmatch(pair)
    together = pair in _STOP_AND_R or after_a_consonant or len(consonants) > 3
    return pair if together else "".join(consonants[-1:])
