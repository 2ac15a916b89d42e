"""Airports × letters, with the words behind each cell."""

from wordlab.core.kind import coverage
from wordlab.games.routes.charts.deck import NO_AIRPORTS
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.games.routes.lab import pieces
from wordlab.games.routes.lab.editors import first_words
from wordlab.games.routes.lab.pieces import AirPage, tag, tile
from wordlab.widgets.desk import Desk
from wordlab.widgets.grid import Grid
from wordlab.widgets.html import empty, h
from wordlab.widgets.pane import Pane


class FirstDrops(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-split wl-grow")
        self.grid = Grid(self, "Words made by each first drop", NO_AIRPORTS[1])
        self.page, self.row, self.letter = AirPage(self, cls="wl-card wl-scroll ar-aside"), 0, ""
        self.children = (self.grid, self.page)

    def draw(self) -> None:
        self.words = coverage(self.desk.deck, self.desk.profile)
        self.words = self.words.iloc[(self.words > 0).sum(axis=1).argsort(kind="stable")]  # the weakest first
        frame = self.words.assign(takes=(self.words > 0).sum(axis=1))[["takes", *self.words.columns]]
        self.grid.show_frame(frame.reset_index(), heat=list(self.words.columns), top=4)
        self.do_pick(self.row, self.letter)

    def do_pick(self, row: int, column: str = "") -> None:
        self.row, self.letter = row, column
        if row >= len(self.words):
            self.page.show(empty(*NO_AIRPORTS))
            return
        deck, vocabulary = self.desk.deck, self.desk.profile.vocabulary
        airport = next(a for a in box_of(deck).airports if a.code == self.words.index[row])
        found = first_words(deck, airport.code, vocabulary)
        chain = speller_of(deck).longest_chain(airport.code, box_of(deck).singles, vocabulary)
        shown = {column: found.get(column, [])} if column in self.words.columns else found
        lines = [
            h("span.ar-answer", tag(letter), ", ".join(words).upper() or "makes no word here")
            for letter, words in shown.items()
        ]
        title = h(
            "div",
            h("h2", airport.name or airport.code),
            h("p.wl-note", f"Takes {len(found)} letters. Pick a square to see its words."),
        )
        head = h("div.ar-head", tile(pieces.airport(airport.code, airport.runway), airport.code, "ar-large"), title)
        longest = bool(chain) and h("p.wl-note", "Longest chain found: ", " → ".join([airport.code, *chain]).upper())
        self.page.show(h("div.wl-stack", head, h("div.ar-answers", lines), longest))
