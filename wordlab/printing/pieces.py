"""The pieces in the box, and the sizes that they come in."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cached_property

from wordlab.printing.drawing import Drawing, Look

# Width and height in points. Cards are drawn at the width of a poker card, and then scaled.
SIZES = {"poker": (180, 252), "bridge": (162, 252), "mini": (126, 180), "square": (180, 180), "large": (360, 504)}
CARD = 180
BLEED = 9  # the eighth of an inch that print shops ask for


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
    contents: str = ""  # as the rule sheet lists it
    back: Drawing | None = None
    paper_only: bool = False

    @property
    def count(self) -> int:
        return sum(piece.copies for piece in self.pieces)

    def back_of(self, piece: Piece) -> Drawing | None:
        return piece.back or self.back


def blank_card(look: Look) -> Drawing:
    width, height = SIZES[look.size]
    return Drawing(CARD, height * CARD / width, look)


def sized(card: Drawing) -> Drawing:
    return card.scaled(SIZES[card.look.size][0])


def stamp(piece: Drawing, x: float, y: float, colour: str, size: float = 6, align: float = 1) -> None:
    """The deck's version. It goes on fronts only: on a back it would mark the cards of a later printing."""
    piece.text(f"v {piece.look.version}", x, y, size, "bold", colour, align)
