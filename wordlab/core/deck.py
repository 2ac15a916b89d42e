"""A deck is a value: immutable tables and rules. Every edit gives a new deck."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeVar

import pandas as pd

from wordlab.core.display.deck import deck_html
from wordlab.core.editions.links import STALE, Edition, Links, reworded, worded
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

T = TypeVar("T")

DETAILS = ("name", "about", "language", "player")
_PARTS = {
    "format": int,
    "kind": str,
    **dict.fromkeys(DETAILS, str),
    "rules": dict,
    "tables": dict,
    "look": dict,
    "editions": dict,
}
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
    _editions: tuple[Edition, ...] = ()  # none, or the master and at least one more

    @property
    def languages(self) -> tuple[str, ...]:
        """The language of each edition, the master first."""
        return tuple(one.language for one in self._editions) or (self.language,)

    @property
    def links(self) -> Links | None:
        return Links(self.spec.table(), self.languages, self.language) if self._editions else None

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
        # Cards that are printed in one language stay current whatever happens in another.
        main = self.links.alone(self.stored()) if self.links else self.stored()
        played = zip(self.spec.tables, (main, *self._tables[1:]))
        tables = [(rows.columns, rows.cells) for table, rows in played if table.name in stamped]
        contents = json.dumps([self.kind, self.language, rules, tables])
        return hashlib.sha256(contents.encode()).hexdigest()[:5].upper()

    @property
    def changed_rules(self) -> list[str]:
        """The names of the rules that are off their defaults."""
        values = dict(self._rules)
        return [rule.name for rule in self.spec.rules if values[rule.name] != rule.read(rule.default)]

    def same_as(self, other: Deck) -> bool:
        """Whether nothing differs, names and looks included."""
        return self == other and self.details == other.details and self._looks() == other._looks()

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
        records: Sequence[Mapping[Any, Any]] = _records(frame, spec.key, spec.name)
        if self.links and spec is self.spec.table():
            records = self.links.carried(self.stored(), records)
        return self.with_stored(spec.read(records, self.language), table)

    def with_stored(self, rows: Rows, table: str | None = None) -> Deck:
        """The deck with one table replaced by rows that `Table.read` has read."""
        spec = self.spec.table(table)
        if self.links and spec is self.spec.table() and rows != self.stored():
            rows = self.links.after_edit(self.stored(), rows)
        return replace(self, _tables=tuple(rows if t is spec else r for t, r in self._named_tables()))

    def with_rules(self, /, **rules: Any) -> Deck:
        return replace(self, _rules=read_rules(self.spec.rules, dict(self._rules) | rules))

    def with_details(self, /, **details: str) -> Deck:
        """The deck with another `name`, `about`, `language` or `player`. Its tables stay as they are.

        If it has an edition in that language, it gives that edition.
        """
        for wrong in details.keys() - DETAILS:
            raise DeckError(f'"{wrong}" is not a detail of a deck. {choose_from(wrong, DETAILS)}')
        wanted = details.get("language")
        deck = self.edition(wanted) if isinstance(wanted, str) and language_code(wanted) in self.languages else self
        data = replace(deck, _editions=()).to_data(brief=True) | details
        changed = replace(Deck.from_data(data, self.spec), look=deck.look)
        renamed = [Edition(changed.language) if one.language == deck.language else one for one in deck._editions]
        return changed._with_editions(renamed)

    def edition(self, language: str) -> Deck:
        """The deck in another of its `languages`, with that edition's board and answers. It still holds them all.

        >>> import wordlab
        >>> spanish = wordlab.load("babel").edition("es")
        >>> spanish.language, spanish.edition("en") == wordlab.load("babel")
        ('es', True)
        """
        code = self._own_language(language)
        if code == self.language or not self.links:
            return self
        opened = self._editions[self.languages.index(code)]
        closed = Edition(self.language, self._tables[1:], worded(self.look))
        swapped = {code: Edition(code), self.language: closed}
        return replace(
            self,
            language=code,
            _tables=(self.links.turned(self.stored(), code), *opened.tables),
            look=reworded(self.look, opened.look),
            _editions=tuple(swapped.get(one.language, one) for one in self._editions),
        )

    def with_edition(self, language: str) -> Deck:
        """The deck with one more language. Its translations go in the main table's column of that code.

        >>> import wordlab
        >>> wordlab.load("kids").with_edition("Español").languages
        ('en', 'es')
        """
        if self.spec.table().hints.holds != "topics":
            raise DeckError(f"editions: {self.spec.title} has no topics to translate. Make a deck for each language.")
        code = language_code(language) if isinstance(language, str) else ""
        if not re.fullmatch("[a-z]{2,3}", code):
            raise DeckError(f'editions: {quoted(language)} is not a language. Write its code or its name, as "es".')
        if code in self.languages:
            return self
        added = Edition(code, self.spec.deck(language=code)._tables[1:])
        return self._with_editions([*(self._editions or [Edition(self.language)]), added])

    def without_edition(self, language: str) -> Deck:
        """The deck without one of its other languages. If that was the master, the next one takes over."""
        code = self._own_language(language)
        if code == self.language:
            raise DeckError(f"editions: {quoted(language)} is the open edition. Open another, and then remove it.")
        left = [one for one in self._editions if one.language != code]
        gone = [code] if len(left) > 1 else [code, STALE]
        rows = [{name: cell for name, cell in row.items() if name not in gone} for row in self.stored()]
        return replace(self, _editions=()).with_table(rows)._with_editions(left if len(left) > 1 else [])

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
        if self._editions:
            data["editions"] = {one.language: self._edition_data(one, brief) for one in self._editions}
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
        deck = Deck(spec, language, rules, tuple(tables), name, cell_text(data.get("about")), player, look)
        return deck._with_editions(_read_editions(deck, data.get("editions", {})))

    def _with_editions(self, editions: Sequence[Edition]) -> Deck:
        deck = replace(self, _editions=tuple(editions))
        return replace(deck, _tables=(deck.links.laid_out(deck.stored()), *deck._tables[1:])) if deck.links else deck

    def _own_language(self, language: object) -> str:
        code = language_code(language) if isinstance(language, str) else ""
        if code not in self.languages:
            raise DeckError(f"editions: there is none in {quoted(language)}. {choose_from(code, self.languages)}")
        return code

    def _edition_data(self, edition: Edition, brief: bool) -> dict[str, Any]:
        tables = zip(self.spec.tables[1:], edition.tables)
        data: dict[str, Any] = {table.name: [_filled_cells(row) for row in rows] for table, rows in tables}
        if look := (edition.look.brief if brief else edition.look).to_data():
            data["look"] = look
        return data

    def _looks(self) -> list[Look]:
        return [self.look, *(one.look for one in self._editions)]

    def _named_tables(self) -> list[tuple[Table, Rows]]:
        return list(zip(self.spec.tables, self._tables))

    def __repr__(self) -> str:
        sizes = ", ".join(f"{table.name}: {len(rows)}" for table, rows in self._named_tables() if rows)
        return f"<{self.spec.title} deck {self.name!r} ({self.language}) {sizes}>"

    def _repr_html_(self) -> str:
        return deck_html(self)


def cached_by_deck(function: Callable[..., T]) -> Callable[..., T]:
    """A small cache that tells a game's declarations apart, since a cell that is run again makes a new one."""

    @lru_cache(maxsize=8)
    def cached(deck: Deck, declaration: int, *arguments: Hashable) -> T:
        return function(deck, *arguments)

    return lambda deck, *arguments: cached(deck, id(deck.spec), *arguments)


