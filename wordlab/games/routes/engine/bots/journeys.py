"""Heading for an airport that is more than a turn away."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

from wordlab.games.routes.engine.bots.flights import Plan, Sky
from wordlab.games.routes.engine.spaces import ALL_EDGES, OPPOSITE, STEPS, Cell, Edge, Edges, Lie, lies_of
from wordlab.games.routes.engine.tables import NO_PATH

Wanted = Callable[[Cell], bool]
Trail = tuple[Cell, Edge, "Trail"] | None  # a space, the heading onto it, and the way there

CHANGE_COST = 3  # in spaces
WAITING_COST = 12  # for a plane or a die to go

_BUT_BACK = [(edge, edge ^ 1, edge ^ 3) for edge in ALL_EDGES]  # straight on, and to either side
_ONLY = [(edge,) for edge in ALL_EDGES]


class Step(NamedTuple):
    cell: Cell
    heading: Edge
    out: Edge


def head_for(sky: Sky, plan: Plan, wanted: Wanted, tiles_can_change: bool) -> Plan:
    """The plan, carried on toward the nearest wanted airport as far as this turn allows."""
    routes = sky.board.routes | dict(plan.changes)
    path = list(plan.path)
    changes = dict(plan.changes)
    start, exits = (path[-1], ALL_EDGES) if path else (sky.start, sky.exits)
    trail = _journey(sky, routes, start, exits, wanted, tiles_can_change)
    for cell, heading, out in _retraced(trail):
        if len(path) >= sky.spaces or cell in sky.barred:
            break
        if cell in routes and routes[cell].onward[heading] != out:
            if len(changes) >= sky.changes or cell in path or cell in sky.fixed:
                break
            lies = lies_of(routes[cell].route)
            routes[cell] = changes[cell] = next(lie for lie in lies if lie.face[OPPOSITE[heading]] == out)
        path.append(cell)
    return Plan(tuple(path), changes, plan.dropped)


def _journey(
    sky: Sky, routes: Mapping[Cell, Lie], start: Cell, exits: Edges, wanted: Wanted, tiles_can_change: bool
) -> Trail:
    """The cheapest way to a wanted airport, over any number of turns."""
    airports = sky.board.airports
    barred = sky.barred
    by_cost: defaultdict[int, list[tuple[Cell, Edges, Trail]]] = defaultdict(list)
    by_cost[0].append((start, exits, None))
    entered: list[set[Cell]] = [set() for _ in ALL_EDGES]  # the routes, by heading
    reached: set[Cell] = set()
    cost = 0
    while by_cost:
        frontier = by_cost.pop(cost, ())
        cost += 1
        for here, edges, trail in frontier:
            for edge in edges:
                cell = here + STEPS[edge]
                if cell in routes:
                    if cell in entered[edge]:
                        continue
                    entered[edge].add(cell)
                    later = cost + WAITING_COST if cell in barred else cost
                    longer = (cell, edge, trail)
                    out = routes[cell].onward[edge]
                    if out != NO_PATH:
                        by_cost[later].append((cell, _ONLY[out], longer))
                    if cell not in reached and tiles_can_change:
                        reached.add(cell)
                        by_cost[later + CHANGE_COST].append((cell, _BUT_BACK[edge], longer))
                elif cell not in reached and cell in airports and here in routes:
                    if wanted(cell):
                        return cell, edge, trail
                    reached.add(cell)
                    later = cost + WAITING_COST if cell in barred else cost
                    by_cost[later].append((cell, ALL_EDGES, (cell, edge, trail)))
    return None


def _retraced(trail: Trail) -> list[Step]:
    steps = []
    out = NO_PATH
    while trail:
        cell, heading, trail = trail
        steps.append(Step(cell, heading, out))
        out = heading
    return steps[::-1]
