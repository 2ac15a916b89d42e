"""The words that a deck plays with: its language's or the designer's own list, with their changes."""

from functools import lru_cache

from wordlab.core.deck import Deck
from wordlab.core.findings import Finding
from wordlab.core.tables import Column, Rows, Table
from wordlab.words.lexicon import LANGUAGES, Lexicon, lexicon
from wordlab.words.wordlist import Entry

_WORD = Column("word", case="lower")
_DIVISION = Column("syllables", case="lower", aliases=("division",), help="Its division, as in ba-hay.")
_USE = Column("use", default="allow", choices=("allow", "ban"), case="lower")
_COUNT = Column("count", float, high=1e15, aliases=("frequency",), help="How common it is, on any scale.")
WORD_TABLES = (
    Table("words", (_WORD, _USE, _DIVISION), help="Allow a word, ban one, or correct how it divides."),
    Table("wordlist", (_WORD, _COUNT, _DIVISION), help="Your own word list. It replaces the language's."),
)


def words_of(deck: Deck) -> Lexicon:
    """The deck's lexicon: the same object for the same words. Empty if its language has none."""
    return _words(deck.language, deck.stored("words"), deck.stored("wordlist"), deck.rules.get("linkers", True))


def missing_words(deck: Deck) -> list[Finding]:
    """The error for a deck with no words to play with."""
    if deck.language in LANGUAGES or deck.stored("wordlist") or deck.stored("words"):
        return []
    remedy = f'Load your own list into the "wordlist" table, or choose {" or ".join(LANGUAGES)}.'
    return [Finding("error", "language", f'wordlab has no word list for "{deck.language}".', remedy)]


@lru_cache(maxsize=8)
def _words(language: str, changes: Rows, own: Rows, linkers: bool) -> Lexicon:
    if own or language not in LANGUAGES:
        entries = [Entry(r["word"], r["count"], _division(r["syllables"])) for r in own if r["word"]]
        words = Lexicon.from_entries(entries, language)
    else:
        words = lexicon(language) if linkers else lexicon(language).without_linkers()
    if not changes:
        return words
    allow, ban = ([r["word"] for r in changes if r["word"] and r["use"] == use] for use in ("allow", "ban"))
    return words.changed(allow, ban, {r["word"]: _division(r["syllables"]) for r in changes if r["syllables"]})


def _division(text: str) -> tuple[str, ...]:
    return tuple(text.translate(str.maketrans("-·.|/", "     ")).split())
