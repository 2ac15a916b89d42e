"""A script that turns an .xls, .xlsb or .ods file on its input into JSON.

It runs in a process of its own: calamine lays a sheet out whole, so one far cell or damaged size can exhaust memory.
"""

import io
import json
import sys
from contextlib import suppress
from datetime import datetime, time

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

_MOST_MEMORY = 2**30


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value.date() if isinstance(value, datetime) and value.time() == time() else value)


def _texts(row: list[object]) -> list[str]:
    while row and row[-1] == "":
        row.pop()
    return list(map(_text, row))


def main() -> None:
    with suppress(ImportError, ValueError, OSError):  # not every system has such a limit
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = {}
    for tab in book.sheets_metadata:
        if tab.visible == SheetVisibleEnum.Visible and tab.typ == SheetTypeEnum.WorkSheet:
            rows = book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
            sheets[tab.name] = [_texts(list(row)) for row in rows]
    json.dump(sheets, sys.stdout)


if __name__ == "__main__":
    main()
