"""The projector's round for a whole class: one airport, and everyone hunts for its words."""

import secrets
from random import Random
from typing import Any

from markupsafe import Markup

from wordlab.core.tables import cell_text
from wordlab.games.routes.coverage import letters_taken
from wordlab.games.routes.speller import speller_of
from wordlab.games.routes.tables import Airport, box_of
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, empty, h
from wordlab.widgets.pane import Pane
from wordlab.widgets.routes.editors import first_words
from wordlab.widgets.routes.pieces import AirPage, tag
from wordlab.widgets.table import seat_mark

MOST_TEAMS = 6
VOCABULARY = "child"  # whoever the deck is for, only these words are safe on a classroom wall


class WholeClass(Pane):
    """Each round has three steps: the airport, the letters that fit it, and their words."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.page, self.paused = AirPage(self, cls="wl-grow"), False
        self.children = (self.page,)
        fresh = {"seed": secrets.randbits(32), "step": 0, "teams": [["Team 1", 0], ["Team 2", 0]]}
        self.state: dict[str, Any] = fresh | (desk.store.recall("class-round") or {})

    def draw(self) -> None:
        number, step = divmod(self.state["step"], 3)
        if not (airport := self._airport(number)):
            self.page.show(empty("No airport makes a word yet", "Leave the projector, and add airports and tags."))
            return
        deck, vocabulary = self.desk.deck, VOCABULARY
        found = first_words(deck, airport.code, vocabulary)
        flaps = h("div.ar-flaps", [h("b", letter) for letter in airport.code], h("span", "+"), tag("?"))
        board = h("div.ar-departures", h("p", f"Round {number + 1} · {airport.name or airport.code}"), flaps)
        task = f"Add one letter, then mix all four into a word. We know {len(found)} that fit."
        title = (
            task,
            "These letters fit. Can you find a word for each?",
            "Our words. Others count if the class agrees.",
        )[step]
        answers = [
            h("span.ar-answer", tag(t), step == 2 and ", ".join(words[:3]).upper()) for t, words in found.items()
        ]
        chain = speller_of(deck).longest_chain(airport.code, box_of(deck).singles, vocabulary) if step == 2 else []
        onward = len(chain) > 1 and h("p", "Keep adding: ", h("strong", " → ".join(chain).upper()))
        go = button(("Show the letters", "Show the words", "Next airport")[step], "step", "space", True)
        pause = button("Resume" if self.paused else "Pause", "pause", "escape")
        head = h(
            "div.ar-head", h("h2", "Paused" if self.paused else title), h("span.wl-push"), not self.paused and go, pause
        )
        body = bool(step) and not self.paused and [h("div.ar-answers", answers, cls="ar-few" * (step == 1)), onward]
        self.page.show(
            h(
                "div.ar-class",
                not self.paused and board,
                h("div.wl-card.wl-stack.wl-grow.wl-scroll", head, body),
                self._teams(),
            )
        )

    def _airport(self, number: int) -> Airport | None:
        """Every airport with a word comes up once, before any comes up again."""
        airports = box_of(self.desk.deck).airports
        taken = letters_taken(self.desk.deck, [airport.code for airport in airports], VOCABULARY)
        live = [airport for airport in airports if taken[airport.code]]
        return Random(self.state["seed"]).sample(live, len(live))[number % len(live)] if live else None

    def _teams(self) -> Markup:
        teams = []
        for seat, (name, points) in enumerate(self.state["teams"]):
            entry = h("input", value=name, maxlength=20, aria_label="Team name", do="name", args={"team": seat})
            fewer = h(
                "button.wl-button", "−", do="score", args={"team": seat, "points": -1}, aria_label="Take a point back"
            )
            more = button("+", "score", str(seat + 1), team=seat, points=1)
            teams.append(h("span.ar-team", seat_mark(seat), entry, h("b", points), more, fewer))
        add = button("Add a team", "team", "t", enabled=len(teams) < MOST_TEAMS)
        return h("div.wl-row", teams, h("span.wl-push"), add, button("Start again", "restart", "alt+n"))

    def do_step(self) -> None:
        self._change(step=self.state["step"] + 1)

    def do_pause(self) -> None:
        self.paused = not self.paused
        self.draw()

    def do_score(self, team: int, points: int) -> None:
        self.state["teams"][team][1] = max(0, self.state["teams"][team][1] + points)
        self._change()

    def do_name(self, team: int, value: str) -> None:
        self.state["teams"][team][0] = cell_text(value) or f"Team {team + 1}"
        self._change()

    def do_team(self) -> None:
        teams = self.state["teams"]
        self._change(teams=[*teams, [f"Team {len(teams) + 1}", 0]][:MOST_TEAMS])

    def do_restart(self) -> None:
        fresh = {"seed": secrets.randbits(32), "step": 0, "teams": [[name, 0] for name, _ in self.state["teams"]]}
        self.desk.notices.ask("Clear the scores?", {"Start again": lambda: self._change(**fresh)})

    def _change(self, **changes: Any) -> None:
        self.state |= changes
        self.draw()
        self.desk.store.remember("class-round", self.state)
