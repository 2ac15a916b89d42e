"""The outline of a sheet: which row is its header, and which table of which game it holds."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.kind import Kind
from wordlab.core.tables import Table
from wordlab.files import headings
from wordlab.files.headings import are_choices, column_in_series, column_named, fits, known_headings
from wordlab.files.sheet import SIDES, Line, Question, Sheet, column_of, filled, mostly, number_in, numeric, serial

Target = tuple[Kind, Table]
_DEEPEST_HEADER = 30
_FACES = ("1 2 3 4 5 6", "a b c d e f", "one two three four five six", "first second third fourth fifth sixth")
_LIST_TITLE = re.compile(r".*\b(topics|categories|deck)\b.{0,15}", re.IGNORECASE)


def targets_of(kinds: list[Kind], table: str | None) -> list[Target]:
    targets = [(kind, spec) for kind in kinds for spec in kind.tables]
    if table is not None and all(spec.name != table for _, spec in targets):
        raise DeckError(f"table {quoted(table)}: there is none. {choose_from(table, (t.name for _, t in targets))}")
    return [(kind, spec) for kind, spec in targets if table in (None, spec.name)]


def upright(sheet: Sheet, targets: list[Target]) -> Sheet:
    """The sheet, turned if its headings run down the first column and each other column is a piece."""
    if not 1 < len(sheet.rows) < 6 or len(rows := [cells for _, cells in sheet.lines]) < 2:
        return sheet
    side, tables = [cells[0] for cells in rows], [table for _, table in targets if headings.has_shape(table)]
    counted = any(headings.is_count(cells[0]) and numeric(filled(cells[1:])) for cells in rows[1:])
    if not (tables and counted and known_headings(side, tables) == len(rows) and known_headings(rows[0], tables) < 2):
        return sheet
    note = "The headings run down the first column, so rows and columns have changed places."
    return replace(sheet, rows=[list(row) for row in zip_longest(*rows, fillvalue="")], notes=[*sheet.notes, note])


def own_targets(cells: list[str], targets: list[Target]) -> list[Target]:
    """The tables whose header, as wordlab writes it, starts this row."""
    found = [(k, t) for k, t in targets if cells[: len(t.columns)] == [column.name for column in t.columns]]
    return [(k, t) for k, t in found if len(t.columns) == max(len(table.columns) for _, table in found)]


def find_header(sheet: Sheet, lines: list[Line], targets: list[Target]) -> int:
    """The number of the row that names the columns, or 0."""
    if sheet.headed is not None:
        return int(sheet.headed)
    tables, top = [table for _, table in targets], lines[:_DEEPEST_HEADER]
    named = [(number, cells, _names_in(cells, tables)) for number, cells in top if len(filled(cells)) > 1]
    for index, (number, cells, names) in enumerate(named):
        widest_yet = all(len(filled(above)) < len(filled(cells)) for _, above, _ in named[:index])
        if names > 1 and (widest_yet or names > 2 or not _is_card(cells)):
            return number
        better_below = any(more > 1 for _, _, more in named[index + 1 : index + 4])
        if names and widest_yet and not better_below and _heads_something(cells, _below(lines, number), tables):
            return number
    if not mostly((len(filled(cells)) > 1 for _, cells in top[1:]), 0.7):
        for index, (number, cells) in enumerate(top[:4]):
            if len(filled(cells)) == 1 and _heads_list(
                cells,
                not index or (index == 1 and number - top[0][0] > 1 and not _spaced_out(top)),
                _below(lines, number),
                tables,
            ):
                return number
    _ask_about_strange_header(sheet, lines)
    return 0


def _spaced_out(lines: list[Line]) -> bool:
    return lines[-1][0] - lines[0][0] >= 2 * (len(lines) - 1)


def _below(lines: list[Line], number: int) -> list[Line]:
    return [line for line in lines[:300] if line[0] > number]


def _names_in(cells: list[str], tables: list[Table]) -> int:
    names = [cell.lower() for cell in filled(cells)[: SIDES + 1]]
    if any(" ".join(six) in _FACES for six in (names[:SIDES], names[1:])) and any(t.name == "topics" for t in tables):
        return SIDES
    if any(sum(bool(column_in_series(t, cell)) and not cell.isdigit() for cell in cells[:60]) > 1 for t in tables):
        return 2 if any(headings.number_in_series(cell) in (1, 2) for cell in cells[:60]) else 0
    return 0 if mostly(number_in(cell) is not None for cell in filled(cells)) else known_headings(cells, tables)


def _is_card(cells: list[str]) -> bool:
    return sum(number_in(cell) is None for cell in filled(cells)) == SIDES


def _heads_something(cells: list[str], below: list[Line], tables: list[Table]) -> bool:
    """Whether the one known heading in a row is borne out by its column, and is not just a topic called "Space"."""
    for index, cell in enumerate(cells[:60]):
        values = column_of(below, index)
        for table in tables:
            if (column := column_named(table, cell)) is None:
                continue
            if column.type is not str and numeric(values):
                return True
            named = cell.lower() in (column.name, column.name + "s") and table.key == "topic"
            if column.name == table.key and fits(table, values) and (named or not _is_card(cells)):
                return not any(number_in(cell) is not None for cell in cells) or named
        if (headings.is_count(cell) and numeric(values)) or (headings.is_title(cell) and not _is_card(cells)):
            return not any(number_in(cell) is not None for cell in cells)
    return False


def _heads_list(cells: list[str], set_off: bool, below: list[Line], tables: list[Table]) -> bool:
    """Whether a lone cell heads a list. Unless it is first or follows a gap, it must be the column's very name."""
    [cell] = filled(cells)
    values = column_of(below, cells.index(cell))
    for table in tables:
        column = column_named(table, cell)
        if column and column.name == table.key and fits(table, values):
            exact = headings.plain(cell).rstrip("s") == table.key.rstrip("s")
            a_topic = table.key == "word" and len(tables) > 1 and mostly(value[0].isupper() for value in values)
            a_syllable = cell.islower() and len(cell) < 5 and not exact and not mostly(map(str.isupper, values))
            if (exact or set_off) and not a_topic and not a_syllable:
                return True
    return False


