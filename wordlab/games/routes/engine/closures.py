"""Dice that close an airport or a stretch of sky for a few turns."""

from wordlab.core.deck import Deck
from wordlab.core.errors import MoveError
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.routes.engine.position import Position
from wordlab.games.routes.engine.rules import has_closures
from wordlab.games.routes.engine.spaces import Cell


class Closures:
    """Rolling a die onto the board, and counting it down again."""

    def __init__(self, deck: Deck, position: Position) -> None:
        self.deck = deck
        self.position = position
        self.in_play = has_closures(deck)
        self.optional_countdown = deck.rules["countdown"] == "optional"
        self.made = 0  # in this game

    def may_roll(self, seat: int) -> bool:
        """It takes a die in hand, and a space to put it on."""
        if not self.in_play or not self.position.luggage[seat].dice:
            return False
        board = self.position.board
        surely_room = len(board.airports) > len(board.planes) + len(board.dice)
        return surely_room or next(board.closable(), None) is not None

    def close(self, seat: int, cell: Cell) -> None:
        """Put the die that was rolled on a space."""
        if not self.position.board.can_close(cell):
            _ = catalogue_of(self.deck)
            raise MoveError(_("A die goes on a free airport, or on a free route that is beside no airport."))
        self.put(seat, cell, self.position.turn.rolled)

    def put(self, seat: int, cell: Cell, pips: int) -> None:
        """On a space that is known to take a die."""
        self.position.board.dice[cell] = pips
        self.position.luggage[seat].dice -= 1
        self.made += 1

    def count_down(self, seat: int) -> None:
        """As a turn begins, every die drops by one, unless lowering is left to the players."""
        if not self.optional_countdown:
            for cell in list(self.position.board.dice):
                self._drop_by_one(seat, cell)

    def lowerable(self) -> list[Cell]:
        """With the optional countdown, a player may lower one die a turn."""
        if self.optional_countdown and not self.position.turn.lowered:
            return list(self.position.board.dice)
        return []

    def lower(self, seat: int, cell: Cell) -> None:
        """The one die that a player chooses to lower this turn."""
        if cell not in self.lowerable():
            raise MoveError("With the optional countdown, you may lower one die on the board each turn.")
        self._drop_by_one(seat, cell)
        self.position.turn.lowered = True

    def _drop_by_one(self, seat: int, cell: Cell) -> None:
        """Whoever takes a die to nought keeps it."""
        dice = self.position.board.dice
        dice[cell] -= 1
        if not dice[cell]:
            del dice[cell]
            self.position.luggage[seat].dice += 1
