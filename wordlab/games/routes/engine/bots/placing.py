"""Where a bot puts a card or a die, and which die it lowers."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from math import hypot

from wordlab.games.routes.engine.board import Board
from wordlab.games.routes.engine.sight import Sight
from wordlab.games.routes.engine.spaces import ALL_EDGES, ROW, STEPS, Cell, Lie, lies_of, place
from wordlab.games.routes.engine.tables import NO_PATH, Route

NEAR = 3  # spaces
COMPACTNESS = 3  # how much more it minds a card's distance from the middle than from its own plane


@cache
def _spaces(offset: Cell) -> int:
    """How many spaces apart two cells are, from their difference."""
    return sum(map(abs, place(offset)))


def _ring(spaces: int) -> list[Cell]:
    """The offsets of all that is so many spaces away."""
    span = range(-spaces, spaces + 1)
    return [row * ROW + column for row in span for column in span if abs(row) + abs(column) == spaces]


_RINGS = [_ring(spaces) for spaces in range(NEAR + 1)]


def _nearest(cells: Iterable[Cell], goal: Cell) -> Cell:
    return min(cells, key=lambda cell: _spaces(cell - goal))


def space_for_card(sight: Sight) -> Cell:
    """Near its own plane, keeping the table compact."""
    here = sight.here
    spaces = sight.board.spaces_for(sight.drawn[0])
    return min(spaces, key=lambda cell: _spaces(cell - here) + COMPACTNESS * hypot(*place(cell)))


def lie_for_card(board: Board, cell: Cell, card: Route) -> Lie:
    """Joined to as much as can be."""
    leads_on = [board.joins(cell, edge) or cell + STEPS[edge] in board.airports for edge in ALL_EDGES]

    def joins(lie: Lie) -> int:
        """A path counts for each end that leads on, and more if both do."""
        ends = [(edge, other) for edge, other in enumerate(lie.face) if other != NO_PATH]
        return sum(1 + leads_on[other] for edge, other in ends if leads_on[edge])

    return max(lies_of(card), key=joins)


def space_to_close(board: Board, seat: int, standing: Sequence[float], dropping: bool) -> Cell:
    """In the way of the leading rival: at their home if they are bound for it, or else near their plane."""
    rivals = [other for other in range(len(standing)) if other != seat]
    leader = max(rivals, key=lambda rival: (rival not in board.controlled, standing[rival]))
    bound_for_home = dropping and not standing[leader]
    goal = board.homes[leader] if bound_for_home else board.planes[leader]
    wanted: Mapping[Cell, object] = board.airports if dropping else board.tags  # an empty stack counts as none
    for ring in _RINGS:  # looking outward saves measuring the way to every airport
        nearest = [goal + offset for offset in ring if wanted.get(goal + offset) and board.is_free(goal + offset)]
        if nearest:
            return nearest[0] if len(nearest) == 1 else min(nearest, key=list(board.airports).index)
    free = [cell for cell in wanted if wanted[cell] and board.is_free(cell)]
    return _nearest(free or board.closable(), goal)


def die_to_lower(sight: Sight, dropping: bool) -> Cell:
    """The one that is most in its own way."""
    bound_for_home = dropping and not sight.hand
    return _nearest(sight.lowerable, sight.board.homes[sight.seat] if bound_for_home else sight.here)
