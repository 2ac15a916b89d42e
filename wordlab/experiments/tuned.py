"""What the tuner found: its changes, and what they do."""

from dataclasses import dataclass

import pandas as pd

from wordlab.core import display
from wordlab.core.deck import Deck
from wordlab.core.errors import whole_number
from wordlab.experiments.amounts import amount, span
from wordlab.experiments.changes import Change, applied
from wordlab.experiments.goals import Goals, goal_measures, misses
from wordlab.experiments.measures import Estimate


@dataclass(frozen=True, eq=False, repr=False)
class Tuned:
    """`before` and `after` are summaries of `games` games each, on seeds that the search never saw."""

    original: Deck
    proposals: list[Change]
    goals: Goals
    before: pd.DataFrame
    after: pd.DataFrame
    games: int
    complete: bool

    @property
    def deck(self) -> Deck:
        return applied(self.original, self.proposals)

    @property
    def changes(self) -> pd.DataFrame:
        rows = [(change.where, *change.describe(self.original)) for change in self.proposals]
        return pd.DataFrame(rows, columns=["where", "before", "after", "text"])

    @property
    def missed_by(self) -> pd.Series:
        """How far each measure ends outside its range: 0 for a goal that is met."""
        return misses(self.goals, self.after)

    @property
    def met(self) -> bool:
        return not self.missed_by.any()

    def accept(self, *rows: int) -> Deck:
        """The original deck with only these rows of `changes`. To undo one, leave it out."""
        chosen = {whole_number("A change's row", row, 0, len(self.proposals) - 1) for row in rows}
        return applied(self.original, [self.proposals[row] for row in sorted(chosen)])

    def __repr__(self) -> str:
        lines = []
        for name, far in zip(self.goals, self.missed_by):
            verdict = f"misses the goal by {far:.2g}" if far else "meets the goal"
            lines.append(f"{name}: {self.before.value[name]:.3g} → {self.after.value[name]:.3g}, which {verdict}")
        caveat = self.original.spec.caveat(self.original)
        return "\n".join(filter(None, [*lines, *self.changes.text, caveat]))

    def _repr_html_(self) -> str:
        measures = goal_measures(self.original)
        rows = []
        for name, far in zip(self.goals, self.missed_by):
            unit = measures[name].unit
            value, low, high = Estimate.of(self.after, name)
            before = amount(self.before.value[name], unit)
            margin = span(low, high, unit) if low < high else ""
            verdict = f"missed by {amount(far, unit)}" if far else "met"
            rows.append((measures[name].label, before, amount(value, unit), margin, verdict))
        figures = display.table(("Measure", "Before", "After", "95% range", "Goal"), rows)
        changes = display.lines(self.changes.text.tolist()) or display.remark("Nothing was changed.")
        caveat = display.remark(self.original.spec.caveat(self.original))
        note = f"tuned, and checked on {self.games:,} games"
        return display.panel(self.original.name, note, figures, changes, caveat)
