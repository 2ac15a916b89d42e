"""Excel workbooks: any workbook as sheets of text, and a whole deck as a workbook."""

import io
import json
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping
from contextlib import suppress
from datetime import datetime, time
from itertools import repeat
from typing import Any

import openpyxl
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Font, PatternFill
from openpyxl.utils.escape import unescape

from wordlab.core.deck import DETAILS, FORMAT, Deck, check_format
from wordlab.core.errors import DeckError
from wordlab.core.kind import Kind
from wordlab.core.look import Look
from wordlab.core.rules import Rule, show_value
from wordlab.core.tables import cell_text
from wordlab.files.asides import looks_like_formula
from wordlab.files.disk import check_size
from wordlab.files.look_sheet import LOOK, look_rows
from wordlab.files.sheet import Guarded, Sheet, Unreadable, cell_at, check_rows, letter, limited
from wordlab.words.alphabets import clean

RULES, ABOUT = "Rules", "About"
_DETAILS = ("format", "kind", *DETAILS)
_NO_VALUE = "this formula has no stored value. Open the file in a spreadsheet and save it, or type the value."
_MOST_EMPTY_CELLS = 20_000_000


def workbook_sheets(content: bytes, name: str) -> list[Sheet]:
    """The visible sheets, with each formula's stored value."""
    try:
        with warnings.catch_warnings(action="ignore"):
            has_formulas = _inspect(content, name)
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=stored, keep_links=False)
                for stored in (True, False)
            )
            sheets = []
            for tab in (tab for tab in values.worksheets if tab.sheet_state == "visible"):
                place = f'{name}, sheet "{tab.title}"' if len(values.worksheets) > 1 else name
                rows = _rows(tab, formulas[tab.title] if has_formulas else None, place)
                sheets.append(Sheet(place, limited(rows, place), clean(tab.title)))
            return sheets
    except DeckError:
        raise
    except Exception as error:  # openpyxl and zipfile fail on a damaged file in dozens of ways
        raise DeckError(f"{name}: the workbook is damaged. Save it again as .xlsx, or paste its cells.") from error


def _inspect(content: bytes, name: str) -> bool:
    """Refuse what is too large unpacked, or is no workbook. True if it has formulas."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        check_size(sum(part.file_size for part in archive.infolist()), name, " when unpacked")
        parts = [part for part in archive.namelist() if part.startswith("xl/") and part.endswith(".xml")]
        if not parts or "xl/workbook.bin" in archive.namelist():
            raise DeckError(f"{name}: this is not an .xlsx workbook. Save it as .xlsx or .csv, or paste its cells.")
        texts = [archive.read(part) for part in parts]
    # Rows that end in a value: a count that is never too high, and far quicker than reading them.
    check_rows(max(text.count(b"</v></c></row>") + text.count(b"</is></c></row>") for text in texts), name)
    return any(re.search(rb"<(\w+:)?f[ >/]", text) for text in texts)


def _rows(values: Any, formulas: Any, place: str) -> Iterator[list[str]]:
    for tab in filter(None, (values, formulas)):
        tab.reset_dimensions()  # some programs write a wrong size, which would cut the sheet short
    seen = 0
    for row, written in zip(values.iter_rows(), formulas.iter_rows() if formulas else repeat(())):
        if (seen := seen + len(row)) > _MOST_EMPTY_CELLS:
            raise DeckError(f"{place}: there are too many columns. Copy the deck's cells into a new workbook.")
        cells = [_text(cell) for cell in row]
        for index, cell in enumerate(written):
            if cell.data_type == "f" and row[index].value is None and row[index].data_type != "str":
                cells[index] = Unreadable(_NO_VALUE)
        while cells and not cells[-1] and not isinstance(cells[-1], Guarded):
            cells.pop()
        yield cells


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if cell.data_type == "e":
        return Unreadable(f"the cell shows the error {value}. Mend its formula, or type the value.")
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    text = cell_text(unescape(value) if isinstance(value, str) else value)
    return Guarded(text) if getattr(cell, "has_style", False) and cell.style_array.quotePrefix else text


def sheet_title(table: str) -> str:
    """The tab that holds a table."""
    title = re.sub(r"[][:*?/\\']", " ", table).capitalize()[:25].strip()
    return f"{title} table" if title in (RULES, ABOUT, "History") else title


def details_in(sheets: list[Sheet]) -> dict[str, Any] | None:
    """The format, kind, name and language of a workbook that holds a whole deck."""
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


def rules_in(sheet: Sheet, kind: Kind) -> dict[str, Any]:
    """The rules on a whole deck's Rules sheet."""
    rules, faults, lines = {}, [], sheet.lines
    start = next((index for index, (_, cells) in enumerate(lines, 1) if cells[0].lower() == "rule"), 0)
    for number, cells in lines[start:]:
        name, text = cells[0].lower().replace(" ", "_"), cell_at(cells, 1)
        try:
            if isinstance(text, Unreadable):
                raise DeckError(text)
            rule = kind.rule(next((rule.name for rule in kind.rules if rule.name == cells[0]), name))
            rules[rule.name] = _rule_value(rule, text)
        except DeckError as error:
            faults.append(f'{sheet.place}, row {number}, column "value": {error}')
    if faults:
        raise DeckError(*faults)
    return rules


