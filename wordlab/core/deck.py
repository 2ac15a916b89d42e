"""A deck is a value: immutable tables and rules. Every edit gives a new deck."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, TypeVar

import pandas as pd

from wordlab.core.display.deck import deck_html
from wordlab.core.editions.links import STALE, Edition, Links, reworded, worded
from wordlab.core.errors import DeckError, choose_from, collecting, quoted
from wordlab.core.formats import FORMAT, check_format
from wordlab.core.look import Look
from wordlab.core.profile import LEVELS
from wordlab.core.registry import kind_named
from wordlab.core.rules import Settings, read_rules
from wordlab.core.saving import save
from wordlab.core.tables import EMPTY, Row, Rows, Table, cell_text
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
_VERSION_LENGTH = 5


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

    spec: Kind  # its game
    language: str
    _rules: Settings
    _tables: tuple[Rows, ...]  # in the order of `spec.tables`, so the main one is first
    name: str = field(default="Untitled", compare=False)
    about: str = field(default="", compare=False)
    player: str = field(default="adult", compare=False)  # whom it is for; the lab opens with this profile
    look: Look = field(default=Look(), compare=False)
    _editions: tuple[Edition, ...] = ()  # none, or the master and at least one more

    # What it holds

    @property
    def kind(self) -> str:
        """The name of its game."""
        return self.spec.name

    @property
    def details(self) -> dict[str, str]:
        return {detail: getattr(self, detail) for detail in DETAILS}

    @property
    def rules(self) -> Mapping[str, Any]:
        """Each rule's value, by its name. Change them with `with_rules`."""
        values = {name: list(value) if isinstance(value, tuple) else value for name, value in self._rules}
        return MappingProxyType(values)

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
        return hashlib.sha256(contents.encode()).hexdigest()[:_VERSION_LENGTH].upper()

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
        return self._tables[self.spec.place_of(table)]

    def rows(self, table: str | None = None) -> list[Row]:
        """The rows that take part in play: those whose key column is filled."""
        key = self.spec.table(table).key
        return [row for row in self.stored(table) if row[key] not in EMPTY]

    def table(self, table: str | None = None) -> pd.DataFrame:
        """A copy of the main table, or of a named one."""
        rows = self.stored(table)
        types = {column.name: column.type for column in self.spec.table(table).columns}
        series = {}
        for index, name in enumerate(rows.columns):
            series[name] = _series([row[index] for row in rows.cells], types.get(name, str))
        return pd.DataFrame(series)

    # Edits

    def with_table(self, frame: object, table: str | None = None) -> Deck:
        """The deck with one table replaced by a DataFrame, a list of rows, or a list of names."""
        spec = self.spec.table(table)
        records = spec.records(frame)
        if self.links and spec is self.spec.table():
            records = self.links.carried(self.stored(), records)
        return self.with_stored(spec.read(records, self.language), table)

    def with_stored(self, rows: Rows, table: str | None = None) -> Deck:
        """The deck with one table replaced by rows that `Table.read` has read."""
        spec = self.spec.table(table)
        if self.links and spec is self.spec.table() and rows != self.stored():
            rows = self.links.after_edit(self.stored(), rows)
        tables = (rows if other is spec else its_rows for other, its_rows in self._named_tables())
        return replace(self, _tables=tuple(tables))

    def with_rules(self, /, **rules: object) -> Deck:
        """The deck with these rules changed, and the others as they were."""
        return replace(self, _rules=read_rules(self.spec.rules, dict(self._rules) | rules))

    def with_details(self, /, **details: str) -> Deck:
        """The deck with another `name`, `about`, `language` or `player`. Its tables stay as they are.

        If it has an edition in that language, it gives that edition.
        """
        for wrong in details.keys() - DETAILS:
            raise DeckError(f'"{wrong}" is not a detail of a deck. {choose_from(wrong, DETAILS)}')
        language = _code_of(details.get("language"))
        deck = self.edition(language) if language in self.languages else self
        # Its tables are read again, since a language decides what a letter's capital is.
        data = replace(deck, _editions=()).to_data(brief=True) | details
        changed = replace(Deck.from_data(data, self.spec), look=deck.look)
        renamed = [Edition(changed.language) if one.language == deck.language else one for one in deck._editions]
        return changed._with_editions(renamed)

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
            players_read = changed.language or self.language
            changed = replace(changed, wording_language=players_read if changed.wording else "")
        return replace(self, look=changed)

    # Editions

    @property
    def languages(self) -> tuple[str, ...]:
        """The language of each edition, the master first."""
        return tuple(one.language for one in self._editions) or (self.language,)

    @property
    def links(self) -> Links | None:
        """What ties each topic to its translations, if it has editions."""
        return Links(self.spec.table(), self.languages, self.language) if self._editions else None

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
        code = _code_of(language)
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
        if len(left) == 1:
            left = []
        gone = [code] if left else [code, STALE]
        rows = [{name: cell for name, cell in row.items() if name not in gone} for row in self.stored()]
        return replace(self, _editions=()).with_table(rows)._with_editions(left)

    # Files and plain data

    def save(self, path: str | os.PathLike[str], table: str | None = None) -> None:
        """Write the deck; the suffix picks the format. A .csv holds one table: the main one, or `table`."""
        save(self, path, table)

    def to_data(self, brief: bool = False) -> dict[str, Any]:
        """The deck as plain data. `brief` leaves out the look's pictures and prose, as a game log does."""
        tables = _tables_data(self._named_tables())
        data = {"format": FORMAT, "kind": self.kind, **self.details, "rules": dict(self.rules), "tables": tables}
        data |= _look_data(self.look, brief)
        if self._editions:
            data["editions"] = {one.language: self._edition_data(one, brief) for one in self._editions}
        return data

    @staticmethod
    def from_data(data: Mapping[str, Any], spec: Kind | None = None) -> Deck:
        """The deck that plain data describes, or a DeckError with every fault in it."""
        _check_parts(data)
        spec = spec or kind_named(data.get("kind", ""))
        language = language_code(data.get("language", "")) or spec.language
        player = data.get("player", "adult")
        faults: list[str] = []
        with collecting(faults):
            look = Look.from_data(data.get("look", {}))
        with collecting(faults):
            rules = read_rules(spec.rules, data.get("rules", {}))
        if player not in LEVELS:
            faults.append(f"player: {quoted(player)} is not a kind of player. {choose_from(player, LEVELS)}")
        with collecting(faults):
            tables = _read_tables(spec, data.get("tables", {}), language)
        if faults:
            raise DeckError(*faults)
        name = cell_text(data.get("name")) or "Untitled"
        deck = Deck(spec, language, rules, tables, name, cell_text(data.get("about")), player, look)
        return deck._with_editions(_read_editions(deck, data.get("editions", {})))

    def _with_editions(self, editions: Sequence[Edition]) -> Deck:
        deck = replace(self, _editions=tuple(editions))
        if not deck.links:
            return deck
        main = deck.links.laid_out(deck.stored())
        return replace(deck, _tables=(main, *deck._tables[1:]))

    def _own_language(self, language: object) -> str:
        code = _code_of(language)
        if code not in self.languages:
            raise DeckError(f"editions: there is none in {quoted(language)}. {choose_from(code, self.languages)}")
        return code

    def _edition_data(self, edition: Edition, brief: bool) -> dict[str, Any]:
        tables = _tables_data(zip(self.spec.tables[1:], edition.tables))
        return tables | _look_data(edition.look, brief)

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
    """A public function's argument, which must be a deck."""
    if not isinstance(deck, Deck):
        raise ValueError(f"{quoted(deck)} is not a deck. Get one from wordlab.load, by a starter's name or a path.")
    return deck


