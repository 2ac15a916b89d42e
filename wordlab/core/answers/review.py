"""Which of a deck's topics have answers that can be believed, and what to say of those that do not."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import pandas as pd

from wordlab.core.answers.own_lists import deleting
from wordlab.core.answers.sources import answers_in, own_words, source_of, topic_key
from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import quoted
from wordlab.core.findings import Finding, Fix, Place
from wordlab.words.alphabets import LANGUAGE_NAMES
from wordlab.words.library import language_of, library
from wordlab.words.offers import offers
from wordlab.words.phrases import counted, listed

FIRST_ANSWERS = 10
MOSTLY = 0.5  # the share of doubtful and unknown topics from which every figure says so
MOST_NAMED = 5

REVIEW = Fix("Review", tab=("edit", "answers", "topics"))
ASK = Fix("Ask an assistant", tab=("edit", "answers", "assistant"))


class Doubts(NamedTuple):
    """A deck's topics, by how well their answers are known."""

    sure: list[str]
    doubtful: list[str]
    unknown: list[str]

    @property
    def total(self) -> int:
        return len(self.sure) + len(self.doubtful) + len(self.unknown)

    @property
    def mostly(self) -> bool:
        """Whether the deck's figures rest mostly on topics that are doubtful or unknown."""
        return self.total > 0 and 1 - len(self.sure) / self.total >= MOSTLY

    @property
    def mostly_unknown(self) -> bool:
        return self.total > 0 and len(self.unknown) / self.total >= MOSTLY


def review(deck: Deck) -> pd.DataFrame:
    """A row per topic, the doubtful and unknown first: its source, first answers, and the library lists on offer.

    >>> import wordlab
    >>> deck = wordlab.load("kids").with_table(["Fruits", "Blorks"])
    >>> wordlab.review(deck)[["topic", "source", "sure"]].values.tolist()
    [['Blorks', 'unknown', False], ['Fruits', 'library', True]]
    """
    rows = []
    for topic in in_review_order(deck):
        found = answers_in(deck, topic)
        if found:
            rows.append((topic, found.source, found.sure, list(found.words[:FIRST_ANSWERS]), on_offer(deck, topic)))
        else:
            rows.append((topic, "unknown", False, [], on_offer(deck, topic)))
    return pd.DataFrame(rows, columns=["topic", "source", "sure", "answers", "offers"]).astype({"sure": bool})


def topics_of(deck: Deck) -> list[str]:
    """Each topic of a deck of topics, once."""
    if require_deck(deck).spec.board is None:
        raise ValueError(f"{deck.spec.title} is not a game of topics. Give a deck of topics.")
    return list(dict.fromkeys(row["topic"] for row in deck.rows()))


def doubts_of(deck: Deck) -> Doubts:
    doubts = Doubts([], [], [])
    for topic in topics_of(deck):
        found = answers_in(deck, topic)
        if found is None:
            doubts.unknown.append(topic)
        elif found.sure:
            doubts.sure.append(topic)
        else:
            doubts.doubtful.append(topic)
    return doubts


def in_review_order(deck: Deck) -> list[str]:
    """The topics that need a look, and then the rest."""
    doubts = doubts_of(deck)
    return doubts.doubtful + doubts.unknown + doubts.sure


def standing(deck: Deck, topic: str) -> str:
    """One word for a topic's answers: "doubtful", or else where they come from."""
    found = answers_in(deck, topic)
    return "doubtful" if found and not found.sure else source_of(deck, topic).split()[0]


def on_offer(deck: Deck, topic: str) -> list[str]:
    """The library lists that may stand in for a topic, best first. A topic that the library has needs none."""
    found = answers_in(deck, topic)
    if found and found.source == "library" and not found.near:
        return []
    in_use = found.matched if found and found.sure else ""
    return [entry.topic for entry in offers(topic, deck.language) if entry.topic != in_use]


def is_settled(deck: Deck, topic: str) -> bool:
    """Whether the designer has written or chosen the topic's list, so that no model's may replace it."""
    return bool(own_words(deck, topic, "designer", "library"))


def caveat(deck: Deck) -> str:
    """What must be said beside any figure of a deck whose topics are mostly doubtful or unknown."""
    doubts = doubts_of(deck)
    if not doubts.mostly:
        return ""
    troubles = {"doubtful": doubts.doubtful, "unknown": doubts.unknown}
    counts = listed(f"{len(topics):,} {trouble}" for trouble, topics in troubles.items() if topics)
    return f"Only a rough guess: {counts} of {counted(doubts.total, 'topic')}. Review their answers first."


def answer_findings(deck: Deck) -> Iterator[Finding]:
    """One finding for all the doubtful topics, one for all the unknown, and any answers that have lost their topic."""
    doubts = doubts_of(deck)
    if doubts.doubtful:
        message = _sentence(doubts.doubtful, "doubtful: wordlab can only guess what people would say")
        remedy = "Accept or correct the guesses, or ask an assistant."
        yield _about(deck, doubts.doubtful, message, remedy, "doubtful-topics")
    if doubts.unknown:
        message = _sentence(doubts.unknown, f"unknown, and left out of every figure: {_why(deck, doubts.unknown)}")
        yield _about(deck, doubts.unknown, message, "Ask an assistant, type answers, or reword.", "unknown-topics")
    yield from _strays(deck)


def _about(deck: Deck, topics: list[str], message: str, remedy: str, code: str) -> Finding:
    table = deck.spec.table().name
    wanted = set(topics)
    rows = tuple(index for index, row in enumerate(deck.stored()) if row["topic"] in wanted)
    return Finding("warning", table, message, remedy, code=code, place=Place(table, rows), fixes=[REVIEW, ASK])


def _sentence(topics: list[str], trouble: str) -> str:
    names = listed(map(quoted, topics), MOST_NAMED)
    return f"{names} is {trouble}." if len(topics) == 1 else f"{len(topics):,} topics are {trouble}. They are {names}."


def _why(deck: Deck, unknown: list[str]) -> str:
    """Why these topics are unknown, which may be that the deck has the wrong language."""
    them = "it" if len(unknown) == 1 else "them"
    other = language_of(unknown[0])
    if other and other != deck.language and all(language_of(topic) == other for topic in unknown):
        return f"wordlab has answers for {them} only in {LANGUAGE_NAMES[other]}"
    return f"wordlab has no answers for {them}" if library(deck.language) else "wordlab has no answers in this language"


def _strays(deck: Deck) -> Iterator[Finding]:
    """A hint for each topic that has answers in the deck, and is not in it."""
    seen = {topic_key(topic, deck.language) for topic in topics_of(deck)}
    for index, row in enumerate(deck.stored("answers")):
        key = topic_key(row["topic"], deck.language)
        if row["word"] and key not in seen:
            seen.add(key)
            yield Finding(
                "hint",
                "answers",
                f"There are answers for {quoted(row['topic'])}, which is not among the topics.",
                "Spell the topic as the deck does, or delete them.",
                code="stray-answers",
                place=Place("answers", (index,)),
                fixes=[Fix("Delete these answers", partial(deleting, topic=row["topic"]))],
            )
