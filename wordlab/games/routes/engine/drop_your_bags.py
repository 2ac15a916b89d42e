"""Drop Your Bags: drop every tag where it makes a word with an airport's code, and fly home."""

from collections.abc import Sequence

from wordlab.core.errors import MoveError, quoted
from wordlab.core.game import Game
from wordlab.games.routes.engine.mode import Mode
from wordlab.games.routes.engine.position import Position
from wordlab.games.routes.engine.rules import hand_sizes
from wordlab.games.routes.engine.spaces import Cell
from wordlab.games.routes.engine.speller import speller_of
from wordlab.words.tiles import ANY_WORD


class DropYourBags(Mode):
    title = "Drop Your Bags"

    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game, position)
        self.words: dict[Cell, str] = {}  # what each airport's last drop made
        for own, size in zip(position.luggage, hand_sizes(self.deck, game.players)):
            own.hand = sorted(position.stock.take_tags(size))

    def open_airports(self, cells: Sequence[Cell]) -> None:
        """Airports start empty."""

    def standing(self) -> list[float]:
        return [-len(own.hand) for own in self.position.luggage]

    # Dropping

    def land(self, seat: int, airport: Cell) -> bool:
        """The first to be at home with no tags wins."""
        return airport == self.position.board.homes[seat] and not self.position.luggage[seat].hand

    def check_drop(self, seat: int, tag: str) -> str:
        """The word that the code, the tags already there and this tag make; or a MoveError."""
        self._check_held(seat, tag)
        if not self.position.turn.landed:
            raise MoveError("A tag is dropped on landing, once a turn at each airport.")
        board = self.position.board
        airport = board.planes[seat]
        return self.unscrambled((*board.airports[airport].code, *board.tags[airport], tag))

    def drop(self, seat: int, tag: str, word: str) -> bool:
        """Leave a tag where the plane has landed. True if that wins the game."""
        airport = self.position.board.planes[seat]
        self.position.luggage[seat].hand.remove(tag)
        self.position.board.tags[airport] += (tag,)
        self.position.turn.serve(airport)
        self.words[airport] = word
        return self.land(seat, airport)

    # Swapping

    def may_swap(self, seat: int) -> bool:
        """A swap takes the whole turn, so nothing else may have been done in it."""
        own = self.position.luggage[seat]
        if not (own.swaps and own.hand and self.position.stock.spare):
            return False
        return self.position.turn.phase == "change" and not self.position.turn.changed

    def swap(self, seat: int, tag: str) -> None:
        """Trade a tag for a spare one."""
        if not self.may_swap(seat):
            raise MoveError("A swap takes a whole turn, and needs a swap left and a spare tag.")
        self._check_held(seat, tag)
        own = self.position.luggage[seat]
        own.hand.remove(tag)
        own.hand = sorted(own.hand + self.position.stock.take_tags(1))
        own.swaps -= 1
        self.position.stock.spare.append(tag)

    def _check_held(self, seat: int, tag: str) -> None:
        if tag not in self.position.luggage[seat].hand:
            raise MoveError(f"You hold no tag {quoted(tag)}. Choose one of your own.")

    # Stalemate

    def end_turn(self, seat: int, idle: bool) -> list[int]:
        """When everyone has tags and none can be got rid of, the fewest tags win."""
        sizes = [len(own.hand) for own in self.position.luggage]
        fewest = min(sizes)
        someone_is_flying_home = fewest == 0
        if someone_is_flying_home:
            return []
        if not idle and (self._anyone_can_swap() or self.fact(self._any_tag_fits)):
            return []
        return [other for other, size in enumerate(sizes) if size == fewest]

    def _anyone_can_swap(self) -> bool:
        return bool(self.position.stock.spare) and any(own.swaps for own in self.position.luggage)

    def _any_tag_fits(self) -> bool:
        board = self.position.board
        fits = speller_of(self.deck).fits
        held = {tag for own in self.position.luggage for tag in own.hand}
        for cell, airport in board.airports.items():
            if not held.isdisjoint(fits(airport.code, board.tags[cell], ANY_WORD)):
                return True
        return False
