"""A game of One Letter on screen. People type their sheets in turn, or all write on paper against one clock."""

from math import ceil
from typing import Literal, TypedDict, cast

from markupsafe import Markup

from wordlab.core.playtests.rounds import Playtests
from wordlab.core.wording.catalogues import Catalogue, catalogue_of
from wordlab.games.lists.engine.play import LONGEST_ANSWER, OneLetter
from wordlab.games.lists.engine.scoring import Spot
from wordlab.games.lists.lab.marking import marks_table, next_verdict, rounds_played
from wordlab.games.lists.lab.page import StyledPage
from wordlab.widgets.html import button, classes, h, join
from wordlab.widgets.page import Page
from wordlab.widgets.pane import box, set_visible
from wordlab.widgets.play.clock import Clock
from wordlab.widgets.play.match import Match
from wordlab.widgets.play.scene import Scene, other_movers, seat_mark
from wordlab.widgets.playtests.controls import keep_switch
from wordlab.widgets.playtests.keeping import MatchRecord, new_id, set_keeping

BOT_SECONDS = 0.05
WATCHING_SECONDS = 6  # to take in a round that only bots play


class Draft(TypedDict):
    """A sheet that is being written. It is kept with the match, so it survives a reload."""

    id: str
    stage: Literal["ready", "running", "over"]
    at: float
    answers: list[str]


