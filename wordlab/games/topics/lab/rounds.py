"""A round that the whole class plays at once."""

from random import Random
from typing import Any

from markupsafe import Markup

from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import words_for
from wordlab.games.topics.lab import pieces
from wordlab.widgets.clock import Clock
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, empty, h
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane, box, set_visible
from wordlab.widgets.playtests.keeping import new_id
from wordlab.widgets.scoreboard import Scoreboard

SECONDS = (15, 30, 60, 120)


def _another(desk: Desk, seen: list[str]) -> str:
    """A topic at random, and a fresh one while any is left."""
    topics = [row["topic"] for row in desk.deck.rows()]
    return Random().choice([topic for topic in topics if topic not in seen] or topics or [""])


def _pause(paused: bool) -> Markup:
    return button("Resume" if paused else "Pause", "pause", "escape", paused)


class ClassRound(Pane):
    """Everyone writes words for one topic, and then the answers are shown letter by letter."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.card = pieces.StyledPage(self)
        self.clock = Clock(self)
        self.middle = Page(self, cls="tr-middle")
        self.top = box(self.card, self.clock, cls="wl-clock-row")
        self.children = (
            box(self.top, self.middle, self.page, cls="tr-stage tr-class wl-timed"),
            Scoreboard(desk, self._restart),
        )
        self._store: Any = None

    def depends_on(self) -> Any:
        return self.desk.store, self.desk.deck

    def draw(self) -> None:
        if self._store is not self.desk.store:
            self._store = self.desk.store
            self.round = self._store.recall("class-round") or {"seen": [], "seconds": 60, "topic": "", "stage": ""}
            self.round["stage"] = self.round["stage"].replace("running", "paused")
        if self.round["topic"] in {row["topic"] for row in self.desk.deck.rows()}:
            self._note()
        else:
            self.do_next()

    def do_next(self) -> None:
        topic = _another(self.desk, self.round["seen"])
        self._note(topic=topic, seen=[*self.round["seen"], topic], id=new_id(), stage="ready", at=0)

    def do_seconds(self) -> None:
        longer = next((seconds for seconds in SECONDS if seconds > self.round["seconds"]), SECONDS[0])
        self._note(seconds=longer)

    def do_stage(self, stage: str) -> None:
        self._note(stage=stage)

    def hidden(self) -> None:
        if self.round["stage"] == "running":
            self.do_pause()

    def do_pause(self) -> None:
        self._note(stage={"running": "paused", "paused": "running"}.get(self.round["stage"], self.round["stage"]))

    def do_tick(self, at: float) -> None:
        self._note(at=at)

    def do_time_up(self, at: float) -> None:
        self._note(stage="shown" if self.round["stage"] == "shown" else "over", at=at)

    def _restart(self) -> None:
        self.round["seen"] = []
        self.do_next()

    def _note(self, **changes: Any) -> None:
        self.round |= changes
        topic, stage, seconds = self.round["topic"], self.round["stage"], self.round["seconds"]
        set_visible(self.top, bool(topic) and stage != "shown")
        if not topic:
            self.middle.show(empty("This deck has no topics", "Leave the projector, and type some on the Edit tab."))
            self.page.show()
            return
        hidden = {"ready": "Ready?", "paused": "Paused"}.get(stage)
        task = "Pens down!" if stage == "over" else "Write words that start with as many different letters as you can."
        self.card.show(pieces.card(hidden or topic, task, bool(hidden)))
        self.clock.show(self.round["id"], stage.replace("shown", "over"), seconds, self.round["at"])
        self.middle.show(stage == "shown" and self._answers(topic))
        actions = {
            "ready": [
                pieces.go("Show the topic", "stage", stage="running"),
                button(f"{seconds} seconds", "seconds", "t"),
            ],
            "over": pieces.go("Show the answers", "stage", stage="shown"),
            "shown": [pieces.go("Next topic", "next"), "Count a point for each different first letter."],
        }
        skip = stage in ("running", "paused") and button("Skip this topic", "next", "n")
        self.page.show(h("div.tr-actions", actions.get(stage) or _pause(stage == "paused"), skip))
        self._store.remember("class-round", self.round)

    def _answers(self, topic: str) -> list[Markup]:
        deck = self.desk.deck
        found = {space: list(words_for(deck, topic, space, self.desk.profile)) for space in board_of(deck).spaces}
        cells = [h("div", h("b", s), ", ".join(w[:3]) or "–", cls=not w and "tr-none") for s, w in found.items()]
        note = "Some answers. Others count if the class agrees."
        if not any(found.values()):
            note, cells = "wordlab has no answers for this topic. Read yours out, and let the class judge.", []
        return [h("div.tr-head", h("h2", topic), h("span.wl-note.wl-push", note)), h("div.tr-answers", cells)]
