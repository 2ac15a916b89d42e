"""Swapping topics for the library's, to bring the hardest spaces within reach."""

from collections.abc import Iterator

from wordlab.core.answers import answers_in
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.changes import Free, Swap
from wordlab.games.topics.engine.fixes import suggest_topics
from wordlab.words.library import look_up

MOST_SWAPS = 48


def paths(deck: Deck, table: str, profile: Profile, free: Free, variety: bool) -> Iterator[list[Swap]]:
    """New topics suit the deck's audience and repeat none. They replace the weakest, or those without answers."""
    if table == "topics":
        rows = {row["topic"]: row for row in deck.rows()}
        entries = [entry for topic in rows if (entry := look_up(topic, deck.language))]
        tag = next((tag for tag in ("kids", "party") if sum(tag in e.tags for e in entries) > 0.9 * len(rows)), "")
        most = min(MOST_SWAPS, len(rows) // 3 if variety else len(rows))
        locked, blank = [topic for topic in rows if not free(topic)], dict.fromkeys(deck.stored().columns[2:], "")
        found = suggest_topics(deck, profile, most, True, tag, locked)
        unknown = [topic for topic in rows if free(topic) and not answers_in(deck, topic)]
        for going in (found.replaces, unknown):
            yield [Swap(table, [rows[old]], [blank | {"topic": new}]) for old, new in zip(going, found.topic)]
