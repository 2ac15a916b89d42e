"""A turn of Air Routes: lay cards, change tiles, fly, and close a space. The mode says what happens to tags."""

from collections.abc import Sequence
from typing import Any, TypeVar

from wordlab.core.display.game import Spread
from wordlab.core.errors import MoveError, quoted
from wordlab.core.game import Game, part
from wordlab.core.kind import Bot, Move
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.routes.engine import choices, quick_play, views
from wordlab.games.routes.engine.board import Board
from wordlab.games.routes.engine.closures import Closures
from wordlab.games.routes.engine.drop_your_bags import DropYourBags
from wordlab.games.routes.engine.layouts import fill_frame, first_cards
from wordlab.games.routes.engine.lost_luggage import LostLuggage
from wordlab.games.routes.engine.mode import Mode
from wordlab.games.routes.engine.position import Luggage, Phase, Position, Stock, Turn
from wordlab.games.routes.engine.sight import Sight
from wordlab.games.routes.engine.spaces import HEADING_OF, Cell, Lie, cell_at, lies_of, place
from wordlab.games.routes.engine.tables import Route, box_of, tidy_side
from wordlab.words.tiles import Word

M = TypeVar("M", bound=Mode)

# What each phase asks for, to explain a move that comes out of order.
_DUE = {
    "lay": "Lay the card that was drawn first.",
    "change": "Change tiles, fly, or end the turn.",
    "fly": "Tiles are changed before the flight, not after it.",
    "close": "The die is rolled. Put it on a free space.",
    "score": "All planes are grounded. Score your words.",
}


