"""What a game puts on paper."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.kind import loaded
from wordlab.core.look import Look, Size
from wordlab.core.tables import Row, cell_text
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.printing import plain
from wordlab.printing.blocks import Block, Figure
from wordlab.printing.colours import GREY, legible
from wordlab.printing.drawing import Drawing
from wordlab.printing.pieces import Part, Piece, blank_card, own_back, sized, stamp
from wordlab.printing.press import Press

if TYPE_CHECKING:
    from wordlab.printing.sample import Sample


class Blank(NamedTuple):
    """A column of the record sheet."""

    heading: str
    share: float  # of the width, against the other columns


@dataclass(frozen=True)
class Art:
    """A game's pieces and pages, for `Kind(art=...)`. Give only what should differ from plain cards.

    `card(d, row)` draws a row of the main table on a blank card, and `back(d)` the back that all share. A card is
    `d.width` by `d.height` points, from the top left, with a shorter side of 180. docs/printing.md lists what `d`
    can draw. `rules(deck)` gives Markdown, in which a field such as {hand_size} follows the deck.

    >>> def card(d, row):
    ...     d.ground(d.palette.main)
    ...     d.fit(row["word"], d.width / 2, d.height / 2, (150, 90), 40, "round", d.on(d.palette.main))
    >>> art = wordlab.Art(card=card, colours=["teal", "gold"])
    """

    card: Callable[[Drawing, Row], None] = plain.card
    back: Callable[[Drawing], None] = plain.back
    colours: Sequence[str] = plain.PALETTE  # main, highlight and accent, unless the deck has its own
    style: str = "heavy"  # of titles
    size: Size = "poker"  # of a piece, unless the deck has its own

    # The rule sheet
    rules: Callable[[Deck], str] = plain.rules
    explains: Collection[str] = ()  # the rules that it covers; any other is listed after it, with its help
    fields: Callable[[Deck], Mapping[str, object]] = lambda deck: {}  # beside the one that each rule has
    figures: Callable[[Deck, Press], Mapping[str, Figure]] = lambda deck, press: {}  # placed by ![](name)

    # A box with more in it than cards
    parts: Callable[[Deck, Press, int], list[Part]] | None = None  # for so many players
    part_names: Sequence[str] = ("cards",)  # the main table's first
    faces: Callable[[Deck, Press, str, Row], list[Drawing]] | None = None  # of the piece that a table's row is on
    size_names: Mapping[str, str] = field(default_factory=dict)  # what each size is called, if it is not a card's
    dice: Callable[[Deck, int], int] = lambda deck, players: 0  # ordinary ones, for Tabletop Simulator

    # Other pages
    answer_key: Callable[[Deck, str], list[Block]] | None = None  # for a vocabulary
    record: Callable[[Deck], Sequence[Blank]] | None = None  # what a table notes of each turn

    def __post_init__(self) -> None:
        object.__setattr__(self, "colours", Look().changed({"colours": self.colours}).colours)

    def press(self, deck: Deck, size: Size = "", save_ink: bool = False, font: bytes | None = None) -> Press:
        """What one printing's pieces share. A size given wins over the deck's, and the deck's look over the game's."""
        palette = plain.PALETTE.overlaid(self.colours).overlaid(deck.look.colours)
        size = size or deck.look.size or self.size
        return Press(deck.name, deck.version, palette, self.style, catalogue_of(deck), deck.look, size, save_ink, font)

    def box(self, deck: Deck, press: Press, players: int) -> list[Part]:
        """All the pieces for so many players: by default, a card for each row of the main table."""
        if self.parts:
            return self.parts(deck, press, players)
        _ = press.catalogue
        cards = []
        for row in deck.rows():
            cells = _printed_cells(deck, row)
            name = cell_text(row[deck.spec.table().key])
            key = tuple(cell for column, cell in cells.items() if column != "count")
            copies = row["count"] if isinstance(row.get("count"), int) else 1
            cards.append(Piece(name, key, partial(self._front, press, cells), copies))
        contents = _.plural("{n} card", "{n} cards", sum(card.copies for card in cards))
        return [Part("cards", cards, contents, self.card_back(press))]

    def sample(self, deck: Deck) -> "Sample | None":
        """A picture of some of the main table's pieces, for a notebook cell."""
        from wordlab.printing.sample import sample_of  # it brings in the PDF libraries

        parts = self.box(deck, self.press(deck), deck.spec.usual_players)
        return next((sample_of(part) for part in parts if part.name == self.part_names[0]), None)

    def faces_of(self, deck: Deck, press: Press, table: str, row: Row) -> list[Drawing]:
        """The faces of the piece that a table's row is on; none if it is on no piece."""
        if self.faces:
            return self.faces(deck, press, table, row)
        main = deck.spec.table()
        if table != main.name or not cell_text(row[main.key]):
            return []
        return [self._front(press, _printed_cells(deck, row)), self.card_back(press)]

    def card_back(self, press: Press) -> Drawing:
        d = blank_card(press)
        self.back(d)
        return own_back(sized(d))

    def _front(self, press: Press, row: Row) -> Drawing:
        d = blank_card(press)
        self.card(d, row)
        stamp(d, d.width - 19, d.height - 19, legible(d.ground_colour, GREY))
        return sized(d)


def art_of(deck: Deck) -> Art:
    """The game's own art, or else plain cards."""
    return loaded(deck.spec.art or Art)


def _printed_cells(deck: Deck, row: Row) -> Row:
    """A row's key and then the game's other columns. The designer's own, such as notes, are never printed."""
    main = deck.spec.table()
    return {name: row[name] for name in (main.key, *(column.name for column in main.columns))}
