"""What the tuner may swap: narrow topics for broad ones, and hard faces for easy ones."""

from collections.abc import Iterator, Sequence

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.changes import Free, Swap
from wordlab.experiments.goals import Letters
from wordlab.games.lists.engine.coverage import letter_chances
from wordlab.games.lists.engine.die import face_swaps
from wordlab.games.lists.engine.letters import faces_of, letters_on_die
from wordlab.games.lists.engine.suggestions import replacements, weakest_topics

MOST_SWAPS = 48


def paths(deck: Deck, table: str, profile: Profile, free: Free, variety: bool) -> Iterator[list[Swap]]:
    if table == "topics":
        yield _topic_swaps(deck, profile, (), free, len(deck.rows()) // 3 if variety else MOST_SWAPS)
    elif table == "die":
        rows = dict(zip(faces_of(deck), deck.rows("die")))
        swaps = [swap for swap in face_swaps(deck, profile) if free(rows[swap.old]["face"])]
        yield [Swap("die", [rows[swap.old]], [{"face": swap.new}]) for swap in swaps]


def swaps_for(deck: Deck, profile: Profile, letters: list[str], free: Free) -> list[Swap]:
    return _topic_swaps(deck, profile, letters, free, MOST_SWAPS)


LETTER_GOALS = Letters("Lines filled when {letter} is rolled", letters_on_die, letter_chances, swaps_for)


def _topic_swaps(deck: Deck, profile: Profile, letters: Sequence[str], free: Free, most: int) -> list[Swap]:
    going = list(filter(free, weakest_topics(deck, profile, letters)))[: min(most, MOST_SWAPS)]
    rows = {row["topic"]: row for row in deck.rows()}
    # The designer's notes were about the topic that goes.
    blank = {column: "" for column in deck.stored().columns if column not in ("list", "number")}
    new_topics = replacements(deck, profile, going, letters)
    return [Swap("topics", [rows[old]], [blank | {"topic": new}]) for old, new in new_topics.items()]
