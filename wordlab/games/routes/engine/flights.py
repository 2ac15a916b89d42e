"""Planning tile changes and a flight together."""

from collections import defaultdict
from collections.abc import Callable, Collection
from functools import cache
from operator import itemgetter
from typing import Any, NamedTuple

from wordlab.games.routes.engine.board import ALL_EDGES, STEPS, Board, Cell, faces_of
from wordlab.games.routes.engine.tables import Face, Route

# For a landing and the tags dropped so far: its gain, the tags dropped after it, and the bonus for stopping there.
Worth = Callable[[Cell, tuple[str, ...]], tuple[float, tuple[str, ...], float]]
_PROMISE = itemgetter(0)
SPARE_CHANGE = 0.5  # what an unused tile change is worth to a plan, in tags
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
def _ways(route: Route, face: Face, entered: int) -> list[tuple[int, Face | None]]:
    """Each edge to leave a tile by, with the new face that it needs. The way that is open comes first."""
    turned = {other[entered]: other for other in faces_of(route) if other[entered] not in (-1, face[entered])}
    return [(face[entered], None), *turned.items()] if face[entered] >= 0 else [*turned.items()]


def best_flight(sky: Sky, worth: Worth, width: int) -> Plan:
    """The flight that gains most, keeping the `width` most promising drafts of each length.

    This is the engine's hot spot, so a draft is a plain tuple: its promise, its value, the edges that it can go on by,
    its spare changes, the tags dropped, the path and changes before its last step, that step, and its new face.
    """
    faces, routes, airports, barred = sky.board.faces, sky.board.routes, sky.board.airports, sky.barred
    best: Any = 0.0, 0.0, sky.exits, sky.changes, (), (), {}, (), None
    most, seen = 0.0, dict[int, float]()  # the best value to have left each space, by spare changes and edge
    by_length: list[list[Any]] = [[best], *([] for _ in range(sky.spaces))]
    for cell in (sky.start + STEPS[edge] for edge in sky.exits if sky.start in faces and sky.spaces):
        if cell in airports and cell not in barred:  # every other landing is made from the route before it, below
            gain, after, bonus = worth(cell, ())
            draft: Any = gain + SPARE_CHANGE * sky.changes, gain, ALL_EDGES, sky.changes, after, (), {}, (cell,), None
            by_length[1].append(draft)
            best, most = (draft, gain + bonus) if gain + bonus > most else (best, most)
    for length, drafts in enumerate(by_length[:-2]):
        drafts.sort(key=_PROMISE, reverse=True)
        rivals = sorted(map(_PROMISE, by_length[length + 1]))
        least = rivals[-width] if len(rivals) >= width else -1  # the promise that a draft one longer needs
        for _, value, exits, spare, dropped, path, changes, step, face in drafts[:width]:
            path, changes = path + step, changes | {step[0]: face} if face else changes
            here = path[-1] if path else sky.start
            for edge in exits:
                if (cell := here + STEPS[edge]) not in faces or cell in barred:
                    continue
                may_change = spare and cell not in path and cell not in sky.fixed
                for out, face in _ways(routes[cell], changes.get(cell) or faces[cell], edge ^ 2):
                    if face and not may_change:
                        break
                    ahead, left = cell + STEPS[out], spare - 1 if face else spare
                    if ahead in airports and ahead not in barred:
                        gain, after, bonus = (0, dropped, 0) if ahead in path else worth(ahead, dropped)
                        if seen.get(key := ahead * 256 + left * 8, -1) < (total := value + gain):
                            seen[key], promise = total, total + SPARE_CHANGE * left
                            draft = promise, total, ALL_EDGES, left, after, path, changes, (cell, ahead), face
                            by_length[length + 2].append(draft)
                            best, most = (draft, total + bonus) if total + bonus > most else (best, most)
                    elif (promise := value + SPARE_CHANGE * left) > least and ahead in faces:
                        if seen.get(key := cell * 256 + left * 8 + out, -1) >= value:
                            continue
                        seen[key] = value
                        draft = promise, value, (out,), left, dropped, path, changes, (cell,), face
                        by_length[length + 1].append(draft)
    *_, dropped, path, changes, step, face = best
    return Plan(path + step, changes | {step[0]: face} if face else changes, dropped)


def head_for(sky: Sky, plan: Plan, wanted: Callable[[Cell], bool], can_change: bool) -> Plan:
    """The plan, carried on toward the nearest wanted airport as far as this turn allows."""
    faces, path, changes = sky.board.faces, list(plan.path), dict(plan.changes)
    start, exits = (path[-1], ALL_EDGES) if path else (sky.start, sky.exits)
    for cell, edge, out in _journey(sky._replace(start=start, exits=exits), faces | changes, wanted, can_change):
        if len(path) >= sky.spaces or cell in sky.barred:
            break
        if cell in faces and changes.get(cell, faces[cell])[edge ^ 2] != out:
            if len(changes) >= sky.changes or cell in path or cell in sky.fixed:
                break
            changes[cell] = next(face for face in faces_of(sky.board.routes[cell]) if face[edge ^ 2] == out)
        path.append(cell)
    return Plan(tuple(path), changes, plan.dropped)


def _journey(sky: Sky, faces: dict[Cell, Face], wanted: Callable[[Cell], bool], turn: bool) -> list[Any]:
    """The cheapest way, over any number of turns: each space, with the edges by which it is reached and left."""
    airports, barred, reached, cost = sky.board.airports, sky.barred, set[Cell](), 0
    by_cost, seen = defaultdict[int, list[Any]](list), set[int]()
    by_cost[0].append((sky.start, sky.exits, None))
    while by_cost:
        for here, edges, before in by_cost.pop(cost, ()):
            for edge in edges:
                cell = here + STEPS[edge]
                if (key := cell * 4 + edge) in seen:
                    continue
                seen.add(key)
                step, later = (cell, edge, before), cost + 1 + WAITING_COST if cell in barred else cost + 1
                if cell in faces:
                    if (way := faces[cell][edge ^ 2]) >= 0:
                        by_cost[later].append((cell, (way,), step))
                    if turn and cell not in reached:
                        reached.add(cell)
                        by_cost[later + CHANGE_COST].append((cell, (edge, edge ^ 1, edge ^ 3), step))
                elif cell in airports and cell not in reached and here in faces:
                    if wanted(cell):
                        return _retraced(step)
                    reached.add(cell)
                    by_cost[later].append((cell, ALL_EDGES, step))
        cost += 1
    return []


def _retraced(step: Any) -> list[Any]:
    steps: list[Any] = []
    while step:
        cell, edge, step = step
        steps.append((cell, edge, steps[-1][1] if steps else -1))
    return steps[::-1]
