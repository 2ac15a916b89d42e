"""What differs between two decks, in the designer's words."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields
from typing import Any

import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.look import Look
from wordlab.core.rules import show_value
from wordlab.core.tables import Row, Table, cell_text
from wordlab.words.phrases import counted

Change = tuple[str, str, str, str, str]  # table, change, item, before, after


def changes(old: Deck, new: Deck) -> pd.DataFrame:
    """A row for each detail, rule, part of the look and table row that differs. `text` says it in full."""
    if require_deck(old).kind != require_deck(new).kind:
        raise ValueError(f"A {old.spec.title} deck and a {new.spec.title} deck share no tables. Give two of one game.")
    values = [("details", n.capitalize(), getattr(old, n), getattr(new, n)) for n in old.details]
    values += [("rules", rule.label, old.rules[rule.name], new.rules[rule.name]) for rule in old.spec.rules]
    found = [(part, "changed", item, show_value(a), show_value(b)) for part, item, a, b in values if a != b]
    found += _look_changes(old.look, new.look)
    for table in (table for table in old.spec.tables if old.stored(table.name) != new.stored(table.name)):
        reordered = (table.name, "changed", f"Order of the {table.name}", "", "")
        found += list(_row_changes(table, list(old.stored(table.name)), list(new.stored(table.name)))) or [reordered]
    rows = [(*change, _sentence(*change)) for change in found]
    return pd.DataFrame(rows, columns=["table", "change", "item", "before", "after", "text"], dtype=str)


def _look_changes(old: Look, new: Look) -> Iterator[Change]:
    for name in (part.name for part in fields(Look)):
        if getattr(old, name) != getattr(new, name):
            before, after = _look_part(old, name), _look_part(new, name)
            item = "Language that players read" if name == "language" else name.replace("_", " ").capitalize()
            yield ("look", "changed", item, "", "") if before == after else ("look", "changed", item, before, after)


def _look_part(look: Look, name: str) -> str:
    value = getattr(look, name)
    if not value:
        return ""
    if name == "wording":
        return counted(len(value), "translation")
    if name == "rules_text":
        return counted(len(value.split()), "word")
    if name == "size" and isinstance(value, tuple):
        return f"{value[0]:g} × {value[1]:g} mm"
    return show_value(value)


def _row_changes(table: Table, old: list[Row], new: list[Row]) -> Iterator[Change]:
    """Rows are paired when all their cells agree, then by their text, then by their key alone."""
    every = list(dict.fromkeys(name for row in old[:1] + new[:1] for name in row))
    text = [column.name for column in table.columns if column.type is str]
    for columns in every, text, [table.key]:
        pairs, old, new = _paired(old, new, columns)
        for a, b in pairs:
            if differing := [name for name in every if cell_text(a.get(name)) != cell_text(b.get(name))]:
                yield table.name, "changed", cell_text(b[table.key]), _cells(a, differing), _cells(b, differing)
    for change, row in [("added", row) for row in new] + [("removed", row) for row in old]:
        cells = _cells(row, [name for name in row if name != table.key and cell_text(row[name])])
        before, after = ("", cells) if change == "added" else (cells, "")
        yield table.name, change, cell_text(row[table.key]), before, after


def _paired(old: list[Row], new: list[Row], columns: list[str]) -> tuple[list[tuple[Row, Row]], list[Row], list[Row]]:
    """The pairs of rows that agree in these columns, and the old and new rows left over."""

    def numbered(rows: list[Row]) -> dict[Any, Row]:
        seen, found = Counter[Any](), {}
        for row in rows:
            cells = tuple("" if row.get(name) is None else row[name] for name in columns)
            seen[cells] += 1
            found[cells, seen[cells]] = row
        return found

    a, b = numbered(old), numbered(new)
    return [(a[k], b[k]) for k in b if k in a], [a[k] for k in a if k not in b], [b[k] for k in b if k not in a]


def _cells(row: Row, columns: list[str]) -> str:
    return ", ".join(f"{name} {cell_text(row.get(name)) or 'empty'}" for name in columns)


def _sentence(table: str, change: str, item: str, before: str, after: str) -> str:
    if change != "changed":
        return f"{change.capitalize()} “{item}”" + f" ({before or after})" * bool(before or after)
    return f"{item}: {before or 'empty'} → {after or 'empty'}" if before or after else f"{item} changed"
