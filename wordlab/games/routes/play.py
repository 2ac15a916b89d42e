"""A game of Air Routes: Lost Luggage or Drop Your Bags, on the board or with cards."""

from typing import Any

from wordlab.core.errors import MoveError, quoted
from wordlab.core.game import part
from wordlab.core.kind import Move
from wordlab.games.routes import views
from wordlab.games.routes.board import Cell, cell_at, faces_of, place
from wordlab.games.routes.speller import score, speller_of
from wordlab.games.routes.state import Airspace, Luggage, Sight, Turn
from wordlab.games.routes.tables import FACES, SIDES, Airport, Face, Route, tidy_side
from wordlab.words.packing import Word
from wordlab.words.tiles import is_single, without

_DUE = {"lay": "Lay the card that was drawn first.", "fly": "Tiles are changed before the flight, not after it.",
        "close": "The die is rolled. Put it on a free space.", "score": "All planes are grounded. Score your words.",
        "change": "Change tiles, fly, or end the turn."}  # fmt: skip


class AirRoutes(Airspace):
    def setup(self) -> None:
        super().setup()
        self._begin_turn()

    # The turn

    def _begin_turn(self) -> None:
        self.turn = Turn(self.rules["flight"], counts=self.counting)
        for cell in list(self.board.dice) if self.rules["countdown"] == "always" else ():
            self._lower(cell)
        self.turn.drawn, self.pile = (
            self.pile[: self.rules["cards_per_turn"]],
            self.pile[self.rules["cards_per_turn"] :],
        )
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

    def _during(self, *phases: str) -> None:
        if self.turn.phase not in phases:
            raise MoveError(f"That cannot be done now. {_DUE[self.turn.phase]}")

    @property
    def own(self) -> Luggage:
        return self.luggage[self.to_move]

    @property
    def all_laid(self) -> bool:
        """Whether no card is left to lay: none at all, or only airports with no place to go."""
        waiting = self.pile or self.turn.drawn
        return not waiting or not any(map(self._can_lay, self.turn.drawn + self.pile))

    def _can_lay(self, card: Airport | Route) -> bool:
        return isinstance(card, Route) or bool(self.board.spaces_for(card))

    @property
    def controlling(self) -> bool:
        few = not self.dropping and (self.counting or self.tags_left <= self.rules["control_below"])
        return few and self.all_laid

    @property
    def may_roll(self) -> bool:
        return self.closures and self.own.dice > 0 and any(True for _ in self.board.closable())

    @property
    def may_swap(self) -> bool:
        fresh = self.turn.phase == "change" and not self.turn.changed
        return self.dropping and fresh and bool(self.own.swaps and self.own.hand and self.spare)

    @property
    def may_control(self) -> bool:
        here = self.board.planes[self.to_move]
        empty = self.turn.landed and not self.board.tags[here] and here not in self.board.controlled.values()
        return empty and self.controlling

    # Moves

    def on_lay(self, move: Move) -> None:
        self._during("lay")
        cell, card = cell_at(move.get("at")), self.turn.drawn[0]
        if cell not in self.board.rim or cell not in self.board.spaces_for(card):
            raise MoveError(
                "Lay a card on an empty space, edge to edge with the table; an airport goes beside a route."
            )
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
            if cell in board.airports:
                self.visited.add(cell)
            if turn.landed and self.collecting and board.tags[cell]:
                self._take_tag(cell)
            if self._won_at_home():
                return

    def _take_tag(self, cell: Cell) -> None:
        (tag,), buried = self.board.tags[cell], self.buried[cell]
        self.own.hand.append(tag)
        self.worth[self.to_move] += self.box.points[tag] + 1
        self.board.tags[cell] = (buried.pop(0),) if buried else ()
        self.tags_left -= 1
        self._serve(cell)

    def _serve(self, cell: Cell) -> None:
        self.turn.served.append(cell)
        self.turn.landed, self.last_tag_turn = False, self.turns + 1

    def on_drop(self, move: Move) -> None:
        self._during("change", "fly")
        tag, cell = self._held(move), self.board.planes[self.to_move]
        if not (self.dropping and self.turn.landed):
            raise MoveError("A tag is dropped on landing, once a turn at each airport, and only in Drop Your Bags.")
        tags = (*self.board.airports[cell].code, *self.board.tags[cell], tag)
        self.made[cell] = self._unscrambled(tags)
        self.own.hand.remove(tag)
        self.board.tags[cell] += (tag,)
        self._serve(cell)
        self._won_at_home()

    def _won_at_home(self) -> bool:
        if self.dropping and not self.own.hand and self.board.planes[self.to_move] == self.board.homes[self.to_move]:
            self.finish([self.to_move])
            self.end_turn()
        return self.over

    def _held(self, move: Move) -> str:
        if (tag := part(move, "tag", str)) not in self.own.hand:
            raise MoveError(f"You hold no tag {quoted(tag)}. Choose one of your own.")
        return tag

    def _unscrambled(self, tags: tuple[str, ...], shortest: int = 0) -> str:
        word = self.fact(lambda: next(iter(speller_of(self.deck).unscramble(tags)), ""))
        if len(word) < max(shortest, 1):
            raise MoveError(f"{' '.join(tags)} make no word{f' of {shortest} letters' * bool(word)}. Try other tags.")
        return word

    def on_swap(self, move: Move) -> None:
        if not self.may_swap:
            raise MoveError("A swap takes a whole turn of Drop Your Bags, and needs a swap left and a spare tag.")
        self.own.hand.remove(tag := self._held(move))
        self.own.hand, self.own.swaps = sorted(self.own.hand + self._take_spare(1)), self.own.swaps - 1
        self.spare.append(tag)
        self._close_turn()

    def on_control(self, move: Move) -> None:
        self._during("change", "fly")
        if not self.may_control:
            raise MoveError("Control an airport on landing there, when it has no tags and few are left on the board.")
        cell, own = self.board.planes[self.to_move], self.own
        own.control, own.hand = self._control_word(cell, move.get("tags"), own.hand)
        while without(own.hand, [tag for _, tags in own.words for tag in tags]) is None:
            own.words.remove(next(word for word in own.words if {*word[1]} & {*own.control[1]}))
        self.board.controlled[self.to_move], self.turn.spaces, self.turn.landed = cell, 0, False
        self.worth[self.to_move] += score(self.deck, [], [], self.board.airports[cell])["total"]
        own.grounded, self.collecting = True, False

    def _control_word(self, cell: Cell, tags: Any, hand: list[str]) -> tuple[tuple[str, Word], list[str]]:
        rest = without(hand, tags) if type(tags) is list and tags else None
        if rest is None or not all(is_single(tag, self.deck.language) for tag in tags):
            raise MoveError("An airport's word needs one or more of your own single-letter tags.")
        return (self._unscrambled((*self.board.airports[cell].code, *tags), self.rules["min_word"]), list(tags)), rest

    def on_arrange(self, move: Move) -> None:
        """Any seat may lay out its words at any time, and choose other tags for its airport's word."""
        seat, words = part(move, "seat", int, self.to_move), part(move, "words", list)
        if self.dropping or seat not in range(self.players) or (self.turn.phase == "score" and seat < self.to_move):
            raise MoveError("Tags are arranged in Lost Luggage, by a seat that has not yet scored.")
        own = self.luggage[seat]
        control, hand = own.control, own.hand
        if "control" in move and seat in self.board.controlled:
            control, hand = self._control_word(self.board.controlled[seat], move["control"], hand + control[1])
        if any(type(word) is not list for word in words) or without(hand, [t for w in words for t in w]) is None:
            raise MoveError("Write each word as a list of your own tags, and use each tag once.")
        own.words, own.control, own.hand = [(self._word(tags), list(tags)) for tags in words], control, hand

    def _word(self, tags: Word) -> str:
        word = self.fact(lambda: speller_of(self.deck).in_order(tags))
        if len(tags) < 2 or len(word) < self.rules["min_word"]:
            cause = "is too short" if word else "is not in the word list"
            raise MoveError(
                f"{''.join(tags)} {cause}. A word has two tags and {self.rules['min_word']} letters or more."
            )
        return word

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

    def on_score(self, move: Move) -> None:
        if self.turn.phase != "score":
            raise MoveError("Words are scored when every plane is grounded. Until then, arrange them.")
        if "words" in move:
            self.on_arrange(move | {"seat": self.to_move})
        self.worth[self.to_move] = self.score(self.to_move)["total"]
        if self.to_move + 1 < self.players:
            self.to_move += 1
            return
        tied = [seat for seat, total in enumerate(self.worth) if total == max(self.worth)]
        codes = {seat: self.board.airports[cell].code for seat, cell in self.board.controlled.items() if seat in tied}
        best = (max if self.rules["tie_break"] == "last" else min)(codes.values(), default="")
        self.finish([seat for seat in tied if codes.get(seat, "") == best])
        self.end_turn(dead=self.last_tag_turn <= self.turns)

    # The end of a turn, and of the game

    def _close_turn(self) -> None:
        idle = self.turns + 1 - self.last_tag_turn >= self.rules["idle_rounds"] * self.players
        if self.all_laid:
            self._check_stalemate(idle) if self.dropping else self._count_to_grounding(idle)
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

    def score(self, seat: int) -> dict[str, int]:
        own, cell = self.luggage[seat], self.board.controlled.get(seat)
        airport = None if cell is None else self.board.airports[cell]
        return score(self.deck, [tags for _, tags in own.words], own.loose, airport, own.control[1])

    def standing(self) -> list[float]:
        """Fewest tags to drop; or the score, taking every tag to be in a word until it is scored."""
        return [-len(own.hand) for own in self.luggage] if self.dropping else list(self.worth)

    # What players may do and see

    def legal_moves(self) -> list[Move]:
        return views.choices(self)

    def bot_view(self, seat: int) -> Sight:
        allowed = self.collecting, self.controlling, self.may_roll, self.may_swap
        return Sight(seat, self.turns, self.board, self.turn, self.luggage[seat], self.standing(), *allowed)

    def seen_by(self, seat: int) -> dict[str, Any]:
        return views.seen_by(self, seat)

    def tally(self) -> dict[str, Any]:
        return views.tally(self)


def _face(move: Move, route: Route) -> Face:
    face = FACES.get(tidy_side(part(move, "paths", str).upper()))
    if face is None or face not in faces_of(route):
        ways = ", ".join(SIDES[face] for face in faces_of(route))
        raise MoveError(f"This tile cannot show {quoted(move['paths'])}. Choose from {ways}.")
    return face
