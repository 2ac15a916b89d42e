"""What Air Routes puts on the table."""

from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.games.routes.engine.tables import box_of
from wordlab.games.routes.printing import art
from wordlab.games.routes.printing.prose import answer_key, rule_sheet
from wordlab.printing.art import Art
from wordlab.printing.document import Theme
from wordlab.printing.drawing import MM, Drawing, Look
from wordlab.printing.pieces import Part, Piece
from wordlab.words.phrases import counted


def faces(deck: Deck, look: Look, table: str, row: Row) -> list[Drawing]:
    if table == "tags" and row["letters"]:
        return [art.tag(look, deck.language, row["letters"], row["points"]), art.tag_back(look)]
    if table == "airports" and row["code"]:
        return [art.airport(look, row["code"], row["name"], row["runway"]), art.airport_back(look)]
    return [art.route(look, row["front"]), art.route(look, row["back"])] if table == "routes" else []


def parts(deck: Deck, look: Look, players: int) -> list[Part]:
    box, draw_tag = box_of(deck), partial(art.tag, look, deck.language)
    worth = [(row["letters"], box.points[row["letters"]], row["count"]) for row in deck.rows("tags")]
    tags = [
        Piece(f"tag {tag} ({counted(points, 'point')})", (tag, points), partial(draw_tag, tag, points), count)
        for tag, points, count in worth
    ]
    airports = [Piece(f"airport {a.code} ({a.name})", a, partial(art.airport, look, *a)) for a in box.airports]
    routes = [
        Piece(f"route {front} / {back}", (front, back), partial(art.route, look, front), count,
              partial(art.route, look, back))
        for front, back, count in ((row["front"], row["back"], row["count"]) for row in deck.rows("routes"))
    ]  # fmt: skip
    planes = [
        Piece(f"{name} {seat + 1}", (name, seat), partial(art.plane, look, seat, name == "home"))
        for name in ("plane", "home")
        for seat in range(players)
    ]
    return [
        Part("tags", tags, counted(len(box.tags), "luggage tag"), art.tag_back(look)),
        Part("airports", airports, counted(len(airports), "airport"), art.airport_back(look)),
        Part("routes", routes, counted(len(box.routes), "route tile")),
        Part("planes", planes, f"{counted(players, 'plane')} with home markers"),
    ]


ART = Art(
    part_names=("tags", "airports", "routes", "planes"),
    theme=Theme(art.NIGHT, art.AMBER, art.BLUE, "heavy"),
    parts=parts,
    faces=faces,
    rule_sheet=rule_sheet,
    answer_key=answer_key,
    size_names={size: f"Tiles of {side / MM:.0f} mm" for size, side in art.TILE_SIDES.items()},
)
