"""A whole deck in a workbook that wordlab wrote, which may have been edited since."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from typing import Any

from wordlab.core.deck import DETAILS, Deck
from wordlab.core.errors import DeckError, quoted
from wordlab.core.formats import check_format
from wordlab.core.kind import Kind
from wordlab.core.look import PICTURES, Look
from wordlab.core.registry import kind_named
from wordlab.core.saving.look_sheet import HEADER, LOOK
from wordlab.core.saving.sheets import ABOUT, RULES, edition_title, rule_value, sheet_title
from wordlab.files.decks.assembling import assembled, read_all
from wordlab.files.options import Options
from wordlab.files.reading import Import
from wordlab.files.sheet import Sheet, Unreadable, cell_at, filled
from wordlab.files.tables.reading import TableReading
from wordlab.files.tables.targets import Target, targets_of
from wordlab.words.alphabets import language_code

Unread = dict[str, Sheet]  # by lower-case title. Each sheet is taken out as it is read.

_DETAILS = ("format", "kind", *DETAILS, "version", "editions")
_DEEPEST_INDENT = 200


def details_in(sheets: list[Sheet]) -> dict[str, Any] | None:
    """What the sheet About says, or None if this is no such workbook."""
    for sheet in (sheet for sheet in sheets if sheet.title.lower() == ABOUT.lower()):
        pairs = {cells[0].lower(): cell_at(cells, 1) for _, cells in sheet.lines}
        if "format" in pairs and "kind" in pairs:
            details: dict[str, Any] = {name: str(pairs[name]) for name in _DETAILS if name in pairs}
            with suppress(ValueError):
                details["format"] = int(details["format"])
            try:
                check_format(details)
            except DeckError as error:
                raise DeckError(f"{sheet.place}, {error}") from None
            return details | {"kind": details["kind"].lower()}
    return None


def deck_in_workbook(found: Import[TableReading], details: dict[str, Any]) -> Deck:
    kind = kind_named(details["kind"])
    unread = {sheet.title.lower(): sheet for sheet in found.sheets}
    unread.pop(ABOUT.lower())
    faults = []
    try:
        if sheet := unread.pop(RULES.lower(), None):
            details["rules"] = _rules_in(sheet, kind)
        if sheet := unread.pop(LOOK.lower(), None):
            details["look"] = _look_in(sheet)
    except DeckError as error:
        faults += error.faults
    editions = tuple(map(language_code, details.pop("editions", "").replace(",", " ").split()))
    for target in targets_of([kind]):
        title = sheet_title(target.table.name)
        if sheet := unread.pop(title.lower(), None):
            found.readings.append(_reading(sheet, target, details.get("language"), editions))
        elif target.main:
            faults.append(f'{found.name}: the sheet "{title}" is gone. Rename one so.')
    details["editions"] = {language: _edition_in(unread, kind, language) for language in editions}
    others = [sheet for sheet in unread.values() if sheet.rows]
    found.notes += [f"The sheet {quoted(sheet.title)} is no table of this game, and was left out." for sheet in others]
    read_all(found.readings, faults)
    return assembled(kind, details, found.readings)


def _edition_in(unread: Unread, kind: Kind, language: str) -> dict[str, object]:
    """An edition's own tables and look."""
    parts: dict[str, object] = {}
    for target in targets_of([kind])[1:]:
        if sheet := unread.pop(edition_title(sheet_title(target.table.name), language).lower(), None):
            reading = _reading(sheet, target, language)
            reading.read()
            parts[target.table.name] = list(reading.rows)
    if sheet := unread.pop(edition_title(LOOK, language).lower(), None):
        parts["look"] = _look_in(sheet)
    return parts


def _reading(sheet: Sheet, target: Target, language: str | None, editions: tuple[str, ...] = ()) -> TableReading:
    """An emptied sheet is an empty table."""
    rows = sheet.rows or [[column.name for column in target.table.columns]]
    written = replace(sheet, rows=rows, as_written=True)
    return TableReading(written, Options(language=language), targets=[target], editions=editions)


def _rules_in(sheet: Sheet, kind: Kind) -> dict[str, object]:
    lines = sheet.lines
    start = next((index for index, (_, cells) in enumerate(lines, 1) if cells[0].lower() == "rule"), 0)
    names = [rule.name for rule in kind.rules]
    rules = {}
    faults = []
    for number, cells in lines[start:]:
        text = cell_at(cells, 1)
        try:
            if isinstance(text, Unreadable):
                raise DeckError(text)
            rule = kind.rule(cells[0] if cells[0] in names else cells[0].lower().replace(" ", "_"))
            rules[rule.name] = rule_value(rule, text)
        except DeckError as error:
            faults.append(f'{sheet.place}, row {number}, column "value": {error}')
    if faults:
        raise DeckError(*faults)
    return rules


def _look_in(sheet: Sheet) -> dict[str, Any]:
    """The look on a sheet, as a deck file would hold it."""
    rows: dict[str, list[list[str]]] = defaultdict(list)
    for _, cells in sheet.lines:
        rows[cells[0].lower().replace(" ", "_")].append([str(cell) for cell in cells[1:]])
    rows.pop(HEADER[0], None)
    data = {name: _part_of_look(name, cells) for name, cells in rows.items()}
    try:
        Look.from_data(data)
    except DeckError as error:
        raise DeckError(*(f"{sheet.place}, {fault}" for fault in error.faults)) from None
    return data


def _part_of_look(name: str, rows: list[list[str]]) -> object:
    if name == "rules_text":
        return "\n".join(_indent(cell_at(cells, 1)) + cell_at(cells, 0) for cells in rows)
    if name == "wording":
        return {cells[0]: filled(cells[1:]) for cells in rows if filled(cells[1:])}
    between = "" if name in PICTURES else " "
    return between.join(cell for cells in rows for cell in filled(cells))


def _indent(spaces: str) -> str:
    return " " * min(int(spaces[:9]), _DEEPEST_INDENT) if spaces.isdecimal() else ""
