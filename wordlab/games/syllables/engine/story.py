"""What the whole table saw happen, and the figures of a game that follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

PLAYS = ("word", "replace", "steal")


@dataclass(slots=True)
class Event:
    seat: int
    what: str  # a move, an action, or "stuck" when the pile gives a new lead
    text: str = ""  # the word or the syllable
    number: int = 0  # its cards, or the seat that an action hit
    drawn: int = 0  # the cards that an action really drew: the pile may run short

    def to_data(self) -> dict[str, object]:
        data: dict[str, object] = {"seat": self.seat, "what": self.what, "text": self.text, "number": self.number}
        return data | {"drawn": self.drawn} if self.drawn else data


def plays_in(story: Sequence[Event]) -> list[Event]:
    """Each word that was made or stolen."""
    return [event for event in story if event.what in PLAYS]


def words_stolen(plays: Sequence[Event]) -> int:
    """A word counts once, however often it changed hands."""
    return sum(play.what != "steal" and following.what == "steal" for play, following in pairwise(plays))


def latest_word(story: Sequence[Event]) -> list[Event]:
    """The last word that was made, and each steal of it."""
    plays = plays_in(story)
    made = [place for place, play in enumerate(plays) if play.what != "steal"]
    return plays[made[-1] :] if made else []