def _rule_value(rule: Rule, text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return rule.read(json.loads(text))
    return rule.parse(text)


def _rule_text(rule: Rule, value: Any) -> str:
    """A value as a person would type it, unless that would read back as another."""
    with suppress(DeckError):
        if _rule_value(rule, show_value(value)) == rule.read(value):
            return show_value(value)
    return json.dumps(value, ensure_ascii=False)


def workbook_bytes(deck: Deck, tables: Mapping[str, list[list[str]]]) -> bytes:
    """A sheet for each table, then the rules and the deck's details."""
    book = openpyxl.Workbook(write_only=True)
    for table in deck.spec.tables:
        numbers = {index for index, column in enumerate(table.columns) if column.type is not str}
        _add_sheet(book, sheet_title(table.name), tables[table.name], numbers)
    rules = [[rule.name, _rule_text(rule, deck.rules[rule.name]), rule.help] for rule in deck.spec.rules]
    _add_sheet(book, RULES, [["rule", "value", "meaning"], *rules], {1})
    details = zip(_DETAILS, (str(FORMAT), deck.kind, *deck.details.values()))
    _add_sheet(book, ABOUT, [["detail", "value"], *map(list, details)], set())
    if deck.look != Look():
        _add_sheet(book, LOOK, look_rows(deck.look), set())
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _add_sheet(book: Any, title: str, rows: list[list[str]], numbers: set[int]) -> None:
    tab = book.create_sheet(title)
    tab.freeze_panes = "A2"
    for index, column in enumerate(zip(*rows[:500])):
        tab.column_dimensions[letter(index)].width = min(max(10, *map(len, column)) + 3, 70)
    header = [_cell(tab, name, False) for name in rows[0]]
    for cell in header:
        cell.font, cell.fill = Font(bold=True), PatternFill("solid", fgColor="E2F0FA")
    tab.append(header)
    for row in rows[1:]:
        tab.append([_cell(tab, text, index in numbers) for index, text in enumerate(row)])


def _cell(tab: Any, text: str, number: bool) -> Any:
    with suppress(ValueError):
        # A workbook keeps 16 digits, so a longer number goes in as text.
        if number and cell_text(float(f"{float(text):.15g}")) == text:
            return float(text)
    if not text and not isinstance(text, Guarded):
        return None
    cell = WriteOnlyCell(tab, re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text))
    cell.data_type, cell.number_format = "s", "@"
    cell.quotePrefix = isinstance(text, Guarded) or looks_like_formula(text)
    return cell
