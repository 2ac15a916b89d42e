"""A deck's look as the rows of a workbook's sheet. A long part runs over several rows with the same name."""

from typing import Any

from wordlab.core.look import PICTURES, Look

LOOK = "Look and wording"
HEADER = ["part", "value", "more"]
_LONGEST_CELL = 30_000  # a spreadsheet cuts a cell at 32,767 characters


def look_rows(look: Look) -> list[list[str]]:
    data = look.to_data()
    rows = [HEADER]
    for name in sorted(data, key=PICTURES.__contains__):  # pictures last, out of a reader's way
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
        between = " x " if name == "size" else " "
        return [[between.join(map(str, value))]]
    return [[value]]
