"""What must be said beside a deck's figures, on screen."""

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import h, link
from wordlab.widgets.pane import Pane


def caveat_note(deck: Deck) -> Markup | None:
    caveat = deck.spec.caveat(deck)
    if not caveat:
        return None
    parts = h("strong.wl-grow", caveat), link("See why", "check", "findings")
    return h("div.wl-card.wl-finding.wl-warning.wl-row", parts, role="note")


class Caveat(Pane):
    """Stands above a tab of figures, and takes no room while there is nothing to say."""

    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-contents")

    def draw(self) -> None:
        self.page.show(caveat_note(self.desk.deck))
