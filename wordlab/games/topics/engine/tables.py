"""A topic deck's tables: its cards, its letter board and the designer's own answers."""

import re

from wordlab.core.answers.table import ANSWERS, TOPIC
from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.hints import Group, Hints
from wordlab.core.tables import Column, Row, Table
from wordlab.core.topic_decks.groups import Groups, grouped
from wordlab.games.topics.engine.board import usual_board

SIDES = 6  # of the number die, and so the topics on a full card
MOST_SPACES = 1000

_CARD = Group("card", "number", SIDES)


def _slashed(letters: str) -> str:
    """A space as it is stored, however its letters were parted: "X, Y" is "X/Y"."""
    return "/".join(filter(None, re.split(r"[/,;\s]+", letters)))


def _within_limit(spaces: list[Row]) -> list[Row]:
    if len(spaces) > MOST_SPACES:
        raise DeckError(f'table "board": {len(spaces):,} spaces are too many. Keep to {MOST_SPACES:,}.')
    return spaces


TOPICS = Table(
    "topics",
    (
        Column("card", int, high=100_000, aliases=("card number", "card no", "card #"), help="Filled in if empty."),
        Column("number", int, low=1, high=100_000, aliases=("roll", "no", "#"), help="The roll that picks this topic."),
        TOPIC,
    ),
    help="Six topics to a card. Paste a plain list, and it is dealt onto cards.",
    fill=_CARD.filled,
    hints=Hints("topics", group=_CARD),
)
BOARD = Table(
    "board",
    (Column("space", aliases=("spaces", "letter", "letters"), tidy=_slashed, help="A letter, or several as in X/Y."),),
    help="The spaces of each player's letter board.",
    fill=_within_limit,
    default=usual_board,
    hints=Hints(shape=r"[^\W\d]{1,2}([/, ]+[^\W\d]{1,2})*"),
)
TABLES = (TOPICS, BOARD, ANSWERS)


def cards_of(deck: Deck) -> Groups:
    """Each card's topics, in the order of their numbers."""
    return grouped(deck, _CARD)


def rolled(card: tuple[str, ...], roll: int) -> str:
    """The topic that a roll picks. On a short card the roll counts round."""
    return card[(roll - 1) % len(card)]


def is_blank(row: Row) -> bool:
    """Whether a row of topics holds nothing but its place: no topic, no translation and no note."""
    return not any(cell for column, cell in row.items() if column not in (_CARD.column, _CARD.position))
