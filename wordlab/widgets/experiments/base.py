"""What the four experiments share on screen."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from markupsafe import Markup

from wordlab.charts.readings import Reading
from wordlab.core.deck import Deck
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import field, h, select
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane
from wordlab.widgets.wire import static
from wordlab.widgets.work import LongWork

RUN_SIZES = (30, 100, 300, 1000, 5000, 20_000)

Found = TypeVar("Found")


class Results(Page):
    _css = static("experiments.css")


class Experiment(Pane, Generic[Found]):
    """Controls in `page`, then progress, then `results`. A result stays until the next one, whatever is edited."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.work = LongWork(desk.notices)
        self.results = Results(self, cls="wl-grow wl-scroll")
        self.games: int | None = None
        self.found: Found | None = None
        # What `found` was found for.
        self.deck = desk.deck
        self.seats = desk.seats
        self.children = (self.page, self.work, self.results)

    def start(self, label: str, work: Callable[..., Found], heard: Callable[[], None] = lambda: None) -> None:
        """Show first figures at once, and sharper ones as games are played. `heard` runs before each is drawn."""
        deck = self.desk.deck
        seats = self.desk.seats

        def show(found: Found) -> None:
            self.found = found
            self.deck = deck
            self.seats = seats
            heard()
            self.draw()

        self.work.watch(label, show, work)

    def games_field(self) -> Markup:
        sizes = sorted({*RUN_SIZES, self.games or RUN_SIZES[0]})
        choices = {"": "automatic"} | {str(games): f"{games:,}" for games in sizes}
        return field("Games", select(choices, str(self.games or ""), do="games"))

    def do_games(self, value: str) -> None:
        self.games = int(value) if value else None
        self.draw()

    def source(self, games: int, complete: bool, decks: Iterable[Deck] = (), swept: Iterable[str] = ()) -> Markup:
        """Where the figures come from, and a warning once the desk has moved on. What was `swept` goes unsaid."""
        size = "" if "players" in swept else f"{len(self.seats)} "
        level = "" if "profile" in swept else f"{self.seats[0].name} "
        who = f", for {size}{level}players" if size or level else ""
        stale = self.desk.deck not in (self.deck, *decks) or self.desk.seats != self.seats
        warning = stale and h("strong.wl-x-trouble", " The deck or its players have changed since. Run it again.")
        return h("p.wl-note", self.work.how_far(complete), f"{games:,} games each{who}.", warning)


def readings_table(header: Iterable[str], readings: Iterable[Reading]) -> Markup:
    head = h("thead", h("tr", [h("th", cell) for cell in header]))
    return h("table.wl-table.wl-x-readings", head, h("tbody", map(_row, readings)))


def _row(reading: Reading) -> Markup:
    return h(
        "tr",
        h("td", reading.label),
        h("td", h("strong", reading.value)),
        h("td.wl-note", reading.span),
        h("td", reading.sentence),
        cls=reading.tone and f"wl-x-{reading.tone}",
    )


def submit(label: str, primary: bool = True) -> Markup:
    return h("button.wl-button", label, cls=primary and "wl-primary")
