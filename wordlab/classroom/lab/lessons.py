"""The parts of a lesson that the class touches. The prose around them is in the notebooks."""

import re
from collections.abc import Callable, Sequence
from statistics import median
from typing import Any, NamedTuple

from ipywidgets import Box
from matplotlib.figure import Figure

from wordlab.classroom import charts
from wordlab.classroom import lessons as figures
from wordlab.core.deck import Deck
from wordlab.core.errors import choose_from, quoted
from wordlab.experiments.measures import wilson
from wordlab.files import load
from wordlab.games.topics.lab.race import Race
from wordlab.games.topics.lab.sample import SampleRound
from wordlab.widgets.class_round import ClassRound
from wordlab.widgets.desk import Desk
from wordlab.widgets.figures import FigureView
from wordlab.widgets.html import button, field, h
from wordlab.widgets.pane import Factory, Pane
from wordlab.widgets.stage import Stage
from wordlab.widgets.table import PlayTable


class Slider(NamedTuple):
    label: str
    stops: Sequence[int]
    start: int


class Explorer(Pane):
    """A chart under its sliders."""

    def __init__(self, desk: Desk, chart: Callable[..., Figure], *sliders: Slider) -> None:
        super().__init__(desk, "wl-grow")
        self.chart, self.sliders, self.values = chart, sliders, [slider.start for slider in sliders]
        self.view = FigureView(desk.guard)
        self.children = (self.page, self.view)

    def draw(self) -> None:
        controls = []
        for index, (slider, value) in enumerate(zip(self.sliders, self.values)):
            place = {"max": len(slider.stops) - 1, "value": slider.stops.index(value), "aria_valuetext": value}
            control = h("input", type="range", do="slide", args={"index": index}, **place)
            controls += [field(slider.label, control), h("strong.wl-reading", f"{value:,}")]
        self.page.show(h("div.wl-row", controls))
        self.view.show_figure(self.chart(*self.values), "lesson")

    def do_slide(self, index: int, value: str) -> None:
        self.values[index] = self.sliders[index].stops[int(value)]
        self.draw()


class Guesses(Pane):
    """The class's guesses, and the answer once it is asked for."""

    def __init__(self, desk: Desk, answer: Callable[[], tuple[float, str]]) -> None:
        super().__init__(desk, "")
        self.answer, self.guesses, self.revealed = answer, list[float](), False

    def draw(self) -> None:
        entry = h("input", name="text", placeholder="Guesses, as in 10 25 40", aria_label="Guesses", size=28)
        reveal = button("Show the answer", "reveal", enabled=not self.revealed)
        form = h("form.wl-row", entry, h("button.wl-button.wl-primary", "Add"), reveal, do="guess", data_clear=True)
        lines = []
        if self.guesses:
            listed = ", ".join(f"{guess:g}" for guess in sorted(self.guesses))
            lines.append(h("p", f"{listed}. The middle guess is ", h("strong", f"{median(self.guesses):g}"), "."))
        if self.revealed:
            truth, sentence = self.answer()
            nearest = self.guesses and f" The nearest guess was {min(self.guesses, key=lambda g: abs(g - truth)):g}."
            lines.append(h("h2", sentence, nearest))
        self.page.show(h("div.wl-stack", form, lines))

    def do_guess(self, text: str) -> None:
        if not (numbers := re.findall(r"\d+(?:\.\d+)?", text)):
            raise ValueError(f"Guesses: {quoted(text)} has no number in it. Write some, as in 10 25 40.")
        self.guesses += map(float, numbers)
        self.draw()

    def do_reveal(self) -> None:
        self.revealed = True
        self.draw()


