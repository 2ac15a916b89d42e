"""One or two rules over a range of values, or every assumed rule at one click."""

from functools import partial
from math import prod

import pandas as pd
from markupsafe import Markup

from wordlab.charts.readings import assumption_headline, assumption_readings
from wordlab.charts.settings import first_rule, labels, read_values, usual_values, written
from wordlab.charts.sweeps import draw_sweep, sweep_readings
from wordlab.experiments.measures import measures_of
from wordlab.experiments.sweep import assumptions, sweep
from wordlab.widgets.desk import Desk
from wordlab.widgets.experiments.base import Experiment, readings_table, submit
from wordlab.widgets.figures import FigureView
from wordlab.widgets.html import button, empty, field, h, select
from wordlab.widgets.pane import box, set_visible

MOST_CHARTED = 150  # settings


class SweepPane(Experiment[pd.DataFrame]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.view = FigureView(desk.guard)
        self.picture = box(self.view, cls="wl-grow wl-x-wide")
        self.measure = "minutes"
        # For each of the two axes: what is swept, and its values as typed.
        self.names = [first_rule(desk.deck), ""]
        self.texts = [written(usual_values(desk.deck, self.names[0])), ""]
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
        name = self.names[axis]
        choices = labels(self.desk.deck)
        if axis:
            choices = {"": "nothing else"} | choices
        chooser = field("and" if axis else "Vary", select(choices, name, do="name", args={"axis": axis}))
        values = h("input", value=self.texts[axis], size=16, do="values", args={"axis": axis}, aria_label="Values")
        return [chooser, values] if name else [chooser]

    def do_name(self, axis: int, value: str) -> None:
        self.names[axis] = value
        self.texts[axis] = value and written(usual_values(self.desk.deck, value))
        self.draw()

    def do_values(self, axis: int, value: str) -> None:
        self.texts[axis] = value
        self.draw()

    def do_measure(self, value: str) -> None:
        self.measure = value
        self.draw()

    def do_sweep(self) -> None:
        deck = self.desk.deck
        if self.names[0] == self.names[1]:
            raise ValueError(f"“{labels(deck)[self.names[0]]}” is chosen twice. Choose two things, or nothing else.")
        values = {name: read_values(deck, name, text) for name, text in zip(self.names, self.texts) if name}
        if (settings := prod(map(len, values.values()))) > MOST_CHARTED:
            raise ValueError(f"That is {settings:,} settings, too many for a chart. Keep to {MOST_CHARTED}.")
        self.start("Sweeping", partial(sweep, deck, values, self.games, players=self.desk.seats))

    def do_assumed(self) -> None:
        work = partial(assumptions, self.desk.deck, self.games, players=self.desk.seats)
        self.start("Sweeping the assumed rules", work)
