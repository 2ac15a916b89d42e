"""The look on a workbook's sheet."""

from collections import defaultdict
from typing import Any

from wordlab.core.errors import DeckError
from wordlab.core.look import PICTURES, Look
from wordlab.core.saving.look_sheet import HEADER
from wordlab.files.sheet import Sheet, cell_at, filled

_DEEPEST_INDENT = 200


def look_in(sheet: Sheet) -> dict[str, Any]:
    """The look on a sheet, as a deck file would hold it."""
    rows: dict[str, list[list[str]]] = defaultdict(list)
    for _, cells in sheet.lines:
        rows[cells[0].lower().replace(" ", "_")].append([str(cell) for cell in cells[1:]])
    rows.pop(HEADER[0], None)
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
