"""The lab: the same bar and tabs for every game."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from ipywidgets import Box, Widget

from wordlab.charts import charts_of
from wordlab.core.deck import Deck
from wordlab.core.errors import whole_number
from wordlab.core.kind import loaded
from wordlab.core.registry import kind_named
from wordlab.files import load
from wordlab.files.shipped import DECKS, starters
from wordlab.widgets.addresses import START_PAGE
from wordlab.widgets.bar import Bar
from wordlab.widgets.beside import PAUSE, Beside
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import table_tab
from wordlab.widgets.figures import ChartPane, chart_tab
from wordlab.widgets.findings import CheckPane, badge, findings_of
from wordlab.widgets.layout import Layout
from wordlab.widgets.pane import Tab, Tabs, box, redraw, set_visible
from wordlab.widgets.projector import Projector
from wordlab.widgets.rules import RulesPanel
from wordlab.widgets.simulation import SimulatePane
from wordlab.widgets.table import PlayTable

# These three import their libraries only when their tab is first opened.


def _experiments(desk: Desk) -> Widget:
    from wordlab.widgets.experiments import ExperimentsPane

    return ExperimentsPane(desk)


def _printing(desk: Desk) -> Widget:
    from wordlab.widgets.printing import PrintPane

    return PrintPane(desk)


def _files(desk: Desk) -> Widget:
    from wordlab.widgets.files import FilesPane

    return FilesPane(desk)


class Lab(Box):
    """`deck` is the deck as edited so far."""

    children: tuple[Widget, ...]

    def __init__(self, desk: Desk, tab: str = "Edit", home: str = "") -> None:
        super().__init__(_dom_classes=("wl-box", "wl-root"))
        self.home = home
        self._work_at(desk, tab)

    def _work_at(self, desk: Desk, tab: str) -> None:
        self.desk = desk
        self.parts: Layout = loaded(desk.deck.spec.lab or Layout())
        parts = self.parts
        desk.opened = parts.opened
        desk.opened(desk)
        self.tabs = Tabs(desk, self._main_tabs(), main=True)
        self.tabs.start_at(tab)
        self.bar = Bar(desk, lambda: self.project(True), self.change_game, self.home)
        self.projector: Projector | None = None
        background = [parts.background(desk)] if parts.background else []
        self.children = (desk.notices, *background, self.bar, self.tabs)
        desk.redraw, desk.go = self.redraw, self.go
        self.project(tab == "projector")

    @property
    def deck(self) -> Deck:
        return self.desk.deck

    @deck.setter
    def deck(self, deck: Deck) -> None:
        if not isinstance(deck, Deck) or deck.kind != self.deck.kind:
            raise ValueError(f"This lab takes a {self.deck.spec.title} deck. Open any other with wordlab.lab(deck).")
        self.desk.edit(deck, "replace the deck")

    def redraw(self) -> None:
        redraw(self)
        self.desk.later(PAUSE, self._count_findings)

    def go(self, *tabs: str) -> Any:
        pane = self.tabs.reveal(*tabs)
        self.redraw()
        return pane

    def change_game(self, kind: str) -> None:
        """Go to the same tab of another game's lab. Unsaved edits wait as a draft."""
        self.desk.redraw = lambda: None
        self._work_at(_desk_for(kind_named(kind).starters[0], self.desk.workspace), self.tabs.chosen)
        self.bar.page.set_address(players=None)

    def project(self, on: bool) -> None:
        """Show the projector view in place of the lab, or go back."""
        if on and not self.projector:
            self.projector = Projector(self.desk, self.parts, lambda: self.project(False))
            self.children = (*self.children, self.projector)
        for part in self.children[1:]:
            set_visible(part, on == (part is self.projector))
        self.bar.page.set_address(tab="projector" if on else None)
        self.redraw()

    def _main_tabs(self) -> list[Tab]:
        parts = self.parts
        charts = [chart for chart in charts_of(self.deck.spec).values() if not chart.simulated]
        see = parts.see or [chart_tab(chart.name, chart.label) for chart in charts]
        check = [Tab("findings", "Findings", lambda desk: CheckPane(desk, parts.remedy)), *parts.fix]
        play = [*parts.play, Tab("game", "Whole game", lambda desk: PlayTable(desk, parts.scene))]
        tabs = [
            Tab("edit", "Edit", self._edit),
            Tab("see", "See", lambda desk: Tabs(desk, see)),
            Tab("check", "Check", lambda desk: Tabs(desk, check)),
            Tab("play", "Play", lambda desk: Tabs(desk, play)),
            Tab("simulate", "Simulate", SimulatePane),
            Tab("experiment", "Experiment", _experiments),
            Tab("print", "Print", _printing),
            Tab("files", "Files", _files),
        ]
        return [tab for tab in tabs if see or tab.id != "see"]

    def _edit(self, desk: Desk) -> Widget:
        editors = self.parts.edit or [table_tab(table.name, table.name.capitalize()) for table in desk.deck.spec.tables]
        chart = [ChartPane(desk, self.parts.headline)] if self.parts.headline else []
        right = box(*chart, Beside(desk, self.parts.glance), cls="wl-grow")
        return box(Tabs(desk, [*editors, Tab("rules", "Rules", RulesPanel)]), right, cls="wl-split wl-grow")

    def _count_findings(self) -> None:
        self.tabs.badges["check"] = None if self.desk.waiting else badge(findings_of(self.desk))
        self.tabs.refresh()


def lab(deck: Deck | str | os.PathLike[str] = "everyday", tab: str = "Edit") -> Lab:
    """The whole lab for a deck, a deck file or a starter's name, open at a tab or at "projector".

    In the app, the start page's choice of deck and tab takes the place of a starter's name.
    """
    workspace, asked = Path.cwd(), dict(parse_qsl(os.environ.get("QUERY_STRING", "")))
    home = START_PAGE if "VOILA_KERNEL_ID" in os.environ else ""
    if isinstance(deck, str) and deck in starters():
        desk = _desk_for(deck, workspace, asked.get("deck"))
    else:
        desk = Desk(_source(deck, workspace), workspace)
    with desk.guard():
        players = whole_number("players", int(asked.get("players", desk.players)), *desk.deck.spec.players)
        desk.design_for(players=players)
    return Lab(desk, asked.get("tab", tab), home)


def _desk_for(starter: str, workspace: Path, instead: str | None = None) -> Desk:
    """A desk with the workspace's copy of a starter, or another of its files. If that is broken, the banner says so."""
    copies = [workspace / "decks" / f"{starter}.toml", workspace / f"{starter}.toml"]
    copy = next((path for path in copies if path.is_file() and path.parent.resolve() != DECKS), None)
    path = Path(os.path.normpath(workspace / instead)) if instead else copy
    try:
        if path and not path.is_relative_to(workspace):
            raise ValueError(f"{instead} is outside the workspace. Copy it in, then open it.")
        return Desk(_source(path, workspace) if path else load(starter), workspace)
    except ValueError as error:
        desk = Desk(load(starter), workspace)
        desk.say(f"{error}\nThe starter deck is shown instead.", "error")
        return desk


def _source(deck: Deck | str | os.PathLike[str], workspace: Path) -> Deck | Path:
    """A deck file that can be saved over, or else a deck that will get a new file."""
    if isinstance(deck, Deck):
        return deck
    if not isinstance(deck, str | os.PathLike):
        raise ValueError('lab takes a deck, a file or a starter\'s name, as in wordlab.lab("everyday").')
    path = workspace / deck
    return path if path.suffix.lower() == ".toml" and path.is_file() else load(deck)
