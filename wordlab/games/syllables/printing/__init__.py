"""What Syllable Chain puts on the table."""

from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.games.syllables.engine.tables import action_name
from wordlab.games.syllables.printing import art
from wordlab.games.syllables.printing.prose import answer_key, rule_sheet
from wordlab.printing.art import Art
from wordlab.printing.document import Theme
from wordlab.printing.drawing import Drawing, Look
from wordlab.printing.pieces import Part, Piece
from wordlab.words.phrases import counted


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


ART = Art(
    part_names=("cards",),
    theme=Theme(art.PLUM, art.GOLD, art.ROSE, "round"),
    parts=parts,
    faces=faces,
    rule_sheet=rule_sheet,
    answer_key=answer_key,
)
