"""A set's tables, and the tiles that they put in the bag."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from wordlab.core.deck import Deck
from wordlab.core.tile_table import tile_table
from wordlab.core.vocabulary import WORD_TABLES, words_of
from wordlab.words.anagrams import BLANK
from wordlab.words.tiles import is_single

Tile = str  # what is printed on it: "E", "QU", or "?" for a blank

MOST_TILES = 5000
MOST_POINTS = 1000
MOST_DIFFERENT = 300
LONGEST_TILE = 6  # letters

TABLES = (
    tile_table("tiles", "The tiles in the bag.", "One letter or several. ? is a blank."),
    *WORD_TABLES,
)


class TileSet:
    """Each different tile's copies, points and letters, in the order of the table. A tile's first row prices it."""

    def __init__(self, deck: Deck) -> None:
        self.counts = Counter[Tile]()
        self.points: dict[Tile, int] = {}
        for row in deck.rows():
            self.points.setdefault(row["letters"], row["points"])
            if row["count"]:
                self.counts[row["letters"]] += row["count"]
        self.lexicon = words_of(deck).using(self.counts)
        self.letters = {tile: self.lexicon.written(tile) for tile in self.counts}  # a blank has none
        self.long_tiles = {tile for tile, letters in self.letters.items() if len(letters) > 1}
        # A blank stands for any one character, or for a letter such as the Spanish CH if the set has it.
        self.long_letters = {self.letters[tile] for tile in self.long_tiles if is_single(tile, deck.language)}

    @property
    def bag(self) -> list[Tile]:
        return list(self.counts.elements())

    @property
    def lettered(self) -> list[Tile]:
        return [tile for tile in self.counts if tile != BLANK]

    def text(self, tiles: Iterable[Tile]) -> str:
        return "".join(map(self.letters.__getitem__, tiles))

    def points_of(self, tiles: Iterable[Tile]) -> int:
        return sum(map(self.points.__getitem__, tiles))


@lru_cache(maxsize=16)
def tiles_of(deck: Deck) -> TileSet:
    return TileSet(deck)


def rows_of(deck: Deck, tile: Tile) -> tuple[int, ...]:
    """Where a tile is in the table, counted from 0."""
    return tuple(number for number, row in enumerate(deck.stored()) if row["letters"] == tile)
