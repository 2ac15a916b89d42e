"""Each text that cannot be drawn, and where the designer typed it."""

from collections.abc import Iterator, Mapping, Sequence

from wordlab.core.deck import Deck
from wordlab.core.errors import quoted
from wordlab.printing.drawing import Drawing
from wordlab.printing.pieces import Part, Piece

_ANY_TABLE = ""


def drawing_faults(deck: Deck, parts: Sequence[Part], documents: Mapping[str, Sequence[Drawing]]) -> list[str]:
    """A message for each text, with its place, the cause and the remedy."""
    places = _Places(deck)
    found: dict[str, str] = {}
    for part in parts:
        for piece, face in _faces(part):
            for text, fault in face.faults.items():
                found[text] = f"{places.of(text, part.name) or piece.name}: {quoted(text)} {fault}"
    for name, pages in documents.items():
        for page in pages:
            for text, fault in page.faults.items():
                if not any(known and known in text for known in found):  # prose repeats what is on the pieces
                    found[text] = f"{places.of(text) or name.lower()}: {quoted(text)} {fault}"
    return list(found.values())


def _faces(part: Part) -> Iterator[tuple[Piece, Drawing]]:
    for piece in part.pieces:
        yield piece, piece.front
        if back := part.back_of(piece):
            yield piece, back


class _Places:
    """Where each of a deck's texts was typed. Most printings have no fault, so it reads the deck only when asked."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._places: dict[tuple[str, str], str] = {}

    def of(self, text: str, table: str = _ANY_TABLE) -> str:
        """In this table, if it is there. Empty for a text that is the game's own."""
        self._places = self._places or self._read()
        return self._places.get((table, text.casefold())) or self._places.get((_ANY_TABLE, text.casefold()), "")

    def _read(self) -> dict[tuple[str, str], str]:
        deck = self._deck
        lines = {name: getattr(deck.look, name) for name in ("credit", "hook", "contact")}
        lines |= {"description": deck.about, "name": deck.name}
        places = {(_ANY_TABLE, text.casefold()): f"the deck’s {name}" for name, text in lines.items()}
        for table in deck.spec.tables:
            columns = [column.name for column in table.columns if column.type is str]
            for number, row in enumerate(deck.stored(table.name), 1):
                for column in columns:
                    place = f'table "{table.name}", row {number}, column "{column}"'
                    places.setdefault((table.name, row[column].casefold()), place)
                    places.setdefault((_ANY_TABLE, row[column].casefold()), place)
        return places
