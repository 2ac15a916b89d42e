"""Heading for an airport that is more than a turn away."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from wordlab.games.routes.engine.bots.flights import Plan, Sky
from wordlab.games.routes.engine.spaces import ALL_EDGES, STEPS, Cell, Edge, Edges, Lie, lies_of
from wordlab.games.routes.engine.tables import NO_PATH

Wanted = Callable[[Cell], bool]
# Plain tuples, because a game makes thousands.
Trail = tuple[Cell, Edge, Edges, "Trail | None"]  # a space, the heading onto it, the ways on, and the way there
Step = tuple[Cell, Edge, Edge]  # a space, the heading onto it, and the edge that it is left by

CHANGE_COST = 3  # in spaces
WAITING_COST = 12  # for a plane or a die to go

_BUT_BACK = [(edge, edge ^ 1, edge ^ 3) for edge in ALL_EDGES]  # straight on, and to either side
_ONLY = [(edge,) for edge in ALL_EDGES]


def head_for(sky: Sky, plan: Plan, wanted: Wanted, tiles_can_change: bool) -> Plan:
    """The plan, carried on toward the nearest wanted airport as far as this turn allows."""
    path = list(plan.path)
    changes = dict(plan.changes)
    routes = sky.board.routes | changes
    start: Trail = (path[-1], NO_PATH, ALL_EDGES, None) if path else (sky.start, NO_PATH, sky.exits, None)
    for cell, heading, out in _journey(sky, routes, start, wanted, tiles_can_change):
        if len(path) >= sky.spaces or cell in sky.barred:
            break
        if cell in routes and routes[cell].onward[heading] != out:
            if len(changes) >= sky.changes or cell in path or cell in sky.fixed:
                break
            changes[cell] = next(lie for lie in lies_of(routes[cell].route) if lie.onward[heading] == out)
            routes[cell] = changes[cell]
        path.append(cell)
    return Plan(tuple(path), changes, plan.dropped)


def _journey(sky: Sky, routes: Mapping[Cell, Lie], start: Trail, wanted: Wanted, tiles_can_change: bool) -> list[Step]:
    """The cheapest way to a wanted airport, over any number of turns; or no steps, if there is none."""
    airports = sky.board.airports
    barred = sky.barred
    by_cost: defaultdict[int, list[Trail]] = defaultdict(list, {0: [start]})
    entered: list[set[Cell]] = [set(), set(), set(), set()]  # the routes, by heading
    reached: set[Cell] = set()
    cost = 0
    while by_cost:
        frontier = by_cost.pop(cost, ())
        cost += 1
        for trail in frontier:
            here, _, edges, _ = trail
            for edge in edges:
                cell = here + STEPS[edge]
                if cell in routes:
                    if cell in entered[edge]:
                        continue
                    entered[edge].add(cell)
                    later = cost + WAITING_COST if cell in barred else cost
                    out = routes[cell].onward[edge]
                    if out != NO_PATH:
                        by_cost[later].append((cell, edge, _ONLY[out], trail))
                    if tiles_can_change and cell not in reached:
                        reached.add(cell)
                        by_cost[later + CHANGE_COST].append((cell, edge, _BUT_BACK[edge], trail))
                elif cell not in reached and here in routes and cell in airports:
                    if wanted(cell):
                        return _retraced((cell, edge, (), trail))
                    reached.add(cell)
                    later = cost + WAITING_COST if cell in barred else cost
                    by_cost[later].append((cell, edge, ALL_EDGES, trail))
    return []


def _retraced(trail: Trail) -> list[Step]:
    """A trail's steps, from the first space after its start."""
    steps = []
    out = NO_PATH
    cell, heading, _, before = trail
    while before:
        steps.append((cell, heading, out))
        out = heading
        cell, heading, _, before = before
    return steps[::-1]
