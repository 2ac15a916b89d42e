"""Swapping topics for the library's, to bring the hardest spaces within reach."""

from collections import Counter
from collections.abc import Iterator, Sequence

import pandas as pd

from wordlab.core.answers.review import doubts_of, topics_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.changes import Free, Swap
from wordlab.experiments.goals import Letters
from wordlab.experiments.topic_swaps import most_swaps, topic_swaps
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import reach
from wordlab.games.topics.engine.suggestions import suggest_topics
from wordlab.words.library import look_up

NEARLY_ALL = 0.9


def paths(deck: Deck, table: str, profile: Profile, free: Free, variety: bool) -> Iterator[list[Swap]]:
    """New topics suit the deck's audience and repeat none. They replace the weakest, or those without answers."""
    if table != "topics":
        return
    found = _replacements(deck, profile, free, most_swaps(len(topics_of(deck)), variety))
    unknown = filter(free, doubts_of(deck).unknown)
    yield topic_swaps(deck, zip(found.replaces, found.topic))
    yield topic_swaps(deck, zip(unknown, found.topic))


def swaps_for(deck: Deck, profile: Profile, spaces: list[str], free: Free) -> list[Swap]:
    """Topics that reach these spaces, in place of those that the deck would miss least."""
    found = _replacements(deck, profile, free, most_swaps(len(deck.rows()), variety=False), spaces)
    return topic_swaps(deck, zip(found.replaces, found.topic))


LETTER_GOALS = Letters("Turns that cover {letter}", lambda deck: board_of(deck).spaces, reach, swaps_for)


def _replacements(deck: Deck, profile: Profile, free: Free, most: int, spaces: Sequence[str] = ()) -> pd.DataFrame:
    topics = topics_of(deck)
    locked = [topic for topic in topics if not free(topic)]
    tag = _audience(topics, deck.language)
    return suggest_topics(deck, profile, most, swap=True, tag=tag, skip=locked, only=spaces)


def _audience(topics: Sequence[str], language: str) -> str:
    """The library's tag that nearly all of these topics have, if any."""
    entries = [look_up(topic, language) for topic in topics]
    tags = Counter(tag for entry in entries if entry for tag in entry.tags)
    for tag in ("kids", "party"):
        if tags[tag] > NEARLY_ALL * len(topics):
            return tag
    return ""
