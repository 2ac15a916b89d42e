"""The lab: the same bar and tabs for every game."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ipywidgets import Box, Widget

from wordlab.charts import charts_of
from wordlab.core.deck import Deck
from wordlab.core.errors import whole_number
from wordlab.core.kind import Kind, loaded
from wordlab.core.registry import kind_named
from wordlab.core.shipped import starters
from wordlab.files import shelf
from wordlab.widgets.bar import Bar
from wordlab.widgets.beside import PAUSE, Beside
from wordlab.widgets.deck_sources import Source, copies_of, decks_of, file_at, first_starter, source_of
from wordlab.widgets.desk import Desk, Screen
from wordlab.widgets.editor import table_tab
from wordlab.widgets.figures import ChartPane, chart_tab
from wordlab.widgets.findings import CheckPane, badge, findings_of
from wordlab.widgets.layout import Layout
from wordlab.widgets.pane import Tab, Tabs, box, is_hidden, redraw, retire, set_visible
from wordlab.widgets.play.projector import Projector
from wordlab.widgets.play.table import PlayTable
from wordlab.widgets.rules import RulesPanel
from wordlab.widgets.simulation import SimulatePane
from wordlab.widgets.tether import Address, Tether, relative_to

PROJECTOR = "projector"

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


class Lab(Box, Screen):
    """`deck` is the deck as edited so far. Every pane is built anew for each deck that is opened."""

    children: tuple[Widget, ...]

    def __init__(self, source: Source, workspace: Path, tab: str = "Edit", view: str = "") -> None:
        super().__init__(_dom_classes=("wl-box", "wl-root"))
        self.desk = Desk(source, workspace, self)
        editors = [Tab("edit", "Edit", lambda desk: Tabs(desk, self._editors())), Tab("print", "Print", _printing)]
        self.tether = Tether(self.desk, editors, self.follow)
        self._start: Sequence[str] = (tab, view)
        self._showing = False
        self.show_deck()

    @property
    def deck(self) -> Deck:
        return self.desk.deck

    @deck.setter
    def deck(self, deck: Deck) -> None:
        if not isinstance(deck, Deck) or deck.kind != self.deck.kind:
            raise ValueError(f"This lab takes a {self.deck.spec.title} deck. Open any other with wordlab.lab(deck).")
        self.desk.revision += 1
        self.desk.edit(deck, "replace the deck")

    @property
    def place(self) -> tuple[str, ...]:
        """The ids of the tabs in view."""
        return (PROJECTOR,) if self.projector and not is_hidden(self.projector) else self.tabs.place

    @property
    def playing(self) -> bool:
        return self.tabs.chosen == "play"

    @property
    def address(self) -> Address:
        desk = self.desk
        players = "" if desk.players == desk.deck.spec.usual_players else str(desk.players)
        tab, *inner = self.place
        view = inner[0] if inner else ""
        return Address(relative_to(desk.workspace, desk.store.path), tab, view, players, desk.store.edition)

    def show_deck(self) -> None:
        desk = self.desk
        self.parts: Layout = _layout_of(desk.deck.spec)
        with desk.guard():
            self.parts.opened(desk)
        self.tabs = Tabs(desk, self._main_tabs(), main=True)
        self.tabs.start_at(*self._start)
        self.bar = Bar(desk, self)
        self.projector: Projector | None = None
        background = [self.parts.background(desk)] if self.parts.background else []
        self._panes = [*background, self.bar, self.tabs]
        self.children = (desk.notices, self.tether, *self._panes)
        self._showing = True
        self.project(self._start[0] == PROJECTOR)

    def leave_deck(self) -> None:
        self._start = self.place
        self._showing = False
        self.children = (self.desk.notices, self.tether)
        for pane in self._panes:
            retire(pane)

    def redraw(self) -> None:
        if self._showing:
            redraw(self)
            self.tether.show(self.address, self.place)
            self.desk.later(PAUSE, self._count_findings)

    def go(self, *tabs: str) -> Any:
        pane = self.tabs.reveal(*tabs)
        self.project(False)
        return pane

    def project(self, on: bool) -> None:
        """Show the projector view in place of the lab, or go back."""
        if on and not self.projector:
            self.projector = Projector(self.desk, self.parts, lambda: self.project(False))
            self._panes.append(self.projector)
            self.children = (*self.children, self.projector)
        for pane in self._panes:
            set_visible(pane, on if pane is self.projector else not on)
        self.redraw()

    def follow(self, address: Address) -> None:
        """Go to the deck, tab and number of players that an address names, if the lab is not there already."""
        desk = self.desk
        if address.deck and address.deck != self.address.deck:
            desk.open(file_at(desk.workspace, address.deck))
        if address.edition in desk.deck.languages and address.edition != desk.deck.language:
            desk.open_edition(address.edition)
        if address.players:  # before the tab, whose table is laid for them
            asked = int(address.players) if address.players.isdecimal() else address.players
            desk.design_for(players=whole_number("players", asked, *desk.deck.spec.players))
        if address.tab == PROJECTOR:
            self.project(True)
        elif address.tab and (address.tab, address.view) != (self.address.tab, self.address.view):
            self.tabs.start_at(address.tab, address.view)
            self.redraw()

    def change_game(self, kind: str) -> None:
        """Go to the same tab of another game's lab. Unsaved edits wait as a draft."""
        self._open_any(kind_named(kind))

    def remove_deck(self) -> None:
        """Put this deck out of sight, recoverably, and open another of its game."""
        desk = self.desk
        name = desk.deck.name
        path = desk.store.path
        self._open_any(desk.deck.spec, but=path)
        try:
            removed = shelf.remove(path)
        except OSError:
            desk.open(path)
            raise
        self.bar.forget(path)
        choices = {"Carry on": lambda: None, "Put it back": lambda: desk.open(shelf.put_back(removed))}
        desk.notices.ask(f"“{name}” has been removed.", choices)

    def _open_any(self, game: Kind, but: Path | None = None) -> None:
        """Open the game's likeliest deck that can be read, other than the file `but` and its shipped original."""
        for source in decks_of(game, self.desk.workspace):
            is_its_original = but and isinstance(source, Deck) and source.same_as(self.desk.saved)
            if source != but and not is_its_original:
                with suppress(ValueError):  # the start page lists it as broken
                    self.desk.open(source)
                    return

    def _main_tabs(self) -> list[Tab]:
        parts = self.parts
        charts = [chart for chart in charts_of(self.deck.spec).values() if not chart.simulated]
        see = parts.see or [chart_tab(chart.name, chart.label) for chart in charts]
        check = [Tab("findings", "Findings", CheckPane), *parts.fix]
        play = [*parts.play, Tab("game", "Whole game", lambda desk: PlayTable(desk, parts.scene)), *parts.after_play]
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

    def _editors(self) -> list[Tab]:
        tables = self.deck.spec.tables
        editors = self.parts.edit or [table_tab(table.name, table.name.capitalize()) for table in tables]
        return [*editors, Tab("rules", "Rules", RulesPanel)]

    def _edit(self, desk: Desk) -> Widget:
        chart = [ChartPane(desk, self.parts.headline)] if self.parts.headline else []
        right = box(*chart, Beside(desk, self.parts.glance), cls="wl-grow")
        return box(Tabs(desk, self._editors()), right, cls="wl-split wl-grow")

    def _count_findings(self) -> None:
        self.tabs.badges["check"] = None if self.desk.waiting else badge(findings_of(self.desk))
        if not is_hidden(self.tabs):
            self.tabs.refresh()


