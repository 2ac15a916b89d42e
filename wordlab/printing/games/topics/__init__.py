"""What Topic Race puts on the table."""

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.games.topics.board import board_of
from wordlab.games.topics.tables import cards_of
from wordlab.printing.drawing import Drawing, Look
from wordlab.printing.games.topics import art


def faces(deck: Deck, look: Look, table: str, row: Row) -> list[Drawing]:
    if table == "board":
        return [art.board(look, spaces, 0)] if (spaces := board_of(deck).spaces) else []
    cards = cards_of(deck)
    number = row["card"] if table == "topics" else next((n for n in cards if row["topic"] in cards[n]), None)
    return [art.card(look, number, cards[number]), art.card_back(look)] if number in cards else []
