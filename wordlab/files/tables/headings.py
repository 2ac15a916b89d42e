"""What designers call their columns, and what the cells under them look like."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from wordlab.core.registry import kinds
from wordlab.core.tables import COUNT, Column, Table
from wordlab.files.sheet import WIDEST_HEADER, mostly

_COUNTS = {COUNT.name, *COUNT.aliases, "counts", "quantities", "amount", "duplicates", "antal", "anzahl", "cantidad"}
_PIECES = ("cards", "tiles", "tags", "pieces")
_HOW_MANY = re.compile(rf"how many( \w+)?|(number|num|no|nr|#) (of )?(copies|{'|'.join(_PIECES)})")
_PERHAPS_COUNTS = {"number", "num", "no", "n", "#", "x", "total", "frequency", "freq", "bilang", "copy", "dami"}
_FREQUENCY = re.compile(r"fr[eé][qck]|count|occur|häufig|zipf|per million|^(n|f|uses|total|number|bilang|dalas)$")
_OTHER_NAMES = {
    "topic": (
        "ämnen kategori kategorier kategorie kategorien kategorya thema themen tema temas thème thèmes "
        "categoría categorías catégorie catégories categoria categorie"
    ),
    "syllable": "stavelse stavelser",
    "syllables": "syllable divisions syllabification hyphenation pantig pagpapantig",
    "letters": "bokstav titik letra buchstabe lettre",
    "points": "worth poäng puntos punkte",
    "word": "words term terms lemma token vocabulary spelling salita palabra wort ord mot woord parola palavra",
}
_IN_ENGLISH = {other: name for name, others in _OTHER_NAMES.items() for other in others.split()}
_TITLES = {"title", "name", "text", "label", "card", "face", "card name", "card title", "card text"}
_NUMBERED = re.compile(r"(.*?)[ #]*(\d{1,3})")


def plain(heading: str) -> str:
    """A heading without its case, units and punctuation: "Qty. (cards):" is qty."""
    return " ".join(re.sub(r"\([^()]*\)|[_.:*?\"']", " ", heading[:100].lower()).split())


def column_named(table: Table, heading: str) -> Column | None:
    """The column of a table that a heading names."""
    name = plain(heading)
    meanings = [heading[:100], name, name.replace(" ", "_"), _IN_ENGLISH.get(name, name)]
    if name in (f"{table.key} {what}" for what in ("name", "text", "title", "list")):
        meanings.append(table.key)
    if is_count(name):
        meanings.append(COUNT.name)
    return next(filter(None, map(table.column_for, dict.fromkeys(meanings))), None)


def names_key(table: Table, heading: str) -> bool:
    column = column_named(table, heading)
    return column is not None and column.name == table.key


def mentions(heading: str, column: Column) -> bool:
    """As "Point value" does the points."""
    return not {column.name, *column.aliases}.isdisjoint(plain(heading).split())


def spreads(table: Table) -> bool:
    """Whether a row may hold several of the table's rows: a card's topics, or a topic's answers."""
    return table.hints.holds in ("topics", "answers")


def in_series(table: Table, heading: str) -> bool:
    """Whether a heading is one of several for the key column, such as Topic 1, Topic 2, or just 1, 2."""
    match = _NUMBERED.fullmatch(plain(heading)) if spreads(table) else None
    return match is not None and names_key(table, match[1] or table.key)


def number_in_series(heading: str) -> int:
    match = _NUMBERED.fullmatch(plain(heading))
    return int(match[2]) if match else 0


def is_count(heading: str) -> bool:
    return plain(heading) in _COUNTS or bool(_HOW_MANY.fullmatch(plain(heading)))


def mentions_count(heading: str) -> bool:
    """As "Card count" does, or "Cards" above numbers."""
    return plain(heading) in _PIECES or not _COUNTS.isdisjoint(plain(heading).split())


def might_be_count(heading: str) -> bool:
    name = plain(heading)
    return name.rstrip("s") in _PERHAPS_COUNTS or bool(get_close_matches(name, _COUNTS, 1, 0.75))


def is_frequency(heading: str) -> bool:
    return mentions_count(heading) or bool(_FREQUENCY.search(plain(heading)))


def is_title(heading: str) -> bool:
    """Whether a heading is what any game might call the text of a card."""
    return plain(heading) in _TITLES


def known_headings(cells: Iterable[str], tables: Iterable[Table] = ()) -> int:
    """How many different columns of one table these cells name, at the most."""
    headings = [cell for cell in cells if cell][:WIDEST_HEADER]
    tables = tables or {id(table): table for kind in kinds() for table in kind.tables}.values()
    return max(len({_meaning(table, cell) for cell in headings} - {""}) for table in tables)


def _meaning(table: Table, heading: str) -> str:
    """What a heading stands for in a table, or "" if it is not known."""
    if column := column_named(table, heading):
        return column.name
    numbered = in_series(table, heading) and not heading.isdigit()
    return plain(heading) if numbered or is_title(heading) or is_count(heading) else ""


def fits(table: Table, cells: list[str]) -> bool:
    """Whether cells look like the table's key column."""
    shape = table.hints.shape or (r"\S+" if table.key == "word" else "")
    matches = (re.fullmatch(shape, cell[:40], re.IGNORECASE) for cell in cells[:200])
    return not (shape and cells) or mostly(matches, 0.6)