def _ask_about_strange_header(sheet: Sheet, lines: list[Line]) -> None:
    """Words above columns of numbers are a header that wordlab does not know, or else a mistake."""
    number, cells = next(((n, cells) for n, cells in lines[:5] if len(filled(cells)) > 1), (0, []))
    below = _below(lines, number)
    over_numbers = [cell for i, cell in enumerate(cells[:60]) if cell and numeric(column_of(below, i))]
    words = not _is_card(cells) and not any(numeric([cell]) for cell in cells)
    if over_numbers and words and len(filled(cells)[0]) > 3:
        choices = {"Yes, it is the header": {"header": number}, "No, it is part of the deck": {"header": 0}}
        raise Question(sheet.place, f"Does row {number}, {quoted(', '.join(cells))}, name the columns?", choices)


def titles_above(lines: list[Line]) -> list[int]:
    """In a sheet with no header: the lone cells above several columns, or a line set off to name a list."""
    set_off = len(lines) > 3 and lines[1][0] - lines[0][0] > 1 and lines[3][0] - lines[1][0] == 2
    if set_off and len(first := filled(lines[0][1])) == 1 and _LIST_TITLE.fullmatch(first[0][:200]):
        return [lines[0][0]]
    lone = next((index for index, (_, cells) in enumerate(lines[:5]) if len(filled(cells)) > 1), 0)
    if not mostly((len(filled(cells)) > 1 for _, cells in lines[lone:200]), 0.8):
        return []
    return [number for number, cells in lines[:lone] if len(filled(cells)[0]) > 5]


def find_target(sheet: Sheet, header: list[str], body: list[Line], targets: list[Target]) -> Target:
    """The table that the headings name, or else the one that the cells look like."""
    if len(targets) == 1:
        return targets[0]
    body = body[:300]
    scores = {index: score for index, target in enumerate(targets) if (score := _score(target, header, body))}
    best = [targets[index] for index, score in scores.items() if score == max(scores.values())]
    best = best or _by_look(sheet, header, body, targets)
    if len(best) > 1:
        raise which_target(sheet, best)
    return best[0]


def which_target(sheet: Sheet, targets: list[Target]) -> Question:
    several_kinds = len({kind.name for kind, _ in targets}) > 1
    choices = {}
    for kind, table in targets:
        way = {"kind": kind.name} if several_kinds else {}
        way |= {"table": table.name} if table is not kind.table() or not several_kinds else {}
        choices[f"{kind.title} {table.name}"] = way
    return Question(sheet.place, "It could hold more than one kind of thing. Which is it?", choices)


