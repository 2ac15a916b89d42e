"""One person at one screen, in a fresh workspace, with a second browser tab open on the same deck."""

import os
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import ExitStack, chdir
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Self
from unittest.mock import patch

from browser import Control, controls_in, html_in_view, in_view, use, use_clock, use_grid
from ipywidgets import Widget
from promises import (
    Breach,
    changed_as_previewed,
    no_fault_of_its_own,
    no_hand_unasked,
    same_deck,
    saved_means_saved,
)
from world import World

import wordlab
from wordlab.core.proposals import Proposal
from wordlab.core.registry import kinds
from wordlab.core.shipped import starters
from wordlab.core.workspace import furnish
from wordlab.widgets.grid import Grid
from wordlab.widgets.lab import Lab, app_lab
from wordlab.widgets.match import Match
from wordlab.widgets.notices import FAULT_LOG
from wordlab.widgets.page import Page
from wordlab.widgets.pane import retire
from wordlab.widgets.table import PlayTable
from wordlab.widgets.wire import Message

TWICE = 0.15
# How likely an action is, against 1 for any other, so that a session stays somewhere long enough to get deep.
RARER = {"Bar": 0.04, "Tabs": 0.5, "Projector": 0.04, "PlayTable": 0.15, "Scoreboard": 0.2, "Notices": 3}
# Tabs whose every action takes a hundred times the usual. They are opened and worked less often, by the effort.
COSTLY = {
    "see",
    "simulate",
    "experiment",
    "print",
    "suggest",
    "deal",
    "add-and-cut",
    "replace",
    "real-airports",
    "hand",
}
LONGEST_TABLE = 64
NOT_PREVIEWED = {"Bar.undo", "Bar.redo"}


def screens() -> dict[str, Callable[[], Widget]]:
    found: dict[str, Callable[[], Widget]] = {}
    for game in kinds():
        found[game.name] = partial(app_lab, {"game": game.name})
        found[f"{game.name}-table"] = partial(app_lab, {"game": game.name, "tab": "play", "view": "game"})
        found[f"{game.name}-projector"] = partial(app_lab, {"game": game.name, "tab": "projector"})
    return found | {"maker": wordlab.class_maker, "start": wordlab.start_page}


@cache
def _short_starters() -> dict[str, wordlab.Deck]:
    """The long starters, cut short: most of the time goes on working out every row."""
    decks = {name: wordlab.load(name) for name in starters()}
    long = {name: deck for name, deck in decks.items() if len(deck.rows()) > 2 * LONGEST_TABLE}
    return {name: deck.with_table(deck.rows()[:LONGEST_TABLE]) for name, deck in long.items()}


def _weight(page: Page, at_a_game: bool) -> float:
    owner = page.role.partition("/")[0]
    if owner == "Tabs" and at_a_game:
        return 0.02
    return 1 if owner == "PlayTable" and not at_a_game else RARER.get(owner, 1)


