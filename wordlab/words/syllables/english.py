"""English syllables from spelling alone: peel off endings and prefixes, then divide between vowel sounds."""

import re
from itertools import pairwise

from wordlab.words.syllables.sounds import cut

_HAS_VOWEL = re.compile(r"[aeiou]|.y")

# Endings that leave a whole word before them.
_WORD_ENDING = re.compile(
    r"""(?<=...)(?:
        (?:(?<=[^aeiouf])|(?<=[^aeiou]e))fl(?:y|ies)
        | (?<![bp])ly | (?<![aou])(?<!busi)ness(?:es)? | (?<![aoub])less | (?<![aou])(?<!ele)(?<!ple)(?<!cre)ments?
        | fuls? | (?:(?<=some)|(?<=any)|(?<=every))(?:thing|one) | ships? | hoods? | wards?
        | (?<=[^aeiou]e)
          (?:some|way|time|house|hold|work|book|land|ball|wood|m[ae]n|like|fore|board|line|back|mark|ty(?<![cir]ety))s?
    )$""",
    re.VERBOSE,
)
# Endings that begin with a vowel, before which a silent e is already gone.
_VOWEL_ENDING = re.compile(
    r"""(?<=..)(?:ings? | isms?)$
    | (?<=.[td])ed$
    | (?:(?<=[^aeiou][kh])|(?<=[aeiou][wy])|(?<=ll)|(?<=ss)|(?<=ng)|(?<=x)|(?<=[aeiou]{2}[^aeiou]))(?:ers?|est)$
    | (?:(?<=ch)|(?<=sh)|(?<=ss)|(?<=x)|(?<=zz))es$
    """,
    re.VERBOSE,
)
_TWO_SYLLABLES = {
    "nesses": ["ness", "es"],
    "under": ["un", "der"],
    "over": ["o", "ver"],
    "inter": ["in", "ter"],
    "super": ["su", "per"],
    "every": ["eve", "ry"],
    "any": ["an", "y"],
}
# Before a vowel ending, a doubled or syllabic consonant moves over: run-ning, set-tling.
_CARRIED = re.compile(r"(?:(?<=([bdgmnprtvz]))\1|(?<!c)[bcdfgkptz]l|(?<=ck)l)$")
_PREFIX = re.compile(
    r"""under | over | inter(?!e) | super(?!i) | every | any | out | (?:dis|mis)(?![hse]) | un(?!i) | non(?!e) | ex
    | (?:what|who|when|how|for)(?=ever) | (?:re|de|pre|be)(?=(?:str|spl|spr|scr|sp)[aeiou]) | busi(?=ness)
    | (?:fore|some|else|wide|share|home|life|time|fire|house|side|base|care|safe|there|where|space)(?=[^aeiourds])
    """,
    re.VERBOSE,
)
# Beginnings whose last vowel is spoken apart from the next: re-act, cre-ate, sci-ence.
_OPEN_PREFIX = re.compile(
    r"""(?:re|pre)(?=act|ad[jm]|ali|ass|app|arr|ex|elec|em|ev|in[cftv]|ins.|im|open|org|un|us)
    | cre(?=at(?!u)) | sci(?=en) | ge(?=o) | co(?=or|oper|inc|ex|alit) | (?:li|gi)(?=on|ant)
    """,
    re.VERBOSE,
)
# A vowel sound: first the vowels that are spoken apart from the next one (ra-di-o, du-al, vi-de-o).
_SOUND = re.compile(
    r"""(?<=[^ctsgx])i(?=[aou])(?<![ln]i(?=o[nr]|an))(?<!shi)(?<!i(?=age)) | (?<=^[bdprv])i(?=[ao])
    | i(?=at[eio]|et|en[tc]|e(?:rs?|st)$)(?<![ct]i(?=en))(?<!^.i(?=er))(?<!ldi)
    | (?<![qg])u(?=[ao]|e[lnt]|i[nd][eiy]) | o(?=e[mt])
    | (?<!g)e(?=o[^pu]|um) | (?<=[aeiou][^aeiou])e(?=[ao]$|os$)
    | (?:(?<!q)u|[aeio])[aeiou]*(?:[wy](?![aeiou])|(?<=[aeo])y|(?<=[eo])w)?
    | (?<=[^aeiouw])y(?:e(?=[sd]?$))?(?!ou|ard|on) | (?<=w)y(?!e)
    """,
    re.VERBOSE,
)
_SILENT_E = re.compile(
    r"""(?: (?<![^aeiouylrw][lr])(?: e | (?<![td])ed | (?<![cgsxz])(?<![cs]h)es ) | (?<=g)(?<!rg)ue[sd]? )$""",
    re.VERBOSE,
)
_ONSET = re.compile(r"(?:(?<=.)(?:str|spl|spr|scr)|(?<=[nb])s[ptcw]|thr|chr|[bcfgp][lr]|[dt]r|wr|[cpstw]h|qu|.)$")
_CLOSING = re.compile(r"ck|x|gh")
_SYLLABIC_L = re.compile(r"(?:(?<=ck)|[bcdfgkptz](?<!ck))le[sd]?$")


def english_syllables(word: str) -> list[str]:
    """Chunks that a reader would recognise, one to a vowel sound: re-turn-ing, ta-ble, kind-ly."""
    ending = _WORD_ENDING.search(word)
    if ending and _HAS_VOWEL.search(word, 0, ending.start()):
        return english_syllables(word[: ending.start()]) + _TWO_SYLLABLES.get(ending[0], [ending[0]])
    ending = _VOWEL_ENDING.search(word)
    if ending and _HAS_VOWEL.search(word, 0, ending.start()):
        carried = _CARRIED.search(word, 0, ending.start())
        joint = carried.start() if carried and _HAS_VOWEL.search(word, 0, carried.start()) else ending.start()
        return [*_stem(word[:joint]), word[joint:]]
    return _stem(word)


def _stem(word: str) -> list[str]:
    opening = _OPEN_PREFIX.match(word)
    if opening:
        return [opening[0], *_stem(word[opening.end() :])]
    sounds = _vowel_sounds(word)
    if len(sounds) < 2 or word in _TWO_SYLLABLES:
        return [*_TWO_SYLLABLES.get(word, [word])]
    prefix = _PREFIX.match(word)
    if prefix and sounds[-1].start() >= prefix.end():
        return _TWO_SYLLABLES.get(prefix[0], [prefix[0]]) + _stem(word[prefix.end() :])
    syllabic = _SYLLABIC_L.search(word)
    if syllabic:
        return [*_stem(word[: syllabic.start()]), syllabic[0]]
    return cut(word, [_cut_between(word, left.end(), right.start()) for left, right in pairwise(sounds)])


def _vowel_sounds(word: str) -> list[re.Match[str]]:
    """Each spoken vowel."""
    sounds = list(_SOUND.finditer(word))
    if len(sounds) > 1 and _SILENT_E.match(word, sounds[-1].start()):
        sounds.pop()
    return sounds


def _cut_between(word: str, start: int, end: int) -> int:
    """Where to divide the consonants between two vowel sounds."""
    consonants = word[start:end]
    closes_er = consonants == "r" and word[start - 1] == "e" and start > 3
    if closes_er or _CLOSING.fullmatch(consonants):
        return end
    onset = _ONSET.search(consonants)
    return end - len(onset[0]) if onset else end
