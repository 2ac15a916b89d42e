"""What `check` found, in full and at a glance."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from wordlab.core.deck import cached_by_deck
from wordlab.core.findings import Finding, Fix, Place, findings, tallied
from wordlab.core.proposals import Proposal
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, empty, h, link
from wordlab.widgets.pane import Pane

MOST_SHOWN = 150

_findings = cached_by_deck(findings)  # the tab, its badge and the glance beside the grid all ask


class Action(NamedTuple):
    label: str
    take: Callable[[], object]


def findings_of(desk: Desk) -> list[Finding]:
    return _findings(desk.deck, desk.profile, desk.players)


def grave(found: Sequence[Finding]) -> list[Finding]:
    """The errors and warnings."""
    return [one for one in found if one.severity != "hint"]


def tally(found: Sequence[Finding]) -> str:
    return tallied(one.severity for one in found)


def in_a_line(found: Finding) -> str:
    """Its message, after its place unless the message names that itself. A row's number is no name."""
    name = found.where.split()[-1] if found.where else ""
    is_named = not name.isdecimal() and re.search(rf"(?<!\w){re.escape(name)}(?!\w)", found.message)
    return found.message if is_named else f"{found.where}: {found.message}"


def badge(found: Sequence[Finding]) -> Markup | None:
    """The count on the Check tab."""
    found = grave(found)
    return h(f"span.wl-badge.wl-{found[0].severity}", len(found), title=tally(found)) if found else None


def finding(found: Finding, *buttons: Markup) -> Markup:
    """Its card."""
    mark = h(f"span.wl-badge.wl-{found.severity}", found.severity)
    message = h("p", mark, h("strong", found.where), ": ", found.message)
    text = h("div.wl-grow", message, h("p.wl-note", "→ ", found.remedy))
    return h(f"div.wl-card.wl-finding.wl-{found.severity}.wl-row", text, buttons and h("div.wl-row", buttons))


def actions(desk: Desk, found: Finding) -> list[Action]:
    """A finding's buttons: one to its place, and one for each fix."""
    fixes = [Action(_label(fix), partial(_use, desk, fix, found.place)) for fix in found.fixes]
    if found.place == Place():
        return fixes
    return [Action("Show it ›", partial(_show, desk, found.place)), *fixes]


def _label(fix: Fix) -> str:
    return f"{fix.label} ›" if fix.tab else fix.label


def _show(desk: Desk, place: Place) -> None:
    editor = desk.go("edit", place.table or "rules")
    if place.rows:
        editor.show_row(place.rows[0])


def _use(desk: Desk, fix: Fix, place: Place) -> None:
    if fix.change:
        what = fix.label[0].lower() + fix.label[1:]
        desk.propose(Proposal(desk.deck, fix.change(desk.deck), what))
        return
    if place.rows:
        desk.select(place.table, place.rows[0])
    desk.go(*fix.tab)


class CheckPane(Pane):
    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.shown: list[Finding] = []

    def draw(self) -> None:
        found = findings_of(self.desk)
        self.shown = found[:MOST_SHOWN]
        if not found:
            onward = link("Play it", "play"), link("Time a game", "simulate"), link("Print it", "print")
            verdict = empty("✓ Nothing to fix", "The deck is ready for the table.")
            self.page.show(verdict, h("div.wl-row", onward, style="justify-content: center"))
            return
        more = len(found) > MOST_SHOWN and h("p.wl-note", f"{len(found) - MOST_SHOWN:,} more wait behind these.")
        key = h("p.wl-note", "An error stops play, a warning spoils it, and a hint is worth a look.")
        cards = [self._card(number, one) for number, one in enumerate(self.shown)]
        self.page.show(h("div.wl-stack.wl-narrow", h("div", h("h2", tally(found)), key), cards, more))

    def do_fix(self, number: int, choice: int) -> None:
        actions(self.desk, self.shown[number])[choice].take()

    def _card(self, number: int, found: Finding) -> Markup:
        offered = enumerate(actions(self.desk, found))
        return finding(
            found, *(button(action.label, "fix", number=number, choice=choice) for choice, action in offered)
        )
