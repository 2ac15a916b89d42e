"""A game of One Letter. A turn is a round: everyone writes at once, and then everyone judges."""

from dataclasses import dataclass, field
from random import Random

from wordlab.core.display.game import Spread
from wordlab.core.errors import MoveError, quoted
from wordlab.core.game import Game, is_accepted, part
from wordlab.core.kind import Bot, Move
from wordlab.core.profile import Profile
from wordlab.core.puzzles import Piece
from wordlab.games.lists.engine.bots import Phase, Task, Writer
from wordlab.games.lists.engine.letters import board_of, faces_of
from wordlab.games.lists.engine.pairs import is_known
from wordlab.games.lists.engine.scoring import STANDING, Answer, Line, Points, Sheet, Spot, Verdict, marked, shown
from wordlab.games.lists.engine.tables import lists_of
from wordlab.words.alphabets import clean

LONGEST_ANSWER = 80
MOST_FURTHER = 9  # words on the letter that the table may count, after the first


@dataclass
class Round:
    number: int  # of its list
    topics: tuple[str, ...]
    letter: str
    sheets: dict[int, Sheet] = field(default_factory=dict)
    verdicts: dict[Spot, Verdict] = field(default_factory=dict)
    lines: list[list[Line]] = field(default_factory=list)  # for each seat, once all have written

    @property
    def points(self) -> list[int]:
        return [sum(line.points for line in lines) for lines in self.lines]


