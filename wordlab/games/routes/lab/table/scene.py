"""A game of Air Routes at the table: what each click, tap and key does."""

from typing import cast

from markupsafe import Markup

from wordlab.core.wording.catalogues import to_translate
from wordlab.games.routes.engine.play import AirRoutes
from wordlab.games.routes.engine.tables import CURVED, FACES, SIDES, turned
from wordlab.games.routes.engine.views import Data
from wordlab.games.routes.lab.pieces import AirPage, keyed, tag_button
from wordlab.games.routes.lab.table.marks import At, Marks, Pointer, at_of, cell_of, sides_of
from wordlab.games.routes.lab.table.panel import Panel
from wordlab.games.routes.lab.table.players import players, rack_heading
from wordlab.games.routes.lab.table.rack import Rack
from wordlab.games.routes.lab.table.sky import SECONDS_A_SPACE, Sky
from wordlab.widgets.html import h
from wordlab.widgets.play.match import Match
from wordlab.widgets.play.scene import Scene
from wordlab.words.anagrams import BLANK

# Players read these, and know the game by its deck's name. So they say what is done, and name nothing.
VARIANTS = {
    to_translate("Collect tags for words, on a board"): {"mode": "collect", "layout": "board"},
    to_translate("Collect tags for words, laying cards as you go"): {"mode": "collect", "layout": "cards"},
    to_translate("Drop tags at airports, on a board"): {"mode": "drop", "layout": "board"},
    to_translate("Drop tags at airports, laying cards as you go"): {"mode": "drop", "layout": "cards"},
}

# Seconds between a bot's moves, on top of its flight.
PAUSE = 0.45
PROJECTED_PAUSE = 0.8


