"""Balance at every size of table, and the report."""

from functools import partial

from markupsafe import Markup

from wordlab.charts.balance import BALANCE_CHARTS
from wordlab.charts.balance_readings import balance_readings
from wordlab.experiments.balance import Balance, balance
from wordlab.experiments.simulate import obstacle
from wordlab.files.store import edition_stem
from wordlab.printing.report import report
from wordlab.widgets.desk import Desk
from wordlab.widgets.experiments.base import Experiment, readings_table
from wordlab.widgets.figures import FigureView
from wordlab.widgets.html import button, empty, field, h, select
from wordlab.widgets.pane import box, set_visible
from wordlab.widgets.work import LongWork


class BalancePane(Experiment[Balance]):
    """Runs by itself whenever it is opened on a deck that it has not played."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.view = FigureView(desk.guard)
        self.writing = LongWork(desk.notices)
        self.chart = "length"
        self.players = desk.players
        self.seed = 1
        self._asked: object = None
        self.picture = box(self.view, cls="wl-grow")
        self.children = (self.page, self.work, self.writing, box(self.picture, self.results, cls="wl-split wl-grow"))

    @property
    def played(self) -> Balance | None:
        """The result, unless the deck has been edited since."""
        return self.found if self.deck == self.desk.deck else None

    def draw(self) -> None:
        deck = self.desk.deck
        problem = obstacle(deck, deck.spec.players[0])
        self._play_if_needed(playable=not problem)
        labels = {name: chart.label for name, chart in BALANCE_CHARTS.items()}
        charts = field("Chart", select(labels, self.chart, do="chart"))
        download = button("↓ Report for a publisher", "report", primary=True)
        self.page.show(h("div.wl-row", charts, self.games_field(), button("Play again", "again"), download))
        set_visible(self.picture, self.played is not None)
        if self.played is None:
            self.results.show(problem and empty("This deck cannot be played yet", problem))
            return
        chart = BALANCE_CHARTS[self.chart]
        table = chart.table(self.played)
        self.view.show_figure(chart.draw(table), f"{deck.name} {chart.label}", table, deck.spec.caveat(deck))
        self.results.show(self._readings(self.played))

    def _play_if_needed(self, playable: bool) -> None:
        desk = self.desk
        asked = (desk.deck, desk.profile, self.games, self.seed)
        if asked == self._asked:
            return
        self._asked = asked
        self.found = None
        self.players = desk.players
        if playable:
            work = partial(balance, desk.deck, self.games, self.seed, player=desk.profile)
            self.start("Playing every size of table", work)
        else:
            self.work.drop()

    def _readings(self, played: Balance) -> Markup:
        players = min(played.runs, key=lambda size: abs(size - self.players))
        run = played.runs[players]
        sizes = [button(size, "players", primary=size == players, players=size) for size in played.runs]
        note = self.work.how_far(run.complete), f"{len(run.games):,} games between {self.desk.profile.name} players"
        top = h("div.wl-row", h("strong", "Players"), sizes, h("span.wl-note.wl-push", note))
        readings = readings_table(("", "", "95% sure", ""), balance_readings(played, players))
        too_many = next(iter(played.problems.values()), None)
        return h("div.wl-card.wl-stack", top, readings, too_many and h("p.wl-note", too_many))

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
        desk = self.desk
        name = f"{edition_stem(desk.deck)}-report.html"

        def done(html: str) -> None:
            self.page.download(name, html.encode())
            desk.say(f"Downloaded {name}. It opens in any browser, and prints.")

        played = None if self.work.busy else self.played
        options = {"player": desk.profile, "players": desk.players, "played": played}
        self.writing.start("Writing the report", done, report, desk.deck, self.games, self.seed, **options)
