"""Where a finding about topics points, and what it offers."""

from collections.abc import Collection

from wordlab.core.deck import Deck
from wordlab.core.findings import Fix, Place
from wordlab.words.library import library


def place_of(deck: Deck, topics: Collection[str]) -> Place:
    """The rows that hold these topics."""
    wanted = set(topics)
    rows = [index for index, row in enumerate(deck.stored()) if row["topic"] in wanted]
    return Place(deck.spec.table().name, tuple(rows))


def suggesting(deck: Deck) -> list[Fix]:
    """The button for suggested topics, if the deck's language has any to suggest."""
    return [Fix("Suggest topics", tab=("check", "suggest"))] if library(deck.language) else []
