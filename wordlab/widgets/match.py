"""A game at the table: who is a bot, whether it is paused, and which moment of it is on screen."""

from collections.abc import Callable, Sequence
from typing import Any

from wordlab.core.game import Game
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.widgets.desk import Desk
from wordlab.widgets.notices import running_loop


class Match:
    """Scenes draw `shown`, and make people's moves with `play`. Bots move by themselves."""

    def __init__(self, desk: Desk, game: Game, bots: Sequence[str | None], big: bool = False) -> None:
        self.desk, self.game, self.shown, self.big = desk, game, game, big
        self.bots = list(bots)  # each seat's level, or None for people
        self.paused = False
        self.hint: Move | None = None
        self.notes: dict[str, Any] = {}  # the scene's own plain data, which survives a reload
        self.changed: Callable[[], None] = lambda: None
        self.delay: Callable[[], float] = lambda: 0.8  # before a bot's next move
        self._stops: list[int] = []  # the moments at which a person was about to move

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

    def play(self, *moves: Move, step: bool = True) -> None:
        """Make a person's moves. Undo goes back to before the last `step`, so a scene can group a turn's."""
        if self.replaying or (not self.game.over and self.bots[self.game.to_move]):
            raise ValueError("It is not your move. Wait for the bots, or go to the end of the replay.")
        start = self.game.moves_made
        try:
            for move in moves:
                self.game.play(move)
        finally:
            if self.game.moves_made > start:
                self._stops += [start] * step
                self.desk.notices.clear("error")
                self.hint = None
            self.update()

    def undo(self) -> None:
        if self._stops:
            self.game.undo(self.game.moves_made - self._stops.pop())
            self.hint, self.shown = None, self.game
            self.update()

    def ask_hint(self) -> None:
        if self.waiting:
            self.hint = self.game.suggest("child" if self.desk.profile.name == "child" else "adult")
            self.update()

    def look(self, moves: int) -> None:
        """Show the game after so many moves; its last is the live game."""
        self.shown = self.game if moves >= self.game.moves_made else self.game.at(max(0, moves))
        self.update()

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self.update()

    def update(self) -> None:
        """Redraw, keep the game on disk, and let a bot move."""
        while self._bot_is_next and not running_loop():
            self._bot_move()
        self.changed()
        if self._bot_is_next:
            self.desk.later(self.delay(), self._bot_step, name=self)

    def to_data(self) -> dict[str, Any]:
        return {"log": self.game.log, "bots": self.bots, "stops": self._stops, "notes": self.notes}

    def resume(self, data: dict[str, Any]) -> None:
        self._stops, self.notes = data["stops"], data["notes"]

    @property
    def _bot_is_next(self) -> bool:
        return not (self.game.over or self.paused or self.replaying) and bool(self.bots[self.game.to_move])

    def _bot_move(self) -> None:
        level, usual = self.bots[self.game.to_move] or "adult", self.desk.profile
        self.game.play(self.game.suggest(usual if level == usual.name else Profile(level)))

    def _bot_step(self) -> None:
        if self._bot_is_next:
            self._bot_move()
            self.update()
