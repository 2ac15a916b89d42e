"""A tile set's tables, and the pieces that they put in the box."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.hints import Columns, Hints
from wordlab.core.tables import COUNT, Column, Table
from wordlab.core.tile_table import tile_table
from wordlab.core.vocabulary import WORD_TABLES
from wordlab.words.tiles import is_single

Face = tuple[int, ...]  # a side as it lies: for each edge, the edge that it is joined to, or NO_PATH

CODE_LENGTH = 3
EDGES = "NESW"
NO_PATH = -1
STRAIGHT = ("NS", "EW", "NS EW")
CURVED = ("NE", "SE", "SW", "NW", "NE SW", "NW SE")
_NAMED = {"STRAIGHT": "NS", "LINE": "NS", "CROSS": "NS EW", "CURVE": "NE", "CURVES": "NE SW", "TWO CURVES": "NE SW"}


def _face(side: str) -> Face:
    """From its paths in compass points, such as "NE SW"."""
    joined = [NO_PATH] * 4
    for path in side.split():
        one, other = map(EDGES.index, path)
        joined[one] = other
        joined[other] = one
    return tuple(joined)


FACES = {side: _face(side) for side in STRAIGHT + CURVED}
SIDES = {face: side for side, face in FACES.items()}


def tidy_side(text: str) -> str:
    """A side as it is stored: "w-e, s-n" is "NS EW". What is no side is kept, for `check` to point out."""
    if text in FACES:
        return text
    letters = re.sub(r"[\s,;+/&–-]", "", _NAMED.get(text, text))
    paths = sorted(sorted(letters[start : start + 2]) for start in range(0, len(letters), 2))
    for side in FACES:
        if sorted(map(sorted, side.split())) == paths:
            return side
    return text


def turned(face: Face, quarters: int = 1) -> Face:
    """The face after so many quarter turns clockwise."""
    ends = (face[(edge - quarters) % 4] for edge in range(4))
    return tuple(end if end == NO_PATH else (end + quarters) % 4 for end in ends)


_SIDE = "NS is a line, NS EW a crossing, NE a curve, NE SW two curves."
_AIRPORTS = (
    Column("code", case="upper", aliases=("iata", "iata_code", "iata code", "airport code"), help="Three letters."),
    Column("name", aliases=("airport", "city", "airport name"), help="Printed on the tile."),
    Column("runway", int, 1, high=1000, aliases=("runway number", "rwy"), help="Points for controlling it."),
)
_ROUTES = (
    Column("front", case="upper", aliases=("side a", "straight"), tidy=tidy_side, help=_SIDE),
    Column("back", case="upper", aliases=("side b", "curved"), tidy=tidy_side, help=_SIDE),
    COUNT,
)
_MOSTLY = 0.7
_A_SIDE = r"[NESW ,+/-]{2,7}|straight|line|cross|curves?"


def _are_airports(columns: Columns) -> bool:
    """A column of codes in capitals, and another of text."""
    texts = [cells for cells in columns if any(character.isalpha() for character in cells[0])]
    return len(texts) > 1 and any(map(_are_codes, texts))


def _are_codes(cells: Sequence[str]) -> bool:
    codes = [cell for cell in cells if re.fullmatch("[A-Z]{3}", cell)]
    return len(codes) > _MOSTLY * len(cells)


def _are_routes(columns: Columns) -> bool:
    """The first two columns begin with sides."""
    return len(columns) > 1 and all(tidy_side(cells[0].upper()) in FACES for cells in columns[:2])


TABLES = (
    tile_table("tags", "Luggage tags: the letters that players collect or drop.", "One letter or two. ? is a blank."),
    Table(
        "airports",
        _AIRPORTS,
        help="Airport tiles. A code's letters are part of its words.",
        borrowed=True,
        hints=Hints(shape=r"[^\W\d]{3}", claims=_are_airports),
    ),
    Table(
        "routes",
        _ROUTES,
        help="Route tiles: one side straight, the other curved.",
        borrowed=True,
        hints=Hints(shape=_A_SIDE, claims=_are_routes),
    ),
    *WORD_TABLES,
)


class Airport(NamedTuple):
    code: str
    name: str
    runway: int


class Route(NamedTuple):
    """A route tile's two sides, as paths between compass points."""

    front: str
    back: str


Card = Airport | Route


class Box(NamedTuple):
    """Every piece, copies included."""

    tags: list[str]
    singles: list[str]  # the tags that are one letter
    points: dict[str, int]
    airports: list[Airport]
    routes: list[Route]

    @property
    def codes(self) -> list[str]:
        """The airports' codes, each once."""
        return list(dict.fromkeys(airport.code for airport in self.airports))


@lru_cache(maxsize=8)
def box_of(deck: Deck) -> Box:
    """A tag with several rows has the points of its first."""
    tags: list[str] = []
    points: dict[str, int] = {}
    for row in deck.rows("tags"):
        tags += [row["letters"]] * row["count"]
        points.setdefault(row["letters"], row["points"])
    single = {tag for tag in points if is_single(tag, deck.language)}
    singles = [tag for tag in tags if tag in single]
    airports = [Airport(row["code"], row["name"], row["runway"]) for row in deck.rows("airports")]
    routes: list[Route] = []
    for row in deck.rows("routes"):
        routes += [Route(row["front"], row["back"])] * row["count"]
    return Box(tags, singles, points, airports, routes)
