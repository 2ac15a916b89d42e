"""A script that turns an .xls, .xlsb or .ods file on its input into JSON.

It runs in a process of its own: calamine lays a sheet out whole, so one far cell or damaged size can exhaust memory.
"""

import io
import json
import re
import sys
import zipfile
from contextlib import suppress

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

NO_VALUE = "#NOVALUE!"  # stands for a formula that was never worked out

_MOST_MEMORY = 2**30
_BARE_FORMULA = re.compile(
    rb'<table:table-cell(?=[^<]* table:formula=)(?![^<]* office:[\w-]*value=)((?: [\w:-]+="[^"]*")*) ?'
    rb"(?:/>|></table:table-cell>)"
)


def _with_formulas_marked(content: bytes) -> bytes:
    """An .ods file whose errors, and formulas with no value, are text. calamine gives both as empty cells."""
    if not content.startswith(b"PK"):
        return content
    marked = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(marked, "w") as new:
        for name in old.namelist():
            part = old.read(name)
            if name == "content.xml":
                part = _BARE_FORMULA.sub(_marked, part).replace(b' office:string-value=""', b"")
            new.writestr(name, part)
    return marked.getvalue()


def _marked(cell: re.Match[bytes]) -> bytes:
    attributes = re.sub(rb' office:value-type="\w*"', b"", cell[1])
    start = b'<table:table-cell office:value-type="string"%b>' % attributes
    return start + b"<text:p>%b</text:p></table:table-cell>" % NO_VALUE.encode()


def _trimmed(row: list[object]) -> list[object]:
    while row and row[-1] == "":
        row.pop()
    return row


def main() -> None:
    with suppress(ImportError, ValueError, OSError):  # not every system has such a limit
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    book = CalamineWorkbook.from_filelike(io.BytesIO(_with_formulas_marked(sys.stdin.buffer.read())))
    sheets = {}
    for tab in book.sheets_metadata:
        if tab.visible == SheetVisibleEnum.Visible and tab.typ == SheetTypeEnum.WorkSheet:
            rows = book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
            sheets[tab.name] = [_trimmed(list(row)) for row in rows]
    json.dump(sheets, sys.stdout, default=str)


if __name__ == "__main__":
    main()
