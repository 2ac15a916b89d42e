"""Where the starter decks and notebooks are."""

from wordlab.core.shipped import DECKS, NOTEBOOKS, starters

__all__ = ["DECKS", "NOTEBOOKS", "starters"]
