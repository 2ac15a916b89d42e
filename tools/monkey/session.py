"""One person at one screen, in a fresh workspace, with a second browser tab open on the same deck."""

import os
import tempfile
from collections.abc import Iterable
from contextlib import ExitStack, chdir
from pathlib import Path
from random import Random
from typing import NamedTuple, Self
from unittest.mock import patch

from browser import Letter, controls_in, html_in_view, use, use_control
from ipywidgets import Widget
from promises import (
    Breach,
    changed_fairly,
    no_fault_of_its_own,
    no_hand_unasked,
    same_deck,
    saved_means_saved,
)
from screens import lay_out_workspace, screens
from whim import Whim, is_costly, owner_of, tables_in
from world import World

import wordlab
from wordlab.widgets.lab import PROJECTOR, Lab, app_lab
from wordlab.widgets.notices import FAULT_LOG
from wordlab.widgets.pane import retire
from wordlab.widgets.play.match import Match
from wordlab.widgets.wire import Wired

# Chances, for each action.
RELOAD = 0.003
OTHER_TAB = 0.005
KERNEL_ENDS = 0.01  # just as something is typed
TWICE = 0.15
UNDO_AND_REDO = 0.3  # of each change to the deck
TIME_PASSES = 0.3
JOB_ENDS = 0.3

NOT_PREVIEWED = {"Bar.undo", "Bar.redo"}
ACTIONS_RECALLED = 4


class Asked(NamedTuple):
    """Who has asked to see their hand."""

    match: Match
    seat: int


