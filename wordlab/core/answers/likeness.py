"""How alike a deck's topics are."""

from collections.abc import Sequence

import numpy as np

from wordlab.core.answers.sources import answers_in, topic_key
from wordlab.core.deck import Deck
from wordlab.words.overlap import overlap

NEAR_DUPLICATE = 0.6  # of likeness


def likeness(deck: Deck, topics: Sequence[str], start: int = 0) -> np.ndarray:
    """Topics × those from `start` on: from 0 for no answer in common, to 1 for the same topic."""
    keys = [topic_key(topic, deck.language) for topic in topics]
    return overlap(keys, [answers_in(deck, topic) for topic in topics], start)
