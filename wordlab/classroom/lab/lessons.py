"""The parts of a lesson that the class touches. The prose around them is in the notebooks."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from statistics import median
from typing import ClassVar, NamedTuple

from ipywidgets import Box
from markupsafe import Markup
from matplotlib.figure import Figure

from wordlab.classroom import charts
from wordlab.classroom import lessons as figures
from wordlab.core.deck import Deck
from wordlab.core.errors import choose_from, quoted
from wordlab.experiments.measures import wilson
from wordlab.files import load
from wordlab.games.topics.lab.race import Race
from wordlab.games.topics.lab.sample import SampleRound
from wordlab.widgets.addresses import start_address
from wordlab.widgets.desk import Desk
from wordlab.widgets.figures import FigureView
from wordlab.widgets.html import button, field, h
from wordlab.widgets.pane import Factory, Pane
from wordlab.widgets.play.class_round import ClassRound
from wordlab.widgets.play.table import PlayTable
from wordlab.widgets.stage import Stage

SHORT_RACE = 8  # letters to win


class Slider(NamedTuple):
    label: str
    stops: Sequence[int]
    start: int


class Truth(NamedTuple):
    """What the guesses are about."""

    number: float
    sentence: str


class Lesson(NamedTuple):
    starter: str
    parts: Callable[[Deck], dict[str, Factory]]


class Explorer(Pane):
    """A chart under its sliders."""

    def __init__(self, desk: Desk, chart: Callable[..., Figure], sliders: Sequence[Slider]) -> None:
        super().__init__(desk, "wl-grow")
        self.chart = chart
        self.sliders = sliders
        self.values = [slider.start for slider in sliders]
        self.view = FigureView(desk.guard)
        self.children = (self.page, self.view)

    def draw(self) -> None:
        self.page.show(h("div.wl-row", [self._slider(index) for index in range(len(self.sliders))], _way_back()))
        self.view.show_figure(self.chart(*self.values), "lesson")

    def do_slide(self, index: int, value: str) -> None:
        self.values[index] = self.sliders[index].stops[int(value)]
        self.draw()

    def _slider(self, index: int) -> list[Markup]:
        slider = self.sliders[index]
        value = self.values[index]
        place = {"max": len(slider.stops) - 1, "value": slider.stops.index(value), "aria_valuetext": value}
        control = h("input", type="range", do="slide", args={"index": index}, **place)
        return [field(slider.label, control), h("strong.wl-reading", f"{value:,}")]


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
            _way_back(),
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


def _way_back() -> Markup:
    return h("a.wl-button.wl-push", "‹ Start page", href=start_address())


def _last_letter(deck: Deck) -> dict[str, Factory]:
    def truth() -> Truth:
        turns, margin = figures.waits(deck).iloc[-1]
        return Truth(turns, f"About {turns:.0f} turns (±{margin:.1f}).")

    def chart(unevenness: int, spaces: int) -> Figure:
        return charts.draw_waits(figures.waits(deck, unevenness / 100, spaces), figures.waits(deck))

    sliders = [Slider("How unequal, in %", range(0, 101, 10), 100), Slider("Letters on the board", range(5, 26), 25)]
    return {
        "guess": partial(Guesses, truth=truth),
        "play": SampleRound,
        "simulate": partial(Explorer, chart=chart, sliders=sliders),
    }


def _few_syllables(deck: Deck) -> dict[str, Factory]:
    shares = figures.syllable_shares(deck)

    def truth() -> Truth:
        top_ten = shares.head(10)
        percent = 100 * top_ten.sum()
        return Truth(percent, f"{percent:.0f} in 100: {', '.join(top_ten.index)}.")

    def chart(kinds: int, hand_size: int) -> Figure:
        return charts.draw_variety(figures.variety(deck, hand_size), kinds)

    commonest = Slider("The commonest", range(1, 41), 3)
    sliders = [Slider("Different syllables", figures.KINDS_OF_CARD, 110), Slider("Cards in a hand", range(3, 13), 8)]
    return {
        "guess": partial(Guesses, truth=truth),
        "play": ClassRound,
        "count": partial(Explorer, chart=partial(charts.draw_shares, shares), sliders=[commonest]),
        "simulate": partial(Explorer, chart=chart, sliders=sliders),
    }


def _going_first(deck: Deck) -> dict[str, Factory]:
    def truth() -> Truth:
        percent = 100 * figures.samples(deck, 10, SHORT_RACE).attrs["truth"]
        return Truth(percent, f"About {percent:.0f} in 100, over 100,000 simulated games.")

    def chart(games: int, spaces: int) -> Figure:
        return charts.draw_samples(figures.samples(deck, games, spaces))

    def race(desk: Desk) -> PlayTable:
        desk.players = 2
        desk.deck = figures.short_race(deck, SHORT_RACE)
        return PlayTable(desk, Race, teams=True)

    sliders = [
        Slider("Games a class plays", (5, 10, 20, 50, 100, 200, 500, 1000, 5000), 10),
        Slider("Letters to win", (4, SHORT_RACE, 12, 16, 20), SHORT_RACE),
    ]
    return {
        "guess": partial(Guesses, truth=truth),
        "play": race,
        "count": Tally,
        "simulate": partial(Explorer, chart=chart, sliders=sliders),
    }


_LESSONS = {
    "last-letter": Lesson("everyday", _last_letter),
    "few-syllables": Lesson("pantig", _few_syllables),
    "going-first": Lesson("everyday", _going_first),
}


def lesson(name: str, part: str) -> Box:
    """One part of a lesson: "guess", "play", "simulate", and in some "count".

    >>> import wordlab
    >>> tally = wordlab.lesson("going-first", "count")  # as a cell's last line, `tally` shows it
    """
    if not isinstance(name, str) or name not in _LESSONS:
        raise ValueError(f"{quoted(name)} is not a lesson. {choose_from(name, _LESSONS)}")
    deck = load(_LESSONS[name].starter)
    parts = _LESSONS[name].parts(deck)
    if not isinstance(part, str) or part not in parts:
        raise ValueError(f"This lesson has no part {quoted(part)}. {choose_from(part, parts)}")
    stage = Stage(deck.with_details(name=f"Lesson {name}"), parts[part], cls="wl-flow wl-lesson")
    stage.add_class("wl-short" if isinstance(stage.pane, Kept) else "wl-tall")
    return stage
