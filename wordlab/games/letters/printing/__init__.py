"""What Letter Tiles puts on the table."""

from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.letters.engine.tables import tiles_of
from wordlab.games.letters.printing import art, prose
from wordlab.printing.art import Art, Blank
from wordlab.printing.drawing import Drawing
from wordlab.printing.pieces import Part, Piece
from wordlab.printing.press import Press


def faces(deck: Deck, press: Press, table: str, row: Row) -> list[Drawing]:
    if table != "tiles" or not row["letters"]:
        return []
    return [art.front(press, row["letters"], tiles_of(deck).points[row["letters"]]), art.back(press)]


def parts(deck: Deck, press: Press, players: int) -> list[Part]:
    _ = press.catalogue
    tiles = tiles_of(deck)
    pieces = []
    for tile, count in tiles.counts.items():
        points = tiles.points[tile]
        name = _.plural("tile {letters} ({n} point)", "tile {letters} ({n} points)", points, letters=tile)
        pieces.append(Piece(name, (tile, points), partial(art.front, press, tile, points), count))
    if art.is_card(press):
        contents = _.plural("{n} letter tile, as a card", "{n} letter tiles, as cards", tiles.counts.total())
    else:
        contents = _.plural("{n} letter tile", "{n} letter tiles", tiles.counts.total())
    return [Part("tiles", pieces, contents, art.back(press))]


def record(deck: Deck) -> list[Blank]:
    _ = catalogue_of(deck)
    return [Blank(_("Player"), 2), Blank(_("Rack"), 3), Blank(_("Word"), 3), Blank(_("Points"), 1)]


ART = Art(
    colours=art.PALETTE,
    size=art.TILE_SIZE,
    rules=prose.rules,
    explains=prose.EXPLAINED,
    fields=prose.fields,
    figures=prose.figures,
    parts=parts,
    part_names=("tiles",),
    faces=faces,
    record=record,
)
