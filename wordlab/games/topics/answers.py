"""A topic's answers in a deck: the designer's and the playtests' first, then wordlab's."""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import quoted
from wordlab.core.tables import Rows
from wordlab.words.alphabets import clean, language_code, lower, without_accents
from wordlab.words.answers import Answers, find_answers, ranked_answers
from wordlab.words.library import wording

LIST_WEIGHT = 10  # a ranked list counts as this many playtest rounds
REMEMBERED_SHARE = 0.03  # for a word that a table once accepted, with no count of rounds


class Own(NamedTuple):
    """A row of the deck's answers table."""

    word: str
    source: str
    said: float | None
    rounds: float | None


def answers(topic: str, language: str = "en", use_library: bool = True, deck: Deck | None = None) -> pd.DataFrame:
    """A topic's answers, likeliest first. `share` is the chance that an adult says the word within 30 seconds."""
    if not isinstance(topic, str) or not isinstance(language, str):
        raise ValueError(f'{quoted(topic)} in {quoted(language)} is not a topic. Write answers("Fruits", "en").')
    if deck is None:
        found, played = find_answers(clean(topic), language_code(language), use_library), set()
    else:
        found = answers_in(require_deck(deck), clean(topic), use_library)
        played = {row.word for row in own_answers(deck, topic) if row.source == "playtest"}
    rows = (
        [(w, s, "playtest" if w in played else found.source) for w, s in zip(found.words, found.shares)]
        if found
        else []
    )
    frame = pd.DataFrame(rows, columns=["word", "share", "source"]).astype({"share": float})
    frame.attrs["matched"] = found.matched if found else ""
    return frame


def answers_in(deck: Deck, topic: str, use_library: bool = True) -> Answers | None:
    """The answers that this deck plays with, or None if the topic is unknown."""
    own = own_answers(deck, topic)
    return _blended(topic, deck.language, own, use_library) if own else find_answers(topic, deck.language, use_library)


def source_of(deck: Deck, topic: str) -> str:
    """Where a topic's answers come from, as it is shown beside the topic."""
    found = answers_in(deck, topic)
    return "unknown" if found is None else f"near “{found.matched}”" if found.near else found.source


def topic_key(topic: str, language: str) -> str:
    """The same for any two wordings of one topic. A topic with no words, such as an emoji, is only itself."""
    return wording(topic, language) or topic


def own_answers(deck: Deck, topic: str) -> tuple[Own, ...]:
    rows = deck.stored("answers")
    return _by_topic(rows, deck.language).get(topic_key(topic, deck.language), ()) if rows else ()


def with_answers(deck: Deck, topic: str, words: Sequence[str]) -> Deck:
    """The deck with the designer's list for a topic replaced. With no words, wordlab's list returns."""
    key = topic_key(topic, deck.language)
    kept = [
        r for r in deck.stored("answers") if r["source"] != "designer" or topic_key(r["topic"], deck.language) != key
    ]
    return deck.with_table([*kept, *({"topic": topic, "word": word} for word in words)], "answers")


def remembering(deck: Deck, topic: str, words: Sequence[str]) -> Deck:
    """The deck with words that a table accepted added to a topic's answers."""
    new = [
        {"topic": topic, "word": w, "source": "playtest"} for w in dict.fromkeys(words) if not listed(deck, topic, w)
    ]
    return deck.with_table([*deck.stored("answers"), *new], "answers")


def listed(deck: Deck, topic: str, word: str) -> str | None:
    """The known answer that a typed word means, tolerating case, plurals and a typo."""
    found = answers_in(deck, topic)
    words = [*(found.words if found else ()), *(row.word for row in own_answers(deck, topic))]
    known = {_stem(answer, deck.language): answer for answer in reversed(words)}
    typed = _stem(word, deck.language)
    near = [typed] if typed in known else get_close_matches(typed, known, 3, 0.74)
    return next((known[stem] for stem in near if stem == typed or _one_slip(typed, stem)), None)


def _stem(word: str, language: str) -> str:
    text = re.sub(r"\W", "", wording(word, language) or lower(word, language))
    return re.sub(r"(?<=..)(?:ie|y|e)$", "", without_accents(text)) if language == "en" else text


def _one_slip(typed: str, word: str) -> bool:
    """Whether one letter is wrong, missing, extra or swapped. Short words differ too little to tell."""
    start = next((i for i, (a, b) in enumerate(zip(typed, word)) if a != b), min(len(typed), len(word)))
    a, b = typed[start:], word[start:]
    return start > 0 and len(word) > 3 and (a[1:] in (b, b[1:]) or a == b[1:] or a == b[1::-1] + b[2:])


@lru_cache(maxsize=16)
def _by_topic(rows: Rows, language: str) -> dict[str, tuple[Own, ...]]:
    topics: dict[str, list[Own]] = {}
    for row in (row for row in rows if row["word"]):
        topics.setdefault(topic_key(row["topic"], language), []).append(Own(*(row[name] for name in Own._fields)))
    return {topic: tuple(own) for topic, own in topics.items()}


@lru_cache(maxsize=20_000)
def _blended(topic: str, language: str, own: tuple[Own, ...], use_library: bool) -> Answers | None:
    """The designer's list or else wordlab's, moved towards what playtests saw by the weight of their rounds."""
    typed, played = ([row for row in own if row.source == source] for source in ("designer", "playtest"))
    words = [row.word for row in typed]
    base = ranked_answers(words, topic, language) if words else find_answers(topic, language, use_library)
    rounds, weight = max((row.rounds or 0 for row in played), default=0), LIST_WEIGHT if base else 1
    if not played or not (base or rounds):
        return base
    shares = {word: share * weight for word, share in zip(base.words, base.shares)} if base else {}
    for row in played:
        said = REMEMBERED_SHARE * (weight + rounds) if row.said is None else row.said
        shares[row.word] = shares.get(row.word, 0) + said
    ranked = sorted(shares, key=shares.__getitem__, reverse=True)
    blend = tuple(ranked), tuple(min(shares[word] / (weight + rounds), 0.995) for word in ranked)
    source = base.source if base and not rounds else "playtest"
    return replace(base, words=blend[0], shares=blend[1], source=source) if base else Answers(*blend, source)
