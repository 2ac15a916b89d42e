"""What a game holds, and how it is set up."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from wordlab.core.errors import MoveError
from wordlab.core.game import Game
from wordlab.games.routes.engine.board import ROW, Board, Cell, cell_at, lying, place
from wordlab.games.routes.engine.frame import airport_spaces, frame, homes_for, quarter_turned
from wordlab.games.routes.engine.tables import Airport, Face, Route, box_of
from wordlab.words.tiles import Word, without

_DUE = {"lay": "Lay the card that was drawn first.", "fly": "Tiles are changed before the flight, not after it.",
        "close": "The die is rolled. Put it on a free space.", "score": "All planes are grounded. Score your words.",
        "change": "Change tiles, fly, or end the turn."}  # fmt: skip


@dataclass
class Turn:
    spaces: int
    phase: str = "change"  # in order: lay, change, fly, close; and score, when all are grounded
    drawn: list[Airport | Route] = field(default_factory=list)
    changed: dict[Cell, Face] = field(default_factory=dict)  # with the face that each tile had before
    served: list[Cell] = field(default_factory=list)
    flown: list[Cell] = field(default_factory=list)
    landed: bool = False  # just now, at an airport that has yet to serve the player
    lowered: bool = False
    rolled: int = 0
    counts: bool = False  # as one of the last turns before grounding


@dataclass
class Luggage:
    """What a player has."""

    hand: list[str]  # every tag but those in the airport's word
    swaps: int
    dice: int = 1
    words: list[tuple[str, Word]] = field(default_factory=list)
    control: tuple[str, Word] = field(default_factory=lambda: ("", []))
    last_turns: int = 0
    grounded: bool = False

    @property
    def loose(self) -> list[str]:
        return without(self.hand, [tag for _, tags in self.words for tag in tags]) or []


class Sight(NamedTuple):
    """A bot's view: the open table, its own luggage, and what the rules allow it just now."""

    seat: int
    turns: int
    board: Board
    turn: Turn
    own: Luggage
    standing: list[float]
    collecting: bool
    controlling: bool
    may_roll: bool
    may_swap: bool


class Airspace(Game):
    turn: Turn

    def setup(self) -> None:
        rules, self.box, self.board = self.rules, box_of(self.deck), Board()
        self.dropping, self.cards = rules["mode"] == "drop", rules["layout"] == "cards"
        self.closures = not self.dropping if rules["closures"] == "auto" else rules["closures"]
        self.spare = self.shuffled(self.box.singles if self.dropping else self.box.tags)
        dealt = rules["hand_size"] if self.dropping else 0
        self.luggage = [Luggage(sorted(self._take_spare(dealt)), rules["swaps"]) for _ in self.names]
        self.buried: dict[Cell, list[str]] = {}  # the tags under the top of each stack
        self.made: dict[Cell, str] = {}  # the word that each airport's last drop made
        self.pile: list[Airport | Route] = []
        self.visited: set[Cell] = set()
        self.tags_left = self.last_tag_turn = self.quarters = self.closures_made = 0
        self.counting = self.idled = False  # whether the count to grounding runs, and whether idle rounds began it
        self.collecting, self.worth = not self.dropping, [0] * self.players
        self._lay_cards() if self.cards else self._fill_frame()
        self.board.planes, self.board.entered = list(self.board.homes), [0] * self.players

    def _during(self, *phases: str) -> None:
        if self.turn.phase not in phases:
            raise MoveError(f"That cannot be done now. {_DUE[self.turn.phase]}")

    @property
    def own(self) -> Luggage:
        return self.luggage[self.to_move]

    @property
    def all_laid(self) -> bool:
        """Whether no card is left to lay: none at all, or only airports with no place to go."""
        waiting = self.turn.drawn + self.pile
        return not waiting or not any(isinstance(card, Route) or self.board.spaces_for(card) for card in waiting)

    def _fill_frame(self) -> None:
        size, airports, board = self.rules["size"], self.box.airports, self.board
        spaces = self.fact(lambda: [place(c) for c in airport_spaces(size, len(airports), self.random)])
        tiles: dict[Cell, Any] = dict(zip(map(cell_at, spaces), airports))
        tiles.update(zip([c for c in frame(size) if c not in tiles], self.shuffled(self.box.routes)))
        lies, self.quarters = self.fact(lambda: self.random.choices(range(8), k=len(tiles))), self.roll()
        for (cell, tile), lie in zip(tiles.items(), lies):
            face = lying(tile, lie // 4, (lie + self.quarters) % 4) if isinstance(tile, Route) else ()
            board.put(quarter_turned(cell, size, self.quarters), tile, face)
        board.homes = homes_for(self.players, size, board.airports, self.dropping)
        self._stack_tags(list(board.airports))

    def _lay_cards(self) -> None:
        (home, *airports), routes = self.shuffled(self.box.airports), self.shuffled(self.box.routes)
        self.board.put(0, home)
        for cell, route in zip([c for cell in frame(3) if (c := cell - ROW - 1)], routes):
            self.board.put(cell, route, lying(route, *divmod(self.roll(8) - 1, 4)))
        for cell in self.board.faces:
            self.board.grow(cell)
        self.pile, self.board.homes = self.shuffled([*airports, *routes[8:]]), [0] * self.players
        self._stack_tags([0])

    def _take_spare(self, count: int) -> list[str]:
        taken, self.spare = self.spare[:count], self.spare[count:]
        return taken

    def _stack_tags(self, cells: list[Cell]) -> None:
        tags = [] if self.dropping else self._take_spare(self.rules["tags_per_airport"] * len(cells))
        self.tags_left += len(tags)
        for number, cell in enumerate(cells):
            stack = tags[number :: len(cells)]
            self.board.tags[cell], self.buried[cell] = tuple(stack[:1]), stack[1:]
