"""A deck's look as the rows of a workbook's sheet. A long part runs over several rows with the same name."""

from collections import defaultdict
from typing import Any

from wordlab.core.errors import DeckError
from wordlab.core.look import PICTURES, Look
from wordlab.files.sheet import Sheet, cell_at, filled

LOOK = "Look and wording"
_HEADER = ["part", "value", "more"]
_LONGEST_CELL = 30_000  # a spreadsheet cuts a cell at 32,767 characters
_DEEPEST_INDENT = 200


def look_rows(look: Look) -> list[list[str]]:
    data = look.to_data()
    last = [name for name in PICTURES if name in data]
    rows = [_HEADER]
    for name in [*(name for name in data if name not in last), *last]:
        rows += [[name, *cells] for cells in _cells(name, data[name])]
    return rows


def _cells(name: str, value: Any) -> list[list[str]]:
    if name in PICTURES:
        return [[value[start : start + _LONGEST_CELL]] for start in range(0, len(value), _LONGEST_CELL)]
    if name == "rules_text":
        # A cell loses its leading spaces, so their number stands beside it.
        return [[line.lstrip(), str(len(line) - len(line.lstrip()) or "")] for line in value.split("\n")]
    if name == "wording":
        return [[english, *([forms] if isinstance(forms, str) else forms)] for english, forms in value.items()]
    if isinstance(value, list):
        return [[(" x " if name == "size" else " ").join(map(str, value))]]
    return [[value]]


def look_in(sheet: Sheet) -> dict[str, Any]:
    """The look on a sheet, as a deck file would hold it."""
    rows: dict[str, list[list[str]]] = defaultdict(list)
    for _, cells in sheet.lines:
        rows[cells[0].lower().replace(" ", "_")].append([str(cell) for cell in cells[1:]])
    rows.pop(_HEADER[0], None)
    data = {name: _value(name, cells) for name, cells in rows.items()}
    try:
        Look.from_data(data)
    except DeckError as error:
        raise DeckError(*(f"{sheet.place}, {fault}" for fault in error.faults)) from None
    return data


def _value(name: str, rows: list[list[str]]) -> Any:
    if name == "rules_text":
        return "\n".join(_indent(cell_at(cells, 1)) + cell_at(cells, 0) for cells in rows)
    if name == "wording":
        return {cells[0]: filled(cells[1:]) for cells in rows if filled(cells[1:])}
    return ("" if name in PICTURES else " ").join(cell for cells in rows for cell in filled(cells))


def _indent(spaces: str) -> str:
    return " " * min(int(spaces[:9]), _DEEPEST_INDENT) if spaces.isdecimal() else ""
