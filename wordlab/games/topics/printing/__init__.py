"""What Topic Race puts on the table."""

from collections import Counter
from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.tables import SIDES, cards_of
from wordlab.games.topics.printing import art, prose, turns
from wordlab.printing.art import Art
from wordlab.printing.drawing import Drawing
from wordlab.printing.pieces import Part, Piece
from wordlab.printing.press import Press

_SHOP_BOARD = 432 / art.BOARD[0]  # a print shop's board is a postcard, and its spaces shrink with it


def faces(deck: Deck, press: Press, table: str, row: Row) -> list[Drawing]:
    """The piece that a row of a table is printed on."""
    if table == "board":
        spaces = board_of(deck).spaces
        return [art.board(press, spaces, 0)] if spaces else []
    cards = cards_of(deck)
    holding = (number for number, topics in cards.items() if row.get("topic") in topics)
    number = row["card"] if table == "topics" else next(holding, None)
    return [art.card(press, number, cards[number])] if number in cards else []


def parts(deck: Deck, press: Press, players: int) -> list[Part]:
    return [_cards(deck, press), *_boards(deck, press, players), *_dice(deck, press), *_track(deck, press)]


def _cards(deck: Deck, press: Press) -> Part:
    _ = press.catalogue
    cards = []
    for number, topics in cards_of(deck).items():
        name = _("card {number} ({topic})", number=number, topic=topics[0])
        cards.append(Piece(name, topics, partial(art.card, press, number, topics)))
    return Part("cards", cards, _.plural("{n} topic card", "{n} topic cards", len(cards)), art.card_back(press))


def _boards(deck: Deck, press: Press, players: int) -> list[Part]:
    _ = press.catalogue
    spaces = board_of(deck).spaces
    if not spaces:
        return []
    boards = [
        Piece(_("board {number}", number=seat + 1), (seat, spaces), partial(art.board, press, spaces, seat))
        for seat in range(players)
    ]
    side = art.cover_side(len(spaces))
    # Translators: a cover is a token that hides a letter of the board.
    covers = Piece(_("cover"), side, partial(art.cover, press, side), players * len(spaces))
    widest = art.board_grid(len(spaces)).pitch * _SHOP_BOARD
    return [
        Part("boards", boards, _.plural("{n} letter board", "{n} letter boards", players)),
        Part("covers", [covers], _.plural("{n} cover", "{n} covers", covers.copies), widest=widest),
    ]


def _dice(deck: Deck, press: Press) -> list[Part]:
    """Loose faces serve for any special die. On paper it is a cube too, if they fill its sides evenly."""
    _ = press.catalogue
    die = deck.rules["die"]
    number = Piece(_("number die"), "number", partial(turns.number_die, press))
    if deck.rules["mode"] != "die":
        return [Part("die", [number], _("a number die"), paper_only=True)]
    loose = []
    for face, copies in Counter(die).items():
        name = _("die face {face}", face=turns.face_name(_, face))
        loose.append(Piece(name, face, partial(turns.die_face, press, face), copies))
    nets = [number]
    special = _.plural(
        "{n} face to draw in place of a special die", "{n} faces to draw in place of a special die", len(die)
    )
    if SIDES % len(die) == 0:
        nets.append(Piece(_("special die"), tuple(die), partial(turns.special_die, press, die * (SIDES // len(die)))))
        special = _("a special die")
    return [Part("die", loose, special, die=True), Part("die", nets, _("a number die"), paper_only=True)]


def _track(deck: Deck, press: Press) -> list[Part]:
    _ = press.catalogue
    track = deck.rules["track"]
    unused = deck.rules["mode"] != "track"
    firsts = range(0, len(track), turns.SPACES_A_PAGE)
    pages = [Piece(_("track"), (first, *track), partial(turns.track, press, track, first)) for first in firsts]
    pawn = Piece(_("pawn"), "pawn", partial(turns.pawn, press))
    return [Part("track", pages, _("a track"), unused=unused), Part("pawn", [pawn], _("a pawn"), unused=unused)]


ART = Art(
    colours=art.PALETTE,
    style="fast",
    rules=prose.rules,
    explains=prose.EXPLAINED,
    fields=prose.fields,
    figures=prose.figures,
    parts=parts,
    part_names=("cards", "boards", "covers", "die", "track", "pawn"),
    faces=faces,
    dice=lambda deck, players: 1,
    answer_key=prose.answer_key,
    record=prose.record,
)
