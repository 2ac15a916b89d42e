"""Parts of a screen, which redraw only when they are in view and what they show has changed."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from ipywidgets import Box, Widget

from wordlab.widgets.desk import Desk
from wordlab.widgets.html import h
from wordlab.widgets.page import Page


def box(*children: Widget, cls: str = "") -> Box:
    """A column of widgets. Classes: wl-split makes it a row, and wl-grow and wl-scroll size it."""
    return Box(children, _dom_classes=("wl-box", *cls.split()))


def set_visible(widget: Widget, visible: bool) -> None:
    if not visible and "wl-hidden" not in widget._dom_classes:
        _leave(widget)
    (widget.remove_class if visible else widget.add_class)("wl-hidden")


def _leave(widget: Widget) -> None:
    if isinstance(widget, Pane):
        widget.hidden()
    for child in getattr(widget, "children", ()):
        _leave(child)


def redraw(widget: Widget) -> None:
    """Bring every visible pane under this widget up to date."""
    if "wl-hidden" not in getattr(widget, "_dom_classes", ()):
        if isinstance(widget, Pane):
            widget.refresh()
        for child in getattr(widget, "children", ()):
            redraw(child)


class Pane(Box):
    """Write `draw`, and `do_` methods for `self.page`. Set `children` to hold more than that page."""

    waits = False  # whether it needs every figure of the deck, and so is not drawn while the desk is waiting

    children: tuple[Widget, ...]

    def __init__(self, desk: Desk, cls: str = "wl-grow wl-scroll") -> None:
        self.desk, self.guard = desk, desk.guard
        self.page = Page(self)
        self._drawn: Any = object()
        super().__init__([self.page], _dom_classes=("wl-box", *cls.split()))

    def depends_on(self) -> Any:
        """What the pane shows; it is drawn again when this changes."""
        return self.desk.deck, self.desk.saved, self.desk.profile, self.desk.players

    def draw(self) -> None:
        """Show the desk as it is now."""

    def do_go(self, tabs: list[str]) -> None:
        self.desk.go(*tabs)

    def do_aim(self, minutes: str) -> None:
        self.desk.go("experiment", "tune").aim_for(float(minutes))

    def hidden(self) -> None:
        """The pane is going out of view: stop any timer."""

    def refresh(self) -> None:
        stale = self.waits and self.desk.waiting
        (self.add_class if stale else self.remove_class)("wl-stale")
        if stale:
            return
        with self.guard():
            if (state := self.depends_on()) != self._drawn:
                self._drawn = state
                self.draw()


Factory = Callable[[Desk], Widget]


class Tab(NamedTuple):
    """Code and stored notes go by the id, and people by the label. A table's editor has the table's name for its id."""

    id: str
    label: str
    build: Factory


class Tabs(Pane):
    """Panes behind labels, each built when it is first shown. The `main` tabs answer to Alt+1 and so on."""

    def __init__(self, desk: Desk, tabs: Iterable[Tab], main: bool = False) -> None:
        super().__init__(desk, "wl-grow")
        self.main = main
        self.offered = {tab.id: tab for tab in tabs}
        self.panes: dict[str, Widget] = {}
        self.badges: dict[str, Any] = {}
        self.chosen = next(iter(self.offered))
        self.page.add_class("wl-main-tabs" if main else "wl-sub-tabs")
        set_visible(self.page, len(self.offered) > 1)

    def depends_on(self) -> Any:
        return self.chosen, tuple(self.badges.items())

    def draw(self) -> None:
        tabs = [self._tab(number, tab) for number, tab in enumerate(self.offered.values(), 1)]
        self.page.show(h("div.wl-tabs", tabs, role="tablist"))
        for id, pane in self.panes.items():
            set_visible(pane, id == self.chosen)
        if self.chosen not in self.panes:
            pane = self.offered[self.chosen].build(self.desk)
            self.panes[self.chosen] = pane
            redraw(pane)
            self.children = (*self.children, pane)

    def start_at(self, name: object) -> None:
        """Choose the tab that has this id, or whose English label it is. Any other name is ignored."""
        id = str(name).lower().replace(" ", "-")
        if id in self.offered:
            self.chosen = id

    def reveal(self, id: str, *inner: str) -> Any:
        """Show a tab, and a tab within it. Gives the last one's pane."""
        self.chosen = self.offered[id].id
        self.refresh()
        return _tabs_in(self.panes[id]).reveal(*inner) if inner else self.panes[id]

    def do_choose(self, id: str) -> None:
        self.chosen = self.offered[id].id
        redraw(self)

    def _tab(self, number: int, tab: Tab) -> Any:
        chosen = tab.id == self.chosen
        key = f"alt+{number}" if self.main else None
        state = {"aria_selected": str(chosen).lower(), "tabindex": 0 if chosen else -1, "title": key and key.title()}
        badge = self.badges.get(tab.id)
        return h("button", tab.label, badge, role="tab", do="choose", args={"id": tab.id}, key=key, **state)


def _tabs_in(widget: Widget) -> Tabs:
    return widget if isinstance(widget, Tabs) else _tabs_in(widget.children[0])