class Sheets(Scene):
    all_at_once = True
    own_curtain = True

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.record = MatchRecord(match)
        self.head = StyledPage(self)
        self.clock = Clock(self, catalogue_of(match.desk.deck))
        self.sheet = Page(self)
        self.timer = box(self.clock)
        top = box(self.head, self.timer, cls="ol-top")
        middle = box(self.sheet, cls="wl-grow wl-scroll")
        self.children = (box(top, middle, self.page, cls="wl-grow wl-card wl-timed"),)

    @property
    def game(self) -> OneLetter:
        return cast(OneLetter, self.match.game)

    @property
    def on_paper(self) -> bool:
        """A projector shows everyone what is typed, so there they begin with paper."""
        return bool(self.match.notes.get("paper", self.match.big))

    @property
    def draft(self) -> Draft | None:
        """The sheet of the person whose turn it is to write, or the one clock of all who write on paper."""
        game = self.game
        if game.over or game.phase != "write" or self.match.replaying or self.match.bots[game.to_move]:
            return None
        key = f"{game.turns}/{'paper' if self.on_paper else game.to_move}"
        fresh = Draft(id=new_id(), stage="ready", at=0, answers=[""] * len(game.round.topics))
        return self.match.notes.setdefault("drafts", {}).setdefault(key, fresh)

    @property
    def is_open(self) -> bool:
        """Whether the draft may be on screen."""
        may_look = self.on_paper or self.match.open_seat == self.game.to_move
        return bool(self.draft and self.draft["stage"] != "ready" and may_look and not self.match.paused)

    def drawn_for(self) -> object:
        return self.match.turn, self.game.phase, self.on_paper

    def delay(self) -> float:
        is_last_word = self.game.phase == "judge" and len(self.game.movers()) == 1
        return WATCHING_SECONDS if is_last_word and not self.match.people else BOT_SECONDS

    def draw(self) -> None:
        _ = catalogue_of(self.desk.deck)
        game = cast(OneLetter, self.match.shown)
        draft = self.draft
        self.clock.speak(_)
        self._draw_clock(draft)
        self.head.show(self._head(game, _))
        if game.phase == "judge":
            self.sheet.show(marks_table(game, self.match.people, self.desk.profile, self._is_judging, _))
            self.page.show(self._is_judging and self._scoring(_))
        elif draft:
            curtain = not self.is_open and self._ready(draft, _)
            self.sheet.show(curtain, draft["stage"] != "ready" and self._lines(draft))
            self.page.show(self.is_open and self._writing(draft, _))
        else:
            self.sheet.show(h("div.ol-ready", h("h2", _("The sheets are being written"))))
            self.page.show()
        with self.guard():  # a playtest file that cannot be written must not stop the game
            self.record.follow()

    def hidden(self) -> None:
        if self.is_open:
            self.match.pause(True)

    # Writing

    def do_paper(self, on: bool) -> None:
        if self._may_choose:
            self.match.notes["paper"] = on
            self.match.update()

    def do_start(self) -> None:
        draft = self.draft
        if draft is None:
            return
        if draft["stage"] == "ready":
            draft["stage"] = "running"
        self.match.pause(False)
        self.match.show_hand()

    def do_line(self, draft: str, number: int, value: str) -> None:
        """What was being typed at the alarm or a pause arrives just after it, and still counts."""
        if self.draft and self.draft["id"] == draft:
            self.draft["answers"][number] = value[:LONGEST_ANSWER]
            self.match.update()

    def do_tick(self, at: float) -> None:
        if self.draft and self.draft["stage"] == "running":
            self.draft["at"] = at
            self.match.update()

    def do_time_up(self, at: float) -> None:
        if self.draft and self.draft["stage"] == "running":
            self.draft["at"] = at
            self.draft["stage"] = "over"
            self.match.update()

    def do_hand_in(self) -> None:
        draft = self.draft
        if not (draft and self.is_open):
            return
        draft["stage"] = "over"
        if self.on_paper:
            lines = len(draft["answers"])
            # Below zero, where no bot's number is, so that each counts as the seat's own until it is marked.
            self.match.play(*({"name": "write", "answers": [-1 - seat] * lines} for seat in self.game.movers()))
        else:
            self.match.play({"name": "write", "answers": draft["answers"]})

    # Judging

    def do_mark(self, seat: int, line: int) -> None:
        if self._is_judging:
            self.match.play(*next_verdict(self.game, Spot(seat, line)))

    def do_keep(self, value: bool) -> None:
        set_keeping(self.desk, value)
        self.match.update()

    def do_score(self) -> None:
        if not self._is_judging:
            return
        round_id = self.match.notes.setdefault("round-ids", {}).setdefault(str(self.game.turns), new_id())
        with self.guard():
            self.record.keep(Playtests(rounds_played(self.game, self.match.people, round_id)))
        self.match.play(*({"name": "agree"} for _ in self.game.movers()))

    @property
    def _is_judging(self) -> bool:
        return self.match.waiting and self.game.phase == "judge"

    @property
    def _may_choose(self) -> bool:
        """Between typing and paper: until somebody has seen the letter."""
        all_to_write = set(self.match.people) <= set(self.game.movers())
        return bool(self.draft and self.draft["stage"] == "ready" and all_to_write)

    # Drawing

    def _draw_clock(self, draft: Draft | None) -> None:
        set_visible(self.timer, self.is_open)
        seconds = self.game.rules["seconds"]
        if draft is None:
            self.clock.show("", "watched", seconds, 0)
        elif draft["stage"] == "running" and not self.is_open:
            self.clock.show(draft["id"], "paused", seconds, draft["at"])
        else:
            self.clock.show(draft["id"], draft["stage"], seconds, draft["at"])

    def _head(self, game: OneLetter, _: Catalogue) -> Markup:
        rounds = game.rules["rounds"]
        title = _("Round {number} of {total}", number=min(game.turns + 1, rounds), total=rounds)
        is_revealed = game.phase == "judge" or self.is_open
        letter = h("span.ol-letter", game.round.letter if is_revealed else "?")
        scores = [
            h("span", seat_mark(seat), f" {name} ", h("b", score), seat in game.winners and " ★")
            for seat, (name, score) in enumerate(zip(game.names, game.scores))
        ]
        heading = h("h2", _("Final scores") if game.over else title)
        return h("div.ol-head", letter, h("div", heading, h("div.ol-scores", scores)))

    def _ready(self, draft: Draft, _: Catalogue) -> Markup:
        game = self.game
        name = game.names[game.to_move]
        if self.on_paper:
            title = join(_("Pencils ready"))
            advice = _("Everyone writes on paper at once. Afterwards, read out your answers and mark them here.")
        else:
            title = join(seat_mark(game.to_move), " ", _("{name} to write", name=name))
            advice = _("Nobody else should look at the screen.") if len(self.match.people) > 1 else ""
        start = button(_("Start") if draft["stage"] == "ready" else _("Carry on"), "start", "space", primary=True)
        ways = self._may_choose and [
            button(_("Type on screen"), "paper", "t", enabled=self.on_paper, on=False),
            button(_("Write on paper"), "paper", "p", enabled=not self.on_paper, on=True),
        ]
        others = not self.on_paper and other_movers(self.match)
        return h("div.ol-ready", h("h2", title), h("p", advice), start, h("div.wl-row", ways, others))

    def _lines(self, draft: Draft) -> Markup:
        """Behind the curtain the boxes stay, empty and unseen, so that a last word can still arrive."""
        topics = self.game.round.topics
        lines = [
            h("label.ol-line", h("b", number + 1), h("span", self.is_open and topic), self._box(draft, number))
            for number, topic in enumerate(topics)
        ]
        look = classes({"ol-hidden": not self.is_open})
        return h("div.ol-sheet", lines, cls=look, style=f"--rows: {ceil(len(topics) / 2)}")

    def _box(self, draft: Draft, number: int) -> Markup | None:
        if self.on_paper:
            return None
        is_running = self.is_open and draft["stage"] == "running"
        hint = self.match.hint["answers"][number] if self.match.hint and self.is_open else ""
        return h(
            "input",
            id=f"ol-{draft['id']}-{number}",
            do="line",
            args={"draft": draft["id"], "number": number},
            value=draft["answers"][number] if self.is_open else "",
            placeholder=f"{hint[:2]}…" if hint and isinstance(hint, str) else None,
            maxlength=LONGEST_ANSWER,
            readonly=not is_running,
            autofocus=is_running and number == 0,
            data_next=True,
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
        )

    def _writing(self, draft: Draft, _: Catalogue) -> Markup:
        is_over = draft["stage"] == "over"
        label = _("Read out the answers") if self.on_paper else _("Hand in")
        if is_over:
            advice = _("Pencils down.")
        elif self.on_paper:
            advice = _("Write one answer for each topic. Each must start with {letter}.", letter=self.game.round.letter)
        else:
            advice = _("Enter goes to the next line.")
        hand_in = button(label, "hand_in", key="space" if is_over else "", primary=is_over)
        return h("div.wl-row", h("span.wl-grow", advice), hand_in)

    def _scoring(self, _: Catalogue) -> Markup:
        if self.on_paper:
            advice = _("Pick a line once if it was shared, and twice if it was empty or refused.")
        else:
            advice = _("Pick an answer to refuse it, and again to change whether it is shared.")
        score = button(_("Score the round"), "score", "space", primary=True)
        return h("div.wl-row", h("span.wl-grow.wl-note", advice), h("span.wl-note", keep_switch(self.desk, _)), score)
