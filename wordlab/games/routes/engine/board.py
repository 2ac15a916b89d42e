"""What lies on the table for all to see, and where planes can fly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from wordlab.core.errors import MoveError
from wordlab.games.routes.engine.tables import FACES, Airport, Face, Route, turned

Cell = int  # row * ROW + column, so that a step is an addition
ROW = 10_007
STEPS = (-ROW, 1, ROW, -1)  # through the north, east, south and west edges; an edge faces `edge ^ 2`
ALL_EDGES, EDGE_OF = (0, 1, 2, 3), {step: edge for edge, step in enumerate(STEPS)}


def place(cell: Cell) -> list[int]:
    """A cell's row and column."""
    row = (cell + ROW // 2) // ROW
    return [row, cell - row * ROW]


def cell_at(at: object) -> Cell:
    if type(at) is list and len(at) == 2 and type(at[0]) is type(at[1]) is int and abs(at[1]) < ROW // 4:
        return at[0] * ROW + at[1]
    raise MoveError("A space is written as [row, column], in whole numbers.")


@cache
def beside(cell: Cell) -> tuple[Cell, ...]:
    return cell - ROW, cell + 1, cell + ROW, cell - 1


@cache
def lying(route: Route, side: int, quarters: int) -> Face:
    return turned(FACES[route[side]], quarters)


@cache
def faces_of(route: Route) -> tuple[Face, ...]:
    """Every way in which a tile can lie. Between them they join any two edges."""
    return tuple(dict.fromkeys(lying(route, side, quarters) for side in (0, 1) for quarters in ALL_EDGES))


@dataclass
class Board:
    airports: dict[Cell, Airport] = field(default_factory=dict)
    routes: dict[Cell, Route] = field(default_factory=dict)
    faces: dict[Cell, Face] = field(default_factory=dict)
    tags: dict[Cell, tuple[str, ...]] = field(default_factory=dict)  # the top of a stack, or all that were dropped
    dice: dict[Cell, int] = field(default_factory=dict)
    planes: list[Cell] = field(default_factory=list)
    entered: list[int] = field(default_factory=list)  # the edge by which each plane came onto its tile
    homes: list[Cell] = field(default_factory=list)
    controlled: dict[int, Cell] = field(default_factory=dict)
    rim: dict[Cell, None] = field(default_factory=dict)  # where a card can be laid, oldest first

    def put(self, cell: Cell, tile: Airport | Route, face: Face = ()) -> None:
        if isinstance(tile, Airport):
            self.airports[cell], self.tags[cell] = tile, ()
        else:
            self.routes[cell], self.faces[cell] = tile, face

    def grow(self, cell: Cell) -> None:
        self.rim.pop(cell, None)
        self.rim.update({c: None for c in beside(cell) if c not in self.faces and c not in self.airports})

    def spaces_for(self, card: Airport | Route) -> list[Cell]:
        """Where a card may be laid. Every card on the table can be linked to home, so any route will do."""
        return [c for c in self.rim if isinstance(card, Route) or not self.faces.keys().isdisjoint(beside(c))]

    def can_close(self, cell: Cell) -> bool:
        free = cell not in self.planes and cell not in self.dice
        open_sky = cell in self.faces and self.airports.keys().isdisjoint(beside(cell))
        return free and (open_sky or cell in self.airports)

    def closable(self) -> Iterator[Cell]:
        return (cell for tiles in (self.airports, self.faces) for cell in tiles if self.can_close(cell))

    def barred(self, seat: int) -> set[Cell]:
        """The spaces that this plane cannot enter."""
        return {*self.planes[:seat], *self.planes[seat + 1 :]} - {self.homes[seat]} | self.dice.keys()

    def exits(self, cell: Cell, entered: int, may_turn_back: bool = False) -> tuple[int, ...]:
        if cell in self.airports:
            return ALL_EDGES
        return (self.faces[cell][entered], entered) if may_turn_back else (self.faces[cell][entered],)

    def joins(self, here: Cell, edge: int) -> bool:
        """Whether a plane that leaves by this edge finds a path, or flies into an airport."""
        there = here + STEPS[edge]
        if there in self.faces:
            return self.faces[there][edge ^ 2] >= 0
        return there in self.airports and here in self.faces

    def check_flight(self, seat: int, path: Sequence[Cell], may_turn_back: bool) -> int:
        """The edge by which a flight enters its last space, or a MoveError that says what stops it."""
        here, entered, barred = self.planes[seat], self.entered[seat], self.barred(seat)
        for cell in path:
            edge = EDGE_OF.get(cell - here, -1)
            if edge not in self.exits(here, entered, may_turn_back) or not self.joins(here, edge):
                raise MoveError(f"No path leads on from {place(here)} to {place(cell)}. Follow paths that line up.")
            if cell in barred:
                cause = "closed by a die" if cell in self.dice else "taken by another plane"
                raise MoveError(f"The space {place(cell)} is {cause}. Fly another way.")
            here, entered, may_turn_back = cell, edge ^ 2, False
        return entered

    def flights(self, seat: int, spaces: int, may_turn_back: bool) -> dict[Cell, list[Cell]]:
        """The shortest flight to each space in reach, as the tiles lie."""
        barred, seen, found = self.barred(seat), set(), dict[Cell, list[Cell]]()
        queue = [(self.planes[seat], self.entered[seat], list[Cell]())]
        for here, entered, path in queue:
            for edge in self.exits(here, entered, may_turn_back and not path) if len(path) < spaces else ():
                cell = here + STEPS[edge]
                if (cell, edge) not in seen and cell not in barred and self.joins(here, edge):
                    seen.add((cell, edge))
                    found.setdefault(cell, [*path, cell])
                    queue.append((cell, edge ^ 2, [*path, cell]))
        return found
