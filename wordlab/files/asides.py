"""Rows that are not pieces (totals, comments, remarks), and the apostrophe that keeps a cell as text."""

import re

from wordlab.core.saving.marks import says_total
from wordlab.core.tables import COUNT, Table
from wordlab.files.headings import fits, has_shape
from wordlab.files.sheet import Guarded, Line, Unreadable, cell_at, filled, number_in

CARD_HEADING = "it heads a card"
_RULE = re.compile(r"[-=]{3,}:?|:-{3,}:?")


def is_comment(cells: list[str]) -> bool:
    """A line that starts with "# ", or a rule of dashes."""
    first = cell_at(cells, 0)
    if all(_RULE.fullmatch(cell) and not isinstance(cell, Guarded) for cell in filled(cells)):
        return True
    return first.startswith("# ") and not first.startswith("# of") and not isinstance(first, Guarded)


def asides(table: Table, roles: list[str], lines: list[Line]) -> dict[int, str]:
    """The rows that are no pieces, each with the reason."""
    found, above = {}, _Above()
    for number, cells in lines:
        if any(isinstance(cell, Guarded) for cell in cells):
            above.add(cells)
        elif _is_total(table, roles, cells, above, last=number == lines[-1][0]):
            found[number] = "a total"
        elif _is_remark(table, roles, cells):
            found[number] = "a remark"
        else:
            above.add(cells)
    return _footnotes(table, roles, lines, found) | found | _card_headings(table, lines)


def _card_headings(table: Table, lines: list[Line]) -> dict[int, str]:
    """The lines Card 1, Card 2 … that divide a list of topics."""
    found = [number for number, cells in lines if re.fullmatch(r"(?i)card #?\d+:?", " ".join(filled(cells)))]
    return dict.fromkeys(found, CARD_HEADING) if table.name == "topics" and 1 < len(found) < len(lines) / 2 else {}


def _footnotes(table: Table, roles: list[str], lines: list[Line], found: dict[int, str]) -> dict[int, str]:
    """The rows below the last total, if they lack the count that every piece above it has."""
    totals = [number for number, why in found.items() if why == "a total"]
    if not (totals and COUNT.name in roles and has_shape(table)):
        return {}
    uncounted = [n for n, cells in lines if n not in found and not cell_at(cells, roles.index(COUNT.name))]
    below = [number for number, _ in lines if number > totals[-1] and number not in found]
    return dict.fromkeys(below, "a remark") if uncounted == below else {}


class _Above:
    """The rows read so far: how many, and each column's sum and largest number."""

    def __init__(self) -> None:
        self.rows = 0
        self.sums: dict[int, float] = {}
        self.largest: dict[int, float] = {}

    def add(self, cells: list[str]) -> None:
        self.rows += 1
        for index, number in _numbers(cells).items():
            self.sums[index] = self.sums.get(index, 0) + number
            self.largest[index] = max(self.largest.get(index, 0), number)


def _numbers(cells: list[str]) -> dict[int, float]:
    return {index: number for index, cell in enumerate(cells) if (number := number_in(cell)) is not None}


def _label(cells: list[str], roles: list[str], table: Table) -> str:
    """The row's first text, if it says "total". A topic with its place on a card is only ever a topic."""
    text = next((c for c in cells if c and number_in(c) is None and not isinstance(c, Unreadable)), "")
    if not says_total(text):
        return ""
    placed = all(name in roles and cell_at(cells, roles.index(name)).isdigit() for name in ("card", "number"))
    return "" if placed or table.name == "answers" else text


def _is_total(table: Table, roles: list[str], cells: list[str], above: _Above, last: bool) -> bool:
    label, key = _label(cells, roles, table), cell_at(cells, roles.index(table.key))
    if key and not label:
        return False
    numbers, counted = _numbers(cells), COUNT.name in roles
    worked_out = any(isinstance(cell, Unreadable) or cell.startswith("=") for cell in cells)
    adds_up = above.rows > 1 and any(number == above.sums.get(index) for index, number in numbers.items())
    if not label:
        only_numbers = all(number_in(c) is not None or isinstance(c, Unreadable) or c[0] == "=" for c in filled(cells))
        largest = any(number > above.largest.get(index, 0) for index, number in numbers.items())
        return counted and only_numbers and (adds_up or (last and (worked_out or largest)))
    if label != key or re.search(r"^(grand|sub)|:| \d", label, re.IGNORECASE):
        return True
    if label.lower() == "sum":  # also a syllable, and an airport
        return last and (adds_up or worked_out)
    if counted and has_shape(table):
        count = roles.index(COUNT.name)
        return numbers[count] >= above.largest.get(count, 0) and above.rows > 0 if count in numbers else last
    no_card = roles.count(table.key) > 1 and len(filled(cells)) == len(numbers) + 1
    return last and (adds_up or worked_out or no_card or above.rows in numbers.values())


def _is_remark(table: Table, roles: list[str], cells: list[str]) -> bool:
    """A few words alone in their row, where a number or a short name belongs."""
    if len(texts := filled(cells)) != 1 or len(roles) < 2 or " " not in texts[0] or isinstance(texts[0], Unreadable):
        return False
    role = roles[cells.index(texts[0])]
    if role == table.key:
        return has_shape(table) and not fits(table, texts) and len(texts[0]) > 9
    return any(column.name == role and column.type is not str for column in table.columns)
