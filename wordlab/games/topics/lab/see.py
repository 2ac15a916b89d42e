"""The See tab's views that a designer can pick from."""

from markupsafe import Markup

from wordlab.charts import charts_of
from wordlab.charts.style import empty as empty_chart
from wordlab.games.topics.charts.deck import topics
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import coverage, reach, words_for
from wordlab.games.topics.lab.edit import quick_run
from wordlab.widgets.caveat import caveat_note
from wordlab.widgets.desk import Desk
from wordlab.widgets.figures import ChartPane, FigureView
from wordlab.widgets.grid import Grid
from wordlab.widgets.html import button, empty, h, link, table
from wordlab.widgets.pane import Pane, box
from wordlab.widgets.review.topics import TO_REVIEW, source_badge

MOST_TOPICS = 60


def _chance(share: float) -> str:
    return f"{share:.0%}" if share >= 0.005 else "<1%"


class PickALetter(Pane):
    """The board as a heat map, beside the topics and words that reach one space."""

    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-split wl-grow")
        self.space = ""
        self.children = (ChartPane(desk, "board"), box(self.page, cls="wl-side wl-scroll wl-card"))

    def draw(self) -> None:
        deck, profile = self.desk.deck, self.desk.profile
        chances = reach(deck, profile).dropna()
        if chances.empty:
            self.page.show(empty("No letter to pick", "The deck needs a board, and a topic with answers."))
            return
        space = self.space if self.space in chances else str(chances.idxmin())
        ranked = coverage(deck, profile)[space].sort_values(ascending=False)
        reaching = ranked.loc[[bool(words_for(deck, topic, space, profile)) for topic in ranked.index]]
        rows = [[self._topic(str(t), space), _chance(chance)] for t, chance in reaching.head(MOST_TOPICS).items()]
        picks = [button(s, "pick", primary=s == space, space=s) for s in chances.index]
        title = f"{len(reaching):,} topics reach {space}" if len(reaching) != 1 else f"1 topic reaches {space}"
        head = h("div.wl-row", h("h2.wl-grow", title), link("Suggest topics", "check", "suggest"))
        found = table(["Topic and words", "In 30 s"], rows) if rows else h("p", "Add a topic with answers for it.")
        more = len(reaching) > MOST_TOPICS and h("p.wl-note", "The rest are under Topics × letters.")
        picker = h("div.wl-row", picks, role="group", aria_label="Pick a letter", style="gap: 4px")
        self.page.show(h("div.wl-stack", h("p.wl-note", "Pick a letter"), picker, head, found, more))

    def do_pick(self, space: str) -> None:
        self.space = space
        self.draw()

    def _topic(self, topic: str, space: str) -> list[str]:
        words = list(words_for(self.desk.deck, topic, space, self.desk.profile))
        return [topic, source_badge(self.desk.deck, topic), h("p.wl-note", ", ".join(words[:8]))]


class TopicsByLetters(Pane):
    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.grid = Grid(self, "Topics by letters", "No topics yet. Type some on the Edit tab.")
        self.children = (self.grid, self.page)

    def draw(self) -> None:
        desk = self.desk
        frame = topics(desk.deck, desk.profile).round({"letters": 1}).reset_index()
        self.frame = frame
        spaces = board_of(desk.deck).spaces
        if desk.ghost:
            frame.insert(3, "saved", frame.topic.map(topics(desk.ghost, desk.profile).letters.round(1)))
        self.grid.flagged = TO_REVIEW
        self.grid.show_frame(frame, spaces, spaces)
        self.page.show(self._key())

    def do_pick(self, row: int, column: str) -> None:
        if column not in board_of(self.desk.deck).spaces or row >= len(self.frame):
            self.page.show(self._key())
            return
        topic = self.frame.topic[row]
        words = words_for(self.desk.deck, topic, column, self.desk.profile)
        said = ", ".join(f"{word} ({_chance(share)})" for word, share in list(words.items())[:12])
        self.page.show(h("p", h("strong", f"{topic}, {column}: "), said or "no known answer."))

    def _key(self) -> Markup:
        text = "The chance in 100 that 30 seconds cover each space. Pick a cell for its words, or a heading to sort."
        return h("div", caveat_note(self.desk.deck), h("p.wl-note", text))


class LeftLast(Pane):
    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.view = FigureView(desk.guard)
        self.children = (self.view,)

    def draw(self) -> None:
        desk = self.desk
        chart = charts_of(desk.deck.spec)["last"]
        run = quick_run(desk.deck, desk.profile, desk.players)
        saved = desk.ghost and quick_run(desk.ghost, desk.profile, desk.players)
        if run:
            self.view.show_chart(chart, desk.deck, chart.data(run), chart.data(saved) if saved else None)
        else:
            self.view.show_figure(empty_chart("Bots cannot play this deck yet", "The Check tab says why."), "last")
