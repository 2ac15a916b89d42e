"""A sheet's rows as a table's, once each column has its role."""

import re
from bisect import bisect
from collections.abc import Iterator
from typing import NamedTuple

from wordlab.core.hints import Group
from wordlab.core.tables import CellFault, Row, Table
from wordlab.files.options import EXTRA
from wordlab.files.sheet import Line, Unreadable, cell_at, column_of, letter, lone_cell
from wordlab.files.tables.headings import column_named, number_in_series

_BLANK_TILE = re.compile(r"\W*(_|\*|blanks?|joker|wild ?(card)?|comodín|blanco|blanko)( tiles?)?\W*", re.IGNORECASE)


class Record(NamedTuple):
    """A table's row as text, and the sheet's row that it came from."""

    line: int
    row: Row


def records_down(table: Table, roles: list[str], header: list[str], body: list[Line]) -> Iterator[Record]:
    """A record for each row, or for each key cell where a row holds a card's topics or a topic's answers."""
    names = _names(table, roles, header)
    keys = [index for index, role in enumerate(roles) if role == table.key]
    group = table.hints.group
    positions = _positions(group, keys, roles, header) if group and len(keys) > 1 else {}
    numbers: dict[str, object] = {}
    if group and group.column in roles:
        numbers = _group_numbers(group, column_of(body, roles.index(group.column)))
    for place, (number, cells) in enumerate(body, 1):
        row: Row = {name: _value(cell_at(cells, index)) for index, name in names.items()}
        if group and group.column in row:
            row[group.column] = numbers.get(row[group.column])
        if len(keys) == 1:
            yield Record(number, row)
            continue
        for index in positions or keys:
            if group and positions:
                row |= {group.column: row.get(group.column) or place, group.position: positions[index]}
            if text := _value(cell_at(cells, index)):
                yield Record(number, row | {table.key: text})


def records_across(header: Line, body: list[Line], faults: list[CellFault]) -> list[Record]:
    """The answers of a sheet that gives each topic a column."""
    columns: dict[int, list[Record]] = {index: [] for index in range(len(header.cells))}
    for number, cells in [header, *body]:
        for index, cell in enumerate(cells):
            if isinstance(cell, Unreadable):
                faults.append(CellFault(number, letter(index), cell))
            elif cell and not cell_at(header.cells, index):
                faults.append(CellFault(number, letter(index), "this answer has no topic. Head the column."))
            elif cell and number != header.number:
                columns[index].append(Record(number, {"topic": header.cells[index], "word": cell}))
    return [record for records in columns.values() for record in records]


def in_groups(table: Table, records: list[Record], headings: list[Line]) -> list[Record]:
    """The records in the groups that headings such as Card 2 start, or none if there are no such headings."""
    group = table.hints.group
    if not group:
        return []
    named = {number: column_named(table, lone_cell(cells).partition(" ")[0]) for number, cells in headings}
    starts = [number for number, column in named.items() if column and column.name == group.column]
    if not starts:
        return []
    return [Record(line, row | {group.column: bisect(starts, line) or None}) for line, row in records]


def with_blank_tiles(record: Record) -> Record:
    """Other programs give the blank a name of their own, or no letter at all."""
    line, row = record
    scoreless = re.fullmatch(r"(0([.,]0*)?)?", row.get("points", ""))
    nameless = not row["letters"] and row.get("count") and scoreless
    is_blank = nameless or _BLANK_TILE.fullmatch(row["letters"][:30])
    return Record(line, row | {"letters": "?"}) if is_blank else record


def _group_numbers(group: Group, cells: list[str]) -> dict[str, object]:
    """Card 2 is 2. Groups that all go by names or letters are numbered in turn."""
    names = dict.fromkeys(cells)
    if any(re.search(r"\d", name) for name in names):
        return {name: re.sub(rf"(?i)^{re.escape(group.column)}[ #]*", "", name) for name in names}
    return {name: number for number, name in enumerate(names, 1)}


def _value(cell: str) -> str:
    return "" if isinstance(cell, Unreadable) else str(cell)


def _names(table: Table, roles: list[str], header: list[str]) -> dict[int, str]:
    """What each column that is kept will be called."""
    taken = {column.name for column in table.columns}
    names = {}
    for index, role in enumerate(roles):
        if role == EXTRA:
            role = str(cell_at(header, index)) or f"column {letter(index)}"
            while role in taken:
                role += "_"
            taken.add(role)
        if role:
            names[index] = role
    return names


def _positions(group: Group, keys: list[int], roles: list[str], header: list[str]) -> dict[int, int]:
    """Where each row is a group: its key columns in order, each with its place in the group."""
    numbered = {number_in_series(cell_at(header, index)): index for index in keys}
    if 0 not in numbered and len(numbered) == len(keys):
        return {index: position for position, index in sorted(numbered.items())}
    if len(keys) == group.size or group.column in roles:
        return {index: position for position, index in enumerate(keys, 1)}
    return {}
