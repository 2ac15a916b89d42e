"""`best_flight` as one loop. It is a simulation's hot spot, and gives the very same plan several times as fast."""

from math import inf
from operator import itemgetter

from wordlab.games.routes.engine.bots.flights import SPARE_CHANGE, Plan, Sky, Worth
from wordlab.games.routes.engine.spaces import ALL_EDGES, STEPS, Cell, Edges, Lie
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
Crossing = tuple[int, Edges, Lie | None]  # the step off a tile, the edge that it is left by, and the change
ByHeading = list[list[Crossing]]

_PROMISE = itemgetter(0)
_NONE_YET = -1.0  # less than any value


class _Crossings(dict[Lie, ByHeading]):
    """The ways over each tile, worked out when it is first met."""

    def __init__(self, with_changes: bool) -> None:
        self.with_changes = with_changes

    def __missing__(self, lie: Lie) -> ByHeading:
        self[lie] = [
            [(STEPS[out], (out,), change) for out, change in lie.ways(heading) if self.with_changes or not change]
            for heading in ALL_EDGES
        ]
        return self[lie]


_AS_IT_LIES = _Crossings(with_changes=False)
_ANY_WAY = _Crossings(with_changes=True)


def quick_flight(sky: Sky, worth: Worth, width: int) -> Plan:
    """The flight that gains most, keeping the `width` most promising drafts of each length."""
    board, start, exits, spaces, spare, barred, fixed = sky
    routes = board.routes
    airports = board.airports
    best: Draft = (0.0, 0.0, exits, spare, (), (), {}, (), None)
    most = 0.0
    # By spare changes: what they are worth, and the best value so far at each airport and on each way off a route.
    worth_of_spare = [SPARE_CHANGE * left for left in range(spare + 1)]
    landed: list[dict[Cell, float]] = [{} for _ in worth_of_spare]
    crossed: list[dict[int, float]] = [{} for _ in worth_of_spare]

    one_longer = [best]
    two_longer: list[Draft] = []
    if spaces and start in routes:
        for edge in exits:
            cell = start + STEPS[edge]
            if cell in airports and cell not in barred:
                gain, after, bonus = worth(cell, ())
                draft: Draft = (gain + worth_of_spare[spare], gain, ALL_EDGES, spare, after, (), {}, (cell,), None)
                two_longer.append(draft)
                if gain + bonus > most:
                    best = draft
                    most = gain + bonus

    for spaces_left in range(spaces, 1, -1):
        drafts = one_longer
        one_longer = two_longer
        two_longer = []
        if len(drafts) > 1:
            drafts.sort(key=_PROMISE, reverse=True)
            del drafts[width:]
        to_beat = _NONE_YET
        if spaces_left == 2:
            to_beat = inf  # with one space left, no draft could reach an airport
        elif len(one_longer) >= width:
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
                if not spare or cell in path or cell in fixed:
                    crossings = _AS_IT_LIES[changes[cell] if cell in changes else routes[cell]]
                else:
                    crossings = _ANY_WAY[routes[cell]]
                for off, onward, change in crossings[edge]:
                    ahead = cell + off
                    left = spare - 1 if change else spare
                    if ahead in routes:
                        promise = value + worth_of_spare[left]
                        if promise > to_beat:
                            way = 4 * cell + onward[0]
                            if value > crossed[left].get(way, _NONE_YET):
                                crossed[left][way] = value
                                draft = (promise, value, onward, left, dropped, path, changes, (cell,), change)
                                one_longer.append(draft)
                    elif ahead in airports and ahead not in barred:
                        gain, after, bonus = (0.0, dropped, 0.0) if ahead in path else worth(ahead, dropped)
                        total = value + gain
                        if total > landed[left].get(ahead, _NONE_YET):
                            landed[left][ahead] = total
                            promise = total + worth_of_spare[left]
                            draft = (promise, total, ALL_EDGES, left, after, path, changes, (cell, ahead), change)
                            two_longer.append(draft)
                            if total + bonus > most:
                                best = draft
                                most = total + bonus

    dropped, path, changes, step, change = best[4:]
    if change:
        changes = {**changes, step[0]: change}
    return Plan(path + step, changes, dropped)