class Session:
    def __init__(self, screen: str, seed: str, effort: float, verbose: bool = False) -> None:
        self.open = screens()[screen]
        self.random = Random(seed)
        self.world = World(seed, effort)
        self.verbose = verbose
        self.tried = Counter[str]()
        self.breaches: list[Breach] = []
        self._history: list[str] = []
        self._asked: tuple[Match, int] | None = None  # who has asked to see their hand
        self._asked_there: tuple[Match, int] | None = None  # in the other browser tab
        self._checked_as_saved: object = None
        self._checked_for_hands: object = None
        self._other: Widget | None = None

    def __enter__(self) -> Self:
        self._stack = stack = ExitStack()
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory())).resolve()
        furnish(folder)
        for name, deck in _short_starters().items():
            deck.save(folder / "decks" / f"{name}.toml")
        stack.enter_context(chdir(folder))
        stack.enter_context(patch.dict(os.environ, {FAULT_LOG: str(folder / "faults.txt")}))
        stack.enter_context(self.world.in_charge())
        self.screen = self.open()
        return self

    def __exit__(self, *_: object) -> None:
        for screen in filter(None, (self.screen, self._other)):
            retire(screen)
        self._stack.close()

    @property
    def lab(self) -> Lab | None:
        return self.screen if isinstance(self.screen, Lab) else None

    def run(self, actions: int) -> None:
        while self.tried.total() < actions:
            self._let_time_pass()
            chance = self.random.random()
            if chance < 0.003:
                self._reload()
            elif chance < 0.008:
                self._change_browser_tab()
            else:
                self._act()
            self._check()

    # What happens between actions

    def _let_time_pass(self) -> None:
        if self.random.random() < 0.3:
            self.world.wait(self.random.choice([0.1, 0.3, 2]))
        if self.world.jobs and self.random.random() < 0.3:
            blocked = bool(self.lab and self.lab.desk.waiting) or not self.lab
            self.world.finish_a_job(blocked or self.random.random() < 5 * self.world.effort)

    def _reload(self) -> None:
        self._note("reload")
        old = self.screen
        self.screen = self._opened_again()
        retire(old)

    def _change_browser_tab(self) -> None:
        self._note("other browser tab")
        self.screen, self._other = self._other or self._opened_again(), self.screen
        self._asked, self._asked_there = self._asked_there, self._asked
        if self.lab:
            self.lab.tether.receive({"do": "look"})

    def _opened_again(self) -> Widget:
        if self.lab:
            return app_lab({"game": self.lab.deck.kind, **self.lab.address._asdict()})
        return self.open()

    # Actions

    def _act(self) -> None:
        at_a_game = any(table.match for table in self._tables())
        costly = self.lab and COSTLY & set(self.lab.place)
        choices: list[Callable[[], None]] = []
        weights: list[float] = []
        for part in in_view(self.screen):
            if isinstance(part, Page):
                kinds_of_control: dict[str, list[Control]] = {}
                for control in controls_in(part.html):
                    kinds_of_control.setdefault(control.does, []).append(control)
                for controls in kinds_of_control.values():
                    choices.append(partial(self._use, part, controls))
                    leaving = "wl-main-tabs" in part._dom_classes
                    weights.append(15 if costly and leaving else _weight(part, at_a_game))
            elif isinstance(part, Grid):
                choices.append(partial(self._use_other, part, use_grid(part, self.random)))
                weights.append(2)
            elif hasattr(part, "round") and hasattr(part, "receive"):
                choices.append(partial(self._use_other, part, use_clock(part.round, self.random)))
                weights.append(5)
        self.random.choices(choices, weights)[0]()

    def _use_other(self, widget: Widget, message: Message | None) -> None:
        if message:
            self._note(f"{type(widget).__name__}.{message['do']}", message)
            widget.receive(message)

    def _use(self, page: Page, controls: list[Control]) -> None:
        control = self.random.choice(controls)
        if control.action["args"].get("id") in COSTLY and self.random.random() > 5 * self.world.effort:
            return
        message, files = use(page, control, self.random)
        name = f"{page.role.partition('/')[0]}.{message['do']}"
        for _ in range(2 if self.random.random() < TWICE else 1):
            self._note(name, message)
            self._send(name, page, message, files, typed=bool(message.get("typed")) or control.tag == "form")

    def _send(self, name: str, page: Page, message: Message, files: list[bytes], typed: bool) -> None:
        lab = self.lab
        if not lab:
            page.receive(message, files)
            return
        before = lab.deck
        store = lab.desk.store
        html = html_in_view(lab)
        revision = lab.desk.revision
        editing = lab.place[0] in ("edit", "print") and not files
        for table in self._tables():
            if table.match and table.match.waiting and message["do"] == "look":
                self._asked = table.match, table.match.game.to_move
        page.receive(message, files)
        if lab.desk.store is not store or same_deck(lab.deck, before) or name in NOT_PREVIEWED:
            return
        if files or not typed:
            change = Proposal(before, lab.deck, name)
            self._report(changed_as_previewed(change, html, lab.desk.revision != revision, editing))
        if self.random.random() < 0.3:
            self._undo_and_redo(lab, before)

    def _undo_and_redo(self, lab: Lab, before: wordlab.Deck) -> None:
        after = lab.deck
        for do, expected in (("undo", before), ("redo", after)):
            control = next((one for one in controls_in(lab.bar.page.html) if one.action["do"] == do), None)
            if lab.place[0] == "projector":
                return
            self._note(f"Bar.{do}")
            if control:
                lab.bar.page.receive(*use(lab.bar.page, control, self.random))
            if not same_deck(lab.deck, expected):
                self._report([Breach(f"{do} did not restore the deck after {self._history[-2].split()[0]}", "")])

    # Promises

    def _check(self) -> None:
        self._report(no_fault_of_its_own())
        if lab := self.lab:
            path = lab.desk.store.path
            state = id(lab), lab.deck, lab.bar.page.html, path.exists() and path.stat().st_mtime_ns
            if state != self._checked_as_saved and lab.place[0] != "projector":
                self._checked_as_saved = state
                self._report(saved_means_saved(lab))
        for table in self._tables():
            if match := table.match:
                if self._asked != (match, match.game.to_move):
                    self._asked = None
                state = match, match.turn, match.shown.moves_made, match.open_seat, match.paused
                if state != self._checked_for_hands:
                    self._checked_for_hands = state
                    self._report(no_hand_unasked(match, self._asked and self._asked[1], html_in_view(table)))

    def _tables(self) -> list[PlayTable]:
        return [part for part in in_view(self.screen) if isinstance(part, PlayTable)]

    def _note(self, name: str, message: Message | None = None) -> None:
        self.tried[name] += 1
        self._history.append(f"{name} {str(message.get('args', ''))[:150] if message else ''}")
        if self.verbose:
            print(self._history[-1])

    def _report(self, breaches: Iterable[Breach]) -> None:
        lately = "\n".join(f"  after {action}" for action in self._history[-4:])
        self.breaches += [Breach(breach.kind, f"{lately}\n{breach.detail}") for breach in breaches]
