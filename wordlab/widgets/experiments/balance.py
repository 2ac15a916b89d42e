"""Balance at every size of table, and the report."""

from typing import Any

from wordlab.charts.experiments import BALANCE_CHARTS
from wordlab.charts.readings import balance_readings
from wordlab.experiments.balance import balance
from wordlab.experiments.simulate import obstacle
from wordlab.files.store import file_stem
from wordlab.printing.report import report
from wordlab.widgets.desk import Desk
from wordlab.widgets.experiments.base import Experiment, readings_table
from wordlab.widgets.figures import FigureView
from wordlab.widgets.html import button, empty, field, h, select
from wordlab.widgets.pane import box, set_visible
from wordlab.widgets.work import LongWork


class BalancePane(Experiment):
    """Runs by itself whenever it is opened on a deck that it has not played."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.view, self.writing = FigureView(desk.guard), LongWork(desk.notices)
        self.chart, self.players, self.seed = "Length", desk.players, 1
        self._asked: Any = None
        self.picture = box(self.view, cls="wl-grow")
        self.children = (self.page, self.work, self.writing, box(self.picture, self.results, cls="wl-split wl-grow"))

    def draw(self) -> None:
        desk = self.desk
        problem = obstacle(desk.deck, desk.deck.spec.players[0])
        if (asked := (desk.deck, desk.profile, self.games, self.seed)) != self._asked:
            self._asked, self.found, self.players = asked, None, desk.players
            if not problem:
                self.start("Playing every size of table", balance, desk.deck, *asked[2:], player=desk.profile)
        played = self.found if self.found and self.deck == desk.deck else None
        charts = field("Chart", select({name: name for name in BALANCE_CHARTS}, self.chart, do="chart"))
        download = button("↓ Report for a publisher", "report", primary=True)
        self.page.show(h("div.wl-row", charts, self.games_field(), button("Play again", "again"), download))
        set_visible(self.picture, bool(played))
        if not played:
            self.results.show(problem and empty("This deck cannot be played yet", problem))
            return
        table, draw = BALANCE_CHARTS[self.chart]
        self.view.show_figure(draw(frame := table(played)), f"{self.deck.name} {self.chart}", frame)
        players = min(played.runs, key=lambda n: abs(n - self.players))
        sizes = [button(n, "players", primary=n == players, players=n) for n in played.runs]
        run = played.runs[players]
        note = not run.complete and "Stopped early: ", f"{len(run.games):,} games between {desk.profile.name} players"
        top = h("div.wl-row", h("strong", "Players"), sizes, h("span.wl-note.wl-push", note))
        too_many = [h("p.wl-note", problem) for problem in list(played.problems.values())[:1]]
        readings = readings_table(("", "", "95% sure", ""), balance_readings(played, players))
        self.results.show(h("div.wl-card.wl-stack", top, readings, too_many))

    def do_chart(self, value: str) -> None:
        self.chart = value
        self.draw()

    def do_players(self, players: int) -> None:
        self.players = players
        self.draw()

    def do_again(self) -> None:
        self.seed += 1
        self.draw()

    def do_report(self) -> None:
        desk, name = self.desk, f"{file_stem(self.desk.deck.name)}-report.html"
        played = self.found if self.found and self.deck == desk.deck else None

        def done(html: str) -> None:
            self.page.download(name, html.encode())
            desk.say(f"Downloaded {name}. It opens in any browser, and prints.")

        options = {"player": desk.profile, "players": desk.players, "played": played}
        self.writing.start("Writing the report", done, report, desk.deck, self.games, self.seed, **options)