def require_deck(deck: object) -> Deck:
    if not isinstance(deck, Deck):
        raise ValueError(f'{quoted(deck)} is not a deck. Load one first, as in wordlab.load("everyday").')
    return deck


def _read_editions(deck: Deck, given: Mapping[str, Any]) -> list[Edition]:
    """A deck that does not list its own language is the master of those that it lists."""
    editions = {}
    for language, parts in given.items():
        code = deck.with_edition(language).languages[-1]
        if not isinstance(parts, dict):
            raise DeckError(f"editions: {quoted(parts)} will not do. Write it as a section, [editions.{code}].")
        tables = {name: rows for name, rows in parts.items() if name != "look"}
        data = {"format": FORMAT, "language": code, "tables": tables, "look": parts.get("look", {})}
        try:
            own = Deck.from_data(data, deck.spec)
        except DeckError as error:
            raise DeckError(*(f"editions.{code}, {fault}" for fault in error.faults)) from None
        if own.stored() or (code == deck.language and parts):
            remedy = "All the topics, and all that is the open edition's, go under [tables]."
            raise DeckError(f"editions.{code}: this does not belong here. {remedy}")
        editions[code] = Edition(code, own._tables[1:], worded(own.look))
    if deck.language not in editions:
        editions = {deck.language: Edition(deck.language), **editions}
    editions[deck.language] = Edition(deck.language)
    return list(editions.values()) if len(editions) > 1 else []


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
