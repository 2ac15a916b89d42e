"""Excel workbooks: any workbook as sheets of text, and a whole deck as a workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from itertools import repeat
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from wordlab.core.errors import DeckError
from wordlab.core.tables import cell_text
from wordlab.files.disk import check_size
from wordlab.files.sheet import Guarded, Sheet, Unreadable, check_rows, limited
from wordlab.words.alphabets import clean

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
