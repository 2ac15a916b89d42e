"""The framed board: linked spaces for its airports, and the homes round it."""

from collections.abc import Collection
from functools import cache, partial
from math import dist
from random import Random

from wordlab.games.routes.engine.board import ROW, Cell, beside, place


@cache
def frame(size: int) -> tuple[Cell, ...]:
    return tuple(row * ROW + column for row in range(size) for column in range(size))


def networks(cells: Collection[Cell], airports: Collection[Cell]) -> list[list[Cell]]:
    """The groups of spaces that turning tiles can link, largest first. Two airports never link each other."""
    unseen, groups = set(cells), []
    for start in cells:
        if start in unseen:
            unseen.remove(start)
            groups.append(group := [start])
            for here in group:
                for cell in beside(here):
                    if cell in unseen and not (here in airports and cell in airports):
                        unseen.remove(cell)
                        group.append(cell)
    return sorted(groups, key=len, reverse=True)


@cache
def backbone(size: int) -> tuple[Cell, ...]:
    """A few spaces which, as routes, link a whole frame whatever lies on the rest."""
    cells, start = frame(size), ROW + 1
    unlinked, routes = set(cells) - {start, *beside(start)}, [start]
    inside, least = set(cells), 4
    while unlinked:
        before = len(routes)
        for cell in cells:
            gained = unlinked.intersection((cell, *beside(cell)))
            if len(gained) >= least and any(c in inside and c not in unlinked for c in beside(cell)):
                routes.append(cell)
                unlinked -= gained
        least = 4 if len(routes) > before else least - 1
    return tuple(routes)


def airport_spaces(size: int, airports: int, random: Random) -> list[Cell]:
    """Random spaces for the airports, repaired until all are linked."""
    cells = frame(size)
    chosen = set(random.sample(cells, airports))
    for _ in range(60):
        main, *strays = networks(cells, chosen)
        if not strays:
            return random.sample(sorted(chosen), airports)
        for group in strays:
            walls = [c for cell in group if cell in chosen for c in (cell, *beside(cell)) if c in chosen]
            spare = [cell for cell in main if cell not in chosen]
            if walls and spare:
                chosen ^= {random.choice(walls), random.choice(spare)}
    return random.sample(sorted(set(cells) - set(backbone(size))), airports)


@cache
def quarter_turned(cell: Cell, size: int, quarters: int) -> Cell:
    row, column = place(cell)
    for _ in range(quarters % 4):
        row, column = column, size - 1 - row
    return row * ROW + column


@cache
def _from_seat(seat: int, players: int, size: int, cell: Cell) -> float:
    """How far a space is from a seat. Seats are spread evenly, clockwise from the middle of the frame's bottom side."""
    side, along = divmod(4 * seat / players + 0.5, 1)
    row, column = float(size), (size + 1) * (1 - along) - 1
    for _ in range(int(side)):
        row, column = column, size - 1 - row
    return dist((row, column), place(cell))


def homes_for(players: int, size: int, airports: Collection[Cell], at_edge: bool) -> list[Cell]:
    """Each seat in turn takes the nearest free airport."""
    free, homes = sorted(airports), []
    for seat in range(players):
        edge = [cell for cell in free if {0, size - 1} & {*place(cell)}] if at_edge else []
        homes.append(min(edge or free, key=partial(_from_seat, seat, players, size)))
        free.remove(homes[-1])
    return homes
