"""What Syllable Chain puts on the table."""

from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.games.syllables.tables import action_name
from wordlab.printing.document import Theme
from wordlab.printing.drawing import Drawing, Look
from wordlab.printing.games.syllables import art
from wordlab.printing.games.syllables.prose import answer_key, rule_sheet
from wordlab.printing.pieces import Part, Piece
from wordlab.words.phrases import counted

__all__ = ["PARTS", "THEME", "answer_key", "faces", "parts", "rule_sheet"]
PARTS = ("cards",)
THEME = Theme(art.PLUM, art.GOLD, art.ROSE, "round")


def faces(deck: Deck, look: Look, table: str, row: Row) -> list[Drawing]:
    if table != "cards" or not row["syllable"]:
        return []
    return [art.card(look, row["syllable"], row["action"], deck.language), art.card_back(look)]


def parts(deck: Deck, look: Look, players: int) -> list[Part]:
    cards = []
    for row in deck.rows():
        name = f"{row['syllable']} {action_name(row['action'], deck.language)}".strip()
        draw = partial(art.card, look, row["syllable"], row["action"], deck.language)
        cards.append(Piece(name, name, draw, row["count"]))
    return [Part("cards", cards, counted(sum(card.copies for card in cards), "syllable card"), art.card_back(look))]
