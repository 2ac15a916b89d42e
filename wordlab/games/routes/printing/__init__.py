"""What Air Routes puts on the table."""

from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.games.routes.engine.rules import has_closures
from wordlab.games.routes.engine.tables import box_of
from wordlab.games.routes.printing import art, prose
from wordlab.printing.art import Art
from wordlab.printing.drawing import Drawing
from wordlab.printing.pieces import Part, Piece
from wordlab.printing.press import MM, Press


def faces(deck: Deck, press: Press, table: str, row: Row) -> list[Drawing]:
    """Both sides of the piece in one row of a table."""
    if table == "tags" and row["letters"]:
        return [art.tag(press, deck.language, row["letters"], row["points"]), art.tag_back(press)]
    if table == "airports" and row["code"]:
        return [art.airport(press, row["code"], row["name"], row["runway"]), art.airport_back(press)]
    if table == "routes":
        return [art.route(press, row["front"]), art.route(press, row["back"])]
    return []


def parts(deck: Deck, press: Press, players: int) -> list[Part]:
    return [_tags(deck, press), _airports(deck, press), _routes(deck, press), _planes(deck, press, players)]


def _tags(deck: Deck, press: Press) -> Part:
    """Only single letters are dealt when tags are dropped."""
    _ = press.catalogue
    box = box_of(deck)
    used = set(box.singles if deck.rules["mode"] == "drop" else box.tags)
    tags = []
    for row in deck.rows("tags"):
        letters = row["letters"]
        if letters not in used:
            continue
        points = box.points[letters]
        name = _.plural("tag {letters} ({n} point)", "tag {letters} ({n} points)", points, letters=letters)
        draw = partial(art.tag, press, deck.language, letters, points)
        tags.append(Piece(name, (letters, points), draw, row["count"]))
    contents = _.plural("{n} luggage tag", "{n} luggage tags", sum(tag.copies for tag in tags))
    return Part("tags", tags, contents, art.tag_back(press))


def _airports(deck: Deck, press: Press) -> Part:
    _ = press.catalogue
    airports = []
    for airport in box_of(deck).airports:
        name = _("airport {code} ({name})", code=airport.code, name=airport.name)
        airports.append(Piece(name, airport, partial(art.airport, press, airport.code, airport.name, airport.runway)))
    return Part("airports", airports, _.plural("{n} airport", "{n} airports", len(airports)), art.airport_back(press))


def _routes(deck: Deck, press: Press) -> Part:
    _ = press.catalogue
    routes = []
    for row in deck.rows("routes"):
        front, back = row["front"], row["back"]
        name = _("route {front} / {back}", front=front, back=back)
        draw_front = partial(art.route, press, front)
        draw_back = partial(art.route, press, back)
        routes.append(Piece(name, (front, back), draw_front, row["count"], draw_back))
    contents = _.plural("{n} route tile", "{n} route tiles", sum(route.copies for route in routes))
    return Part("routes", routes, contents)


def _planes(deck: Deck, press: Press, players: int) -> Part:
    """On a table of cards everyone has the same home, so nobody needs a marker."""
    _ = press.catalogue
    planes = []
    homes = []
    for seat in range(players):
        planes.append(Piece(_("plane {number}", number=seat + 1), ("plane", seat), partial(art.plane, press, seat)))
        homes.append(Piece(_("home {number}", number=seat + 1), ("home", seat), partial(art.home, press, seat)))
    if deck.rules["layout"] == "cards":
        return Part("planes", planes, _.plural("{n} plane", "{n} planes", players))
    contents = _.plural("{n} plane with a home marker", "{n} planes with home markers", players)
    return Part("planes", planes + homes, contents)


def _dice(deck: Deck, players: int) -> int:
    """One each for closures, or else one for turning the board."""
    return players if has_closures(deck) else 1


ART = Art(
    colours=art.PALETTE,
    rules=prose.rules,
    explains=prose.EXPLAINED,
    figures=prose.figures,
    parts=parts,
    part_names=("tags", "airports", "routes", "planes"),
    faces=faces,
    size_names={size: f"Tiles of {side / MM:.0f} mm" for size, side in art.TILE_SIDES.items()},
    dice=_dice,
    answer_key=prose.answer_key,
)
