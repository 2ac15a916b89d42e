"""The pieces in the box, and what all cards have in common."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property

from wordlab.printing.colours import GREY
from wordlab.printing.drawing import OVER, Drawing
from wordlab.printing.logos import middle_tone
from wordlab.printing.press import BLEED, Press

CARD = 180  # cards are drawn with a shorter side of this length, and then scaled
_SIDES = 6  # of a die


@dataclass(frozen=True, eq=False)
class Piece:
    """A piece and its copies. Two pieces with one `key` play alike, so neither needs printing again."""

    name: str
    key: Hashable
    draw: Callable[[], Drawing]
    copies: int = 1
    draw_back: Callable[[], Drawing] | None = None  # for a piece that is played on both sides

    @cached_property
    def front(self) -> Drawing:
        return self.draw()

    @cached_property
    def back(self) -> Drawing | None:
        return self.draw_back() if self.draw_back else None


@dataclass(frozen=True)
class Part:
    """Pieces of one size. Those that make sense only on paper may share the name of another part."""

    name: str
    pieces: list[Piece]
    contents: str = ""  # as the rule sheet lists it, in the players' language
    back: Drawing | None = None
    paper_only: bool = False
    unused: bool = False  # by this deck's rules, so it is printed only when asked for by name
    die: bool = False  # its pieces are the faces of one die
    widest: float = math.inf  # in points: how far a print shop's size may enlarge it

    @property
    def count(self) -> int:
        return sum(piece.copies for piece in self.pieces)

    @property
    def sides(self) -> list[Piece]:
        """The six sides of its die; none if it is no die, or its faces do not fill a cube evenly."""
        if not self.die or not self.count or _SIDES % self.count:
            return []
        return [piece for piece in self.pieces for _ in range(piece.copies)] * (_SIDES // self.count)

    def back_of(self, piece: Piece) -> Drawing | None:
        return piece.back or self.back


def blank_card(press: Press) -> Drawing:
    """A card of the printing's shape, to draw on."""
    width, height = press.card
    scale = CARD / min(width, height)
    return Drawing(width * scale, height * scale, press)


def sized(card: Drawing) -> Drawing:
    """A drawn card at the size that is printed."""
    return card.scaled(card.press.card[0])


def own_back(back: Drawing) -> Drawing:
    """The designer's back picture, under their logo, in the size of a game's own back; or else that back."""
    picture = back.press.look.back
    if picture is None or back.press.save_ink:
        return back
    d = Drawing(back.width, back.height, back.press)
    x, y = d.width / 2, d.height / 2
    d.ground(d.palette.main)
    # The larger copy shows only where a shop's size needs more bleed than usual.
    for reach in (OVER, BLEED):
        d.picture(picture, x, y, (d.width + 2 * reach, d.height + 2 * reach), cover=True)
    d.logo(x, y, (d.width * 0.6, d.height * 0.4), middle_tone(picture))
    return d


def stamp(piece: Drawing, x: float, y: float, colour: str = GREY, size: float = 6, align: float = 1) -> None:
    """The deck's version. It goes on fronts only: on a back it would mark the cards of a later printing."""
    piece.text(f"v {piece.press.version}", x, y, size, "bold", colour, align)
