"""A game of Topic Race. A turn is a roll, then free covers, or words against the clock."""

from typing import Any

from wordlab.core.answers import answers_in
from wordlab.core.errors import MoveError, choose_from, quoted
from wordlab.core.game import Game, part
from wordlab.core.kind import Move
from wordlab.games.topics.engine import rules
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.tables import SIDES, cards_of, rolled

_EXPECTED = {"roll": "roll", "free": "cover a space", "target": "choose an opponent", "words": "name words"}


class TopicRace(Game):
    def setup(self) -> None:
        self.board, self.cards = board_of(self.deck), cards_of(self.deck)
        self.goal = rules.spaces_to_win(self.rules, len(self.board.spaces))
        self.covered: list[set[int]] = [set() for _ in range(self.players)]
        self.by_free: list[set[int]] = [set() for _ in range(self.players)]  # where each spent free covers
        self.pile, self.pawn, self.phase = self.shuffled(self.cards), 0, "roll"
        self.turn: dict[str, Any] = {}  # the turn in progress or, before the next roll, the last one
        self.draws = self.unknown_draws = 0

    def on_roll(self, move: Move) -> None:
        self._expect("roll")
        faces, roll = rules.faces(self.rules), self.roll(SIDES)
        if self.rules["mode"] == "track":
            self.pawn = (self.pawn + roll) % len(faces)
        face = faces[self.pawn if self.rules["mode"] == "track" else self.roll(len(faces)) - 1]
        seconds = rules.seconds_for(self.rules, face, self.to_move)
        self.turn = {"seat": self.to_move, "roll": roll, "face": face, "seconds": seconds, "target": self.to_move}
        self.turn |= {"card": None, "topic": None, "redrawn": False, "free_covers": 0, "said": [], "changed": []}
        if face == "free":
            self.phase, self.turn["free_covers"] = "free", rules.free_covers(self.rules)
            self._end_if_spent()
        elif face == "remove":
            self.phase = "target"
        else:
            self._draw()

    def on_cover(self, move: Move) -> None:
        self._expect("free")
        space = self._space(move)
        if space not in self.needed():
            raise MoveError(f"{self.board.spaces[space]} is covered already. Choose an open space.")
        self.turn["free_covers"] -= 1
        self.by_free[self.to_move].add(space)
        self._change(space, 0)
        self._end_if_spent()

    def on_target(self, move: Move) -> None:
        self._expect("target")
        if part(move, "seat", int) not in self._opponents():
            raise MoveError(f"Seat {move['seat']} is not an opponent. {choose_from('', self._opponents())}")
        self.turn["target"] = move["seat"]
        self._draw()

    def on_word(self, move: Move) -> None:
        """A spoken word, with the table's verdict: `accepted`, or the other players' `votes`."""
        self._expect("words")
        if not part(move, "word", str).strip():
            raise MoveError("The word is empty. Give a word, or end the turn with time_up.")
        self._say(move, move["word"].strip(), self.board.space_of(move["word"]))

    def on_letter(self, move: Move) -> None:
        """A word that nobody wrote down, known by its space alone."""
        self._expect("words")
        self._say(move, "", self._space(move))

    def on_redraw(self, move: Move) -> None:
        """Swap the topic for one with known answers, as bots must when they have none."""
        self._expect("words")
        if self.turn["redrawn"] or self.turn["said"]:
            raise MoveError("A topic can be swapped once a turn, before the first word. Play on.")
        card, roll, unknown = self.fact(self._known_draw)
        self.unknown_draws += unknown
        self.turn |= {"card": card, "roll": roll, "topic": rolled(self.cards[card], roll), "redrawn": True}

    def on_time_up(self, move: Move) -> None:
        self._expect("words")
        self._end(self.turn["seconds"])

    def needed(self) -> list[int]:
        """The spaces that this turn can still change: the player's open ones, or the opponent's covered ones."""
        covered, removing = self.covered[self.turn["target"]], self.turn["face"] == "remove"
        return [space for space in range(len(self.board.spaces)) if (space in covered) == removing]

    def legal_moves(self) -> list[Move]:
        if self.phase == "roll":
            return [{"name": "roll"}]
        if self.phase == "target":
            return [{"name": "target", "seat": seat} for seat in self._opponents()]
        name = "cover" if self.phase == "free" else "letter"
        spaces = [{"name": name, "space": self.board.spaces[space]} for space in self.needed()]
        redraw = [] if self.turn["redrawn"] or self.turn["said"] else [{"name": "redraw"}]
        return spaces if self.phase == "free" else [{"name": "time_up"}, *redraw, *spaces]

    def seen_by(self, seat: int) -> dict[str, Any]:
        """Everything but the order of the pile."""
        spaces, turn = self.board.spaces, dict(self.turn)
        if turn:
            turn |= {"said": [dict(said) for said in turn["said"]], "changed": list(turn["changed"])}
        covered = [[spaces[space] for space in sorted(board)] for board in self.covered]
        seen = {"phase": self.phase, "spaces": list(spaces), "covered": covered, "goal": self.goal}
        return seen | {"pawn": self.pawn, "pile": len(self.pile), "turn": turn}

    def standing(self) -> list[int]:
        return [len(covered) for covered in self.covered]

    def tally(self) -> dict[str, Any]:
        """The space that won the game, and those on which the winner spent free covers."""
        last = self.turn["changed"][-1] if self.winners else ""
        free = tuple(self.board.spaces[space] for seat in self.winners for space in sorted(self.by_free[seat]))
        return {"draws": self.draws, "unknown_draws": self.unknown_draws, "last_space": last, "free_spaces": free}

    def _draw(self) -> None:
        self.pile = self.pile or self.shuffled(self.cards)
        card = self.pile.pop()
        self.phase, self.draws = "words", self.draws + 1
        self.turn |= {"card": card, "topic": rolled(self.cards[card], self.turn["roll"])}

    def _known_draw(self) -> list[int]:
        draws = [(card, roll) for card in self.cards for roll in range(1, SIDES + 1)]
        self.random.shuffle(draws)
        known = (draw for draw in draws if answers_in(self.deck, rolled(self.cards[draw[0]], draw[1])))
        return [*next(known, draws[0]), answers_in(self.deck, self.turn["topic"]) is None]

    def _say(self, move: Move, word: str, space: int | None) -> None:
        at, accepted, bare = part(move, "at", float, None), self._verdict(move), self.board.bare(word)
        if at is not None and at < 0:
            raise MoveError('A word cannot come before the timer starts. Give "at" in seconds from 0.')
        if at is not None and at > self.turn["seconds"]:
            result = "late"
        elif not accepted:
            result = "rejected"
        elif word and any(said["accepted"] and self.board.bare(said["word"]) == bare for said in self.turn["said"]):
            result = "repeated"
        else:
            result = "counts" if space in self.needed() else "spare"
        label = None if space is None else self.board.spaces[space]
        stands = accepted and result != "late"
        self.turn["said"].append({"word": word, "space": label, "at": at, "accepted": stands, "result": result})
        if result == "counts" and space is not None:
            self._change(space, self.turn["seconds"] if at is None else at)

    def _verdict(self, move: Move) -> bool:
        votes = part(move, "votes", list, None)
        if votes is None:
            return part(move, "accepted", bool, True)
        if len(votes) != self.players - 1 or any(type(vote) is not bool for vote in votes):
            raise MoveError(f'"votes" needs true or false from each of the other {self.players - 1} players.')
        return sum(votes) > len(votes) / 2

    def _change(self, space: int, at: float) -> None:
        covered = self.covered[self.turn["target"]]
        self.turn["changed"].append(self.board.spaces[space])
        covered ^= {space}
        if len(covered) >= self.goal:
            self.finish([self.to_move])
            self._end(at)

    def _end_if_spent(self) -> None:
        if not self.over and not (self.turn["free_covers"] and self.needed()):
            self._end(0)

    def _end(self, seconds: float) -> None:
        self.phase, self.timed_seconds = "roll", self.timed_seconds + seconds
        self.end_turn(dead=not self.turn["changed"])

    def _expect(self, phase: str) -> None:
        if self.phase != phase:
            raise MoveError(f"It is not the time to {_EXPECTED[phase]}. First {_EXPECTED[self.phase]}.")

    def _space(self, move: Move) -> int:
        space = part(move, "space", str)
        if space not in self.board.spaces:
            raise MoveError(f"{quoted(space)} is not a space. {choose_from(space, self.board.spaces)}")
        return self.board.spaces.index(space)

    def _opponents(self) -> list[int]:
        return [seat for seat in range(self.players) if seat != self.to_move]
