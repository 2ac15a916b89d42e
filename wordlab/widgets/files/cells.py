"""A file's cells on screen: what each column became, and which rows were left out or are at fault."""

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.tables import cell_text
from wordlab.files.options import EXTRA
from wordlab.files.sheet import Line, Unreadable, cell_at, letter
from wordlab.files.tables.reading import Reading
from wordlab.widgets.html import button, h, select, table
from wordlab.words.languages import language_name

ROWS_AT_ONCE = 300
_LAST = 5
_MARKED = 200
_COLUMNS = 40


def cells_view(reading: Reading, correctable: bool, start: int = 0) -> Markup:
    """A stretch of the sheet's rows, its last ones, and any others that need a look."""
    lines = reading.sheet.lines
    faulty = {fault.line for fault in reading.faults}
    wanted = {number for number, _ in lines[start : start + ROWS_AT_ONCE] + lines[-_LAST:]}
    for marked in (faulty, reading.skipped, reading.doubtful):
        wanted.update(sorted(marked)[:_MARKED])
    width = min(max((len(cells) for _, cells in lines), default=0), _COLUMNS)
    rows = []
    hidden = 0
    for index, line in enumerate(lines):
        if line.number not in wanted:
            hidden += 1
            continue
        if hidden:
            more = button(f"… {hidden:,} more rows", "show", start=index - hidden)
            rows.append(h("tr.wl-gap", h("th"), h("td", more, colspan=width + 1)))
        rows.append(_row(reading, line, width, line.number in faulty, correctable))
        hidden = 0
    head = h("tr", h("th"), [h("th", _role(reading, index, correctable)) for index in range(width)], h("th"))
    return h("div.wl-rest", h("table.wl-cells", h("thead", head), h("tbody", rows)))


def deck_view(deck: Deck) -> Markup:
    """The start of a deck file's main table."""
    rows = deck.stored()
    shown = table(rows.columns, (map(cell_text, cells) for cells in rows.cells[:ROWS_AT_ONCE]))
    more = len(rows) > ROWS_AT_ONCE and h("p.wl-note", f"… {len(rows) - ROWS_AT_ONCE:,} more rows")
    return h("div.wl-rest", shown, more)


def _role(reading: Reading, index: int, correctable: bool) -> object:
    if not (correctable and index < len(reading.names)):
        return letter(index)
    roles = {column.name: column.name for column in reading.table.columns}
    roles |= {EXTRA: "(keep as it is)", "": "(leave out)"}
    role = reading.roles[index]
    if language := reading.languages.get(index):
        roles[EXTRA] = f"{language_name(language)} edition"
    look = "" if role in ("", EXTRA) and not language else "wl-used"
    menu = select(roles, role, do="role", args={"index": index}, aria_label=f"Column {letter(index)}", cls=look)
    return letter(index), " ", menu


def _row(reading: Reading, line: Line, width: int, faulty: bool, correctable: bool) -> Markup:
    number, cells = line
    if faulty:
        tone, remark = "wl-faulty", "set aside" if reading.set_aside else "to mend"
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
    shown = [h("td", "(no value)" if isinstance(text, Unreadable) else text[:80]) for text in texts]
    return h("tr", h("th", h("label", number, box)), shown, h("td.wl-why", remark), cls=tone)
