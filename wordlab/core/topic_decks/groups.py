"""A deck's topics in their groups, such as cards."""

from functools import lru_cache

from wordlab.core.deck import Deck
from wordlab.core.hints import Group
from wordlab.core.tables import Row, Rows

Groups = dict[int, tuple[str, ...]]  # each group's topics, under its number


def grouped(deck: Deck, group: Group) -> Groups:
    """Groups and their topics both come in the order of their numbers. A row with no topic is left out."""
    return dict(_grouped(deck.stored(), group))


def rows_by_topic(deck: Deck) -> dict[str, list[Row]]:
    """Each topic's rows. It has several if the deck repeats it."""
    rows: dict[str, list[Row]] = {}
    for row in deck.rows():
        rows.setdefault(row["topic"], []).append(row)
    return rows


@lru_cache(maxsize=16)  # every simulated game, undo and rehearsal asks
def _grouped(rows: Rows, group: Group) -> Groups:
    groups: dict[int, list[str]] = {}
    filled = [row for row in rows if row["topic"]]
    for row in sorted(filled, key=lambda row: (row[group.column], row[group.position])):
        groups.setdefault(row[group.column], []).append(row["topic"])
    return {number: tuple(topics) for number, topics in groups.items()}
