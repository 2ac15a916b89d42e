"""Parts of a screen, which redraw only when they are in view and what they show has changed."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from ipywidgets import Box, Widget
from markupsafe import Markup

from wordlab.widgets.desk import Desk
from wordlab.widgets.html import h
from wordlab.widgets.page import Page

_NOTHING_YET = object()


def box(*children: Widget, cls: str = "") -> Box:
    """A column of widgets. Classes: wl-split makes it a row, and wl-grow and wl-scroll size it."""
    return Box(children, _dom_classes=("wl-box", *cls.split()))


def parts_of(widget: Widget) -> Iterator[Widget]:
    """The widget and all that it holds, in view or not."""
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts_of(child)


def parts_in_view(widget: Widget) -> Iterator[Widget]:
    if not is_hidden(widget):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from parts_in_view(child)


def is_hidden(widget: Widget) -> bool:
    return "wl-hidden" in getattr(widget, "_dom_classes", ())


def set_visible(widget: Widget, visible: bool) -> None:
    if visible:
        widget.remove_class("wl-hidden")
    elif not is_hidden(widget):
        widget.add_class("wl-hidden")
        _leave(widget)


def retire(widget: Widget) -> None:
    """Take a widget out of use for good. Nothing that the browser still sends to it is heard."""
    _leave(widget)
    for part in list(parts_of(widget)):
        if layout := getattr(part, "layout", None):
            layout.close()
        part.close()


def _leave(widget: Widget) -> None:
    """Stop its timers, and make stale any click that is still on its way to it."""
    for part in parts_of(widget):
        if isinstance(part, Pane):
            with part.guard():
                part.hidden()
        elif isinstance(part, Page):
            part.screen += 1


def redraw(widget: Widget) -> None:
    """Bring every visible pane under this widget up to date."""
    if is_hidden(widget):
        return
    if isinstance(widget, Pane):
        widget.refresh()
    elif isinstance(widget, Page):
        widget.follow_owner()
    for child in getattr(widget, "children", ()):
        redraw(child)


class Pane(Box):
    """Write `draw`, and `do_` methods for `self.page`. Set `children` to hold more than that page.

    A pane serves one deck file: the lab builds new panes when another is opened.
    """

    waits = False  # whether it needs every figure of the deck, and so is not drawn while the desk is waiting
    page_class = Page  # a game's own brings its style sheet

    children: tuple[Widget, ...]

    def __init__(self, desk: Desk, cls: str = "wl-grow wl-scroll") -> None:
        self.desk = desk
        self.guard = desk.guard
        self.page = self.page_class(self)
        self._drawn: object = _NOTHING_YET
        super().__init__([self.page], _dom_classes=("wl-box", *cls.split()))

    def depends_on(self) -> object:
        """What the pane shows; it is drawn again when this changes."""
        return self.desk.deck, self.desk.saved, self.desk.profile, self.desk.players

    def drawn_for(self) -> object:
        """What the pane's controls stand for. A click or key made before this changed is dropped."""
        return self.desk.revision

    def draw(self) -> None:
        """Show the desk as it is now."""

    def do_go(self, tabs: list[str]) -> None:
        """Answers a `link`, which any pane may show."""
        self.desk.go(*tabs)

    def do_aim(self, minutes: str) -> None:
        """Answers `length_form`, which any pane may show."""
        self.desk.go("experiment", "tune").aim_for(float(minutes))

    def hidden(self) -> None:
        """The pane is going out of view: stop any timer."""

    def refresh(self) -> None:
        """Draw it if what it depends on has changed."""
        if self.waits and self.desk.waiting:
            self.add_class("wl-undrawn" if self._drawn is _NOTHING_YET else "wl-stale")
            return
        self.remove_class("wl-undrawn")
        self.remove_class("wl-stale")
        with self.guard():
            state = self.depends_on()
            if state != self._drawn:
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
        self.badges: dict[str, Markup | None] = {}
        self.chosen = next(iter(self.offered))
        self._inner: Sequence[object] = ()  # the tabs to start at within the chosen one, once it is built
        self.page.add_class("wl-main-tabs" if main else "wl-sub-tabs")
        set_visible(self.page, len(self.offered) > 1)

    def depends_on(self) -> object:
        return self.chosen, tuple(self.badges.items())

    def drawn_for(self) -> object:
        return None

    @property
    def place(self) -> tuple[str, ...]:
        """The id of the chosen tab, and of any chosen within it."""
        inner = _tabs_in(self.panes.get(self.chosen))
        return (self.chosen, *inner.place) if inner else (self.chosen,)

    def draw(self) -> None:
        tabs = [self._tab(number, tab) for number, tab in enumerate(self.offered.values(), 1)]
        self.page.show(h("div.wl-tabs", tabs, role="tablist"))
        for id, pane in self.panes.items():
            set_visible(pane, id == self.chosen)
        if self.chosen not in self.panes:
            self.add_class("wl-working")  # a first drawing may have a library to read, and a blank looks broken
            try:
                self._build_chosen()
            finally:
                self.remove_class("wl-working")

    def start_at(self, name: object, *inner: object) -> None:
        """Choose the tab that has this id, or whose English label it is. Any other name is ignored."""
        id = str(name).lower().replace(" ", "-")
        if id in self.offered:
            self.chosen = id
            self._inner = inner
            self._start_within()

    def reveal(self, id: str, *inner: str) -> Any:
        """Show a tab, and a tab within it. Gives the last one's pane."""
        self.chosen = self.offered[id].id
        self.refresh()
        within = _tabs_in(self.panes[id])
        return within.reveal(*inner) if inner and within else self.panes[id]

    def do_choose(self, id: str) -> None:
        self.chosen = self.offered[id].id
        redraw(self)
        self.desk.redraw()

    def _build_chosen(self) -> None:
        pane = self.offered[self.chosen].build(self.desk)
        self.panes[self.chosen] = pane
        self._start_within()
        redraw(pane)
        self.children = (*self.children, pane)

    def _start_within(self) -> None:
        if self.chosen not in self.panes:
            return
        within = _tabs_in(self.panes[self.chosen])
        if within and self._inner:
            within.start_at(*self._inner)
        self._inner = ()

    def _tab(self, number: int, tab: Tab) -> Markup:
        chosen = tab.id == self.chosen
        key = f"alt+{number}" if self.main else None
        state = {"aria_selected": str(chosen).lower(), "tabindex": 0 if chosen else -1, "title": key and key.title()}
        badge = self.badges.get(tab.id)
        return h("button", tab.label, badge, role="tab", do="choose", args={"id": tab.id}, key=key, **state)


def _tabs_in(widget: Widget | None) -> Tabs | None:
    """The tabs that a pane is, or starts with."""
    while widget is not None and not isinstance(widget, Tabs):
        widget = next(iter(getattr(widget, "children", ())), None)
    return widget
