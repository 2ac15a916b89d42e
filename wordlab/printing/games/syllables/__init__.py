"""What Syllable Chain puts on the table."""

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.printing.drawing import Drawing, Look
from wordlab.printing.games.syllables import art


def faces(deck: Deck, look: Look, table: str, row: Row) -> list[Drawing]:
    if table != "cards" or not row["syllable"]:
        return []
    return [art.card(look, row["syllable"], row["action"], deck.language), art.card_back(look)]
