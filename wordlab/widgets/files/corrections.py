"""How the designer corrected a sheet's reading, kept for the next time that it comes in."""

import re
from collections import Counter
from collections.abc import Mapping
from pathlib import PurePath
from typing import Any

from wordlab.files.sheet import Sheet, is_number
from wordlab.widgets.desk import Desk

_NOTE = "corrections"
_MOST_SHEETS = 30
_ROW_LISTS = ("leave_out", "put_back")
_AS_THEY_ARE = ("encoding", "separator", "sheet", "kind", "table", "topics", "parts", "count", "columns", "language")


def sheet_key(name: str, content: bytes | str) -> str:
    """A file is known by its name, less the "(2)" that a download adds; a paste by its first line."""
    if isinstance(content, str):
        return content.strip().partition("\n")[0][:100]
    return re.sub(r" ?\(\d+\)$", "", PurePath(name).stem).lower()


def remember(desk: Desk, key: str, chosen: Mapping[str, Any], sheet: Sheet | None) -> None:
    """Rows are kept by what they say, since their numbers change as the sheet grows."""
    labels = _labels(sheet) if sheet else {}
    kept = {name: chosen[name] for name in _AS_THEY_ARE if chosen.get(name) is not None}
    kept |= {name: [labels[row] for row in chosen[name] if row in labels] for name in _ROW_LISTS if chosen.get(name)}
    if "header" in chosen:
        kept["header"] = labels.get(chosen["header"], "")
    others = [(name, its) for name, its in desk.recall(_NOTE, {}).items() if name != key][-_MOST_SHEETS:]
    if kept or recalled(desk, key):
        desk.remember(_NOTE, dict(others) | ({key: kept} if kept else {}))


def recalled(desk: Desk, key: str) -> dict[str, Any]:
    kept = desk.recall(_NOTE, {}).get(key)
    return kept if isinstance(kept, dict) else {}


def for_any_rows(kept: Mapping[str, Any]) -> dict[str, Any]:
    return {name: kept[name] for name in _AS_THEY_ARE if name in kept}


def for_rows_of(sheet: Sheet, kept: Mapping[str, Any]) -> dict[str, Any]:
    """The kept choices of rows, by the numbers that those rows have now."""
    numbers = {label: number for number, label in _labels(sheet).items()} | {"": 0}
    lists = {name: kept[name] for name in _ROW_LISTS if isinstance(kept.get(name), list)}
    chosen: dict[str, Any] = {
        name: [numbers[row] for row in map(str, rows) if row in numbers] for name, rows in lists.items()
    }
    if str(kept.get("header")) in numbers:
        chosen["header"] = numbers[kept["header"]]
    return chosen


def _labels(sheet: Sheet) -> dict[int, str]:
    """Each row's first text, less its list number, and how many rows so far have said the same."""
    seen = Counter[str]()
    labels = {}
    for number, cells in sheet.lines:
        texts = (re.sub(r"^\d+[.)] ?", "", cell) for cell in cells if not is_number(cell))
        text = next(filter(None, texts), "")[:100]
        seen[text] += 1
        labels[number] = f"{seen[text]} {text}"
    return labels
