"""A file's cells on screen: what each column became, and which rows were skipped or are at fault."""

import re
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.tables import cell_text
from wordlab.files.options import EXTRA
from wordlab.files.reading import Reading
from wordlab.files.sheet import Unreadable, cell_at, letter
from wordlab.widgets.html import h, select, table

_FIRST, _LAST, _MARKED, _COLUMNS = 100, 5, 200, 40


def cells_view(reading: Reading, error: DeckError | None, correctable: bool) -> Any:
    """The sheet's first and last rows, and any others that need a look."""
    lines, faulty = reading.sheet.lines, _faulty_rows(reading, error)
    wanted = {number for number, _ in lines[:_FIRST] + lines[-_LAST:]}
    wanted |= {*sorted(faulty)[:_MARKED], *sorted(reading.skipped)[:_MARKED]}
    width = min(max((len(cells) for _, cells in lines), default=0), _COLUMNS)
    rows, hidden = [], 0
    for number, cells in lines:
        if number not in wanted:
            hidden += 1
            continue
        if hidden:
            rows.append(h("tr.wl-gap", h("th"), h("td", f"… {hidden:,} more rows", colspan=width + 1)))
        rows.append(_row(reading, number, cells, width, number in faulty))
        hidden = 0
    head = h("tr", h("th"), [h("th", _role(reading, index, correctable)) for index in range(width)], h("th"))
    return h("div.wl-rest", h("table.wl-cells", h("thead", head), h("tbody", rows)))


def deck_view(deck: Deck) -> Any:
    """The start of a deck file's main table."""
    rows = deck.stored()
    more = len(rows) > _FIRST and h("p.wl-note", f"… {len(rows) - _FIRST:,} more rows")
    return h("div.wl-rest", table(rows.columns, (map(cell_text, cells) for cells in rows.cells[:_FIRST])), more)


def _faulty_rows(reading: Reading, error: DeckError | None) -> set[int]:
    places = (
        (re.match(r", row (\d+)", fault.removeprefix(reading.sheet.place)) for fault in error.faults if fault)
        if error
        else ()
    )
    return {int(place[1]) for place in places if place}


def _role(reading: Reading, index: int, correctable: bool) -> Any:
    if not (correctable and reading.table and index < len(reading.names)):
        return letter(index)
    roles = {column.name: column.name for column in reading.table.columns} | {
        EXTRA: "(keep as it is)",
        "": "(leave out)",
    }
    role, label = reading.roles[index], f"Column {letter(index)}"
    menu = select(
        roles, role, do="role", args={"index": index}, aria_label=label, cls="wl-used" * (role not in ("", EXTRA))
    )
    return letter(index), " ", menu


def _row(reading: Reading, number: int, cells: list[str], width: int, faulty: bool) -> Any:
    why = reading.skipped.get(number)
    tone = "wl-faulty" if faulty else "wl-skipped" if why else "wl-heading" * (number == reading.header)
    texts = [cell_at(cells, index) for index in range(width)]
    shown = [h("td", "(no value)" if isinstance(text, Unreadable) else text[:80]) for text in texts]
    return h("tr", h("th", number), shown, h("td.wl-why", "to mend" if faulty else why and f"skipped: {why}"), cls=tone)
