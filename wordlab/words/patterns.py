"""Spelling topics, such as "Words ending in -ing" and "Five-letter animals", and the lexicon's answers to them."""

import operator
import re
from collections.abc import Callable, Mapping
from functools import cache
from itertools import islice
from typing import NamedTuple

import numpy as np

from wordlab.words.lexicon import lexicon
from wordlab.words.shares import scaled_shares
from wordlab.words.spelling import letters_of
from wordlab.words.wording import NUMBERS, singular

MOST_WORDS = 400
LONGEST_TOPIC = 120  # characters
PLENTY = 9  # very common words; with so many that fit, a topic has two thirds of its full yield
COMMONEST = 1e-4  # beyond this share of running text, a word comes to mind no sooner
# Assumed words in 30 seconds, where words are plenty: memory is searched most easily by a word's start.
BY_START = 8.5
BY_END = 7.0
OTHERWISE = 5.5
HARD = 4.0
# Assumed factors on how readily a word comes to mind.
_SLIGHT = 0.3
_GROWN_UP = 0.5

Test = Callable[[str], object]


class Pattern(NamedTuple):
    among: str  # the topic to choose from, or "" for all words
    fits: Test
    in30: float  # answers that an adult says in 30 seconds


class Condition(NamedTuple):
    """A way to put a demand on spelling."""

    expression: str
    test: Callable[..., Test]  # made from the expression's groups
    in30: float
    certain: bool = True  # whether it can only be about spelling: "Cakes with nuts" need not be


def _count(text: str) -> int:
    return int(text) if text.isdigit() else NUMBERS.index(text)


def _measured(bound: str | None, number: str, or_more: str | None, unit: str) -> Test:
    def size(word: str) -> int:
        if unit == "syllable":
            return len(lexicon().syllables(word))
        return sum(letter in "aeiou" for letter in word) if unit == "vowel" else len(word)

    compare = operator.ge if or_more else _BOUNDS.get(bound or "", operator.eq)
    n = _count(number)
    return lambda word: compare(size(word), n)


def _doubled(letter: str) -> Test:
    return _search(rf"({'.' if letter == 'letter' else _either(letter)})\1")


def _repeated(times: str, letter: str) -> Test:
    return lambda word: word.count(letter) == _count(times)


def _at_both_ends(letters: str) -> Test:
    return _search(f"^{_either(letters)}.*{_either(letters)}$")


def _search(expression: str) -> Test:
    return re.compile(expression).search


def _rhyme(model: str) -> Test:
    """By spelling: the same letters from the last sounded vowel on, in a word of as many syllables."""
    ending = re.search(r"[aeiouy]+[^aeiouy]*(?:e|y|er|le|ing|ow)?$|$", model)
    rhymes = _search(f"(?<![aeiou]){ending[0] if ending else model}$")
    beats = len(lexicon().syllables(model))
    return lambda word: word != model and rhymes(word) and len(lexicon().syllables(word)) == beats


def _either(letters: str) -> str:
    """An expression for letters such as "b or p", "ch/sh" and "vowel"."""
    named = {"vowel": "[aeiou]", "vowels": "[aeiou]", "consonant": "[^aeiou]"}
    return "(?:" + "|".join(named.get(part, part) for part in re.split(" or |/", letters)) + ")"


_BOUNDS = {"at least": operator.ge} | dict.fromkeys(("more than", "over"), operator.gt)
_BOUNDS |= dict.fromkeys(("fewer than", "less than", "under"), operator.lt)
_N = rf"(\d\d?|{'|'.join(NUMBERS)})"
_UNIT = r"(letter|syllable|vowel)s?"
_SIZE = rf"(?:exactly |({'|'.join(_BOUNDS)}) )?{_N} (or more )?{_UNIT}(?: long)?"
_LETTERS = r"(?:the (?:letters?|prefix|suffix) |an? )?([a-z]+(?:(?: or |/)[a-z]+)*)"
_START = r"(?:start|begin)(?:s|n?ing)?"
_END = r"end(?:s|ing)?"
_WITH = r"(?:with|contain(?:s|ing)?|ha(?:ve|s|ving)|includ(?:es?|ing)|spel(?:t|led) with)"
_SILENT = "^(?:kn|wr|gn|ps|hour|honest)|mb$|mn$|gn$|[iu]ght|stle|alk"
_CONDITIONS = [
    Condition(rf"{_START} and {_END} (?:with|in) the same letter", lambda: _search(r"^(.).*\1$"), HARD),
    Condition(rf"{_START} and {_END} (?:with|in) {_LETTERS}", _at_both_ends, HARD),
    Condition(rf"{_START} (?:with|in) {_LETTERS}", lambda a: _search(f"^{_either(a)}"), BY_START),
    Condition(rf"{_END} (?:with|in|on) {_LETTERS}", lambda a: _search(f".{_either(a)}$"), BY_END),
    Condition(r"with the prefix ([a-z]+)", lambda a: _search(f"^{a}..."), BY_START),
    Condition(r"with the suffix ([a-z]+)", lambda a: _search(f"...{a}$"), BY_END),
    Condition(rf"(?:{_WITH} |of )?{_SIZE}", _measured, OTHERWISE),
    Condition(rf"{_WITH} (?:a )?doubled? (letter|vowel|consonant|[a-z])s?", _doubled, OTHERWISE),
    Condition(rf"{_WITH} {_N} ([a-z]) ?s", _repeated, HARD),
    Condition(rf"{_WITH} (?:a )?silent letters?", lambda: _search(_SILENT), HARD),
    Condition(r"rhym(?:es?|ing) with ([a-z]+)", _rhyme, BY_END),
    Condition(rf"(?:without|with no) {_LETTERS}", lambda a: _search(f"^(?!.*{_either(a)})"), BY_END, certain=False),
    Condition(rf"{_WITH} {_LETTERS}", lambda a: _search(_either(a)), OTHERWISE, certain=False),
]
_REWRITES = [
    (rf"^{_N} {_UNIT} (\w+)", r"\3 with \1 \2s and"),
    (r"^double (letter|[a-z]) words?", r"words with double \1"),
    (r"^([a-z]) words$", r"words starting with \1"),
    (r"^long words$", "words with at least 9 letters"),
    (r"^short words$", "words with under 4 letters"),
    (r"(?: in (?:it|them|the middle|the name|their names?)| and)$", ""),
    (rf"^(?={_START} |{_END} |rhymes )", "words "),
]
_ANY_WORD = re.compile(r"(?:english |common |any )?(?:words?|things?|something|anything)")
_JOINT = r" (?:(?:and|but|that|which|are|is|whose names?) )*"