class AirScene(Scene):
    """The players on the left, the board in the middle, and on the right what to do and the tags to do it with."""

    youngest_starts = True
    own_curtain = True
    variants = VARIANTS

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.page = AirPage(self, cls="wl-grow")
        self.children = (self.page,)
        self.pointer = Pointer(close_up=match.notes.get("close_up", match.big))
        self.rack = Rack(match, next(iter(match.people), 0))

    @property
    def game(self) -> AirRoutes:
        return cast(AirRoutes, self.match.shown)

    def delay(self) -> float:
        pause = PROJECTED_PAUSE if self.match.big else PAUSE
        return pause + SECONDS_A_SPACE * len(self.pointer.leg)

    def draw(self) -> None:
        game = self.game
        match = self.match
        if game.to_move in match.people and game.to_move != self.rack.seat:
            self.rack = Rack(match, game.to_move)
        # Collected tags lie face up, so only a hand to drop waits behind the curtain.
        waiting = match.waiting and not (game.dropping and match.curtained)
        marks = Marks(game, self.rack.seat, waiting, match.hint if waiting else None)
        self.marks = marks
        self.pointer.follow(marks)
        left = h("div.ar-column", players(marks), self._keys())
        board = h("div.ar-board", Sky(marks, self.pointer).drawing())
        right = h("div.ar-column", Panel(match, marks, self.pointer).drawing(), self._tags())
        self.page.show(h("div.ar-scene", left, board, right, cls="ar-dropping" if game.dropping else ""))

    def _tags(self) -> Markup | None:
        """Those of the person who last had the move."""
        if self.game.over or self.match.replaying or not self.match.people:
            return None
        if not self.game.dropping:
            return self.rack.drawing(self.marks)
        return self._hand() if self.match.open_seat == self.rack.seat else None

    def _hand(self) -> Markup:
        """The tags to drop, which answer to their letters after a landing."""
        marks = self.marks
        _ = marks.catalogue
        live = marks.waiting and (self.pointer.swapping or marks.view["landed"])
        tags = []
        for letters in marks.own["hand"]:
            key = None if letters == BLANK else letters.lower()
            label = _("Tag {letters}", letters=letters)
            tags.append(tag_button(letters, label, do="tag", args={"tag": letters}, key=key, disabled=not live))
        note = live and h("span.wl-note", _("Click one, or press its letter"))
        head = h("div.wl-row", rack_heading(marks, self.rack.seat), note)
        return h("div.wl-card.wl-stack.ar-rack", head, h("div.ar-tags", tags))

    def _keys(self) -> Markup:
        _ = self.marks.catalogue
        arrows = [
            self._arrow("←", _("Point left"), "left", across=-1),
            self._arrow("↑", _("Point up"), "up", down=-1),
            self._arrow("↓", _("Point down"), "down", down=1),
            self._arrow("→", _("Point right"), "right", across=1),
        ]
        zoom = keyed(_("Zoom out") if self.pointer.close_up else _("Zoom in"), "zoom", ["+", "-", "="], repeat=True)
        return h("div.wl-row.ar-keys", arrows, zoom)

    def _arrow(self, sign: str, label: str, key: str, **step: int) -> Markup:
        idle = not self.pointer.cursor
        return h("button.wl-button", sign, aria_label=label, do="point", args=step, key=key, disabled=idle, repeat=True)

    # The board

    def do_space(self, at: list[int]) -> None:
        """A click on a space does the one thing that makes sense there."""
        marks = self.marks
        if not marks.waiting:
            return
        spot = at_of(at)
        self.pointer.cursor = spot
        self.draw()
        phase = marks.view["phase"]
        if phase == "lay":
            paths = {"paths": self.pointer.card_side} if "front" in marks.view["drawn"][0] else {}
            self.match.play({"name": "lay", "at": at, **paths})
        elif phase == "close":
            self.match.play({"name": "close", "at": at})
        elif marks.can_lower(spot):
            self.match.play({"name": "lower", "at": at})
        elif phase == "change" and spot in marks.routes:
            self._turn_tile(spot)
        elif phase != "score":
            self.do_fly(at)

    def _turn_tile(self, at: At) -> None:
        """To its next way of lying. One that cannot turn is only pointed at, if the plane could fly there."""
        route = self.marks.routes[at]
        if self.marks.can_turn(at):
            sides = sides_of(route)
            following = (sides.index(route["paths"]) + 1) % len(sides)
            self.do_face(sides[following])
        elif at not in self.marks.flights:
            raise ValueError(self.game.why_fixed(cell_of(at)))

    def do_face(self, side: str) -> None:
        """Show this side of the card to lay, or of the tile that is pointed at."""
        if self.marks.view["phase"] == "lay":
            self.pointer.card_side = side
            self.draw()
        elif side != self._held()["paths"]:
            self.match.play({"name": "change", "at": self.pointer.cursor, "paths": side})

    def do_rotate(self) -> None:
        self.do_face(SIDES[turned(FACES[self._held()["paths"]])])

    def do_flip(self) -> None:
        route = self._held()
        shows_front = (route["paths"] in CURVED) == (route["front"] in CURVED)
        self.do_face(route["back"] if shows_front else route["front"])

    def _held(self) -> Data:
        """The route that is being turned: the card to lay, or the tile that is pointed at."""
        if self.marks.view["phase"] == "lay":
            return self.marks.view["drawn"][0] | {"paths": self.pointer.card_side}
        return self.marks.routes[cast(At, self.pointer.cursor)]

    def do_fly(self, at: list[int]) -> None:
        spot = at_of(at)
        if spot not in self.marks.flights:
            raise ValueError(self.marks.why_not_fly(spot))
        self.match.play({"name": "fly", "path": self.marks.flights[spot]})

    def do_point(self, down: int = 0, across: int = 0) -> None:
        if not self.pointer.cursor:
            return
        row, column = self.pointer.cursor
        spot = row + down, column + across
        if spot in self.marks.routes or spot in self.marks.airports or spot in self.marks.spaces:
            self.pointer.cursor = spot
            self.draw()

    def do_zoom(self) -> None:
        self.pointer.close_up = not self.pointer.close_up
        self.match.notes["close_up"] = self.pointer.close_up
        self.match.update()

    # Dropping

    def do_tag(self, tag: str) -> None:
        """Drop it; or trade it, after "Swap a tag"."""
        self.match.play({"name": "swap" if self.pointer.swapping else "drop", "tag": tag})

    def do_swapping(self) -> None:
        self.pointer.swapping = not self.pointer.swapping
        self.draw()

    # Collecting

    def do_take(self, tag: str) -> None:
        self.rack.draft.append(tag)
        self.draw()

    def do_put_back(self, number: int) -> None:
        del self.rack.draft[number : number + 1]
        self.draw()

    def do_break(self, number: int) -> None:
        self.rack.break_up(number)

    def do_best(self) -> None:
        self.rack.find_best()

    def do_word(self, word: str = "", control: str = "") -> None:
        """The form's two buttons: Control, and Make word."""
        if control:
            self.rack.make_bid(word)
        else:
            self.rack.make_word(word)

    def do_confirm(self) -> None:
        self.rack.confirm()

    def do_withdraw(self) -> None:
        self.rack.bid = None
        self.draw()
