"""The changes that the tuner proposes: a rule set anew, or pieces swapped for others."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import chain
from typing import Any, NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError, quoted
from wordlab.core.rules import show_value
from wordlab.core.tables import Row

MOST_CHANGES = 12  # to one table


class RuleChange(NamedTuple):
    where: str  # the rule's name
    old: Any
    new: Any

    def apply(self, deck: Deck) -> Deck:
        return deck.with_rules(**{self.where: self.new})

    def describe(self, deck: Deck) -> tuple[str, str, str]:
        old, new = show_value(self.old), show_value(self.new)
        return old, new, f"Change “{deck.spec.rule(self.where).label}” from {old} to {new}."

    def upheaval(self, deck: Deck) -> float:
        """How much it asks of a designer. A number nudged is least; another way to play is most."""
        rule, old, new = deck.spec.rule(self.where), self.old, self.new
        place = {value: i / 10 for i, value in enumerate(rule.tries)}
        if any(isinstance(value, str | list | tuple) for value in (old, new)):
            step = abs(place.get(new, 0) - place.get(rule.read(old), 0))
        else:
            step = abs(new - old) / (abs(new) + abs(old) or 1)
        return step + (rule.many or rule.basis == "added") / 2 + 2 * (rule.basis == "published" and rule.high is None)


class Swap(NamedTuple):
    """Pieces taken out of a table, and as many put in. A piece is a row, or one copy of a row with a count."""

    where: str  # the table's name
    old: Sequence[Row]
    new: Sequence[Row]

    def apply(self, deck: Deck) -> Deck:
        rows = list(deck.stored(self.where))
        for old, new in zip(self.old, self.new):
            if (leaving := _find([row for row in rows if row.get("count", 1)], old)) is None:
                name = quoted(old[deck.spec.table(self.where).key])
                raise DeckError(f'table "{self.where}": {name} is no longer there. Tune the deck again.')
            if "count" not in leaving:
                leaving.update(new)
                continue
            if (joining := _find(rows, new)) is None:
                rows.append(joining := new | {"count": 0})
            leaving["count"], joining["count"] = leaving["count"] - 1, joining["count"] + 1
            rows = [row for row in rows if row is not leaving or row["count"]]
        return deck.with_table(rows, self.where)

    def describe(self, deck: Deck) -> tuple[str, str, str]:
        key = deck.spec.table(self.where).key
        copies = (Counter(row[key] for row in rows) for rows in (self.old, self.new))
        old, new = (", ".join(f"{n} × " * (n > 1) + f"“{name}”" for name, n in its.items()) for its in copies)
        return old, new, f"{self.where.capitalize()}: replace {old} with {new}."

    def upheaval(self, deck: Deck) -> float:
        return len(self.old) / 10


Change = RuleChange | Swap
Free = Callable[[str], bool]  # whether a row's key is not locked


def applied(deck: Deck, changes: Iterable[Change]) -> Deck:
    return reduce(lambda deck, change: change.apply(deck), changes, deck)


def bundled(changes: Sequence[Any]) -> Sequence[Change]:
    """A table's swaps as a short list: those for the same piece together, and then neighbours together."""
    if len(changes) < 2:
        return changes
    groups = list({str(swap.new): [same for same in changes if same.new == swap.new] for swap in changes}.values())
    size = -(-len(groups) // MOST_CHANGES)
    bundles = [list(chain(*groups[i : i + size])) for i in range(0, len(groups), size)]
    return [Swap(its[0].where, [r for s in its for r in s.old], [r for s in its for r in s.new]) for its in bundles]


def piece(row: Row) -> Row:
    return {column: cell for column, cell in row.items() if column != "count"}


def _find(rows: list[Row], wanted: Row) -> Row | None:
    return next((row for row in rows if all(row.get(column, "") == cell for column, cell in wanted.items())), None)
