"""The words that a deck plays with: its language's or the designer's own list, with their changes."""

from collections.abc import Iterator
from functools import lru_cache

from wordlab.core.deck import Deck
from wordlab.core.errors import quoted
from wordlab.core.findings import Finding, Place
from wordlab.core.hints import Hints
from wordlab.core.tables import MOST_WORDS, Column, Row, Rows, Table
from wordlab.words.lexicon import Lexicon, fault_in, lexicon
from wordlab.words.shipped import LANGUAGES
from wordlab.words.wordlist import Entry, division

_WORD = Column("word", case="lower")
_DIVISION = Column("syllables", case="lower", aliases=("division",), help="Its division, as in ba-hay.")
_USE = Column("use", default="allow", choices=("allow", "ban"), case="lower")
_COUNT = Column("count", float, high=1e15, aliases=("frequency",), help="How common it is, on any scale.")
WORD_LIST = Table(
    "wordlist",
    (_WORD, _COUNT, _DIVISION),
    help="Your own word list. It replaces the language's.",
    hints=Hints("words"),
    most_rows=MOST_WORDS,
)
WORD_TABLES = (
    Table("words", (_WORD, _USE, _DIVISION), help="Allow a word, ban one, or correct how it divides."),
    WORD_LIST,
)


def words_of(deck: Deck) -> Lexicon:
    """The deck's lexicon: the same object for the same words. Empty if its language has none."""
    return _words(deck.language, deck.stored("words"), deck.stored("wordlist"), deck.rules.get("linkers", True))


def missing_words(deck: Deck) -> list[Finding]:
    """The errors in a deck's words: there are none to play with, or a row cannot be used."""
    if deck.language not in LANGUAGES and not deck.stored("wordlist") and not deck.stored("words"):
        message = f"wordlab has no word list for {quoted(deck.language)}."
        remedy = f'Load your own list into the "wordlist" table, or choose one of {", ".join(LANGUAGES)}.'
        return [Finding("error", "language", message, remedy, code="no-word-list", place=Place(rule="language"))]
    return [finding for table in WORD_TABLES for finding in _bad_rows(deck, table.name)]


def _bad_rows(deck: Deck, table: str) -> Iterator[Finding]:
    for index, fault in _faults(deck.stored(table), deck.language).items():
        where = f"{table}, row {index + 1}"
        yield Finding("error", where, fault, "Or delete the row.", code="bad-word", place=Place(table, (index,)))


@lru_cache(maxsize=8)
def _faults(rows: Rows, language: str) -> dict[int, str]:
    """What is wrong with each row that cannot be used, by its index."""
    faults = {}
    for index, row in enumerate(rows):
        fault = fault_in(row["word"], row["syllables"], language) if row["word"] else ""
        if fault:
            faults[index] = fault
    return faults


def _usable(rows: Rows, language: str) -> list[Row]:
    faults = _faults(rows, language)
    return [row for index, row in enumerate(rows) if row["word"] and index not in faults]


@lru_cache(maxsize=8)
def _words(language: str, changes: Rows, own: Rows, linkers: bool) -> Lexicon:
    words = _unchanged(language, own, linkers)
    rows = _usable(changes, language)
    if not rows:
        return words
    return words.changed(
        allow=[row["word"] for row in rows if row["use"] == "allow"],
        ban=[row["word"] for row in rows if row["use"] == "ban"],
        divisions={row["word"]: row["syllables"] for row in rows if row["syllables"]},
    )


def _unchanged(language: str, own: Rows, linkers: bool) -> Lexicon:
    if own or language not in LANGUAGES:
        entries = [Entry(row["word"], row["count"], division(row["syllables"])) for row in _usable(own, language)]
        return Lexicon.from_entries(entries, language)
    return lexicon(language) if linkers else lexicon(language).without_linkers()
