"""What people really played: their rounds, how they liked the topics, and how long their games took."""

from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.words.board import Board

TYPING = 0.7  # of the pace of speech
LONGEST_ROUND = 6000  # seconds: the longest turn, with the largest handicap
LONGEST_GAME = 1440  # minutes
DULLEST = 1
MOST_FUN = 5


class Said(NamedTuple):
    """One word of a round."""

    word: str  # as it was typed, or only its space if it was tapped
    at: float | None = None  # seconds into the round
    accepted: bool = True
    disputed: bool = False  # someone objected, whatever the verdict was


class Round(NamedTuple):
    """One player or team on one topic."""

    topic: str
    seconds: float  # for which the clock really ran
    board: tuple[str, ...]
    needed: tuple[str, ...]  # the spaces that words could still change
    said: tuple[Said, ...]
    typed: bool = False
    id: str = ""
    version: str = ""  # of the deck, where it is known
    cued: bool = False  # one answer was asked for, starting with the one needed letter

    @property
    def speed(self) -> float:
        """Against speech."""
        return TYPING if self.typed else 1

    def words(self) -> list[str]:
        """The words that stood."""
        return [said.word for said in self.said if said.accepted and (said.at or 0) <= self.seconds]

    def disputes(self) -> list[str]:
        """The words that the table refused, or argued over."""
        return [said.word for said in self.said if said.disputed or not said.accepted]


class Rating(NamedTuple):
    """How much fun someone found a topic. One that was given with a round has that round's id, and goes with it."""

    topic: str
    fun: float
    id: str = ""


class TimedGame(NamedTuple):
    """A whole game between people, played to its end."""

    minutes: float
    players: int
    id: str = ""
    version: str = ""


Entry = TypeVar("Entry", Round, Rating, TimedGame)


class Playtests(NamedTuple):
    """Everything that is known from real play. An id counts once."""

    rounds: tuple[Round, ...] = ()
    profile: Profile | None = None  # the group fitted to the rounds, while the lab designs for it
    ratings: tuple[Rating, ...] = ()
    games: tuple[TimedGame, ...] = ()

    @property
    def ids(self) -> set[str]:
        return {entry.id for entries in (self.rounds, self.ratings, self.games) for entry in entries}

    def joined(self, new: "Playtests") -> "Playtests":
        """These and the new ones. An entry that is in both is brought up to date."""
        return self._replace(
            rounds=_joined(self.rounds, new.rounds),
            ratings=_joined(self.ratings, new.ratings),
            games=_joined(self.games, new.games),
        )

    def only(self, ids: Collection[str]) -> "Playtests":
        """The entries with these ids. A fitted group goes with the last round."""
        rounds = _only(self.rounds, ids)
        profile = self.profile if rounds else None
        return Playtests(rounds, profile, _only(self.ratings, ids), _only(self.games, ids))

    def without(self, ids: Collection[str]) -> "Playtests":
        return self.only(self.ids - set(ids))

    def stamped(self, version: str) -> "Playtests":
        """The same, as played with this version of the deck."""
        rounds = tuple(played._replace(version=version) for played in self.rounds)
        games = tuple(game._replace(version=version) for game in self.games)
        return self._replace(rounds=rounds, games=games)


def _joined(old: Iterable[Entry], new: Iterable[Entry]) -> tuple[Entry, ...]:
    by_id = {entry.id: entry for entry in old} | {entry.id: entry for entry in new}
    return tuple(by_id.values())


def _only(entries: Iterable[Entry], ids: Collection[str]) -> tuple[Entry, ...]:
    return tuple(entry for entry in entries if entry.id in ids)


def boards_of(rounds: Sequence[Round], deck: Deck) -> list[Board]:
    """Each round's own board, reading words as this deck does."""
    skip_articles = deck.rules.get("skip_articles", True)
    boards = {spaces: Board(spaces, deck.language, skip_articles) for spaces in {played.board for played in rounds}}
    return [boards[played.board] for played in rounds]


def covered_in(rounds: Sequence[Round], deck: Deck) -> list[set[str]]:
    """For each round, the needed spaces that a word reached."""
    covered = []
    for played, board in zip(rounds, boards_of(rounds, deck)):
        reached = {_space_of(word, board) for word in played.words()}
        covered.append(set(played.needed).intersection(reached))
    return covered


@lru_cache(maxsize=50_000)  # thousands of rounds share a few boards, and most of their words
def _space_of(word: str, board: Board) -> str | None:
    space = board.space_of(word)
    return None if space is None else board.spaces[space]
