"""The projector view: play only, large, and run from the keyboard."""

from collections.abc import Callable
from typing import Any

from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, enlarge, h
from wordlab.widgets.layout import Layout
from wordlab.widgets.pane import Pane, Tab, Tabs, redraw, set_visible
from wordlab.widgets.table import PlayTable


class Projector(Pane):
    def __init__(self, desk: Desk, layout: Layout, leave: Callable[[], None]) -> None:
        super().__init__(desk, "wl-grow wl-big")
        self.do_leave = leave
        ways = [Tab("teams", "Teams", lambda desk: PlayTable(desk, layout.scene, big=True))]
        if layout.whole_class:
            ways.append(Tab("whole-class", "Whole class", layout.whole_class))
        self.tabs = Tabs(desk, ways)
        set_visible(self.tabs.page, False)
        self.tabs.start_at(desk.store.recall("projector-view"))
        self.children = (self.page, self.tabs)

    def depends_on(self) -> Any:
        return self.desk.deck.name, self.tabs.chosen

    def draw(self) -> None:
        ways = [
            button([tab.label, h("kbd", f"Alt+{n}")], "choose", f"alt+{n}", tab.id == self.tabs.chosen, id=tab.id)
            for n, tab in enumerate(self.tabs.offered.values(), 1)
        ]
        title = h("strong", f"{self.desk.deck.spec.title} · {self.desk.deck.name}")
        leave = button(["Leave", h("kbd", "Alt+0")], "leave", "alt+0")
        self.page.show(h("div.wl-row.wl-projector-bar", title, h("span.wl-push"), ways, enlarge(), leave))

    def do_choose(self, id: str) -> None:
        self.tabs.start_at(id)
        redraw(self)
        self.desk.store.remember("projector-view", id)
