"""One round of any topic, for a designer to try it."""

from random import Random

import pandas as pd
from markupsafe import Markup

from wordlab.core.answers.review import topics_of
from wordlab.core.game import new_game
from wordlab.core.playtests.rounds import Playtests
from wordlab.core.tables import cell_text
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import letters_a_turn
from wordlab.games.topics.lab import pieces
from wordlab.games.topics.lab.draft import Draft, as_race, new_notes
from wordlab.games.topics.lab.speaking import Speaking
from wordlab.widgets.desk import Desk
from wordlab.widgets.estimates import pending
from wordlab.widgets.html import button, empty, field, h, join, select
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane, box, set_visible
from wordlab.widgets.play.clock import ENGLISH
from wordlab.widgets.playtests.keeping import Record
from wordlab.widgets.review.topics import chosen_topic, source_badge
from wordlab.widgets.work import LongWork
from wordlab.words.answers import work_out
from wordlab.words.phrases import counted

SECONDS = (15, 30, 60, 120)


class SampleRound(Pane):
    """Opens on the topic selected in the grid."""

    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.head = Page(self)
        self.work = LongWork(desk.notices)
        self.speaking = Speaking(desk, self._show, ENGLISH)
        self.children = (box(self.head, self.work, self.speaking, self.page, cls="tr-stage tr-sample wl-timed"),)
        self.record = Record(desk)
        self.draft: Draft | None = None  # none while there is nothing to play
        self.topic = ""
        self.selected = ""  # the grid's topic, when it was last looked at
        self.seconds = 30
        self.paused = False

    def draw(self) -> None:
        selected = chosen_topic(self.desk)
        if selected != self.selected:
            self.selected = selected
            self.topic = selected
            self.do_deal()
        elif self.draft is None or self.draft.stage == "ready":
            self.do_deal()
        else:
            self._show()

    def hidden(self) -> None:
        if self.draft and self.draft.stage == "running" and not self.paused:
            self.do_pause()

    def do_deal(self) -> None:
        deck = self.desk.deck
        self.paused = False
        self.draft = None
        if self.topic and board_of(deck).spaces:
            plain_turn = {"mode": "die", "die": [self.seconds], "spaces_to_win": "all", "handicap": 1}
            game = as_race(new_game(deck.with_table([self.topic]).with_rules(**plain_turn), players=2))
            game.play({"name": "roll"})
            self.draft = Draft(game, new_notes())
            self.speaking.draft = self.draft
        self._show()

    def do_topic(self, value: str) -> None:
        topic = cell_text(value) or self.topic

        def deal(_: None = None) -> None:
            self.topic = topic
            self.do_deal()

        waiting = pending(self.desk.deck.with_table([topic]))
        if waiting:
            self.work.start("Estimating its answers", deal, work_out, waiting)
        else:
            deal()

    def do_random(self) -> None:
        others = [topic for topic in topics_of(self.desk.deck) if topic != self.topic]
        self.do_topic(Random().choice(others or [self.topic]))

    def do_seconds(self, value: str) -> None:
        self.seconds = int(value)
        self.do_deal()

    def do_start(self) -> None:
        self.speaking.start()

    def do_tap(self, space: str) -> None:
        self.speaking.tap(space)

    def do_pause(self) -> None:
        self.paused = not self.paused
        self._show()

    def _show(self) -> None:
        draft = self.draft
        set_visible(self.speaking, draft is not None)
        self.head.show(self._choices())
        if draft is None:
            self.page.show(empty("Nothing to play yet", "Type a topic above. The deck needs a letter board too."))
            return
        self.speaking.show(self.paused, ["Answers:", source_badge(self.desk.deck, self.topic)], secret=False)
        live = [] if draft.stage == "ready" or self.paused else draft.needed
        board = pieces.board(draft.rehearsal.table_view(), 0, ENGLISH, do="tap", live=live)
        self.page.show(h("div.wl-stack", h("div.tr-actions", self._actions(draft)), board))
        self._keep(draft)

    def _keep(self, draft: Draft) -> None:
        """With no word given, the designer was only looking, but may still rate the topic."""
        played = draft.as_playtest()
        if not draft.notes["moves"]:
            played = Playtests(ratings=played.ratings)
        if draft.stage == "over" and played.ids:
            self.record.keep(played)
        else:
            self.record.withdraw(draft.notes["id"])

    def _actions(self, draft: Draft) -> Markup:
        if draft.stage == "ready":
            return join(pieces.go("Start", "start"), h("span.wl-note", "Then type the words, or tap their letters."))
        if draft.stage == "running":
            return button("Resume" if self.paused else "Pause", "pause", "escape", self.paused)
        return join(pieces.go("Again", "deal"), h("span", self._result(len(draft.rehearsal.covered[0]))))

    def _choices(self) -> Markup:
        topics = topics_of(self.desk.deck)
        menu = f"topics-{id(self)}"
        entry = h(
            "input",
            placeholder="Type any topic",
            aria_label="Topic",
            style="flex: 1",
            do="topic",
            list=menu,
            value=self.topic,
        )
        offers = h("datalist", [h("option", value=topic) for topic in topics], id=menu)
        seconds = field("Seconds", select({number: number for number in SECONDS}, self.seconds, do="seconds"))
        # No letter is its key: an eager player types before the clock has started.
        another = button("Random topic", "random", "right")
        return h("div.wl-row", entry, offers, another, seconds, style="font-size: 14px")

    def _result(self, covered: int) -> str:
        deck = self.desk.deck.with_table([self.topic])
        expected = letters_a_turn(deck, self.desk.profile, self.seconds).iloc[0]
        result = f"You covered {counted(covered, 'space')}."
        if pd.isna(expected):
            return result
        return f"{result} wordlab expects {expected:.1f} from {self.seconds} seconds aloud."
