"""The apostrophe that keeps a cell as text: no spreadsheet runs it, and wordlab does not take it for a total."""

import re

from wordlab.core.tables import COUNT, Table

_TOTAL = (
    r"(grand |sub[- ]?)?(total(s|t|e|en)?|sum(ma|me)?|kabuuan|gesamt|in all)"
    r"( (number )?(of )?(cards|tiles|tags|topics|count|copies|rows))? ?:?( \d+( \w+)?)?"
)
_IS_TOTAL = re.compile(_TOTAL, re.IGNORECASE)
_FORMULA = re.compile(r"'*([=+\-@]|# |:---|```)")
_MARKED = re.compile(rf"'+([=+\-@]|# |:---|```|({_TOTAL})?$)", re.IGNORECASE)


class Guarded(str):
    """A cell marked as text: its row is never taken for a total or a comment."""


def guard(cell: str) -> str:
    """A cell as a CSV file holds it."""
    needs_mark = isinstance(cell, Guarded) or looks_like_formula(cell) or _MARKED.match(cell)
    return "'" + cell if needs_mark else cell


def unguard(cell: str) -> str:
    return Guarded(cell[1:]) if cell.startswith("'") and _MARKED.match(cell) else cell


def looks_like_formula(cell: str) -> bool:
    return bool(_FORMULA.match(cell))


def says_total(cell: str) -> bool:
    return bool(_IS_TOTAL.fullmatch(cell))


def protected(table: Table, cells: list[str], last: bool) -> list[str]:
    """A deck's own row, marked if it might be read back as a total."""
    names = [column.name for column in table.columns]
    key = names.index(table.key)
    if not cells[key] and COUNT.name in names:
        return [*cells[:key], Guarded(), *cells[key + 1 :]]
    # Sum may also be a piece, so it is a total only at the foot of a sheet.
    if cells[key].lower() == "sum" and not last:
        return cells
    return [Guarded(cell) if says_total(cell) else cell for cell in cells]
