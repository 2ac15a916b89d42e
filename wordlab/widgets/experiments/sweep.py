"""One or two rules over a range of values, or every assumed rule at one click."""

from math import prod

from markupsafe import Markup

from wordlab.charts.experiments import draw_sweep, sweep_readings
from wordlab.charts.readings import assumption_headline, assumption_readings
from wordlab.charts.settings import first_rule, labels, read_values, usual_values, written
from wordlab.experiments.measures import measures_of
from wordlab.experiments.sweep import assumptions, sweep
from wordlab.widgets.desk import Desk
from wordlab.widgets.experiments.base import Experiment, readings_table, submit
from wordlab.widgets.figures import FigureView
from wordlab.widgets.html import button, empty, field, h, select
from wordlab.widgets.pane import box, set_visible

MOST_SETTINGS = 150


class SweepPane(Experiment):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.view, self.measure = FigureView(desk.guard), "minutes"
        self.picture = box(self.view, cls="wl-grow wl-x-wide")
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
            return
        source = self.source(found.games[found.games > 0].min() if found.games.any() else 0, found.attrs["complete"])
        if "swept" not in found.attrs:
            readings = assumption_readings(self.deck, found)
            table = readings_table(("Assumed rule", "If it were", "Length, 95% sure", ""), readings)
            self.results.show(h("div.wl-card.wl-x-assumed", h("h2", assumption_headline(readings)), source, table))
            return
        self.view.show_figure(draw_sweep(self.deck, found, self.measure), f"{self.deck.name} sweep", found)
        measures = select({m.name: m.label for m in measures_of(self.deck.spec).values()}, self.measure, do="measure")
        swept = " · ".join(labels(self.deck)[name] for name in found.attrs["swept"])
        table = readings_table((swept, "", "95% sure", ""), sweep_readings(self.deck, found, self.measure))
        self.results.show(h("div.wl-card.wl-stack", field("Show", measures), source, table))

    def _axis(self, axis: int) -> tuple[Markup, object]:
        name, choices = self.names[axis], ({"": "nothing else"} if axis else {}) | labels(self.desk.deck)
        values = h("input", value=self.texts[axis], size=16, do="values", args={"axis": axis}, aria_label="Values")
        return field(("Vary", "and")[axis], select(choices, name, do="name", args={"axis": axis})), name and values

    def do_name(self, axis: int, value: str) -> None:
        self.names[axis], self.texts[axis] = value, value and written(usual_values(self.desk.deck, value))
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
        if (settings := prod(map(len, values.values()))) > MOST_SETTINGS:
            raise ValueError(f"That is {settings:,} settings, too many for a chart. Keep to {MOST_SETTINGS}.")
        self.start("Sweeping", sweep, deck, values, self.games, players=self.desk.seats)

    def do_assumed(self) -> None:
        self.start("Sweeping the assumed rules", assumptions, self.desk.deck, self.games, players=self.desk.seats)
