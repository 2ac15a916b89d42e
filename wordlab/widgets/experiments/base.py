"""What the four experiments share on screen."""

from collections.abc import Callable, Iterable
from typing import Any

from markupsafe import Markup

from wordlab.charts.readings import Reading
from wordlab.core.deck import Deck
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import field, h, select
from wordlab.widgets.page import Page, static
from wordlab.widgets.pane import Pane
from wordlab.widgets.work import LongWork

_GAMES = {"": "automatic"} | {str(n): f"{n:,}" for n in (30, 100, 300, 1000, 5000, 20_000)}


class Results(Page):
    _css = static("experiments.css")


class Experiment(Pane):
    """Controls in `page`, then progress, then `results`. A result stays until the next one, whatever is edited."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.work, self.results = LongWork(desk.notices), Results(self, cls="wl-grow wl-scroll")
        self.games: int | None = None
        self.found: Any = None
        self.children: tuple[Any, ...] = (self.page, self.work, self.results)

    def start(self, label: str, work: Callable[..., Any], *args: Any, **kwargs: Any) -> None:
        asked = self.desk.deck, self.desk.seats

        def done(found: Any) -> None:
            self.found, (self.deck, self.seats) = found, asked
            self.heard()
            self.draw()

        self.work.start(label, done, work, *args, **kwargs)

    def heard(self) -> None:
        """A new result is in `found`."""

    def games_field(self) -> Markup:
        choices = _GAMES | ({str(self.games): f"{self.games:,}"} if self.games else {})
        return field("Games", select(choices, str(self.games or ""), do="games"))

    def do_games(self, value: str) -> None:
        self.games = int(value) if value else None
        self.draw()

    def source(self, games: int, complete: bool, decks: Iterable[Deck] = ()) -> Markup:
        """Where the figures come from, and a warning once the desk has moved on."""
        who = f"{games:,} games each, for {len(self.seats)} {self.seats[0].name} players."
        stale = self.desk.deck not in (self.deck, *decks) or self.desk.seats != self.seats
        warning = stale and h("strong.wl-x-trouble", " The deck or its players have changed since. Run it again.")
        return h("p.wl-note", not complete and "Stopped early: ", who, warning)


def readings_table(header: Iterable[str], readings: Iterable[Reading]) -> Markup:
    rows = [
        h("tr", h("td", r.label), h("td", h("strong", r.value)), h("td.wl-note", r.span), h("td", r.sentence),
          cls=r.tone and f"wl-x-{r.tone}")
        for r in readings
    ]  # fmt: skip
    return h("table.wl-table.wl-x-readings", h("thead", h("tr", [h("th", cell) for cell in header])), h("tbody", rows))


def submit(label: str, primary: bool = True) -> Markup:
    return h("button.wl-button", label, cls=primary and "wl-primary")
