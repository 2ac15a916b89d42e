"""Swapping topics for the library's, to bring the hardest spaces within reach."""

from collections.abc import Iterable, Iterator, Sequence

import pandas as pd

from wordlab.core.answers.review import doubts_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.changes import Free, Swap
from wordlab.experiments.goals import Letters
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import reach
from wordlab.games.topics.engine.suggestions import suggest_topics
from wordlab.words.library import look_up

MOST_SWAPS = 48
NEARLY_ALL = 0.9


def paths(deck: Deck, table: str, profile: Profile, free: Free, variety: bool) -> Iterator[list[Swap]]:
    """New topics suit the deck's audience and repeat none. They replace the weakest, or those without answers."""
    if table != "topics":
        return
    topics = {row["topic"] for row in deck.rows()}
    found = _replacements(deck, profile, free, len(topics) // 3 if variety else len(topics))
    yield _swaps(deck, found.replaces, found.topic)
    yield _swaps(deck, filter(free, doubts_of(deck).unknown), found.topic)


def swaps_for(deck: Deck, profile: Profile, spaces: list[str], free: Free) -> list[Swap]:
    """Topics that reach these spaces, in place of those that the deck would miss least."""
    found = _replacements(deck, profile, free, len(deck.rows()), spaces)
    return _swaps(deck, found.replaces, found.topic)


LETTER_GOALS = Letters("Turns that cover {letter}", lambda deck: board_of(deck).spaces, reach, swaps_for)


def _replacements(deck: Deck, profile: Profile, free: Free, most: int, spaces: Sequence[str] = ()) -> pd.DataFrame:
    topics = list(dict.fromkeys(row["topic"] for row in deck.rows()))
    locked = [topic for topic in topics if not free(topic)]
    tag = _audience(topics, deck.language)
    return suggest_topics(deck, profile, min(most, MOST_SWAPS), swap=True, tag=tag, skip=locked, only=spaces)


def _swaps(deck: Deck, going: Iterable[str], coming: Iterable[str]) -> list[Swap]:
    rows = {row["topic"]: row for row in deck.rows()}
    # The designer's notes were about the topic that goes.
    blank = {column: "" for column in deck.stored().columns if column not in ("card", "number")}
    swaps = []
    for old, new in zip(going, coming):
        translations = {code: rows[old][code] for code in deck.languages if code != deck.language}
        swaps.append(Swap("topics", [rows[old]], [blank | translations | {"topic": new}]))
    return swaps


def _audience(topics: Sequence[str], language: str) -> str:
    """The library's tag that nearly all of these topics have, if any."""
    entries = [entry for topic in topics if (entry := look_up(topic, language))]
    for tag in ("kids", "party"):
        if sum(tag in entry.tags for entry in entries) > NEARLY_ALL * len(topics):
            return tag
    return ""