def _score(target: Target, header: list[str], body: list[Line]) -> tuple[int, ...]:
    kind, table = target
    columns = [column_named(table, cell) or column_in_series(table, cell) for cell in header[:60]]
    keys = [index for index, column in enumerate(columns) if column and column.name == table.key]
    named = {column.name for column in columns if column}
    main = table is kind.table()
    numbered_words = table.key == "word" and all(header[index].isdigit() for index in keys)
    if not keys or numbered_words or (table.name == "answers" and "topic" not in named):
        return ()
    if not main and all(column_named(table, header[index]) is None for index in keys) and table.name != "answers":
        return ()
    exact = any(headings.plain(header[index]) == table.key for index in keys)
    fitting = table.name == "answers" or any(fits(table, column_of(body, index)) for index in keys)
    return (fitting, len(named), main, exact, table.name == "wordlist") if fitting or exact or len(named) > 1 else ()


def _by_look(sheet: Sheet, header: list[str], body: list[Line], targets: list[Target]) -> list[Target]:
    """With no heading to go by: phrases are topics, single letters are tags, and short words could be anything."""
    mains = [(kind, table) for kind, table in targets if table is kind.table()] or targets
    columns = (column_of(body, index) for index in range(60))
    names = next((cells for cells in columns if cells and not numeric(cells)), [])
    by_name = {table.name: (kind, table) for kind, table in reversed(targets)}  # the built-in games' names win
    if len(mains) == 1:
        return mains if header or not names else _within_game(names, body, mains[0], by_name)
    if plain := by_name.get(_plainly(names, body, by_name)):
        return [plain]
    if any(map(headings.is_count, header)):
        return mains
    short = mostly((len(n) < 3 or (len(n) < 6 and n.isalpha() and not n.istitle()) for n in names), 0.8)
    short = short and sum(map(len, names)) < 3.5 * len(names)
    counted = numeric([filled(cells)[-1] for _, cells in body]) and mostly(len(name) < 5 for name in names)
    return [by_name["topics"]] if "topics" in by_name and not (short or counted) else mains


def _plainly(names: list[str], body: list[Line], by_name: dict[str, Target]) -> str:
    """The table that short names must belong to, going by what stands beside them, or else ""."""
    beside = [cells for index in range(60) if (cells := column_of(body, index)) and cells != names]
    if not (names and beside):
        return ""
    if mostly((len(name) == 1 for name in names), 0.7):
        return "tags"
    if mostly((re.fullmatch("[A-Z]{3}", name) for name in names), 1) and not all(map(numeric, beside)):
        return "airports"
    if "cards" not in by_name or not mostly((len(name) < 6 for name in names), 0.8):
        return ""
    acting = any(are_choices(column, cells) for column in by_name["cards"][1].columns for cells in beside)
    # No tag has three letters, and no topic has copies.
    too_long = mostly((len(name) > 2 for name in names), 0.1) and mostly((name.islower() for name in names), 0.9)
    counted = len(beside) == 1 and numeric(beside[0]) and not serial(beside[0])
    return "cards" if acting or (len(names) > 9 and too_long and counted) else ""


def _within_game(names: list[str], body: list[Line], main: Target, by_name: dict[str, Target]) -> list[Target]:
    """The main table, unless the cells are plainly route sides, airport codes or perhaps whole words."""
    routes, airports, words = (by_name.get(name) for name in ("routes", "airports", "wordlist"))
    if routes and fits(routes[1], names) and fits(routes[1], column_of(body, 1) or ["none"]):
        return [routes]
    if airports and fits(airports[1], names):
        return [airports]
    long = sum(map(len, names)) > 4.5 * len(names)
    return [main, words] if words and long and fits(words[1], names) and headings.has_shape(main[1]) else [main]


def plain_target(sheet: Sheet, targets: list[Target]) -> Target | None:
    """The table that one of several sheets holds, if its tab or its header leaves no doubt."""
    named = [(kind, table) for kind, table in targets if table.name == sheet.title.lower()]
    with suppress(DeckError):
        lines = sheet.lines
        if header := find_header(sheet, lines, targets):
            cells, body = sheet.rows[header - 1], _below(lines, header)
            if any(_score(target, cells, body) for target in targets):
                return find_target(sheet, cells, body, targets)
    return named[0] if len(named) == 1 and named[0][1].name != "cards" else None
