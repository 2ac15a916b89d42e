"""Sheets that must be rearranged before their columns mean anything."""

import re
from dataclasses import replace
from itertools import zip_longest

from wordlab.core.tables import Table
from wordlab.files.sheet import Sheet, filled, is_number, mostly, numeric, serial
from wordlab.files.tables.headings import is_count, known_headings

_BLANKS = ("?", "BLANK")
_BULLET = re.compile(r"\(?\d{1,6}(\)|\.\)|\.(?!\d)|(:| [-–]) ) *|([-*–]|\[[ x]?\]|[a-z]\))( +|$)|[•◦▪●○☐✓] *")
_BARE_NUMBER = re.compile(r"(\d{1,6}) (?=[^\W\d_]{4})")


def without_bullets(sheet: Sheet) -> tuple[Sheet, set[int]]:
    """A list less its bullets or numbers, and the rows that had one."""
    firsts = {number: filled(cells)[0] for number, cells in sheet.lines}
    pattern = _BULLET
    numbers = [match[1] for cell in list(firsts.values())[:200] if (match := _BARE_NUMBER.match(cell))]
    if len(numbers) > 2 and serial(numbers):
        pattern = _BARE_NUMBER
    bullets = {
        number: found.end() for number, cell in firsts.items() if type(cell) is str and (found := pattern.match(cell))
    }
    in_a_run = any(number + 1 in bullets for number in bullets)
    if len(bullets) <= len(firsts) / 2 and not (in_a_run and len(bullets) > len(firsts) / 10):
        return sheet, set()
    rows = list(sheet.rows)
    for number, end in bullets.items():
        cells = rows[number - 1]
        at = cells.index(firsts[number])
        rest = cells[at][end:]
        rows[number - 1] = [*cells[:at], *filled([rest]), *cells[at + 1 :]]
    return sheet.rearranged(rows, "The list's bullets or numbers were left out."), set(bullets)


def upright(sheet: Sheet, tables: list[Table]) -> Sheet:
    """The sheet, turned if its headings run down the first column and each other column is a piece."""
    rows = [cells for cells in sheet.rows[:6] if cells]
    shaped = [table for table in tables if table.hints.shape]
    if not (shaped and len(rows) > 1 and len(sheet.rows) < 6):
        return sheet
    counted = any(is_count(cells[0]) and numeric(filled(cells[1:])) for cells in rows[1:])
    headed_down = known_headings([cells[0] for cells in rows], shaped) == len(rows)
    if not (counted and headed_down and known_headings(rows[0], shaped) < 2):
        return sheet
    turned = [list(row) for row in zip_longest(*rows, fillvalue="")]
    return sheet.rearranged(turned, "The headings run down the first column, so rows and columns have changed places.")


def as_distribution(sheet: Sheet) -> Sheet:
    """The letter distribution of macondo, MAGPIE, wolges or Quackle, cut down to each letter and its two numbers."""
    if len(sheet.rows) > 1000:
        return sheet
    rows = [" ".join(cells).split() for cells in sheet.rows]
    tiles = [row for row in rows if row and not row[0].startswith("#") and row[0].upper() not in _BLANKS]
    twinned = mostly(map(_has_twin, tiles), 0.7)
    if not (twinned or mostly(map(_has_vowel_flag, tiles), 0.7)):
        return sheet
    cut = [_cut(row, twinned) for row in rows]
    blank_scores_first = any(row[0].lower() == "blank" and row[1:2] == ["0"] for row in cut if row)
    quackle = twinned and (blank_scores_first or ".quackle_alphabet" in sheet.place.lower())
    source = "Quackle" if quackle else "MAGPIE or wolges" if twinned else "macondo"
    roles = ["letters", "points", "count"] if quackle else ["letters", "count", "points"]
    note = f"Read as a {source} letter distribution: {', '.join(roles)}. Its other columns were left out."
    return replace(sheet.rearranged(cut, note), holds="letters", roles=roles if quackle else [])


def _has_twin(row: list[str]) -> bool:
    """All but macondo give each letter a second time, as it looks when a blank stands for it."""
    if len(row) < 5 or not all(map(is_number, row[2:5])):
        return False
    tile, twin = row[:2]
    return _bare(tile).casefold() == _bare(twin).casefold() or (len(tile) == len(twin) == 1 and not twin.isdigit())


def _has_vowel_flag(row: list[str]) -> bool:
    is_tile = len(_bare(row[0])) < 4 and row[0].isupper()
    return len(row) == 4 and is_tile and all(map(is_number, row[1:3])) and row[3] in "01"


def _cut(row: list[str], twinned: bool) -> list[str]:
    if not row or row[0].startswith("#"):
        return ["# " + " ".join(row).lstrip("# ")] if row else []
    first = 2 if twinned and len(row) > 3 else 1
    return [row[0].strip("|"), *row[first : first + 2]]


def _bare(tile: str) -> str:
    return tile.strip("[]|")
