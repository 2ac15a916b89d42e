"""What Topic Race puts on the table."""

from collections import Counter
from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.tables import SIDES, cards_of
from wordlab.games.topics.printing import art, turns
from wordlab.games.topics.printing.prose import answer_key, rule_sheet
from wordlab.printing.art import Art
from wordlab.printing.document import Theme
from wordlab.printing.drawing import Drawing, Look
from wordlab.printing.pieces import Part, Piece
from wordlab.words.phrases import counted


def faces(deck: Deck, look: Look, table: str, row: Row) -> list[Drawing]:
    if table == "board":
        return [art.board(look, spaces, 0)] if (spaces := board_of(deck).spaces) else []
    cards = cards_of(deck)
    number = row["card"] if table == "topics" else next((n for n in cards if row["topic"] in cards[n]), None)
    return [art.card(look, number, cards[number])] if number in cards else []


def parts(deck: Deck, look: Look, players: int) -> list[Part]:
    cards = [
        Piece(f"card {number} ({topics[0]})", topics, partial(art.card, look, number, topics))
        for number, topics in cards_of(deck).items()
    ]
    box = [Part("cards", cards, counted(len(cards), "topic card"), art.card_back(look))]
    if spaces := board_of(deck).spaces:
        boards = [Piece(f"board {n + 1}", (n, spaces), partial(art.board, look, spaces, n)) for n in range(players)]
        side = art.cover_side(len(spaces))
        covers = Piece("cover", side, partial(art.cover, look, side), players * len(spaces))
        box += [Part("boards", boards, counted(players, "letter board"))]
        box += [Part("covers", [covers], counted(covers.copies, "cover"))]
    return box + _dice(deck, look) + _track(deck, look)


def _dice(deck: Deck, look: Look) -> list[Part]:
    die = deck.rules["die"]
    nets = [Piece("number die", "number", partial(turns.number_die, look))]
    if SIDES % len(die) == 0:
        nets += [Piece("special die", tuple(die), partial(turns.special_die, look, die * (SIDES // len(die))))]
    loose = [
        Piece(f"die face {face}", face, partial(turns.die_face, look, face), n) for face, n in Counter(die).items()
    ]
    return [
        Part("die", loose, f"the {counted(len(die), 'face')} of the special die"),
        Part("die", nets, "paper dice" if nets[1:] else "a paper number die", paper_only=True),
    ]


def _track(deck: Deck, look: Look) -> list[Part]:
    track = deck.rules["track"]
    firsts = range(0, len(track), turns.SPACES_A_PAGE)
    pages = [Piece("track", (first, *track), partial(turns.track, look, track, first)) for first in firsts]
    pawn = Piece("pawn", "pawn", partial(turns.pawn, look))
    return [Part("track", pages, "a track"), Part("pawn", [pawn], "a pawn")]


ART = Art(
    part_names=("cards", "boards", "covers", "die", "track", "pawn"),
    theme=Theme(art.NAVY, art.SUN, "#c2362a", "fast"),
    parts=parts,
    faces=faces,
    rule_sheet=rule_sheet,
    answer_key=answer_key,
)
