"""The Simulate tab: many games between bots, with progress and Cancel."""

from functools import partial

from markupsafe import Markup

from wordlab.charts import charts_of
from wordlab.charts.base import Chart
from wordlab.charts.runs import summary_rows
from wordlab.core.profile import LEVELS, Profile
from wordlab.experiments.runs import Run
from wordlab.experiments.simulate import simulate, usual_games
from wordlab.widgets.caveat import Caveat
from wordlab.widgets.desk import Desk
from wordlab.widgets.figures import FigureView
from wordlab.widgets.findings import finding, findings_of
from wordlab.widgets.html import field, h, length_form, link, select, table
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane, Tab, Tabs, box, redraw, set_visible
from wordlab.widgets.work import LongWork

_RUN_SIZES = (100, 300, 1000, 5000, 20_000, 100_000)


def summary_table(run: Run) -> Markup:
    # A game's own name for a shared measure, such as passes for dead turns, takes its place.
    renamed = {measure.figure for measure in run.deck.spec.measures if measure.per == "turns"}
    shown = (row for row in summary_rows(run) if row[0] not in renamed)
    rows = [[label, h("strong", value), h("span.wl-note", span)] for _, label, value, span in shown]
    return table([f"{len(run.games):,} games", "Result", "95% sure"], rows)


class RunChart(Pane):
    def __init__(self, owner: "SimulatePane", chart: Chart) -> None:
        super().__init__(owner.desk, "wl-grow")
        self.owner = owner
        self.chart = chart
        self.view = FigureView(owner.guard)
        self.work = LongWork(owner.desk.notices)
        self.children = (self.work, self.view, self.page)
        if chart.onward:
            self.page.show(link(chart.onward.label, *chart.onward.tab))

    def depends_on(self) -> object:
        return self.owner.run

    def draw(self) -> None:
        if run := self.owner.run:
            show = partial(self.view.show_chart, self.chart, run.deck)
            if self.chart.slow:
                self.view.show()
                if not self.owner.work.busy:
                    self.work.start("Playing more games", show, self.chart.data, run)
            else:
                show(self.chart.data(run))


class SimulatePane(Pane):
    """Runs by itself whenever it is opened on a deck that it has not simulated."""

    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.run: Run | None = None
        self.games = usual_games(desk.deck)
        self.seed = 1
        self.mix: dict[int, str] = {}  # the seats that differ from the desk's player
        self.work = LongWork(desk.notices)
        self.summary = Page(self, cls="wl-card")
        charts = [chart for chart in charts_of(desk.deck.spec).values() if chart.simulated]
        tabs = Tabs(desk, [self._chart_tab(chart) for chart in charts])
        self.results = box(tabs, box(self.summary, cls="wl-side wl-scroll"), cls="wl-split wl-grow")
        set_visible(self.results, False)
        self.children = (self.page, Caveat(desk), self.work, self.results)

    def draw(self) -> None:
        self._start()

    def do_run(self, games: str, **seats: str) -> None:
        mix = {int(seat): level for seat, level in seats.items() if level != self.desk.profile.name}
        if (int(games), mix) == (self.games, self.mix):
            self.seed += 1
        self.games = int(games)
        self.mix = mix
        self._start()

    def _start(self) -> None:
        seats = [Profile(self.mix[i]) if i in self.mix else usual for i, usual in enumerate(self.desk.seats)]
        found = findings_of(self.desk)
        set_visible(self.results, False)
        if errors := [one for one in found if one.severity == "error"]:
            heading = h("h2", "This deck cannot be played yet")
            self.page.show(h("div.wl-stack.wl-narrow", heading, map(finding, errors[:5])))
            return
        levels = {level: level for level in LEVELS}
        pickers = [field(f"Seat {i + 1}", select(levels, p.name, name=str(i))) for i, p in enumerate(seats)]
        games = field("Games", select({n: f"{n:,}" for n in _RUN_SIZES}, self.games, name="games"))
        self.page.show(h("form.wl-row", pickers, games, h("button.wl-button.wl-primary", "Simulate"), do="run"))
        self.work.watch("Playing games", self._show, partial(simulate, self.desk.deck, self.games, seats, self.seed))

    def _show(self, run: Run) -> None:
        self.run = run
        so_far = not run.complete and h(
            "p.wl-note", self.work.how_far(False), "these are the games that have finished."
        )
        stalemates = run.deck.spec.usual_stalemate
        why = h("p.wl-note", stalemates) if stalemates and (run.games.ending == "stalemate").any() else None
        self.summary.show(so_far, summary_table(run), why, length_form())
        set_visible(self.results, True)
        redraw(self.results)

    def _chart_tab(self, chart: Chart) -> Tab:
        return Tab(chart.name, chart.label, lambda desk: RunChart(self, chart))
