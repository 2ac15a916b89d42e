"""Charts on screen."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import pandas as pd

from wordlab.charts import charts_of
from wordlab.charts.base import Chart, Drawn, cautioned, image, title_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.saving.sheets import frame_to_csv
from wordlab.files.store import file_stem
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, h, picture
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane, Tab, box


class FigureView(Page):
    """A figure that fills the room it is given, and can be saved as PNG, SVG or CSV."""

    def __init__(self, guard: Callable[[], Any]) -> None:
        super().__init__(self, cls="wl-chart")
        self.guard = guard

    def show_figure(self, figure: Drawn, name: str, table: pd.DataFrame | None = None, caveat: str = "") -> None:
        """`name` is that of its files, and `table` is what its CSV holds."""
        self.figure = cautioned(figure, caveat)
        self._name = name
        self._table = table
        formats = ("png", "svg") if table is None else ("png", "svg", "csv")
        downloads = [button(f"↓ {format.upper()}", "download", format=format) for format in formats]
        self.show(picture(image(self.figure), title_of(self.figure)), h("div.wl-downloads", downloads))

    def show_chart(self, chart: Chart, deck: Deck, frame: pd.DataFrame, before: pd.DataFrame | None = None) -> None:
        name = f"{deck.name} {chart.name}"
        self.show_figure(chart.draw(frame, before), name, chart.exported(frame), deck.spec.caveat(deck))

    def do_download(self, format: str) -> None:
        if format == "csv" and self._table is not None:
            content = frame_to_csv(self._table)
        else:
            content = image(self.figure, format)
        self.download(f"{file_stem(self._name)}.{format}", content)


@lru_cache(maxsize=16)
def _data(chart: Chart, deck: Deck, profile: Profile) -> pd.DataFrame:
    """Kept, since the saved deck's is wanted again after every edit."""
    return chart.data(deck, profile)


class ChartPane(Pane):
    """One of the game's charts, redrawn on each edit, with the last saved version as a ghost."""

    waits = True

    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__(desk, "wl-grow")
        self.chart = charts_of(desk.deck.spec)[name]
        self.view = FigureView(desk.guard)
        self.children = (self.view,)

    def draw(self) -> None:
        desk = self.desk
        before = _data(self.chart, desk.ghost, desk.profile) if desk.ghost else None
        now = _data(self.chart, desk.deck, desk.profile)
        # A saved version that charts the same would only add a key to marks that cannot be seen.
        if before is not None and now.equals(before):
            before = None
        self.view.show_chart(self.chart, desk.deck, now, before)


class ChartAndCard(Pane):
    """A card of choices, beside the chart of their effect."""

    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-split wl-grow")
        self.view = FigureView(desk.guard)
        card = box(self.page, cls="wl-grow wl-scroll wl-card wl-choices-card")
        self.children = (card, box(self.view, cls="wl-grow"))


def chart_tab(name: str, label: str) -> Tab:
    return Tab(name, label, lambda desk: ChartPane(desk, name))
