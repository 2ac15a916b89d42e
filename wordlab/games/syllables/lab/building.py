"""A word as it is being laid out on the screen."""

from collections.abc import Sequence


class Building:
    """`row` is the `core` that it builds on, among cards from the hand. The next card goes in at `gap`."""

    def __init__(self, core: Sequence[int], row: Sequence[int] = (), replacing: bool = False) -> None:
        self.core = list(core)
        self.row = list(row or core)
        self.replacing = replacing  # whether the core is a replace card from the hand, and not what is on the table
        self.gap = len(self.row)
        self.refusal = ""  # why the row was not taken as a word

    @property
    def begun(self) -> bool:
        return len(self.row) > len(self.core)

    def gaps(self, inside: bool) -> list[int]:
        """Where a card may go: at either end, at the gap in use, and between any two cards if `inside`."""
        if inside:
            return list(range(len(self.row) + 1))
        return sorted({0, self.gap, len(self.row)})

    def lay(self, card: int) -> None:
        self.row.insert(self.gap, card)
        self.gap += 1
        self.refusal = ""

    def take_back(self, card: int) -> None:
        if card not in self.row or card in self.core:
            return
        if self.row.index(card) < self.gap:
            self.gap -= 1
        self.row.remove(card)
        self.refusal = ""
