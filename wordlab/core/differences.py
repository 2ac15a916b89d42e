"""What differs between two decks, in the designer's words."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import fields
from typing import Literal, NamedTuple

import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.look import Look
from wordlab.core.rules import show_value
from wordlab.core.tables import Row, Table, cell_text
from wordlab.words.languages import language_name
from wordlab.words.phrases import counted


class Change(NamedTuple):
    """One difference."""

    table: str  # or "details", "rules" or "look"
    change: Literal["added", "changed", "removed"]
    item: str
    before: str = ""
    after: str = ""

    @property
    def text(self) -> str:
        cells = self.before or self.after
        if self.change != "changed":
            sentence = f"{self.change.capitalize()} “{self.item}”"
            return f"{sentence} ({cells})" if cells else sentence
        if not cells:
            return f"{self.item} changed"
        return f"{self.item}: {self.before or 'empty'} → {self.after or 'empty'}"


class _Pairing(NamedTuple):
    pairs: list[tuple[Row, Row]]
    only_old: list[Row]
    only_new: list[Row]


def changes(old: Deck, new: Deck) -> pd.DataFrame:
    """A row for each detail, rule, part of the look and table row that differs. `text` says it in full."""
    rows = [(*change, change.text) for change in changes_between(old, new)]
    return pd.DataFrame(rows, columns=[*Change._fields, "text"], dtype=str)


def changes_between(old: Deck, new: Deck) -> list[Change]:
    """All that differs between two decks of one game."""
    if require_deck(old).kind != require_deck(new).kind:
        raise ValueError(f"A {old.spec.title} deck and a {new.spec.title} deck share no tables. Give two of one game.")
    found = [*_setting_changes(old, new), *_look_changes(old.look, new.look)]
    for table in old.spec.tables:
        found += _table_changes(table, old, new)
    return [*found, *_edition_changes(old, new)]


def _edition_changes(old: Deck, new: Deck) -> Iterator[Change]:
    """What differs in the editions that are not open."""
    for code in dict.fromkeys(old.languages + new.languages):
        name = language_name(code)
        if code in (old.language, new.language):
            continue
        if code not in new.languages:
            yield Change("editions", "removed", name, before="its topics, board and answers")
        elif code not in old.languages:
            yield Change("editions", "added", name)
        else:
            before, after = old.edition(code), new.edition(code)
            told = list(_look_changes(old.look, new.look))
            found = [one for one in _look_changes(before.look, after.look) if one not in told]
            for table in old.spec.tables[1:]:
                found += _table_changes(table, before, after)
            yield from (one._replace(table=f"{name} {one.table}") for one in found)


def _setting_changes(old: Deck, new: Deck) -> Iterator[Change]:
    for name, before in old.details.items():
        after = new.details[name]
        if before != after:
            shown = language_name if name == "language" else str
            yield Change("details", "changed", name.capitalize(), shown(before), shown(after))
    for rule in old.spec.rules:
        before, after = old.rules[rule.name], new.rules[rule.name]
        if before != after:
            yield Change("rules", "changed", rule.label, show_value(before), show_value(after))


def _look_changes(old: Look, new: Look) -> Iterator[Change]:
    for part in fields(Look):
        if getattr(old, part.name) == getattr(new, part.name):
            continue
        item = "Language that players read" if part.name == "language" else part.name.replace("_", " ").capitalize()
        before, after = _look_part(old, part.name), _look_part(new, part.name)
        if before == after:  # as when one word of the rules is changed for another
            yield Change("look", "changed", item)
        else:
            yield Change("look", "changed", item, before, after)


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


def _table_changes(table: Table, old: Deck, new: Deck) -> list[Change]:
    before, after = old.stored(table.name), new.stored(table.name)
    if before == after:
        return []
    if found := list(_row_changes(table, list(before), list(after))):
        return found
    if before.columns == after.columns:
        return [Change(table.name, "changed", f"Order of the {table.name}")]
    if old.languages != new.languages:  # an edition's column comes and goes with it, and is no news
        return []
    return [Change(table.name, "changed", "Columns", ", ".join(before.columns), ", ".join(after.columns))]


def _row_changes(table: Table, old: list[Row], new: list[Row]) -> Iterator[Change]:
    """Rows are paired when all their cells agree, then by their text, then by their key alone."""
    every = list(dict.fromkeys(name for row in old[:1] + new[:1] for name in row))
    text = [column.name for column in table.columns if column.type is str]
    for columns in every, text, [table.key]:
        pairs, old, new = _paired(old, new, columns)
        for before, after in pairs:
            differing = [name for name in every if cell_text(before.get(name)) != cell_text(after.get(name))]
            if differing:
                item = cell_text(after[table.key])
                yield Change(table.name, "changed", item, _cells(before, differing), _cells(after, differing))
    for row in new:
        yield Change(table.name, "added", cell_text(row[table.key]), after=_other_cells(row, table.key))
    for row in old:
        yield Change(table.name, "removed", cell_text(row[table.key]), before=_other_cells(row, table.key))


def _paired(old: list[Row], new: list[Row], columns: Sequence[str]) -> _Pairing:
    """The pairs of rows that agree in these columns, and the rows left over."""
    before, after = _numbered(old, columns), _numbered(new, columns)
    return _Pairing(
        pairs=[(before[key], row) for key, row in after.items() if key in before],
        only_old=[row for key, row in before.items() if key not in after],
        only_new=[row for key, row in after.items() if key not in before],
    )


def _numbered(rows: list[Row], columns: Sequence[str]) -> dict[Hashable, Row]:
    """Each row by its cells, and by how many like it came before."""
    seen = Counter[Hashable]()
    found: dict[Hashable, Row] = {}
    for row in rows:
        cells = tuple("" if row.get(name) is None else row[name] for name in columns)
        seen[cells] += 1
        found[cells, seen[cells]] = row
    return found


def _other_cells(row: Row, key: str) -> str:
    return _cells(row, [name for name in row if name != key and cell_text(row[name])])


def _cells(row: Row, columns: Sequence[str]) -> str:
    return ", ".join(f"{name} {cell_text(row.get(name)) or 'empty'}" for name in columns)
