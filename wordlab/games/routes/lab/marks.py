"""What is lit up on the board for the person to move, and what they are pointing at."""

from math import dist
from typing import Any

from markupsafe import Markup

from wordlab.core.kind import Move
from wordlab.games.routes.engine.board import faces_of, place
from wordlab.games.routes.engine.play import AirRoutes
from wordlab.games.routes.engine.tables import SIDES, Route
from wordlab.games.routes.lab import pieces

At = tuple[int, int]  # a row and a column
MOST_NUMBERED = 9


def at_of(piece: Any) -> At:
    row, column = piece["at"] if isinstance(piece, dict) else piece
    return row, column


def sides_of(route: dict[str, Any]) -> list[str]:
    """Every way in which a route tile can lie."""
    return [SIDES[face] for face in faces_of(Route(route["front"], route["back"]))]


class Marks:
    """One seat's view of a game, with what the screen adds to it."""

    def __init__(self, close_up: bool) -> None:
        self.close_up = close_up
        self.cursor: At | None = None
        self.card_side = ""  # how the drawn route is to be laid
        self.swapping = False
        self.flown: list[At] = []
        self.leg: list[At] = []  # the flight just made, with the space that it left
        self.hint: Move = {}
        self._stop: Any = None
        self._offer: Any = None

    def update(self, game: AirRoutes, view: dict[str, Any], waiting: bool, hint: Move | None) -> None:
        self.game, self.view = game, view
        self.airports = {at_of(airport): airport for airport in view["airports"]}
        self.routes = {at_of(route): route for route in view["routes"]}
        self.own, self.mover = view["players"][view["seat"]], view["players"][view["to_move"] or 0]
        self._follow_plane(waiting)
        self.flights = self._flights() if waiting else {}  # to each space in reach
        self.spaces = self._spaces() if waiting else []  # where the card or the die may go
        if hint and hint != self.hint and "at" in hint:
            self.cursor = at_of(hint)  # a close-up follows the cursor, so the hint comes into view
        self.hint = hint or {}
        in_reach = [at for at in self.flights if at in self.airports]
        self.numbered = sorted(in_reach, key=lambda at: not self.offers(at))[:MOST_NUMBERED]

    def _follow_plane(self, waiting: bool) -> None:
        flown = list(map(at_of, self.view["flown"]))
        if flown != self.flown:
            onward = flown[: len(self.flown)] == self.flown
            self.leg = flown[max(len(self.flown) - 1, 0) :] if onward else []
            self.flown = flown
        if (stop := (self.view["turns"], self.mover["at"], waiting)) != self._stop:
            self._stop, self.swapping = stop, False
            self.cursor = at_of(self.mover) if waiting else None

    def _flights(self) -> dict[At, list[At]]:
        if (phase := self.view["phase"]) not in ("change", "fly"):
            return {}
        flights = self.game.board.flights(self.game.to_move, self.view["spaces_left"], phase == "change")
        return {at_of(place(cell)): [at_of(place(step)) for step in path] for cell, path in flights.items()}

    def _spaces(self) -> list[At]:
        view = self.view
        if view["phase"] not in ("lay", "close"):
            return []
        if view["drawn"] and "front" in (card := view["drawn"][0]) and self.card_side not in sides_of(card):
            self.card_side = card["front"]
        spaces = list(dict.fromkeys(map(at_of, self.game.moves())))
        if (offer := (view["turns"], view["phase"], len(view["drawn"]))) != self._offer:
            self._offer, self.cursor = offer, min(spaces, key=lambda at: dist(at, self.mover["at"]))
        return spaces

    @property
    def piece(self) -> Markup:
        """The card or the die that is to be put on one of `spaces`."""
        view = self.view
        return pieces.card(view["drawn"][0], self.card_side) if view["drawn"] else pieces.die(view["rolled"])

    def offers(self, at: At) -> bool:
        """Whether a landing there could still do something this turn."""
        if self.game.dropping and not self.own["hand"]:
            return at == at_of(self.own["home"])
        if list(at) in self.view["served"]:
            return False
        return self.game.dropping or self.view["collecting" if self.airports[at]["tags"] else "controlling"]

    def can_turn(self, at: At) -> bool:
        view = self.view
        free = at in self.routes and at not in map(at_of, view["players"] + view["dice"])
        return free and view["phase"] == "change" and (view["changes_left"] > 0 or list(at) in view["changed"])

    def can_lower(self, at: At) -> bool:
        optional = self.game.rules["countdown"] == "optional"
        return optional and not self.game.turn.lowered and at in map(at_of, self.view["dice"])
