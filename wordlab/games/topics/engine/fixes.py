"""Small changes that mend what Check finds."""

from wordlab.core.deck import Deck


def without_row(deck: Deck, index: int) -> Deck:
    return deck.with_table([row for at, row in enumerate(deck.stored()) if at != index])


def renumbered(deck: Deck, card: int) -> Deck:
    """The deck with one card's topics numbered from 1, in the order that they have."""
    rows = list(deck.stored())
    its = sorted((row for row in rows if row["card"] == card and row["topic"]), key=lambda row: row["number"])
    for number, row in enumerate(its, 1):
        row["number"] = number
    return deck.with_table(rows)
