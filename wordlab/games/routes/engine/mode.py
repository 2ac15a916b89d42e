"""What Lost Luggage and Drop Your Bags each decide: all that happens to tags."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from wordlab.core.errors import MoveError
from wordlab.core.game import Game
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.routes.engine.position import Position
from wordlab.games.routes.engine.spaces import Cell
from wordlab.games.routes.engine.speller import speller_of


class Mode(ABC):
    """The answers given here are those of a game that lacks the rule."""

    title: ClassVar[str]
    collecting = False  # whether a landing takes a tag
    tags_left = 0  # in the airports' stacks

    def __init__(self, game: Game, position: Position) -> None:
        self.deck = game.deck
        self.rules = game.rules
        self.fact = game.fact
        self.position = position

    @abstractmethod
    def open_airports(self, cells: Sequence[Cell]) -> None:
        """These airports have just been laid."""

    @abstractmethod
    def land(self, seat: int, airport: Cell) -> bool:
        """A plane has entered an airport. True if that wins the game."""

    @abstractmethod
    def end_turn(self, seat: int, idle: bool) -> list[int]:
        """A turn has ended, with every card laid. Gives the winners, if that brings a stalemate."""

    @abstractmethod
    def standing(self) -> list[float]:
        """How well each seat is doing: more is better."""

    @property
    def controlling(self) -> bool:
        """Whether airports without tags can be controlled yet."""
        return False

    def may_control(self, seat: int) -> bool:
        """Whether a seat may now take the airport where its plane is."""
        return False

    def may_swap(self, seat: int) -> bool:
        """Whether a seat may spend this turn trading a tag."""
        return False

    def unscrambled(self, tags: Sequence[str]) -> str:
        """The most familiar word that these tags make, in any order."""
        word = self.fact(lambda: next(iter(speller_of(self.deck).unscramble(tags)), ""))
        if not word:
            _ = catalogue_of(self.deck)
            raise MoveError(_("{letters} make no word. Try other tags.", letters=" ".join(tags)))
        return word
