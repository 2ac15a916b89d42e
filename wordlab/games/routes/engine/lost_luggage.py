"""Lost Luggage: collect tags, make words of them, control an airport, and score."""

from collections.abc import Sequence

from wordlab.core.errors import MoveError
from wordlab.core.game import Game
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.routes.engine.mode import Mode
from wordlab.games.routes.engine.position import LaidWord, Luggage, Position
from wordlab.games.routes.engine.scoring import TILE_BONUS, Score, fewest_to_break, score
from wordlab.games.routes.engine.spaces import Cell
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.words.tiles import Word, is_single, tiles_in, without


class LostLuggage(Mode):
    title = "Lost Luggage"

    def __init__(self, game: Game, position: Position) -> None:
        super().__init__(game, position)
        self.later_fact = game.later_fact
        self.points = box_of(self.deck).points
        self.collecting = True
        self.counting = False  # whether the count to grounding runs
        self.idled = False  # whether it was idle rounds that began the count
        self.worth = [0] * game.players  # until a seat has scored, as if all its tags were in words

    def standing(self) -> list[float]:
        return list(self.worth)

    # Collecting

    def open_airports(self, cells: Sequence[Cell]) -> None:
        """Each gets a stack of tags, as far as they go."""
        tags = self.position.stock.take_tags(self.rules["tags_per_airport"] * len(cells))
        self.tags_left += len(tags)
        for number, cell in enumerate(cells):
            self.position.stock.buried[cell] = tags[number :: len(cells)]
            self._turn_up(cell)

    def land(self, seat: int, airport: Cell) -> bool:
        """A landing takes the top tag."""
        position = self.position
        if self.collecting and position.turn.landed and position.board.tags[airport]:
            self.take_tag(seat, airport)
            position.turn.serve(airport)
        return False

    def take_tag(self, seat: int, airport: Cell) -> None:
        (tag,) = self.position.board.tags[airport]
        self.position.luggage[seat].hand.append(tag)
        self.worth[seat] += self.points[tag] + TILE_BONUS
        self.tags_left -= 1
        self._turn_up(airport)

    def _turn_up(self, airport: Cell) -> None:
        """The next tag of a stack comes into view."""
        buried = self.position.stock.buried[airport]
        self.position.board.tags[airport] = (buried.pop(0),) if buried else ()

    # Making words

    def arrange(self, seat: int, words: Sequence[Word], control: Word | None = None) -> None:
        """Lay out a seat's words afresh. With `control`, other tags join the code of its airport."""
        own = self.position.luggage[seat]
        hand = own.hand
        airport_word = own.control
        if control is not None and own.control:
            hand = hand + own.control.tags
            airport_word = self._airport_word(self.position.board.controlled[seat], control, hand)
            hand = without(hand, control) or []
        if without(hand, tiles_in(words)) is None:
            raise MoveError("Write each word as a list of your own tags, and use each tag once.")
        own.words = [self._word(tags) for tags in words]
        own.control = airport_word
        own.hand = hand

    def _word(self, tags: Word) -> LaidWord:
        """The word that tags spell as they lie; or a MoveError."""
        word = self.fact(lambda: speller_of(self.deck).in_order(tags))
        if not word:
            _ = catalogue_of(self.deck)
            raise MoveError(_("{word} is not in the word list. Try another word.", word="".join(tags)))
        if len(tags) < 2 or len(word) < self.rules["min_word"]:
            raise self._too_short(word)
        return LaidWord(word, list(tags))

    def _too_short(self, word: str) -> MoveError:
        _ = catalogue_of(self.deck)
        message = _.plural(
            "{word} is too short. A word needs two tags, and {n} letter or more.",
            "{word} is too short. A word needs two tags, and {n} letters or more.",
            self.rules["min_word"],
            word=word.upper(),
        )
        return MoveError(message)

    # Controlling an airport

    @property
    def controlling(self) -> bool:
        few_left = self.counting or self.tags_left <= self.rules["control_below"]
        return few_left and self.position.all_laid

    def may_control(self, seat: int) -> bool:
        """On landing at an airport that has no tags, and is nobody's."""
        board = self.position.board
        here = board.planes[seat]
        if not self.position.turn.landed or board.tags[here]:
            return False
        return here not in board.controlled.values() and self.controlling

    def control(self, seat: int, tags: Word) -> None:
        """Take the airport where the plane has landed. It is grounded there, and nobody collects any more."""
        if not self.may_control(seat):
            raise MoveError("Control an airport on landing there, when it has no tags and few are left on the board.")
        airport = self.position.board.planes[seat]
        self.take_control(seat, self._airport_word(airport, tags, self.position.luggage[seat].hand))

    def take_control(self, seat: int, word: LaidWord) -> None:
        """With a word that is known to be sound."""
        board = self.position.board
        own = self.position.luggage[seat]
        airport = board.planes[seat]
        own.control = word
        self._free(own, word.tags)
        own.hand = without(own.hand, word.tags) or []
        board.controlled[seat] = airport
        self.worth[seat] += score(self.deck, [], [], board.airports[airport]).total
        self.position.turn.spaces = 0
        self.position.turn.landed = False
        self._ground(own)

    def _airport_word(self, airport: Cell, tags: Word, hand: Sequence[str]) -> LaidWord:
        """The word that an airport's code and these tags unscramble into; or a MoveError."""
        all_held = without(hand, tags) is not None
        all_single = all(is_single(tag, self.deck.language) for tag in tags)
        if not (tags and all_held and all_single):
            _ = catalogue_of(self.deck)
            raise MoveError(_("An airport's word needs one or more of your own single-letter tags."))
        word = self.unscrambled((*self.position.board.airports[airport].code, *tags))
        if len(word) < self.rules["min_word"]:
            raise self._too_short(word)
        return LaidWord(word, list(tags))

    def _free(self, own: Luggage, tags: Word) -> None:
        """Break up the fewest words that free these tags."""
        broken = self.later_fact(lambda: fewest_to_break(self.deck, own, tags))
        if broken is not None:
            own.words = [word for number, word in enumerate(own.words) if number not in broken]
            return
        # A log that does not say which words were broken is of a game that took the first with one of the tags.
        while without(own.hand, [*tags, *tiles_in(word.tags for word in own.words)]) is None:
            own.words.remove(next(word for word in own.words if set(word.tags) & set(tags)))

    # Grounding

    def end_turn(self, seat: int, idle: bool) -> list[int]:
        """The first grounding, the last tag or idle rounds leave everyone a few turns to find an airport."""
        luggage = self.position.luggage
        mover = luggage[seat]
        if mover.last_turns is not None:
            mover.last_turns -= 1
        elif idle or mover.grounded or not self.tags_left:
            self.idled = self.tags_left > 0 and not mover.grounded
            self._start_count()
        for own in luggage:
            if own.last_turns == 0:
                self._ground(own)
        return []

    def _start_count(self) -> None:
        self.counting = True
        for own in self.position.luggage:
            own.last_turns = self.rules["grounding_turns"]

    def _ground(self, own: Luggage) -> None:
        """After the first grounding, nobody collects tags."""
        own.grounded = True
        self.collecting = False

    # Scoring

    def score(self, seat: int) -> Score:
        """What a seat would score with its words as they lie."""
        own = self.position.luggage[seat]
        used = tiles_in(word.tags for word in own.words)
        if not own.control:
            return score(self.deck, used, own.loose)
        board = self.position.board
        airport = board.airports[board.controlled[seat]]
        return score(self.deck, used + own.control.tags, own.loose, airport)

    def settle(self, seat: int) -> None:
        """A seat's words are final."""
        self.worth[seat] = self.score(seat).total

    def winners(self) -> list[int]:
        """The highest score wins. A tie goes by the controlled codes, and any code beats none."""
        board = self.position.board
        highest = max(self.worth)
        tied = [seat for seat, total in enumerate(self.worth) if total == highest]
        codes = {seat: board.airports[board.controlled[seat]].code for seat in tied if seat in board.controlled}
        if not codes:
            return tied
        choose = max if self.rules["tie_break"] == "last" else min
        return [choose(codes, key=codes.__getitem__)]
