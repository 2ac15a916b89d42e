"""Pieces as they will be printed, for the screen."""

from wordlab.core.deck import Deck


def pictures(deck: Deck, table: str, row: int) -> list[str]:
    """An SVG for each face of the piece that a stored row belongs to; none if the row is no piece."""
    return []
