"""English syllables from spelling alone: peel off the endings, then divide between vowel sounds."""

import re
from itertools import pairwise

_HAS_VOWEL = re.compile(r"[aeiou]|.y")

# Endings that are a syllable of their own, tried in order. Each pattern matches the ending alone.
_ENDING = re.compile(
    r"""(?<=...)(?:
        (?<![bp])ly | ness(?:es)? | (?<![aiou])less | (?<![aiou])ments? | fuls? | ships? | hoods? | wards?
        | (?<=[^aeiou]e)(?:some|ways?|time|house|work|book|land|ball|wood|m[ae]n|like|fore|board|line)s?
      )$
    | (?<=..)(?:ings? | isms?)$
    | (?<=.[td])ed$
    | (?:(?<=[^aeioul][kh])|(?<=[aeiou][wy])|(?<=ll)|(?<=ss)|(?<=ff)|(?<=ng)|(?<=x)|(?<=[aeiou]{2}[^aeiou]))
      (?:ers?|est)$
    | (?:(?<=ch)|(?<=sh)|(?<=ss)|(?<=x)|(?<=zz))es$
    """,
    re.VERBOSE,
)
# Before a vowel ending, a doubled or syllabic consonant moves over: run-ning, set-tling.
_CARRIED = re.compile(r"(?:(?<=([bdgmnprtvz]))\1|(?<!c)[bcdfgkptz]l|(?<=ck)l)$")
_PREFIX = re.compile(
    r"(?:under|over|inter(?!e)|super|out|fore(?![sdi])|some|(?:dis|mis)(?![hs])|un(?!i)|non(?!e)|ex(?!c?e[ds]$)"
    r"|(?:re|de|pre|be)(?=(?:str|spl|spr|scr|sp)[aeiou]))(?=[^aeiouy]*[aeiouy][^sd]|[^aeiouy]*[aeiouy]..)"
)
_SOUND = re.compile(
    r"""(?<=[^ctsgx])i(?=[aou]) (?<![ln]i(?=on)) | i(?=at|et|en[tc])(?<![ct]i(?=en)) | (?<![qg])u(?=[ao]|e[ln]|i[nd])
    | e(?=o[^pu]|um|a$) | o(?=e[mt])
    | (?:(?<!q)u|[aeio])[aeiou]*(?:[wy](?![aeiou])|y(?<=[aeo]y)|w(?<=[eo]w))? | (?<=[^aeiou])y(?:e(?=[sd]?$))?(?!ou|ard)
    """,
    re.VERBOSE,
)
_SILENT_E = re.compile(
    r"(?:(?<![^aeiouylrw][lr])(?:e|(?<![td])ed|(?<![cgsxz])(?<![cs]h)es)|(?<=g)ue[sd]?)$|(?<=[aeiou]ck)ed$"
)
_ONSET = re.compile(r"(?:(?<=.)(?:str|spl|spr|scr)|thr|chr|[bcfgp][lr]|[dt]r|wr|[cpstw]h|qu|.)$")
_CLOSING = re.compile(r"ck|x|gh|ng(?=[^aeiouylr])")
_SYLLABIC_L = re.compile(r"(?:(?<=ck)|[bcdfgkptz](?<!ck))le[sd]?$")


def english_syllables(word: str) -> list[str]:
    """Chunks that a reader would recognise, one to a vowel sound: re-turn-ing, ta-ble, kind-ly."""
    ending = _ENDING.search(word)
    if ending and _HAS_VOWEL.search(word, 0, ending.start()):
        stem, tail = word[: ending.start()], ending[0]
        carried = _CARRIED.search(stem) if tail[0] in "ei" else None
        if carried and _HAS_VOWEL.search(stem, 0, carried.start()):
            stem, tail = stem[: carried.start()], carried[0] + tail
        tails = ["ness", "es"] if tail == "nesses" else [tail]
        return (_stem(stem) if tail[0] in "ei" else english_syllables(stem)) + tails
    return _stem(word)


def _stem(word: str) -> list[str]:
    prefix = _PREFIX.match(word)
    if prefix and len(_vowel_sounds(word)) > len(_vowel_sounds(prefix[0])):
        return _PREFIX_SYLLABLES.get(prefix[0], [prefix[0]]) + _stem(word[prefix.end() :])
    syllabic = _SYLLABIC_L.search(word)
    if syllabic and _HAS_VOWEL.search(word, 0, syllabic.start()):
        return [*_stem(word[: syllabic.start()]), syllabic[0]]
    cuts = [_cut_between(word, left[1], right[0]) for left, right in pairwise(_vowel_sounds(word))]
    return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]


_PREFIX_SYLLABLES = {"under": ["un", "der"], "over": ["o", "ver"], "inter": ["in", "ter"], "super": ["su", "per"]}


def _vowel_sounds(word: str) -> list[tuple[int, int]]:
    """Where each spoken vowel starts and ends."""
    sounds = [sound.span() for sound in _SOUND.finditer(word)]
    if len(sounds) > 1 and _SILENT_E.match(word, sounds[-1][0]):
        sounds.pop()
    return sounds


def _cut_between(word: str, start: int, end: int) -> int:
    """Where to divide the consonants between two vowel sounds."""
    closing = _CLOSING.match(word, start, end)
    if closing and closing.end() == end:
        return end
    if word[start : end + 1] in ("re", "ra", "ri") and word[start - 1] == "e" and start > 3:
        return end
    onset = _ONSET.search(word[start:end])
    return end - len(onset[0]) if onset else end