class AirRoutes(Game):
    """Each `on_` method checks a move. What a sound move then does has a method of its own."""

    def setup(self) -> None:
        """Shuffle the tags, lay out the table, and let the mode deal or stack the tags."""
        box = box_of(self.deck)
        self.dropping = self.rules["mode"] == "drop"
        self.cards = self.rules["layout"] == "cards"
        spare = self.shuffled(box.singles if self.dropping else box.tags)
        layout = first_cards(self) if self.cards else fill_frame(self, homes_at_edge=self.dropping)
        luggage = [Luggage(swaps=self.rules["swaps"]) for _ in self.names]
        stock = Stock(spare, pile=layout.pile)
        self.position = Position(layout.board, stock, luggage, Turn(spaces=0))
        mode = DropYourBags if self.dropping else LostLuggage
        self.mode: Mode = mode(self, self.position)
        self.mode.open_airports(list(layout.board.airports))
        self.closures = Closures(self.deck, self.position)
        self.quarter_turns = layout.quarter_turns
        self.visited: set[Cell] = set()
        self.idle_turns = 0  # since a tag was last taken or dropped
        self._begin_turn()

    @property
    def board(self) -> Board:
        return self.position.board

    @property
    def turn(self) -> Turn:
        return self.position.turn

    @property
    def changes_left(self) -> int:
        """Tiles are changed before the flight, so none are left once it has begun."""
        turn = self.position.turn
        if turn.phase not in ("lay", "change"):
            return 0
        return self.rules["tile_changes"] - len(turn.changed)

    def legal_moves(self) -> list[Move]:
        return choices.moves_in(self)

    def seen_by(self, seat: int) -> dict[str, Any]:
        return views.seen_by(self, seat)

    def laid_out(self, seat: int) -> Spread:
        return views.laid_out(self, seat)

    def bot_view(self, seat: int) -> Sight:
        return views.sight_of(self, seat, self.board.copy())

    def standing(self) -> list[float]:
        return self.mode.standing()

    def tally(self) -> dict[str, Any]:
        return views.tally(self)

    def play_out(self, bots: Sequence[Bot]) -> None:
        """The quick way writes no log, and would pass over the moves that a subclass has changed."""
        may_be_quick = not self._logged and type(self) is AirRoutes
        if may_be_quick and quick_play.play_out(self, bots):
            return
        super().play_out(bots)

    def _begin_turn(self) -> None:
        drawn = self.position.stock.draw_cards(self.rules["cards_per_turn"])
        self.position.turn = Turn(self.rules["flight"], drawn=drawn)
        self.closures.count_down(self.to_move)
        self._next_card()

    def _during(self, *phases: Phase) -> None:
        """Refuse a move that belongs to another part of the turn."""
        if self.turn.phase not in phases:
            raise MoveError(f"That cannot be done now. {_DUE[self.turn.phase]}")

    def _only_in(self, mode: type[M]) -> M:
        """The game's mode, for a move that the other mode lacks."""
        if not isinstance(self.mode, mode):
            raise MoveError(f"That move is only in {mode.title}. Choose one from moves().")
        return self.mode

    # Laying cards

    def on_lay(self, move: Move) -> None:
        self._during("lay")
        cell = cell_at(move.get("at"))
        card = self.turn.drawn[0]
        if cell not in self.board.spaces_for(card):
            _ = catalogue_of(self.deck)
            raise MoveError(_("Lay a card on an empty space that touches the table. An airport goes beside a route."))
        if isinstance(card, Route):
            self.board.put(cell, _lie(move, card))
        else:
            self.board.put(cell, card)
            self.mode.open_airports([cell])
        self.board.grow(cell)
        del self.turn.drawn[0]
        self._next_card()

    def _next_card(self) -> None:
        """An airport with no place to go goes under the pile."""
        turn = self.position.turn
        while turn.drawn and not self.board.spaces_for(turn.drawn[0]):
            self.position.stock.pile.append(turn.drawn.pop(0))
        turn.phase = "lay" if turn.drawn else "change"

    # Changing tiles

    def on_change(self, move: Move) -> None:
        self._during("change")
        cell = cell_at(move.get("at"))
        if cell not in self.board.routes:
            raise MoveError(f"There is no route tile at {place(cell)}. Only route tiles can be changed.")
        if refusal := self.why_fixed(cell):
            raise MoveError(refusal)
        lie = _lie(move, self.board.routes[cell].route)
        if lie is self.board.routes[cell]:
            raise MoveError("The tile already lies that way. Flip it or rotate it.")
        self.change(cell, lie)

    def why_fixed(self, cell: Cell) -> str:
        """Why a route tile cannot change now, or nothing if it can."""
        _ = catalogue_of(self.deck)
        if not self.board.is_free(cell):
            return _("A tile under a plane or a die cannot change. Choose another.")
        if cell not in self.turn.changed and not self.changes_left:
            return _.plural(
                "A turn changes at most {n} tile. Fly, or end the turn.",
                "A turn changes at most {n} tiles. Fly, or end the turn.",
                self.rules["tile_changes"],
            )
        return ""

    def change(self, cell: Cell, lie: Lie) -> None:
        """Changing a tile again in the same turn costs nothing more, and putting it back costs nothing at all."""
        routes = self.position.board.routes
        changed = self.position.turn.changed
        at_first = changed.setdefault(cell, routes[cell])
        if lie is at_first:
            del changed[cell]
        routes[cell] = lie

    # Flying

    def on_fly(self, move: Move) -> None:
        self._during("change", "fly")
        path = [cell_at(step) for step in part(move, "path", list)]
        if not 0 < len(path) <= self.turn.spaces:
            raise MoveError(f"That flight is {len(path)} spaces long, and you have {self.turn.spaces} left.")
        self.board.check_flight(self.to_move, path, may_turn_back=self.turn.phase == "change")
        self.fly(path)

    def fly(self, path: Sequence[Cell]) -> None:
        """Entering an airport is a landing. One that wins the game ends the flight."""
        seat = self.to_move
        turn = self.position.turn
        for airport in filter(self.position.board.airports.__contains__, path):
            self.visited.add(airport)
            turn.landed = airport not in turn.served
            if self.mode.land(seat, airport):
                self._move_plane(path[: path.index(airport) + 1])
                self.win(seat)
                return
        self._move_plane(path)

    def _move_plane(self, path: Sequence[Cell]) -> None:
        """Each tile entered is one space."""
        seat = self.to_move
        board = self.position.board
        turn = self.position.turn
        if not turn.flown:
            turn.flown.append(board.planes[seat])
        turn.flown += path
        turn.phase = "fly"
        turn.spaces -= len(path)
        turn.landed = turn.landed and path[-1] in board.airports
        board.planes[seat] = path[-1]
        board.headings[seat] = HEADING_OF[path[-1] - turn.flown[-2]]

    def win(self, seat: int) -> None:
        self.finish([seat])
        self.end_turn()

    # Tags

    def on_drop(self, move: Move) -> None:
        self._during("change", "fly")
        mode = self._only_in(DropYourBags)
        tag = part(move, "tag", str)
        word = mode.check_drop(self.to_move, tag)
        if mode.drop(self.to_move, tag, word):
            self.win(self.to_move)

    def on_swap(self, move: Move) -> None:
        self._only_in(DropYourBags).swap(self.to_move, part(move, "tag", str))
        self.pass_on()

    def on_control(self, move: Move) -> None:
        self._during("change", "fly")
        self._only_in(LostLuggage).control(self.to_move, _tags(move.get("tags")))

    def on_arrange(self, move: Move) -> None:
        """Any seat may lay out its words at any time, and choose other tags for its airport's word."""
        mode = self._only_in(LostLuggage)
        seat = part(move, "seat", int, self.to_move)
        has_scored = self.turn.phase == "score" and seat < self.to_move
        if seat not in range(self.players) or has_scored:
            raise MoveError("Tags are arranged by a seat at the table that has not yet scored.")
        words = [_tags(word) for word in part(move, "words", list)]
        control = _tags(move["control"]) if "control" in move else None
        mode.arrange(seat, words, control)

    def on_score(self, move: Move) -> None:
        if self.turn.phase != "score":
            raise MoveError("Words are scored when every plane is grounded. Until then, arrange them.")
        mode = self._only_in(LostLuggage)
        if "words" in move:
            self.on_arrange(move | {"seat": self.to_move})
        self.score(mode)

    def score(self, mode: LostLuggage) -> None:
        """The seat to move has its final words. After the last seat, the game is over."""
        mode.settle(self.to_move)
        if self.to_move + 1 < self.players:
            self.to_move += 1
        else:
            self.finish(mode.winners())
            self.end_turn(dead=self.idle_turns > 0)

    # Closures

    def on_lower(self, move: Move) -> None:
        self._during("change", "fly")
        self.closures.lower(self.to_move, cell_at(move.get("at")))

    def on_roll(self, move: Move) -> None:
        self._during("change", "fly")
        if not self.closures.may_roll(self.to_move):
            raise MoveError("A closure needs a die in hand, a free space, and the closures rule.")
        self.turn.rolled = self.roll()
        self.turn.phase = "close"
        self.turn.landed = False

    def roll_unasked(self) -> int:
        """For a simulation: the very number that the move "roll" would give now."""
        self.count_move()
        self._random = None
        return self.roll()

    def on_close(self, move: Move) -> None:
        if self.turn.phase != "close":
            raise MoveError("Roll your die, then put it on a free airport, or a free route that is beside no airport.")
        self.closures.close(self.to_move, cell_at(move.get("at")))
        self.pass_on()

    # The end of a turn

    def on_end(self, move: Move) -> None:
        self._during("change", "fly")
        self.pass_on()

    def pass_on(self) -> None:
        """Play goes to the next plane that still flies. When none does, the seats score in order."""
        position = self.position
        self.idle_turns = 0 if position.turn.served else self.idle_turns + 1
        achieved_nothing = self.idle_turns > 0
        if winners := self._stalemate_winners():
            self.finish(winners, "stalemate")
            self.end_turn(dead=achieved_nothing)
            return
        following = self._next_flying()
        if following is None:
            position.turn = Turn(spaces=0, phase="score")
            self.to_move = 0
            return
        self.end_turn(following, dead=achieved_nothing)
        if not self.over:
            self._begin_turn()

    def _stalemate_winners(self) -> list[int]:
        """Tell the mode that a turn has ended. Grounding and stalemates wait until no card is left to lay."""
        if not self.position.all_laid:
            return []
        idle = self.idle_turns >= self.rules["idle_rounds"] * self.players
        return self.mode.end_turn(self.to_move, idle)

    def _next_flying(self) -> int | None:
        """The next seat whose plane is not grounded, which may be the same seat again."""
        for step in range(1, self.players + 1):
            seat = (self.to_move + step) % self.players
            if not self.position.luggage[seat].grounded:
                return seat
        return None


def _lie(move: Move, route: Route) -> Lie:
    """The way that a move asks a route tile to lie."""
    paths = tidy_side(part(move, "paths", str).upper())
    for lie in lies_of(route):
        if lie.paths == paths:
            return lie
    ways = ", ".join(lie.paths for lie in lies_of(route))
    raise MoveError(f"This tile cannot show {quoted(move['paths'])}. Choose from {ways}.")


def _tags(given: object) -> Word:
    """The tags that a move names."""
    if type(given) is not list or not all(type(tag) is str for tag in given):
        raise MoveError('Write tags as a list, such as ["C", "A", "T"].')
    return given
