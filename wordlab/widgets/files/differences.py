"""What differs between two decks, as a list to read."""

import re

import pandas as pd
from markupsafe import Markup

from wordlab.widgets.html import h

_SHOWN = 150
_MARKS = {"added": "+", "removed": "−", "changed": "~"}
_PLACE = re.compile(r"((card|list|number) \d+(, )?)+")


def tally(found: pd.DataFrame) -> str:
    """As in "3 added, 1 removed, 12 moved"."""
    kinds = found["change"].mask(_moved(found), "moved").value_counts()
    return ", ".join(f"{kinds[kind]:,} {kind}" for kind in (*_MARKS, "moved") if kind in kinds)


def change_list(found: pd.DataFrame) -> list[Markup]:
    """Each table's changes under its name. Topics that only moved are counted, not listed."""
    parts = []
    for table, rows in found.groupby("table", sort=False):
        moved = _moved(rows)
        listed = rows[~moved].sort_values("change", key=lambda kinds: kinds.map(list(_MARKS).index), kind="stable")
        shown = listed.groupby("change").head(_SHOWN)
        items = [_item(kind, text) for kind, text in zip(shown["change"], shown["text"])]
        if more := len(listed) - len(shown):
            items.append(h("li.wl-note", f"… and {more:,} more"))
        if moves := int(moved.sum()):
            items.append(_item("changed", f"{moves:,} moved to another place"))
        parts += [h("h3", str(table).capitalize()), h("ul.wl-changes", items)]
    return parts


def _item(kind: str, text: str) -> Markup:
    return h(f"li.wl-{kind}", h("span", _MARKS[kind], aria_hidden="true"), text)


def _moved(found: pd.DataFrame) -> pd.Series:
    placed = found["before"].map(lambda cells: bool(_PLACE.fullmatch(cells))).astype(bool)
    return (found["change"] == "changed") & placed
