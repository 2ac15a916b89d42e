"""A deck is a value: immutable tables and rules. Every edit gives a new deck."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

import pandas as pd

from wordlab.core.deck_display import deck_html
from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.formats import FORMAT, check_format
from wordlab.core.look import Look
from wordlab.core.profile import LEVELS
from wordlab.core.registry import kind_named
from wordlab.core.rules import read_rules
from wordlab.core.saving import save
from wordlab.core.tables import Row, Rows, Table, cell_text
from wordlab.words.alphabets import language_code

if TYPE_CHECKING:
    from wordlab.core.kind import Kind

DETAILS = ("name", "about", "language", "player")
_PARTS = {"format": int, "kind": str, **dict.fromkeys(DETAILS, str), "rules": dict, "tables": dict, "look": dict}
_DTYPES: dict[type, Any] = {str: str, int: "int64", float: "float64"}


@dataclass(frozen=True, repr=False)
class Deck:
    """Decks that play alike are equal, whatever their names and looks. Get one from `load` or `Kind.deck`.

    >>> import wordlab
    >>> deck = wordlab.load("kids")
    >>> mine = deck.with_table(["Fruits", "Tools"]).with_rules(free_covers=2).with_details(name="Mine")
    >>> mine.table().topic.tolist()
    ['Fruits', 'Tools']
    >>> mine.save("mine.toml")
    """

    spec: Kind
    language: str
    _rules: tuple[tuple[str, Any], ...]
    _tables: tuple[Rows, ...]
    name: str = field(default="Untitled", compare=False)
    about: str = field(default="", compare=False)
    player: str = field(default="adult", compare=False)  # whom it is for; the lab opens with this profile
    look: Look = field(default=Look(), compare=False)

    @property
    def kind(self) -> str:
        return self.spec.name

    @property
    def details(self) -> dict[str, str]:
        return {detail: getattr(self, detail) for detail in DETAILS}

    @property
    def rules(self) -> Mapping[str, Any]:
        return MappingProxyType({name: list(v) if isinstance(v, tuple) else v for name, v in self._rules})

    @property
    def version(self) -> str:
        """A short code that changes whenever the tables or rules do, and not when the game gains unused ones."""
        filled = [table.name for table, rows in self._named_tables() if rows]
        stamped = {*self.spec.always_stamped, *self.changed_rules, *filled}
        rules = [(name, value) for name, value in self._rules if name in stamped]
        tables = [(rows.columns, rows.cells) for table, rows in self._named_tables() if table.name in stamped]
        contents = json.dumps([self.kind, self.language, rules, tables])
        return hashlib.sha256(contents.encode()).hexdigest()[:5].upper()

    @property
    def changed_rules(self) -> list[str]:
        """The names of the rules that are off their defaults."""
        values = dict(self._rules)
        return [rule.name for rule in self.spec.rules if values[rule.name] != rule.read(rule.default)]

    def same_as(self, other: Deck) -> bool:
        """Whether nothing differs, names and looks included."""
        return self == other and self.details == other.details and self.look == other.look

    def stored(self, table: str | None = None) -> Rows:
        """A table as it is stored, unfinished rows included. Hashable: a key for caches."""
        return self._tables[self.spec.tables.index(self.spec.table(table))]

    def rows(self, table: str | None = None) -> list[Row]:
        """The rows that take part in play: those whose key column is filled."""
        key = self.spec.table(table).key
        return [row for row in self.stored(table) if row[key] not in ("", None)]

    def table(self, table: str | None = None) -> pd.DataFrame:
        """A copy of the main table, or of a named one."""
        rows = self.stored(table)
        types = {column.name: column.type for column in self.spec.table(table).columns}
        series = {}
        for index, name in enumerate(rows.columns):
            cells = [row[index] for row in rows.cells]
            dtype = _DTYPES[types.get(name, str)]
            series[name] = pd.Series(cells, dtype="Int64" if dtype == "int64" and None in cells else dtype)
        return pd.DataFrame(series)

    def with_table(self, frame: Any, table: str | None = None) -> Deck:
        """The deck with one table replaced by a DataFrame, a list of rows, or a list of names."""
        spec = self.spec.table(table)
        return self.with_stored(spec.read(_records(frame, spec.key, spec.name), self.language), table)

    def with_stored(self, rows: Rows, table: str | None = None) -> Deck:
        """The deck with one table replaced by rows that `Table.read` has read."""
        spec = self.spec.table(table)
        return replace(self, _tables=tuple(rows if t is spec else r for t, r in self._named_tables()))

    def with_rules(self, /, **rules: Any) -> Deck:
        return replace(self, _rules=read_rules(self.spec.rules, dict(self._rules) | rules))

    def with_details(self, /, **details: str) -> Deck:
        """The deck with another `name`, `about`, `language` or `player`.

        A table that is still as the old language had it, such as a letter board, becomes the new language's.
        """
        for wrong in details.keys() - DETAILS:
            raise DeckError(f'"{wrong}" is not a detail of a deck. {choose_from(wrong, DETAILS)}')
        deck = replace(Deck.from_data(self.to_data(brief=True) | details, self.spec), look=self.look)
        for table in self.spec.tables if deck.language != self.language else ():
            if table.default and list(self.stored(table.name)) == list(table.default(self.language)):
                deck = deck.with_table(list(table.default(deck.language)), table.name)
        return deck

    def with_look(self, /, **look: object) -> Deck:
        """The deck as its players will see it. It plays as before, so it is equal and keeps its version.

        `logo` and `back` are pictures, by path or as bytes. `colours` are the main one, a highlight and an accent.
        `size` is a card's, by name or in millimetres. `rules_text` is Markdown with fields such as {hand_size}.
        `credit`, `hook`, `ages` and `contact` are lines of text. `language` is the one that players read, and
        `wording` your own texts in it, from `load_wording`. None clears a part.

        >>> import wordlab
        >>> wordlab.load("pantig").with_look(colours=["purple", "#ffd60a"], size=(70, 120)).look.colours
        ('#800080', '#ffd60a')
        """
        changed = self.look.changed(look)
        if "wording" in look and "wording_language" not in look:
            changed = replace(changed, wording_language=(changed.language or self.language) if changed.wording else "")
        return replace(self, look=changed)

    def save(self, path: str | os.PathLike[str], table: str | None = None) -> None:
        """Write the deck; the suffix picks the format. A .csv holds one table: the main one, or `table`."""
        save(self, path, table)

    def to_data(self, brief: bool = False) -> dict[str, Any]:
        """The deck as plain data. `brief` leaves out the look's pictures and prose, as a game log does."""
        tables = {table.name: [_filled_cells(row) for row in rows] for table, rows in self._named_tables()}
        data = {"format": FORMAT, "kind": self.kind, **self.details, "rules": dict(self.rules), "tables": tables}
        if look := (self.look.brief if brief else self.look).to_data():
            data["look"] = look
        return data

    @staticmethod
    def from_data(data: Mapping[str, Any], spec: Kind | None = None) -> Deck:
        """The deck that plain data describes, or a DeckError with every fault in it."""
        _check_parts(data)
        spec = spec or kind_named(data.get("kind", ""))
        language = language_code(data.get("language", "")) or spec.language
        given = data.get("tables", {})
        tables = []
        faults = []
        try:
            look = Look.from_data(data.get("look", {}))
        except DeckError as error:
            faults += error.faults
        try:
            rules = read_rules(spec.rules, data.get("rules", {}))
        except DeckError as error:
            faults += error.faults
        if (player := data.get("player", "adult")) not in LEVELS:
            faults.append(f"player: {quoted(player)} is not a kind of player. {choose_from(player, LEVELS)}")
        for name in dict.fromkeys([*(table.name for table in spec.tables), *given]):
            try:
                table = spec.table(name)
                rows = given[name] if name in given else list(table.default(language) if table.default else ())
                tables.append(table.read(_records(rows, table.key, name), language))
            except DeckError as error:
                faults += error.faults
        if faults:
            raise DeckError(*faults)
        name = cell_text(data.get("name")) or "Untitled"
        return Deck(spec, language, rules, tuple(tables), name, cell_text(data.get("about")), player, look)

    def _named_tables(self) -> list[tuple[Table, Rows]]:
        return list(zip(self.spec.tables, self._tables))

    def __repr__(self) -> str:
        sizes = ", ".join(f"{table.name}: {len(rows)}" for table, rows in self._named_tables() if rows)
        return f"<{self.spec.title} deck {self.name!r} ({self.language}) {sizes}>"

    def _repr_html_(self) -> str:
        return deck_html(self)


