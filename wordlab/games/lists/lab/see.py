"""Topics by letters, to pick from."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from wordlab.core.answers.own_lists import adding
from wordlab.core.proposals import Proposal
from wordlab.games.lists.charts import checked_by
from wordlab.games.lists.engine.coverage import is_crowded, is_gap, topic_chances
from wordlab.games.lists.engine.letters import letters_on_die
from wordlab.games.lists.engine.odds import Odds, odds_of
from wordlab.games.lists.engine.scoring import spelling_of
from wordlab.games.lists.engine.tables import lists_of
from wordlab.games.lists.lab.page import StyledPage
from wordlab.widgets.caveat import caveat_note
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import empty, h, join, link, select
from wordlab.widgets.pane import Pane, box
from wordlab.widgets.review.topics import source_badge, typed_words
from wordlab.words.phrases import shortened

MOST_TOPICS = 12
MOST_WORDS = 10
WEAKEST = "weakest"


class Mark(NamedTuple):
    sign: str
    look: str
    meaning: str


PLAIN = Mark("\u00a0", "", "players with an answer")
SAME = Mark("=", "ol-same", "all write the same")
GAP = Mark("×", "ol-gap", "nobody knows one")
GUESS = Mark("?", "ol-guess", "the lab does not know")


class TopicsByLetters(Pane):
    """One list at a time, beside the answers for the pair that is picked."""

    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-split wl-grow")
        self.shown = WEAKEST
        self.topic = ""
        self.letter = ""
        self.grid = StyledPage(self)
        self.children = (
            box(self.grid, cls="wl-grow wl-scroll wl-card"),
            box(self.page, cls="ol-side wl-scroll wl-card"),
        )

    def draw(self) -> None:
        deck = self.desk.deck
        choices = {WEAKEST: "The weakest topics"} | {str(number): f"List {number}" for number in lists_of(deck)}
        if self.shown not in choices:
            self.shown = WEAKEST
        topics = self._topics()
        if not topics:
            self.grid.show(empty("No topics yet", "Type some on the Edit tab."))
            self.page.show()
            return
        letters = odds_of(deck, self.desk.profile).board.spaces
        if self.topic not in topics or self.letter not in letters:
            self.topic = topics[0]
            self.letter = letters[0]
        picker = select(choices, self.shown, do="show", aria_label="Which topics")
        advice = h("span.wl-note", "Pick a cell for its answers. Pale letters are not on the die.")
        head = h("div.wl-row", picker, advice)
        self.grid.show(h("div.wl-stack", caveat_note(deck), head, self._table(topics, letters), _key()))
        self.page.show(self._pair())

    def do_show(self, value: str) -> None:
        self.shown = value
        self.draw()

    def do_pick(self, topic: str, letter: str) -> None:
        self.topic = topic
        self.letter = letter
        self.draw()

    def do_add(self, words: str) -> None:
        deck = self.desk.deck
        board = odds_of(deck, self.desk.profile).board
        typed = typed_words(words)
        for word in typed:
            if spelling_of(word, board).letter != self.letter:
                raise ValueError(f"“{shortened(word, 40)}” does not start with {self.letter}. Pick its own letter.")
        if typed:
            what = f"add to the answers for “{shortened(self.topic, 40)}”"
            self.desk.propose(Proposal(deck, adding(deck, self.topic, typed), what))

    def _topics(self) -> Sequence[str]:
        if self.shown != WEAKEST:
            return lists_of(self.desk.deck)[int(self.shown)]
        chances = topic_chances(self.desk.deck, self.desk.profile)
        return list(chances.sort_values(kind="stable").index[:MOST_TOPICS])

    def _table(self, topics: Sequence[str], letters: Sequence[str]) -> Markup:
        on_die = letters_on_die(self.desk.deck)
        looks = {letter: "" if letter in on_die else "ol-off" for letter in letters}
        head = h("tr", h("th"), [h("th", letter, cls=looks[letter]) for letter in letters])
        rows = []
        for topic in topics:
            cells = [h("td", self._cell(topic, letter), cls=looks[letter]) for letter in letters]
            rows.append(h("tr", h("th", topic, title=topic), cells))
        return h("table.ol-pairs", h("thead", head), h("tbody", rows))

    def _cell(self, topic: str, letter: str) -> Markup:
        odds = odds_of(self.desk.deck, self.desk.profile).of(topic).get(letter)
        mark = _mark(odds, self.desk.players)
        return h(
            "button.ol-pair",
            mark.sign,
            cls=mark.look,
            style=f"--chance: {odds.chance if odds else 0:.2f}",
            do="pick",
            args={"topic": topic, "letter": letter},
            aria_label=f"{topic}, {letter}",
            aria_pressed=str((topic, letter) == (self.topic, self.letter)).lower(),
        )

    def _pair(self) -> Markup:
        deck = self.desk.deck
        odds = odds_of(deck, self.desk.profile).of(self.topic).get(self.letter)
        words = h("p", ", ".join(odds.words[:MOST_WORDS])) if odds and odds.words else None
        entry = h("input", name="words", placeholder=f"An answer with {self.letter}", aria_label="An answer to add")
        form = h("form.wl-row", entry, h("button.wl-button", "Add"), do="add", data_clear=True)
        title = h("h2", f"{self.topic}, with {self.letter}")
        source = h("p.wl-note", "Answers:", source_badge(deck, self.topic))
        return h("div.wl-stack", title, self._verdict(odds), words, form, source, h("p.wl-note", checked_by(deck)))

    def _verdict(self, odds: Odds | None) -> Markup:
        ask = h("div", link("Ask an assistant", "edit", "answers", "assistant"))
        if odds is None:
            left_out = " It is left out of every figure."
            return join(h("p", h("strong", "The lab does not know this topic."), left_out), ask)
        if not odds.known:
            guess = f" Its list may not go deep enough. It guesses that {odds.chance:.0%} of players have an answer."
            return join(h("p", h("strong", "The lab does not know."), guess), ask)
        if is_gap(odds):
            return h("p", h("strong", "Nobody knows one."), " The topic's list covers every letter, and has none here.")
        players = self.desk.players
        shared = f" Among {players} players, {odds.shared(players):.0%} of the answers are shared."
        return h("p", h("strong", f"{odds.chance:.0%} of players have an answer."), shared)


def _mark(odds: Odds | None, players: int) -> Mark:
    if odds is None or not odds.known:
        return GUESS
    if is_gap(odds):
        return GAP
    return SAME if is_crowded(odds, players) else PLAIN


def _key() -> Markup:
    entries = []
    for mark, chance in ((PLAIN, 0.5), (SAME, 1), (GAP, 0), (GUESS, 0)):
        sample = h("span.ol-pair", mark.sign, cls=mark.look, style=f"--chance: {chance}")
        entries.append(h("span", sample, mark.meaning))
    return h("div.wl-row.wl-note.ol-key", entries)
