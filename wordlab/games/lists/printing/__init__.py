"""What One Letter puts on the table."""

from collections import Counter
from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.games.lists.engine.letters import faces_of
from wordlab.games.lists.engine.tables import lists_of
from wordlab.games.lists.printing import art, prose
from wordlab.printing.art import Art
from wordlab.printing.drawing import Drawing
from wordlab.printing.pieces import Part, Piece
from wordlab.printing.press import Press


def faces(deck: Deck, press: Press, table: str, row: Row) -> list[Drawing]:
    """The piece that a row of a table is printed on."""
    if table == "die":
        rows = zip(deck.rows("die"), faces_of(deck))
        return [art.letter_tile(press, face) for other, face in rows if other == row][:1]
    holding = (numbered for numbered in lists_of(deck).items() if row.get("topic") in numbered[1])
    numbered = next(holding, None)
    return [art.list_card(press, *numbered)] if numbered else []


def parts(deck: Deck, press: Press, players: int) -> list[Part]:
    return [_lists(deck, press, players), _pads(deck, press, players), *_die(deck, press)]


def _lists(deck: Deck, press: Press, players: int) -> Part:
    _ = press.catalogue
    cards = []
    for number, topics in lists_of(deck).items():
        draw = partial(art.list_card, press, number, topics)
        cards.append(Piece(_("list {number}", number=number), (number, topics), draw, players))
    contents = _.plural("{n} list for each player", "{n} lists for each player", len(cards))
    return Part("lists", cards, contents, art.list_back(press))


def _pads(deck: Deck, press: Press, players: int) -> Part:
    _ = press.catalogue
    rounds = range(1, deck.rules["rounds"] + 1)
    lines = deck.rules["list_size"]
    sheets = []
    for start in range(0, len(rounds), art.ROUNDS_A_SHEET):
        its_rounds = rounds[start : start + art.ROUNDS_A_SHEET]
        draw = partial(art.answer_sheet, press, its_rounds, lines)
        sheets.append(Piece(_("answer sheet"), (*its_rounds, lines), draw, players))
    return Part("pads", sheets, _.plural("{n} answer sheet", "{n} answer sheets", len(sheets) * players))


def _die(deck: Deck, press: Press) -> list[Part]:
    """Tiles serve for any number of faces. On paper there is a die too, if they fill its sides evenly."""
    _ = press.catalogue
    letters = faces_of(deck)
    tiles = [
        Piece(_("letter {letter}", letter=letter), letter, partial(art.letter_tile, press, letter), copies)
        for letter, copies in Counter(letters).items()
    ]
    parts = [Part("die", tiles, _.plural("{n} letter tile", "{n} letter tiles", len(letters)), die=True)]
    if letters and art.DIE_SIDES % len(letters) == 0:
        sides = letters * (art.DIE_SIDES // len(letters))
        net = Piece(_("letter die"), tuple(sides), partial(art.die_net, press, sides))
        parts.append(Part("die", [net], _("a letter die"), paper_only=True))
    return parts


ART = Art(
    colours=art.PALETTE,
    rules=prose.rules,
    explains=prose.EXPLAINED,
    figures=prose.figures,
    parts=parts,
    part_names=("lists", "pads", "die"),
    faces=faces,
    answer_key=prose.answer_key,
    record=prose.record,
)
