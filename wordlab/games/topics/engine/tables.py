"""A topic deck's tables: its cards, its letter board and the designer's own answers."""

import re
from functools import lru_cache

from wordlab.core.answers.table import ANSWERS, TOPIC
from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.hints import Group, Hints
from wordlab.core.tables import Column, Row, Rows, Table
from wordlab.games.topics.engine.board import usual_board

SIDES = 6  # of the number die, and so the topics on a full card
MOST_SPACES = 1000

_CARD = Group("card", "number", SIDES)


def _slashed(letters: str) -> str:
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


def cards_of(deck: Deck) -> dict[int, tuple[str, ...]]:
    """Each card's topics, in the order of their numbers."""
    return dict(_cards(deck.stored("topics")))


def rolled(card: tuple[str, ...], roll: int) -> str:
    """The topic that a roll picks. On a short card the roll counts round."""
    return card[(roll - 1) % len(card)]


@lru_cache(maxsize=16)  # every game, undo and rehearsal deals the cards again
def _cards(rows: Rows) -> dict[int, tuple[str, ...]]:
    cards: dict[int, list[str]] = {}
    filled = [row for row in rows if row["topic"]]
    for row in sorted(filled, key=lambda row: (row["card"], row["number"])):
        cards.setdefault(row["card"], []).append(row["topic"])
    return {card: tuple(topics) for card, topics in cards.items()}
