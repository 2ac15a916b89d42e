"""Swapping topics for the library's, to bring the hardest spaces within reach."""

from collections.abc import Iterator, Sequence

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.review import doubts_of
from wordlab.experiments.changes import Free, Swap
from wordlab.games.topics.engine.suggestions import suggest_topics
from wordlab.words.library import look_up

MOST_SWAPS = 48
NEARLY_ALL = 0.9


def paths(deck: Deck, table: str, profile: Profile, free: Free, variety: bool) -> Iterator[list[Swap]]:
    """New topics suit the deck's audience and repeat none. They replace the weakest, or those without answers."""
    if table != "topics":
        return
    rows = {row["topic"]: row for row in deck.rows()}
    most = min(MOST_SWAPS, len(rows) // 3 if variety else len(rows))
    locked = [topic for topic in rows if not free(topic)]
    found = suggest_topics(deck, profile, most, swap=True, tag=_audience(list(rows), deck.language), skip=locked)
    unknown = [topic for topic in doubts_of(deck).unknown if free(topic)]
    # The designer's notes were about the topic that goes.
    blank = {column: "" for column in deck.stored().columns if column not in ("card", "number")}
    for going in (found.replaces, unknown):
        yield [Swap(table, [rows[old]], [blank | {"topic": new}]) for old, new in zip(going, found.topic)]


def _audience(topics: Sequence[str], language: str) -> str:
    """The library's tag that nearly all of these topics have, if any."""
    entries = [entry for topic in topics if (entry := look_up(topic, language))]
    for tag in ("kids", "party"):
        if sum(tag in entry.tags for entry in entries) > NEARLY_ALL * len(topics):
            return tag
    return ""
