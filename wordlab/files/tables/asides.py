"""Rows that are not pieces: comments, section headings, notes to self, totals and remarks."""

import re
from collections import defaultdict
from typing import NamedTuple

from wordlab.core.saving.marks import Guarded, says_total
from wordlab.core.tables import COUNT, Table
from wordlab.files.sheet import Line, Unreadable, cell_at, filled, is_number, lone_cell, mostly, number_in
from wordlab.files.tables.headings import fits

Reasons = dict[int, str]  # why each row is no piece, by its number

HEADING = "a section heading"
TITLE = "a title"
TOTAL = "a total"
_NOTE_TO_SELF = "a note to self"
_MOST_HEADINGS = 50  # more capitals than that are abbreviations
_REMARK = "a remark"
_RULE = re.compile(r"[-=_*]{3,}:?|:-{3,}:?")
_DASHES = re.compile(r"[(\[]?[-–—]+[)\]]?")
_THOUSANDS_MARK = re.compile(r"[ .,'’](?=\d{3}\b)")
_COMMENT = re.compile(r"#+ (?!of)|// |#(separator|html|tags|columns|deck|notetype|guid)( column)?:")
_SECTION_NAMES = (
    "card|list|week|unit|lesson|level|round|set|day|part|group|section|chapter|page|term|year|grade|stage|kort|lista|"
    "vecka|tarjeta|semana|unidad|karte|liste|woche|lektion|carte|semaine|leçon|linggo|aralin"
)
SECTION = re.compile(rf"({_SECTION_NAMES}) ?#?(\d{{1,3}}|(?<= )([a-z]|one|two|three|four|five|six))\b", re.IGNORECASE)
_NUMBERED = re.compile(r"([^\W\d]+) (\d{1,3}):?")
_DECORATED = re.compile(r"([-=*_~]{2,}) ?\w.*\1|\[[^]]+\]|.*\w:")
_GRADE = re.compile(r"(very )?(easy|medium|hard|harder|difficult|tricky|bonus|extra|spare)( ones| words| topics)?")
_NOTE = re.compile(r"(TODO|TO DO|TBD|FIXME)\b.*|(?i:(to.?do|notes?|nb): ?.*)")


class Sections(NamedTuple):
    sure: Reasons
    doubtful: Reasons  # they only look like headings or notes


def is_comment(cells: list[str]) -> bool:
    """A line that starts with "# ", a setting in an Anki export, a rule, or dashes in place of units."""
    if cell_at(cells, 0)[:1].isalnum() or Guarded in map(type, cells):
        return False
    texts = filled(cells)
    only_dashes = len(cells) > 1 and all(map(_DASHES.fullmatch, texts))
    return only_dashes or bool(_COMMENT.match(cell_at(cells, 0))) or all(map(_RULE.fullmatch, texts))


def sections(lines: list[Line], bulleted: frozenset[int]) -> Sections:
    """The headings and notes of a list."""
    texts = {number: lone_cell(cells)[:200] for number, cells in lines if number not in bulleted}
    lone = {number: text for number, text in texts.items() if text}
    if not lone or len(lines) < 3:
        return Sections({}, {})
    set_off = _set_off(lines)
    shouted = _few([number for number, text in lone.items() if _is_shouted(text)], lines)
    headings = set(_numbered_sections(lone, lines))
    headings.update(_few([number for number, text in lone.items() if _DECORATED.fullmatch(text)], lines))
    headings.update(number for number in [*shouted, *set_off] if _GRADE.fullmatch(lone.get(number, "").lower()))
    headings.update(number for number in set_off if number in lone and number + 1 in bulleted)
    if len(set_off.intersection(shouted)) > 1:
        headings.update(set_off.intersection(shouted))
    headings.discard(lines[-1].number)  # it heads nothing
    notes = _few([number for number, text in lone.items() if _NOTE.fullmatch(text)], lines)
    if mostly(map(str.isupper, lone.values())):
        notes = [number for number in notes if lone[number] != "TODO"]  # Spanish for all
    sure = dict.fromkeys(headings, HEADING) | dict.fromkeys(notes, _NOTE_TO_SELF)

    unbulleted = list(lone) if len(bulleted) > len(lines) / 2 else []
    first_bullet = min(bulleted, default=0)
    sure = {number: TITLE for number in unbulleted if number < first_bullet} | sure
    doubtful = dict.fromkeys([*shouted, *unbulleted], HEADING) if len(shouted) < _MOST_HEADINGS else {}
    if notes and notes[-1] == max(set_off):
        doubtful |= {number: _NOTE_TO_SELF for number in lone if number > notes[-1]}
    return Sections(sure, {number: why for number, why in doubtful.items() if number not in sure})


def _set_off(lines: list[Line]) -> set[int]:
    """The first line and those after a gap, unless gaps are the rule."""
    numbers = {line.number for line in lines}
    return {lines[0].number, *_few([number for number in numbers if number - 1 not in numbers], lines)}


def _few(numbers: list[int], lines: list[Line]) -> list[int]:
    """What most lines do marks none of them out."""
    return numbers if len(numbers) < len(lines) / 2 else []


def _is_shouted(text: str) -> bool:
    return text.isupper() and sum(map(str.isalpha, text)) > 3


