"""A change to a deck that the designer sees before it is made."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from wordlab.core import display
from wordlab.core.deck import Deck
from wordlab.core.differences import Change, changes, changes_between
from wordlab.core.errors import DeckError
from wordlab.words.phrases import counted, listed


@dataclass(frozen=True, eq=False)
class Proposal:
    """The deck that a change was made from, and the deck that it makes. `what` completes "Undo: …".

    >>> import wordlab
    >>> deck = wordlab.load("kids")
    >>> wordlab.Proposal(deck, deck.with_rules(free_covers=4)).summary  # a notebook cell lists each difference
    'rules: 1 changed'
    """

    before: Deck
    after: Deck
    what: str = "change the deck"

    @cached_property
    def differences(self) -> pd.DataFrame:
        """A row for all that differs: each detail, rule and table row."""
        return changes(self.before, self.after)

    @cached_property
    def parts(self) -> dict[str, list[Change]]:
        """The same, under the name of each table or other part that differs."""
        parts: dict[str, list[Change]] = {}
        for change in changes_between(self.before, self.after):
            parts.setdefault(change.table, []).append(change)
        return parts

    @property
    def summary(self) -> str:
        """The differences, counted: "topics: 6 added and 1 removed; rules: 1 changed"."""
        counts = []
        for part, found in self.parts.items():
            tally = Counter(change.change for change in found)
            counts.append(f"{part}: {listed(f'{count:,} {change}' for change, count in tally.items())}")
        return "; ".join(counts) or "nothing changes"

    def applied_to(self, deck: Deck) -> Deck:
        """The changed deck. A deck that has moved on is refused, so that no proposal is applied twice."""
        if not deck.same_as(self.before):
            raise DeckError(f"The deck has changed since the offer to {self.what}, so nothing was done. Ask again.")
        return self.after

    def __repr__(self) -> str:
        return f"<Proposal to {self.what}: {counted(len(self.differences), 'difference')}>"

    def _repr_html_(self) -> str:
        """A list for each kind of change, so that many additions never hide a removal."""
        found = self.differences
        lists = [display.lines(found.text[found.change == kind].tolist()) for kind in ("removed", "changed", "added")]
        return display.panel(self.what[:1].upper() + self.what[1:], self.summary, *lists)
