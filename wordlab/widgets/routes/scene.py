"""A game of Air Routes at the table, for the mouse and the keyboard alike."""

from math import dist
from typing import Any, cast

from markupsafe import Markup

from wordlab.core.vocabulary import words_of
from wordlab.games.routes.board import faces_of, place
from wordlab.games.routes.play import AirRoutes
from wordlab.games.routes.tables import CURVED, FACES, SIDES, Route, turned
from wordlab.widgets.html import h
from wordlab.widgets.match import Match
from wordlab.widgets.routes import pieces, scoreboard
from wordlab.widgets.routes.pieces import AirPage, gauge, keyed, tag, tile
from wordlab.widgets.routes.rack import Rack
from wordlab.widgets.routes.sky import SECONDS_A_SPACE, At, Marks, Sky, at_of
from wordlab.widgets.table import Scene, seat_mark

_ARROWS = {"left": ("←", 0, -1), "up": ("↑", -1, 0), "down": ("↓", 1, 0), "right": ("→", 0, 1)}
_HINTS = {
    "change": "Turn the marked tile, as shown.",
    "fly": "Fly along the green dots.",
    "lay": "Lay the card on the marked space.",
    "close": "Put the die on the marked space.",
    "lower": "Lower the marked die.",
    "roll": "Roll your die, and close a space.",
    "end": "End your turn.",
    "score": "Lay out the words that a bot found, and score.",
}


def _ways(route: dict[str, Any]) -> list[str]:
    return [SIDES[face] for face in faces_of(Route(route["front"], route["back"]))]


