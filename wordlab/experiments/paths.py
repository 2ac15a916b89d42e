"""The ways in which the tuner may move a table."""

from collections.abc import Callable, Iterator

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.changes import Free, Swap, piece

MOST_PATHS = 12
LONGEST_PATH = 50

Paths = Callable[[Deck, str, Profile, Free, bool], Iterator[list[Swap]]]  # the arguments of `paths`


def paths(deck: Deck, table: str, profile: Profile, free: Free, variety: bool) -> Iterator[list[Swap]]:
    """Each path, such as easier or harder, is a list of swaps, the most useful first.

    No swap takes out what another puts in, so that each can be accepted alone.
    """
    return (deck.spec.tuning or _more_of_each)(deck, table, profile, free, variety)


def _more_of_each(deck: Deck, table: str, profile: Profile, free: Free, variety: bool) -> Iterator[list[Swap]]:
    """Knowing nothing of a game: for each of a few rows, copies taken evenly from the others."""
    key = deck.spec.table(table).key
    rows = [row for row in deck.rows(table) if row.get("count") and free(row[key])]
    kept = 1 if variety else 0
    for wanted in rows[:: len(rows) // MOST_PATHS + 1]:
        spare = [(copy, row) for row in rows if row is not wanted for copy in range(kept, row["count"])]
        spare.sort(key=lambda pair: -pair[0])
        yield [Swap(table, [piece(row)], [piece(wanted)]) for _, row in spare[:LONGEST_PATH]]
