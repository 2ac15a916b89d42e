"""The form in which a designer says what to tune for, and what may change."""

import re
from dataclasses import dataclass, field

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.kind import Measure
from wordlab.experiments.goals import goal_measures
from wordlab.experiments.tune import tunable
from wordlab.widgets import html
from wordlab.widgets.experiments.base import submit
from wordlab.widgets.html import button, checkbox, h, select

_CHANGE = {"both": "rules and tables", "rules": "rules only", "tables": "tables only"}

Ends = tuple[float | None, float | None]  # of a range; None is open


@dataclass
class TypedGoal:
    """A goal as it stands in the form."""

    measure: str
    low: str = ""
    high: str = ""

    def ends(self, measure: Measure) -> Ends:
        """The range as `tune` takes it. A share is typed in per cent."""
        low, high = (_number(text, measure) for text in (self.low, self.high))
        if low is None and high is None:
            raise ValueError(f"{measure.label}: the goal needs a number. Type one in either box, or in both.")
        all_or_none = measure.unit == "share" and low == high and low in (0, 1)
        if low is not None and high is not None and low >= high and not all_or_none:
            raise ValueError(f"{measure.label}: {self.low} to {self.high} is an empty range. Put the smaller first.")
        return low, high


def _number(text: str, measure: Measure) -> float | None:
    text = text.strip("% ").replace(",", ".")
    if not text:
        return None
    if not re.fullmatch(r"-?\d*\.?\d+", text):
        raise ValueError(f"{measure.label}: the goal needs a number. Type one in either box, or in both.")
    if measure.unit != "share":
        return float(text)
    if not 0 <= float(text) <= 100:
        raise ValueError(f"{measure.label}: this is a share of games or turns. Give 0 to 100.")
    return float(text) / 100


@dataclass
class Wishes:
    """All that the form holds."""

    goals: list[TypedGoal] = field(default_factory=lambda: [TypedGoal("minutes", "20", "30")])
    change: str = "both"
    variety: bool = True
    locked_rules: set[str] = field(default_factory=set)
    locked_rows: str = ""

    @property
    def locked(self) -> list[str]:
        """Rules, and then rows. Semicolons part rows that have commas in them."""
        rows = self.locked_rows.split(";" if ";" in self.locked_rows else ",")
        return [*sorted(self.locked_rules), *filter(None, map(str.strip, rows))]

    def ranges(self, deck: Deck) -> dict[str, Ends]:
        measures = goal_measures(deck)
        return {goal.measure: goal.ends(measures[goal.measure]) for goal in self.goals}

    def unused(self, deck: Deck) -> list[str]:
        """The measures that have no goal yet. Turns come last, since minutes say the same."""
        taken = {goal.measure for goal in self.goals}
        return sorted((name for name in goal_measures(deck) if name not in taken), key=lambda name: name == "turns")

    def fit_to(self, deck: Deck) -> None:
        """Drop the goal for a letter that has left the board."""
        self.goals = [goal for goal in self.goals if goal.measure in goal_measures(deck)] or Wishes().goals

    def form(self, deck: Deck) -> Markup:
        change = select(_CHANGE, self.change, do="change", aria_label="Change")
        locks = [
            checkbox(deck.spec.rule(name).label, name in self.locked_rules, do="lock", args={"name": name})
            for name in tunable(deck)
        ]
        return h(
            "form.wl-card.wl-stack.wl-x-goals",
            h("div.wl-row", h("h3", "Goals"), h("span.wl-note", "Leave an end empty for no limit.")),
            [self._goal(number, deck) for number in range(len(self.goals))],
            h("p", button("+ Another goal", "add", enabled=bool(self.unused(deck)))),
            h("h3", "What may change"),
            h("div.wl-row", change, checkbox("Keep the deck varied", self.variety, do="variety")),
            h("h3", "What must stay"),
            self.change != "tables" and h("div.wl-x-locks", locks),
            self.change != "rules" and html.field("These rows", self._rows_field(deck)),
            submit("Find changes"),
            do="tune",
        )

    def _rows_field(self, deck: Deck) -> Markup:
        names = list(dict.fromkeys(str(row[deck.spec.table().key]) for row in deck.rows()))
        return h("input", value=self.locked_rows, do="rows", placeholder=f"such as {', '.join(names[:2])}")

    def _goal(self, number: int, deck: Deck) -> Markup:
        goal = self.goals[number]
        measures = goal_measures(deck)
        open_to_it = {goal.measure, *self.unused(deck)}
        choices = {name: measure.label for name, measure in measures.items() if name in open_to_it}

        def end(part: str, text: str, label: str) -> Markup:
            args = {"number": number, "part": part}
            return h("input", value=text, inputmode="decimal", aria_label=label, do="goal", args=args)

        return h(
            "div.wl-x-goal",
            select(choices, goal.measure, aria_label="Measure", do="measure", args={"number": number}),
            end("low", goal.low, "At least"),
            "to",
            end("high", goal.high, "At most"),
            h("span.wl-note", "%" if measures[goal.measure].unit == "share" else ""),
            button("×", "remove", enabled=len(self.goals) > 1, number=number),
        )
