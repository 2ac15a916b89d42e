"""Pieces as they will be printed, for the screen."""

from wordlab.core.deck import Deck
from wordlab.printing.art import art_of
from wordlab.printing.svg import svg


def pictures(deck: Deck, table: str, row: int) -> list[str]:
    """An SVG for each face of the piece that a stored row belongs to; none if the row is no piece."""
    rows = deck.stored(table)
    if not 0 <= row < len(rows):
        return []
    art = art_of(deck)
    cells = dict(zip(rows.columns, rows.cells[row]))
    faces = art.faces_of(deck, art.press(deck), deck.spec.table(table).name, cells)
    return [svg(face, radius=min(9, face.width / 16)) for face in faces]
