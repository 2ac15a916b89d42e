"""What a table tells the reader about the sheets that people keep it in."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from wordlab.core.tables import Row

Columns = list[list[str]]  # the first filled cells of each column of a sheet, the first column of text leading


class Group(NamedTuple):
    """Rows that belong together, as topics do on a card. A sheet may give a group a row, or a heading."""

    column: str  # which group a row is in
    position: str  # its place there
    size: int

    def filled(self, rows: "list[Row]") -> "list[Row]":
        """A row without a group joins the group above it, or starts a new one when that is full."""
        sizes = Counter(row[self.column] for row in rows if row[self.column] is not None)
        taken = {(row[self.column], row[self.position]) for row in rows}
        last_group = max(sizes, default=0)
        group = None
        for row in rows:
            if row[self.column] is None:
                if group is None or sizes[group] >= self.size:
                    last_group += 1
                    group = last_group
                row[self.column] = group
                sizes[group] += 1
            group = row[self.column]
            if row[self.position] is None:
                free = (position for position in range(1, self.size + 1) if (group, position) not in taken)
                row[self.position] = next(free, sizes[group])
                taken.add((group, row[self.position]))
        return rows


@dataclass(frozen=True)
class Hints:
    """A table with no hints is read by its headings, or else in the order of its columns.

    `holds` names a kind of list that people lay out in ways of its own. Games whose main tables hold the same can
    open each other's decks, and a sheet that suits several of them goes to the first.
    """

    holds: Literal["", "topics", "answers", "letters", "words"] = ""
    shape: str = ""  # a pattern that most keys match, where they are short
    group: Group | None = None
    claims: Callable[[Columns], bool] | None = None  # whether a sheet with no header is plainly this table

    @property
    def places(self) -> tuple[str, ...]:
        """The columns that only say where a row stands."""
        return (self.group.column, self.group.position) if self.group else ()


def _are_single_letters(columns: Columns) -> bool:
    names = columns[0]
    return len(columns) > 1 and sum(len(name) == 1 for name in names) >= 0.7 * len(names)


# For a table with the columns letters, count and points.
LETTER_TILES = Hints("letters", shape=r"\[?[^\W\d]{1,2}\]?|\?|blank", claims=_are_single_letters)
