"""The projector view: play only, large, and run from the keyboard."""

from collections.abc import Callable
from typing import Any

from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, enlarge, h
from wordlab.widgets.layout import Layout
from wordlab.widgets.pane import Factory, Pane, Tabs, redraw, set_visible
from wordlab.widgets.table import PlayTable


class Projector(Pane):
    def __init__(self, desk: Desk, layout: Layout, leave: Callable[[], None]) -> None:
        super().__init__(desk, "wl-grow wl-big")
        self.do_leave = leave
        ways: dict[str, Factory] = {"Teams": lambda desk: PlayTable(desk, layout.scene, big=True)}
        self.tabs = Tabs(desk, ways | ({"Whole class": layout.whole_class} if layout.whole_class else {}))
        set_visible(self.tabs.page, False)
        if (chosen := desk.store.recall("projector-view")) in self.tabs.factories:
            self.tabs.chosen = chosen
        self.children = (self.page, self.tabs)

    def depends_on(self) -> Any:
        return self.desk.deck.name, self.tabs.chosen

    def draw(self) -> None:
        ways = [
            button([label, h("kbd", f"Alt+{n}")], "choose", f"alt+{n}", label == self.tabs.chosen, label=label)
            for n, label in enumerate(self.tabs.factories, 1)
        ]
        title = h("strong", f"{self.desk.deck.spec.title} · {self.desk.deck.name}")
        leave = button(["Leave", h("kbd", "Alt+0")], "leave", "alt+0")
        self.page.show(h("div.wl-row.wl-projector-bar", title, h("span.wl-push"), ways, enlarge(), leave))

    def do_choose(self, label: str) -> None:
        self.tabs.chosen = label
        redraw(self)
        self.desk.store.remember("projector-view", label)
