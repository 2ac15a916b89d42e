"""How the designer corrected a sheet's reading, kept for the next time that it comes in."""

import hashlib
import re
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any, NamedTuple, Protocol

from wordlab.files.notes import Misfit, Note, Stamp
from wordlab.files.options import ROW_LISTS
from wordlab.files.sheet import Sheet, is_number

Chosen = dict[str, Any]  # options of `load`

_NOTE = "corrections"
_MOST_SHEETS = 30
_FOR_ANY_ROWS = ("encoding", "separator", "sheet", "kind", "table", "topics", "parts", "count", "columns", "language")


class Memory(Protocol):
    """Where notes are kept. A desk keeps them beside its deck."""

    def recall(self, name: str, fresh: Any) -> Any: ...

    def remember(self, name: str, data: object) -> None: ...


class FolderMemory(NamedTuple):
    """Notes for a screen that has no deck."""

    folder: Path

    def recall(self, name: str, fresh: Any) -> Any:
        with suppress(Misfit):
            return Note(self.folder / f"{name}.json").read(fresh, Stamp())
        return fresh

    def remember(self, name: str, data: object) -> None:
        Note(self.folder / f"{name}.json").write(data, Stamp())


class Corrections:
    """Those of one sheet, read for one purpose. Rows go by what they say, since their numbers change as it grows."""

    def __init__(self, memory: Memory, purpose: str, content: bytes | str, name: str) -> None:
        self.memory = memory
        self.key = _digest(f"{purpose} {_known_as(content, name)}")

    def keep(self, chosen: Mapping[str, Any], sheet: Sheet | None) -> None:
        labels = _labels(sheet) if sheet else {}
        kept = {name: chosen[name] for name in _FOR_ANY_ROWS if chosen.get(name) is not None}
        for name in ROW_LISTS:
            if rows := [labels[row] for row in chosen.get(name, ()) if row in labels]:
                kept[name] = rows
        if "header" in chosen:
            kept["header"] = labels.get(chosen["header"], "")
        others = [(key, its) for key, its in self.memory.recall(_NOTE, {}).items() if key != self.key]
        if kept or self.kept():
            with suppress(ValueError):  # a full disk should not stop a file from being read
                self.memory.remember(_NOTE, dict(others[-_MOST_SHEETS:]) | {self.key: kept})

    def kept(self) -> Chosen:
        kept = self.memory.recall(_NOTE, {}).get(self.key)
        return kept if isinstance(kept, dict) else {}

    def for_any_rows(self) -> Chosen:
        return {name: value for name, value in self.kept().items() if name in _FOR_ANY_ROWS}

    def for_rows_of(self, sheet: Sheet) -> Chosen:
        """The choices of rows, by the numbers that those rows have now."""
        kept = self.kept()
        numbers = {label: number for number, label in _labels(sheet).items()} | {"": 0}
        chosen: Chosen = {}
        for name in ROW_LISTS:
            if isinstance(kept.get(name), list):
                chosen[name] = [numbers[label] for label in map(str, kept[name]) if label in numbers]
        if str(kept.get("header")) in numbers:
            chosen["header"] = numbers[kept["header"]]
        return chosen


def _known_as(content: bytes | str, name: str) -> str:
    """A file is known by its name, less the "(2)" that a download adds; a paste by its first line."""
    if isinstance(content, str):
        return content.strip().partition("\n")[0]
    return re.sub(r" ?\(\d+\)$", "", PurePath(name).stem).lower()


def _labels(sheet: Sheet) -> dict[int, str]:
    """Each row goes by its first text. Where rows share that, it goes by all its texts and how many said so before."""
    texts = {number: _texts(cells) for number, cells in sheet.lines}
    firsts = Counter(row[:1] for row in texts.values())
    seen = Counter[tuple[str, ...]]()
    labels = {}
    for number, row in texts.items():
        said = row[:1] if firsts[row[:1]] == 1 else row
        seen[said] += 1
        labels[number] = _digest(f"{seen[said]} {said}")
    return labels


def _texts(cells: list[str]) -> tuple[str, ...]:
    """A row less its figures and its number in a list, which are what change."""
    texts = (re.sub(r"^\d+[.)] ?", "", cell) for cell in cells if not is_number(cell))
    return tuple(filter(None, texts))


def _digest(text: str) -> str:
    """A row may hold a playtester's name, which is never kept."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:12]
