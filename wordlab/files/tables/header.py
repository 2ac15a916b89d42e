"""Which row of a sheet names its columns, and which rows above it are titles."""

import re

from wordlab.core.errors import quoted
from wordlab.core.tables import Table
from wordlab.files.sheet import (
    ROWS_SAMPLED,
    WIDEST_HEADER,
    Line,
    Question,
    Sheet,
    column_of,
    filled,
    is_number,
    lone_cell,
    mostly,
    numeric,
    wide,
)
from wordlab.files.tables import headings
from wordlab.files.tables.headings import column_named, fits, in_series, known_headings, names_key
from wordlab.words.languages import KNOWN

_DEEPEST_HEADER = 30
_FACES = ("1 2 3 4 5 6", "a b c d e f", "one two three four five six", "first second third fourth fifth sixth")
_LIST_TITLE = re.compile(r".*\b(topics|categories|deck|words|list|vocabulary)\b.{0,15}", re.IGNORECASE)
_SIDES_OF_FLASH_CARDS = {"front", "back", "question", "answer", "definition", "meaning", "translation"}
_SIDES_OF_FLASH_CARDS |= {name.lower() for language in KNOWN.values() for name in (language.name, language.own_name)}


def find_header(sheet: Sheet, lines: list[Line], tables: list[Table]) -> int:
    """The number of the row that names the columns, or 0."""
    if not lines:
        return 0
    if sheet.headed is not None:
        return int(sheet.headed)
    lines = lines[:ROWS_SAMPLED]
    top = lines[:_DEEPEST_HEADER]
    candidates = wide(top)
    names = [_names_in(cells, tables) for _, cells in candidates]
    for index, (number, cells) in enumerate(candidates):
        widest_yet = all(len(filled(above)) < len(filled(cells)) for _, above in candidates[:index])
        if names[index] > 1 and (widest_yet or names[index] > 2 or not _is_group(cells, tables)):
            return number
        better_below = max(names[index + 1 : index + 4], default=0) > 1
        if names[index] and widest_yet and not better_below and _heads_something(cells, below(lines, number), tables):
            return number
    if not mostly((len(filled(cells)) > 1 for _, cells in top[1:]), 0.7):
        for index, line in enumerate(top[:4]):
            if any(_heads_list(table, line, top[:index], lines, alone=len(tables) == 1) for table in tables):
                return line.number
    if candidates and candidates[0] in top[:5]:
        return _strange_header(sheet, candidates[0], lines, tables)
    return 0


def below(lines: list[Line], number: int) -> list[Line]:
    """A sample of the lines under a row."""
    return [line for line in lines[:ROWS_SAMPLED] if line.number > number]


def _names_in(cells: list[str], tables: list[Table]) -> int:
    """How many columns a row would name, were it the header. A die's faces head a card's topics."""
    names = [cell.lower() for cell in filled(cells)[:7]]
    if any(table.hints.group for table in tables) and {" ".join(names[:6]), " ".join(names[1:])} & set(_FACES):
        return len(names)
    named = [cell for cell in cells[:WIDEST_HEADER] if not cell.isdigit()]
    if any(sum(in_series(table, cell) for cell in named) > 1 for table in tables):
        return 2 if any(headings.number_in_series(cell) in (1, 2) for cell in cells[:WIDEST_HEADER]) else 0
    return 0 if numeric(filled(cells)) else known_headings(cells, tables)


def _is_group(cells: list[str], tables: list[Table]) -> bool:
    """Whether a row is as wide as a card of topics, which may have any word on it."""
    width = sum(not is_number(cell) for cell in filled(cells))
    return any(table.hints.group and table.hints.group.size == width for table in tables)


def _heads_something(cells: list[str], body: list[Line], tables: list[Table]) -> bool:
    """Whether the one known heading in a row is borne out by its column, and is not just a topic called "Space"."""
    only_words = not any(map(is_number, cells))
    is_group = _is_group(cells, tables)
    any_word_may_stand = is_group or all(table.hints.holds == "words" for table in tables)
    for index, cell in enumerate(cells[:WIDEST_HEADER]):
        values = column_of(body, index)
        for table in tables:
            column = column_named(table, cell)
            if column and column.type is not str and numeric(values):
                return True
            if table.hints.holds == "topics" and cell.lower().removesuffix("s") == table.key:
                return True
            if names_key(table, cell) and not is_group and (fits(table, values) or len(tables) == 1):
                return only_words
        if (headings.is_count(cell) and numeric(values)) or (headings.is_title(cell) and not any_word_may_stand):
            return only_words
    return False


def _heads_list(table: Table, line: Line, above: list[Line], lines: list[Line], alone: bool) -> bool:
    """Whether a lone cell heads a list of this table. Lower down it must follow a title, or it is one of the list."""
    cell = lone_cell(line.cells)
    if not (cell and names_key(table, cell)):
        return False
    values = column_of(below(lines, line.number), line.cells.index(cell))
    exact = headings.plain(cell).rstrip("s") == table.key.rstrip("s")
    of_words = table.key == "word"
    if of_words and not alone and mostly(value[0].isupper() for value in values):
        return False  # Words is a topic among topics
    if cell.islower() and not exact and (of_words or len(cell) < 5) and not mostly(map(str.isupper, values)):
        return False  # term is a word among words, and tag a syllable
    if not (fits(table, values) or (alone and of_words)):
        return False
    if not above or (_follows_gap(line, above[-1], lines) and (exact or len(above) == 1)):
        return True
    titled = all(" " in lone_cell(cells) or len(cells) > 1 for _, cells in above)
    return exact and (titled or (len(above) == 1 and not of_words))


def _follows_gap(line: Line, before: Line, lines: list[Line]) -> bool:
    double_spaced = lines[-1].number - lines[0].number >= 2 * (len(lines) - 1)
    return line.number - before.number > 1 and not double_spaced


def _strange_header(sheet: Sheet, line: Line, lines: list[Line], tables: list[Table]) -> int:
    """Words above columns of numbers are a header that wordlab does not know, or else a mistake."""
    number, cells = line
    body = below(lines, number)
    over_numbers = any(cell and numeric(column_of(body, index)) for index, cell in enumerate(cells[:WIDEST_HEADER]))
    strange = over_numbers and not _is_group(cells, tables) and not any(map(is_number, cells))
    if all(table.hints.holds == "words" for table in tables):
        return number if strange or {cell.lower() for cell in filled(cells)[:2]} <= _SIDES_OF_FLASH_CARDS else 0
    if strange and len(filled(cells)[0]) > 3:
        choices = {"Yes, it is the header": {"header": number}, "No, it is part of the deck": {"header": 0}}
        raise Question(sheet.place, f"Does row {number}, {quoted(', '.join(cells))}, name the columns?", choices)
    return 0


def titles_above(lines: list[Line]) -> list[int]:
    """In a sheet with no header: a line set off to name a list, or the lone cells above several columns."""
    set_off = len(lines) > 3 and _follows_gap(lines[1], lines[0], lines[:4])
    if set_off and _LIST_TITLE.fullmatch(lone_cell(lines[0].cells)[:200]):
        return [lines[0].number]
    lone = next((index for index, (_, cells) in enumerate(lines[:5]) if len(filled(cells)) > 1), 0)
    if not mostly((len(filled(cells)) > 1 for _, cells in lines[lone:200]), 0.8):
        return []
    return [number for number, cells in lines[:lone] if len(title := lone_cell(cells)) > 5 and not title.islower()]
