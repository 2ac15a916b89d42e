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
    if table == "tags" and row["letters"]:
        return [art.tag(press, deck.language, row["letters"], row["points"]), art.tag_back(press)]
    if table == "airports" and row["code"]:
        return [art.airport(press, row["code"], row["name"], row["runway"]), art.airport_back(press)]
    return [art.route(press, row["front"]), art.route(press, row["back"])] if table == "routes" else []


def parts(deck: Deck, press: Press, players: int) -> list[Part]:
    return [_tags(deck, press), _airports(deck, press), _routes(deck, press), _planes(deck, press, players)]


def _tags(deck: Deck, press: Press) -> Part:
    """Only single letters are dealt when tags are dropped."""
    _ = press.catalogue
    box = box_of(deck)
    used = set(box.singles if deck.rules["mode"] == "drop" else box.tags)
    tags = []
    for row in (row for row in deck.rows("tags") if row["letters"] in used):
        letters = row["letters"]
        points = box.points[letters]
        name = _.plural("tag {letters} ({n} point)", "tag {letters} ({n} points)", points, letters=letters)
        tags.append(
            Piece(name, (letters, points), partial(art.tag, press, deck.language, letters, points), row["count"])
        )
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
        routes.append(
            Piece(name, (front, back), partial(art.route, press, front), row["count"], partial(art.route, press, back))
        )
    return Part("routes", routes, _.plural("{n} route tile", "{n} route tiles", sum(route.copies for route in routes)))


def _planes(deck: Deck, press: Press, players: int) -> Part:
    """On a table of cards everyone has the same home, so nobody needs a marker."""
    _ = press.catalogue
    seats = range(players)
    planes = [Piece(_("plane {number}", number=n + 1), ("plane", n), partial(art.plane, press, n)) for n in seats]
    if deck.rules["layout"] == "cards":
        return Part("planes", planes, _.plural("{n} plane", "{n} planes", players))
    homes = [Piece(_("home {number}", number=n + 1), ("home", n), partial(art.plane, press, n, True)) for n in seats]
    return Part(
        "planes", planes + homes, _.plural("{n} plane with a home marker", "{n} planes with home markers", players)
    )


ART = Art(
    colours=art.PALETTE,
    rules=prose.rules,
    explains=prose.EXPLAINED,
    figures=prose.figures,
    parts=parts,
    part_names=("tags", "airports", "routes", "planes"),
    faces=faces,
    size_names={size: f"Tiles of {side / MM:.0f} mm" for size, side in art.TILE_SIDES.items()},
    dice=lambda deck, players: players if has_closures(deck) else 1,
    answer_key=prose.answer_key,
)
