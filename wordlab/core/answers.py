"""A topic's answers in a deck: the designer's and the playtests' first, then wordlab's."""

from dataclasses import replace
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import quoted
from wordlab.core.tables import Rows
from wordlab.words.alphabets import clean, language_code
from wordlab.words.answers import Answers, find_answers, ranked_answers
from wordlab.words.library import wording
from wordlab.words.shares import MOST_SHARE
from wordlab.words.slips import meant_word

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
    ranked = zip(found.words, found.shares, repeat(found.source)) if found else ()
    rows = [(word, share, "playtest" if word in played else source) for word, share, source in ranked]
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


def listed(deck: Deck, topic: str, word: str) -> str | None:
    """The known answer that a typed word means, tolerating case, plurals and a typo."""
    found = answers_in(deck, topic)
    words = [*(found.words if found else ()), *(row.word for row in own_answers(deck, topic))]
    return meant_word(word, words, deck.language)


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
    ranked = tuple(sorted(shares, key=shares.__getitem__, reverse=True))
    blend = tuple(min(shares[word] / (weight + rounds), MOST_SHARE) for word in ranked)
    if base is None:
        return Answers(ranked, blend, "playtest")
    return replace(base, words=ranked, shares=blend, source="playtest" if rounds else base.source)
