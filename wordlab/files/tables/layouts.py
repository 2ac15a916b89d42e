"""Sheets that must be rearranged before their columns mean anything."""

import re
import unicodedata
from dataclasses import replace

from wordlab.core.answers.table import TOPIC
from wordlab.core.tables import Table
from wordlab.files.options import Options
from wordlab.files.sheet import (
    ROWS_SAMPLED,
    Line,
    Question,
    Sheet,
    column_of,
    filled,
    is_number,
    mostly,
    numeric,
    serial,
    wide,
)
from wordlab.files.tables.headings import is_count, known_headings, plain

_BLANKS = ("?", "BLANK")
_BULLET = re.compile(r"\(?\d{1,6}(\)|\.\)|\.(?!\d)|(:| [-–]) ) *|([-*–]|\[[ x]?\]|[a-z]\))( +|$)|[•◦▪●○☐✓] *")
_BARE_NUMBER = re.compile(r"(\d{1,6}) (?=[^\W\d_]{4})")
_FULL_WIDTH = re.compile("[\uff0b\uff10-\uff19\uff21-\uff3a\uff41-\uff5a]+")
_DISTRIBUTION = "Read as a {} letter distribution: letters, {}. Its other columns were left out."
_MOST_HEADINGS_DOWN = 5
_LONGEST_DISTRIBUTION = 1000  # rows


def in_narrow_letters(sheet: Sheet) -> Sheet:
    """An East Asian keyboard types Latin letters and digits as full-width ones, which are other characters."""
    if not _FULL_WIDTH.search("".join(map("".join, sheet.rows))):
        return sheet
    return replace(sheet, rows=[list(map(_narrow, cells)) for cells in sheet.rows])


def _narrow(cell: str) -> str:
    return type(cell)(_FULL_WIDTH.sub(lambda found: unicodedata.normalize("NFKC", found[0]), cell))


def without_bullets(sheet: Sheet) -> Sheet:
    """A list less its bullets or numbers."""
    firsts = {number: filled(cells)[0] for number, cells in sheet.lines}
    numbered = filter(None, map(_BARE_NUMBER.match, list(firsts.values())[:ROWS_SAMPLED]))
    numbers = [match[1] for match in numbered]
    pattern = _BARE_NUMBER if len(numbers) > 2 and serial(numbers) else _BULLET
    bulleted = frozenset(number for number, cell in firsts.items() if type(cell) is str and pattern.match(cell))
    in_a_run = any(number + 1 in bulleted for number in bulleted)
    enough = len(firsts) / (10 if in_a_run else 2)
    if len(bulleted) <= enough:
        return sheet
    rows = list(sheet.rows)
    for number in bulleted:
        cells = rows[number - 1]
        at = cells.index(firsts[number])
        rest = pattern.sub("", cells[at], count=1)
        rows[number - 1] = [*cells[:at], *filled([rest]), *cells[at + 1 :]]
    return replace(sheet.rearranged(rows, "The list's bullets or numbers were left out."), bulleted=bulleted)


def upright(sheet: Sheet, tables: list[Table]) -> Sheet:
    """The sheet, turned if its headings run down the first column and each other column is a piece."""
    shaped = [table for table in tables if table.hints.shape]
    if not shaped or len(sheet.rows) > _MOST_HEADINGS_DOWN:
        return sheet
    rows = [cells for _, cells in sheet.lines]
    counted = any(is_count(cells[0]) and numeric(filled(cells[1:])) for cells in rows[1:])
    headed_down = known_headings([cells[0] for cells in rows], shaped) == len(rows)
    if counted and headed_down and known_headings(rows[0], shaped) < 2:
        return sheet.turned(sheet.lines, "The headings run down the first column")
    return sheet


def where_topics_run(sheet: Sheet, lines: list[Line], options: Options, only_answers: bool) -> str:
    """In a sheet with topics along one edge and their answers beside or below them: "down" or "across".

    It is "" for any other sheet, and for one whose header says which column has the topics.
    """
    lines = wide(lines[:ROWS_SAMPLED])
    if not lines:
        return ""
    if options.topics:
        return options.topics
    headings = (plain(cell).rstrip(" 0123456789") for _, cells in lines[:5] for cell in cells)
    if any(heading in (TOPIC.name, *TOPIC.aliases) for heading in headings):
        return ""
    topics = {str(row.get(TOPIC.name)).casefold() for row in options.into.rows()} if options.into else set()
    top = filled(lines[0].cells)
    edge = lines[0].cells.index(top[0])
    side = column_of(lines, edge)
    across = sum(cell.casefold() in topics for cell in top[1:])
    down = sum(cell.casefold() in topics for cell in side[1:])
    if not only_answers:
        inner = [cell for _, cells in lines[1:] for cell in cells[edge + 1 :] if cell]
        varied = len(set(inner)) > len(inner) / 2 and mostly(not cell[0].isdigit() for cell in inner)
        if not (across or down) or not varied or mostly((cell.casefold() in topics for cell in inner), 0.2):
            return ""
    elif across == down and len(set(side)) == len(side) and not options.columns:
        ways = {"Down the first column": {"topics": "down"}, "Across the first row": {"topics": "across"}}
        raise Question(sheet.place, "Where are the topics?", ways)
    return "across" if across > down else "down"


def as_distribution(sheet: Sheet) -> Sheet:
    """The letter distribution of macondo, MAGPIE, wolges or Quackle, cut down to each letter and its two numbers."""
    first = next((cells for _, cells in sheet.lines if not cells[0].startswith("#")), [])
    if len(sheet.rows) > _LONGEST_DISTRIBUTION or known_headings(first) > 1:
        return sheet
    rows = [" ".join(cells).split() for cells in sheet.rows]
    tiles = [row for row in rows if row and not row[0].startswith("#") and row[0].upper() not in _BLANKS]
    twinned = mostly(map(_has_twin, tiles), 0.7)
    if not (twinned or mostly(map(_has_vowel_flag, tiles), 0.7)):
        return sheet
    cut = [_cut(row, twinned) for row in rows]
    blank_scores_first = any(row[0].lower() == "blank" and row[1:2] == ["0"] for row in cut if row)
    if twinned and (blank_scores_first or ".quackle_alphabet" in sheet.place.lower()):
        note = _DISTRIBUTION.format("Quackle", "points, count")
        return replace(sheet.rearranged(cut, note), holds="letters", roles=["letters", "points", "count"])
    note = _DISTRIBUTION.format("MAGPIE or wolges" if twinned else "macondo", "count, points")
    return replace(sheet.rearranged(cut, note), holds="letters")


def _has_twin(row: list[str]) -> bool:
    """All but macondo give each letter a second time, as it looks when a blank stands for it."""
    if len(row) < 5 or not all(map(is_number, row[2:5])):
        return False
    tile, twin = row[:2]
    return _bare(tile).casefold() == _bare(twin).casefold() or (len(tile) == len(twin) == 1 and not twin.isdigit())


def _has_vowel_flag(row: list[str]) -> bool:
    is_tile = len(_bare(row[0])) < 4 and row[0].isupper()
    return len(row) == 4 and is_tile and all(map(is_number, row[1:3])) and row[3] in ("0", "1")


def _cut(row: list[str], twinned: bool) -> list[str]:
    """A tile with its two numbers, or else a comment."""
    if not row:
        return []
    if row[0].startswith("#"):
        return ["# " + " ".join(row).lstrip("# ")]
    first = 2 if twinned and len(row) > 3 else 1
    return [row[0].strip("|"), *row[first : first + 2]]


def _bare(tile: str) -> str:
    return tile.strip("[]|")
