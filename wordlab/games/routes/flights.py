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
    """The flight that gains most, keeping the `width` most promising plans after each space.

    A plan is plain tuples, and its last space and change are added only if it is kept: this is the engine's hot spot.
    """
    faces, routes, airports, barred, fixed = (
        sky.board.faces,
        sky.board.routes,
        sky.board.airports,
        sky.barred,
        sky.fixed,
    )
    best, most, seen = Plan(), 0.0, dict[int, float]()  # the best value that has left each space by each edge
    plans: list[Any] = [(0.0, 0.0, sky.start, sky.exits, sky.changes, None, {}, None, ())]
    for spaces_left in reversed(range(sky.spaces)):
        longer: list[Any] = []
        for _, value, here, exits, spare, path, changes, new_face, dropped in plans:
            path = () if path is None else (*path, here)
            changes, from_route = changes | {here: new_face} if new_face else changes, here in faces
            for edge in exits:
                if (cell := here + STEPS[edge]) in barred:
                    continue
                if cell in faces and spaces_left:
                    way, key = (changes.get(cell) or faces[cell])[edge ^ 2], cell * 256 + spare * 8
                    if way >= 0 and seen.get(key + way, -1) < value:
                        seen[key + way], rank = value, value + SPARE_CHANGE * spare
                        longer.append((rank, value, cell, (way,), spare, path, changes, None, dropped))
                    if spare and cell not in path and cell not in fixed:
                        for out, face in _turnings(routes[cell])[edge ^ 2]:
                            if out != way and seen.get(key - 8 + out, -1) < value:
                                seen[key - 8 + out], rank = value, value + SPARE_CHANGE * (spare - 1)
                                longer.append((rank, value, cell, (out,), spare - 1, path, changes, face, dropped))
                elif from_route and cell in airports:
                    gain, tag, bonus = worth(cell, dropped) if cell not in path else (0, "", 0)
                    total, used = value + gain, (*dropped, tag) if tag else dropped
                    if total + bonus > most:
                        best, most = Plan((*path, cell), changes, used), total + bonus
                    if seen.get(key := cell * 256 + spare * 8, -1) < total:
                        seen[key], rank = total, total + SPARE_CHANGE * spare
                        longer.append((rank, total, cell, ALL_EDGES, spare, path, changes, None, used))
        longer.sort(key=itemgetter(0), reverse=True)
        plans = longer[:width]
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
    by_cost, seen, cost = defaultdict[int, list[Any]](list), dict[tuple[Cell, int], Any](), 0
    by_cost[0] = [(start, edge, None) for edge in exits]
    while by_cost:
        for here, edge, before in by_cost.pop(cost, ()):
            if (step := (cell := here + STEPS[edge], edge)) in seen:
                continue
            seen[step], later = before, cost + 1 + WAITING_COST * (cell in sky.barred)
            if cell in faces:
                if (way := faces[cell][edge ^ 2]) >= 0:
                    by_cost[later].append((cell, way, step))
                if turn:
                    by_cost[later + CHANGE_COST] += (cell, edge, step), (cell, edge ^ 1, step), (cell, edge ^ 3, step)
            elif here in faces and cell in sky.board.airports:
                if wanted(cell):
                    steps = [(cell, edge, -1)]
                    while earlier := seen[steps[-1][:2]]:
                        steps.append((earlier[0], earlier[1], steps[-1][1]))
                    return steps[::-1]
                by_cost[later] += (cell, 0, step), (cell, 1, step), (cell, 2, step), (cell, 3, step)
        cost += 1
    return []
