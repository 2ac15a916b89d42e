"""The ways to print a class game, and the sheets that each takes."""

from typing import NamedTuple

from wordlab.classroom.maker.class_game import Order
from wordlab.core.deck import Deck
from wordlab.printing.kit import Kit
from wordlab.printing.options import read_options


class Paper(NamedTuple):
    """A way to print a class game."""

    paper: str
    size: str


PAPERS = [Paper(paper, size) for size in ("poker", "large") for paper in ("a4", "letter")]


def print_options(order: Order, paper: Paper) -> dict[str, object]:
    return {
        "paper": paper.paper,
        "size": paper.size,
        "backs": "none",
        "answer_key": True,
        "vocabulary": order.player.vocabulary,
        "players": order.teams,
    }


def sheets_taken(deck: Deck, order: Order, paper: Paper) -> int:
    return len(Kit(deck, read_options(deck, **print_options(order, paper))).sheets)
