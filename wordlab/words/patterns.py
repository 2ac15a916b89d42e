"""Spelling topics, such as "Words ending in -ing" and "Five-letter animals", and the lexicon's answers to them."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from wordlab.words.lexicon import lexicon
from wordlab.words.shares import scaled_shares
from wordlab.words.spelling import letters_of
from wordlab.words.wording import NUMBERS, singular

MOST_WORDS = 400
COMMONEST = 1e-4  # beyond this share of running text, a word comes to mind no sooner
# Assumed words in 30 seconds, where words are plenty: memory is searched most easily by a word's start.
BY_START, BY_END, OTHERWISE = 8.5, 7.0, 5.5

Test = Callable[[str], object]


class Pattern(NamedTuple):
    """`among` is the topic to choose from, or "" for all words."""

    among: str
    fits: Test
    in30: float


def _count(text: str) -> int:
    return int(text) if text.isdigit() else NUMBERS.index(text)


def _measured(number: str, unit: str, bound: str | None = None) -> Test:
    def size(word: str) -> int:
        if unit == "syllable":
            return len(lexicon().syllables(word))
        return sum(letter in "aeiou" for letter in word) if unit == "vowel" else len(word)

    n = _count(number)
    low, high = {"more than": (n + 1, 99), "over": (n + 1, 99), "at least": (n, 99), "or more": (n, 99),
                 "fewer than": (0, n - 1), "less than": (0, n - 1), "under": (0, n - 1)}.get(bound or "", (n, n))  # fmt: skip
    return lambda word: low <= size(word) <= high


def _search(expression: str) -> Test:
    return re.compile(expression).search


def _rhyme(model: str) -> Test:
    """By spelling: the same letters from the last sounded vowel on, in a word of as many syllables."""
    ending = re.search(r"[aeiouy]+[^aeiouy]*(?:e|y|er|le|ing|ow)?$|$", model)
    rhymes, beats = _search(f"(?<![aeiou]){ending[0] if ending else model}$"), len(lexicon().syllables(model))
    return lambda word: word != model and rhymes(word) and len(lexicon().syllables(word)) == beats


def _either(letters: str) -> str:
    named = {"vowel": "[aeiou]", "vowels": "[aeiou]", "consonant": "[^aeiou]"}
    return "(?:" + "|".join(named.get(part, part) for part in re.split(" or |/", letters)) + ")"


_N = rf"(\d\d?|{'|'.join(NUMBERS)})"
_UNIT = r"(letter|syllable|vowel)s?"
_LETTERS = r"(?:the (?:letters?|prefix|suffix) |an? )?([a-z]+(?:(?: or |/)[a-z]+)*)"
_START, _END = r"(?:start|begin)(?:s|n?ing)?", r"end(?:s|ing)?"
_WITH = r"(?:with|contain(?:s|ing)?|ha(?:ve|s|ving)|includ(?:es?|ing)|spel(?:t|led) with)"
# Each: how it is put, its test, its yield, and whether it can only be about spelling ("Cakes with nuts" need not be).
_CONDITIONS: list[tuple[str, Callable[..., Test], float, bool]] = [
    (rf"{_START} and {_END} (?:with|in) the same letter", lambda: _search(r"^(.).*\1$"), 3.5, True),
    (rf"{_START} and {_END} (?:with|in) {_LETTERS}", lambda a: _search(f"^{_either(a)}.*{_either(a)}$"), 3.5, True),
    (rf"{_START} (?:with|in) {_LETTERS}", lambda a: _search(f"^{_either(a)}"), BY_START, True),
    (rf"{_END} (?:with|in|on) {_LETTERS}", lambda a: _search(f".{_either(a)}$"), BY_END, True),
    (r"with the prefix ([a-z]+)", lambda a: _search(f"^{a}..."), BY_START, True),
    (r"with the suffix ([a-z]+)", lambda a: _search(f"...{a}$"), BY_END, True),
    (rf"(?:{_WITH} |of )?(?:exactly |(more than|over|at least|fewer than|less than|under) )?{_N} (or more )?{_UNIT}(?: long)?",
     lambda bound, n, more, unit: _measured(n, unit, bound or (more and "or more")), OTHERWISE, True),
    (rf"{_WITH} (?:a )?doubled? (letter|vowel|consonant|[a-z])s?",
     lambda a: _search(rf"({'.' if a == 'letter' else _either(a)})\1"), OTHERWISE, True),
    (rf"{_WITH} {_N} ([a-z]) ?s", lambda n, a: lambda word: word.count(a) == _count(n), 4.5, True),
    (rf"{_WITH} (?:a )?silent letters?", lambda: _search("^(?:kn|wr|gn|ps|hour|honest)|mb$|mn$|gn$|[iu]ght|stle|[a]lk"), 4.5, True),
    (r"rhym(?:es?|ing) with ([a-z]+)", _rhyme, BY_END, True),
    (rf"(?:without|with no) {_LETTERS}", lambda a: _search(f"^(?!.*{_either(a)})"), BY_END, False),
    (rf"{_WITH} {_LETTERS}", lambda a: _search(_either(a)), OTHERWISE, False),
]  # fmt: skip
_REWRITES = [
    (rf"^{_N} {_UNIT} (\w+)", r"\3 with \1 \2s and"), (r"^double (letter|[a-z]) words?", r"words with double \1"),
    (r"^([a-z]) words$", r"words starting with \1"), (r"^long words$", "words with at least 9 letters"),
    (r"^short words$", "words with under 4 letters"), (r"(?: in (?:it|them|the middle|the name|their names?)| and)$", ""),
    (rf"^(?={_START} |{_END} |rhymes )", "words "),
]  # fmt: skip
_ANY_WORD = re.compile(r"(?:english |common |any )?(?:words?|things?|something|anything)")
_JOINT = r" (?:(?:and|but|that|which|are|is|whose names?) )*"


def pattern_of(topic: str) -> Pattern | None:
    """What an English topic asks of a word's spelling, if anything."""
    if re.search(r"[<>{}=\\]", topic) or len(topic) > 120:
        return None
    text = re.sub(r"^[-–](\w+) words$", r"words ending in \1", topic.lower().strip())
    text = re.sub(r"^(?:name )?(?:an?|the) (?!words$)", "", " ".join(re.findall(r"[\w/]+", text)))
    if re.fullmatch(r"palindromes?|palindromic words?", text):
        return Pattern("", lambda word: word == word[::-1], 3.5)
    if scrambled := re.fullmatch(r"anagrams? of ([a-z]+)", text):
        return Pattern("", lambda word: word != scrambled[1] and sorted(word) == sorted(scrambled[1]), 3.5)
    for old, new in _REWRITES:
        text = re.sub(old, new, text)
    return _parsed(text)