def pattern_of(topic: str) -> Pattern | None:
    """What an English topic asks of a word's spelling, if anything."""
    if re.search(r"[<>{}=\\]", topic) or len(topic) > LONGEST_TOPIC:
        return None
    text = re.sub(r"^[-–](\w+) words$", r"words ending in \1", topic.lower().strip())
    text = re.sub(r"^(?:name )?(?:an?|the) (?!words$)", "", " ".join(re.findall(r"[\w/]+", text)))
    if re.fullmatch(r"palindromes?|palindromic words?", text):
        return Pattern("", lambda word: word == word[::-1], HARD)
    if scrambled := re.fullmatch(r"anagrams? of ([a-z]+)", text):
        return Pattern("", lambda word: word != scrambled[1] and sorted(word) == sorted(scrambled[1]), HARD)
    for old, new in _REWRITES:
        text = re.sub(old, new, text)
    return _parsed(text)


def _parsed(text: str) -> Pattern | None:
    """The last condition in the text, with whatever comes before it."""
    for expression, test, in30, certain in _CONDITIONS:
        found = re.fullmatch(f"(.+?){_JOINT}{expression}", text)
        if found and _is_spelling(text, certain):
            before, *parts = found.groups()
            rest = Pattern("", bool, BY_START) if _ANY_WORD.fullmatch(before) else _parsed(before)
            return _both(rest or Pattern(before, bool, BY_START), test(*parts), in30)
    return None


def _is_spelling(text: str, certain: bool) -> bool:
    """Whether the last word stands for its letters, as it does not in "Things that start with a bang"."""
    last = text.split()[-1]
    if len(last) < 3 or last.startswith(("vowel", "consonant", "letter", "syllable")):
        return True
    if re.search(r"\bwords?\b|\bletters?\b", text):
        return certain or len(last) < 5
    if certain:
        return not text.endswith(f" a {last}")
    return last not in lexicon()


def _both(pattern: Pattern, fits: Test, in30: float) -> Pattern:
    return Pattern(pattern.among, lambda word: pattern.fits(word) and fits(word), min(pattern.in30, in30))


def matches(pattern: Pattern, answer: str) -> bool:
    letters = letters_of(answer.lower())
    return bool(letters and pattern.fits(letters))


def lexicon_answers(pattern: Pattern, eases: Mapping[str, float] | None = None) -> dict[str, float]:
    """The words of an adult's vocabulary that fit, with their shares. `eases` has another language's words."""
    fitting = ((word, ease) for word, ease in (eases or _by_ease()).items() if pattern.fits(word))
    found = dict(islice(fitting, MOST_WORDS))
    if not found:
        return {}
    rates = np.array(list(found.values()))
    plenty = rates.sum() / COMMONEST**0.5  # as a number of very common words
    in30 = pattern.in30 * -np.expm1(-plenty / PLENTY)
    return dict(zip(found, scaled_shares(rates, in30)))


@cache
def _by_ease() -> dict[str, float]:
    """How readily each word comes to mind: common, plain words first."""
    words = lexicon()
    known = words.known("adult")
    everyday = words.known("child")

    def ease(word: str) -> float:
        frequency = words.frequency(word)
        # People pass over the little words of grammar, and over plurals and past tenses.
        slight = frequency > 5 * COMMONEST or word.endswith("ed") or singular(word) != word
        readiness = min(frequency, COMMONEST + frequency / 100) ** 0.5
        if slight:
            readiness *= _SLIGHT
        return readiness if word in everyday else readiness * _GROWN_UP

    eases = {word: ease(word) for word in sorted(known) if len(word) > 1 and word.isalpha()}
    return dict(sorted(eases.items(), key=lambda item: -item[1]))
