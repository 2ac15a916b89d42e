"""Airports × letters, with the words behind each cell."""

from markupsafe import Markup

from wordlab.games.routes.charts.parts import MANY_WORDS, NO_AIRPORTS
from wordlab.games.routes.engine.coverage import coverage, first_words
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import Airport, box_of
from wordlab.games.routes.lab import pieces
from wordlab.games.routes.lab.pieces import AirPage, tag, tile
from wordlab.widgets.desk import Desk
from wordlab.widgets.grid import Grid
from wordlab.widgets.html import empty, h
from wordlab.widgets.pane import Pane
from wordlab.words.phrases import counted


class FirstDrops(Pane):
    """The airports that take fewest letters come first."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-split wl-grow")
        self.grid = Grid(self, "Words made by each first drop", NO_AIRPORTS.remedy)
        self.page = AirPage(self, cls="wl-card wl-scroll ar-aside")
        self.children = (self.grid, self.page)
        self.codes: list[str] = []  # as the grid shows them
        self.letters: list[str] = []
        self.picked = (0, "")  # a row, and a letter

    def draw(self) -> None:
        words = coverage(self.desk.deck, self.desk.profile)
        self.letters = list(words.columns)
        words.insert(0, "takes", (words > 0).sum(axis=1))
        weakest_first = words.sort_values("takes", kind="stable") if self.letters else words.head(0)
        self.codes = list(weakest_first.index)
        self.grid.show_frame(weakest_first.reset_index(), heat=self.letters, top=MANY_WORDS)
        self.do_pick(*self.picked)

    def do_pick(self, row: int, column: str = "") -> None:
        self.picked = (row, column)
        if row >= len(self.codes):
            self.page.show(empty(*NO_AIRPORTS))
            return
        airport = next(airport for airport in box_of(self.desk.deck).airports if airport.code == self.codes[row])
        found = first_words(self.desk.deck, airport.code, self.desk.profile.vocabulary)
        shown = {column: found.get(column, [])} if column in self.letters else found
        lines = [
            h("span.ar-answer", tag(letter), ", ".join(words).upper() or "makes no word here")
            for letter, words in shown.items()
        ]
        self.page.show(h("div.wl-stack", _head(airport, len(found)), h("div.ar-answers", lines), self._chain(airport)))

    def _chain(self, airport: Airport) -> Markup | None:
        deck = self.desk.deck
        chain = speller_of(deck).longest_chain(airport.code, box_of(deck).singles, self.desk.profile.vocabulary)
        if not chain:
            return None
        return h("p.wl-note", "Longest chain found: ", " → ".join([airport.code, *chain]).upper())


def _head(airport: Airport, letters: int) -> Markup:
    picture = tile(pieces.airport(airport.code, airport.runway), airport.code, "ar-large")
    note = h("p.wl-note", f"Takes {counted(letters, 'letter')}. Pick a square to see its words.")
    return h("div.ar-head", picture, h("div", h("h2", airport.name or airport.code), note))