def _read_tables(spec: Kind, given: Mapping[str, object], language: str) -> tuple[Rows, ...]:
    """Each of the game's tables. One that is not given has its default rows."""
    tables = []
    faults: list[str] = []
    for name in dict.fromkeys([*(table.name for table in spec.tables), *given]):
        with collecting(faults):
            table = spec.table(name)
            rows = given[name] if name in given else table.default_rows(language)
            tables.append(table.read(table.records(rows), language))
    if faults:
        raise DeckError(*faults)
    return tuple(tables)


def _read_editions(deck: Deck, given: Mapping[str, object]) -> list[Edition]:
    """A deck that does not list its own language is the master of those that it lists."""
    editions = {}
    for language, parts in given.items():
        code = deck.with_edition(language).languages[-1]
        editions[code] = _read_edition(deck, code, parts)
    opened = {deck.language: Edition(deck.language)}
    editions = editions | opened if deck.language in editions else opened | editions
    return list(editions.values()) if len(editions) > 1 else []


def _read_edition(deck: Deck, code: str, parts: object) -> Edition:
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
    return Edition(code, own._tables[1:], worded(own.look))


def _check_parts(data: Mapping[str, Any]) -> None:
    check_format(data)
    for part, value in data.items():
        if part not in _PARTS:
            raise DeckError(f"{quoted(part)} is not a part of a deck. {choose_from(part, _PARTS)}")
        if not isinstance(value, _PARTS[part]):
            remedy = f"Write it as a section, [{part}]." if _PARTS[part] is dict else "Write it as text, in quotes."
            raise DeckError(f"{part}: {quoted(value)} will not do. {remedy}")


def _tables_data(tables: Iterable[tuple[Table, Rows]]) -> dict[str, Any]:
    return {table.name: [_filled_cells(row) for row in rows] for table, rows in tables}


def _filled_cells(row: Row) -> Row:
    return {name: cell for name, cell in row.items() if cell is not None}


def _look_data(look: Look, brief: bool) -> dict[str, Any]:
    """Nothing, for a look that leaves all to the game."""
    parts = (look.brief if brief else look).to_data()
    return {"look": parts} if parts else {}


def _series(cells: list[Any], holds: type) -> pd.Series:
    if holds is int:
        return pd.Series(cells, dtype="Int64" if None in cells else "int64")
    return pd.Series(cells, dtype=holds)


def _code_of(language: object) -> str:
    return language_code(language) if isinstance(language, str) else ""
