"""Where every piece is: on the board, out of sight in the stock, or in a player's luggage."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wordlab.games.routes.engine.board import Board
from wordlab.games.routes.engine.spaces import Cell, Lie
from wordlab.games.routes.engine.tables import Card, Route
from wordlab.words.tiles import Word, tiles_in, without

Phase = Literal["lay", "change", "fly", "close", "score"]  # in a turn's order; "score" comes when all are grounded


@dataclass(slots=True)
class Turn:
    """What the player to move has done so far, and has left."""

    spaces: int  # left to fly
    phase: Phase = "change"
    drawn: list[Card] = field(default_factory=list)  # and not yet laid
    changed: dict[Cell, Lie] = field(default_factory=dict)  # with the way that each tile lay before
    flown: list[Cell] = field(default_factory=list)
    served: list[Cell] = field(default_factory=list)  # where a tag was taken or dropped
    landed: bool = False  # just now, at an airport that has yet to serve the player
    lowered: bool = False  # a die, under the optional countdown
    rolled: int = 0  # the die that is to close a space

    def serve(self, airport: Cell) -> None:
        """An airport serves a player once a turn."""
        self.served.append(airport)
        self.landed = False


class LaidWord(NamedTuple):
    """A word as the word list has it, and the tags that it is made of."""

    word: str
    tags: Word


@dataclass(slots=True)
class Luggage:
    """What a player has."""

    hand: list[str] = field(default_factory=list)  # every tag but those in the airport's word
    words: list[LaidWord] = field(default_factory=list)  # made of tags in the hand
    control: LaidWord | None = None  # the airport's word, with the tags that join its code
    dice: int = 1
    swaps: int = 0
    last_turns: int | None = None  # once the count to grounding runs
    grounded: bool = False

    @property
    def loose(self) -> list[str]:
        """The tags that are in no word."""
        return without(self.hand, tiles_in(word.tags for word in self.words)) or []


@dataclass(slots=True)
class Stock:
    """What no player can see."""

    spare: list[str]
    buried: dict[Cell, list[str]] = field(default_factory=dict)  # the tags under the top of each stack
    pile: list[Card] = field(default_factory=list)

    def take_tags(self, count: int) -> list[str]:
        """So many, or as many as are left."""
        taken = self.spare[:count]
        del self.spare[:count]
        return taken

    def draw_cards(self, count: int) -> list[Card]:
        """So many, or as many as are left."""
        drawn = self.pile[:count]
        del self.pile[:count]
        return drawn


@dataclass(slots=True)
class Position:
    """All that a game holds at one moment."""

    board: Board
    stock: Stock
    luggage: list[Luggage]
    turn: Turn

    @property
    def all_laid(self) -> bool:
        """Whether no card is left to lay: none at all, or only airports with no place to go."""
        for card in self.turn.drawn + self.stock.pile:
            if isinstance(card, Route) or self.board.spaces_for(card):
                return False
        return True
