"""Single rounds: a designer's sample of any topic, and the whole class at once."""

from random import Random
from typing import Any

from markupsafe import Markup

from wordlab.core.game import new_game
from wordlab.core.tables import cell_text
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import coverage, words_for
from wordlab.games.topics.lab import pieces
from wordlab.games.topics.lab.clock import Clock
from wordlab.games.topics.lab.speaking import Speaking, new_draft
from wordlab.widgets.desk import Desk
from wordlab.widgets.estimates import pending
from wordlab.widgets.html import button, empty, field, h, select
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane, box, set_visible
from wordlab.widgets.review.topics import chosen_topic, source_badge
from wordlab.widgets.scoreboard import Scoreboard
from wordlab.widgets.work import LongWork
from wordlab.words.answers import Answers, adopt, work_out

SECONDS = (15, 30, 60, 120)


def _another(desk: Desk, seen: list[str]) -> str:
    """A topic at random, and a fresh one while any is left."""
    topics = [row["topic"] for row in desk.deck.rows()]
    return Random().choice([topic for topic in topics if topic not in seen] or topics or [""])


def _pause(paused: bool) -> Markup:
    return button("Resume" if paused else "Pause", "pause", "escape", paused)


class SampleRound(Pane):
    """Opens on the topic selected in the grid."""

    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.head, self.speaking = Page(self), Speaking(desk, self._show)
        self.work = LongWork(desk.notices)
        self.children = (box(self.head, self.work, self.speaking, self.page, cls="tr-stage tr-sample"),)
        self.topic, self.selected, self.seconds, self.paused = "", "", 30, False

    def draw(self) -> None:
        if (selected := chosen_topic(self.desk)) != self.selected:
            self.topic = self.selected = selected
            self.do_deal()
        elif self.speaking.draft["stage"] == "ready":
            self.do_deal()
        else:
            self._show()

    def do_deal(self) -> None:
        self.paused, self.playable = False, bool(self.topic and board_of(self.desk.deck).spaces)
        if self.playable:
            rules = {"mode": "die", "die": [self.seconds], "spaces_to_win": "all", "handicap": 1}
            game = new_game(self.desk.deck.with_table([self.topic]).with_rules(**rules), 2)
            game.play({"name": "roll"})
            self.speaking.take(game, new_draft())
        self._show()

    def do_topic(self, value: str) -> None:
        topic = cell_text(value) or self.topic

        def deal(found: dict[str, Answers | None]) -> None:
            adopt(found)
            self.topic = topic
            self.do_deal()

        if waiting := pending(self.desk.deck.with_table([topic])):
            self.work.start("Estimating its answers", deal, work_out, waiting)
        else:
            deal({})

    def do_random(self) -> None:
        self.do_topic(_another(self.desk, [self.topic]))

    def do_seconds(self, value: str) -> None:
        self.seconds = int(value)
        self.do_deal()

    def do_start(self) -> None:
        self.speaking.start()

    def do_tap(self, space: str) -> None:
        self.speaking.tap(space)

    def hidden(self) -> None:
        if self.speaking.draft["stage"] == "running" and not self.paused:
            self.do_pause()

    def do_pause(self) -> None:
        self.paused = not self.paused
        self._show()

    def _show(self) -> None:
        set_visible(self.speaking, self.playable)
        self.head.show(self._choices())
        if not self.playable:
            self.page.show(empty("Nothing to play yet", "Type a topic above. The deck needs a letter board too."))
            return
        speaking, stage = self.speaking, self.speaking.draft["stage"]
        view = speaking.rehearsal.view(0)
        speaking.show(self.paused, ["Answers:", source_badge(self.desk.deck, self.topic)], secret=False)
        live = speaking.needed if stage != "ready" and not self.paused else []
        actions = {
            "ready": [pieces.go("Start", "start"), h("span.wl-note", "Type the words, or tap their letters below.")],
            "running": _pause(self.paused),
            "over": [pieces.go("Again", "deal"), h("span", self._result(len(view["covered"][0])))],
        }
        board = pieces.board(view, 0, do="tap", live=live, keys=False)
        self.page.show(h("div.wl-stack", h("div.tr-actions", actions[stage]), board))

    def _choices(self) -> Markup:
        names = dict.fromkeys(row["topic"] for row in self.desk.deck.rows())
        topics = h("datalist", [h("option", value=topic) for topic in names], id=f"topics-{id(self)}")
        wiring: dict[str, Any] = {"do": "topic", "list": f"topics-{id(self)}", "value": self.topic}
        entry = h("input", placeholder="Type any topic", aria_label="Topic", style="flex: 1", **wiring)
        seconds = field("Seconds", select({n: n for n in SECONDS}, self.seconds, do="seconds"))
        return h("div.wl-row", entry, topics, button("Random topic", "random", "n"), seconds, style="font-size: 14px")

    def _result(self, covered: int) -> str:
        deck = self.desk.deck.with_table([self.topic])
        expected = coverage(deck, self.desk.profile, self.seconds).sum(axis=1, min_count=1).iloc[0]
        usual = f" wordlab expects {expected:.1f} from {self.seconds} seconds aloud." if expected == expected else ""
        return f"You covered {covered} {'space' if covered == 1 else 'spaces'}.{usual}"


class ClassRound(Pane):
    """Everyone writes words for one topic, and then the answers are shown letter by letter."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.card, self.clock, self.middle = Page(self), Clock(self), Page(self, cls="tr-middle")
        self.top = box(self.card, self.clock, cls="tr-top")
        self.children = (
            box(self.top, self.middle, self.page, cls="tr-stage tr-class"),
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
        self._note(topic=topic, seen=[*self.round["seen"], topic], id=new_draft()["id"], stage="ready", at=0)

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
