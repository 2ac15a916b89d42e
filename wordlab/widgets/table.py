"""The play table that every game shares: seating, hints, undo, pause, replay and resuming after a reload."""

import json
from collections.abc import Mapping
from random import SystemRandom
from typing import Any

from markupsafe import Markup

from wordlab.core.game import new_game, replay
from wordlab.core.kind import Move
from wordlab.core.profile import LEVELS
from wordlab.core.tables import cell_text
from wordlab.files.store import file_stem
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, field, h, select, table
from wordlab.widgets.match import Match
from wordlab.widgets.pane import Pane
from wordlab.words.phrases import listed


def seat_mark(seat: int) -> Markup:
    """A seat's colour, with its number for those who cannot tell the colours apart."""
    return h("span.wl-seat", seat + 1, style=f"background: var(--wl-seat-{seat % 8})")


class Scene(Pane):
    """A game's picture of a match. Override `draw`; this plain one serves any game."""

    youngest_starts = False  # otherwise the table draws for who takes the first seat
    variants: Mapping[str, Mapping[str, Any]] = {}  # the rules of each named game, to choose when sitting down

    def __init__(self, match: Match) -> None:
        super().__init__(match.desk, "wl-grow")
        self.match = match

    def depends_on(self) -> Any:
        return None  # the table draws it whenever the match changes

    def delay(self) -> float:
        """Seconds for people to take in what is shown before a bot's next move."""
        return 0.8

    def draw(self) -> None:
        game, hint = self.match.shown, self.match.hint
        seen = game.seen_by(game.to_move if self.match.waiting else next(iter(self.match.people), 0))
        moves = game.moves() if self.match.waiting else []
        buttons = [button(" ".join(map(str, m.values())), "move", primary=m == hint, move=m) for m in moves]
        turn = None if game.over else h("h2", seat_mark(game.to_move), f" {game.names[game.to_move]} to move")
        facts = table([], [[h("strong", name), json.dumps(value, ensure_ascii=False)] for name, value in seen.items()])
        self.page.show(h("div.wl-card.wl-stack", turn, facts, h("div.wl-row", buttons)))

    def do_move(self, move: Move) -> None:
        self.match.play(move)


