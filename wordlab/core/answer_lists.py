"""Changing the answers that a deck holds for a topic."""

from collections.abc import Sequence

from wordlab.core.answers import listed, topic_key
from wordlab.core.deck import Deck


def with_answers(deck: Deck, topic: str, words: Sequence[str]) -> Deck:
    """The deck with the designer's list for a topic replaced. With no words, wordlab's list returns."""
    key, rows = topic_key(topic, deck.language), deck.stored("answers")
    kept = [row for row in rows if row["source"] != "designer" or topic_key(row["topic"], deck.language) != key]
    return deck.with_table([*kept, *({"topic": topic, "word": word} for word in words)], "answers")


def remembering(deck: Deck, topic: str, words: Sequence[str]) -> Deck:
    """The deck with words that a table accepted added to a topic's answers."""
    new = [word for word in dict.fromkeys(words) if not listed(deck, topic, word)]
    rows = [{"topic": topic, "word": word, "source": "playtest"} for word in new]
    return deck.with_table([*deck.stored("answers"), *rows], "answers")
