"""The parts of a lesson that hold what the class enters: its guesses, and its tally of games."""

import re
from collections.abc import Callable
from statistics import median
from typing import ClassVar, NamedTuple

from markupsafe import Markup

from wordlab.classroom.lessons.way_back import way_back
from wordlab.core.errors import quoted
from wordlab.experiments.measures import wilson
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, h
from wordlab.widgets.pane import Pane


class Truth(NamedTuple):
    """What the guesses are about."""

    number: float
    sentence: str


class Kept(Pane):
    """A part that holds what a class has entered, across reloads, until it is cleared for the next class."""

    note: ClassVar[str]

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "")
        kept = desk.recall(self.note, {"entries": [], "revealed": False})
        self.entries: list[float] = [entry for entry in kept["entries"] if isinstance(entry, int | float)]
        self.revealed: bool = kept["revealed"]

    def do_clear(self) -> None:
        self.desk.notices.ask("Clear this, for another class?", {"Clear it": self._clear, "Keep it": lambda: None})

    def _clear(self) -> None:
        self.entries = []
        self.revealed = False
        self._changed()

    def _changed(self) -> None:
        self.draw()
        self.desk.remember(self.note, {"entries": self.entries, "revealed": self.revealed})

    def _clear_button(self) -> Markup:
        return button("Start again", "clear", enabled=bool(self.entries or self.revealed))


class Guesses(Kept):
    """The class's guesses, and the answer once it is asked for."""

    note = "guesses"

    def __init__(self, desk: Desk, truth: Callable[[], Truth]) -> None:
        super().__init__(desk)
        self.truth = truth

    def draw(self) -> None:
        controls = [
            h("input", name="text", placeholder="Guesses, as in 10 25 40", aria_label="Guesses", size=28),
            h("button.wl-button.wl-primary", "Add"),
            button("Show the answer", "reveal", enabled=not self.revealed),
            self._clear_button(),
            way_back(),
        ]
        lines = [h("form.wl-row", controls, do="guess", data_clear=True)]
        if self.entries:
            listed = ", ".join(f"{guess:g}" for guess in sorted(self.entries))
            lines.append(h("p", f"{listed}. The middle guess is ", h("strong", f"{median(self.entries):g}"), "."))
        if self.revealed:
            lines.append(h("h2", self._answer()))
        self.page.show(h("div.wl-stack", lines))

    def do_guess(self, text: str) -> None:
        numbers = re.findall(r"\d+(?:\.\d+)?", text)
        if not numbers:
            raise ValueError(f"Guesses: {quoted(text)} has no number in it. Write some, as in 10 25 40.")
        self.entries += map(float, numbers)
        self._changed()

    def do_reveal(self) -> None:
        self.revealed = True
        self._changed()

    def _answer(self) -> str:
        truth = self.truth()
        if not self.entries:
            return truth.sentence
        nearest = min(self.entries, key=lambda guess: abs(guess - truth.number))
        return f"{truth.sentence} The nearest guess was {nearest:g}."


class Tally(Kept):
    """How often the starter won the class's own games, and how sure that makes us."""

    note = "tally"

    def draw(self) -> None:
        buttons = [
            button("The starter won", "count", repeat=True, won=True),
            button("The other won", "count", repeat=True, won=False),
            button("Undo", "undo", enabled=bool(self.entries), repeat=True),
            self._clear_button(),
        ]
        self.page.show(h("div.wl-stack", h("div.wl-row", buttons), h("h2", self._verdict())))

    def do_count(self, won: bool) -> None:
        self.entries.append(won)
        self._changed()

    def do_undo(self) -> None:
        del self.entries[-1:]
        self._changed()

    def _verdict(self) -> str:
        games = len(self.entries)
        if not games:
            return "No games yet. Press a button for each game that is played."
        wins = sum(map(bool, self.entries))
        low, high = wilson(wins / games, games)
        fair = "A fair game could do that." if low <= 0.5 <= high else "That does not look fair."
        return f"The starter won {wins} of {games}. The true share is probably {low:.0%} to {high:.0%}. {fair}"
