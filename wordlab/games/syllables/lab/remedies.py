"""The buttons that lead from a finding to its fix."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import go_to_row

Buttons = dict[str, Callable[[], Any]]


def remedy(desk: Desk, finding: Any) -> Buttons:
    ranking: Buttons = {"Add and cut ›": partial(desk.go, "check", "add-and-cut")}
    if place := re.fullmatch(r"(\w+), row (\d+)", finding.where):
        show: Buttons = {"Show the row ›": partial(go_to_row, desk, place[1], int(place[2]) - 1)}
        return show | ranking if place[1] == "cards" else show
    if finding.where == "language":
        return {"Load a word list ›": partial(desk.go, "edit", "wordlist")}
    if finding.where == "cards":
        return ranking if desk.deck.rows() else {"Draft from words ›": partial(desk.go, "edit", "draft")}
    return {}
