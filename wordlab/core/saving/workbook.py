"""A whole deck as an Excel workbook."""

from __future__ import annotations

import io
import json
import re
import zipfile
from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING

import openpyxl
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._write_only import WriteOnlyWorksheet

from wordlab.core.disk import check_size
from wordlab.core.editions.links import worded
from wordlab.core.errors import DeckError
from wordlab.core.formats import FORMAT
from wordlab.core.look import Look
from wordlab.core.rules import Rule, show_value
from wordlab.core.saving.look_sheet import LOOK, look_rows
from wordlab.core.saving.marks import Guarded, looks_like_formula
from wordlab.core.saving.sheets import ABOUT, RULES, edition_title, rule_value, sheet_title, table_cells
from wordlab.core.tables import Table, cell_text

if TYPE_CHECKING:
    from wordlab.core.deck import Deck


def workbook_bytes(deck: Deck) -> bytes:
    """A sheet for each table, then the rules and the deck's details."""
    book = openpyxl.Workbook(write_only=True)
    for table in deck.spec.tables:
        _add_table(book, sheet_title(table.name), deck, table)
    rules = [[rule.name, _rule_text(rule, deck.rules[rule.name]), rule.help] for rule in deck.spec.rules]
    _add_sheet(book, RULES, [["rule", "value", "meaning"], *rules], {1})
    details = {"format": str(FORMAT), "kind": deck.kind, **deck.details, "version": deck.version}
    if deck.links:
        details["editions"] = " ".join(deck.languages)
    _add_sheet(book, ABOUT, [["detail", "value"], *map(list, details.items())])
    if deck.look != Look():
        _add_sheet(book, LOOK, look_rows(deck.look))
    for code in deck.links.others if deck.links else ():
        _add_edition(book, deck.edition(code))
    file = io.BytesIO()
    book.save(file)
    with zipfile.ZipFile(file) as archive:  # or it could not be opened again
        check_size(sum(part.file_size for part in archive.infolist()), "The workbook", " when unpacked")
    return file.getvalue()


def _rule_text(rule: Rule, value: object) -> str:
    """A value as a person would type it, unless that would read back as another."""
    with suppress(DeckError):
        if rule_value(rule, show_value(value)) == rule.read(value):
            return show_value(value)
    return json.dumps(value, ensure_ascii=False)


def _add_edition(book: openpyxl.Workbook, edition: Deck) -> None:
    for table in edition.spec.tables[1:]:
        if edition.stored(table.name) or table.default:
            _add_table(book, edition_title(sheet_title(table.name), edition.language), edition, table)
    if worded(edition.look) != Look():
        _add_sheet(book, edition_title(LOOK, edition.language), look_rows(worded(edition.look)))


def _add_table(book: openpyxl.Workbook, title: str, deck: Deck, table: Table) -> None:
    numbers = {index for index, column in enumerate(table.columns) if column.type is not str}
    _add_sheet(book, title, table_cells(deck, table.name), numbers)


def _add_sheet(book: openpyxl.Workbook, title: str, rows: list[list[str]], numbers: Collection[int] = ()) -> None:
    """`numbers` are the columns that a spreadsheet should be able to add up. All else is text."""
    tab = book.create_sheet(title)
    tab.freeze_panes = "A2"
    for index, column in enumerate(zip(*rows[:500])):
        tab.column_dimensions[get_column_letter(index + 1)].width = min(max(10, *map(len, column)) + 3, 70)
    header = [_text_cell(tab, name) for name in rows[0]]
    for cell in header:
        cell.font = Font(bold=True)
        cell.fill = PatternFill("solid", fgColor="E2F0FA")
    tab.append(header)
    for row in rows[1:]:
        tab.append([_cell(tab, text, index in numbers) for index, text in enumerate(row)])


def _cell(tab: WriteOnlyWorksheet, text: str, number: bool) -> Cell | float | None:
    with suppress(ValueError):
        # A workbook keeps 16 digits, so a longer number goes in as text.
        if number and cell_text(float(f"{float(text):.15g}")) == text:
            return float(text)
    return _text_cell(tab, text) if text or isinstance(text, Guarded) else None


def _text_cell(tab: WriteOnlyWorksheet, text: str) -> Cell:
    """A workbook reads _x0041_ as the letter A, so such text is escaped."""
    cell = WriteOnlyCell(tab, re.sub(r"_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", text))
    cell.data_type = "s"
    cell.number_format = "@"
    cell.quotePrefix = isinstance(text, Guarded) or looks_like_formula(text)
    return cell
