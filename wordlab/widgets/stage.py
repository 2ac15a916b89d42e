"""One pane with a desk of its own, as a lesson shows it."""

from pathlib import Path

from ipywidgets import Box, Widget

from wordlab.core.deck import Deck
from wordlab.widgets.desk import Desk, Screen
from wordlab.widgets.pane import Factory, redraw, retire


class Stage(Box, Screen):
    """`pane` is built again whenever the desk opens another deck."""

    children: tuple[Widget, ...]

    def __init__(self, deck: Deck | Path, build: Factory, workspace: Path | None = None, cls: str = "") -> None:
        super().__init__(_dom_classes=("wl-box", "wl-root", *cls.split()))
        self._build = build
        self.desk = Desk(deck, workspace, self)
        self.show_deck()

    def redraw(self) -> None:
        redraw(self)

    def leave_deck(self) -> None:
        self.children = (self.desk.notices,)
        retire(self.pane)

    def show_deck(self) -> None:
        self.pane = self._build(self.desk)
        self.children = (self.desk.notices, self.pane)
        self.redraw()
