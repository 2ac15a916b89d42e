"""What the tuner may swap: narrow topics for broad ones, and hard faces for easy ones."""

from collections.abc import Iterator, Sequence

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.changes import Free, Swap
from wordlab.experiments.goals import Letters
from wordlab.experiments.topic_swaps import MOST_SWAPS, most_swaps, topic_swaps
from wordlab.games.lists.engine.coverage import letter_chances
from wordlab.games.lists.engine.die import face_swaps
from wordlab.games.lists.engine.letters import faces_of, letters_on_die
from wordlab.games.lists.engine.suggestions import replacements, weakest_topics


def paths(deck: Deck, table: str, profile: Profile, free: Free, variety: bool) -> Iterator[list[Swap]]:
    if table == "topics":
        yield _topic_swaps(deck, profile, (), free, most_swaps(len(deck.rows()), variety))
    elif table == "die":
        yield _face_swaps(deck, profile, free)


def swaps_for(deck: Deck, profile: Profile, letters: list[str], free: Free) -> list[Swap]:
    return _topic_swaps(deck, profile, letters, free, MOST_SWAPS)


LETTER_GOALS = Letters("Lines filled when {letter} is rolled", letters_on_die, letter_chances, swaps_for)


def _topic_swaps(deck: Deck, profile: Profile, letters: Sequence[str], free: Free, most: int) -> list[Swap]:
    going = [topic for topic in weakest_topics(deck, profile, letters) if free(topic)][:most]
    return topic_swaps(deck, replacements(deck, profile, going, letters).items())


def _face_swaps(deck: Deck, profile: Profile, free: Free) -> list[Swap]:
    rows = dict(zip(faces_of(deck), deck.rows("die")))
    swaps = [swap for swap in face_swaps(deck, profile) if free(rows[swap.old]["face"])]
    return [Swap("die", [rows[swap.old]], [{"face": swap.new}]) for swap in swaps]