def _parsed(text: str) -> Pattern | None:
    for expression, test, in30, certain in _CONDITIONS:
        if found := re.fullmatch(f"(.+?){_JOINT}{expression}", text):
            before, *parts = found.groups()
            rest = (
                Pattern("", bool, 99) if _ANY_WORD.fullmatch(before) else _parsed(before) or Pattern(before, bool, 99)
            )
            # "Things that start with a bang" and "Cakes with nuts" are not about spelling.
            last = (parts[-1] or "") if parts else ""
            is_meaning = (
                len(last) > 2 and last in lexicon().known("child") and not re.search(r"\bwords?\b|letter", text)
            )
            if (
                is_meaning
                and (not certain or f" a {last}" in text)
                or (not certain and len(last) > 4 and last[:5] != "vowel")
            ):
                continue
            return _both(rest, test(*parts), in30)
    return None


def _both(pattern: Pattern, fits: Test, in30: float) -> Pattern:
    return Pattern(pattern.among, lambda word: pattern.fits(word) and fits(word), min(pattern.in30, in30))


def matches(pattern: Pattern, answer: str) -> bool:
    letters = letters_of(answer.lower())
    return bool(letters and pattern.fits(letters))


def lexicon_answers(pattern: Pattern) -> dict[str, float]:
    """The words of an adult's vocabulary that fit, with their shares."""
    found: dict[str, float] = {}
    for word, rate in _by_ease().items():
        if pattern.fits(word) and len(found) < MOST_WORDS:
            found[word] = rate
        elif len(found) == MOST_WORDS:
            break
    rates = np.array(list(found.values()))
    plenty = rates.sum() / COMMONEST**0.5  # as a number of very common words
    return dict(zip(found, scaled_shares(rates, pattern.in30 * -np.expm1(-plenty / 9)))) if found else {}


@cache
def _by_ease() -> dict[str, float]:
    """How readily each word comes to mind: common, plain words first."""
    words = lexicon()
    known, everyday = words.known("adult"), words.known("child")

    def ease(word: str) -> float:
        frequency = words.frequency(word)
        # People pass over the little words of grammar, and over plurals.
        slight = frequency > 5 * COMMONEST or (word.endswith("s") and singular(word) != word)
        return (
            min(frequency, COMMONEST + frequency / 100) ** 0.5
            * (0.3 if slight else 1)
            * (1 if word in everyday else 0.5)
        )

    eases = {word: ease(word) for word in sorted(known) if len(word) > 1 and word.isalpha()}
    return dict(sorted(eases.items(), key=lambda item: -item[1]))
