"""A deck from the tables that were read, or from another game's deck."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.editions.changing import with_languages
from wordlab.core.errors import DeckError
from wordlab.core.formats import FORMAT
from wordlab.core.kind import Kind
from wordlab.core.shipped import starters
from wordlab.files.decks.deck_file import read_deck
from wordlab.files.tables.reading import TableReading
from wordlab.words.wording import wording

_FEWEST_TO_TELL = 10  # rows


def read_all(readings: list[TableReading], faults: list[str]) -> None:
    """Read each sheet, and raise all their faults together with those found before. A lone sheet may ask a question."""
    for reading in readings:
        try:
            reading.read()
        except DeckError as error:
            if len(readings) == 1 and not faults:
                raise
            faults += error.faults
    if faults:
        raise DeckError(*faults)


def assembled(kind: Kind, details: dict[str, Any], readings: list[TableReading]) -> Deck:
    """A new deck of the tables that were read. A sheet of answers alone gives its topics too."""
    deck = _with_borrowed(Deck.from_data(details, kind))
    for reading in readings:
        deck = _with_reading(deck, reading)
    first = readings[0]
    if first.holds == "answers" and not first.own and not deck.stored():
        topics = {wording(row["topic"], deck.language): row["topic"] for row in first.rows}
        return deck.with_table(list(topics.values()))
    return deck


def _with_reading(deck: Deck, reading: TableReading) -> Deck:
    """The deck with a table that was read, and with an edition for each of its languages."""
    if not reading.languages:
        return deck.with_stored(reading.rows, reading.table.name)
    master = with_languages(deck, reading.languages.values()).edition(reading.language)
    return master.with_stored(reading.rows).edition(deck.language)


def converted(deck: Deck, kind: Kind, name: str) -> Deck:
    """A deck's pieces for another game that plays with the same, with the tables that the two games share."""
    master = deck.edition(deck.languages[0])
    other = with_languages(_converted_alone(master, kind, name), deck.languages)
    shared = [table.name for table in kind.tables[1:] if table in deck.spec.tables]
    for code in deck.languages[1:]:
        for table in shared:
            other = other.edition(code).with_stored(deck.edition(code).stored(table), table)
    return other.edition(deck.language)


def _converted_alone(deck: Deck, kind: Kind, name: str) -> Deck:
    old = deck.spec.table()
    new = kind.table()
    if not old.hints.holds or old.hints.holds != new.hints.holds:
        raise DeckError(f'{name}: this is a "{deck.kind}" deck, not "{kind.name}". Leave out the kind.')
    places = old.hints.places
    rows = sorted(deck.rows(), key=lambda row: [row[column] or 0 for column in places])
    pieces = [{column: cell for column, cell in row.items() if column not in places} for row in rows]
    other = _with_borrowed(Deck.from_data({"format": FORMAT, **deck.details}, kind)).with_table(pieces)
    for table in kind.tables[1:]:
        if table in deck.spec.tables:
            other = other.with_stored(deck.stored(table.name), table.name)
    # Its rules and their wording are the old game's.
    return replace(other, look=deck.look).with_look(rules_text=None, wording=None, size=None, hook=None)


def language_of(kind: Kind, reading: TableReading) -> str:
    """A sheet does not say its language. One that is mostly a starter's rows has that starter's."""
    key = reading.table.key
    names = {row[key] for row in reading.rows}
    if len(names) < _FEWEST_TO_TELL or reading.table is not kind.table():
        return ""
    shared = [(len(names & {row[key] for row in deck.rows()}), deck.language) for deck in _starters_of(kind)]
    most, language = max(shared, default=(0, ""))
    usual = max((count for count, code in shared if code == kind.language), default=0)
    return language if most > max(len(names) / 2, 2 * usual) else ""


def _with_borrowed(deck: Deck) -> Deck:
    """The deck with the first starter's rows in the tables that a sheet seldom has."""
    for table in deck.spec.tables:
        if table.borrowed and _starters_of(deck.spec):
            deck = deck.with_stored(_starters_of(deck.spec)[0].stored(table.name), table.name)
    return deck


@lru_cache(maxsize=8)
def _starters_of(kind: Kind) -> list[Deck]:
    paths = filter(None, map(starters().get, kind.starters))
    return [read_deck(path.read_text("utf-8"), path.name) for path in paths]
