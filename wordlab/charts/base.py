"""A chart is a table, and a way to draw it."""

import io
import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass, replace

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.text import Text

from wordlab.charts.sketch import Sketch
from wordlab.charts.sketch.plain import figure_of
from wordlab.charts.sketch.quick import svg_of
from wordlab.charts.style import warn
from wordlab.charts.svg import svg
from wordlab.core.findings import Fix

DPI = 200

Drawn = Figure | Sketch


@dataclass(frozen=True)
class Chart:
    """`data` takes (deck, profile), or a Run if `simulated`. `draw` takes its frame and the saved deck's, or None.

    >>> import wordlab
    >>> from matplotlib.figure import Figure
    >>> def draw(cards, saved):
    ...     figure = Figure()
    ...     figure.subplots().bar(cards["word"], cards["count"])
    ...     return figure
    >>> copies = wordlab.Chart("copies", "Copies", lambda deck, profile: deck.table(), draw)  # for Kind(charts=[...])
    """

    name: str
    label: str
    data: Callable[..., pd.DataFrame]
    draw: Callable[[pd.DataFrame, pd.DataFrame | None], Drawn]
    simulated: bool = False
    private: tuple[str, ...] = ()  # columns that hold wordfreq's own numbers, which may not be exported
    slow: bool = False  # its data plays more games, and takes `progress=`
    onward: Fix | None = None  # the tab that acts on what it shows

    def figure(self, frame: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
        return as_figure(self.draw(frame, before))

    def exported(self, frame: pd.DataFrame) -> pd.DataFrame:
        """The frame as a designer may download it, with an index that says something as its first column."""
        only_numbers_rows = isinstance(frame.index, pd.RangeIndex) and not frame.index.name
        return frame.drop(columns=list(self.private), errors="ignore").reset_index(drop=only_numbers_rows)


def as_figure(drawn: Drawn) -> Figure:
    """A figure with all its text as typed: "$5 or $10" is not a formula."""
    figure = figure_of(drawn) if isinstance(drawn, Sketch) else drawn
    for text in figure.findobj(Text):
        text.set_parse_math(False)
    return figure


def title_of(drawn: Drawn) -> str:
    return " ".join(drawn.heading.titles if isinstance(drawn, Sketch) else drawn.get_suptitle().split())


def cautioned(drawn: Drawn, caveat: str) -> Drawn:
    """The chart with the first words of its deck's caveat up the margin, so that no copy of it goes without."""
    warning = re.split(r"[.:] ", caveat)[0]
    if isinstance(drawn, Sketch):
        return replace(drawn, warning=warning)
    has_figures = any(axes.axison or axes.has_data() for axes in drawn.axes)
    if warning and has_figures:
        warn(drawn, warning)
    return drawn


def image(drawn: Drawn, format: str = "svg") -> bytes:
    """The chart as an SVG or PNG file."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        if format == "svg":
            return svg_of(drawn) if isinstance(drawn, Sketch) else svg(as_figure(drawn), DPI)
        file = io.BytesIO()
        as_figure(drawn).savefig(file, format=format, dpi=DPI)
        return file.getvalue()
