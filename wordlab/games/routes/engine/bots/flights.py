"""Planning tile changes and a flight together, by growing the most promising drafts a space at a time."""

from collections.abc import Callable, Collection, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple

from wordlab.games.routes.engine.board import Board
from wordlab.games.routes.engine.spaces import ALL_EDGES, STEPS, Cell, Edges, Lie
from wordlab.games.routes.engine.speller import Tags

# What a landing gains, the tags dropped once it is made, and the bonus for ending the flight there.
# It is a plain tuple, because a game asks for thousands.
Landing = tuple[float, Tags, float]
Worth = Callable[[Cell, Tags], Landing]  # from an airport, and the tags dropped before it

SPARE_CHANGE = 0.5  # what an unused tile change is worth to a plan, in tags


class Plan(NamedTuple):
    """The tiles to change in a turn, the flight over them, and the tags that it means to drop."""

    path: tuple[Cell, ...] = ()
    changes: Mapping[Cell, Lie] = MappingProxyType({})
    dropped: Tags = ()


class Sky(NamedTuple):
    """Where a plane is, and what it may still do this turn."""

    board: Board
    start: Cell
    exits: Edges
    spaces: int
    changes: int
    barred: Collection[Cell]
    fixed: Collection[Cell]  # tiles that cannot change


class Draft(NamedTuple):
    """A plan that may go on."""

    plan: Plan
    exits: Edges
    spare: int  # tile changes
    value: float = 0  # what its landings gain
    bonus: float = 0  # for ending there

    @property
    def promise(self) -> float:
        """How drafts of one length are ranked."""
        return self.value + SPARE_CHANGE * self.spare


def best_flight(sky: Sky, worth: Worth, width: int) -> Plan:
    """The flight that gains most, keeping the `width` most promising drafts of each length."""
    best = Draft(Plan(), sky.exits, sky.changes)
    by_length: list[list[Draft]] = [[best], *([] for _ in range(sky.spaces))]
    for draft in _landings_next_door(sky, worth):
        by_length[1].append(draft)
        best = max(best, draft, key=_final_value)

    # Of two drafts that would go on alike, only the better is kept.
    values: dict[tuple[Cell, Edges, int], float] = {}
    for length in range(sky.spaces - 1):
        rivals = _most_promising(by_length[length + 1], width)
        to_beat = rivals[-1].promise if len(rivals) == width else -1
        for shorter in _most_promising(by_length[length], width):
            for draft in _across_one_tile(sky, worth, shorter):
                end = draft.plan.path[-1]
                landed = end in sky.board.airports
                state = end, draft.exits, draft.spare
                if draft.value > values.get(state, -1) and (landed or draft.promise > to_beat):
                    values[state] = draft.value
                    by_length[len(draft.plan.path)].append(draft)
                    if landed:
                        best = max(best, draft, key=_final_value)
    return best.plan


def _final_value(draft: Draft) -> float:
    return draft.value + draft.bonus


def _most_promising(drafts: list[Draft], width: int) -> list[Draft]:
    return sorted(drafts, key=lambda draft: draft.promise, reverse=True)[:width]


def _landings_next_door(sky: Sky, worth: Worth) -> Iterator[Draft]:
    """A plane that stands on a route may be one space from an airport."""
    if sky.spaces and sky.start in sky.board.routes:
        for edge in sky.exits:
            cell = sky.start + STEPS[edge]
            if cell in sky.board.airports and cell not in sky.barred:
                gain, dropped, bonus = worth(cell, ())
                yield Draft(Plan((cell,), {}, dropped), ALL_EDGES, sky.changes, gain, bonus)


def _across_one_tile(sky: Sky, worth: Worth, draft: Draft) -> Iterator[Draft]:
    """Each way over a neighbouring route tile, and on into the airport beyond it, if there is one."""
    board = sky.board
    plan = draft.plan
    here = plan.path[-1] if plan.path else sky.start
    for edge in draft.exits:
        cell = here + STEPS[edge]
        if cell not in board.routes or cell in sky.barred:
            continue
        may_change = draft.spare and cell not in plan.path and cell not in sky.fixed
        for out, change in plan.changes.get(cell, board.routes[cell]).ways(edge):
            if change and not may_change:
                continue
            changes = {**plan.changes, cell: change} if change else plan.changes
            spare = sky.changes - len(changes)
            ahead = cell + STEPS[out]
            if ahead in board.routes:
                over = Plan((*plan.path, cell), changes, plan.dropped)
                yield Draft(over, (out,), spare, draft.value)
            elif ahead in board.airports and ahead not in sky.barred:
                served = ahead in plan.path
                gain, dropped, bonus = (0, plan.dropped, 0) if served else worth(ahead, plan.dropped)
                into = Plan((*plan.path, cell, ahead), changes, dropped)
                yield Draft(into, ALL_EDGES, spare, draft.value + gain, bonus)
