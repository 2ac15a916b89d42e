"""What lies on the table for all to see, and where planes can fly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from wordlab.core.errors import MoveError
from wordlab.games.routes.engine.spaces import (
    ALL_EDGES,
    HEADING_OF,
    OPPOSITE,
    SOUTH,
    STEPS,
    Cell,
    Edge,
    Edges,
    Lie,
    beside,
    place,
)
from wordlab.games.routes.engine.tables import NO_PATH, Airport, Card, Route


class _Flight(NamedTuple):
    """One that may go on."""

    at: Cell
    exits: Edges
    path: list[Cell]


@dataclass(slots=True)
class Board:
    """The tiles, and the tags, dice and planes on them."""

    airports: dict[Cell, Airport] = field(default_factory=dict)
    routes: dict[Cell, Lie] = field(default_factory=dict)
    tags: dict[Cell, tuple[str, ...]] = field(default_factory=dict)  # the top of a stack, or all that were dropped
    dice: dict[Cell, int] = field(default_factory=dict)
    rim: dict[Cell, None] = field(default_factory=dict)  # where a card can be laid, oldest first
    # By seat:
    homes: list[Cell] = field(default_factory=list)
    planes: list[Cell] = field(default_factory=list)
    headings: list[Edge] = field(default_factory=list)  # as each plane came onto its space
    controlled: dict[int, Cell] = field(default_factory=dict)

    def copy(self) -> "Board":
        return Board(
            self.airports.copy(),
            self.routes.copy(),
            self.tags.copy(),
            self.dice.copy(),
            self.rim.copy(),
            self.homes.copy(),
            self.planes.copy(),
            self.headings.copy(),
            self.controlled.copy(),
        )

    # Laying out

    def put(self, cell: Cell, tile: Airport | Lie) -> None:
        if isinstance(tile, Airport):
            self.airports[cell] = tile
            self.tags[cell] = ()
        else:
            self.routes[cell] = tile

    def park(self, homes: Sequence[Cell]) -> None:
        """Each plane starts at its home."""
        self.homes = list(homes)
        self.planes = list(homes)
        self.headings = [SOUTH] * len(homes)

    def grow(self, cell: Cell) -> None:
        """A card has been laid here, so the next may go beside it."""
        self.rim.pop(cell, None)
        for neighbour in beside(cell):
            if neighbour not in self.routes and neighbour not in self.airports:
                self.rim[neighbour] = None

    def spaces_for(self, card: Card) -> list[Cell]:
        """Where a card may be laid. Every card on the table can be linked to home, so any route will do."""
        if isinstance(card, Route):
            return list(self.rim)
        return [cell for cell in self.rim if not self.routes.keys().isdisjoint(beside(cell))]

    # Planes and dice

    def is_free(self, cell: Cell) -> bool:
        """Whether a space has neither a plane nor a die on it."""
        return cell not in self.planes and cell not in self.dice

    def can_close(self, cell: Cell) -> bool:
        """A die goes on a free airport, or on a free route that is beside no airport."""
        if not self.is_free(cell):
            return False
        if cell in self.routes:
            return self.airports.keys().isdisjoint(beside(cell))
        return cell in self.airports

    def closable(self) -> Iterator[Cell]:
        """Every space where a die may go."""
        yield from filter(self.can_close, self.airports)
        yield from filter(self.can_close, self.routes)

    def barred(self, seat: int) -> set[Cell]:
        """The spaces that this plane cannot enter. Its home admits it beside another plane, but not under a die."""
        barred = {*self.planes[:seat], *self.planes[seat + 1 :]}
        barred.discard(self.homes[seat])
        barred.update(self.dice)
        return barred

    # Flying

    def exits(self, cell: Cell, heading: Edge) -> Edges:
        """An airport is left by any edge, and a route along its path."""
        return ALL_EDGES if cell in self.airports else (self.routes[cell].onward[heading],)

    def take_offs(self, seat: int, may_turn_back: bool) -> Edges:
        """The edges by which a plane can leave the space where it stands."""
        cell = self.planes[seat]
        exits = self.exits(cell, self.headings[seat])
        if may_turn_back and cell in self.routes:
            return *exits, OPPOSITE[self.headings[seat]]
        return exits

    def joins(self, here: Cell, edge: Edge) -> bool:
        """Whether a plane that leaves by this edge finds a path, or flies into an airport."""
        there = here + STEPS[edge]
        if there in self.routes:
            return self.routes[there].onward[edge] != NO_PATH
        return there in self.airports and here in self.routes

    def check_flight(self, seat: int, path: Sequence[Cell], may_turn_back: bool) -> None:
        """Raise a MoveError that says what stops this flight, if anything does."""
        here = self.planes[seat]
        exits = self.take_offs(seat, may_turn_back)
        barred = self.barred(seat)
        for cell in path:
            edge = HEADING_OF.get(cell - here)
            if edge is None or edge not in exits or not self.joins(here, edge):
                raise MoveError(f"No path leads on from {place(here)} to {place(cell)}. Follow paths that line up.")
            if cell in barred:
                cause = "closed by a die" if cell in self.dice else "taken by another plane"
                raise MoveError(f"The space {place(cell)} is {cause}. Fly another way.")
            here = cell
            exits = self.exits(cell, edge)

    def flights(self, seat: int, spaces: int, may_turn_back: bool) -> dict[Cell, list[Cell]]:
        """The shortest flight to each space in reach, as the tiles lie."""
        barred = self.barred(seat)
        seen: set[tuple[Cell, Edge]] = set()
        shortest: dict[Cell, list[Cell]] = {}
        queue = [_Flight(self.planes[seat], self.take_offs(seat, may_turn_back), [])]
        for here, exits, path in queue:
            if len(path) == spaces:
                break
            for edge in exits:
                cell = here + STEPS[edge]
                if (cell, edge) not in seen and cell not in barred and self.joins(here, edge):
                    seen.add((cell, edge))
                    longer = [*path, cell]
                    shortest.setdefault(cell, longer)
                    queue.append(_Flight(cell, self.exits(cell, edge), longer))
        return shortest
