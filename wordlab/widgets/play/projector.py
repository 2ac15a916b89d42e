"""The projector view: play only, large, and run from the keyboard."""

from collections.abc import Callable

from wordlab.core.wording.catalogues import catalogue_of
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, enlarge, h
from wordlab.widgets.layout import Layout
from wordlab.widgets.pane import Pane, Tab, Tabs, redraw, set_visible
from wordlab.widgets.play.class_round import ClassRound
from wordlab.widgets.play.table import PlayTable

NOTE = "projector-view"


class Projector(Pane):
    def __init__(self, desk: Desk, layout: Layout, leave: Callable[[], None]) -> None:
        super().__init__(desk, "wl-grow wl-big")
        self._leave = leave
        ways = [Tab("teams", "Teams", lambda desk: PlayTable(desk, layout.scene, big=True))]
        if desk.deck.spec.class_round:
            ways.append(Tab("whole-class", "Whole class", ClassRound))
        self.tabs = Tabs(desk, ways)
        set_visible(self.tabs.page, False)
        self.tabs.start_at(desk.recall(NOTE, ""))
        self.children = (self.page, self.tabs)

    def depends_on(self) -> object:
        return self.desk.deck.name, catalogue_of(self.desk.deck), self.tabs.chosen

    def draw(self) -> None:
        deck = self.desk.deck
        _ = catalogue_of(deck)
        labels = {"teams": _("Teams"), "whole-class": _("Whole class")}
        ways = [
            button([labels[id], h("kbd", f"Alt+{number}")], "choose", f"alt+{number}", id == self.tabs.chosen, id=id)
            for number, id in enumerate(self.tabs.offered, 1)
        ]
        title = h("strong.wl-grow", deck.name)
        leave = button([_("Leave"), h("kbd", "Alt+0")], "leave", "alt+0")
        self.page.show(h("div.wl-row.wl-projector-bar", title, ways, enlarge(_("Full screen")), leave))

    def do_leave(self) -> None:
        self._leave()

    def do_choose(self, id: str) -> None:
        self.tabs.start_at(id)
        redraw(self)
        self.desk.remember(NOTE, id)
