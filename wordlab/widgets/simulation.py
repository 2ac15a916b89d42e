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
_ERRORS_SHOWN = 5


def summary_table(run: Run) -> Markup:
    # A game's own name for a shared measure, such as passes for dead turns, takes its place.
    renamed = {measure.figure for measure in run.deck.spec.measures if measure.per == "turns"}
    shown = (row for row in summary_rows(run) if row[0] not in renamed)
    rows = [[label, h("strong", value), h("span.wl-note", span)] for _, label, value, span in shown]
    return table([f"{len(run.games):,} games", "Result", "95% sure"], rows)


def _why_stalemates(run: Run) -> Markup | None:
    reason = run.deck.spec.usual_stalemate
    return h("p.wl-note", reason) if reason and (run.games.ending == "stalemate").any() else None


class RunChart(Pane):
    """A chart of the games that the Simulate tab has played."""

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
        run = self.owner.run
        if run is None:
            return
        show = partial(self.view.show_chart, self.chart, run.deck)
        if not self.chart.slow:
            show(self.chart.data(run))
            return
        self.view.show()
        self.work.drop()
        if not self.owner.work.busy:
            self.work.start("Playing more games", show, self.chart.data, run)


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
        """Asking again for the same games deals new ones."""
        mix = {int(seat): level for seat, level in seats.items() if level != self.desk.profile.name}
        if (int(games), mix) == (self.games, self.mix):
            self.seed += 1
        self.games = int(games)
        self.mix = mix
        self._start()

    def _start(self) -> None:
        set_visible(self.results, False)
        errors = [found for found in findings_of(self.desk) if found.severity == "error"]
        if errors:
            self.work.drop()
            heading = h("h2", "This deck cannot be played yet")
            self.page.show(h("div.wl-stack.wl-narrow", heading, map(finding, errors[:_ERRORS_SHOWN])))
            return
        seats = [Profile(self.mix[seat]) if seat in self.mix else usual for seat, usual in enumerate(self.desk.seats)]
        self.page.show(self._form(seats))
        self.work.watch("Playing games", self._show, partial(simulate, self.desk.deck, self.games, seats, self.seed))

    def _form(self, seats: list[Profile]) -> Markup:
        levels = {level: level for level in LEVELS}
        pickers = [
            field(f"Seat {seat + 1}", select(levels, player.name, name=str(seat))) for seat, player in enumerate(seats)
        ]
        games = field("Games", select({size: f"{size:,}" for size in _RUN_SIZES}, self.games, name="games"))
        return h("form.wl-row", pickers, games, h("button.wl-button.wl-primary", "Simulate"), do="run")

    def _show(self, run: Run) -> None:
        self.run = run
        so_far = h("p.wl-note", self.work.how_far(complete=False), "these are the games that have finished.")
        self.summary.show(not run.complete and so_far, summary_table(run), _why_stalemates(run), length_form())
        set_visible(self.results, True)
        redraw(self.results)

    def _chart_tab(self, chart: Chart) -> Tab:
        return Tab(chart.name, chart.label, lambda desk: RunChart(self, chart))
