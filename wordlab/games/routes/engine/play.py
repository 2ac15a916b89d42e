"""A turn of Air Routes: laying cards, changing tiles, flying, closures, and how the game ends."""

from wordlab.core.errors import MoveError, quoted
from wordlab.core.game import part
from wordlab.core.kind import Move
from wordlab.games.routes.engine import views
from wordlab.games.routes.engine.board import Cell, cell_at, faces_of, place
from wordlab.games.routes.engine.luggage import LuggageRules
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.state import Sight, Turn
from wordlab.games.routes.engine.tables import FACES, SIDES, Airport, Face, Route, tidy_side


class AirRoutes(LuggageRules):
    def setup(self) -> None:
        super().setup()
        self._begin_turn()

    def _begin_turn(self) -> None:
        self.turn = Turn(self.rules["flight"], counts=self.counting)
        for cell in list(self.board.dice) if self.rules["countdown"] == "always" else ():
            self._lower(cell)
        count = self.rules["cards_per_turn"]
        self.turn.drawn, self.pile = self.pile[:count], self.pile[count:]
        self._next_card()

    def _next_card(self) -> None:
        while self.turn.drawn and not self.board.spaces_for(self.turn.drawn[0]):
            self.pile.append(self.turn.drawn.pop(0))
        self.turn.phase = "lay" if self.turn.drawn else "change"

    def _lower(self, cell: Cell) -> None:
        self.board.dice[cell] -= 1
        if not self.board.dice[cell]:
            del self.board.dice[cell]
            self.own.dice += 1

    @property
    def may_roll(self) -> bool:
        room = len(self.board.airports) > self.players + len(self.board.dice)  # the usual case, and quick to tell
        return self.closures and self.own.dice > 0 and (room or any(True for _ in self.board.closable()))

    @property
    def may_swap(self) -> bool:
        able = self.dropping and bool(self.own.swaps and self.own.hand and self.spare)
        return able and self.turn.phase == "change" and not self.turn.changed

    def on_lay(self, move: Move) -> None:
        self._during("lay")
        cell, card = cell_at(move.get("at")), self.turn.drawn[0]
        if cell not in self.board.rim or cell not in self.board.spaces_for(card):
            raise MoveError("Lay a card on an empty space that touches the table. An airport goes beside a route.")
        self.board.put(cell, card, _face(move, card) if isinstance(card, Route) else ())
        self.board.grow(cell)
        if isinstance(self.turn.drawn.pop(0), Airport):
            self._stack_tags([cell])
        self._next_card()

    def on_change(self, move: Move) -> None:
        """Flip or rotate a tile. Changing it again in the same turn costs nothing more."""
        self._during("change")
        cell, board, changed = cell_at(move.get("at")), self.board, self.turn.changed
        if cell not in board.routes:
            raise MoveError(f"There is no route tile at {place(cell)}. Only route tiles can be changed.")
        if cell in board.planes or cell in board.dice:
            raise MoveError("A tile under a plane or a die cannot change. Choose another.")
        if cell not in changed and len(changed) >= self.rules["tile_changes"]:
            raise MoveError(f"A turn changes at most {self.rules['tile_changes']} tiles. Fly, or end the turn.")
        face = _face(move, board.routes[cell])
        if face == board.faces[cell]:
            raise MoveError("The tile already lies that way. Flip it or rotate it.")
        if changed.setdefault(cell, board.faces[cell]) == face:
            del changed[cell]
        board.faces[cell] = face

    def on_fly(self, move: Move) -> None:
        self._during("change", "fly")
        path, turn, board, seat = list(map(cell_at, part(move, "path", list))), self.turn, self.board, self.to_move
        if not 0 < len(path) <= turn.spaces:
            raise MoveError(f"That flight is {len(path)} spaces long, and you have {turn.spaces} left.")
        board.entered[seat] = board.check_flight(seat, path, turn.phase == "change")
        turn.phase, turn.flown = "fly", turn.flown or [board.planes[seat]]
        for cell in path:
            turn.flown.append(cell)
            turn.spaces -= 1
            board.planes[seat], turn.landed = cell, cell in board.airports and cell not in turn.served
            if turn.landed:
                self.visited.add(cell)
                if self.collecting and board.tags[cell]:
                    self._take_tag(cell)
            if self.dropping and self._won_at_home():
                return

    def on_swap(self, move: Move) -> None:
        if not self.may_swap:
            raise MoveError("A swap takes a whole turn of Drop Your Bags, and needs a swap left and a spare tag.")
        self.own.hand.remove(tag := self._held(move))
        self.own.hand, self.own.swaps = sorted(self.own.hand + self._take_spare(1)), self.own.swaps - 1
        self.spare.append(tag)
        self._close_turn()

    def on_lower(self, move: Move) -> None:
        self._during("change", "fly")
        if self.rules["countdown"] == "always" or self.turn.lowered or cell_at(move.get("at")) not in self.board.dice:
            raise MoveError("With the optional countdown, you may lower one die on the board each turn.")
        self._lower(cell_at(move["at"]))
        self.turn.lowered = True

    def on_roll(self, move: Move) -> None:
        self._during("change", "fly")
        if not self.may_roll:
            raise MoveError("A closure needs a die in hand, a free space, and the closures rule.")
        self.turn.rolled, self.turn.phase, self.turn.landed = self.roll(), "close", False

    def on_close(self, move: Move) -> None:
        if self.turn.phase != "close" or not self.board.can_close(cell := cell_at(move.get("at"))):
            raise MoveError("Roll your die, then put it on a free airport, or a free route that is beside no airport.")
        self.board.dice[cell] = self.turn.rolled
        self.own.dice -= 1
        self.closures_made += 1
        self._close_turn()

    def on_end(self, move: Move) -> None:
        self._during("change", "fly")
        self._close_turn()

    # The end of a turn, and of the game

    def _close_turn(self) -> None:
        idle = self.turns + 1 - self.last_tag_turn >= self.rules["idle_rounds"] * self.players
        if self.all_laid:
            (self._check_stalemate if self.dropping else self._count_to_grounding)(idle)
        flying = [seat for seat in range(self.players) if not self.luggage[seat].grounded]
        if not flying:
            self.turn, self.to_move = Turn(0, "score"), 0
            return
        following = next((seat for seat in flying if not self.over and seat > self.to_move), flying[0])
        self.end_turn(following, dead=self.last_tag_turn <= self.turns)
        if not self.over:
            self._begin_turn()

    def _check_stalemate(self, idle: bool) -> None:
        sizes = [len(own.hand) for own in self.luggage]
        can_swap = self.spare and any(own.swaps for own in self.luggage)
        if min(sizes) and (idle or not (can_swap or self.fact(self._any_fit))):
            self.finish([seat for seat, size in enumerate(sizes) if size == min(sizes)], "stalemate")

    def _any_fit(self) -> bool:
        fits, held = speller_of(self.deck).fits, {tag for own in self.luggage for tag in own.hand}
        return any(not held.isdisjoint(fits(a.code, self.board.tags[c], "")) for c, a in self.board.airports.items())

    def _count_to_grounding(self, idle: bool) -> None:
        self.own.last_turns -= self.turn.counts
        if not self.counting and (idle or not self.tags_left or self.own.grounded):
            self.counting, self.idled = True, bool(self.tags_left and not self.own.grounded)
            for own in self.luggage:
                own.last_turns = self.rules["grounding_turns"]
        for own in self.luggage:
            if self.counting and own.last_turns <= 0:
                own.grounded, self.collecting = True, False

    def bot_view(self, seat: int) -> Sight:
        allowed = self.collecting, self.controlling, self.may_roll, self.may_swap
        return Sight(seat, self.turns, self.board, self.turn, self.luggage[seat], self.standing(), *allowed)

    legal_moves, seen_by, tally = views.choices, views.seen_by, views.tally


def _face(move: Move, route: Route) -> Face:
    face = FACES.get(tidy_side(part(move, "paths", str).upper()))
    if face is None or face not in faces_of(route):
        ways = ", ".join(SIDES[face] for face in faces_of(route))
        raise MoveError(f"This tile cannot show {quoted(move['paths'])}. Choose from {ways}.")
    return face
