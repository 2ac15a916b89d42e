"""What is lit up on the board for the person to move, and what they are pointing at."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import dist

from markupsafe import Markup

from wordlab.core.kind import Move
from wordlab.core.vocabulary import words_of
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.routes.engine.play import AirRoutes
from wordlab.games.routes.engine.spaces import Cell, cell_at, lies_of, place
from wordlab.games.routes.engine.tables import Route
from wordlab.games.routes.engine.views import Data
from wordlab.games.routes.lab import pieces

At = tuple[int, int]  # a row and a column

MOST_NUMBERED = 9


def at_of(piece: Data | Sequence[int]) -> At:
    """Where a piece of a view is; or a space of a move."""
    row, column = piece["at"] if isinstance(piece, dict) else piece
    return row, column


def cell_of(at: At) -> Cell:
    return cell_at(list(at))


def sides_of(route: Data) -> list[str]:
    """Every way in which a route tile can lie."""
    return [lie.paths for lie in lies_of(Route(route["front"], route["back"]))]


class Marks:
    """One moment of a game as a seat sees it, with what can be done there."""

    def __init__(self, game: AirRoutes, seat: int, waiting: bool, hint: Move | None) -> None:
        self.game = game
        view = game.view(seat)
        self.view = view
        self.catalogue = catalogue_of(game.deck)
        self.waiting = waiting  # for a person to move
        self.hint = hint or {}
        self.airports = {at_of(airport): airport for airport in view["airports"]}
        self.routes = {at_of(route): route for route in view["routes"]}
        self.own = view["players"][seat]
        self.mover = view["players"][view["to_move"] or 0]
        self.flown = [at_of(step) for step in view["flown"]]
        self.flights = self._flights()  # to each space in reach
        self.spaces = self._spaces()  # where the card or the die may go
        self.in_reach = [at for at in self.flights if at in self.airports]
        self.numbered = sorted(self.in_reach, key=lambda at: not self.offers(at))[:MOST_NUMBERED]

    @property
    def here(self) -> Data | None:
        """The airport where this seat's plane stands."""
        return self.airports.get(at_of(self.own))

    def word_at(self, airport: Data) -> str:
        """What its last drop made. A rude word is a legal drop, but is not put on show."""
        word = airport["word"]
        return word.upper() if word in words_of(self.game.deck).known("expert") else ""

    def offers(self, at: At) -> bool:
        """Whether a landing there could still do something this turn."""
        if self.game.dropping and not self.own["tags"]:
            return at == at_of(self.own["home"])
        if list(at) in self.view["served"]:
            return False
        if self.game.dropping:
            return True
        return self.view["collecting"] if self.airports[at]["tags"] else self.view["controlling"]

    def can_turn(self, at: At) -> bool:
        return at in self.routes and self.view["phase"] == "change" and not self.game.why_fixed(cell_of(at))

    def can_lower(self, at: At) -> bool:
        return cell_of(at) in self.game.closures.lowerable()

    def why_not_fly(self, at: At) -> str:
        """What keeps the plane from a space that is not lit."""
        _ = self.catalogue
        cell = cell_of(at)
        board = self.game.board
        name = self.airports[at]["code"] if at in self.airports else _("That space")
        if cell in board.dice:
            return _("{name} is closed until its die counts down to 0. Choose a lit airport.", name=name)
        if cell in board.barred(self.game.to_move):
            return _("{name} has another plane on it. Choose a lit airport.", name=name)
        if at == at_of(self.mover):
            return _("Your plane is there already. Choose a lit airport.")
        if self.view["changes_left"]:
            return _("{name} is out of reach. Turn a tile to open a way, or choose a lit airport.", name=name)
        return _("{name} is out of reach: no open path is short enough. Choose a lit airport.", name=name)

    def _flights(self) -> dict[At, list[At]]:
        phase = self.view["phase"]
        if not self.waiting or phase not in ("change", "fly"):
            return {}
        flights = self.game.board.flights(self.game.to_move, self.view["spaces_left"], phase == "change")
        return {at_of(place(cell)): [at_of(place(step)) for step in path] for cell, path in flights.items()}

    def _spaces(self) -> list[At]:
        if not self.waiting or self.view["phase"] not in ("lay", "close"):
            return []
        return list(dict.fromkeys(map(at_of, self.game.moves())))


@dataclass
class Pointer:
    """What the screen remembers from one moment to the next."""

    close_up: bool
    cursor: At | None = None
    card_side: str = ""  # how the drawn route is to be laid
    swapping: bool = False
    leg: list[At] = field(default_factory=list)  # the flight just made, with the space that it left
    _last: Marks | None = None

    def follow(self, now: Marks) -> None:
        """Keep up with the game."""
        last = self._last
        self._last = now
        self._follow_flight(last.flown if last else [], now.flown)
        self._follow_play(last, now)
        drawn = now.view["drawn"]
        if drawn and "front" in drawn[0] and self.card_side not in sides_of(drawn[0]):
            self.card_side = drawn[0]["front"]

    def _follow_flight(self, before: list[At], now: list[At]) -> None:
        """Only a flight that has gone on has a leg to show. One that was undone has none."""
        if now == before:
            return
        went_on = now[: len(before)] == before
        took_off = max(len(before) - 1, 0)
        self.leg = now[took_off:] if went_on else []

    def _follow_play(self, last: Marks | None, now: Marks) -> None:
        """The cursor goes to the plane, to a space for a card or a die, or to a hint."""
        if last is None or _stop(now) != _stop(last):
            self.swapping = False
            self.cursor = at_of(now.mover) if now.waiting else None
        if now.spaces and (last is None or now.spaces != last.spaces):
            self.cursor = min(now.spaces, key=lambda at: dist(at, now.mover["at"]))
        if "at" in now.hint and (last is None or now.hint != last.hint):
            self.cursor = at_of(now.hint)

    def piece(self, view: Data) -> Markup:
        """The card or the die that is to be put down."""
        return pieces.card(view["drawn"][0], self.card_side) if view["drawn"] else pieces.die(view["rolled"])


def _stop(marks: Marks) -> object:
    """What changes when a plane comes to a new stop, or a new turn begins."""
    return marks.view["turns"], marks.mover["at"], marks.waiting
