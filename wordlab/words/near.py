"""Library topics that are close to a typed one: a slip of the hand, an idle adjective, or two topics joined."""

import re
from collections import defaultdict
from functools import cache

from wordlab.words.english import is_everyday, is_foreign
from wordlab.words.frequencies import frequency
from wordlab.words.lexicon import lexicon
from wordlab.words.library import Entry, Match, by_wording, library, match
from wordlab.words.wording import words_of

_IDLE = re.compile(
    r"\b(?:(?:most |very )?(?:common|popular|famous|typical|ordinary|everyday|well known|best|basic|main|major|real|"
    r"usual|classic|standard|general)|(?:my |your )?favou?rite|all)\b(?= \w)"
)
_NAME = 1e-6  # what is this common in running text, and not in the lexicon, is a name and no slip
_MOST_WORDS = 12
_SLASHED = re.compile(r"([^/]*?)(\w+)(?: ?/ ?| and/or )(\w+)([^/]*)")
_LESSER_SLIP = 0.9  # a dropped letter, or a wrong vowel in a long word
_LEAST_SLIP = 0.8  # a swap, or a doubled letter
_ALLOWED = ((9, 1.8), (6, 1), (4, _LESSER_SLIP), (0, 0))  # in a word of at least so many letters, so many slips


def near_entry(topic: str, language: str = "en") -> Entry | None:
    """The library topic that this one nearly is. "Birds of prey" is not nearly "Birds"."""
    words = words_of(topic, language)
    if not 0 < len(words) <= _MOST_WORDS:
        return None
    found = match(topic, language)
    if not found and language == "en":
        words = _IDLE.sub("", " ".join(words)).split()
        found = _loosely_matched(" ".join(words))
    found = found or _matched_but_for_a_slip(words, language)
    return found.entry if found else _matched_without_spaces("".join(words), language)


def alternatives(topic: str) -> list[str]:
    """The topics that an English one joins: "Things that jump/bounce", or "Reptiles and amphibians"."""
    slashed = _SLASHED.fullmatch(topic)
    if slashed:
        return _either_side_of_a_slash(*slashed.groups())
    parts = re.split(r",? (?:and|or|&) |, ", topic, flags=re.IGNORECASE)
    if len(parts) == 1:
        return []
    # "Cats and farm animals" joins two topics, but "Fruit and vegetable dishes" is one.
    balanced = len(parts[-1].split()) == 1 or parts[0].endswith("s")
    plural = all(part.lower().endswith("s") for part in parts) or len(parts[0].split()) == 1
    return parts if balanced and plural and all(map(match, parts)) else []


def _either_side_of_a_slash(before: str, one: str, other: str, after: str) -> list[str]:
    """A slash parts two words, as in "Red/green things", or two whole topics, as in "Board games/toys"."""
    second = before + other + after
    could_stand_alone = match(other + after) or one.endswith("s")
    if before and could_stand_alone and not re.search(r"\b(?:of|in|that) ", before):
        return [before + one, second if match(second) else other + after]
    return [before + one + after, second]


def _loosely_matched(text: str) -> Match | None:
    forms = (text, f"famous {text}", *_with_other_prepositions(text))
    return next(filter(None, map(match, forms)), None)


def _with_other_prepositions(text: str) -> list[str]:
    """People say both "on the beach" and "at the beach", and both "in the world" and "of the world"."""
    stands_for = {"at": "on", "on": "at", "of": "on|in"}
    return [re.sub(f" (?:{old}) ", f" {new} ", text) for new, old in stands_for.items()]


def _matched_but_for_a_slip(words: list[str], language: str) -> Match | None:
    for at, typed in enumerate(words):
        for meant in _corrections(typed, language):
            found = match(" ".join([*words[:at], meant, *words[at + 1 :]]), language)
            if found and not _is_word(typed, language):
                return found
    return None


def _matched_without_spaces(letters: str, language: str) -> Entry | None:
    entries = _by_letters(language)
    return entries.get(letters) or entries.get(letters + "s")


def _corrections(typed: str, language: str) -> tuple[str, ...]:
    """The library's words that this could be a slip for, likeliest first."""
    if len(typed) < 4 or (language == "en" and is_everyday(typed)):
        return ()
    known = _topic_words(language).get(typed[0], ())
    close = ((_slips(typed, word), word) for word in known if abs(len(word) - len(typed)) <= 2 and word != typed)
    return tuple(word for slips, word in sorted(close) if slips <= _allowed(len(word)))


def _allowed(length: int) -> float:
    """A wrong letter in a short word may as well be another word, so only lesser slips pass there."""
    return next(allowed for shortest, allowed in _ALLOWED if length >= shortest)


def _slips(typed: str, word: str) -> float:
    """Edit distance. A swap, a dropped or doubled letter and a wrong vowel count for less than other errors."""
    rows = [[_LESSER_SLIP * j for j in range(len(word) + 1)]]
    for i, letter in enumerate(typed, 1):
        extra = _LEAST_SLIP if typed[i - 2 : i - 1] == letter else 1
        row = [float(i)]
        for j, meant in enumerate(word, 1):
            costs = [rows[-1][j - 1] + _mistaking(letter, meant, word), rows[-1][j] + extra, row[-1] + _LESSER_SLIP]
            if i > 1 and j > 1 and letter == word[j - 2] and meant == typed[i - 2]:
                costs.append(rows[-2][j - 2] + _LEAST_SLIP)
            row.append(min(costs))
        rows.append(row)
    return rows[-1][-1]


def _mistaking(letter: str, meant: str, word: str) -> float:
    """What it counts for to type one letter of a word as another."""
    if letter == meant:
        return 0
    return _LESSER_SLIP if letter in "aeiou" and meant in "aeiou" and len(word) > 5 else 1


def _is_word(typed: str, language: str) -> bool:
    """Whether people write this on purpose, in the deck's language or in another."""
    if language != "en":
        return frequency(typed, language) > 0 or typed in lexicon()
    return typed in lexicon() or frequency(typed, "en") > _NAME or is_foreign(typed)


@cache
def _topic_words(language: str) -> dict[str, set[str]]:
    """The words of the library's wordings, by first letter."""
    texts = [*(text for entry in library(language) for text in entry.wordings), *by_wording(language)]
    if language == "en":
        texts.append("types kinds found")  # a wording may have these, though no title needs them
    by_initial = defaultdict(set)
    for word in {word for text in texts for word in words_of(text, language)}:
        by_initial[word[0]].add(word)
    return by_initial


@cache
def _by_letters(language: str) -> dict[str, Entry]:
    """Topics without their spaces, for "Boardgames" and "Sea food"."""
    return {"".join(words_of(text, language)): entry for entry in library(language) for text in entry.wordings}
