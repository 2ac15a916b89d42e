"""A game of Topic Race. A turn is a roll, then free covers, or words against the clock."""

from typing import NamedTuple

from wordlab.core.answers.sources import answers_in
from wordlab.core.display.game import Spread
from wordlab.core.errors import MoveError, choose_from, quoted
from wordlab.core.game import Game, is_accepted, part
from wordlab.core.kind import Move
from wordlab.games.topics.engine import rules
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.bots import Speaker
from wordlab.games.topics.engine.rules import Face
from wordlab.games.topics.engine.tables import SIDES, cards_of, rolled
from wordlab.games.topics.engine.view import Phase, Result, Spoken, Turn, View, no_turn

Space = int  # a position on the letter board

_EXPECTED = {"roll": "roll", "free": "cover a space", "target": "choose an opponent", "words": "name words"}


class Draw(NamedTuple):
    card: int
    roll: int


class TopicRace(Game):
    def setup(self) -> None:
        self.board = board_of(self.deck)
        self.goal = rules.spaces_to_win(self.rules, len(self.board.spaces))
        self.stop = rules.spaces_to_stop(self.rules, len(self.board.spaces))
        self.covered: list[set[Space]] = [set() for _ in range(self.players)]
        self.cards = cards_of(self.deck)
        self.pile = self.shuffled(self.cards)
        self.pawn = 0
        self.phase: Phase = "roll"
        self.turn = no_turn()

        # Counted for simulations.
        self.draws = 0
        self.unknown_draws = 0
        self.by_free: list[set[Space]] = [set() for _ in range(self.players)]  # where each seat spent free covers
        self.goal_spaces = [""] * self.players  # the space with which each seat last reached the goal

    # The moves

    def on_roll(self, move: Move) -> None:
        """The number die picks the topic, and the special die or the track picks the kind of turn."""
        self._expect("roll")
        seat = self.to_move
        roll = self.roll(SIDES)
        face = self._kind_of_turn(roll)
        self.turn = Turn(seat, roll, face, rules.seconds_for(self.rules, face, seat), target=seat)
        if face == "free":
            self.phase = "free"
            self.turn.free_covers = rules.free_covers(self.rules)
            self._end_if_covers_are_spent()
        elif face == "remove":
            self.phase = "target"
        else:
            self._draw()

    def on_cover(self, move: Move) -> None:
        """A free cover goes on any open space."""
        self._expect("free")
        space = self._space(move)
        if not self._is_needed(space):
            raise MoveError(f"{self.board.spaces[space]} is covered already. Choose an open space.")
        self.turn.free_covers -= 1
        self.by_free[self.turn.seat].add(space)
        self._change(space, at=0)
        self._end_if_covers_are_spent()

    def on_target(self, move: Move) -> None:
        """To remove, choose an opponent first, and only then draw the card."""
        self._expect("target")
        seat = part(move, "seat", int)
        if seat not in self.opponents():
            raise MoveError(f"Seat {seat} is not an opponent. {choose_from('', self.opponents())}")
        self.turn.target = seat
        self._draw()

    def on_pass(self, move: Move) -> None:
        """With nothing to remove, the turn ends without a card."""
        self._expect("target")
        if self.targets():
            raise MoveError("There are spaces to remove. Choose an opponent.")
        self._end(seconds=0)

    def on_word(self, move: Move) -> None:
        """A spoken word, with the table's verdict: `accepted`, or the other players' `votes`."""
        self._expect("words")
        word = part(move, "word", str).strip()
        if not word:
            raise MoveError("The word is empty. Give a word, or end the turn with time_up.")
        self._say(move, word, self.board.space_of(word))

    def on_letter(self, move: Move) -> None:
        """A word that nobody wrote down, known by its space alone."""
        self._expect("words")
        self._say(move, "", self._space(move))

    def on_redraw(self, move: Move) -> None:
        """Swap the topic for one with known answers, as bots must when they have none."""
        self._expect("words")
        if self.turn.redrawn or self.turn.said:
            raise MoveError("A topic can be swapped once a turn, before the first word. Play on.")
        card, roll, was_unknown = self.fact(self._known_draw)
        self.unknown_draws += was_unknown
        self.turn.redrawn = True
        self.turn.roll = roll
        self._show(card)

    def on_time_up(self, move: Move) -> None:
        self._expect("words")
        self._end(self.turn.seconds)

    # What can be seen

    def needed(self) -> list[Space]:
        """The spaces that this turn can still change: the player's open ones, or the opponent's covered ones."""
        return [space for space in range(len(self.board.spaces)) if self._is_needed(space)]

    def opponents(self) -> list[int]:
        return [seat for seat in range(self.players) if seat != self.to_move]

    def targets(self) -> list[int]:
        """The opponents who have something to remove."""
        return [seat for seat in self.opponents() if self.covered[seat]]

    def legal_moves(self) -> list[Move]:
        match self.phase:
            case "roll":
                return [{"name": "roll"}]
            case "free":
                return [{"name": "cover", "space": self.board.spaces[space]} for space in self.needed()]
            case "target":
                targets = [{"name": "target", "seat": seat} for seat in self.opponents()]
                return targets if self.targets() else [*targets, {"name": "pass"}]
            case "words":
                may_redraw = not (self.turn.redrawn or self.turn.said) and self._topic_may_go()
                redraw = [{"name": "redraw"}] if may_redraw else []
                letters = [{"name": "letter", "space": self.board.spaces[space]} for space in self.needed()]
                return [{"name": "time_up"}, *redraw, *letters]

    def table_view(self, seat: int = 0) -> View:
        spaces = self.board.spaces
        covered = [[spaces[space] for space in sorted(board)] for board in self.covered]
        return View(seat, self.turns, self.phase, spaces, covered, self.goal, self.pawn, len(self.pile), self.turn)

    def seen_by(self, seat: int) -> dict[str, object]:
        return self.table_view(seat).to_data()

    def laid_out(self, seat: int) -> Spread:
        return self.table_view(seat).laid_out(self.names)

    def bot_view(self, seat: int) -> View | dict[str, object]:
        """A designer's own bot gets plain data."""
        return self.table_view(seat) if self.deck.spec.bot is Speaker else self.view(seat)

    def standing(self) -> list[int]:
        return [len(covered) for covered in self.covered]

    def tally(self) -> dict[str, object]:
        """The space that won the game, and those on which the winner spent free covers. A shared win has neither."""
        tally: dict[str, object] = {"draws": self.draws, "unknown_draws": self.unknown_draws}
        if len(self.winners) != 1:
            return tally | {"last_space": "", "free_spaces": ()}
        (winner,) = self.winners
        free_spaces = tuple(self.board.spaces[space] for space in sorted(self.by_free[winner]))
        return tally | {"last_space": self.goal_spaces[winner], "free_spaces": free_spaces}

    # Rolling and drawing

    def _kind_of_turn(self, roll: int) -> Face:
        faces = rules.faces(self.rules)
        if self.rules["mode"] == "die":
            return faces[self.roll(len(faces)) - 1]
        self.pawn = (self.pawn + roll) % len(faces)
        return faces[self.pawn]

    def _draw(self) -> None:
        if not self.pile:
            self.pile = self.shuffled(self.cards)
        self.draws += 1
        self.phase = "words"
        self._show(self.pile.pop())

    def _show(self, card: int) -> None:
        self.turn.card = card
        self.turn.topic = rolled(self.cards[card], self.turn.roll)

    def _topic_may_go(self) -> bool:
        return self.rules["swap_topics"] or not self._is_known(self.turn.topic)

    def _is_known(self, topic: str | None) -> bool:
        return answers_in(self.deck, topic or "") is not None

    def _known_draw(self) -> list[int]:
        """A card, a roll, and whether the old topic was unknown.

        The refusal is here, within a fact, so that a replay trusts its log and needs no list of answers.
        """
        if not self._topic_may_go():
            raise MoveError('Only a topic with no known answers can be swapped. Play on, or turn on "Swap topics".')
        draws = [Draw(card, roll) for card in self.cards for roll in range(1, SIDES + 1)]
        self.random.shuffle(draws)
        card, roll = next(filter(self._may_come, draws), draws[0])
        return [card, roll, not self._is_known(self.turn.topic)]

    def _may_come(self, draw: Draw) -> bool:
        topic = rolled(self.cards[draw.card], draw.roll)
        return topic != self.turn.topic and self._is_known(topic)

    # Words

    def _say(self, move: Move, word: str, space: Space | None) -> None:
        at = part(move, "at", float, None)
        if at is not None and at < 0:
            raise MoveError('A word cannot come before the timer starts. Give "at" in seconds from 0.')
        result = self._result(word, space, at, is_accepted(move, self.players))
        stands = result not in ("late", "rejected")
        label = None if space is None else self.board.spaces[space]
        self.turn.said.append(Spoken(word, label, at, stands, result))
        if result == "counts" and space is not None:
            self._change(space, self.turn.seconds if at is None else at)

    def _result(self, word: str, space: Space | None, at: float | None, accepted: bool) -> Result:
        if at is not None and at > self.turn.seconds:
            return "late"
        if not accepted:
            return "rejected"
        if word and self._is_repeated(word):
            return "repeated"
        return "counts" if space is not None and self._is_needed(space) else "spare"

    def _is_repeated(self, word: str) -> bool:
        bare = self.board.bare(word)
        return any(said.accepted and self.board.bare(said.word) == bare for said in self.turn.said)

    # The boards

    def _is_needed(self, space: Space) -> bool:
        is_covered = space in self.covered[self.turn.target]
        return is_covered if self.turn.removes else not is_covered

    def _change(self, space: Space, at: float) -> None:
        """Cover a space of the player's, or uncover an opponent's."""
        covered = self.covered[self.turn.target]
        self.turn.changed.append(self.board.spaces[space])
        if self.turn.removes:
            covered.remove(space)
            return
        covered.add(space)
        if len(covered) == self.goal:
            self.goal_spaces[self.turn.seat] = self.board.spaces[space]
        if len(covered) >= self.stop:
            self._end(at)

    def _end_if_covers_are_spent(self) -> None:
        if self.phase == "free" and not (self.turn.free_covers and self.needed()):
            self._end(seconds=0)

    def _end(self, seconds: float) -> None:
        self.phase = "roll"
        self.timed_seconds += seconds
        winners = self._winners()
        if winners:
            self.finish(winners)
        self.end_turn(dead=not self.turn.changed)

    def _winners(self) -> list[int]:
        """Whoever has the most spaces, once that is enough. With equal turns, the last seat must have played."""
        if self.rules["equal_turns"] and self.turn.seat < self.players - 1:
            return []
        standing = self.standing()
        most = max(standing)
        if most < self.goal:
            return []
        return [seat for seat, spaces in enumerate(standing) if spaces == most]

    # Reading a move

    def _expect(self, phase: Phase) -> None:
        if self.phase != phase:
            raise MoveError(f"It is not the time to {_EXPECTED[phase]}. First {_EXPECTED[self.phase]}.")

    def _space(self, move: Move) -> Space:
        space = part(move, "space", str)
        if space not in self.board.spaces:
            raise MoveError(f"{quoted(space)} is not a space. {choose_from(space, self.board.spaces)}")
        return self.board.spaces.index(space)