def lab(deck: Deck | str | os.PathLike[str] | None = None, tab: str = "Edit") -> Lab:
    """The whole lab for a deck, a deck file or a starter's name, open at a tab or at "projector".

    With no deck, it opens the first game's first starter.

    >>> import wordlab
    >>> lab = wordlab.lab("pantig", tab="Files")  # as a cell's last line, `lab` shows it
    >>> lab.deck.kind  # the deck as edited so far
    'syllables'
    """
    workspace = Path.cwd()
    if deck is None:
        deck = first_starter()
    if isinstance(deck, str) and deck in starters():
        return app_lab({}, deck, tab)
    return Lab(source_of(deck, workspace), workspace, tab)


def app_lab(query: Mapping[str, str], starter: str = "", tab: str = "Edit") -> Lab:
    """The lab that the server opens for an address. It names a deck, or a game, or else gets the starter."""
    workspace = Path.cwd()
    address = Address.of(query)
    game = kind_named(query["game"]) if "game" in query else None

    def usual() -> Iterator[Source]:
        return decks_of(game, workspace) if game else copies_of(starter, workspace)

    try:
        source = file_at(workspace, address.deck) if address.deck else next(usual())
        opened = Lab(source, workspace, address.tab or tab, address.view)
    except ValueError as error:
        spare = next(source for source in usual() if isinstance(source, Deck))
        opened = Lab(spare, workspace, address.tab or tab)
        opened.desk.say(f"{error}\n“{spare.name}” is shown instead.", "error")
    opened.tether.addressed = bool(query)
    with opened.desk.guard():
        opened.follow(Address(players=address.players, edition=address.edition))
    return opened


def _layout_of(game: Kind) -> Layout:
    """A game that lays out no lab gets the first of its charts that needs no simulation beside the grid."""
    if game.lab:
        return loaded(game.lab)
    quick = (chart.name for chart in loaded(game.charts) if not chart.simulated)
    return Layout(headline=next(quick, ""), scene=game.scene or Layout.scene)
