"""The framed board: linked spaces for its airports, and the homes round it."""

from collections.abc import Collection
from functools import lru_cache
from math import dist
from random import Random

from wordlab.games.routes.engine.spaces import ROW, Cell, beside, place

REPAIRS = 60  # rounds of moving airports, before they are simply kept off the backbone


def frame(size: int) -> list[Cell]:
    return [row * ROW + column for row in range(size) for column in range(size)]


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
            for cell in beside(here):
                if cell in unseen and not (here in airports and cell in airports):
                    unseen.remove(cell)
                    group.append(cell)
        groups.append(group)
    return sorted(groups, key=len, reverse=True)


@lru_cache(maxsize=4)
def backbone(size: int) -> tuple[Cell, ...]:
    """A few spaces which, as routes, link a whole frame whatever lies on the rest."""
    cells = frame(size)
    inside = set(cells)
    start = ROW + 1
    routes = [start]
    unlinked = inside - {start, *beside(start)}
    least_gain = 4
    while unlinked:
        before = len(routes)
        for cell in cells:
            gained = unlinked.intersection((cell, *beside(cell)))
            touches_linked = any(other in inside and other not in unlinked for other in beside(cell))
            if len(gained) >= least_gain and touches_linked:
                routes.append(cell)
                unlinked -= gained
        least_gain = 4 if len(routes) > before else least_gain - 1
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
            around = [other for cell in group if cell in chosen for other in (cell, *beside(cell))]
            walls = [cell for cell in around if cell in chosen]
            spare = [cell for cell in main if cell not in chosen]
            if walls and spare:
                chosen.remove(random.choice(walls))
                chosen.add(random.choice(spare))
    return random.sample(sorted(set(cells) - set(backbone(size))), airports)


def turning(size: int, quarters: int) -> dict[Cell, Cell]:
    """Where each space of a frame comes to, after so many quarter turns."""
    moved = {}
    for cell in frame(size):
        row, column = place(cell)
        for _ in range(quarters):
            row, column = column, size - 1 - row
        moved[cell] = row * ROW + column
    return moved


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
    """The spaces, as a seat would choose them. Seats are spread evenly, clockwise from the middle of the bottom."""
    side, along = divmod(4 * seat / players + 0.5, 1)
    row, column = float(size), (size + 1) * (1 - along) - 1
    for _ in range(int(side)):
        row, column = column, size - 1 - row
    cells = sorted(frame(size), key=lambda cell: dist((row, column), place(cell)))
    if at_edge:
        cells.sort(key=lambda cell: {0, size - 1}.isdisjoint(place(cell)))
    return cells
