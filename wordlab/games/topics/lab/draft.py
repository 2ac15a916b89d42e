"""A turn's words while the table may still overrule them. Only then do they become the game's moves."""

from typing import Literal, TypedDict

from wordlab.core.kind import Move
from wordlab.core.playtests.rounds import Playtests, Rating, Round, Said
from wordlab.games.topics.engine.play import TopicRace
from wordlab.widgets.playtests.keeping import new_id

SHORTEST_ROUND = 0.1  # seconds

Stage = Literal["ready", "running", "over"]


class Notes(TypedDict):
    """A draft as plain data, which can be kept over a reload."""

    id: str
    stage: Stage
    at: float  # the seconds that have run
    moves: list[Move]
    doubted: list[int]  # the places in `moves` of words that the topic's list lacks
    disputed: list[int]  # and of those that the table has struck out, if only for a while
    cut_short: bool  # whether a winning word stopped the clock
    resumed: int  # how often such a word was then refused
    fun: int  # 0 until it is rated


def new_notes() -> Notes:
    return Notes(id=new_id(), stage="ready", at=0, moves=[], doubted=[], disputed=[], cut_short=False, resumed=0, fun=0)


class Draft:
    """The words are played on a copy of the game, the rehearsal, so that the engine says what each one does."""

    def __init__(self, game: TopicRace, notes: Notes) -> None:
        self.notes = notes
        self._start = _copy(game)
        self._rehearse()

    @property
    def stage(self) -> Stage:
        return self.notes["stage"]

    @property
    def topic(self) -> str:
        return self._start.turn.topic or ""

    @property
    def needed(self) -> list[str]:
        spaces = self.rehearsal.board.spaces
        return [] if self._has_ended else [spaces[space] for space in self.rehearsal.needed()]

    @property
    def moves(self) -> list[Move]:
        """The rest of the turn, as the game is to play it."""
        played = self.notes["moves"][: len(self.rehearsal.turn.said)]
        return played if self._has_ended else [*played, {"name": "time_up"}]

    def start(self) -> None:
        if self.stage == "ready":
            self.notes["stage"] = "running"

    def tick(self, at: float) -> None:
        if self.stage == "running":
            self.notes["at"] = at

    def stop(self, at: float) -> None:
        self.tick(at)
        self.notes["stage"] = "over"

    def add(self, move: Move, doubted: bool = False) -> None:
        """A word that follows a winning one waits, in case that is refused."""
        if self.stage == "ready":
            return
        if not self._has_ended:
            self.rehearsal.play(move)
        if doubted:
            self.notes["doubted"].append(len(self.notes["moves"]))
        self.notes["moves"].append(move)
        self.tick(max(move["at"], self.notes["at"]))
        self._follow_win()

    def judge(self, places: list[int], accepted: bool) -> None:
        for place in places:
            self.notes["moves"][place]["accepted"] = accepted
            if not accepted and place not in self.notes["disputed"]:
                self.notes["disputed"].append(place)
        self._rehearse()
        self._follow_win()

    def as_playtest(self) -> Playtests:
        """What happened: each word as it was typed, and the seconds that really ran."""
        start = self._start
        spoken = self.rehearsal.turn.said
        said = tuple(
            Said(one.word or one.space or "", one.at, one.result != "rejected", place in self.notes["disputed"])
            for place, one in enumerate(spoken)
        )
        played = Round(
            topic=self.topic,
            seconds=max(self.notes["at"], SHORTEST_ROUND),
            board=start.board.spaces,
            needed=tuple(start.board.spaces[space] for space in start.needed()),
            said=said,
            typed=any(one.word for one in spoken),
            id=self.notes["id"],
        )
        ratings = (Rating(self.topic, self.notes["fun"], played.id),) if self.notes["fun"] else ()
        return Playtests((played,), ratings=ratings)

    @property
    def _has_ended(self) -> bool:
        return self.rehearsal.turns > self._start.turns

    def _follow_win(self) -> None:
        """A winning word stops the clock, and refusing it starts the clock again."""
        notes = self.notes
        if self._has_ended and self.stage == "running":
            notes.update({"stage": "over", "cut_short": True})
        elif notes["cut_short"] and not self._has_ended:
            notes.update({"stage": "running", "cut_short": False, "resumed": notes["resumed"] + 1})

    def _rehearse(self) -> None:
        self.rehearsal = _copy(self._start)
        for move in self.notes["moves"]:
            if not self._has_ended:
                self.rehearsal.play(move)


def _copy(game: TopicRace) -> TopicRace:
    return as_race(game.at(game.moves_made))


def as_race(game: object) -> TopicRace:
    """The shared table knows only that it holds a Game."""
    assert isinstance(game, TopicRace)
    return game
