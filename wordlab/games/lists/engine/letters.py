"""The letters of a deck's language, and those on its die."""

from functools import cache, lru_cache

from wordlab.core.deck import Deck
from wordlab.core.tables import Row, Rows
from wordlab.words.alphabets import upper
from wordlab.words.board import Board, usual_spaces
from wordlab.words.shares import usual_starts

USUAL_FACES = 20


def board_of(deck: Deck) -> Board:
    """Every letter of the language, and then any other that the die has."""
    return _board(deck.stored("die"), deck.language, deck.rules["skip_articles"])


def faces_of(deck: Deck) -> list[str]:
    """The letter on each face of the die. A letter may have several."""
    return _faces(deck.stored("die"), deck.language)


def letters_on_die(deck: Deck) -> list[str]:
    return list(dict.fromkeys(faces_of(deck)))


def usual_die(language: str) -> list[Row]:
    """The letters that the language's answers start with most, in the order of its alphabet."""
    shares = start_shares(language)
    commonest = sorted(shares, key=lambda letter: -shares[letter])[:USUAL_FACES]
    return [{"face": letter} for letter in shares if letter in commonest]


@cache  # every guessed pair asks
def start_shares(language: str) -> dict[str, float]:
    """The share of all answers that start with each letter. With no library, that of all words; or else even."""
    board = Board(_alphabet(language), language)
    totals = dict.fromkeys(board.spaces, 0.0)
    for start, weight in usual_starts(language).items():
        space = board.space_of(start)
        if space is not None:
            totals[board.spaces[space]] += weight
    whole = sum(totals.values())
    if not whole:
        return {letter: 1 / len(totals) for letter in totals}
    return {letter: total / whole for letter, total in totals.items()}


def _alphabet(language: str) -> tuple[str, ...]:
    return tuple(letter for space in usual_spaces(language) for letter in space.split("/"))


def _faces(die: Rows, language: str) -> list[str]:
    """Written as "A" and "Ng" are."""
    return [upper(row["face"][0], language) + row["face"][1:].lower() for row in die if row["face"]]


@lru_cache(maxsize=16)  # a board works out its letters once, and every game asks for it
def _board(die: Rows, language: str, skip_articles: bool) -> Board:
    letters = dict.fromkeys([*_alphabet(language), *_faces(die, language)])
    return Board(tuple(letters), language, skip_articles)
