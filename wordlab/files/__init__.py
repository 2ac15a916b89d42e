"""Decks in and out of files."""

import csv
import io
import json
import os
import tomllib
from pathlib import Path
from typing import Any

from wordlab.core.deck import Deck
from wordlab.files.shipped import starters


def load(source: str | os.PathLike[str], kind: str | None = None) -> Deck:
    """A starter deck by name, or a deck from a file."""
    path = starters().get(str(source), Path(source))
    return Deck.from_data(tomllib.loads(path.read_text("utf-8")))


def save(deck: Deck, path: str | os.PathLike[str], table: str | None = None) -> None:
    def text(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    data = deck.to_data()
    rules, tables = data.pop("rules"), data.pop("tables")
    lines = [f"{key} = {text(value)}" for key, value in data.items()]
    lines += ["", "[rules]", *(f"{key} = {text(value)}" for key, value in rules.items()), "", "[tables]"]
    for name, rows in tables.items():
        cells = (", ".join(f"{key} = {text(value)}" for key, value in row.items()) for row in rows)
        lines += [f"{name} = [", *(f"  {{ {row} }}," for row in cells), "]"]
    Path(path).write_text("\n".join(lines) + "\n", "utf-8")


def pasted_cells(text: str) -> list[list[str]]:
    """The rows of cells on a spreadsheet's clipboard."""
    return list(csv.reader(io.StringIO(text, newline=""), delimiter="\t"))


def frame_to_csv(frame: Any) -> bytes:
    """A table as a CSV file in which text stays text."""
    return frame.to_csv(index=False).encode("utf-8-sig")
