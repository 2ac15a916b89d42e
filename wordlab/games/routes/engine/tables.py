"""A tile set's tables, and the pieces that they put in the box."""

import re
from functools import lru_cache
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.hints import LETTER_TILES, Columns, Hints
from wordlab.core.tables import COUNT, Column, Table
from wordlab.core.vocabulary import WORD_TABLES
from wordlab.words.anagrams import BLANK
from wordlab.words.tiles import is_single

EDGES = "NESW"
Face = tuple[int, ...]  # a side as it lies: for each edge, the edge that it is joined to, or -1
STRAIGHT = ("NS", "EW", "NS EW")
CURVED = ("NE", "SE", "SW", "NW", "NE SW", "NW SE")
_ENDS = {side: {p[end]: p[1 - end] for p in side.split() for end in (0, 1)} for side in STRAIGHT + CURVED}
FACES: dict[str, Face] = {side: tuple(EDGES.find(ends.get(e, "-")) for e in EDGES) for side, ends in _ENDS.items()}
SIDES = {face: side for side, face in FACES.items()}
_NAMED = {"STRAIGHT": "NS", "LINE": "NS", "CROSS": "NS EW", "CURVE": "NE", "CURVES": "NE SW", "TWO CURVES": "NE SW"}


def tidy_side(text: str) -> str:
    """A side as it is stored: "w-e, s-n" is "NS EW". What is no side is kept, for `check` to point out."""
    if text in FACES:
        return text
    letters = re.sub(r"[\s,;+/&–-]", "", _NAMED.get(text, text))
    paths = sorted(sorted(letters[i : i + 2]) for i in range(0, len(letters), 2))
    return next((side for side in FACES if sorted(map(sorted, side.split())) == paths), text)


def tidy_tag(text: str) -> str:
    return BLANK if text == "BLANK" else text.strip("[]").replace(" ", "")


def turned(face: Face, quarters: int = 1) -> Face:
    """The face after so many quarter turns clockwise."""
    ends = (face[(edge - quarters) % 4] for edge in range(4))
    return tuple(end if end < 0 else (end + quarters) % 4 for end in ends)


_SIDE = "NS is a line, NS EW a crossing, NE a curve, NE SW two curves."
_TAGS = (
    Column("letters", case="upper", aliases=("letter", "tag", "tags", "tile", "tiles"), tidy=tidy_tag,
           help="One letter or two. ? is a blank."),
    COUNT,
    Column("points", int, 1, high=1000, aliases=("point", "score", "value", "pts"), help="Its worth in a word."),
)  # fmt: skip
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
_A_SIDE = r"[NESW ,+/-]{2,7}|straight|line|cross|curves?"


def _are_airports(columns: Columns) -> bool:
    """A column of codes in capitals, and another of text."""
    texts = [cells for cells in columns if any(character.isalpha() for character in cells[0])]
    coded = any(sum(bool(re.fullmatch("[A-Z]{3}", cell)) for cell in cells) > 0.7 * len(cells) for cells in texts)
    return coded and len(texts) > 1


def _are_routes(columns: Columns) -> bool:
    return len(columns) > 1 and all(tidy_side(cells[0].upper()) in FACES for cells in columns[:2])


TABLES = (
    Table("tags", _TAGS, help="Luggage tags: the letters that players collect or drop.", hints=LETTER_TILES),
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
    front: str
    back: str


class Box(NamedTuple):
    """Every piece, copies included."""

    tags: list[str]
    singles: list[str]
    points: dict[str, int]
    airports: list[Airport]
    routes: list[Route]


@lru_cache(maxsize=8)
def box_of(deck: Deck) -> Box:
    rows = deck.rows("tags")
    tags = [row["letters"] for row in rows for _ in range(row["count"])]
    points = {row["letters"]: row["points"] for row in [*rows, *reversed(rows)]}  # a repeated tag's first row counts
    single = {tag for tag in points if is_single(tag, deck.language)}
    airports = [Airport(row["code"], row["name"], row["runway"]) for row in deck.rows("airports")]
    routes = [route for row in deck.rows("routes") for route in [Route(row["front"], row["back"])] * row["count"]]
    return Box(tags, [tag for tag in tags if tag in single], points, airports, routes)
