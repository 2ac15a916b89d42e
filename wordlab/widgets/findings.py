"""What `check` found, in full and at a glance."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import pandas as pd
from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.findings import check, tallied
from wordlab.core.profile import Profile
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, empty, h, link
from wordlab.widgets.pane import Pane

MOST_SHOWN = 150

# For a row of `check`: each button's label, and what it does.
Remedy = Callable[[Desk, Any], Mapping[str, Callable[[], Any]]]


def no_remedy(desk: Desk, row: Any) -> dict[str, Callable[[], Any]]:
    return {}


@lru_cache(maxsize=4)
def _check(deck: Deck, profile: Profile, players: int) -> pd.DataFrame:
    return check(deck, profile, players)


def findings_of(desk: Desk) -> pd.DataFrame:
    return _check(desk.deck, desk.profile, desk.players)


def badge(found: pd.DataFrame) -> Markup | None:
    grave = found[found.severity != "hint"]
    return h(f"span.wl-badge.wl-{grave.severity.iloc[0]}", len(grave), title=tallied(grave)) if len(grave) else None


def finding(row: Any, *buttons: Markup) -> Markup:
    mark = h(f"span.wl-badge.wl-{row.severity}", row.severity)
    text = h("p", mark, h("strong", row.where), ": ", row.message), h("p.wl-note", "→ ", row.remedy)
    return h(f"div.wl-card.wl-finding.wl-{row.severity}.wl-row", h("div.wl-grow", text), buttons)


class CheckPane(Pane):
    waits = True

    def __init__(self, desk: Desk, remedy: Remedy = no_remedy) -> None:
        super().__init__(desk)
        self.remedy = remedy

    def draw(self) -> None:
        found = findings_of(self.desk)
        if found.empty:
            onward = link("Play it", "Play"), link("Time a game", "Simulate"), link("Print it", "Print")
            verdict = empty("✓ Nothing to fix", "The deck is ready for the table.")
            self.page.show(verdict, h("div.wl-row", onward, style="justify-content: center"))
            return
        more = len(found) > MOST_SHOWN and h("p.wl-note", f"{len(found) - MOST_SHOWN:,} more wait behind these.")
        key = h("p.wl-note", "An error stops play, a warning spoils it, and a hint is worth a look.")
        self.shown = list(found.head(MOST_SHOWN).itertuples())
        cards = [self._card(number, row) for number, row in enumerate(self.shown)]
        self.page.show(h("div.wl-stack.wl-narrow", h("div", h("h2", tallied(found)), key), cards, more))

    def do_fix(self, number: int, label: str) -> None:
        # A second click may arrive after the first has mended the deck.
        for row in self.shown[number : number + 1]:
            if action := self.remedy(self.desk, row).get(label):
                action()

    def _card(self, number: int, row: Any) -> Markup:
        return finding(
            row, *(button(label, "fix", number=number, label=label) for label in self.remedy(self.desk, row))
        )
