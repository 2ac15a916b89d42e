"""What stands beside the grid: the selected piece, and the deck at a glance."""

from collections.abc import Callable

from markupsafe import Markup

from wordlab.core.findings import Finding
from wordlab.printing.pictures import pictures
from wordlab.widgets.desk import Desk
from wordlab.widgets.findings import findings_of, grave, in_a_line, tally
from wordlab.widgets.html import h, link, picture
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane

PAUSE = 0.35  # seconds without an edit before the slower things are worked out, so that the chart comes first
_AFTER_THE_CHART = 0.08  # seconds, in which the browser paints it


class Beside(Pane):
    def __init__(self, desk: Desk, glance: Callable[[Desk], object] | None) -> None:
        super().__init__(desk, "wl-split wl-beside")
        self.glance = glance
        self._deck = desk.deck
        self.piece = Page(self, cls="wl-piece")
        self.page.add_class("wl-grow")
        self.children = (self.piece, self.page)

    def depends_on(self) -> object:
        desk = self.desk
        return super().depends_on(), desk.selected, desk.deck.name, desk.deck.look, desk.waiting

    def draw(self) -> None:
        was_edited = self._deck is not self.desk.deck
        self._deck = self.desk.deck
        if was_edited:
            self.desk.later(_AFTER_THE_CHART, self._draw_piece)
        else:
            self._draw_piece()
        self.desk.later(PAUSE, self._draw_glance)

    def _draw_piece(self) -> None:
        deck = self.desk.deck
        table, row = self.desk.selected
        drawings = pictures(deck, table, row) if row < len(deck.stored(table)) else []
        self.piece.show([picture(svg, f"Row {row + 1} as it will be printed") for svg in drawings])

    def _draw_glance(self) -> None:
        if self.desk.waiting:
            self.page.show(h("p.wl-card.wl-glance.wl-note", "The game's length and the findings will follow."))
            return
        figures = self.glance(self.desk) if self.glance else None
        self.page.show(h("div.wl-card.wl-stack.wl-glance", figures, _verdict(findings_of(self.desk))))


def _verdict(found: list[Finding]) -> Markup:
    """How many findings there are, and the gravest of them."""
    if not found:
        return h("p", h("strong", "✓ No errors or warnings"))
    worst = found[0]
    mark = h(f"span.wl-badge.wl-{worst.severity}", tally(grave(found) or found), style="margin: 0")
    onward = link("Fix" if grave(found) else "See", "check", "findings")
    text = in_a_line(worst)
    return h("div.wl-verdict", h("div.wl-row", mark, onward), h("p", text, title=text))
