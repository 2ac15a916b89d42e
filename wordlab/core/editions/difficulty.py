"""The same topic can be easy in one language and dead in another."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from wordlab.core.answers.review import doubts_of
from wordlab.core.deck import Deck
from wordlab.core.kind import coverage
from wordlab.core.profile import Profile

FAR_HARDER = 0.65  # of the letters that the other editions get from a topic
LEAST_GAP = 1.5  # letters, so that a topic that is hard everywhere is not named
FEWEST_FOR_A_LEVEL = 24  # topics

Spot = tuple[int, ...]  # where a topic is in every edition: its card and number, or else its row


class Yield(NamedTuple):
    """What one turn gets from a topic."""

    row: int
    topic: str
    letters: float  # how many first letters a player finds


class Harder(NamedTuple):
    """A topic that gives far fewer letters than the same one does in the other editions."""

    row: int
    topic: str
    letters: float
    elsewhere: float
    original: str  # the first other edition's wording


def far_harder(decks: Sequence[Deck], profile: Profile) -> list[list[Harder]]:
    """Each edition's, the worst first. Topics in the same place are taken to be translations of each other."""
    editions = [_yields(deck, profile) for deck in decks]
    sizes = [len(deck.stored()) for deck in decks]
    found = []
    for index, yields in enumerate(editions):
        # Decks of different sizes are not translations, so their places say nothing.
        others = [other for at, other in enumerate(editions) if at != index and sizes[at] == sizes[index]]
        found.append(sorted(_harder(yields, others), key=lambda one: one.letters / one.elsewhere))
    return found


def _harder(yields: dict[Spot, Yield], others: list[dict[Spot, Yield]]) -> list[Harder]:
    compared = []
    for spot, own in yields.items():
        same = [other[spot] for other in others if spot in other and other[spot].letters]
        if same:
            compared.append(Harder(*own, median(one.letters for one in same), same[0].topic))
    # A smaller board lowers every topic's count, and that is no topic's fault.
    ratios = [one.letters / one.elsewhere for one in compared]
    level = min(1, median(ratios)) if len(ratios) >= FEWEST_FOR_A_LEVEL else 1
    return [one for one in compared if _is_far_below(one.letters, level * one.elsewhere)]


def _is_far_below(letters: float, expected: float) -> bool:
    return letters <= min(FAR_HARDER * expected, expected - LEAST_GAP)


def _yields(deck: Deck, profile: Profile) -> dict[Spot, Yield]:
    """Only topics with sure answers: a guess that is short would pass for a hard topic."""
    sure = set(doubts_of(deck).sure)
    letters = coverage(deck, profile).sum(axis=1).to_dict()
    group = deck.spec.table().hints.group
    yields: dict[Spot, Yield] = {}
    for index, row in enumerate(deck.stored()):
        spot = (row[group.column], row[group.position]) if group else (index,)
        if row["topic"] in sure:
            yields[spot] = Yield(index, row["topic"], float(letters[row["topic"]]))
    return yields
