"""The See tab's views that a designer can pick from."""

from markupsafe import Markup

from wordlab.charts.style import empty as empty_chart
from wordlab.games.topics.charts.cards import topics
from wordlab.games.topics.charts.left_last import LEFT_LAST
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import coverage, reach, words_for
from wordlab.games.topics.lab.length import quick_run
from wordlab.widgets.caveat import caveat_note
from wordlab.widgets.desk import Desk
from wordlab.widgets.figures import ChartPane, FigureView
from wordlab.widgets.grid import Grid
from wordlab.widgets.html import button, empty, h, join, link, table
from wordlab.widgets.pane import Pane, box
from wordlab.widgets.review.topics import TO_REVIEW, source_badge
from wordlab.words.phrases import counted

MOST_TOPICS = 60
WORDS_A_TOPIC = 8
WORDS_A_CELL = 12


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
        chances = reach(self.desk.deck, self.desk.profile).dropna()
        if chances.empty:
            self.page.show(empty("No letter to pick", "The deck needs a board, and a topic with answers."))
            return
        picked = self.space if self.space in chances else str(chances.idxmin())
        picks = [button(space, "pick", primary=space == picked, space=space) for space in chances.index]
        picker = h("div.wl-row", picks, role="group", aria_label="Pick a letter", style="gap: 4px")
        self.page.show(h("div.wl-stack", h("p.wl-note", "Pick a letter"), picker, self._reaching(picked)))

    def do_pick(self, space: str) -> None:
        self.space = space
        self.draw()

    def _reaching(self, space: str) -> Markup:
        """The topics that have a word for this space, likeliest first."""
        deck = self.desk.deck
        chances = coverage(deck, self.desk.profile)[space].sort_values(ascending=False)
        words = {topic: list(words_for(deck, topic, space, self.desk.profile)) for topic in chances.index}
        reaching = [topic for topic in chances.index if words[topic]]
        rows = [[self._topic(topic, words[topic]), _chance(chances[topic])] for topic in reaching[:MOST_TOPICS]]
        title = f"{counted(len(reaching), 'topic reaches', 'topics reach')} {space}"
        return join(
            h("div.wl-row", h("h2.wl-grow", title), link("Suggest topics", "check", "suggest")),
            table(["Topic and words", "In\u00a030\u00a0s"], rows)
            if rows
            else h("p", "Add a topic with answers for it."),
            len(reaching) > MOST_TOPICS and h("p.wl-note", "The rest are under Topics × letters."),
        )

    def _topic(self, topic: str, words: list[str]) -> Markup:
        return join(topic, source_badge(self.desk.deck, topic), h("p.wl-note", ", ".join(words[:WORDS_A_TOPIC])))


class TopicsByLetters(Pane):
    """Every topic's chance for every space, as a grid to sort."""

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
        said = ", ".join(f"{word} ({_chance(share)})" for word, share in list(words.items())[:WORDS_A_CELL])
        self.page.show(h("p", h("strong", f"{topic}, {column}: "), said or "no known answer."))

    def _key(self) -> Markup:
        text = "The chance in 100 that 30 seconds cover each space. Pick a cell for its words, or a heading to sort."
        return h("div", caveat_note(self.desk.deck), h("p.wl-note", text))


class LeftLast(Pane):
    """The spaces that held up the winners of some simulated games."""

    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.view = FigureView(desk.guard)
        self.children = (self.view,)

    def draw(self) -> None:
        desk = self.desk
        chart = LEFT_LAST
        run = quick_run(desk.deck, desk.profile, desk.players)
        saved = desk.ghost and quick_run(desk.ghost, desk.profile, desk.players)
        if run:
            self.view.show_chart(chart, desk.deck, chart.data(run), chart.data(saved) if saved else None)
        else:
            self.view.show_figure(empty_chart("Bots cannot play this deck yet", "The Check tab says why."), "last")
