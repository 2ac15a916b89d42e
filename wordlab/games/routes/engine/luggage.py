"""What players do with their tags: take them, drop them, make words of them, and score."""

from typing import Any

from wordlab.core.errors import MoveError, quoted
from wordlab.core.game import part
from wordlab.core.kind import Move
from wordlab.games.routes.engine.board import Cell
from wordlab.games.routes.engine.speller import score, speller_of
from wordlab.games.routes.engine.state import Airspace
from wordlab.words.tiles import Word, is_single, without


class LuggageRules(Airspace):
    @property
    def controlling(self) -> bool:
        few = not self.dropping and (self.counting or self.tags_left <= self.rules["control_below"])
        return few and self.all_laid

    @property
    def may_control(self) -> bool:
        here = self.board.planes[self.to_move]
        empty = self.turn.landed and not self.board.tags[here] and here not in self.board.controlled.values()
        return empty and self.controlling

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
        if not self.own.hand and self.board.planes[self.to_move] == self.board.homes[self.to_move]:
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
            raise MoveError(
                f"{' '.join(tags)} make no word{f' of {shortest} letters' if word else ''}. Try other tags."
            )
        return word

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
        word, shortest = self.fact(lambda: speller_of(self.deck).in_order(tags)), self.rules["min_word"]
        if len(tags) < 2 or len(word) < shortest:
            cause = "is too short" if word else "is not in the word list"
            raise MoveError(f"{''.join(tags)} {cause}. A word needs two tags and {shortest} letters or more.")
        return word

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

    def score(self, seat: int) -> dict[str, int]:
        own, cell = self.luggage[seat], self.board.controlled.get(seat)
        airport = None if cell is None else self.board.airports[cell]
        return score(self.deck, [tags for _, tags in own.words], own.loose, airport, own.control[1])

    def standing(self) -> list[float]:
        """Fewest tags to drop; or the score, taking every tag to be in a word until it is scored."""
        return [-len(own.hand) for own in self.luggage] if self.dropping else list(self.worth)
