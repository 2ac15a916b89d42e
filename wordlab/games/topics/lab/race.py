"""A whole game of Topic Race on screen: the turn on the left, and every board on the right."""

from typing import Any

from markupsafe import Markup

from wordlab.games.topics.lab import pieces
from wordlab.games.topics.lab.speaking import Speaking, new_draft
from wordlab.widgets.html import button, classes, h
from wordlab.widgets.match import Match
from wordlab.widgets.page import Page
from wordlab.widgets.pane import box, set_visible
from wordlab.widgets.table import Scene, seat_mark
from wordlab.words.phrases import listed

View = dict[str, Any]


class Race(Scene):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.speaking = Speaking(match.desk, match.update, editing=not match.big)
        self.head, self.middle, self.seats = Page(self), Page(self, cls="tr-middle"), Page(self, cls="tr-seats")
        stage = box(self.head, self.middle, self.speaking, self.page, cls="tr-stage")
        self.children = (box(stage, self.seats, cls="wl-split wl-grow"),)

    def delay(self) -> float:
        return 0.45 if self.match.game.view(0)["phase"] == "words" else 1.3

    def draw(self) -> None:
        match, view = self.match, self.match.shown.view(0)
        turn, speaking = view["turn"], view["phase"] == "words"
        drafting = speaking and not match.replaying and not match.bots[view["to_move"]]
        if drafting:
            self.speaking.take(match.game, match.notes.setdefault("draft", new_draft()))
            self.speaking.show(match.paused, self._task(view))
            view = self.speaking.rehearsal.view(0) | {"phase": "words", "to_move": view["to_move"], "over": False}
        elif speaking:
            self.speaking.watch(turn, self._task(view))
        if not drafting and not match.replaying:
            match.notes.pop("draft", None)
        set_visible(self.speaking, speaking)
        self.head.show(self._head(view))
        self.middle.show(not speaking and self._between(view))
        self.page.show(self._foot(view, drafting))
        self.seats.show([self._seat(view, seat) for seat in range(len(view["names"]))])

    def hidden(self) -> None:
        if self.match.waiting and self.match.game.view(0)["phase"] == "words":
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

    def do_resume(self) -> None:
        self.match.pause(False)

    def do_start(self) -> None:
        self.speaking.start()

    def do_tap(self, space: str) -> None:
        if self._expects("words"):
            self.speaking.tap(space)

    def do_done(self) -> None:
        if self._expects("words"):
            self.match.play(*self.speaking.moves, step=False)

    def _expects(self, phase: str) -> bool:
        """A key pressed twice arrives after the game has moved on, and is then ignored."""
        return self.match.waiting and self.match.game.view(0)["phase"] == phase

    def _task(self, view: View) -> str:
        turn, hint = view["turn"], ""
        if self.match.hint and self.speaking.draft["stage"] == "running":
            hint = "".join(f" Hint: {word}." for _, word in self.speaking.missed()[:1]) or " wordlab has no hint."
        target = view["names"][turn["target"]]
        removing = f"Each word uncovers a letter of {target}'s. " if turn["face"] == "remove" else ""
        return f"{removing}Card {turn['card']}.{hint}"

    def _head(self, view: View) -> list[Any]:
        rules, turn = self.match.game.rules, view["turn"]
        track = rules["mode"] == "track" and pieces.track(rules["track"], view["pawn"])
        if view["over"]:
            return [track]
        rolled = view["phase"] != "roll" and pieces.dice(turn["roll"], turn["face"])
        who = seat_mark(view["to_move"]), h("h2", view["names"][view["to_move"]])
        return [h("div.tr-head", who, h("span.wl-push"), rolled), track]

    def _between(self, view: View) -> list[Any]:
        """What the table does when no clock is running."""
        names, turn, live, hint = view["names"], view["turn"], self.match.waiting, self.match.hint or {}
        if view["over"]:
            call = f"★ {listed(names[seat] for seat in view['winners'])} wins! ★" if view["winners"] else "Nobody won"
            return [h("p.tr-call", call), self._last_turn(view)]
        if view["phase"] == "free":
            count, tip = turn["free_covers"], f" Hint: {hint['space']} is hardest." if "space" in hint else ""
            call = f"Free! Cover any {'space' if count == 1 else f'{count} spaces'}"
            return [h("p.tr-call", call), live and h("p", f"Pick a letter below, or press its key.{tip}")]
        if view["phase"] == "target":
            rivals = [seat for seat in range(len(names)) if seat != view["to_move"]]
            picks = [button(names[s], "target", str(s + 1), s == hint.get("seat"), live, seat=s) for s in rivals]
            return [h("p.tr-call", "Remove! From whose board?"), h("div.tr-actions", picks)]
        roll = live and h("div.tr-actions", pieces.go("Roll", "roll"))
        call = "Paused" if self.match.paused else f"{names[view['to_move']]} to roll"
        return [h("p.tr-call", call), roll, self._last_turn(view)]

    def _last_turn(self, view: View) -> Markup | None:
        if not (turn := view["turn"]):
            return None
        names, spaces = view["names"], listed(turn["changed"]) or "nothing"
        deed = f"took {spaces} from {names[turn['target']]}" if turn["face"] == "remove" else f"covered {spaces}"
        how = f"with “{turn['topic']}”" if turn["topic"] else "for free"
        return h("p", f"{names[turn['seat']]} {deed} {how}.", style="text-align: center; color: var(--wl-muted)")

    def _foot(self, view: View, drafting: bool) -> Markup:
        """The board that this turn changes, and the button that moves the turn on."""
        phase, live, stage = view["phase"], self.match.waiting, drafting and self.speaking.draft["stage"]
        seat = view["turn"]["target"] if view["over"] or phase in ("free", "words") else view["to_move"]
        board = pieces.board(view, seat)
        if live and phase == "free":
            board = pieces.board(view, seat, do="cover", live=[move["space"] for move in self.match.game.moves()])
        elif live and stage in ("running", "over"):
            board = pieces.board(view, seat, do="tap", live=self.speaking.needed, keys=False)
        onward = {"ready": pieces.go("Show the topic and start", "start"), "over": pieces.go("End the turn", "done")}
        action = (
            pieces.go("Resume", "resume") if self.match.paused and not view["over"] else live and onward.get(str(stage))
        )
        return h("div.wl-stack", action and h("div.tr-actions", action), board)

    def _seat(self, view: View, seat: int) -> Markup:
        players, moving = len(view["names"]), seat in (view["to_move"], *view["winners"])
        score = h("span.wl-push", h("strong", len(view["covered"][seat])), f" of {view['goal']}")
        head = h("div.wl-row", seat_mark(seat), h("strong", view["names"][seat]), moving and "◀", score)
        board = pieces.board(view, seat, rows={2: 4, 3: 3}.get(players, 2))
        state = classes({"tr-moving": moving, "tr-crowd": players > 5})
        return h("div.tr-seat", head, board, cls=state, style=f"--colour: var(--wl-seat-{seat})")
