"""What designers call their columns, and what the cells under them look like."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from wordlab.core.kind import Kind
from wordlab.core.registry import kind_named, kind_names
from wordlab.core.tables import COUNT, Column, Table
from wordlab.files.sheet import mostly

_COUNTS = {COUNT.name, *COUNT.aliases, "counts", "quantities", "amount", "duplicates", "antal", "anzahl", "cantidad"}
_PIECES = ("cards", "tiles", "tags", "pieces")
_HOW_MANY = re.compile(rf"how many( \w+)?|(number|num|no|nr|#) (of )?(copies|{'|'.join(_PIECES)})")
_PERHAPS_COUNTS = {"number", "num", "no", "n", "#", "x", "total", "frequency", "freq", "bilang", "copy", "dami"}
_TRANSLATIONS = {
    "topic": ("ämnen", "kategori", "kategorier", "kategorie", "kategorya"),
    "syllable": ("stavelse", "stavelser"),
    "letters": ("bokstav", "titik", "letra"),
    "points": ("worth", "poäng", "puntos", "punkte"),
}
_IN_ENGLISH = {other: name for name, others in _TRANSLATIONS.items() for other in others}
_TITLES = {"title", "name", "text", "label", "card", "face", "card name", "card title", "card text"}
_NUMBERED = re.compile(r"(.*?)[ #]*(\d{1,3})")
_SHAPES = {
    "letters": r"\[?[^\W\d]{1,2}\]?|\?|blank",
    "space": r"[^\W\d]{1,2}([/, ]+[^\W\d]{1,2})*",
    "syllable": r"\S{1,7}",
    "code": r"[^\W\d]{3}",
    "front": r"[NESW ,+/-]{2,7}|straight|line|cross|curves?",
    "word": r"\S+",
}


def all_kinds() -> list[Kind]:
    return [kind_named(name) for name in kind_names()]


def plain(heading: str) -> str:
    """A heading without its case, units and punctuation: "Qty. (cards):" is qty."""
    return " ".join(re.sub(r"\([^()]*\)|[_.:*?\"']", " ", heading[:100].lower()).split())


def column_named(table: Table, heading: str) -> Column | None:
    """The column of a table that a heading names."""
    name = plain(heading)
    column = table.column_for(heading[:100]) or table.column_for(name) or table.column_for(name.replace(" ", "_"))
    if column is None and name in (f"{table.key} {what}" for what in ("name", "text", "title", "list")):
        return table.column_for(table.key)
    return column or table.column_for(COUNT.name if is_count(name) else _IN_ENGLISH.get(name))


def mentions(heading: str, column: Column) -> bool:
    """As "Point value" does the points."""
    return not {column.name, *column.aliases}.isdisjoint(plain(heading).split())


def column_in_series(table: Table, heading: str) -> Column | None:
    """The key column, if the heading is one of a series such as Topic 1, Topic 2, or just 1, 2."""
    match = _NUMBERED.fullmatch(plain(heading))
    column = table.column_for(match[1] or table.key) if match else None
    return column if column and column.name == table.key and table.key in ("topic", "word") else None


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


def is_title(heading: str) -> bool:
    """Whether a heading is what any game might call the text of a card."""
    return plain(heading) in _TITLES


def known_headings(cells: Iterable[str], tables: Iterable[Table] = ()) -> int:
    """How many different columns of one table these cells name, at the most."""
    cells = [cell for cell in cells if cell][:60]
    general = {plain(cell) for cell in cells if is_title(cell) or is_count(cell)}
    tables = tables or [table for kind in all_kinds() for table in kind.tables]
    named = (
        {column.name if (column := column_named(table, cell)) else plain(cell)
         for cell in cells if column_named(table, cell) or plain(cell) in general
         or (column_in_series(table, cell) and not cell.isdigit())}
        for table in tables
    )  # fmt: skip
    return max(map(len, named), default=0)


def reads(column: Column, cell: str) -> bool:
    """Whether a column could hold this cell."""
    try:
        column.read(cell)
    except ValueError:
        return False
    return True


def are_choices(column: Column, cells: list[str]) -> bool:
    """Whether cells name a column's choices, as skip and +2 do actions. A bare 2 is likelier a count."""
    named = (not cell[0].isdigit() and reads(column, cell) and column.read(cell) for cell in cells)
    return bool(column.choices) and mostly(named, 0.8)


def has_shape(table: Table) -> bool:
    """Whether the table's rows are named by something short, unlike a topic or a remark."""
    return table.key in _SHAPES and table.key != "word"


def fits(table: Table, cells: list[str]) -> bool:
    """Whether cells look like the table's key column."""
    shape = _SHAPES.get(table.key)
    return not (shape and cells) or mostly((re.fullmatch(shape, c[:40], re.IGNORECASE) for c in cells[:200]), 0.6)
