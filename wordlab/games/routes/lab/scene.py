"""A game of Air Routes at the table: what each click and key does."""

from typing import cast

from markupsafe import Markup

from wordlab.core.vocabulary import words_of
from wordlab.games.routes.engine.play import AirRoutes
from wordlab.games.routes.lab.marks import Marks, at_of, sides_of
from wordlab.games.routes.lab.panel import Panel
from wordlab.games.routes.lab.pieces import AirPage, keyed, tag
from wordlab.games.routes.lab.players import GAMES, players
from wordlab.games.routes.lab.rack import Rack
from wordlab.games.routes.lab.sky import SECONDS_A_SPACE, Sky
from wordlab.widgets.html import h
from wordlab.widgets.match import Match
from wordlab.widgets.table import Scene, seat_mark

_ARROWS = {"left": ("←", 0, -1), "up": ("↑", -1, 0), "down": ("↓", 1, 0), "right": ("→", 0, 1)}
VARIANTS = {
    f"{name}, {table}": {"mode": mode, "layout": layout}
    for mode, (name, _) in GAMES.items()
    for layout, table in (("board", "on the board"), ("cards", "with cards"))
}


class AirScene(Scene, Rack):
    youngest_starts, variants = True, VARIANTS

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.page = AirPage(self, cls="wl-grow")
        self.children = (self.page,)
        self.marks, self.draft = Marks(match.notes.get("close_up", match.big)), []
        self.seat = next(iter(match.people), 0)

    @property
    def game(self) -> AirRoutes:
        return cast(AirRoutes, self.match.shown)

    def delay(self) -> float:
        return (0.8 if self.match.big else 0.45) + SECONDS_A_SPACE * len(self.marks.leg)

    def draw(self) -> None:
        game, match, marks = self.game, self.match, self.marks
        if not game.over and (game.to_move in match.people or not match.people):
            self.seat = game.to_move
        self.view = game.view(self.seat)
        for airport in self.view["airports"]:
            if airport["word"] not in words_of(game.deck).known("expert"):
                airport["word"] = ""  # a rude word is a legal drop, but is not put on show
        marks.update(game, self.view, match.waiting, match.hint)
        left = h("div.ar-column", players(self.view, game.rules, game.closures), self._keys())
        right = h("div.ar-column", Panel(match, marks).drawing(), self._hand())
        board = h("div.ar-board", Sky(marks).drawing())
        self.page.show(h("div.ar-scene", left, board, right, cls="ar-dropping" if game.dropping else ""))

    def _hand(self) -> Markup | None:
        marks, waiting = self.marks, self.match.waiting
        if self.view["over"] or self.match.replaying or not self.match.people:
            return None
        if not self.game.dropping:
            return self.rack(marks.airports[at_of(marks.own)]["code"] if waiting and self.game.may_control else "")
        live = waiting and (marks.swapping or self.view["landed"])
        tags = [
            tag(
                letter, do="tag", args={"tag": letter}, key=None if letter == "?" else letter.lower(), disabled=not live
            )
            for letter in marks.own["hand"]
        ]
        note = live and h("span.wl-note", "Click one, or press its letter")
        head = h("div.wl-row", h("h3", seat_mark(self.seat), " Tags"), note)
        return h("div.wl-card.wl-stack", head, h("div.ar-tags", tags))

    def _keys(self) -> Markup:
        arrows = []
        for key, (arrow, down, across) in _ARROWS.items():
            wiring = {"do": "point", "args": {"down": down, "across": across}, "key": key}
            arrows.append(
                h("button.wl-button", arrow, aria_label=f"Point {key}", disabled=not self.marks.cursor, **wiring)
            )
        zoom = keyed("Zoom out" if self.marks.close_up else "Zoom in", "zoom", ["+", "-", "="])
        return h("div.wl-row.ar-keys", arrows, zoom)

    def do_space(self, at: list[int]) -> None:
        """A click on a space does the one thing that makes sense there."""
        if not self.match.waiting:
            return
        marks, spot, phase = self.marks, at_of(at), self.view["phase"]
        marks.cursor = spot
        self.draw()
        if phase == "lay":
            paths = {"paths": marks.card_side} if "front" in self.view["drawn"][0] else {}
            self.match.play({"name": "lay", "at": at, **paths})
        elif phase == "close":
            self.match.play({"name": "close", "at": at})
        elif marks.can_lower(spot):
            self.match.play({"name": "lower", "at": at})
        elif spot in marks.routes and phase == "change":
            if marks.can_turn(spot) or spot not in marks.flights:  # the game says why a tile cannot turn
                sides = sides_of(marks.routes[spot])
                self.do_face(sides[(sides.index(marks.routes[spot]["paths"]) + 1) % len(sides)])
        elif phase != "score":
            self.do_fly(at)

    def do_face(self, side: str) -> None:
        marks = self.marks
        if self.view["phase"] == "lay":
            marks.card_side = side
            self.draw()
        elif marks.cursor in marks.routes and side != marks.routes[marks.cursor]["paths"]:
            self.match.play({"name": "change", "at": marks.cursor, "paths": side})

    def do_fly(self, at: list[int]) -> None:
        if (spot := at_of(at)) not in self.marks.flights:
            name = self.marks.airports[spot]["code"] if spot in self.marks.airports else "That space"
            remedy = "Turn a tile to open a way, or choose" if self.view["changes_left"] else "Choose"
            raise ValueError(f"{name} is out of reach: no open path is short enough. {remedy} a lit airport.")
        self.match.play({"name": "fly", "path": self.marks.flights[spot]})

    def do_tag(self, tag: str) -> None:
        self.match.play({"name": "swap" if self.marks.swapping else "drop", "tag": tag})

    def do_swapping(self) -> None:
        self.marks.swapping = not self.marks.swapping
        self.draw()

    def do_point(self, down: int, across: int) -> None:
        if (marks := self.marks).cursor:
            spot = marks.cursor[0] + down, marks.cursor[1] + across
            if spot in marks.routes or spot in marks.airports or spot in marks.spaces:
                marks.cursor = spot
                self.draw()

    def do_zoom(self) -> None:
        self.match.notes["close_up"] = self.marks.close_up = not self.marks.close_up
        self.match.changed()
