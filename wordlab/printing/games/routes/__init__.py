"""What Air Routes puts on the table."""

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.printing.drawing import Drawing, Look
from wordlab.printing.games.routes import art


def faces(deck: Deck, look: Look, table: str, row: Row) -> list[Drawing]:
    if table == "tags" and row["letters"]:
        return [art.tag(look, row["letters"], row["points"]), art.tag_back(look)]
    if table == "airports" and row["code"]:
        return [art.airport(look, row["code"], row["name"], row["runway"]), art.airport_back(look)]
    return [art.route(look, row["front"]), art.route(look, row["back"])] if table == "routes" else []
