"""Planning tile changes and a flight together."""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from wordlab.games.routes.board import ALL_EDGES, STEPS, Board, Cell, faces_of
from wordlab.games.routes.tables import Face, Route

# For a landing and the tags dropped on the way: its gain, the tag to drop, and the bonus for stopping there.
Worth = Callable[[Cell, tuple[str, ...]], tuple[float, str, float]]
SPARE_CHANGE = 0.8  # what an unused tile change is worth to a plan, in tags
CHANGE_COST, WAITING_COST = 3, 12  # in spaces, on a journey of several turns


class Plan(NamedTuple):
    path: tuple[Cell, ...] = ()
    changes: dict[Cell, Face] = {}
    dropped: tuple[str, ...] = ()


class Sky(NamedTuple):
    """Where a plane is, and what it may still do this turn."""

    board: Board
    start: Cell
    exits: tuple[int, ...]
    spaces: int
    changes: int
    barred: Collection[Cell]
    fixed: Collection[Cell]  # tiles that cannot change


@cache
def _turnings(route: Route) -> list[list[tuple[int, Face]]]:
    """For each edge to enter by: every other edge, with a face that leads there."""
    return [list({face[edge]: face for face in faces_of(route) if face[edge] >= 0}.items()) for edge in ALL_EDGES]


def best_flight(sky: Sky, worth: Worth, width: int) -> Plan:
    """The flight that gains most, keeping the `width` most promising plans after each space."""
    faces, routes, airports, barred, fixed = (
        sky.board.faces,
        sky.board.routes,
        sky.board.airports,
        sky.barred,
        sky.fixed,
    )
    best, most, seen = Plan(), 0.0, dict[tuple[Cell, int, int], float]()
    plans: list[Any] = [(0.0, 0.0, sky.start, sky.exits, sky.changes, (), {}, ())]
    for _ in range(sky.spaces):
        longer = []
        for _, value, here, exits, spare, path, changes, dropped in plans:
            for edge in exits:
                cell = here + STEPS[edge]
                if cell in barred:
                    continue
                if cell in faces:
                    way = changes.get(cell, faces[cell])[edge ^ 2]
                    may_change = spare and cell not in path and cell not in fixed
                    for out, face in _turnings(routes[cell])[edge ^ 2]:
                        left = spare - (out != way)
                        if (out == way or may_change) and seen.get((cell, out, left), -1) < value:
                            seen[cell, out, left], made = value, changes if out == way else changes | {cell: face}
                            rank = value + SPARE_CHANGE * left
                            longer.append((rank, value, cell, (out,), left, (*path, cell), made, dropped))
                elif cell in airports and here in faces:
                    gain, tag, bonus = worth(cell, dropped) if cell not in path else (0, "", 0)
                    total, used = value + gain, (*dropped, tag) if tag else dropped
                    if total + bonus > most:
                        best, most = Plan((*path, cell), changes, used), total + bonus
                    if seen.get((cell, -1, spare), -1) < total:
                        seen[cell, -1, spare], rank = total, total + SPARE_CHANGE * spare
                        longer.append((rank, total, cell, ALL_EDGES, spare, (*path, cell), changes, used))
        plans = sorted(longer, key=itemgetter(0), reverse=True)[:width]
    return best


def head_for(sky: Sky, plan: Plan, wanted: Callable[[Cell], bool], can_change: bool) -> Plan:
    """The plan, carried on toward the nearest wanted airport as far as this turn allows."""
    faces, path, changes = sky.board.faces, list(plan.path), dict(plan.changes)
    start, exits = (path[-1], ALL_EDGES) if path else (sky.start, sky.exits)
    for cell, edge, out in _journey(sky, faces | changes, start, exits, wanted, can_change):
        if len(path) >= sky.spaces or cell in sky.barred:
            break
        if cell in faces and changes.get(cell, faces[cell])[edge ^ 2] != out:
            if len(changes) >= sky.changes or cell in path or cell in sky.fixed:
                break
            changes[cell] = dict(_turnings(sky.board.routes[cell])[edge ^ 2])[out]
        path.append(cell)
    return Plan(tuple(path), changes, plan.dropped)


def _journey(
    sky: Sky, faces: dict[Cell, Face], start: Cell, exits: tuple[int, ...], wanted: Callable[[Cell], bool], turn: bool
) -> list[tuple[Cell, int, int]]:
    """The cheapest way, over any number of turns: each space, with the edges by which it is reached and left."""
    by_cost, seen, cost = defaultdict[int, list[Any]](list), set(), 0
    by_cost[0] = [(start, edge, ()) for edge in exits]
    while by_cost:
        for here, edge, steps in by_cost.pop(cost, ()):
            cell = here + STEPS[edge]
            if (cell, edge) in seen:
                continue
            seen.add((cell, edge))
            later = cost + 1 + WAITING_COST * (cell in sky.barred)
            if cell in faces:
                way = faces[cell][edge ^ 2]
                for out in ALL_EDGES:
                    if out == way or (turn and out != edge ^ 2):
                        by_cost[later + CHANGE_COST * (out != way)].append((cell, out, (*steps, (cell, edge, out))))
            elif cell in sky.board.airports and here in faces:
                if wanted(cell):
                    return [*steps, (cell, edge, -1)]
                by_cost[later] += [(cell, out, (*steps, (cell, edge, out))) for out in ALL_EDGES]
        cost += 1
    return []
