"""A game at the table: who is a bot, whose hand is face up, and which moment of it is on screen."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, NamedTuple

from wordlab.core.game import Game, replay
from wordlab.core.kind import Move
from wordlab.core.profile import LEVELS, Profile
from wordlab.widgets.desk import Desk
from wordlab.widgets.notices import running_loop

BOT_SECONDS = 0.8


class Onlooker:
    """Whatever shows a match. This one shows nothing, as a script needs."""

    def match_changed(self) -> None:
        """Draw it again."""

    def bot_delay(self) -> float:
        """Seconds to wait before a bot's next move."""
        return BOT_SECONDS


class TakenBack(NamedTuple):
    """What Undo removed."""

    stop: int
    steps: list[dict[str, Any]]  # as the game's log holds them
    notes: dict[str, Any]


class Match:
    """Scenes draw `shown`, and make people's moves with `play`. Bots move by themselves."""

    def __init__(
        self, desk: Desk, game: Game, bots: Sequence[str | None], big: bool = False, onlooker: Onlooker | None = None
    ) -> None:
        self.desk = desk
        self.game = game
        self.shown = game  # an earlier moment of it, during a replay
        self.bots = list(bots)  # each seat's level, or None for people
        self.big = big  # whether it is on the projector
        self.paused = False
        self.hint: Move | None = None
        self.notes: dict[str, Any] = {}  # the scene's own plain data, which survives a reload
        self._onlooker = onlooker or Onlooker()
        self._stops: list[int] = []  # the moments at which a person was about to move
        self._taken_back: list[TakenBack] = []
        self._rewinds = 0
        self._looking: int | None = None  # the person who has asked to see their hand

    @classmethod
    def from_data(cls, desk: Desk, data: dict[str, Any], big: bool, onlooker: Onlooker) -> "Match":
        """A kept match, paused."""
        game = replay(data["log"])
        if game.deck.kind != desk.deck.kind:
            raise ValueError("It is a match of another game.")
        if len(data["bots"]) != game.players or not set(data["bots"]) <= {None, *LEVELS}:
            raise ValueError("Its seats are not those of its game.")
        match = cls(desk, game, data["bots"], big, onlooker)
        match._stops = [int(stop) for stop in data.get("stops", ()) if 0 <= stop < game.moves_made]
        match.notes = dict(data.get("notes", {}))
        match.paused = not game.over
        return match

    def to_data(self) -> dict[str, Any]:
        return {"log": self.game.log, "bots": self.bots, "stops": self._stops, "notes": self.notes}

    @property
    def replaying(self) -> bool:
        return self.shown is not self.game

    @property
    def waiting(self) -> bool:
        """Whether a person can move now."""
        return not (self.game.over or self.replaying or self.paused or self.bots[self.game.to_move])

    @property
    def people(self) -> list[int]:
        return [seat for seat, level in enumerate(self.bots) if not level]

    @property
    def can_undo(self) -> bool:
        return bool(self._stops)

    @property
    def can_redo(self) -> bool:
        return bool(self._taken_back)

    @property
    def turn(self) -> object:
        """Changes whenever the screen passes to another turn or seat, so that a click made for the last is dropped."""
        return self.game.turns, self.game.to_move, self.replaying, self._rewinds

    # Hidden hands

    @property
    def open_seat(self) -> int | None:
        """The one seat whose secrets may be on screen. Where people share a screen, it is none until one asks."""
        people = self.people
        to_move = self.shown.to_move
        if len(people) == 1:
            return people[0]
        if not people or self.game.over:
            return to_move
        if self.big:  # a class plays with open hands
            return to_move if to_move in people else None
        return to_move if to_move == self._looking and not self.replaying else None

    @property
    def curtained(self) -> bool:
        """Whether a person is to move, and has yet to ask for their hand."""
        return self.waiting and self.open_seat is None

    @property
    def has_secrets(self) -> bool:
        """Whether the seats see different things."""
        first, *others = (self.shown.seen_by(seat) for seat in range(self.shown.players))
        return any(view != first for view in others)

    def show_hand(self) -> None:
        if self.waiting:
            self._looking = self.game.to_move
            self.update()

    def hide_hand(self) -> None:
        if self._looking is not None:
            self._looking = None
            self.update()

    # What people do

    def play(self, *moves: Move, step: bool = True) -> None:
        """Make a person's moves. Undo goes back to before the last `step`, so a scene can group a turn's."""
        if self.replaying or (not self.game.over and self.bots[self.game.to_move]):
            raise ValueError("It is not your move. Wait for the bots, or go to the end of the replay.")
        start = self.game.moves_made
        try:
            for move in moves:
                self._move(move)
        finally:
            if self.game.moves_made > start:
                if step:
                    self._stops.append(start)
                self.desk.notices.clear("error")
                self.hint = None
            self.update()

    def turn_to(self, seat: int) -> None:
        """In a simultaneous turn, give the screen to another of the people who have yet to move."""
        if self.waiting and seat in self.people:
            self.game.turn_to(seat)
            self.hint = None
            self.update()

    def undo(self) -> None:
        if self._stops:
            stop = self._stops.pop()
            self._taken_back.append(TakenBack(stop, self.game.log["steps"][stop + 1 :], deepcopy(self.notes)))
            self.game.undo(self.game.moves_made - stop)
            self._rewound()

    def redo(self) -> None:
        """Put back what `undo` last took, the scene's notes included."""
        if self._taken_back:
            taken = self._taken_back.pop()
            self._stops.append(taken.stop)
            self.game.follow(taken.steps)
            self.notes = taken.notes
            self._rewound()

    def ask_hint(self) -> None:
        if self.waiting:
            self.hint = self.game.suggest("child" if self.desk.profile.name == "child" else "adult")
            self.update()

    def look(self, moves: int) -> None:
        """Show the game after so many moves; its last is the live game."""
        self.shown = self.game if moves >= self.game.moves_made else self.game.at(max(0, moves))
        self._looking = None
        self.update()

    def pause(self, paused: bool) -> None:
        self.paused = paused
        if paused:
            self._looking = None
        self.update()

    def update(self) -> None:
        """Redraw, keep the game on disk, and let a bot move."""
        while self._bot_is_next() and not running_loop():
            self._bot_move()
        if self._looking != self.game.to_move:
            self._looking = None
        bot_is_next = self._bot_is_next()
        self.changed()
        if bot_is_next:
            self.desk.later(self._onlooker.bot_delay(), self._bot_step, name=self)

    def changed(self) -> None:
        self._onlooker.match_changed()

    def _rewound(self) -> None:
        self._rewinds += 1
        self.shown = self.game
        self.hint = None
        self._looking = None
        self.update()

    def _move(self, move: Move) -> None:
        self.game.play(move)
        self._taken_back = []
        if self._looking != self.game.to_move:
            self._looking = None

    def _bot_is_next(self) -> bool:
        """In a simultaneous turn the bots go first, so that nobody waits for them."""
        if self.game.over or self.paused or self.replaying:
            return False
        bots = [seat for seat in self.game.movers() if self.bots[seat]]
        if bots and self.game.to_move not in bots:
            self.game.turn_to(bots[0])
        return bool(bots)

    def _bot_move(self) -> None:
        level = self.bots[self.game.to_move] or "adult"
        usual = self.desk.profile
        self._move(self.game.suggest(usual if level == usual.name else Profile(level)))

    def _bot_step(self) -> None:
        if self._bot_is_next():
            self._bot_move()
            self.update()
