"""A file's cells on screen: what each column became, and which rows were left out or are at fault."""

from itertools import compress

from markupsafe import Markup

from wordlab.core.tables import Rows, cell_text
from wordlab.files.options import EXTRA
from wordlab.files.reading import Reading
from wordlab.files.sheet import Line, Unreadable, cell_at, letter
from wordlab.files.tables.reading import TableReading
from wordlab.widgets.html import button, h, select, table
from wordlab.words.languages import language_name

_ROWS_AT_ONCE = 300
_LAST_ROWS = 5
_MOST_MARKED = 200  # rows of each colour
_MOST_COLUMNS = 40
_LONGEST_CELL = 80
_SPECIAL_ROLES = {EXTRA: "(keep as it is)", "": "(leave out)"}


def cells_view(reading: Reading, correctable: bool, refused: bool, start: int) -> Markup:
    """A stretch of the sheet's rows from `start` on, its last ones, and any others that need a look."""
    lines = reading.sheet.lines
    faulty = {fault.line: "to mend" if refused else "set aside" for fault in reading.faults}
    wanted = {number for number, _ in lines[start : start + _ROWS_AT_ONCE] + lines[-_LAST_ROWS:]}
    for marked in (faulty, reading.skipped, reading.doubtful):
        wanted.update(sorted(marked)[:_MOST_MARKED])
    width = min(max((len(cells) for _, cells in lines), default=0), _MOST_COLUMNS)
    rows = []
    hidden = 0
    for index, line in enumerate(lines):
        if line.number not in wanted:
            hidden += 1
            continue
        if hidden:
            more = button(f"… {hidden:,} more rows", "show", start=index - hidden)
            rows.append(h("tr.wl-gap", h("th"), h("td", more, colspan=width + 1)))
        rows.append(_row(reading, line, width, faulty.get(line.number, ""), correctable))
        hidden = 0
    head = h("tr", h("th"), [h("th", _role(reading, index, correctable)) for index in range(width)], h("th"))
    return h("div.wl-rest", h("table.wl-cells", h("thead", head), h("tbody", rows)))


def rows_view(rows: Rows) -> Markup:
    """The start of a table, as it would be stored, less any column that is empty."""
    texts = [list(map(cell_text, cells)) for cells in rows.cells[:_ROWS_AT_ONCE]]
    used = [any(column) for column in zip(*texts)]
    shown = table(list(compress(rows.columns, used)), (compress(cells, used) for cells in texts))
    more = len(rows) > _ROWS_AT_ONCE and h("p.wl-note", f"… {len(rows) - _ROWS_AT_ONCE:,} more rows")
    return h("div.wl-rest", shown, more)


def _role(reading: Reading, index: int, correctable: bool) -> object:
    """A column's letter, and the menu of what it may hold."""
    if not (correctable and index < len(reading.roles)):
        return letter(index)
    roles = {role: _SPECIAL_ROLES.get(role, role) for role in [*reading.possible_roles, ""]}
    role = reading.roles[index]
    language = reading.languages.get(index) if isinstance(reading, TableReading) else None
    if language:
        roles[EXTRA] = f"{language_name(language)} edition"
    look = "wl-used" if language or role not in _SPECIAL_ROLES else ""
    menu = select(roles, role, do="role", args={"index": index}, aria_label=f"Column {letter(index)}", cls=look)
    return letter(index), " ", menu


def _row(reading: Reading, line: Line, width: int, fault: str, correctable: bool) -> Markup:
    number, cells = line
    if fault:
        tone, remark = "wl-faulty", fault
    elif number in reading.skipped:
        tone, remark = "wl-skipped", f"skipped: {reading.skipped[number]}"
    elif number in reading.doubtful:
        tone, remark = "wl-doubtful", f"{reading.doubtful[number]}?"
    elif number == reading.header:
        tone, remark = "wl-heading", "the header"
    else:
        tone, remark = "", ""
    used = number not in reading.skipped and number != reading.header
    wiring = {"do": "rows", "args": {"numbers": [number]}, "aria_label": f"Use row {number}"}
    box = correctable and h("input", type="checkbox", checked=used, **wiring)
    texts = [cell_at(cells, index) for index in range(width)]
    shown = [h("td", "(no value)" if isinstance(text, Unreadable) else text[:_LONGEST_CELL]) for text in texts]
    return h("tr", h("th", h("label", number, box)), shown, h("td.wl-why", remark), cls=tone)
