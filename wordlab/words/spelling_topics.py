"""Spelling topics outside English, such as "Palabras que empiezan por B" and "Tiere mit fünf Buchstaben"."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from wordlab.words.foreign_wording import key, plain_words
from wordlab.words.lexicon import lexicon
from wordlab.words.library import library
from wordlab.words.patterns import BY_END, BY_START, COMMONEST, OTHERWISE, Pattern, Test
from wordlab.words.stems import stem
from wordlab.words.syllables import syllabify

KINDRED = 0.3  # the share of a list's answers that a broader list must have too
LONGEST = 120  # characters in a topic


class Phrases(NamedTuple):
    """Regular expressions, for a topic in lower case without accents or punctuation. {x} is the letters asked for."""

    words: str  # these two are plain lists: what a topic calls any word, and any thing
    things: str
    letter: str  # "the letter", which may come before {x}
    starts: str
    ends: str
    holds: str
    size: str  # with {n}, a number, and {unit}
    units: tuple[str, str]  # letters and syllables
    numbers: str  # from one up


_PHRASES = {
    "es": Phrases(
        words="palabras",
        things="cosas algo",
        letter="la letra|la silaba|la",
        starts="(?:que )?(?:empie[zc]|comien[zc]|inici)[ae]n? (?:por|con|en) {x}|con (?:la )?inicial {x}|con la {x}",
        ends="(?:que )?(?:termin|acab)(?:[ae]n?|ad[ao]s?) (?:en|con|por) {x}",
        holds="(?:con|que (?:llev[ae]n?|(?:con)?tienen?|(?:con)?tengan?)) {x}",
        size="(?:de|con|que tienen?) {n} {unit}",
        units=("letras?", "silabas?"),
        numbers="una dos tres cuatro cinco seis siete ocho nueve diez",
    ),
    "de": Phrases(
        words="wörter worte begriffe",
        things="dinge sachen etwas",
        letter="(?:dem|den) buchstaben|der silbe|einem|ein",
        starts="(?:(?:die|das|der) )?mit {x} (?:anfangen|anfängt|beginn(?:en|t)|am anfang)"
        "|mit (?:dem )?anfangsbuchstaben? {x}|mit {initial}",
        ends="(?:(?:die|das|der) )?(?:auf|mit) {x} (?:enden|endet|aufhören|am ende)|auf {x}",
        holds="mit {x}|(?:die|das) {x} (?:enthalten|enthält)",
        size="(?:mit|aus) {n} {unit}",
        units=("buchstaben", "silben?"),
        numbers="einer zwei drei vier fünf sechs sieben acht neun zehn",
    ),
    "fr": Phrases(
        words="mots",
        things="choses objets",
        letter="la lettre|la syllabe|un",
        starts="(?:qui )?(?:commenc|debut)(?:e|ent|ant) par {x}|en {initial}",
        ends="(?:qui )?(?:se )?(?:termin(?:e|ent|ant|es)|fini(?:t|ssent|ssant)) (?:par|en) {x}|en {x}",
        holds="(?:avec|contenant|qui contien(?:t|nent)) {x}",
        size="(?:de|en|a) {n} {unit}",
        units=("lettres?", "syllabes?"),
        numbers="une deux trois quatre cinq six sept huit neuf dix",
    ),
    "sv": Phrases(
        words="ord",
        things="saker något",
        letter="bokstaven",
        starts="(?:som )?börjar (?:på|med) {x}|på {initial}",
        ends="(?:som )?slutar (?:på|med) {x}",
        holds="(?:med|som innehåller) {x}",
        size="(?:med|på|som har) {n} {unit}",
        units=("bokstäver", "stavelser?"),
        numbers="en två tre fyra fem sex sju åtta nio tio",
    ),
    "it": Phrases(
        words="parole parola",
        things="cose qualcosa",
        letter="la lettera|la sillaba|la",
        starts="(?:che )?(?:inizia|comincia)(?:no)? (?:con|per) {x}|con {initial}",
        ends="(?:che )?(?:finisc(?:e|ono)|termina(?:no)?) (?:con|in|per) {x}",
        holds="(?:con|che contengono) {x}",
        size="(?:di|con) {n} {unit}",
        units=("lettere", "sillab[ae]"),
        numbers="una due tre quattro cinque sei sette otto nove dieci",
    ),
    "nl": Phrases(
        words="woorden",
        things="dingen iets",
        letter="de letter|een|de",
        starts="(?:die |dat )?begin(?:nen|t|nend) met {x}|(?:die|dat) met {x} begin(?:nen|t)|met {initial}",
        ends="(?:die |dat )?eindig(?:en|t|end) (?:op|met) {x}|(?:die|dat) op {x} eindig(?:en|t)",
        holds="met {x}",
        size="(?:van|met) {n} {unit}",
        units=("letters", "lettergre(?:ep|pen)"),
        numbers="een twee drie vier vijf zes zeven acht negen tien",
    ),
    "pt": Phrases(
        words="palavras",
        things="coisas algo",
        letter="a letra|a silaba",
        starts="(?:que )?(?:comec|inici)(?:am?|ad[ao]s?|ando) (?:com|por|pela letra) {x}",
        ends="(?:que )?(?:termin|acab)(?:am?|ad[ao]s?|ando) (?:em|com) {x}",
        holds="(?:com|que (?:con)?tem) {x}",
        size="(?:de|com) {n} {unit}",
        units=("letras", "silabas?"),
        numbers="uma duas tres quatro cinco seis sete oito nove dez",
    ),
    "fil": Phrases(
        words="salita salitang",
        things="bagay",
        letter="letrang|titik na|titik|pantig na",
        starts="(?:na )?nag(?:sisimula|uumpisa) sa {x}",
        ends="(?:na )?nagtatapos sa {x}",
        holds="(?:na )?may {x}",
        size="(?:na )?may {n}(?: na)? {unit}",
        units=("letra|titik", "pantig"),
        numbers="isang dalawang tatlong apat limang anim pitong walong siyam sampung",
    ),
    "ru": Phrases(
        words="слова слово",
        things="вещи предметы",
        letter="буквы|букву|буквой",
        starts="(?:которые )?начина(?:ются|ющиеся) (?:с|на) {x}|на {initial}",
        ends="(?:которые )?(?:за|о)канчива(?:ются|ющиеся) на {x}",
        holds="с {x}",
        size="из {n} {unit}",
        units=("букв", "слогов"),
        numbers="одной двух трех четырех пяти шести семи восьми девяти десяти",
    ),
    "el": Phrases(
        words="λέξεις λέξη",
        things="πράγματα",
        letter="το γραμμα",
        starts="που (?:αρχιζ(?:ουν|ει)|ξεκινουν) (?:απο|με) {x}|απο {initial}",
        ends="που τελειων(?:ουν|ει) (?:σε|με) {x}",
        holds="με {x}",
        size="με {n} {unit}",
        units=("γραμματα", "συλλαβεσ"),
        numbers="μια δυο τρια τεσσερα πεντε εξι επτα οκτω εννεα δεκα",
    ),
}


def spelling_pattern(topic: str, code: str) -> Pattern | None:
    """What a topic asks of a word's spelling, if anything."""
    if code not in _PHRASES or len(topic) > LONGEST:
        return None
    phrases = _PHRASES[code]
    text = " ".join(plain_words(topic, code))
    conditions: list[tuple[str, Callable[[str, str], bool], float]] = [
        (phrases.starts, str.startswith, BY_START),
        (phrases.ends, str.endswith, BY_END),
        (phrases.holds, str.__contains__, OTHERWISE),
    ]
    for phrase, has, in30 in conditions:
        asked = _read(text, phrase, code)
        if asked and _are_letters(asked, code):
            return Pattern(_among(asked, code), _spelt_with(asked.gap, has, code), in30)
    return _sized(text, code)


