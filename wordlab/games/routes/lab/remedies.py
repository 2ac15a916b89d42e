"""From a finding to the place where it is fixed."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from wordlab.games.routes.lab.editors import suggest
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import go_to_row

_TABS = {"tags": "Tags", "airports": "Airports", "routes": "Routes", "words": "Word changes"}
_TABS |= {"wordlist": "Own word list", "language": "Own word list", "rule": "Rules"}
_IDS = {"airports": "real-airports", "language": "wordlist", "rule": "rules"}


def remedy(desk: Desk, finding: Any) -> dict[str, Callable[[], Any]]:
    table, _, detail = re.split(r"(, | )", f"{finding.where} ", maxsplit=1)
    if "dead airport" in finding.message:
        return {"Replace airports ›": partial(desk.go, "check", "replace")}
    if table not in _TABS:
        return {}
    if row := re.match(r"row (\d+)", detail):
        return {"Show the row ›": partial(go_to_row, desk, table, int(row[1]) - 1)}
    if table != "tags":
        tab = "Real airports" if table == "airports" else _TABS[table]
        return {f"Open {tab} ›": partial(desk.go, "edit", _IDS.get(table, table))}
    if "word list" in finding.remedy:
        return {"Load a word list ›": partial(desk.go, "edit", "wordlist")}
    letters = [row["letters"] for row in desk.deck.stored("tags")]
    show = partial(go_to_row, desk, table, letters.index(detail.strip()) if detail.strip() in letters else 0)
    return {"Show the tags ›": show, "Suggest counts and points": partial(suggest, desk)}
