"""Runs any game's round for a whole class: the puzzle, its clock, its answers and the scoreboard."""

import secrets
from dataclasses import asdict, dataclass, field

from markupsafe import Markup

from wordlab import sharing
from wordlab.core.puzzles import SECONDS, Answer, Piece, Puzzle
from wordlab.core.wording.catalogues import Catalogue, catalogue_of
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, empty, h
from wordlab.widgets.page import SCRIPTS, Page
from wordlab.widgets.pane import Pane, box, set_visible
from wordlab.widgets.play.clock import Clock
from wordlab.widgets.play.scoreboard import Scoreboard
from wordlab.widgets.wire import module, static

NOTE = "class-puzzle"


@dataclass
class Progress:
    """How far a class has come. It is all that a reload needs."""

    seed: int = field(default_factory=lambda: secrets.randbits(32))
    version: str = ""  # of the deck that this round was dealt from
    number: int = 0
    stage: str = "ready"  # of the clock: ready, running, paused or over
    revealed: int = 0  # how many steps of the answers have been shown
    seconds: int = 0  # the teacher's choice, or 0 for the game's
    at: float = 0.0


class FittedPage(Page):
    """Its text is as large as it can be with nothing cut off."""

    _esm = module("renderFitted", *SCRIPTS, sharing.STATIC / "fit.js", "class-round.js")
    _css = static(sharing.STATIC / "puzzle.css") + static("class-round.css")


class ClassRound(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.board = FittedPage(self, cls="wl-grow wl-class-board")
        self.clock = Clock(self)
        self.timer = box(self.clock)
        stage = box(self.board, self.timer, cls="wl-split wl-grow wl-timed wl-class-stage")
        self.children = (stage, self.page, Scoreboard(desk, self._restart))
        fresh = asdict(Progress())
        kept = desk.recall(NOTE, fresh)
        self.progress = Progress(**{name: kept[name] for name in fresh})
        self.puzzle: Puzzle | None = None
        if self.progress.stage == "running":
            self.progress.stage = "paused"

    def drawn_for(self) -> object:
        return self.desk.revision, self.progress.number, self.progress.revealed

    def draw(self) -> None:
        if self.progress.version == self.desk.deck.version:
            self._deal()
        else:
            self._begin(self.progress.number)
        # Merely showing a deck that has no file, as a lesson does, leaves nothing on disk.
        if self.desk.store.path.exists():
            self._keep()
        else:
            self._show()

    def hidden(self) -> None:
        if self.progress.stage == "running":
            self.do_pause()

    def do_start(self) -> None:
        self.progress.stage = "running"
        self._keep()

    def do_pause(self) -> None:
        self.progress.stage = "paused"
        self._keep()

    def do_seconds(self) -> None:
        """Go on to the next longer time, and from the longest to the shortest."""
        longer = (seconds for seconds in SECONDS if seconds > self._seconds)
        self.progress.seconds = next(longer, SECONDS[0])
        self._keep()

    def do_tick(self, at: float) -> None:
        self.progress.at = at
        self._keep()

    def do_time_up(self, at: float) -> None:
        self.progress.stage = "over"
        self.do_tick(at)

    def do_reveal(self) -> None:
        self.progress.revealed += 1
        self._keep()

    def do_next(self) -> None:
        self._begin(self.progress.number + 1)
        self._keep()

    @property
    def _seconds(self) -> int:
        """0 if the round has no clock."""
        if not self.puzzle or not self.puzzle.seconds:
            return 0
        return self.progress.seconds or self.puzzle.seconds

    def _restart(self) -> None:
        self.progress = Progress(seconds=self.progress.seconds)
        self._begin(0)
        self._keep()

    def _begin(self, number: int) -> None:
        self.progress = Progress(self.progress.seed, self.desk.deck.version, number, seconds=self.progress.seconds)
        self._deal()

    def _deal(self) -> None:
        deck = self.desk.deck
        deal = deck.spec.class_round
        self.puzzle = deal(deck, self.desk.profile, self.progress.seed, self.progress.number) if deal else None
        self.clock.speak(catalogue_of(deck))

    def _keep(self) -> None:
        self._show()
        self.desk.remember(NOTE, asdict(self.progress))

    def _show(self) -> None:
        _ = catalogue_of(self.desk.deck)
        progress = self.progress
        set_visible(self.timer, bool(self._seconds) and not progress.revealed)
        if self.puzzle is None:
            self.board.show(empty(_("This deck is too small for a round"), _("Leave the projector, and add to it.")))
            self.page.show()
            return
        if self._seconds:
            id = f"{progress.seed}-{progress.version}-{progress.number}"
            self.clock.show(id, progress.stage, self._seconds, progress.at)
        self.board.show(self._board(self.puzzle, _))
        number = h("span.wl-note", _("Round {number}", number=progress.number + 1))
        self.page.show(h("div.wl-row.wl-class-actions", number, self._actions(self.puzzle, _)))

    def _board(self, puzzle: Puzzle, _: Catalogue) -> Markup:
        stage = self.progress.stage
        if stage == "paused":
            return _asking(Puzzle(_("Paused"), ""))
        if stage == "ready" and self._seconds:
            return _asking(Puzzle(_("Ready?"), puzzle.task))
        if self.progress.revealed and puzzle.reveals:
            return _answered(puzzle, min(self.progress.revealed, len(puzzle.reveals)) - 1)
        return _asking(puzzle._replace(task=_("Pens down!")) if stage == "over" else puzzle)

    def _actions(self, puzzle: Puzzle, _: Catalogue) -> list[Markup]:
        stage = self.progress.stage
        skip = button(_("Skip"), "next", "n")
        pause = button(_("Pause"), "pause", "escape")
        if stage == "paused":
            return [button(_("Resume"), "start", "escape", True), skip]
        if self._seconds and stage == "ready":
            seconds = _.plural("{n} second", "{n} seconds", self._seconds)
            return [button(_("Start"), "start", "space", True), button(seconds, "seconds", "t", repeat=True)]
        if self._seconds and stage == "running":
            return [pause, skip]
        if self.progress.revealed < len(puzzle.reveals):
            onward = button(puzzle.reveals[self.progress.revealed].button, "reveal", "space", True)
        else:
            onward = button(_("Next round"), "next", "space", True)
        return [onward] if self._seconds else [onward, pause]


def _asking(puzzle: Puzzle) -> Markup:
    return h("div.wl-puzzle", h("h2", puzzle.title), _rows(puzzle), h("p", puzzle.task))


def _answered(puzzle: Puzzle, step: int) -> Markup:
    reveal = puzzle.reveals[step]
    head = h("header", h("h2", puzzle.title), _rows(puzzle), h("p", reveal.note))
    answers = h("div.wl-puzzle-answers", map(_answer, reveal.answers))
    return h("div.wl-puzzle.wl-answered", head, answers, h("p", reveal.footnote))


def _rows(puzzle: Puzzle) -> list[Markup]:
    return [h("div.wl-puzzle-row", map(_piece, row)) for row in puzzle.rows]


def _answer(answer: Answer) -> Markup:
    return h("div", h("span.wl-puzzle-strip", map(_piece, answer.pieces)), h("span", answer.text))


def _piece(piece: Piece) -> Markup:
    return h("b.wl-puzzle-piece", h("small", piece.label), piece.text, data_look=piece.look)
