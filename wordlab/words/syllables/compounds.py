"""The parts of German, Dutch and Swedish words, which no syllable crosses: Haus-auf-ga-be, never Hau-sauf-ga-be."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from wordlab.words.shipped import sections
from wordlab.words.syllables.sounds import SOUNDS

LONGEST = 40  # letters; what is longer is no word, and would be slow to take apart
# How far a part is trusted, by who knows it. A rare short word turns up inside others by chance.
_TRUST = {"child": 3, "adult": 2, "expert": 0.5, "unoffered": 0.5}
_INFLECTIONS = ("e", "s", "n", "en", "er", "es", "em", "et", "ar")
_PREFIX = 4  # trust in a prefix
_ALWAYS_LINKED = re.compile("(?:[uin]ng|heit|keit|beit|heid|het|ion|tät|teit|schaft|schap|skap)s$")  # Arbeits-amt
_BEGINNING = 5  # letters, by which the start of a word is recognised
_ENOUGH = 4.5  # for two parts together, with their lengths


class Joinery(NamedTuple):
    """How a language builds words."""

    prefix: re.Pattern[str]
    links: tuple[str, ...]  # what may be added to a first part: the s of Arbeitstag
    dropped: tuple[str, ...]  # and what it may lose: the e of Schulhof
    suffix: re.Pattern[str]  # those that are syllables of their own
    ending: re.Pattern[str]  # endings that look like words, and are not parts


JOINERY = {
    "de": Joinery(
        prefix=re.compile(
            "ab|an|auf|aus|be|bei|dar|durch|ein|emp|ent|er|ge|her|hin|in|miss|mit|nach|ob|über|um|un|unter|ur|ver|vor|"
            "weg|zer|zu|zurück"
        ),
        links=("s", "es", "n", "en"),
        dropped=("e", "en", "n"),
        suffix=re.compile("(?:lich|schaft|heit|keit|haft|bar|sam|los|artig|lein|ling)(?:e[mnrs]?|s|keit|ste[mnrs]?)?"),
        ending=re.compile(
            "(?:e?nd|e?s?t|er|in|inn|ung|ig|isch|ier|iert|ist|ion|at|ant|ent|al|ell|iv|or|ur|eur|el|elt|ert|erin|erst|"
            "erei|est|test|rin|ling|ien|ismus|ich|ik|ens|erinn)(?:e[mnrst]?|s|n|in|innen)?"
        ),
    ),
    "nl": Joinery(
        prefix=re.compile("aan|achter|af|be|bij|door|ge|her|in|mis|na|om|on|onder|ont|op|over|toe|uit|ver|voor|weg"),
        links=("s", "e", "en"),
        dropped=("en",),
        suffix=re.compile("(?:lijk|heid|heden|schap|baar|bare|achtig|loos|loze|zaam)(?:e|s|er|st|ste|pen)?"),
        ending=re.compile(
            "(?:e?nd|s?t|er|ing|ig|isch|eer|eerd|ist|iek|ier|aar|eur|uur|ens|el|erd|eren|ent|ant|aal)(?:e[nr]?|s|d|t)?"
        ),
    ),
    "sv": Joinery(
        prefix=re.compile(
            "an|av|be|bort|efter|fram|för|före|in|med|miss|mot|o|om|på|sam|till|under|upp|ur|ut|åter|över"
        ),
        links=("s", "e", "o", "u"),
        dropped=("a", "e"),
        suffix=re.compile("(?:skap|het|lig|bar|sam|aktig|lös)(?:[at]|e[nrt]|erna|are|aste?)?"),
        ending=re.compile(
            "(?:and|end|ar|arn|er|ern|or|orn|ad|at|ast|ing|ig|isk|ist|era|erad|erar|erat|ering|inn|en|ion|al|ell|iv|st|sk|ism|gen)"
            "(?:[aet]|e[nrt]|ar|na|arna|erna)?s?"
        ),
    ),
}


class _Joint(NamedTuple):
    trust: float
    place: int


def parts_of(word: str, code: str) -> list[str]:
    """A word's prefixes, stems and suffixes, as far as the language's word list shows them."""
    joint = _best_joint(word, code) if len(word) <= LONGEST else None
    if joint is None:
        return [word]
    return parts_of(word[: joint.place], code) + parts_of(word[joint.place :], code)


@lru_cache(maxsize=50_000)
def _best_joint(word: str, code: str) -> _Joint | None:
    return max(_joints(word, code), default=None)


def _joints(word: str, code: str) -> Iterator[_Joint]:
    """Each place at which the word can be trusted to come apart."""
    joinery = JOINERY[code]
    sounds = SOUNDS[code]
    usual = sounds.cuts(word)
    vowels = sounds.vowels(word)
    if not vowels:
        return
    in_a_vowel = {place for vowel in vowels for place in vowel[1:]}
    # Each part needs a vowel, and the last needs three letters.
    for place in range(vowels[0].start + 1, min(vowels[-1].stop, len(word) - 2)):
        first, last = word[:place], word[place:]
        is_prefix = joinery.prefix.fullmatch(first) is not None
        splits_a_sound = place in in_a_vowel or word[place - 1 : place + 1] in ("ch", "ck")
        if joinery.ending.fullmatch(last) or (splits_a_sound and not (is_prefix and len(last) > 4)):
            continue
        trust = _PREFIX if is_prefix else _as_first_part(first, code)
        if trust < 0:
            continue
        trust += _as_last_part(last, code)
        # A joint that moves a syllable's edge must be surer than one that agrees with it.
        trust += place in usual
        if is_prefix and last[:_BEGINNING] in _beginnings(code):
            trust = max(trust, _ENOUGH)  # be-frie-di-gen, though friedigen is no word
        if trust >= _ENOUGH:
            yield _Joint(trust, place)


def _as_first_part(text: str, code: str) -> float:
    """The trust that this is a word, or one with its link added or its ending dropped."""
    joinery = JOINERY[code]
    if len(text) < 3:
        return -_ENOUGH
    unlinked = [text.removesuffix(link) for link in joinery.links if len(text) - len(link) > 3]
    restored = [text + ending for ending in joinery.dropped]
    changed = max(_as_word(stem, code) for stem in unlinked + restored) - 0.5
    return max(_as_word(text, code), changed) + 3 * bool(_ALWAYS_LINKED.search(text))


def _as_last_part(text: str, code: str) -> float:
    """The trust that this is a suffix, or a word with or without an inflection."""
    if JOINERY[code].suffix.fullmatch(text):
        return _TRUST["child"]
    stems = [text[:-size] for size in (1, 2) if len(text) - size > 3 and text[-size:] in _INFLECTIONS]
    trust = max([_as_word(text, code), *(_as_word(stem, code) - 1 for stem in stems)])
    # A long word that the list lacks may be a compound itself.
    if trust < 0 and len(text) > 7 and (joint := _best_joint(text, code)):
        return joint.trust / 3
    return trust


def _as_word(text: str, code: str) -> float:
    """The trust in a listed word, which grows with its length. An unlisted one rules its joint out."""
    trust = _trusts(code).get(text)
    return -2 * _ENOUGH if trust is None else trust + min(len(text) - 4, 4) / 2


@cache
def _trusts(code: str) -> dict[str, float]:
    return {word: trust for tier, trust in _TRUST.items() for word in sections(code)[tier]}


@cache
def _beginnings(code: str) -> frozenset[str]:
    words = sections(code)
    return frozenset(word[:_BEGINNING] for word in words["child"] | words["adult"] if len(word) >= _BEGINNING)
