"""What a game puts on paper."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.printing.document import Block, Theme
from wordlab.printing.drawing import Drawing, Look
from wordlab.printing.pieces import Part


@dataclass(frozen=True)
class Art:
    """A game's pieces and pages."""

    part_names: Sequence[str]  # the main table's first
    theme: Theme
    parts: Callable[[Deck, Look, int], list[Part]]  # for so many players
    faces: Callable[[Deck, Look, str, Row], list[Drawing]]  # of the piece that a table's row belongs to
    rule_sheet: Callable[[Deck, Look], list[Block]]
    answer_key: Callable[[Deck, str], list[Block]]  # for a vocabulary
    size_names: Mapping[str, str] = field(default_factory=dict)  # what each size is called, if it is not a card's
