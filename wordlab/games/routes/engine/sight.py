"""What a bot is shown."""

from dataclasses import dataclass

from wordlab.games.routes.engine.board import Board
from wordlab.games.routes.engine.position import Phase
from wordlab.games.routes.engine.spaces import Cell
from wordlab.games.routes.engine.tables import Card


@dataclass(slots=True)
class Sight:
    """One moment, as a seat sees it. It holds nothing that is hidden."""

    seat: int
    turns: int
    board: Board
    standing: list[float]
    hand: tuple[str, ...]
    grounded: bool
    # The turn so far
    phase: Phase
    drawn: tuple[Card, ...]
    changed: tuple[Cell, ...]
    served: tuple[Cell, ...]
    landed: bool
    # What the rules allow just now
    changes_left: int
    spaces_left: int
    collecting: bool
    controlling: bool
    lowerable: list[Cell]
    may_roll: bool
    may_swap: bool

    @property
    def here(self) -> Cell:
        return self.board.planes[self.seat]
