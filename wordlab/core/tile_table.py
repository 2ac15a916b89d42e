"""The table of any game whose pieces are lettered tiles."""

from wordlab.core.hints import LETTER_TILES
from wordlab.core.tables import COUNT, Column, Table
from wordlab.words.anagrams import BLANK

_LETTERS_ALIASES = ("letter", "tag", "tags", "tile", "tiles")
_POINTS = Column("points", int, 1, high=1000, aliases=("point", "score", "value", "pts"), help="Its worth in a word.")


def tidy_tile(text: str) -> str:
    """Other programs write the tile CH as [CH], and the blank as a word."""
    return BLANK if text == "BLANK" else text.strip("[]").replace(" ", "")


def tile_table(name: str, help: str, letters_help: str) -> Table:
    """A table of letters, count and points. Games that have one can open each other's sets."""
    letters = Column("letters", case="upper", aliases=_LETTERS_ALIASES, tidy=tidy_tile, help=letters_help)
    return Table(name, (letters, COUNT, _POINTS), help=help, hints=LETTER_TILES)
