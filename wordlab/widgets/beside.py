"""What stands beside the grid: the selected piece, and the deck at a glance."""

from collections.abc import Callable
from typing import Any

from wordlab.printing.pictures import pictures
from wordlab.widgets.desk import Desk
from wordlab.widgets.findings import findings_of, grave, in_a_line, tally
from wordlab.widgets.html import h, link, picture
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane

PAUSE = 0.35  # seconds without an edit before the slower things are worked out, so that the chart comes first


class Beside(Pane):
    def __init__(self, desk: Desk, glance: Callable[[Desk], Any] | None) -> None:
        super().__init__(desk, "wl-split wl-beside")
        self.glance, self.piece = glance, Page(self, cls="wl-piece")
        self.page.add_class("wl-grow")
        self.children = (self.piece, self.page)

    def depends_on(self) -> Any:
        return super().depends_on(), self.desk.selected, self.desk.deck.name, self.desk.deck.look, self.desk.waiting

    def draw(self) -> None:
        deck, (table, row) = self.desk.deck, self.desk.selected
        drawings = pictures(deck, table, row) if row < len(deck.stored(table)) else []
        self.piece.show([picture(svg, f"Row {row + 1} as it will be printed") for svg in drawings])
        self.desk.later(PAUSE, self._draw_glance)

    def _draw_glance(self) -> None:
        if self.desk.waiting:
            self.page.show(h("p.wl-card.wl-glance.wl-note", "The game's length and the findings will follow."))
            return
        found = findings_of(self.desk)
        verdict = h("p", h("strong", "✓ No errors or warnings"))
        if found:
            worst = found[0]
            mark = h(f"span.wl-badge.wl-{worst.severity}", tally(grave(found) or found), style="margin: 0")
            text = in_a_line(worst)
            onward = link("Fix" if grave(found) else "See", "check", "findings")
            verdict = h("div.wl-verdict", h("div.wl-row", mark, onward), h("p", text, title=text))
        self.page.show(h("div.wl-card.wl-stack.wl-glance", self.glance and self.glance(self.desk), verdict))
