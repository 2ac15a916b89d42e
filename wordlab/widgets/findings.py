"""What `check` found, in full and at a glance."""

from functools import lru_cache
from typing import Any

import pandas as pd
from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.findings import check, counted
from wordlab.core.profile import Profile
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import empty, h
from wordlab.widgets.pane import Pane

MOST_SHOWN = 150


@lru_cache(maxsize=4)
def _check(deck: Deck, profile: Profile, players: int) -> pd.DataFrame:
    return check(deck, profile, players)


def findings_of(desk: Desk) -> pd.DataFrame:
    return _check(desk.deck, desk.profile, desk.players)


def badge(found: pd.DataFrame) -> Markup | None:
    grave = found[found.severity != "hint"]
    return h(f"span.wl-badge.wl-{grave.severity.iloc[0]}", len(grave), title=counted(grave)) if len(grave) else None


def finding(row: Any) -> Markup:
    mark = h(f"span.wl-badge.wl-{row.severity}", row.severity)
    text = h("p", mark, h("strong", row.where), ": ", row.message), h("p.wl-note", "→ ", row.remedy)
    return h(f"div.wl-card.wl-finding.wl-{row.severity}", text)


class CheckPane(Pane):
    def draw(self) -> None:
        found = findings_of(self.desk)
        if found.empty:
            self.page.show(empty("✓ Nothing to fix", "Try a round on the Play tab, or time a game on Simulate."))
            return
        more = len(found) > MOST_SHOWN and h("p.wl-note", f"{len(found) - MOST_SHOWN:,} more wait behind these.")
        key = h("p.wl-note", "An error stops play, a warning spoils it, and a hint is worth a look.")
        cards = map(finding, found.head(MOST_SHOWN).itertuples())
        self.page.show(h("div.wl-stack.wl-narrow", h("div", h("h2", counted(found)), key), cards, more))