class OneLetter(Game):
    def setup(self) -> None:
        self.board = board_of(self.deck)
        self.lists = lists_of(self.deck)
        self.faces = faces_of(self.deck)
        further_points = 1 if self.rules["alliteration"] else 0
        self.points = Points(self.rules["unique_points"], self.rules["shared_points"], further_points)
        self.pile: list[int] = []
        self.scores = [0] * self.players
        self.played: list[Round] = []
        self._begin_round()

    # The moves

    def on_write(self, move: Move) -> None:
        """The mover hands in a sheet: `answers` has one for each line."""
        self._expect("write")
        answers = part(move, "answers", list)
        if len(answers) != len(self.round.topics):
            raise MoveError(f'The list has {len(self.round.topics)} lines. Give an answer, or "", for each.')
        self.round.sheets[self.to_move] = [_answer(given) for given in answers]
        self.waiting.remove(self.to_move)
        if not self.waiting:
            self.round.lines = self._marked(self.round.verdicts)
            self._begin("judge")
        self.to_move = self.waiting[0]

    def on_judge(self, move: Move) -> None:
        """The table's verdict on a `seat`'s `line`, from 0: `accepted`, or the other players' `votes`.

        Where spelling cannot tell, `shared` says whether another gave it, and `further` counts its alliteration.
        """
        self._expect("judge")
        seat = _number(move, "seat", self.players - 1)
        line = _number(move, "line", len(self.round.topics) - 1)
        if self.round.sheets[seat][line] == "":
            raise MoveError("That line is empty. Choose one with an answer.")
        further = None if move.get("further") is None else _number(move, "further", MOST_FURTHER)
        accepted = is_accepted(move, self.players)
        shared = part(move, "shared", bool, None)
        self.round.verdicts[Spot(seat, line)] = Verdict(accepted, shared, further)
        self.round.lines = self._marked(self.round.verdicts)

    def on_agree(self, move: Move) -> None:
        """The mover has nothing more to challenge. When nobody has, the round is scored."""
        self._expect("judge")
        self.waiting.remove(self.to_move)
        if self.waiting:
            self.to_move = self.waiting[0]
        else:
            self._end_round()

    # What can be seen

    def movers(self) -> list[int]:
        return [] if self.over else list(self.waiting)

    def legal_moves(self) -> list[Move]:
        if self.phase == "write":
            return [{"name": "write", "answers": [""] * len(self.round.topics)}]
        rejections = [
            {"name": "judge", "seat": seat, "line": number, "accepted": False}
            for seat, lines in enumerate(self.round.lines)
            for number, line in enumerate(lines)
            if seat != self.to_move and line.result in STANDING
        ]
        return [{"name": "agree"}, *rejections]

    def seen_by(self, seat: int) -> dict[str, object]:
        """While people write, a seat sees no sheet but its own."""
        return {
            **self._task(),
            "list": self.round.number,
            "waiting": self.movers(),
            "scores": list(self.scores),
            "sheet": list(self.round.sheets.get(seat, ())),
            "lines": [[line._asdict() for line in lines] for lines in self.round.lines],
        }

    def laid_out(self, seat: int) -> Spread:
        scores = [Piece(str(score), label=name) for name, score in zip(self.names, self.scores)]
        sheet = self.round.sheets.get(seat, [""] * len(self.round.topics))
        lines = [
            Piece(topic, label=shown(answer, self.round.letter)) for topic, answer in zip(self.round.topics, sheet)
        ]
        return [
            ("Letter", [Piece(self.round.letter, "sign")]),
            (f"List {self.round.number}", lines),
            ("Scores", scores),
        ]

    def unjudged(self) -> list[list[Line]]:
        """The lines as spelling alone would mark them."""
        return self._marked({})

    def bot_view(self, seat: int) -> Task | dict[str, object]:
        """A designer's own bot gets the whole view."""
        return self._task() if self.deck.spec.bot is Writer else self.view(seat)

    def bot(self, profile: Profile, random: Random) -> Bot:
        """People must be able to judge a bot's answers, so at a table it keeps to words that it can name."""
        if self._logged and self.deck.spec.bot is Writer:
            return Writer(self.deck, profile, random, spells_out=True)
        return super().bot(profile, random)

    def standing(self) -> list[int]:
        return list(self.scores)

    def tally(self) -> dict[str, object]:
        """A topic that the lab does not know is left out, since bots leave empty what people would not."""
        results: list[str] = []
        for played in self.played:
            known = [is_known(self.deck, topic) for topic in played.topics]
            results += [line.result for lines in played.lines for line, counts in zip(lines, known) if counts]
        return {
            "lines": len(results),
            "empty_lines": results.count("blank"),
            "answers": results.count("unique") + results.count("shared"),
            "shared_answers": results.count("shared"),
            "winning_score": max(self.scores),
            "tied": len(self.winners) > 1,
        }

    # A round

    def _task(self) -> Task:
        return {"phase": self.phase, "letter": self.round.letter, "topics": list(self.round.topics)}

    def _begin_round(self) -> None:
        """Draw a list, and roll a letter that has not come up in this game."""
        if not self.pile:
            self.pile = self.shuffled(self.lists)
        number = self.pile.pop()
        rolled = {played.letter for played in self.played}
        fresh = [face for face in self.faces if face not in rolled]
        self.round = Round(number, self.lists[number], fresh[self.roll(len(fresh)) - 1])
        self._begin("write")

    def _begin(self, phase: Phase) -> None:
        self.phase = phase
        self.waiting = list(range(self.players))

    def _marked(self, verdicts: dict[Spot, Verdict]) -> list[list[Line]]:
        sheets = [self.round.sheets[seat] for seat in range(self.players)]
        return marked(sheets, self.round.letter, self.board, self.points, verdicts)

    def _end_round(self) -> None:
        """Add up the points. After the last round the highest total wins, and a tie is shared."""
        points = self.round.points
        self.scores = [score + gained for score, gained in zip(self.scores, points)]
        self.played.append(self.round)
        read_out = sum(answer != "" for sheet in self.round.sheets.values() for answer in sheet)
        self.timed_seconds += self.rules["seconds"] + read_out * self.rules["reading_seconds"]
        if len(self.played) == self.rules["rounds"]:
            best = max(self.scores)
            self.finish(seat for seat, score in enumerate(self.scores) if score == best)
        self.end_turn(next_seat=0, dead=not any(points))
        if not self.over:
            self._begin_round()

    # Reading a move

    def _expect(self, phase: Phase) -> None:
        if self.phase == phase:
            return
        if phase == "judge":
            raise MoveError("It is not the time to judge. First hand in every sheet.")
        raise MoveError("The sheets are in. Judge the answers, and agree.")


def _answer(given: object) -> Answer:
    if type(given) is int:
        return given
    if not isinstance(given, str):
        raise MoveError(f'{quoted(given)} is not an answer. Give text, or "" for an empty line.')
    if len(given) > LONGEST_ANSWER:
        raise MoveError(f"{quoted(given)} is too long. Keep an answer to {LONGEST_ANSWER} characters.")
    return clean(given)


def _number(move: Move, name: str, most: int) -> int:
    number = part(move, name, int)
    if not 0 <= number <= most:
        raise MoveError(f'"{name}" cannot be {number}. Give a number from 0 to {most}.')
    return number
