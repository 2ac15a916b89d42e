"""The changes that the tuner proposes: a rule set anew, or pieces swapped for others."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from math import ceil
from typing import Any, NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError, quoted
from wordlab.core.rules import Rule, show_value
from wordlab.core.tables import Row

MOST_CHANGES = 12  # to one table
MOST_NAMED = 4  # rows whose new counts are spelt out
ODD_RULE = 0.5  # the upheaval of changing a list, or a rule that wordlab added
OTHER_GAME = 2  # and of choosing another of the published ways to play

Free = Callable[[str], bool]  # whether a row's key is not locked


class Description(NamedTuple):
    """A change in words: what it takes out, what it puts in, and a sentence."""

    before: str
    after: str
    text: str


class RuleChange(NamedTuple):
    where: str  # the rule's name
    old: Any
    new: Any

    def apply(self, deck: Deck) -> Deck:
        return deck.with_rules(**{self.where: self.new})

    def undoing(self) -> "RuleChange":
        return RuleChange(self.where, self.new, self.old)

    def describe(self, deck: Deck) -> Description:
        old, new = show_value(self.old), show_value(self.new)
        return Description(old, new, f"Change “{deck.spec.rule(self.where).label}” from {old} to {new}.")

    def upheaval(self, deck: Deck) -> float:
        """How much it asks of a designer. A number nudged is least; another way to play is most."""
        rule = deck.spec.rule(self.where)
        upheaval = self._step(rule)
        if rule.many or rule.basis == "added":
            upheaval += ODD_RULE
        if rule.basis == "published" and rule.high is None:
            upheaval += OTHER_GAME
        return upheaval

    def _step(self, rule: Rule) -> float:
        """From 0 to about 1: how far apart two numbers are, or two other values in the rule's list to try."""
        if not any(isinstance(value, str | list | tuple) for value in (self.old, self.new)):
            return abs(self.new - self.old) / (abs(self.new) + abs(self.old) or 1)
        places = {value: place / 10 for place, value in enumerate(rule.tries)}
        return abs(places.get(self.new, 0) - places.get(rule.read(self.old), 0))


class Swap(NamedTuple):
    """Pieces taken out of a table, and as many put in. A piece is a row, or one copy of a row with a count.

    A row that is given with its count changes as a whole, as when a tile gets other points.
    """

    where: str  # the table's name
    old: Sequence[Row]
    new: Sequence[Row]

    def apply(self, deck: Deck) -> Deck:
        rows = list(deck.stored(self.where))
        for old, new in zip(self.old, self.new):
            leaving = _find((row for row in rows if row.get("count", 1)), old)
            if leaving is None:
                name = quoted(old[deck.spec.table(self.where).key])
                raise DeckError(f'table "{self.where}": {name} is no longer there. Tune the deck again.')
            if "count" in leaving and "count" not in old:
                _move_a_copy(rows, leaving, new)
            else:
                leaving.update(new)
        return deck.with_table(rows, self.where)

    def undoing(self) -> "Swap":
        return Swap(self.where, self.new, self.old)

    def describe(self, deck: Deck) -> Description:
        key = deck.spec.table(self.where).key
        if all("count" in row for row in self.old):
            if len(self.old) > MOST_NAMED and _only_counts_differ(self.old, self.new):
                return self._describe_resizing(deck)
            old, new = _cells(self.old, self.new, key), _cells(self.new, self.old, key)
            return Description(old, new, f"{self.where.capitalize()}: change {old} to {new}.")
        old, new = _listed(self.old, key), _listed(self.new, key)
        return Description(old, new, f"{self.where.capitalize()}: replace {old} with {new}.")

    def upheaval(self, deck: Deck) -> float:
        return len(self.old) / 10

    def _describe_resizing(self, deck: Deck) -> Description:
        before = sum(row["count"] for row in deck.rows(self.where))
        after = before + sum(new["count"] - old["count"] for old, new in zip(self.old, self.new))
        text = f"{self.where.capitalize()}: go from {before} to {after} in all, by changing {len(self.old)} counts."
        return Description(str(before), str(after), text)


Change = RuleChange | Swap


def applied(deck: Deck, changes: Iterable[Change]) -> Deck:
    for change in changes:
        deck = change.apply(deck)
    return deck


def playing_as(deck: Deck, other: Deck) -> Deck:
    """The deck with another's language, rules and tables, under its own name and look."""
    if deck.language != other.language:
        deck = deck.with_details(language=other.language)
    for table in deck.spec.tables:
        deck = deck.with_stored(other.stored(table.name), table.name)
    return deck.with_rules(**other.rules)


def bundled(changes: Sequence[Change]) -> Sequence[Change]:
    """A table's swaps as a short list: those for the same piece together, and then neighbours together."""
    if len(changes) < 2:
        return changes
    by_new_piece = defaultdict[str, list[Change]](list)
    for swap in changes:
        by_new_piece[str(swap.new)].append(swap)
    groups = list(by_new_piece.values())
    size = ceil(len(groups) / MOST_CHANGES)
    return [_as_one(groups[start : start + size]) for start in range(0, len(groups), size)]


def _as_one(groups: list[list[Change]]) -> Swap:
    swaps = [swap for group in groups for swap in group]
    old = [row for swap in swaps for row in swap.old]
    new = [row for swap in swaps for row in swap.new]
    return Swap(swaps[0].where, old, new)


def piece(row: Row) -> Row:
    """One copy of a row."""
    return {column: cell for column, cell in row.items() if column != "count"}


def _move_a_copy(rows: list[Row], leaving: Row, new: Row) -> None:
    joining = _find(rows, new)
    if joining is None:
        joining = new | {"count": 0}
        rows.append(joining)
    leaving["count"] -= 1
    joining["count"] += 1
    if not leaving["count"]:
        rows[:] = [row for row in rows if row is not leaving]


def _find(rows: Iterable[Row], wanted: Row) -> Row | None:
    for row in rows:
        if all(row.get(column, "") == cell for column, cell in wanted.items()):
            return row
    return None


def _only_counts_differ(rows: Sequence[Row], others: Sequence[Row]) -> bool:
    return all(piece(row) == piece(other) for row, other in zip(rows, others))


def _cells(rows: Sequence[Row], others: Sequence[Row], key: str) -> str:
    """What sets each row apart from its other: “Q” (points 8)."""
    parts = []
    for row, other in zip(rows, others):
        cells = ", ".join(f"{column} {cell}" for column, cell in row.items() if cell != other[column])
        parts.append(f"“{row[key]}” ({cells})")
    return ", ".join(parts)


def _listed(rows: Sequence[Row], key: str) -> str:
    copies = Counter(row[key] for row in rows)
    return ", ".join(f"{count} × “{name}”" if count > 1 else f"“{name}”" for name, count in copies.items())
