"""`best_flight` as one loop. It is a simulation's hot spot, and gives the very same plan several times as fast."""

from operator import itemgetter

from wordlab.games.routes.engine.bots.flights import SPARE_CHANGE, Plan, Sky, Worth
from wordlab.games.routes.engine.spaces import ALL_EDGES, STEPS, Cell, Edge, Edges, Lie
from wordlab.games.routes.engine.speller import Tags

# A draft is a plain tuple here. Its last step and change are kept apart, and joined on only if it is followed up.
Draft = tuple[
    float,  # its promise
    float,  # its value
    Edges,  # that it can go on by
    int,  # spare changes
    Tags,  # dropped
    tuple[Cell, ...],  # the path before the last step
    dict[Cell, Lie],  # the changes before it
    tuple[Cell, ...],  # the last step: a route, and perhaps an airport
    Lie | None,  # the change to that route
]
Crossing = tuple[int, Edge, Edges, Lie | None]  # the step off a tile, its edge, that edge as exits, and the change
ByHeading = list[list[Crossing]]

_PROMISE = itemgetter(0)


class _Crossings(dict[Lie, ByHeading]):
    def __init__(self, with_changes: bool) -> None:
        self.with_changes = with_changes

    def __missing__(self, lie: Lie) -> ByHeading:
        self[lie] = [
            [(STEPS[out], out, (out,), change) for out, change in lie.ways(heading) if self.with_changes or not change]
            for heading in ALL_EDGES
        ]
        return self[lie]


_AS_IT_LIES = _Crossings(with_changes=False)
_ANY_WAY = _Crossings(with_changes=True)


def quick_flight(sky: Sky, worth: Worth, width: int) -> Plan:
    board, start, exits, spaces, spare, barred, fixed = sky
    routes = board.routes
    airports = board.airports
    best: Draft = (0.0, 0.0, exits, spare, (), (), {}, (), None)
    most = 0.0
    by_length: list[list[Draft]] = [[] for _ in range(spaces + 1)]
    by_length[0].append(best)
    # By spare changes: the best value at each airport, and on each way off a route.
    landed: list[dict[int, float]] = [{} for _ in range(spare + 1)]
    crossed: list[dict[int, float]] = [{} for _ in range(spare + 1)]

    if spaces and start in routes:
        for edge in exits:
            cell = start + STEPS[edge]
            if cell in airports and cell not in barred:
                gain, after, bonus = worth(cell, ())
                draft: Draft = (gain + SPARE_CHANGE * spare, gain, ALL_EDGES, spare, after, (), {}, (cell,), None)
                by_length[1].append(draft)
                if gain + bonus > most:
                    best = draft
                    most = gain + bonus

    for drafts, one_longer, two_longer in zip(by_length, by_length[1:], by_length[2:]):
        if len(drafts) > 1:
            drafts.sort(key=_PROMISE, reverse=True)
            del drafts[width:]
        to_beat = -1.0
        if len(one_longer) >= width:
            one_longer.sort(key=_PROMISE, reverse=True)
            to_beat = one_longer[width - 1][0]
        for _, value, exits, spare, dropped, path, changes, step, change in drafts:
            if change:
                changes = {**changes, step[0]: change}
            path += step
            here = path[-1] if path else start
            for edge in exits:
                cell = here + STEPS[edge]
                if cell not in routes or cell in barred:
                    continue
                if cell in path:
                    crossings = _AS_IT_LIES[changes.get(cell) or routes[cell]]
                elif spare and cell not in fixed:
                    crossings = _ANY_WAY[routes[cell]]
                else:
                    crossings = _AS_IT_LIES[routes[cell]]
                for off, out, onward, change in crossings[edge]:
                    ahead = cell + off
                    left = spare - 1 if change else spare
                    if ahead in routes:
                        promise = value + SPARE_CHANGE * left
                        if promise > to_beat and value > crossed[left].get(way := cell * 4 + out, -1):
                            crossed[left][way] = value
                            one_longer.append((promise, value, onward, left, dropped, path, changes, (cell,), change))
                    elif ahead in airports and ahead not in barred:
                        gain, after, bonus = (0, dropped, 0) if ahead in path else worth(ahead, dropped)
                        total = value + gain
                        if total > landed[left].get(ahead, -1):
                            landed[left][ahead] = total
                            promise = total + SPARE_CHANGE * left
                            draft = (promise, total, ALL_EDGES, left, after, path, changes, (cell, ahead), change)
                            two_longer.append(draft)
                            if total + bonus > most:
                                best = draft
                                most = total + bonus

    dropped, path, changes, step, change = best[4:]
    return Plan(path + step, {**changes, step[0]: change} if change else changes, dropped)
