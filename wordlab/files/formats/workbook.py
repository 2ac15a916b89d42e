"""Any workbook as sheets of text."""

import io
import json
import re
import subprocess
import sys
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from itertools import repeat

import openpyxl
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._read_only import ReadOnlyWorksheet

from wordlab.core.disk import check_size
from wordlab.core.errors import DeckError
from wordlab.core.saving.marks import Guarded
from wordlab.core.tables import cell_text
from wordlab.files.formats import other_workbooks
from wordlab.files.sheet import Sheet, Unreadable, check_rows, limited
from wordlab.words.alphabets import clean

Tabs = Mapping[str, Iterable[list[str]]]  # the rows of each visible tab, by its title

_NO_VALUE = "this formula has no stored value. Open the file in a spreadsheet and save it, or type the value."
_RESAVE = "Save it again as .xlsx, or paste its cells."
_ERROR = re.compile(r"#(N/A|[A-Z/0]+[!?])|Err:\d+")
_MIDNIGHT = re.compile(r"(?<=^\d{4}-\d\d-\d\d) 00:00:00$")
_MOST_EMPTY_CELLS = 20_000_000
_MOST_SECONDS = 20


def workbook_sheets(content: bytes, name: str) -> list[Sheet]:
    """The visible sheets, with each formula's stored value."""
    try:
        with warnings.catch_warnings(action="ignore"):
            parts = _xlsx_parts(content, name)
            tabs = _xlsx_tabs(content, parts, name) if parts else _other_tabs(content, name)
            places = {title: f'{name}, sheet "{title}"' if len(tabs) > 1 else name for title in tabs}
            return [Sheet(places[title], limited(rows, places[title]), clean(title)) for title, rows in tabs.items()]
    except DeckError:
        raise
    except Exception as error:  # openpyxl and zipfile fail on a damaged file in dozens of ways
        raise DeckError(f"{name}: the workbook is damaged. {_RESAVE}") from error


def _xlsx_parts(content: bytes, name: str) -> list[bytes]:
    """The XML of an .xlsx file, or none for any other. What is too large unpacked is refused."""
    if not content.startswith(b"PK"):
        return []
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        check_size(sum(part.file_size for part in archive.infolist()), name, " when unpacked")
        if "xl/workbook.bin" in archive.namelist():
            return []
        return [archive.read(part) for part in archive.namelist() if part.startswith("xl/") and part.endswith(".xml")]


def _other_tabs(content: bytes, name: str) -> Tabs:
    command = [sys.executable, "-P", other_workbooks.__file__]
    done = subprocess.run(command, input=content, capture_output=True, timeout=_MOST_SECONDS)
    if done.returncode or done.stdout == b"{}":
        raise DeckError(f"{name}: it is no workbook, or is damaged, too large or has a password. {_RESAVE}")
    return {title: (list(map(_other_text, row)) for row in rows) for title, rows in json.loads(done.stdout).items()}


def _xlsx_tabs(content: bytes, parts: list[bytes], name: str) -> Tabs:
    """Read by openpyxl, which alone tells a formula with no value from an empty cell."""
    # Rows that end in a value: a count that is never too high, and far quicker than reading them.
    check_rows(max(part.count(b"</v></c></row>") + part.count(b"</is></c></row>") for part in parts), name)
    values = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
    formulas = None
    if any(re.search(rb"<(\w+:)?f[ >/]", part) for part in parts):
        formulas = openpyxl.load_workbook(io.BytesIO(content), read_only=True, keep_links=False)
    visible = [tab for tab in values.worksheets if tab.sheet_state == "visible"]
    return {tab.title: _rows(tab, formulas[tab.title] if formulas else None, name) for tab in visible}


def _rows(values: ReadOnlyWorksheet, formulas: ReadOnlyWorksheet | None, name: str) -> Iterator[list[str]]:
    for tab in filter(None, (values, formulas)):
        tab.reset_dimensions()  # some programs write a wrong size, which would cut the sheet short
    seen = 0
    for row, written in zip(values.iter_rows(), formulas.iter_rows() if formulas else repeat(())):
        seen += len(row)
        if seen > _MOST_EMPTY_CELLS:
            raise DeckError(f"{name}: there are too many empty cells. Copy the deck's cells into a new workbook.")
        cells = [_text(cell) for cell in row]
        for index, cell in enumerate(written):
            if cell.data_type == "f" and row[index].value is None and row[index].data_type != "str":
                cells[index] = Unreadable(_NO_VALUE)
        while cells and not cells[-1] and not isinstance(cells[-1], Guarded):
            cells.pop()
        yield cells


def _text(cell: ReadOnlyCell) -> str:
    if cell.data_type == "e":
        return _error(cell.value)
    text = _shown(unescape(cell.value) if isinstance(cell.value, str) else cell.value)
    is_marked_as_text = getattr(cell, "has_style", False) and cell.style_array.quotePrefix
    return Guarded(text) if is_marked_as_text else text


def _other_text(value: object) -> str:
    """Outside .xlsx, an error is known only by how it is shown."""
    text = _shown(value)
    if text == other_workbooks.NO_VALUE:
        return Unreadable(_NO_VALUE)
    return _error(text) if _ERROR.fullmatch(text) else text


def _shown(value: object) -> str:
    """What was typed, before the spreadsheet made it a truth, a number or a date."""
    return str(value).upper() if isinstance(value, bool) else _MIDNIGHT.sub("", cell_text(value))


def _error(shown: str) -> Unreadable:
    return Unreadable(f"the cell shows the error {shown}. Mend its formula, or type the value.")
