"""How a deck holds several languages.

A topic and its translations share a row of the main table, so nothing that moves a row can part them. The open
edition's text is in the key column, and each other edition's in a column named by its language's code.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from wordlab.core.look import Look
from wordlab.core.tables import Record, Row, Rows, Table
from wordlab.words.alphabets import language_code

STALE = "stale"  # the column that lists the languages whose translation is older than the master topic
_WORDED = ("hook", "ages", "language", "rules_text", "wording", "wording_language")


@dataclass(frozen=True)
class Edition:
    """What a language has to itself. It is empty while that edition is open, since the deck then holds it."""

    language: str
    tables: tuple[Rows, ...] = ()  # all but the main one
    look: Look = field(default=Look(), compare=False)


@dataclass(frozen=True)
class Links:
    """Reads and lays out the main table of a deck with editions."""

    table: Table
    languages: tuple[str, ...]  # the master first
    open: str

    @property
    def master(self) -> str:
        return self.languages[0]

    @property
    def others(self) -> list[str]:
        return [code for code in self.languages if code != self.open]

    def column(self, language: str) -> str:
        """The column that holds a language's topics."""
        return self.table.key if language == self.open else language

    def text(self, row: Row, language: str) -> str:
        return row.get(self.column(language), "")

    def laid_out(self, rows: Rows) -> Rows:
        """The rows with a column for every edition, even an empty one, and no marks that mean nothing."""
        return self._stored([self._with_marks(row, stale_in(row)) for row in rows], rows.columns)

    def turned(self, rows: Rows, language: str) -> Rows:
        """The rows as another edition holds them."""
        key = self.table.key
        swapped = [row | {key: row[language], self.open: row[key]} for row in rows]
        return Links(self.table, self.languages, language)._stored(swapped, rows.columns)

    def alone(self, rows: Rows) -> Rows:
        """The rows without the other editions."""
        return Rows.of(rows, [name for name in rows.columns if name not in (*self.others, STALE)])

    def after_edit(self, before: Rows, after: Rows) -> Rows:
        """A translation that has stayed while its master topic changed is stale. One that was retyped is not."""
        masters = {code: self._masters(before, code) for code in self.languages[1:]}
        rows = []
        for row in after:
            stale = stale_in(row)
            for code, known in masters.items():
                translation = self.text(row, code)
                if translation in known and self.text(row, self.master) not in known[translation]:
                    stale.add(code)
                elif known and translation not in known:
                    stale.discard(code)
            rows.append(self._with_marks(row, stale))
        return self._stored(rows, after.columns)

    def carried(self, before: Rows, records: Sequence[Record]) -> list[Record]:
        """Records that say nothing of the other editions keep the translations of their topic, or of their place."""
        key = self.table.key
        staying = {str(record.get(key)) for record in records}
        by_topic = {row[key]: row for row in before if row[key]}
        by_place = self._by_place(row for row in before if row[key] not in staying)
        carried: list[Record] = []
        for record in records:
            old = by_topic.get(str(record.get(key))) or by_place.get(self._place(record), {})
            unsaid = [code for code in self.others if code not in record]
            kept = {name: old.get(name, "") for name in [*unsaid, STALE]} if unsaid else {}
            carried.append({**kept, **record})
        return carried

    def _by_place(self, rows: Iterable[Row]) -> dict[tuple[str, ...], Row]:
        """Rows have places only in a table that groups them, as on cards."""
        return {self._place(row): row for row in rows} if self.table.hints.group else {}

    def _place(self, row: Record) -> tuple[str, ...]:
        group = self.table.hints.group
        return (str(row.get(group.column)), str(row.get(group.position))) if group else ()

    def _masters(self, rows: Rows, language: str) -> dict[str, set[str]]:
        """For each text in a language, the master topics that it translates."""
        masters: dict[str, set[str]] = {}
        for row in rows:
            if self.text(row, language) and self.text(row, self.master):
                masters.setdefault(self.text(row, language), set()).add(self.text(row, self.master))
        return masters

    def _with_marks(self, row: Row, stale: set[str]) -> Row:
        codes = [code for code in self.languages[1:] if code in stale and self.text(row, code)]
        return row | {STALE: " ".join(codes)}

    def _stored(self, rows: list[Row], columns: Sequence[str]) -> Rows:
        own = [column.name for column in self.table.columns]
        marks = [STALE] if any(row.get(STALE) for row in rows) else []
        notes = [name for name in columns if name not in (*own, *self.languages, STALE)]
        return Rows.of(rows, [*own, *self.others, *marks, *notes])


def worded(look: Look) -> Look:
    """The parts of a look that are in a language, and so belong to one edition."""
    return reworded(Look(), look)


def reworded(look: Look, words: Look) -> Look:
    """The look, with the worded parts of another."""
    return replace(look, **{part: getattr(words, part) for part in _WORDED})


def stale_in(row: Row) -> set[str]:
    """The languages whose translation of this row is stale."""
    return {language_code(name) for name in re.split(r"[\s,;]+", row.get(STALE, "")) if name}
