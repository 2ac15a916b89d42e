"""What designers call their columns, and what the cells under them look like."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from wordlab.core.kind import Kind
from wordlab.core.registry import kind_named, kind_names
from wordlab.core.tables import COUNT, Column, Table
from wordlab.files.sheet import mostly

_COUNTS = {COUNT.name, *COUNT.aliases, "counts", "quantities", "amount", "duplicates", "antal", "anzahl", "cantidad"}
_PERHAPS_COUNTS = {"number", "num", "no", "n", "#", "x", "cards", "tiles", "total", "frequency", "freq", "bilang"}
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
    return column or (table.column_for(COUNT.name) if name in _COUNTS else None)


def column_in_series(table: Table, heading: str) -> Column | None:
    """The key column, if the heading is one of a series such as Topic 1, Topic 2, or just 1, 2."""
    match = _NUMBERED.fullmatch(plain(heading))
    column = table.column_for(match[1] or table.key) if match else None
    return column if column and column.name == table.key and table.key in ("topic", "word") else None


def number_in_series(heading: str) -> int:
    match = _NUMBERED.fullmatch(plain(heading))
    return int(match[2]) if match else 0


def is_count(heading: str) -> bool:
    return plain(heading) in _COUNTS


def mentions_count(heading: str) -> bool:
    """As "Number of copies" does."""
    return not _COUNTS.isdisjoint(plain(heading).split())


def might_be_count(heading: str) -> bool:
    return plain(heading) in _PERHAPS_COUNTS or bool(get_close_matches(plain(heading), _COUNTS, 1, 0.75))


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


def has_shape(table: Table) -> bool:
    """Whether the table's rows are named by something short, unlike a topic or a remark."""
    return table.key in _SHAPES and table.key != "word"


def fits(table: Table, cells: list[str]) -> bool:
    """Whether cells look like the table's key column."""
    shape = _SHAPES.get(table.key)
    return not (shape and cells) or mostly((re.fullmatch(shape, c[:40], re.IGNORECASE) for c in cells[:200]), 0.6)
