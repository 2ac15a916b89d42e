"""Changing the answers that a deck holds for a topic."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from wordlab.core.answers.sources import (
    answers_in,
    list_in,
    listed,
    own_answers,
    own_words,
    said_words,
    struck_words,
    topic_key,
    unstruck_answers,
)
from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.words.library import look_up

GUESSES_SHOWN = 20  # of a doubtful list. Only what the designer has seen can be accepted.

_WHOLE_LISTS = ("designer", "model", "library")
_CHANGES = (*_WHOLE_LISTS, "added", "struck")


def with_answers(deck: Deck, topic: str, words: Sequence[str]) -> Deck:
    """The deck with the designer's list for a topic replaced. With no words, the list beneath it returns."""
    written = {word.casefold() for word in words}
    struck = [word for word in own_words(deck, topic, "struck") if word.casefold() not in written]
    rows = _rows(topic, words, "designer") + _rows(topic, struck, "struck")
    return _replaced(deck, [topic], {"designer", "added", "struck"}, rows)


def with_model_answers(deck: Deck, lists: Mapping[str, Sequence[str]]) -> Deck:
    """The deck with a language model's list for each of these topics."""
    rows = [row for topic, words in lists.items() for row in _rows(topic, words, "model")]
    return _replaced(deck, lists, {"model"}, rows)


def taking(deck: Deck, topic: str, library_topic: str) -> Deck:
    """The deck with a library list standing in for a topic's."""
    return _replaced(deck, [topic], _WHOLE_LISTS, _rows(topic, [library_topic], "library"))


def forgetting(deck: Deck, topic: str) -> Deck:
    """The deck with wordlab's own list for a topic again. What playtests saw stays."""
    return _replaced(deck, [topic], _CHANGES, [])


def is_changed(deck: Deck, topic: str) -> bool:
    """Whether there is anything for `forgetting` to undo."""
    return bool(own_words(deck, topic, *_CHANGES))


def words_on_show(deck: Deck, topic: str) -> list[str]:
    """A topic's words as they are reviewed, likeliest first. A struck word keeps its place."""
    struck = own_words(deck, topic, "struck")
    found = unstruck_answers(deck, topic)
    words = list(found.words) if found else []
    if found and not found.sure:
        said = said_words(deck, topic)
        words = [word for rank, word in enumerate(words) if rank < GUESSES_SHOWN or word in said]
    shown = {word.casefold() for word in words}
    return words + [word for word in struck if word.casefold() not in shown]


def standing_words(deck: Deck, topic: str) -> list[str]:
    """The words on show that are not struck."""
    struck = struck_words(deck, topic)
    return [word for word in words_on_show(deck, topic) if word.casefold() not in struck]


def awaits_acceptance(deck: Deck, topic: str) -> bool:
    """Whether the list is a guess, a near match or a model's, and the designer has not yet vouched for it."""
    found = answers_in(deck, topic)
    if found is None or own_words(deck, topic, "designer", "library"):
        return False
    return not found.sure or found.near or bool(own_words(deck, topic, "model"))


def accepting(deck: Deck, topic: str) -> Deck:
    """The deck with the list on show vouched for. A list that needs nobody's word is left as it is."""
    if not awaits_acceptance(deck, topic):
        return deck
    listing = list_in(deck, topic)
    if listing and listing.near and look_up(listing.matched, deck.language):
        return taking(deck, topic, listing.matched)
    return with_answers(deck, topic, standing_words(deck, topic))


def adding(deck: Deck, topic: str, words: Sequence[str]) -> Deck:
    """The deck with typed words in a topic's list, which becomes the designer's.

    A doubtful list only gains them at its head: its guesses stay guesses until they are accepted.
    """
    found = answers_in(deck, topic)
    if found and not found.sure:
        for word in words:
            deck = striking(deck, topic, word, struck=False)
        added = distinct([*own_words(deck, topic, "added"), *words])
        return _replaced(deck, [topic], {"added"}, _rows(topic, added, "added"))
    standing = standing_words(deck, topic)
    together = distinct([*standing, *words])
    return deck if together == standing else with_answers(deck, topic, together)


def striking(deck: Deck, topic: str, word: str, struck: bool = True) -> Deck:
    """The deck with a word struck from a topic's answers, whoever gives it and however often; or let back in."""
    words = [other for other in own_words(deck, topic, "struck") if other.casefold() != word.casefold()]
    if struck:
        words.append(word)
    return _replaced(deck, [topic], {"struck"}, _rows(topic, words, "struck"))


def remembering(deck: Deck, topic: str, words: Sequence[str]) -> Deck:
    """The deck with words that a table accepted added to a topic's answers."""
    new = [word for word in dict.fromkeys(words) if not listed(deck, topic, word)]
    for word in new:
        deck = striking(deck, topic, word, struck=False)
    return _replaced(deck, [], set(), _rows(topic, new, "playtest"))


def moving(deck: Deck, topic: str, new_topic: str) -> Deck:
    """The deck with all that it holds for one topic given to another."""
    key = topic_key(topic, deck.language)
    rows = list(deck.stored("answers"))
    for row in rows:
        if topic_key(row["topic"], deck.language) == key:
            row["topic"] = new_topic
    return deck.with_table(rows, "answers")


def deleting(deck: Deck, topic: str) -> Deck:
    """The deck with nothing held for a topic."""
    return _replaced(deck, [topic], {row.source for row in own_answers(deck, topic)}, [])


def distinct(words: Iterable[str]) -> list[str]:
    """Each word once, whatever its case, as it was first written."""
    first: dict[str, str] = {}
    for word in words:
        first.setdefault(word.casefold(), word)
    return list(first.values())


def _rows(topic: str, words: Iterable[str], source: str) -> list[Row]:
    return [{"topic": topic, "word": word, "source": source} for word in words]


def _replaced(deck: Deck, topics: Iterable[str], sources: Collection[str], new_rows: list[Row]) -> Deck:
    """The deck with these topics' rows from these sources replaced. A word that stays keeps the designer's notes."""
    keys = {topic_key(topic, deck.language) for topic in topics}
    kept: list[Row] = []
    gone: dict[tuple[str, str], Row] = {}
    for row in deck.stored("answers"):
        key = topic_key(row["topic"], deck.language)
        if row["source"] in sources and key in keys:
            gone[key, row["word"]] = row
        else:
            kept.append(row)
    renewed = [gone.get((topic_key(row["topic"], deck.language), row["word"]), {}) | row for row in new_rows]
    return deck.with_table(kept + renewed, "answers")