class AirScene(Scene, Rack):
    youngest_starts = True

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.page = AirPage(self, cls="wl-grow")
        self.children = (self.page,)
        self.marks, self.draft = Marks(close_up=match.notes.get("close_up", match.big)), []
        self.seat, self.card_side, self.swapping = next(iter(match.people), 0), "", False
        self._turn: Any = None
        self._offer: Any = None
        self._flown: list[At] = []

    @property
    def game(self) -> AirRoutes:
        return cast(AirRoutes, self.match.shown)

    def delay(self) -> float:
        flying = SECONDS_A_SPACE * len(self.marks.leg)
        return (0.8 if self.match.big else 0.45) + flying

    def draw(self) -> None:
        game, match = self.game, self.match
        if not game.over and (game.to_move in match.people or not match.people):
            self.seat = game.to_move
        self.view = view = game.view(self.seat)
        offered = words_of(game.deck).known("expert")
        for airport in view["airports"]:  # a rude word is a legal drop, but is not put on show
            airport["word"] *= airport["word"] in offered
        self.airports = {at_of(airport): airport for airport in view["airports"]}
        self.routes = {at_of(route): route for route in view["routes"]}
        self._mark()
        board = h("div.ar-board", Sky(view, self.marks, game.dropping).drawing())
        left = h("div.ar-column", scoreboard.players(view, game.rules, game.closures), self._keys())
        self.page.show(
            h(
                "div.ar-scene",
                left,
                board,
                h("div.ar-column", self._panel(), self._hand()),
                cls="ar-dropping" * game.dropping,
            )
        )

    def _mark(self) -> None:
        game, view, marks, waiting = self.game, self.view, self.marks, self.match.waiting
        flown, mover = list(map(at_of, view["flown"])), view["players"][view["to_move"] or 0]
        if flown != self._flown:
            onward = flown[: len(self._flown)] == self._flown
            marks.leg, self._flown = flown[max(len(self._flown) - 1, 0) :] if onward else [], flown
        if (turn := (view["turns"], mover["at"], waiting)) != self._turn:
            self._turn, self.swapping, marks.cursor = turn, False, at_of(mover) if waiting else None
        marks.flights, marks.spaces, marks.card, marks.hint = {}, [], None, self.match.hint or {}
        if waiting and view["phase"] in ("change", "fly"):
            flights = game.board.flights(game.to_move, view["spaces_left"], view["phase"] == "change")
            marks.flights = {at_of(place(cell)): [at_of(place(c)) for c in path] for cell, path in flights.items()}
        elif waiting and view["phase"] == "close":
            marks.spaces, marks.card = list(map(at_of, game.moves())), pieces.die(view["rolled"])
        elif waiting and view["phase"] == "lay":
            card = view["drawn"][0]
            if "front" in card and self.card_side not in _ways(card):
                self.card_side = card["front"]
            marks.spaces, marks.card = list(dict.fromkeys(map(at_of, game.moves()))), self._card(card, self.card_side)
        if marks.spaces and (offer := (view["turns"], view["phase"], len(view["drawn"]))) != self._offer:
            self._offer, marks.cursor = offer, min(marks.spaces, key=lambda at: dist(at, mover["at"]))
        in_reach = [at for at in marks.flights if at in self.airports]
        marks.numbered = sorted(in_reach, key=lambda at: not self._offers(at))[:9]

    def _offers(self, at: At) -> bool:
        """Whether a landing there could still do something this turn."""
        view, own = self.view, self.view["players"][self.seat]
        if self.game.dropping and not own["hand"]:
            return at == at_of(own["home"])
        useful = self.game.dropping or (view["collecting"] if self.airports[at]["tags"] else view["controlling"])
        return useful and list(at) not in view["served"]

    # The panel that says what to do

    def _panel(self) -> Markup:
        view, match = self.view, self.match
        if view["over"]:
            return h("div.wl-card.wl-stack", h("h2", "The result"), scoreboard.results(view))
        head = h("h2.ar-turn", seat_mark(view["to_move"]), view["names"][view["to_move"]])
        rules, flying = self.game.rules, view["phase"] in ("change", "fly")
        gauges = flying and h(
            "div.ar-gauges",
            gauge(
                "tile to turn" if view["changes_left"] == 1 else "tiles to turn",
                view["changes_left"],
                rules["tile_changes"],
            ),
            gauge(
                "space to fly" if view["spaces_left"] == 1 else "spaces to fly", view["spaces_left"], rules["flight"]
            ),
        )
        steps = {"lay": self._laying, "close": self._closing, "score": self._scoring}
        step = steps.get(view["phase"], self._flying)() if match.waiting else h("p.wl-note", self._news())
        # New buttons after each move, so that one which was clicked does not keep the focus and answer to Space.
        buttons = h("div.wl-stack", self._hint(), step, id=f"ar-step{self.game.moves_made}")
        return h("div.wl-card.wl-stack.ar-panel", head, gauges, buttons, aria_live="polite")

    def _news(self) -> str:
        view = self.view
        if self.match.paused:
            return "Paused. Press Escape to go on."
        landings = [self.airports[at] for at in self._flown[1:] if at in self.airports]
        stops = [f"{a['code']} ({a['word'].upper()})" if a["word"] else a["code"] for a in landings]
        doing = {
            "lay": "Laying cards…",
            "close": f"Rolled {view['rolled']}, to close a space…",
            "score": "Making words…",
        }
        return doing.get(view["phase"]) or (f"Flew to {' → '.join(stops)}" if stops else "Planning a flight…")

    def _hint(self) -> Markup | None:
        if not (move := self.match.hint):
            return None
        tags = " ".join(move.get("tags", [move.get("tag", "")]))
        advice = (
            _HINTS.get(move["name"])
            or f"{move['name'].title()} {'this airport with ' * (move['name'] == 'control')}{tags}."
        )
        if "path" in move and (airport := self.airports.get(at_of(move["path"][-1]))):
            advice = f"Fly to {airport['code']}, along the green dots."
        return h("div.wl-row.ar-advice", h("span", advice), keyed("Do it", "move", ["!"], move=move))

    def _flying(self) -> list[Any]:
        view, game, marks = self.view, self.game, self.marks
        stops = [self._stop(number, at) for number, at in enumerate(marks.numbered, 1)]
        ends = [
            keyed(
                "End turn",
                "move",
                ["space", "."],
                not (view["changes_left"] or any(map(self._offers, marks.numbered))),
                move={"name": "end"},
            )
        ]
        ends += [keyed("Roll to close a space", "move", ["0"], move={"name": "roll"})] * game.may_roll
        ends += [keyed("Keep my tags" if self.swapping else "Swap a tag", "swapping", ["/"])] * game.may_swap
        return [
            h("p", self._prompt(bool(stops))),
            bool(stops) and h("div.ar-stops", stops),
            self._under_cursor(),
            h("div.wl-row", ends),
        ]

    def _prompt(self, in_reach: bool) -> Any:
        view, own = self.view, self.view["players"][self.seat]
        here = self.airports.get(at_of(own))
        if self.swapping:
            return "Choose the tag to trade for a spare one. That takes your whole turn."
        if here and own["grounded"]:
            return f"You control {here['code']} with {own['control']['word'].upper()}. Your plane is grounded."
        if here and self.game.may_control:
            return f"You may control {here['code']}: make a word from its code and some of your single letters."
        if here and self.game.dropping and own["hand"] and view["landed"]:
            return [
                "Drop a tag that makes a word with these, or fly on.",
                h("b.ar-mix", " ".join([*here["code"], *here["tags"]])),
            ]
        news = ""
        if here and view["phase"] == "fly" and not view["landed"] and here["word"]:
            news = f"{here['word'].upper()}! "
        if self.game.dropping and not own["hand"]:
            news += f"Now fly home to {self.airports[at_of(own['home'])]['code']}. "
        elif view["controlling"]:
            news += "Airports with no tags can now be controlled. "
        if view["changes_left"]:
            return news + (
                "Click tiles to turn them, then a lit airport to fly."
                if in_reach
                else "Click a route tile to turn it, until an airport lights up."
            )
        return news + ("Click a lit airport to fly there." if in_reach else "No airport is in reach.")

    def _stop(self, number: int, at: At) -> Markup:
        airport, spaces = self.airports[at], len(self.marks.flights[at])
        label = (
            h("kbd", number),
            h("strong", airport["code"]),
            [tag("".join(airport["tags"]))] * bool(airport["tags"] and self._offers(at)),
        )
        about = f"Fly {spaces} spaces to {airport['code']} {airport['name']}"
        return h("button.wl-button", label, do="fly", args={"at": at}, key=str(number), title=about, aria_label=about)

    def _under_cursor(self) -> Markup | None:
        """What can be done with the space that is pointed at."""
        view, game = self.view, self.game
        at = self.marks.cursor or at_of(view["players"][self.seat])
        actions: list[Any] = []
        if at in map(at_of, view["dice"]) and game.rules["countdown"] == "optional" and not game.turn.lowered:
            actions.append(keyed("Lower this die", "space", ["enter"], at=at))
        elif self._can_turn(at):
            actions += self._faces(self.routes[at], self.routes[at]["paths"])
        if at in self.marks.flights and at != at_of(view["players"][self.seat]):
            actions.append(keyed("Fly here", "fly", ["enter"], at=at))
        return h("div.wl-row", actions) if actions else None

    def _can_turn(self, at: At) -> bool:
        view = self.view
        free = at in self.routes and at not in map(at_of, view["players"] + view["dice"])
        return free and view["phase"] == "change" and (view["changes_left"] > 0 or list(at) in view["changed"])

    def _faces(self, route: dict[str, Any], showing: str) -> list[Markup]:
        faces = [
            h(
                "button.ar-face",
                tile(pieces.route(side), side),
                do="face",
                args={"side": side},
                aria_pressed=str(side == showing).lower(),
            )
            for side in _ways(route)
        ]
        rotated, flipped = (
            SIDES[turned(FACES[showing])],
            next(s for s in (route["front"], route["back"]) if (s in CURVED) != (showing in CURVED)),
        )
        return [
            h("div.ar-faces", faces),
            keyed("Rotate", "face", ["r"], side=rotated),
            keyed("Flip", "face", ["f"], side=flipped),
        ]

    def _laying(self) -> list[Any]:
        card, *later = self.view["drawn"]
        shown = [tile(self._card(card, self.card_side), "The card to lay", "ar-large")]
        shown += [tile(self._card(other, other.get("front", "")), "A card to lay next") for other in later]
        turning = "front" in card and h("div.wl-row", self._faces(card, self.card_side))
        return [h("p", "Lay this card on a dashed space."), h("div.wl-row", shown, self._here("Lay it")), turning]

    def _closing(self) -> list[Any]:
        rolled = self.view["rolled"]
        die = tile(pieces.die(rolled), f"A die showing {rolled}", "ar-large")
        return [
            h("p", f"You rolled {rolled}. Close a free airport, or a dashed route."),
            h("div.wl-row", die, self._here("Close it")),
        ]

    def _here(self, label: str) -> Markup | None:
        return (
            keyed(label, "space", ["enter"], True, at=self.marks.cursor)
            if self.marks.cursor in self.marks.spaces
            else None
        )

    def _scoring(self) -> list[Any]:
        prompt = h("p", "Every plane is grounded. Make your last words: a tag in no word costs you.")
        return [prompt, h("div.wl-row", keyed("Score my words", "move", ["alt+enter"], True, move={"name": "score"}))]

    def _card(self, card: dict[str, Any], side: str) -> Markup:
        return pieces.route(side) if "front" in card else pieces.airport(card["code"], card["runway"])

    def _hand(self) -> Markup | None:
        view, own = self.view, self.view["players"][self.seat]
        if view["over"] or self.match.replaying or not self.match.people:
            return None
        if not self.game.dropping:
            return self.rack(self.airports[at_of(own)]["code"] if self.match.waiting and self.game.may_control else "")
        live = self.match.waiting and (self.swapping or view["landed"])
        tags = [
            tag(t, do="tag", args={"tag": t}, key=t.lower() if live and t != "?" else None, disabled=not live)
            for t in own["hand"]
        ]
        note = live and h("span.wl-note", "Click one, or press its letter")
        return h(
            "div.wl-card.wl-stack",
            h("div.wl-row", h("h3", seat_mark(self.seat), " Tags"), note),
            h("div.ar-tags", tags),
        )

    def _keys(self) -> Markup:
        arrows = [
            h(
                "button.wl-button",
                arrow,
                do="point",
                args={"down": down, "across": across},
                key=key,
                aria_label=f"Point {key}",
                disabled=not self.marks.cursor,
            )
            for key, (arrow, down, across) in _ARROWS.items()
        ]
        return h(
            "div.wl-row.ar-keys",
            arrows,
            keyed("Zoom out" if self.marks.close_up else "Zoom in", "zoom", ["+", "-", "="]),
        )

    # What people do

    def do_space(self, at: list[int]) -> None:
        """A click on a space does the one thing that makes sense there."""
        if not self.match.waiting:
            return
        spot, view = at_of(at), self.view
        self.marks.cursor = spot
        self.draw()
        if view["phase"] == "lay":
            self.match.play(
                {"name": "lay", "at": at} | ({"paths": self.card_side} if "front" in view["drawn"][0] else {})
            )
        elif view["phase"] == "close":
            self.match.play({"name": "close", "at": at})
        elif spot in map(at_of, view["dice"]) and self.game.rules["countdown"] == "optional":
            self.match.play({"name": "lower", "at": at})
        elif spot in self.routes and view["phase"] == "change":
            if self._can_turn(spot) or spot not in self.marks.flights:  # the game says why a tile cannot turn
                ways = _ways(self.routes[spot])
                self.do_face(ways[(ways.index(self.routes[spot]["paths"]) + 1) % len(ways)])
        elif view["phase"] != "score":
            self.do_fly(at)

    def do_face(self, side: str) -> None:
        if self.view["phase"] == "lay":
            self.card_side = side
            self.draw()
        elif self.marks.cursor in self.routes and side != self.routes[self.marks.cursor]["paths"]:
            self.match.play({"name": "change", "at": self.marks.cursor, "paths": side})

    def do_fly(self, at: list[int]) -> None:
        if (spot := at_of(at)) not in self.marks.flights:
            name = self.airports[spot]["code"] if spot in self.airports else "That space"
            remedy = "Turn a tile to open a way, or choose" if self.view["changes_left"] else "Choose"
            raise ValueError(f"{name} is out of reach: no open path is short enough. {remedy} a lit airport.")
        self.match.play({"name": "fly", "path": self.marks.flights[spot]})

    def do_tag(self, tag: str) -> None:
        self.match.play({"name": "swap" if self.swapping else "drop", "tag": tag})

    def do_swapping(self) -> None:
        self.swapping = not self.swapping
        self.draw()

    def do_point(self, down: int, across: int) -> None:
        if self.marks.cursor:
            spot = self.marks.cursor[0] + down, self.marks.cursor[1] + across
            if spot in self.routes or spot in self.airports or spot in self.marks.spaces:
                self.marks.cursor = spot
                self.draw()

    def do_zoom(self) -> None:
        self.match.notes["close_up"] = self.marks.close_up = not self.marks.close_up
        self.match.changed()
