"""Spaces on the table, and the ways in which a route tile can lie on one."""

from functools import cache
from typing import NamedTuple

from wordlab.core.errors import MoveError
from wordlab.games.routes.engine.tables import FACES, NO_PATH, SIDES, Face, Route, turned

Cell = int  # row * ROW + column, so that a step is an addition
Edge = int  # north, east, south or west; also a plane's heading, as it leaves a space by that edge
Edges = tuple[Edge, ...]

ROW = 10_007  # far wider than any table
NORTH, EAST, SOUTH, WEST = ALL_EDGES = (0, 1, 2, 3)
# By edge:
OPPOSITE = (SOUTH, WEST, NORTH, EAST)
STEPS = (-ROW, 1, ROW, -1)
HEADING_OF = {step: edge for edge, step in enumerate(STEPS)}


def place(cell: Cell) -> list[int]:
    """A cell's row and column."""
    row = (cell + ROW // 2) // ROW
    return [row, cell - row * ROW]


def cell_at(at: object) -> Cell:
    """The cell that a move names."""
    if type(at) is list and len(at) == 2:
        row, column = at
        if type(row) is int and type(column) is int and abs(column) < ROW // 4:
            return row * ROW + column
    raise MoveError("A space is written as [row, column], in whole numbers.")


def beside(cell: Cell) -> tuple[Cell, ...]:
    """The four spaces that share an edge with this one."""
    return cell - ROW, cell + 1, cell + ROW, cell - 1


class Way(NamedTuple):
    """How a plane can get across a route tile."""

    out: Edge
    change: "Lie | None"  # how the tile must be turned first


class Lie:
    """A route tile as it lies. There is one of each, so they are compared by identity."""

    def __init__(self, route: Route, face: Face) -> None:
        self.route = route
        self.face = face
        self.paths = SIDES[face]
        # By the heading of a plane that comes onto the tile:
        self.onward = tuple(face[OPPOSITE[heading]] for heading in ALL_EDGES)

    def ways(self, heading: Edge) -> list[Way]:
        """Each edge to leave the tile by. The way that is open comes first."""
        open_edge = self.onward[heading]
        changes = {other.onward[heading]: other for other in lies_of(self.route)}
        ways = [Way(out, change) for out, change in changes.items() if out not in (NO_PATH, open_edge)]
        return ways if open_edge == NO_PATH else [Way(open_edge, None), *ways]

    def __reduce__(self) -> tuple[object, ...]:
        """A copy, or a pickle when it is read, is the very same lie."""
        return lie_showing, (self.route, self.face)


lie_showing = cache(Lie)  # which is what keeps them to one of each


@cache
def lying(route: Route, side: int, quarters: int) -> Lie:
    """A tile with its front (0) or its back (1) up, after so many quarter turns."""
    return lie_showing(route, turned(FACES[route[side]], quarters))


@cache
def lies_of(route: Route) -> tuple[Lie, ...]:
    """Every way in which a tile can lie. Between them they join any two edges."""
    return tuple(dict.fromkeys(lying(route, side, quarters) for side in (0, 1) for quarters in range(4)))
