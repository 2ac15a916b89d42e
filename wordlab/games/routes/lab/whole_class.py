"""The projector's round for a whole class: one airport, and everyone hunts for its words."""

import secrets
from random import Random
from typing import Any

from markupsafe import Markup

from wordlab.games.routes.engine.coverage import first_words, letters_taken
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import Airport, box_of
from wordlab.games.routes.lab.pieces import AirPage, tag
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, empty, h
from wordlab.widgets.pane import Pane
from wordlab.widgets.scoreboard import Scoreboard

VOCABULARY = "child"  # whoever the deck is for, only these words are safe on a classroom wall
AIRPORT, LETTERS, WORDS = STEPS = range(3)
_TITLES = {
    AIRPORT: "Add one letter, then mix all four into a word. We know {} that fit.",
    LETTERS: "These letters fit. Can you find a word for each?",
    WORDS: "Our words. Others count if the class agrees.",
}
_NEXT = {AIRPORT: "Show the letters", LETTERS: "Show the words", WORDS: "Next airport"}


class WholeClass(Pane):
    """Each round has three steps: the airport, the letters that fit it, and their words."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.page, self.paused = AirPage(self, cls="wl-grow"), False
        self.children = (self.page, Scoreboard(desk, lambda: self._change(**_first_round())))
        self.state = _first_round() | (desk.store.recall("class-round") or {})

    def draw(self) -> None:
        number, step = divmod(self.state["step"], len(STEPS))
        if not (airport := self._airport(number)):
            self.page.show(empty("No airport makes a word yet", "Leave the projector, and add airports and tags."))
        elif self.paused:
            head = h("div.ar-head", h("h2", "Paused"), h("span.wl-push"), button("Resume", "pause", "escape", True))
            self.page.show(h("div.ar-class", h("div.wl-card.wl-grow", head)))
        else:
            flaps = h("div.ar-flaps", [h("b", letter) for letter in airport.code], h("span", "+"), tag("?"))
            board = h("div.ar-departures", h("p", f"Round {number + 1} · {airport.name or airport.code}"), flaps)
            self.page.show(h("div.ar-class", board, self._task(airport.code, step)))

    def _task(self, code: str, step: int) -> Markup:
        found = first_words(self.desk.deck, code, VOCABULARY)
        controls = button(_NEXT[step], "step", "space", True), button("Pause", "pause", "escape")
        head = h("div.ar-head", h("h2", _TITLES[step].format(len(found))), h("span.wl-push"), controls)
        letters = step == LETTERS and h("div.ar-answers.ar-few", map(tag, found))
        return h("div.wl-card.wl-stack.wl-grow.wl-scroll", head, letters, step == WORDS and self._words(code, found))

    def _words(self, code: str, found: dict[str, list[str]]) -> list[Any]:
        answers = [h("span.ar-answer", tag(letter), ", ".join(words[:3]).upper()) for letter, words in found.items()]
        chain = speller_of(self.desk.deck).longest_chain(code, box_of(self.desk.deck).singles, VOCABULARY)
        onward = len(chain) > 1 and h("p", "Keep adding: ", h("strong", " → ".join(chain).upper()))
        return [h("div.ar-answers", answers), onward]

    def _airport(self, number: int) -> Airport | None:
        """Every airport with a word comes up once, before any comes up again."""
        airports = box_of(self.desk.deck).airports
        taken = letters_taken(self.desk.deck, [airport.code for airport in airports], VOCABULARY)
        live = [airport for airport in airports if taken[airport.code]]
        return Random(self.state["seed"]).sample(live, len(live))[number % len(live)] if live else None

    def do_step(self) -> None:
        self._change(step=self.state["step"] + 1)

    def do_pause(self) -> None:
        self.paused = not self.paused
        self.draw()

    def _change(self, **changes: int) -> None:
        self.state |= changes
        self.draw()
        self.desk.store.remember("class-round", self.state)


def _first_round() -> dict[str, int]:
    return {"seed": secrets.randbits(32), "step": 0}
