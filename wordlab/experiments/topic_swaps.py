"""How the tuner puts one topic in the place of another, in any game of topics."""

from collections.abc import Iterable

from wordlab.core.deck import Deck
from wordlab.core.topic_decks.groups import rows_by_topic
from wordlab.experiments.changes import Swap

MOST_SWAPS = 48


def most_swaps(topics: int, variety: bool) -> int:
    """For the sake of variety, two topics in three stay."""
    return min(topics // 3 if variety else topics, MOST_SWAPS)


def topic_swaps(deck: Deck, changes: Iterable[tuple[str, str]]) -> list[Swap]:
    """A swap for each old and new topic. The row keeps its place and its translations, which become stale.

    The designer's notes were about the topic that goes, so they go with it.
    """
    table = deck.spec.table()
    kept = {column.name for column in table.columns} | set(deck.languages)
    no_notes = {column: "" for column in deck.stored().columns if column not in kept}
    rows = rows_by_topic(deck)
    return [Swap(table.name, [rows[old].pop()], [no_notes | {"topic": new}]) for old, new in changes]
