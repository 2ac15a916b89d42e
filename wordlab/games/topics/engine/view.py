"""A turn, and all that a player can see of a game."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from wordlab.core.display.game import Spread
from wordlab.core.puzzles import Piece
from wordlab.games.topics.engine.rules import Face

Phase = Literal["roll", "free", "target", "words"]
Result = Literal["counts", "spare", "repeated", "rejected", "late"]  # a spare word is good, but changes no space


class Spoken(NamedTuple):
    word: str  # empty if only its space was given
    space: str | None
    at: float | None
    accepted: bool
    result: Result


@dataclass
class Turn:
    seat: int
    roll: int
    face: Face
    seconds: float
    target: int  # the seat whose board it changes
    card: int | None = None
    topic: str | None = None
    redrawn: bool = False
    free_covers: int = 0  # still to spend
    said: list[Spoken] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)  # spaces, in order

    @property
    def removes(self) -> bool:
        return self.face == "remove"


class View(NamedTuple):
    """Everything but the order of the pile. `game.view()` gives the same as plain data."""

    seat: int
    turns: int
    phase: Phase
    spaces: tuple[str, ...]
    covered: list[list[str]]  # by seat
    goal: int
    pawn: int
    pile: int  # its size
    turn: Turn  # the one in progress or, before the next roll, the last

    @property
    def started(self) -> bool:
        return self.turn.roll > 0

    def needed_at_start(self) -> list[str]:
        """The spaces that this turn could change when it began."""
        covered = set(self.covered[self.turn.target]) ^ set(self.turn.changed)
        return [space for space in self.spaces if (space in covered) == self.turn.removes]

    def laid_out(self, names: list[str]) -> Spread:
        """The topic and the words of the turn, and then each board with its covered spaces marked."""
        turn = self.turn
        rows = []
        if turn.topic:
            rows.append(("Topic", [Piece(turn.topic, "sign", f"{names[turn.seat]}, {turn.seconds:g} seconds")]))
        if turn.said:
            rows.append(("Said", [Piece(said.word or said.space or "", label=said.result) for said in turn.said]))
        for name, covered in zip(names, self.covered):
            rows.append((name, [Piece(space, "marked" if space in covered else "plain") for space in self.spaces]))
        return rows

    def to_data(self) -> dict[str, object]:
        said = [spoken._asdict() for spoken in self.turn.said]
        turn = vars(self.turn) | {"said": said, "changed": list(self.turn.changed)}
        return {
            "phase": self.phase,
            "spaces": list(self.spaces),
            "covered": self.covered,
            "goal": self.goal,
            "pawn": self.pawn,
            "pile": self.pile,
            "turn": turn if self.started else {},
        }

    @staticmethod
    def from_data(data: dict[str, Any]) -> "View":
        turn = no_turn()
        if data["turn"]:
            said = [Spoken(**spoken) for spoken in data["turn"]["said"]]
            turn = Turn(**data["turn"] | {"said": said})
        fields = {name: data[name] for name in View._fields}
        return View(**fields)._replace(spaces=tuple(data["spaces"]), turn=turn)


def no_turn() -> Turn:
    """What stands for the last turn, before the first roll."""
    return Turn(seat=0, roll=0, face=0, seconds=0, target=0)
