"""A spreadsheet-like grid that draws only the rows in view."""

from collections.abc import Callable, Sequence
from typing import Any

import anywidget
import pandas as pd
import traitlets

from wordlab.widgets.page import static


class Grid(anywidget.AnyWidget):
    """Calls `owner.do_pick(row, column)` and, if editable, `do_set`, `do_paste` and `do_delete`.

    A column is {"name", "number"?, "editable"?, "choices"?, "help"?, "heat"?: the value that is darkest, "share"?}.
    """

    _esm = static("grid.js")
    _css = static("grid.css")
    sheet: Any = traitlets.Dict({"columns": [], "rows": []}).tag(sync=True)
    sought = traitlets.Tuple((-1, 0)).tag(sync=True)  # a row to put the cursor on, and a count of such requests
    heard = traitlets.Unicode().tag(sync=True)  # the browser's last edit that has been dealt with

    def __init__(self, owner: Any, label: str, empty: str = "") -> None:
        super().__init__(_dom_classes=("wl-grid-host",))
        self._owner, self._label, self._empty = owner, label, empty
        self.on_msg(lambda _, event, buffers: self.receive(event))

    def show(self, columns: Sequence[dict[str, Any]], rows: Sequence[Sequence[Any]]) -> None:
        self.sheet = {
            "columns": list(columns),
            "rows": list(map(list, rows)),
            "label": self._label,
            "empty": self._empty,
        }

    def show_frame(
        self, frame: pd.DataFrame, heat: Sequence[str] = (), shares: Sequence[str] = (), top: float = 1
    ) -> None:
        """A table to read, search and sort. `heat` columns are shaded up to `top`; `shares` show as percentages."""
        columns = [
            {"name": str(name), "number": pd.api.types.is_numeric_dtype(cells), "share": name in shares}
            | ({"heat": float(top) or 1} if name in heat else {})
            for name, cells in frame.items()
        ]
        cells = frame.round(4).astype(object)
        self.show(columns, cells.where(frame.notna(), None).to_numpy().tolist())

    def receive(self, event: dict[str, Any]) -> None:
        with self._owner.guard():
            handle: Callable[..., Any] | None = getattr(self._owner, f"do_{event['do']}", None)
            if handle:
                handle(**event["args"])
        self.heard = event.get("ticket", self.heard)