def _numbered_sections(lone: dict[int, str], lines: list[Line]) -> list[int]:
    """Week 1 and List B; and any word that is numbered from 1 on, from the top of the list."""
    counted = mostly((text[-1].isdigit() for text in lone.values()), 0.6)
    if counted and len(lone) > len(lines) / 2:
        return []  # words with their counts
    found = []
    for number, text in lone.items():
        named = SECTION.match(text)
        if named and re.fullmatch(r"[:.]?|(:| [-–]| \()[^,]*", text[named.end() :]):
            found.append(number)
    first = _NUMBERED.fullmatch(lone.get(lines[0].number, ""))
    if first and first[2] == "1":
        alike = [number for number, text in lone.items() if _NUMBERED.fullmatch(text) and text.startswith(first[1])]
        found += alike if len(alike) > 1 else []
    return _few(sorted(set(found)), lines)


def totals_and_remarks(table: Table, roles: list[str], lines: list[Line]) -> Reasons:
    found: Reasons = {}
    above = _Above()
    for number, cells in lines:
        if Guarded in map(type, cells):
            above.add(cells)
        elif _is_total(table, roles, cells, above, last=number == lines[-1].number):
            found[number] = TOTAL
        elif _is_remark(table, roles, cells):
            found[number] = _REMARK
        else:
            above.add(cells)
    return _footnotes(table, roles, lines, found) | found


def _footnotes(table: Table, roles: list[str], lines: list[Line], found: Reasons) -> Reasons:
    """The rows below the last total, if they lack the count that every piece above it has."""
    totals = [number for number, why in found.items() if why == TOTAL]
    if not (totals and COUNT.name in roles and table.hints.shape):
        return {}
    rest = [line for line in lines if line.number not in found]
    uncounted = [number for number, cells in rest if not cell_at(cells, roles.index(COUNT.name))]
    below = [number for number, _ in rest if number > totals[-1]]
    return dict.fromkeys(below, _REMARK) if uncounted == below else {}


class _Above:
    """The rows read so far: how many, and each column's sum and largest number."""

    def __init__(self) -> None:
        self.rows = 0
        self.sums: dict[int, float] = defaultdict(float)
        self.largest: dict[int, float] = defaultdict(float)

    def add(self, cells: list[str]) -> None:
        self.rows += 1
        for index, number in _numbers(cells).items():
            self.sums[index] += number
            self.largest[index] = max(self.largest[index], number)


def _numbers(cells: list[str]) -> dict[int, float]:
    figures = {index: _THOUSANDS_MARK.sub("", cell) for index, cell in enumerate(cells) if cell[:1].isdigit()}
    numbers = {index: number_in(cell) for index, cell in figures.items()}
    return {index: number for index, number in numbers.items() if number is not None}


def _label(cells: list[str], roles: list[str], table: Table) -> str:
    """The row's first text, if it says "total". A topic with its place on a card is only ever a topic."""
    text = next((cell for cell in cells if cell and not is_number(cell)), "")
    if not says_total(text) or table.hints.holds == "answers":
        return ""
    numbered = {role for role, cell in zip(roles, cells) if cell.isdigit()}
    group = table.hints.group
    return "" if group and {group.column, group.position} <= numbered else text


def _is_total(table: Table, roles: list[str], cells: list[str], above: _Above, last: bool) -> bool:
    """Total may be a topic or a word, and a row with no name may be unfinished, so the numbers must bear it out."""
    label = _label(cells, roles, table)
    key = cell_at(cells, roles.index(table.key))
    if key and not label:
        return False
    numbers = _numbers(cells)
    count = roles.index(COUNT.name) if COUNT.name in roles else None
    worked_out = any(isinstance(cell, Unreadable) or cell.startswith("=") for cell in cells)
    adds_up = above.rows > 1 and any(number and number == above.sums[index] for index, number in numbers.items())
    if not label:
        only_numbers = all(is_number(cell) or cell[0] == "=" for cell in filled(cells))
        largest = any(number > above.largest[index] for index, number in numbers.items())
        is_blank_tile = "points" in roles and numbers.get(roles.index("points")) == 0
        if count is None or is_blank_tile or not only_numbers:
            return False
        return adds_up or (last and (worked_out or largest))
    if label != key or re.search(r"^(grand|sub)|:| \d", label, re.IGNORECASE):
        return True
    if label.lower() == "sum":  # also a piece, in games of short ones
        return last and (adds_up or worked_out)
    if count is not None and count in numbers and (table.hints.shape or (last and not label.islower())):
        return above.rows > 0 and numbers[count] >= above.largest[count]
    if count is not None and table.hints.shape:
        return last
    fills_no_card = roles.count(table.key) > 1 and len(filled(cells)) == len(numbers) + 1
    return last and (adds_up or worked_out or fills_no_card or above.rows in numbers.values())


def _is_remark(table: Table, roles: list[str], cells: list[str]) -> bool:
    """A few words alone in their row, where a number or a short name belongs."""
    text = lone_cell(cells) if len(roles) > 1 else ""
    if " " not in text:
        return False
    role = roles[cells.index(text)]
    if role == table.key:
        return bool(table.hints.shape) and len(text) > 9 and not fits(table, [text])
    return any(column.name == role and column.type is not str for column in table.columns)
