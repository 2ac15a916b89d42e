"""Reading a deck's own file, which may have been typed by hand."""

import re
import tomllib
from difflib import get_close_matches
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError, quoted
from wordlab.core.formats import check_format
from wordlab.core.kind import Kind
from wordlab.core.registry import kind_named, kinds
from wordlab.core.tables import MOST_ROWS, Table

_TOML_HELP = "Put text in straight double quotes, end each row with a comma, and give each name only once."
_TOKEN = re.compile(r""""(?:[^"\\]|\\.)*+"|'[^']*+'|#.*|[][{}]|[^][{},\s]+""")
_MOST_LOCATED = 200  # faults, as each takes a search of the file


def is_deck_text(text: str) -> bool:
    return bool(re.search(r"^ *format *= *\d", text[:2000], re.MULTILINE)) and "kind" in text[:5000]


def read_deck(text: str, name: str, kind: str | None = None) -> Deck:
    """The deck in a TOML text. Faults name the file, and the line where it can be found."""
    try:
        if newer := re.search(r"^format *= *(\d{1,9}) *$", text[:2000], re.MULTILINE):
            check_format({"format": int(newer[1])})  # first, as a later format may not even parse
        _check_length(text)
        # A bare nan is a syllable, not a missing number.
        return deck_from(tomllib.loads(text, parse_float=lambda bare: bare if "n" in bare else float(bare)), kind)
    except DeckError as error:
        lines = text.split("\n")
        located = [_located(fault, name, lines) for fault in error.faults[:_MOST_LOCATED]]
        raise DeckError(*located, *(f"{name}: {fault}" for fault in error.faults[_MOST_LOCATED:])) from None
    except tomllib.TOMLDecodeError as error:
        cause, _, where = str(error).rpartition(" (at ")
        raise DeckError(f"{name}, {where.rstrip(')')}: this is not TOML ({cause[:100]}). {_TOML_HELP}") from error
    except (RecursionError, ValueError) as error:
        raise DeckError(f"{name}: its lists are too deep, or a number is too long. {_TOML_HELP}") from error


def _check_length(text: str) -> None:
    """Refuse a table that is too long before the slow work of parsing it."""
    for part in text.split("\n]"):
        rows = max(part.count("\n  {"), part.count("\n") // 8)
        if rows > MOST_ROWS:
            limits = [table.most_rows for kind in kinds() for table in kind.tables if f"\n{table.name} = [\n" in part]
            most = max(limits, default=MOST_ROWS)
            if rows > most:
                raise DeckError(f"there are too many rows. Keep to {most:,} in this table.")


def deck_from(data: dict[str, Any], kind: str | None = None) -> Deck:
    """The deck in data that may have been typed by hand."""
    check_format(data)
    data = {"kind": kind, **data} if kind else dict(data)
    if "kind" not in data or not isinstance(data.get("tables", {}), dict):
        return Deck.from_data(data)
    spec = kind_named(data["kind"])
    tables = dict(data.get("tables", {}))
    faults: list[str] = []
    _gather(spec, data, tables)
    for table in spec.tables:
        rows = tables.get(table.name)
        if isinstance(rows, list):
            tables[table.name] = [_respelt(table, row, number, faults) for number, row in enumerate(rows, 1)]
    try:
        deck = Deck.from_data(data | {"tables": tables})
    except DeckError as error:
        faults += error.faults
    if faults:
        raise DeckError(*faults)
    return deck


def _gather(spec: Kind, data: dict[str, Any], tables: dict[str, Any]) -> None:
    """Without a line [tables], a table lands at the top of the file, or among the rules above it."""
    rules = {}
    if isinstance(data.get("rules"), dict):
        rules = dict(data["rules"])
        data["rules"] = rules
    strays = {table.name for table in spec.tables} - {rule.name for rule in spec.rules}
    for part in (data, rules):
        for name in sorted(strays & part.keys()):
            if name in tables:
                raise DeckError(f"{name}: this table is given twice. Keep the one under [tables].")
            tables[name] = part.pop(name)


def _respelt(table: Table, row: Any, number: int, faults: list[str]) -> Any:
    """A row with its columns under their own names. A misspelt one would pass for an extra column, so it is a fault."""
    if not isinstance(row, dict):
        return row
    always = [
        column
        for column in table.columns
        if column.type is str or column.default is not None or column.name in table.hints.places
    ]
    missing = [column.name for column in always if column.name not in row]
    row = dict(row)
    for name in [name for name in row if missing and name not in (column.name for column in table.columns)]:
        column = table.column_for(name)
        if column and column.name in missing:
            row[column.name] = row.pop(name)
            missing.remove(column.name)
        elif near := get_close_matches(name.lower()[:60], missing, 1, 0.75):
            faults.append(f'table "{table.name}", row {number}: {quoted(name)} is no column. Did you mean "{near[0]}"?')
            row[near[0]] = row.pop(name)
    return row


def _located(fault: str, name: str, lines: list[str]) -> str:
    subject = re.match(r'(?:rule |table )?"?([^":]+)"?(?:, row (\d+))?', fault)
    line = subject and _line_of(subject[1], int(subject[2] or 0), lines)
    return f"{name}, line {line}, {fault}" if line else f"{name}: {fault}"


def _line_of(name: str, row: int, lines: list[str]) -> int | None:
    """The line that sets a name, or that holds a row of the table of that name."""
    sets = re.compile(rf'\s*(\[+\s*(tables\.)?)?"?{re.escape(name)}"?\s*[=\]]')
    starts = [number for number, line in enumerate(lines, 1) if sets.match(line)]
    if not starts or not row:
        return next(iter(starts), None)
    if "[[" in lines[starts[0] - 1]:
        return starts[row - 1] if row <= len(starts) else None
    seen = 0
    depth = 0
    for number, line in enumerate(lines[starts[0] - 1 :], starts[0]):
        for token in _TOKEN.findall(line):
            seen += depth == 1 and token[0] not in "#]"
            if seen == row:
                return number
            depth += (token in ("[", "{")) - (token in ("]", "}"))
    return None
