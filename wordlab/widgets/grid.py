"""A spreadsheet-like grid that draws only the rows in view."""

from collections.abc import Sequence
from typing import Any

import pandas as pd
import traitlets

from wordlab.widgets.wire import Message, Wired, module, static

EDITS = ("set", "paste", "delete")


class Grid(Wired):
    """Calls `owner.do_pick(row, column)` and, if editable, `do_set`, `do_paste` and `do_delete`.

    It also calls `do_pick_new()` on the empty last row, and `do_begin_typing(column)`, if the owner has them.

    A column is {"name", "label"?, "number"?, "editable"?, "choices"?, "help"?, "heat"?: the darkest value, "share"?}.
    A cell that holds one of the grid's `flagged` words stands out, unless it was typed.
    """

    _esm = module("renderGrid", "morph.js", "grid.js")
    _css = static("grid.css")
    sheet: Any = traitlets.Dict({"columns": [], "rows": []}).tag(sync=True)
    sought = traitlets.Tuple((-1, 0)).tag(sync=True)  # a row to put the cursor on, and a count of such requests
    screen = traitlets.Int().tag(sync=True)  # counts the times that rows have moved under the designer's hands

    def __init__(self, owner: Any, label: str, empty: str = "") -> None:
        super().__init__(owner, "grid", _dom_classes=("wl-grid-host",))
        self._label = label
        self._empty = empty
        self.flagged: Sequence[str] = ()
        self._acting = False  # rows that move while it is have been moved by the grid itself, which knows
        self._first_moved: list[int] = []  # for each screen that has ended, the first row that then moved

    def show(self, columns: Sequence[dict[str, Any]], rows: Sequence[Sequence[object]]) -> None:
        old = self.sheet["rows"]
        new = [list(row) for row in rows]
        if self.flagged:
            columns = [column if column.get("editable") else column | {"flagged": self.flagged} for column in columns]
        with self.hold_sync():
            if old and len(old) != len(new) and not self._acting:
                self._first_moved.append(_first_difference(old, new))
                self.screen += 1
            self.sheet = {"columns": list(columns), "rows": new, "label": self._label, "empty": self._empty}

    def show_frame(
        self, frame: pd.DataFrame, heat: Sequence[str] = (), shares: Sequence[str] = (), top: float = 1
    ) -> None:
        """A table to read, search and sort. `heat` columns are shaded up to `top`; `shares` show as percentages."""
        columns = []
        for name, values in frame.items():
            column = {"name": str(name), "number": pd.api.types.is_numeric_dtype(values), "share": name in shares}
            if name in heat:
                column["heat"] = float(top) or 1
            columns.append(column)
        cells = frame.round(4).astype(object)
        self.show(columns, cells.where(frame.notna(), None).to_numpy().tolist())

    def act(self, message: Message) -> None:
        if not hasattr(self._owner, f"do_{message['do']}"):
            return
        if self._aimed_at_moved_rows(message):
            if message["do"] not in EDITS:
                return
            raise ValueError("The table's rows moved just before that edit, so it was not made. Please make it again.")
        self._acting = True
        try:
            super().act(message)
        finally:
            self._acting = False

    def _aimed_at_moved_rows(self, message: Message) -> bool:
        moved = self._first_moved[message.get("screen", self.screen) :]
        return bool(moved) and message["last_row"] >= min(moved)


def _first_difference(old: Sequence[object], new: Sequence[object]) -> int:
    differing = (row for row, (before, after) in enumerate(zip(old, new)) if before != after)
    return next(differing, min(len(old), len(new)))
