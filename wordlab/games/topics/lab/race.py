"""A whole game of Topic Race on screen: the turn on the left, and every board on the right."""

from markupsafe import Markup

from wordlab.core.wording.catalogues import Catalogue, catalogue_of
from wordlab.games.topics.engine.play import TopicRace
from wordlab.games.topics.engine.view import Phase, View
from wordlab.games.topics.lab import pieces
from wordlab.games.topics.lab.draft import Draft, Notes, as_race, new_notes
from wordlab.games.topics.lab.speaking import Speaking
from wordlab.widgets.html import button, classes, h, join
from wordlab.widgets.page import Page
from wordlab.widgets.pane import box, set_visible
from wordlab.widgets.play.match import Match
from wordlab.widgets.play.scene import Scene, seat_mark
from wordlab.widgets.playtests.keeping import MatchRecord

BOT_WORD_SECONDS = 0.45
BOT_MOVE_SECONDS = 1.3
BOARD_ROWS = {2: 4, 3: 3}  # by the number of seats: with few, each has room for a taller board
CROWD = 6  # seats, from which the boards are drawn small


class Race(Scene):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.record = MatchRecord(match)
        self.draft: Draft | None = None  # while people name words
        self.speaking = Speaking(match.desk, match.update, catalogue_of(match.desk.deck), editing=not match.big)
        self.head = Page(self)
        self.middle = Page(self, cls="tr-middle")
        self.seats = Page(self, cls="tr-seats")
        stage = box(self.head, self.middle, self.speaking, self.page, cls="tr-stage wl-timed")
        self.children = (box(stage, self.seats, cls="wl-split wl-grow tr-table"),)

    @property
    def game(self) -> TopicRace:
        return as_race(self.match.game)

    def delay(self) -> float:
        if self.game.phase != "words":
            return BOT_MOVE_SECONDS
        return 0 if _is_futile(self.game.table_view()) else BOT_WORD_SECONDS

    def draw(self) -> None:
        _ = catalogue_of(self.desk.deck)
        self.speaking.catalogue = _
        self.speaking.clock.speak(_)
        self._follow_draft()
        view = as_race(self.match.shown).table_view()
        is_speaking = view.phase == "words" and bool(self.draft or not _is_futile(view))
        if self.draft:
            self.speaking.show(self.match.paused, self._task(view, _))
            view = self.draft.rehearsal.table_view()._replace(phase="words")
        elif is_speaking:
            self.speaking.watch(view.turn, self._task(view, _))
        set_visible(self.speaking, is_speaking)
        self.head.show(self._head(view, _))
        self.middle.show(not is_speaking and self._between(view, _))
        self.page.show(self._foot(view, _))
        self.seats.show([self._seat(view, seat, _) for seat in range(self.game.players)])
        with self.guard():  # a playtest file that cannot be written must not stop the game
            self._keep_playtests()

    def hidden(self) -> None:
        if self.match.waiting and self.game.phase == "words":
            self.match.pause(True)

    def do_roll(self) -> None:
        if self._expects("roll"):
            self.match.play({"name": "roll"})

    def do_cover(self, space: str) -> None:
        if self._expects("free"):
            self.match.play({"name": "cover", "space": space}, step=False)

    def do_target(self, seat: int) -> None:
        if self._expects("target"):
            self.match.play({"name": "target", "seat": seat}, step=False)

    def do_pass(self) -> None:
        if self._expects("target"):
            self.match.play({"name": "pass"}, step=False)

    def do_start(self) -> None:
        if self._expects("words"):
            self.speaking.start()

    def do_swap(self) -> None:
        if self._may_swap():
            del self.match.notes["draft"]
            self.match.play({"name": "redraw"}, step=False)

    def do_tap(self, space: str) -> None:
        if self._expects("words"):
            self.speaking.tap(space)

    def do_done(self) -> None:
        if self._expects("words") and self.draft:
            self.match.play(*self.draft.moves, step=False)

    def do_resume(self) -> None:
        self.match.pause(False)

    def do_put_back(self) -> None:
        self.match.redo()

    def _expects(self, phase: Phase) -> bool:
        """A key pressed twice arrives after the game has moved on, and is then ignored."""
        return self.match.waiting and self.game.phase == phase

    def _may_swap(self) -> bool:
        unbegun = self.draft is not None and self.draft.stage == "running" and not self.draft.notes["moves"]
        return unbegun and self._expects("words") and self.game.rules["swap_topics"] and not self.game.turn.redrawn

    def _follow_draft(self) -> None:
        """There is a draft exactly while people are naming words. It is kept in the match's notes."""
        match = self.match
        if match.replaying:
            self.draft = None
        elif self.game.over or self.game.phase != "words" or match.bots[self.game.to_move]:
            self.draft = None
            match.notes.pop("draft", None)
        elif self.draft is None or self.draft.notes is not match.notes.get("draft"):
            kept: Notes = match.notes.get("draft", {})
            match.notes["draft"] = new_notes() | kept
            self.draft = Draft(self.game, match.notes["draft"])
            self.speaking.draft = self.draft

    def _keep_playtests(self) -> None:
        self.record.follow()
        if self.draft and self.draft.stage == "over":
            self.record.keep(self.draft.as_playtest())
        elif self.draft:
            self.record.withdraw(self.draft.notes["id"])

    # Drawing

    def _task(self, view: View, _: Catalogue) -> str:
        sentences = []
        if view.turn.removes:
            sentences.append(_("Each word uncovers a letter of {name}'s.", name=self.game.names[view.turn.target]))
        sentences.append(_("Card {number}.", number=view.turn.card))
        if self.match.hint and self.draft and self.draft.stage == "running":
            missed = self.speaking.missed()
            sentences.append(_("Hint: {word}.", word=missed[0].word) if missed else _("wordlab has no hint."))
        return " ".join(sentences)

    def _head(self, view: View, _: Catalogue) -> Markup:
        game = self.match.shown
        track = game.rules["mode"] == "track" and pieces.track(game.rules["track"], view.pawn, _)
        if game.over:
            return join(track)
        who = seat_mark(game.to_move), h("h2", game.names[game.to_move])
        is_last_round = game.rules["equal_turns"] and max(game.standing()) >= view.goal
        last_round = is_last_round and h("strong.tr-last-round", _("Last round!"))
        rolled = view.phase != "roll" and pieces.dice(view.turn.roll, view.turn.face, _)
        return join(h("div.tr-head", who, last_round, h("span.wl-push"), rolled), track)

    def _between(self, view: View, _: Catalogue) -> Markup:
        """What the table does when no clock is running."""
        if self.match.shown.over:
            return join(h("p.tr-call", self._result(_)), self._last_turn(view, _))
        match view.phase:
            case "roll":
                return self._rolling(view, _)
            case "free":
                return self._covering(view, _)
            case _:
                return self._targeting(_)

    def _result(self, _: Catalogue) -> str:
        game = self.match.shown
        names = _.listed(game.names[seat] for seat in game.winners)
        if len(game.winners) > 1:
            return f"★ {_('{names} share the win', names=names)} ★"
        if game.winners:
            return f"★ {_('{name} wins!', name=names)} ★"
        return _("Nobody won")

    def _rolling(self, view: View, _: Catalogue) -> Markup:
        match = self.match
        name = match.shown.names[match.shown.to_move]
        call = _("Paused") if match.paused else _("{name} to roll", name=name)
        put_back = match.can_redo and button(_("Put back the turn that was taken back"), "put_back")
        actions = match.waiting and h("div.tr-actions", pieces.go(_("Roll"), "roll"), put_back)
        return join(h("p.tr-call", call), actions, self._last_turn(view, _))

    def _covering(self, view: View, _: Catalogue) -> Markup:
        call = _.plural("Free! Cover any space", "Free! Cover any {n} spaces", view.turn.free_covers)
        advice = [_("Pick a letter below, or press its key.")]
        hardest = (self.match.hint or {}).get("space")
        if hardest:
            advice.append(_("Hint: {space} is hardest.", space=hardest))
        return join(h("p.tr-call", call), self.match.waiting and h("p", " ".join(advice)))

    def _targeting(self, _: Catalogue) -> Markup:
        game = as_race(self.match.shown)
        live = self.match.waiting
        if not game.targets():
            onward = live and h("div.tr-actions", pieces.go(_("End the turn"), "pass"))
            return join(h("p.tr-call", _("Remove! But there is nothing to remove")), onward)
        hinted = (self.match.hint or {}).get("seat")
        picks = []
        for seat in game.opponents():
            can_be_picked = live and seat in game.targets()
            picks.append(button(game.names[seat], "target", f"{seat + 1}", seat == hinted, can_be_picked, seat=seat))
        return join(h("p.tr-call", _("Remove! From whose board?")), h("div.tr-actions", picks))

    def _last_turn(self, view: View, _: Catalogue) -> Markup | None:
        if not view.started:
            return None
        turn = view.turn
        names = self.game.names
        facts = {
            "name": names[turn.seat],
            "rival": names[turn.target],
            "topic": turn.topic,
            "spaces": _.listed(turn.changed),
        }
        if _is_futile(view):
            told = _("{name} had nothing to remove.", **facts)
        elif turn.removes and turn.changed:
            told = _("{name} took {spaces} from {rival} with “{topic}”.", **facts)
        elif turn.removes:
            told = _("{name} took nothing from {rival} with “{topic}”.", **facts)
        elif not turn.changed:
            told = _("{name} covered nothing.", **facts)
        elif turn.topic:
            told = _("{name} covered {spaces} with “{topic}”.", **facts)
        else:
            told = _("{name} covered {spaces} for free.", **facts)
        return h("p.tr-last-turn", told)

    def _foot(self, view: View, _: Catalogue) -> Markup:
        """The board that this turn changes, and the button that moves the turn on."""
        game = self.match.shown
        seat = view.turn.target if game.over or view.phase in ("free", "words") else game.to_move
        if self._expects("free"):
            board = pieces.board(view, seat, _, do="cover", live=set(view.spaces) - set(view.covered[seat]))
        elif self.match.waiting and self.draft and self.draft.stage != "ready":
            board = pieces.board(view, seat, _, do="tap", live=self.draft.needed)
        else:
            board = pieces.board(view, seat, _)
        action = self._action(_)
        return h("div.wl-stack", action and h("div.tr-actions", action), board)

    def _action(self, _: Catalogue) -> Markup | None:
        if self.match.paused and not self.match.shown.over:
            return pieces.go(_("Resume"), "resume")
        if not self.draft:
            return None
        if self.draft.stage == "ready":
            return pieces.go(_("Show the topic and start"), "start")
        if self.draft.stage == "over":
            return pieces.go(_("End the turn"), "done")
        return button(_("Swap the topic"), "swap") if self._may_swap() else None

    def _seat(self, view: View, seat: int, _: Catalogue) -> Markup:
        game = self.match.shown
        moving = seat == game.to_move or seat in game.winners
        # Translators: how many spaces a team has covered, of those that win.
        score = h("b.wl-push", _("{covered} of {goal}", covered=len(view.covered[seat]), goal=view.goal))
        head = h("div.wl-row", seat_mark(seat), h("strong", game.names[seat]), moving and "◀", score)
        board = pieces.board(view, seat, _, rows=BOARD_ROWS.get(game.players, pieces.USUAL_ROWS))
        state = classes({"tr-moving": moving, "tr-crowd": game.players >= CROWD})
        return h("div.tr-seat", head, board, cls=state, style=f"--colour: var(--wl-seat-{seat})")


def _is_futile(view: View) -> bool:
    """Whether this is a turn to remove from an empty board. Bots sit one out, and it is not shown."""
    turn = view.turn
    return turn.removes and (turn.topic is None or not view.needed_at_start())