class Session:
    def __init__(self, screen: str, seed: str, effort: float, verbose: bool = False) -> None:
        self.open = screens()[screen]
        self.random = Random(seed)
        self.world = World(seed, effort)
        self.whim = Whim(self.random, effort)
        self.verbose = verbose
        self.history: list[str] = []
        self.breaches: list[Breach] = []
        self._other: Widget | None = None  # the other browser tab
        self._asked: Asked | None = None
        self._asked_there: Asked | None = None
        self._checked_as_saved: object = None
        self._checked_for_hands: object = None
        self._stack = ExitStack()

    def __enter__(self) -> Self:
        enter = self._stack.enter_context
        folder = Path(enter(tempfile.TemporaryDirectory())).resolve()
        lay_out_workspace(folder)
        enter(chdir(folder))
        enter(patch.dict(os.environ, {FAULT_LOG: str(folder / "faults.txt")}))
        enter(self.world.in_charge())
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
        while len(self.history) < actions:
            self._let_time_pass()
            if self._happens(RELOAD):
                self._reload()
            elif self._happens(OTHER_TAB):
                self._change_browser_tab()
            else:
                self._act()
            self._check()

    def _happens(self, chance: float) -> bool:
        return self.random.random() < chance

    # What happens between actions

    def _let_time_pass(self) -> None:
        if self._happens(TIME_PASSES):
            self.world.wait(self.random.choice([0.1, 0.3, 2]))
        if self.world.jobs and is_costly(self.screen):
            self.world.finish_a_job(thoroughly=True)
        elif self.world.jobs and self._happens(JOB_ENDS):
            self.world.finish_a_job(thoroughly=self._is_waiting() or self._happens(self.world.effort))

    def _is_waiting(self) -> bool:
        """Whether the screen can get no further without its long job, as the maker cannot."""
        return bool(self.lab.desk.waiting) if self.lab else self.world.effort > 0

    def _reload(self) -> None:
        self._note("reload")
        old = self.screen
        self.screen = self._opened_again()
        retire(old)
        if isinstance(old, Lab) and self.lab:
            self.lab.tether.receive({"do": "arrive", "args": {"query": old.address._asdict()}})
            self.lab.tether.receive({"do": "resume", "args": {"tab": old.desk.store.tab}})

    def _lose_the_kernel(self, lab: Lab, part: Wired, letter: Letter) -> None:
        """What was typed never arrives. The browser holds it, and hands it to the next kernel."""
        self._note(f"kernel ends before {_name_of(part, letter)}", letter)
        place = lab.tether.place
        edit = {"message": letter.message, "role": part.role, **place["typing"]}
        self.screen = self._opened_again()
        retire(lab)
        if self.lab:
            held = {"tab": place["tab"], "origin": place["origin"], "edits": [edit]}
            self.lab.tether.receive({"do": "recover", "args": held})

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
        part, control = self.whim.next_use(self.screen)
        letter = use(part, control, self.random)
        if not letter:
            return
        if self.lab and letter.typed and self.lab.tether.place["typing"] and self._happens(KERNEL_ENDS):
            self._lose_the_kernel(self.lab, part, letter)
            return
        for _ in range(2 if control and self._happens(TWICE) else 1):
            self._note(_name_of(part, letter), letter)
            if self.lab:
                self._send_to_lab(self.lab, part, letter)
            else:
                part.receive(letter.message, letter.files)

    def _send_to_lab(self, lab: Lab, part: Wired, letter: Letter) -> None:
        name = _name_of(part, letter)
        before = lab.deck
        store = lab.desk.store
        revision = lab.desk.revision
        html = html_in_view(lab)
        editing = lab.place[0] in ("edit", "print") and not letter.files
        if letter.message["do"] == "look":
            self._note_who_asks()
        part.receive(letter.message, letter.files)
        if lab.desk.store is not store or same_deck(lab.deck, before) or name in NOT_PREVIEWED:
            return
        if not letter.typed:
            was_proposed = lab.desk.revision != revision
            self._report(changed_fairly(before, lab.deck, name, html, was_proposed, editing))
        if lab.place[0] != PROJECTOR and self._happens(UNDO_AND_REDO):
            after = lab.deck
            self._step(lab, "undo", before, name)
            self._step(lab, "redo", after, name)

    def _step(self, lab: Lab, do: str, expected: wordlab.Deck, change: str) -> None:
        """Press Undo or Redo."""
        bar = lab.bar.page
        self._note(f"Bar.{do}")
        for control in controls_in(bar.html):
            if control.does == do:
                bar.receive(use_control(bar, control, self.random).message)
        if not same_deck(lab.deck, expected):
            self._report([Breach(f"{do} did not restore the deck after {change}", "")])

    def _note_who_asks(self) -> None:
        for table in tables_in(self.screen):
            if table.match and table.match.waiting:
                self._asked = Asked(table.match, table.match.game.to_move)

    # Promises

    def _check(self) -> None:
        self._report(no_fault_of_its_own())
        if self.lab and self.lab.place[0] != PROJECTOR:
            self._check_saved(self.lab)
        for table in tables_in(self.screen):
            if table.match:
                self._check_hands(table, table.match)

    def _check_saved(self, lab: Lab) -> None:
        path = lab.desk.store.path
        written = path.exists() and path.stat().st_mtime_ns
        state = (id(lab), lab.deck, lab.bar.page.html, written)
        if state != self._checked_as_saved:
            self._checked_as_saved = state
            self._report(saved_means_saved(lab))

    def _check_hands(self, table: Widget, match: Match) -> None:
        if self._asked != (match, match.game.to_move):
            self._asked = None
        state = (match, match.turn, match.shown.moves_made, match.open_seat, match.paused)
        if state != self._checked_for_hands:
            self._checked_for_hands = state
            seat = self._asked.seat if self._asked else None
            self._report(no_hand_unasked(match, seat, html_in_view(table)))

    def _note(self, name: str, letter: Letter | None = None) -> None:
        args = letter.message.get("args", "") if letter else ""
        self.history.append(f"{name} {args!s:.150}")
        if self.verbose:
            print(self.history[-1], flush=True)

    def _report(self, breaches: Iterable[Breach]) -> None:
        for breach in breaches:
            lately = "\n".join(f"  after {action}" for action in self.history[-ACTIONS_RECALLED:])
            self.breaches.append(Breach(breach.kind, f"{lately}\n{breach.detail}"))


def _name_of(part: Wired, letter: Letter) -> str:
    return f"{owner_of(part)}.{letter.message['do']}"