class PlayTable(Pane):
    def __init__(self, desk: Desk, scene: type[Scene] = Scene, big: bool = False, teams: bool = False) -> None:
        super().__init__(desk, "wl-grow")
        self.teams = teams or big  # people in every seat, until told otherwise
        self.make_scene, self.big, self.slot = scene, big, "projector" if big else "game"
        self.match: Match | None = None
        self.count = desk.players
        self.seating: dict[str, str] = {}
        self._store: Any = None

    def depends_on(self) -> Any:
        return self.desk.store, self.desk.deck

    def draw(self) -> None:
        if self._store is not self.desk.store:
            self._leave()
            self._store = self.desk.store
            with self.guard():
                self._resume()
        self.page.show(self._bar(self.match) if self.match else self._seating())

    def do_seat(self, name: str, value: str) -> None:
        self.seating[name] = value

    def do_count(self, value: str) -> None:
        self.count = int(value)
        self.draw()

    def do_start(self, draw_lots: bool = False, variant: str = "", **seating: str) -> None:
        self.seating |= seating
        seats = [self._seat(seat) for seat in range(self.count)]
        first = SystemRandom().randrange(self.count) if draw_lots else 0
        names, bots = zip(*seats[first:], *seats[:first])
        deck = self.desk.deck.with_rules(**self.make_scene.variants.get(variant, {}))
        self._sit(Match(self.desk, new_game(deck, names), [level or None for level in bots], self.big))

    def do_new(self, sure: bool = False) -> None:
        if self.match and self.match.game.turns and not (self.match.game.over or sure):
            self.desk.notices.ask("Leave this game unfinished?", {"Start a new game": lambda: self.do_new(True)})
            return
        self._leave()
        self.desk.store.remember(self.slot, None)
        self.draw()

    def do_match(self, action: str, **args: Any) -> None:
        if self.match and action in ("undo", "ask_hint", "pause", "look"):
            getattr(self.match, action)(**args)

    def do_log(self) -> None:
        if self.match:
            text = json.dumps(self.match.game.log, ensure_ascii=False)
            self.page.download(f"{file_stem(self.desk.deck.name)}-game.json", text.encode())

    def _resume(self) -> None:
        if data := self.desk.store.recall(self.slot):
            match = Match(self.desk, replay(data["log"]), data["bots"], self.big)
            match.resume(data)
            match.paused = not match.game.over
            self._sit(match)

    def _sit(self, match: Match) -> None:
        self.match, self.scene = match, self.make_scene(match)
        match.changed, match.delay = self._changed, self.scene.delay
        self.children = (self.page, self.scene)
        match.update()

    def _leave(self) -> None:
        if self.match:
            self.match.paused, self.match.changed = True, lambda: None
        self.match, self.children = None, (self.page,)

    def _changed(self) -> None:
        self.draw()
        self.scene.draw()
        self.desk.later(0.2, self._keep)

    def _keep(self) -> None:
        if self.match:
            self._store.remember(self.slot, self.match.to_data())

    def _seat(self, seat: int) -> tuple[str, str]:
        """A seat's name, and its bot's level or nothing."""
        level = self.seating.get(f"who{seat}", "" if self.teams or not seat else self.desk.profile.name)
        usual = f"Bot {seat + 1}" if level else f"Team {seat + 1}" if self.teams else f"Player {seat + 1}"
        return cell_text(self.seating.get(f"name{seat}")) or usual, level

    def _seating(self) -> Markup:
        spec, rows = self.desk.deck.spec, []
        who = {"": "People" if self.teams else "A person or team"} | {level: f"{level.title()} bot" for level in LEVELS}
        for seat in range(self.count):
            name, level = f"name{seat}", f"who{seat}"
            wiring: dict[str, Any] = {"name": name, "value": self.seating.get(name, ""), "maxlength": 30}
            entry = h(
                "input", placeholder=f"{'Team' if self.teams else 'Player'} {seat + 1}", aria_label="Name", **wiring
            )
            picker = select(
                who, self._seat(seat)[1], name=level, do="seat", args={"name": level}, aria_label="Played by"
            )
            rows.append(h("div.wl-row", seat_mark(seat), entry, picker))
        counts = {n: n for n in range(spec.players[0], spec.players[1] + 1)}
        count = field("Teams" if self.teams else "Seats", select(counts, self.count, do="count"))
        lots = h("label.wl-row", h("input", type="checkbox", name="draw_lots"), "Roll for who starts")
        order = h("p.wl-note", "The youngest takes the first seat.") if self.make_scene.youngest_starts else lots
        start = h("button.wl-button.wl-primary", "Start the game", h("kbd", "Enter"), key="enter")
        head = h("div.wl-row", h("h2", "Who is playing?"), h("span.wl-push", count))
        return h("form.wl-card.wl-stack.wl-seating", head, self._variants(), rows, order, start, do="start")

    def _variants(self) -> Markup | None:
        variants, deck = self.make_scene.variants, self.desk.deck
        own = next((name for name, rules in variants.items() if deck.with_rules(**rules) == deck), "")
        return field("Play", select({name: name for name in variants}, own, name="variant")) if variants else None

    def _edited(self, match: Match) -> bool:
        """Whether the deck has changed since the game began, other than by the choice of game."""
        variants = [{}, *self.make_scene.variants.values()]
        return all(match.game.deck != self.desk.deck.with_rules(**rules) for rules in variants)

    def _bar(self, match: Match) -> Markup:
        game, at = match.game, match.shown.moves_made

        def control(label: str, key: str, enabled: bool, action: str, **args: Any) -> Markup:
            return button(label, "match", key, action == "pause" and match.paused, enabled, action=action, **args)

        controls = [
            control("Resume" if match.paused else "Pause", "escape", not game.over, "pause", paused=not match.paused),
            control("Hint", "?", match.waiting, "ask_hint"),
            control("Undo", "backspace", match.can_undo, "undo"),
            control("Back", "[", at > 0, "look", moves=at - 1),
            control("Forward", "]", match.replaying, "look", moves=at + 1),
            match.replaying and control("To the end", "end", True, "look", moves=game.moves_made),
        ]
        ends = [not self.big and button("Save the log", "log"), button("New game", "new", "alt+n", game.over)]
        return h(
            "div.wl-row.wl-table-bar",
            h("strong", self._status(match), role="status"),
            h("span.wl-push"),
            controls,
            ends,
        )

    def _status(self, match: Match) -> str:
        game = match.game
        if match.replaying:
            return f"Replay: move {match.shown.moves_made} of {game.moves_made}"
        if not game.over:
            edited = " · with the deck as it was when the game began" * (self._edited(match) and not self.big)
            return f"{'Paused at turn' if match.paused else 'Turn'} {game.turns + 1}{edited}"
        if not game.winners:
            return "The game ended without a winner"
        who = listed(game.names[seat] for seat in game.winners)
        result = "share the win" if len(game.winners) > 1 else "wins"
        return f"{who} {result}{' in a stalemate' * (game.ending == 'stalemate')}"
