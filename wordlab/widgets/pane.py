"""Parts of a screen, which redraw only when they are in view and what they show has changed."""

from collections.abc import Callable, Mapping
from typing import Any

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
        self.desk.go("Experiment", "Tune").aim_for(float(minutes))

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


class Tabs(Pane):
    """Panes behind labels, each built when it is first shown. The `main` tabs answer to Alt+1 and so on."""

    def __init__(self, desk: Desk, factories: Mapping[str, Factory], main: bool = False) -> None:
        super().__init__(desk, "wl-grow")
        self.factories, self.main = dict(factories), main
        self.panes: dict[str, Widget] = {}
        self.badges: dict[str, Any] = {}
        self.chosen = next(iter(factories))
        self.page.add_class("wl-main-tabs" if main else "wl-sub-tabs")
        set_visible(self.page, len(factories) > 1)

    def depends_on(self) -> Any:
        return self.chosen, tuple(self.badges.items())

    def draw(self) -> None:
        tabs = [self._tab(number, label) for number, label in enumerate(self.factories, 1)]
        self.page.show(h("div.wl-tabs", tabs, role="tablist"))
        for label, pane in self.panes.items():
            set_visible(pane, label == self.chosen)
        if self.chosen not in self.panes:
            self.panes[self.chosen] = pane = self.factories[self.chosen](self.desk)
            redraw(pane)
            self.children = (*self.children, pane)

    def reveal(self, label: str, *inner: str) -> Any:
        """Show a tab, and a tab within it. Gives the last one's pane."""
        self.chosen = label
        self.refresh()
        return _tabs_in(self.panes[label]).reveal(*inner) if inner else self.panes[label]

    def do_choose(self, label: str) -> None:
        self.chosen = label
        redraw(self)

    def _tab(self, number: int, label: str) -> Any:
        chosen, key = label == self.chosen, f"alt+{number}" if self.main else None
        state = {"aria_selected": str(chosen).lower(), "tabindex": 0 if chosen else -1, "title": key and key.title()}
        badge = self.badges.get(label)
        return h("button", label, badge, role="tab", do="choose", args={"label": label}, key=key, **state)


def _tabs_in(widget: Widget) -> Tabs:
    return widget if isinstance(widget, Tabs) else _tabs_in(widget.children[0])