def require_deck(deck: object) -> Deck:
    if not isinstance(deck, Deck):
        raise ValueError(f'{quoted(deck)} is not a deck. Load one first, as in wordlab.load("everyday").')
    return deck


def _check_parts(data: Mapping[str, Any]) -> None:
    check_format(data)
    for part, value in data.items():
        if part not in _PARTS:
            raise DeckError(f"{quoted(part)} is not a part of a deck. {choose_from(part, _PARTS)}")
        if not isinstance(value, _PARTS[part]):
            remedy = f"Write it as a section, [{part}]." if _PARTS[part] is dict else "Write it as text, in quotes."
            raise DeckError(f"{part}: {quoted(value)} will not do. {remedy}")


def _filled_cells(row: Row) -> Row:
    return {name: cell for name, cell in row.items() if cell is not None}


def _records(frame: Any, key: str, table: str) -> list[Mapping[Any, Any]]:
    if isinstance(frame, pd.Series):
        frame = frame.tolist()
    elif isinstance(frame, Mapping) and all(isinstance(v, list | tuple) for v in frame.values()):
        frame = pd.DataFrame({name: pd.Series(cells, dtype=object) for name, cells in frame.items()})
    if isinstance(frame, pd.DataFrame):
        if frame.columns.has_duplicates:
            raise DeckError(f'table "{table}": two columns have the same name. Rename one.')
        frame = frame.reset_index() if frame.index.name == key and key not in frame else frame
        return list(frame.rename(columns={0: key} if list(frame) == [0] else {}).to_dict("records"))
    if isinstance(frame, str) or not isinstance(frame, Sequence | Rows):
        raise DeckError(f'table "{table}": {quoted(frame)} is not a table. Give a list of rows or a DataFrame.')
    return [row if isinstance(row, Mapping) else {key: row} for row in frame]
