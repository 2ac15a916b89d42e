"""A game that was made for a class, and what the teacher is told of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.runs import Run

WITHIN_SLOT = 0.9  # the share of games that must end in time
AGES = {"5 to 7": Profile("child", pace=0.45), "8 to 11": Profile("child"), "12 and up": Profile("adult")}


class Order(NamedTuple):
    """What a teacher asks for."""

    text: str
    player: Profile
    teams: int
    language: str
    minutes: float

    @property
    def seats(self) -> list[Profile]:
        return [self.player] * self.teams


@dataclass(frozen=True)
class ClassGame:
    deck: Deck
    run: Run | None  # None if it cannot be played
    facts: Sequence[str]  # what was made of the list
    advice: Sequence[str]  # what keeps it from being a good game, and what to add
    additions: Sequence[str]  # lines that would help, ready to add to the list


def share_in_slot(run: Run, minutes: float) -> float:
    return float((run.games.minutes <= minutes).mean())
