"""How fast a deck's answers come to a player's mind."""

import numpy as np

from wordlab.core.answers.sources import answers_in, own_answers
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.words.board import Board
from wordlab.words.speaker import Recall, recall_of

_ADULT = Profile("adult")


def board_of(deck: Deck) -> Board:
    """The first letters that count, in any game of topics."""
    if deck.spec.board is None:
        raise ValueError(f"{deck.spec.title} is not a game of topics. Give a deck of topics.")
    return deck.spec.board(deck)


def recall(deck: Deck, board: Board, topic: str, profile: Profile, use_library: bool = True) -> Recall | None:
    """How fast each of a topic's answers comes to this player. None if the topic is unknown."""
    found = answers_in(deck, topic, use_library)
    # A child is taken to know the designer's own words, however rare they are.
    child = profile.vocabulary == "child"
    taught = frozenset(row.word for row in own_answers(deck, topic)) if child else None
    return recall_of(found, board, taught) if found else None


def space_rates(deck: Deck, topics: list[str], profile: Profile, use_library: bool = True) -> np.ndarray:
    """Topics × spaces, and a last column for words off the board: rates a second, NaN for an unknown topic."""
    board = board_of(deck)
    rates = np.full((len(topics), len(board.spaces) + 1), np.nan)
    for row, topic in enumerate(topics):
        if known := recall(deck, board, topic, profile, use_library):
            rates[row] = known.by_space
    return rates * fluency(profile)


def fluency(profile: Profile) -> float:
    """How fast words come, against an adult, whose measured pace already includes an adult's overlooking."""
    return profile.pace * (1 - profile.overlook) / (1 - _ADULT.overlook)
