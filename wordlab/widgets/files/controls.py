"""The preview's menus. Each sets an option of `load`."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from wordlab.files.formats.decoding import CODE_PAGES
from wordlab.files.formats.hunspell import STEMS_ONLY
from wordlab.files.formats.text import SEPARATORS
from wordlab.files.reading import Import, Reading
from wordlab.files.tables.reading import TableReading
from wordlab.files.word_lists.words import PARTS
from wordlab.widgets.html import checkbox, field, h, select

_ENCODINGS = {"utf-8": "UTF-8", "utf-16": "UTF-16"} | {code: page.label for code, page in CODE_PAGES.items()}
_HEADERS_OFFERED = 15


def menu(label: str, option: str, choices: Mapping[Any, str], now: object) -> Markup:
    return field(label, select(choices, now, do="set", args={"option": option}))


def tick(label: str, option: str, ticked: bool) -> Markup:
    return checkbox(label, ticked, do="set", args={"option": option})


def sheet_menu(found: Import[Any]) -> Markup | None:
    if len(found.sheets) < 2 or found.whole:
        return None
    titles = {"": "All that fit"} | {sheet.title: sheet.title for sheet in found.sheets}
    return menu("Sheet", "sheet", titles, found.readings[0].sheet.title if len(found.readings) == 1 else "")


def layout_menus(reading: Reading | None, chosen: Mapping[str, Any]) -> list[Markup]:
    """Only those that have a bearing on this sheet."""
    menus = _menus_for(reading) if reading else []
    if encoding := chosen.get("encoding") or (reading and reading.sheet.encoding):
        menus.append(menu("Saved as", "encoding", {encoding: encoding} | _ENCODINGS, encoding))
    return menus


def _menus_for(reading: Reading) -> list[Markup]:
    sheet = reading.sheet
    if sheet.holds == "words":
        picker = h("input", type="file", accept=".aff", do="affixes")
        upload = h("label.wl-button.wl-upload", "Add its .aff file, for every form", picker)
        return [upload] if STEMS_ONLY in reading.notes else []
    menus = []
    if reading.header or not sheet.is_turned:
        rows = sorted({reading.header, *(number for number, _ in sheet.lines[:_HEADERS_OFFERED])} - {0})
        menus.append(menu("Header", "header", {0: "none"} | {row: f"row {row}" for row in rows}, reading.header))
    if sheet.separator is not None:
        separators = {sheet.separator: sheet.separator} | SEPARATORS
        menus.append(menu("Cells split by", "separator", separators, sheet.separator))
    if not isinstance(reading, TableReading):
        return menus if reading.header else [*menus, _topics_menu(sheet.is_turned)]
    if reading.holds == "answers":
        menus.append(_topics_menu(reading.across))
    if reading.parts:
        menus.append(menu("A line is", "parts", PARTS, reading.parts))
    return menus


def _topics_menu(across: bool) -> Markup:
    ways = {"down": "down a column", "across": "across a row"}
    return menu("Topics run", "topics", ways, "across" if across else "down")
