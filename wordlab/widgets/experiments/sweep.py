"""One or two rules over a range of values, or every assumed rule at one click."""

from dataclasses import dataclass
from functools import partial
from math import prod

import pandas as pd
from markupsafe import Markup

from wordlab.charts.readings import assumption_headline, assumption_readings
from wordlab.charts.settings import first_rule, labels, read_values, usual_values, written
from wordlab.charts.sweeps import draw_sweep, sweep_readings
from wordlab.experiments.assumptions import assumptions
from wordlab.experiments.measures import measures_of
from wordlab.experiments.sweep import sweep
from wordlab.widgets.desk import Desk
from wordlab.widgets.experiments.base import Experiment, readings_table, submit
from wordlab.widgets.figures import FigureView
from wordlab.widgets.html import button, empty, field, h, select
from wordlab.widgets.pane import box, set_visible

MOST_CHARTED = 150  # settings


@dataclass
class Axis:
    """What is swept, and its values as they were typed."""

    name: str = ""
    text: str = ""


class SweepPane(Experiment[pd.DataFrame]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.view = FigureView(desk.guard)
        self.picture = box(self.view, cls="wl-grow wl-x-wide")
        self.measure = "minutes"
        self.axes = [self._usual(first_rule(desk.deck)), Axis()]
        self.children = (self.page, self.work, box(self.picture, self.results, cls="wl-split wl-grow"))

    def draw(self) -> None:
        form = h("form.wl-row", self._axis(0), self._axis(1), self.games_field(), submit("Sweep"), do="sweep")
        self.page.show(h("div.wl-row.wl-x-apart", form, button("Sweep the assumed rules", "assumed")))
        found = self.found
        set_visible(self.picture, found is not None and "swept" in found.attrs)
        if found is None:
            hint = "Sweep it to see. Or sweep the assumed rules, to learn which guesses your conclusions depend on."
            self.results.show(empty("What does a rule do?", hint))
        elif "swept" in found.attrs:
            self.view.show_figure(draw_sweep(self.deck, found, self.measure), f"{self.deck.name} sweep", found)
            self.results.show(self._settings(found))
        else:
            self.results.show(self._assumed(found))

    def _settings(self, found: pd.DataFrame) -> Markup:
        choices = {name: measure.label for name, measure in measures_of(self.deck.spec).items()}
        swept = " · ".join(labels(self.deck)[name] for name in found.attrs["swept"])
        table = readings_table((swept, "", "95% sure", ""), sweep_readings(self.deck, found, self.measure))
        measure = field("Show", select(choices, self.measure, do="measure"))
        return h("div.wl-card.wl-stack", measure, self._source(found), table)

    def _assumed(self, found: pd.DataFrame) -> Markup:
        readings = assumption_readings(self.deck, found)
        table = readings_table(("Assumed rule", "If it were", "Length, 95% sure", ""), readings)
        return h("div.wl-card.wl-x-assumed", h("h2", assumption_headline(readings)), self._source(found), table)

    def _source(self, found: pd.DataFrame) -> Markup:
        fewest = min(found.games[found.games > 0], default=0)
        return self.source(fewest, found.attrs["complete"], swept=found.attrs.get("swept", ()))

    def _axis(self, axis: int) -> list[Markup]:
        name = self.axes[axis].name
        choices = labels(self.desk.deck)
        if axis:
            choices = {"": "nothing else"} | choices
        chooser = field("and" if axis else "Vary", select(choices, name, do="name", args={"axis": axis}))
        values = h("input", value=self.axes[axis].text, size=16, do="values", args={"axis": axis}, aria_label="Values")
        return [chooser, values] if name else [chooser]

    def _usual(self, name: str) -> Axis:
        return Axis(name, written(usual_values(self.desk.deck, name)))

    def do_name(self, axis: int, value: str) -> None:
        self.axes[axis] = self._usual(value) if value else Axis()
        self.draw()

    def do_values(self, axis: int, value: str) -> None:
        self.axes[axis].text = value
        self.draw()

    def do_measure(self, value: str) -> None:
        self.measure = value
        self.draw()

    def do_sweep(self) -> None:
        deck = self.desk.deck
        first, second = self.axes
        if first.name == second.name:
            raise ValueError(f"“{labels(deck)[first.name]}” is chosen twice. Choose two things, or nothing else.")
        values = {axis.name: read_values(deck, axis.name, axis.text) for axis in self.axes if axis.name}
        settings = prod(map(len, values.values()))
        if settings > MOST_CHARTED:
            raise ValueError(f"That is {settings:,} settings, too many for a chart. Keep to {MOST_CHARTED}.")
        self.start("Sweeping", partial(sweep, deck, values, self.games, players=self.desk.seats))

    def do_assumed(self) -> None:
        work = partial(assumptions, self.desk.deck, self.games, players=self.desk.seats)
        self.start("Sweeping the assumed rules", work)
