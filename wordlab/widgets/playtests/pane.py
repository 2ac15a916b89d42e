"""The Playtests tab: what was played, against the prediction, and learning from it."""

from markupsafe import Markup

from wordlab.charts.playtests import BY_SPACE, BY_TOPIC, FUN, LENGTH
from wordlab.charts.style import empty as empty_chart
from wordlab.core.errors import DeckError, quoted, whole_number
from wordlab.core.playtests.fitting import FEWEST_FITTED, SHORTEST_FITTED, Fit, fit_group
from wordlab.core.playtests.learning import learn
from wordlab.core.playtests.round_tables import table_of
from wordlab.core.playtests.rounds import LONGEST_GAME, Playtests, TimedGame
from wordlab.core.profile import Profile
from wordlab.core.proposals import Proposal
from wordlab.core.saving.sheets import frame_to_csv
from wordlab.widgets.desk import Desk
from wordlab.widgets.figures import FigureView
from wordlab.widgets.html import button, checkbox, empty, field, h, join
from wordlab.widgets.pane import Pane, box
from wordlab.widgets.playtests import lists
from wordlab.widgets.playtests.adding import Adding
from wordlab.widgets.playtests.keeping import file_of, forget, new_id, refit
from wordlab.widgets.preview import preview
from wordlab.words.phrases import counted

_VAGUE = 6  # a range whose top is so many times its bottom is still a guess
_CHARTS = {chart.name: chart for chart in (BY_SPACE, BY_TOPIC, LENGTH, FUN)}


