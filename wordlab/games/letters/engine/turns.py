"""A turn: what a bot sees of it, the move that makes a play, and the record that it leaves."""

from collections.abc import Sequence
from typing import NamedTuple

from wordlab.core.kind import Move
from wordlab.games.letters.engine.laying import Laid, Play
from wordlab.games.letters.engine.tables import Tile


class Sight(NamedTuple):
    """All that a bot goes by."""

    rack: Sequence[Tile]
    hooks: Sequence[Laid]  # the open letters
    bag: int


class Turn(NamedTuple):
    seat: int
    rack: tuple[Tile, ...]  # as the turn began
    play: Play | None = None
    exchanged: int = 0  # with no play either, the turn was a pass


def word_move(play: Play, hooks: Sequence[Laid]) -> Move:
    move: Move = {"name": "word", "word": play.word, "tiles": play.tiles}
    if play.hook:
        move["hook"] = hooks.index(play.hook)
    return move
