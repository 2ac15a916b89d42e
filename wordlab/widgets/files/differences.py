"""What differs between two decks, as a list to read."""

import re

import pandas as pd
from markupsafe import Markup

from wordlab.widgets.html import h
from wordlab.widgets.preview import title_of

_SHOWN = 150
_MARKS = {"added": "+", "removed": "−", "changed": "~", "moved": "↕"}
_PLACE = re.compile(r"((card|list|number) \d+(, )?)+")


def tally(found: pd.DataFrame) -> str:
    """As in "3 added, 1 removed, 12 moved"."""
    counts = _kinds(found).value_counts()
    return ", ".join(f"{counts[kind]:,} {kind}" for kind in _MARKS if kind in counts)


def tally_by_table(found: pd.DataFrame) -> str:
    """As in "Topics: 3 added. Rules: 1 changed"."""
    return ". ".join(f"{title_of(str(table))}: {tally(rows)}" for table, rows in found.groupby("table", sort=False))


def change_list(found: pd.DataFrame) -> list[Markup]:
    """Each table's changes under its name. Rows that only moved come last."""
    parts = []
    for table, rows in found.groupby("table", sort=False):
        kinds = _kinds(rows)
        items = [_items(kind, list(rows["text"][kinds == kind])) for kind in _MARKS]
        parts += [h("h3", title_of(str(table))), h("ul.wl-changes", items)]
    return parts


def _items(kind: str, texts: list[str]) -> list[Markup]:
    mark = h("span", _MARKS[kind], aria_hidden="true")
    items = [h(f"li.wl-{kind}", mark, text) for text in texts[:_SHOWN]]
    if len(texts) > _SHOWN:
        items.append(h("li.wl-note", f"… and {len(texts) - _SHOWN:,} more {kind}"))
    return items


def _kinds(found: pd.DataFrame) -> pd.Series:
    """Each difference's kind, with a change of place alone told from other changes."""
    placed = found["before"].map(lambda cells: bool(_PLACE.fullmatch(cells))).astype(bool)
    return found["change"].mask((found["change"] == "changed") & placed, "moved")
