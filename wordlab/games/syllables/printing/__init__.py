"""What Syllable Chain puts on the table."""

from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.games.syllables.engine.wording import printed_name
from wordlab.games.syllables.printing import art, prose
from wordlab.games.syllables.printing.answer_key import answer_key
from wordlab.printing.art import Art
from wordlab.printing.drawing import Drawing
from wordlab.printing.pieces import Part, Piece
from wordlab.printing.press import Press


def faces(deck: Deck, press: Press, table: str, row: Row) -> list[Drawing]:
    if table != "cards" or not row["syllable"]:
        return []
    return [art.card(press, row["syllable"], row["action"]), art.card_back(press)]


def parts(deck: Deck, press: Press, players: int) -> list[Part]:
    _ = press.catalogue
    cards = []
    for row in deck.rows():
        syllable = row["syllable"]
        action = row["action"]
        name = f"{syllable} {printed_name(_, action)}" if action else syllable
        cards.append(Piece(name, (syllable, action), partial(art.card, press, syllable, action), row["count"]))
    contents = _.plural("{n} syllable card", "{n} syllable cards", sum(card.copies for card in cards))
    return [Part("cards", cards, contents, art.card_back(press))]


ART = Art(
    colours=art.PALETTE,
    style="round",
    rules=prose.rules,
    explains=prose.EXPLAINED,
    figures=prose.figures,
    parts=parts,
    faces=faces,
    answer_key=answer_key,
)
