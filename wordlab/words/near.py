"""Library topics that are close to a typed one: a slip of the hand, an idle adjective, or two topics joined."""

import re
from collections import defaultdict
from functools import cache

from wordlab.words.english import is_everyday, is_foreign
from wordlab.words.frequencies import frequency
from wordlab.words.lexicon import lexicon
from wordlab.words.library import Entry, by_wording, library, match
from wordlab.words.wording import words_of

_IDLE = re.compile(
    r"\b(?:(?:most |very )?(?:common|popular|famous|typical|ordinary|everyday|well known|best|basic|main|major|real|"
    r"usual|classic|standard|general)|(?:my |your )?favou?rite|all)\b(?= \w)"
)
_NAME = 1e-6  # what is this common in running text, and not in the lexicon, is a name and no slip
_MOST_WORDS = 12


def near_entry(topic: str, language: str = "en") -> Entry | None:
    """The library topic that this one nearly is. "Birds of prey" is not nearly "Birds"."""
    words = words_of(topic, language)
    if not 0 < len(words) <= _MOST_WORDS:
        return None
    if found := match(topic, language):
        return found.entry
    if language == "en":
        words = _IDLE.sub("", " ".join(words)).split()
        text = " ".join(words)
        if found := next(filter(None, map(match, (text, f"famous {text}", *_other_prepositions(text)))), None):
            return found.entry
    for at, typed in enumerate(words):
        for meant in _corrections(typed, language):
            found = match(" ".join([*words[:at], meant, *words[at + 1 :]]), language)
            if found and not _is_word(typed, language):
                return found.entry
    return _by_letters(language).get("".join(words)) or _by_letters(language).get("".join(words) + "s")


def alternatives(topic: str) -> list[str]:
    """The topics that an English one joins: "Things that jump/bounce", or "Reptiles and amphibians"."""
    if slashed := re.fullmatch(r"([^/]*?)(\w+)(?: ?/ ?| and/or )(\w+)([^/]*)", topic):
        before, one, other, after = slashed.groups()
        if before and (match(other + after) or one.endswith("s")) and not re.search(r"\b(?:of|in|that) ", before):
            return [before + one, before + other + after if match(before + other + after) else other + after]
        return [before + one + after, before + other + after]
    parts = re.split(r",? (?:and|or|&) |, ", topic, flags=re.IGNORECASE)
    balanced = len(parts) > 1 and (len(parts[-1].split()) == 1 or parts[0].endswith("s"))
    plural = all(part.lower().endswith("s") for part in parts) or len(parts[0].split()) == 1
    return parts if balanced and plural and all(map(match, parts)) else []


def _other_prepositions(text: str) -> list[str]:
    """People say both "on the beach" and "at the beach"."""
    return [re.sub(r" (?:on|at) " if new != "of" else " (?:on|in) ", f" {new} ", text) for new in ("at", "on", "of")]


def _corrections(typed: str, language: str) -> tuple[str, ...]:
    """The library's words that this could be a slip for, likeliest first."""
    if len(typed) < 4 or (language == "en" and is_everyday(typed)):
        return ()
    known = _topic_words(language).get(typed[0], ())
    close = ((_slips(typed, word), word) for word in known if abs(len(word) - len(typed)) <= 2 and word != typed)
    return tuple(word for slips, word in sorted(close) if slips <= _allowed(len(word)))


def _allowed(length: int) -> float:
    """A wrong letter in a short word may as well be another word, so only lesser slips pass there."""
    return 0 if length < 4 else 0.9 if length < 6 else 1 if length < 9 else 1.8


def _slips(typed: str, word: str) -> float:
    """Edit distance. A swap, a dropped or doubled letter and a wrong vowel count for less than other errors."""
    rows = [[0.9 * j for j in range(len(word) + 1)]]
    for i, a in enumerate(typed, 1):
        row = [float(i)]
        for j, b in enumerate(word, 1):
            wrong = 0 if a == b else 0.9 if a in "aeiou" and b in "aeiou" and len(word) > 5 else 1
            extra = 0.8 if typed[i - 2 : i - 1] == a else 1
            row.append(min(rows[-1][j - 1] + wrong, rows[-1][j] + extra, row[-1] + 0.9))
            if i > 1 and j > 1 and a == word[j - 2] and b == typed[i - 2]:
                row[j] = min(row[j], rows[-2][j - 2] + 0.8)
        rows.append(row)
    return rows[-1][-1]


def _is_word(typed: str, language: str) -> bool:
    """Whether people write this on purpose, in the deck's language or in another."""
    if language != "en":
        return frequency(typed, language) > 0 or typed in lexicon()
    return typed in lexicon() or frequency(typed, "en") > _NAME or is_foreign(typed)


@cache
def _topic_words(language: str) -> dict[str, set[str]]:
    """The words of the library's wordings, by first letter."""
    texts = [*(text for entry in library(language) for text in entry.wordings), *by_wording(language)]
    by_initial = defaultdict(set)
    if language == "en":
        texts.append("types kinds found")
    for word in {word for text in texts for word in words_of(text, language)}:
        by_initial[word[0]].add(word)
    return by_initial


@cache
def _by_letters(language: str) -> dict[str, Entry]:
    """Topics without their spaces, for "Boardgames" and "Sea food"."""
    return {"".join(words_of(text, language)): entry for entry in library(language) for text in entry.wordings}
