"""The framed board: linked spaces for its airports, and the homes round it."""

from collections.abc import Collection
from functools import lru_cache
from itertools import chain
from math import dist
from random import Random

from wordlab.games.routes.engine.spaces import ROW, STEPS, Cell, beside, place

MOST_GAIN = 4  # spaces that one more route can link: itself, and three beside it
REPAIRS = 60  # rounds of moving airports, before they are simply kept off the backbone


def frame(size: int) -> list[Cell]:
    """The spaces of a square board, row by row."""
    return [cell for row in range(size) for cell in range(row * ROW, row * ROW + size)]


def networks(cells: Collection[Cell], airports: Collection[Cell]) -> list[list[Cell]]:
    """The groups of spaces that turning tiles can link, largest first. Two airports never link each other."""
    unseen = set(cells)
    groups = []
    for start in cells:
        if start not in unseen:
            continue
        unseen.remove(start)
        group = [start]
        for here in group:
            for step in STEPS:
                cell = here + step
                if cell in unseen and not (here in airports and cell in airports):
                    unseen.remove(cell)
                    group.append(cell)
        groups.append(group)
    return sorted(groups, key=len, reverse=True)


@lru_cache(maxsize=4)
def backbone(size: int) -> tuple[Cell, ...]:
    """A few spaces which, as routes, link a whole frame whatever lies on the rest.

    Each sweep adds the spaces that link enough more. After a sweep that finds none, fewer will do.
    """
    cells = frame(size)
    inside = set(cells)
    start = ROW + 1
    routes = [start]
    unlinked = inside - {start, *beside(start)}
    least_gain = MOST_GAIN
    while unlinked:
        before = len(routes)
        for cell in cells:
            gained = unlinked.intersection((cell, *beside(cell)))
            touches_linked = any(other in inside and other not in unlinked for other in beside(cell))
            if len(gained) >= least_gain and touches_linked:
                routes.append(cell)
                unlinked -= gained
        least_gain = MOST_GAIN if len(routes) > before else least_gain - 1
    return tuple(routes)


def airport_spaces(size: int, airports: int, random: Random) -> list[Cell]:
    """Random spaces for the airports, repaired until all are linked."""
    cells = frame(size)
    chosen = set(random.sample(cells, airports))
    for _ in range(REPAIRS):
        main, *strays = networks(cells, chosen)
        if not strays:
            return random.sample(sorted(chosen), airports)
        for group in strays:
            _open_up(group, main, chosen, random)
    off_the_backbone = set(cells) - set(backbone(size))
    return random.sample(sorted(off_the_backbone), airports)


def _open_up(stray: list[Cell], main: list[Cell], airports: set[Cell], random: Random) -> None:
    """Move one of the airports that wall in a stray network to a space of the main one."""
    around = [other for cell in stray if cell in airports for other in (cell, *beside(cell))]
    walls = [cell for cell in around if cell in airports]
    spare = [cell for cell in main if cell not in airports]
    if walls and spare:
        airports.remove(random.choice(walls))
        airports.add(random.choice(spare))


@lru_cache(maxsize=4)
def turning(size: int, quarters: int) -> dict[Cell, Cell]:
    """Where each space of a frame comes to, after so many quarter turns clockwise."""
    rows = [tuple(range(row * ROW, row * ROW + size)) for row in range(size)]
    for _ in range(quarters):
        columns = list(zip(*rows))
        rows = columns[::-1]
    return dict(zip(frame(size), chain(*rows)))


def homes_for(players: int, size: int, airports: Collection[Cell], at_edge: bool) -> list[Cell]:
    """Each seat in turn takes the nearest free airport: with `at_edge`, one at the edge while any is free."""
    free = set(airports)
    homes = []
    for seat in range(players):
        home = next(cell for cell in _by_preference(seat, players, size, at_edge) if cell in free)
        free.remove(home)
        homes.append(home)
    return homes


@lru_cache(maxsize=32)
def _by_preference(seat: int, players: int, size: int, at_edge: bool) -> list[Cell]:
    """The spaces, as a seat would choose them: the nearest first."""
    seated_at = _seat_place(seat, players, size)
    cells = sorted(frame(size), key=lambda cell: dist(seated_at, place(cell)))
    if at_edge:
        cells.sort(key=lambda cell: not _is_at_edge(cell, size))
    return cells


def _seat_place(seat: int, players: int, size: int) -> tuple[float, float]:
    """A row and column just outside the frame. Seats are spread evenly, clockwise from the middle of the bottom."""
    side, along = divmod(4 * seat / players + 0.5, 1)
    row = float(size)
    column = (size + 1) * (1 - along) - 1
    for _ in range(int(side)):
        row, column = column, size - 1 - row
    return row, column


def _is_at_edge(cell: Cell, size: int) -> bool:
    return any(line in (0, size - 1) for line in place(cell))