class Tally(Pane):
    """How often the starter won the class's own games, and how sure that makes us."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "")
        self.results: list[bool] = []

    def draw(self) -> None:
        wins, games = sum(self.results), len(self.results)
        buttons = button("The starter won", "count", won=True), button("The other won", "count", won=False)
        verdict = "No games yet. Press a button for each game that is played."
        if games:
            low, high = wilson(wins / games, games)
            fair = "A fair game could do that." if low <= 0.5 <= high else "That does not look fair."
            verdict = f"The starter won {wins} of {games}. The true share is probably {low:.0%} to {high:.0%}. {fair}"
        self.page.show(
            h("div.wl-stack", h("div.wl-row", buttons, button("Undo", "undo", enabled=games > 0)), h("h2", verdict))
        )

    def do_count(self, won: bool) -> None:
        self.results.append(won)
        self.draw()

    def do_undo(self) -> None:
        del self.results[-1:]
        self.draw()


def _last_letter(deck: Deck) -> dict[str, Factory]:
    def answer() -> tuple[float, str]:
        turns, margin = figures.waits(deck).iloc[-1]
        return turns, f"About {turns:.0f} turns (±{margin:.1f})."

    def chart(unevenness: int, spaces: int) -> Figure:
        return charts.draw_waits(figures.waits(deck, unevenness / 100, spaces), figures.waits(deck))

    sliders = Slider("How unequal, in %", range(0, 101, 10), 100), Slider("Letters on the board", range(5, 26), 25)
    return {
        "guess": lambda d: Guesses(d, answer),
        "play": SampleRound,
        "simulate": lambda d: Explorer(d, chart, *sliders),
    }


def _few_syllables(deck: Deck) -> dict[str, Factory]:
    shares = figures.syllable_shares(deck)

    def answer() -> tuple[float, str]:
        return 100 * shares.head(10).sum(), f"{100 * shares.head(10).sum():.0f} in 100: {', '.join(shares.index[:10])}."

    def chart(kinds: int, hand_size: int) -> Figure:
        return charts.draw_variety(figures.variety(deck, hand_size), kinds)

    sliders = Slider("Different syllables", figures.KINDS_OF_CARD, 110), Slider("Cards in a hand", range(3, 13), 8)
    return {
        "guess": lambda d: Guesses(d, answer),
        "play": ClassRound,
        "count": lambda d: Explorer(
            d, lambda n: charts.draw_shares(shares, n), Slider("The commonest", range(1, 41), 3)
        ),
        "simulate": lambda d: Explorer(d, chart, *sliders),
    }


def _going_first(deck: Deck) -> dict[str, Factory]:
    def answer() -> tuple[float, str]:
        truth = 100 * figures.samples(deck, 10, _SHORT_RACE).attrs["truth"]
        return truth, f"About {truth:.0f} in 100, over 100,000 simulated games."

    def chart(games: int, spaces: int) -> Figure:
        return charts.draw_samples(figures.samples(deck, games, spaces))

    def race(desk: Desk) -> PlayTable:
        desk.players, desk.deck = 2, figures.short_race(deck, _SHORT_RACE)
        return PlayTable(desk, Race, teams=True)

    games = Slider("Games a class plays", (5, 10, 20, 50, 100, 200, 500, 1000, 5000), 10)
    sliders = games, Slider("Letters to win", (4, _SHORT_RACE, 12, 16, 20), _SHORT_RACE)
    return {
        "guess": lambda d: Guesses(d, answer),
        "play": race,
        "count": Tally,
        "simulate": lambda d: Explorer(d, chart, *sliders),
    }


_SHORT_RACE = 8
_LESSONS = {
    "last-letter": ("everyday", _last_letter),
    "few-syllables": ("pantig", _few_syllables),
    "going-first": ("everyday", _going_first),
}


def lesson(name: str, part: str) -> Box:
    """One part of a lesson: "guess", "play", "simulate", and in some "count".

    >>> import wordlab
    >>> tally = wordlab.lesson("going-first", "count")  # as a cell's last line, `tally` shows it
    """
    if not isinstance(name, str) or name not in _LESSONS:
        raise ValueError(f"{quoted(name)} is not a lesson. {choose_from(name, _LESSONS)}")
    deck = load(_LESSONS[name][0])
    parts: dict[Any, Factory] = _LESSONS[name][1](deck)
    if not isinstance(part, str) or part not in parts:
        raise ValueError(f"This lesson has no part {quoted(part)}. {choose_from(part, parts)}")
    stage = Stage(deck.with_details(name=f"Lesson {name}"), parts[part], cls="wl-flow wl-lesson")
    stage.add_class("wl-short" if isinstance(stage.pane, Guesses | Tally) else "wl-tall")
    return stage
