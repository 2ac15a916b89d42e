"""A deck's letter board."""

from wordlab.core.deck import Deck
from wordlab.words.alphabets import upper
from wordlab.words.board import Board, usual_spaces


def board_of(deck: Deck) -> Board:
    spaces = (_capitalised(row["space"], deck.language) for row in deck.rows("board"))
    return Board(tuple(dict.fromkeys(spaces)), deck.language, deck.rules["skip_articles"])


def usual_board(language: str) -> list[dict[str, str]]:
    return [{"space": space} for space in usual_spaces(language)]


def _capitalised(space: str, language: str) -> str:
    """As "X/Y" and "Ng" are written."""
    return "/".join(upper(letter[0], language) + letter[1:] for letter in space.split("/"))
