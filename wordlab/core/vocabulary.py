"""The words that a deck plays with: its language's or the designer's own list, with their changes."""

from functools import lru_cache

from wordlab.core.deck import Deck
from wordlab.core.findings import Finding
from wordlab.core.hints import Hints
from wordlab.core.tables import MOST_WORDS, Column, Row, Rows, Table
from wordlab.words.lexicon import LANGUAGES, Lexicon, fault_in, lexicon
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
        remedy = f'Load your own list into the "wordlist" table, or choose one of {", ".join(LANGUAGES)}.'
        return [Finding("error", "language", f'wordlab has no word list for "{deck.language}".', remedy)]
    faults = ((t.name, *fault) for t in WORD_TABLES for fault in _faults(deck.stored(t.name), deck.language).items())
    return [Finding("error", f"{name}, row {line}", fault, "Or delete the row.") for name, line, fault in faults]


@lru_cache(maxsize=8)
def _faults(rows: Rows, language: str) -> dict[int, str]:
    found = {line: fault_in(r["word"], r["syllables"], language) for line, r in enumerate(rows, 1) if r["word"]}
    return {line: fault for line, fault in found.items() if fault}


def _sound(rows: Rows, language: str) -> list[Row]:
    faults = _faults(rows, language)
    return [row for line, row in enumerate(rows, 1) if row["word"] and line not in faults]


@lru_cache(maxsize=8)
def _words(language: str, changes: Rows, own: Rows, linkers: bool) -> Lexicon:
    if own or language not in LANGUAGES:
        entries = [Entry(r["word"], r["count"], division(r["syllables"])) for r in _sound(own, language)]
        words = Lexicon.from_entries(entries, language)
    else:
        words = lexicon(language) if linkers else lexicon(language).without_linkers()
    rows = _sound(changes, language)
    allow, ban = ([r["word"] for r in rows if r["use"] == use] for use in ("allow", "ban"))
    return words.changed(allow, ban, {r["word"]: r["syllables"] for r in rows if r["syllables"]}) if rows else words