class _Asked(NamedTuple):
    subject: str  # "palabras", or a topic to choose from
    gap: str  # the letters, or the number


def _read(text: str, phrase: str, code: str) -> _Asked | None:
    named = f"(?:(?:{_PHRASES[code].letter}) )?"
    condition = phrase.replace("{x}", named + r"(\w{1,6})").replace("{initial}", named + r"([^\Wß])")
    found = re.fullmatch(f"(.+?) (?:{condition})", text)
    return _Asked(*filter(None, found.groups())) if found else None


def _is_one_of(subject: str, choices: str, code: str) -> bool:
    return key(subject, code) in {key(choice, code) for choice in choices.split()}


def _among(asked: _Asked, code: str) -> str:
    phrases = _PHRASES[code]
    return "" if _is_one_of(asked.subject, f"{phrases.words} {phrases.things}", code) else asked.subject


def _are_letters(asked: _Asked, code: str) -> bool:
    """Whether the gap stands for its letters, as it does not in "Cosas con sal"."""
    if len(asked.gap) == 1 or _is_one_of(asked.subject, _PHRASES[code].words, code):
        return asked.gap.isalpha()
    return len(asked.gap) == 2 and asked.gap not in lexicon(code)


def _spelt_with(letters: str, has: Callable[[str, str], bool], code: str) -> Test:
    return lambda word: has(_as_asked(word, code), letters)


def _as_asked(word: str, code: str) -> str:
    return word if word.isascii() else "".join(plain_words(word, code))


def _sized(text: str, code: str) -> Pattern | None:
    phrases = _PHRASES[code]
    numbers = phrases.numbers.split()
    sizes: list[Callable[[str], int]] = [len, lambda word: len(syllabify(word, code))]
    for unit, size_of in zip(phrases.units, sizes):
        phrase = phrases.size.format(n=rf"(\d\d?|{'|'.join(numbers)})", unit=f"(?:{unit})")
        if asked := _read(text, phrase, code):
            size = int(asked.gap) if asked.gap.isdecimal() else numbers.index(asked.gap) + 1
            return Pattern(_among(asked, code), _measuring(size, size_of), OTHERWISE)
    return None


def _measuring(size: int, size_of: Callable[[str], int]) -> Test:
    return lambda word: size_of(word) == size


def with_kindred(shares: Mapping[str, float], code: str) -> dict[str, float]:
    """A topic's answers, and those of the library lists that it overlaps: for "Animals", also the farm's and the zoo's.

    One list has only a few words for each letter, and a player who is given the letter thinks of more.
    """
    widened = dict(shares)
    for entry in library(code):
        if sum(word in shares for word in entry.answers) >= KINDRED * len(entry.answers):
            widened = dict.fromkeys(entry.answers, min(shares.values())) | widened
    return dict(sorted(widened.items(), key=lambda item: -item[1]))


@cache
def by_ease(code: str) -> dict[str, float]:
    """How readily each of an adult's words comes to mind: common, plain words first."""
    words = lexicon(code)
    everyday = words.known("child")

    def ease(word: str) -> float:
        frequency = words.frequency(word)
        # People pass over the little words of grammar, and over plurals.
        slight = frequency > 5 * COMMONEST or (word[:-1] in words and stem(word, code) == stem(word[:-1], code))
        weight = (0.3 if slight else 1) * (1 if word in everyday else 0.5)
        return weight * min(frequency, COMMONEST + frequency / 100) ** 0.5

    eases = {word: ease(word) for word in sorted(words.known("adult")) if len(word) > 2 and word.isalpha()}
    return dict(sorted(eases.items(), key=lambda item: -item[1]))