class PlaytestsPane(Pane):
    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-split wl-grow wl-playtests")
        self.adding = Adding(desk, self.draw)
        self.view = FigureView(desk.guard)
        card = box(self.adding, self.page, cls="wl-grow wl-scroll wl-card wl-playtests-card")
        self.children = (card, box(self.view, cls="wl-grow"))
        self.chart = BY_SPACE
        self.kept = Playtests()
        self.removed = Playtests()
        self.fit: Fit | None = None
        self._charted: object = None

    def depends_on(self) -> object:
        return self.desk.deck, self.desk.profile, file_of(self.desk).stamp

    def draw(self) -> None:
        try:
            self._draw_chart()
        except DeckError as error:
            self._draw_damage(error)
            return
        self.adding.show(self.kept)
        put_back = bool(self.removed.ids) and h("div", button(f"Put back {lists.counts(self.removed)}", "put_back"))
        self.page.show(h("div.wl-stack", put_back, not self.adding.is_open and self._summary()))

    def do_show(self, chart: str = "") -> None:
        self.chart = _CHARTS.get(chart, self.chart)
        self.draw()

    def do_pasting(self) -> None:
        self.adding.do_pasting()

    def do_add_game(self, minutes: str, players: str) -> None:
        length = float(minutes) if minutes.replace(".", "", 1).isdecimal() else 0
        if not 0 < length <= LONGEST_GAME:
            raise ValueError(f"A game cannot last {quoted(minutes)} minutes. Write 1 to {LONGEST_GAME:,}.")
        deck = self.desk.deck
        seats = whole_number("Players", int(players) if players.isdecimal() else players, *deck.spec.players)
        file_of(self.desk).keep(Playtests(games=(TimedGame(length, seats, new_id(), deck.version),)))
        self.draw()

    def do_remove(self, id: str) -> None:
        removed = self.kept.only([id])
        forget(self.desk, [id])
        self.removed = self.removed.joined(removed)
        self.draw()

    def do_put_back(self) -> None:
        file_of(self.desk).keep(self.removed)
        self.removed = Playtests()
        refit(self.desk, self.kept.profile)
        self.draw()

    def do_learn(self) -> None:
        deck = self.desk.deck
        learnt = learn(deck, self.kept.rounds, self.desk.profile)
        if learnt == deck:
            self.desk.say("There is nothing new to learn. That takes written words, on a topic of this deck.", "aside")
            return
        proposal = Proposal(deck, learnt, "learn from playtests")
        every_row = h("details", h("summary", "Every change to the deck"), preview(proposal))
        detail = h("div.wl-learnt", lists.learnt_table(deck, learnt), every_row)
        choices = {"Yes, change it": lambda: self.desk.apply(proposal), "Leave it": lambda: None}
        self.desk.notices.ask("Learn from playtests?", choices, detail)

    def do_group(self, value: bool) -> None:
        group = self.fit.profile if value and self.fit else None
        file_of(self.desk).keep_profile(group)
        self.desk.design_for(group or Profile(self.desk.profile.name))

    def do_download(self) -> None:
        name = file_of(self.desk).path.with_suffix(".csv").name
        self.page.download(name, frame_to_csv(table_of(self.kept)))

    def do_set_aside(self) -> None:
        self.desk.say(f"The damaged file is now {file_of(self.desk).set_aside().name}.")
        self.draw()

    def _draw_chart(self) -> None:
        """Read, fit and chart, unless nothing has changed since that was done."""
        state = self.depends_on(), self.chart.name
        if state == self._charted:
            return
        deck = self.desk.deck
        profile = self.desk.profile
        self.kept = file_of(self.desk).read()
        self.fit = fit_group(deck, self.kept.rounds, profile)
        if self.kept.ids:
            self.view.show_chart(self.chart, deck, self.chart.data(deck, profile, self.kept))
        else:
            remedy = "Play a round or a game here, or bring in what others played, to see it against the prediction."
            self.view.show_figure(empty_chart("No playtests yet", remedy), "playtests")
        self._charted = state

    def _draw_damage(self, error: DeckError) -> None:
        self._charted = None
        self.view.show_figure(empty_chart("The playtests cannot be read", ""), "playtests")
        ways = [button("Read it again", "show"), button("Set it aside and start a new file", "set_aside")]
        self.page.show(empty("The playtest file needs mending", str(error)), h("div.wl-row", ways))

    def _summary(self) -> Markup:
        rounds = self.kept.rounds
        topics = {played.topic for played in rounds}
        title = h("h2", f"{counted(len(rounds), 'round')} on {counted(len(topics), 'topic')}")
        actions = [button("Paste more", "pasting"), button("↓ CSV", "download")]
        charts = [button(one.label, "show", primary=one is self.chart, chart=name) for name, one in _CHARTS.items()]
        head = h("div.wl-row", title, h("span.wl-push"), actions), h("div.wl-row", charts)
        if self.chart is LENGTH:
            return join(head, self._game_form(), lists.games_table(self.desk.deck, self.kept))
        if self.chart is FUN:
            return join(head, lists.disputed_table(self.kept))
        return join(head, self._learning(), lists.rounds_table(self.desk.deck, self.kept, rounds[::-1], removable=True))

    def _game_form(self) -> Markup:
        fewest, most = self.desk.deck.spec.players
        minutes = h("input", type="number", name="minutes", min=1, max=LONGEST_GAME, required=True)
        usual = self.desk.players
        players = h("input", type="number", name="players", min=fewest, max=most, value=usual, required=True)
        fields = field("Minutes", minutes), field("Players", players)
        return h("form.wl-row", fields, h("button.wl-button", "Add this game"), do="add_game", data_clear=True)

    def _learning(self) -> Markup:
        in_use = self.kept.profile == self.desk.profile
        controls = [button("Learn from playtests", "learn", primary=True, enabled=bool(self.kept.rounds))]
        if self.fit or in_use:
            controls.append(checkbox("Design for this group", in_use, do="group"))
        if self.fit and in_use and self.fit.profile != self.desk.profile:
            controls.append(button("Use the newer fit", "group", value=True))
        return join(h("p", self._group()), h("div.wl-row", controls))

    def _group(self) -> Markup:
        if not self.fit:
            needed = f"{FEWEST_FITTED} rounds of {SHORTEST_FITTED} seconds or more, on topics with known answers"
            return join(f"To fit a group's pace takes {needed}.")
        group, pace, hunting = self.fit
        assumed = Profile(group.name).pace
        on_hunting = f"Hunting for letters is {group.hunting:.1f} ({hunting.low:.1f} to {hunting.high:.1f})."
        if hunting.high > _VAGUE * hunting.low:
            on_hunting = "How hard they hunt for letters stays a guess until more rounds come late in games."
        on_pace = f" (95% range {pace.low:.2f} to {pace.high:.2f}; assumed {assumed:g}). "
        return join(h("strong", f"This group's pace is {group.pace:.2f}"), on_pace, on_hunting)
