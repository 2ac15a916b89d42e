"""How every chart looks. A colour means the same everywhere, and reads for colour-blind people."""

from __future__ import annotations

import textwrap
from fractions import Fraction
from math import inf, isnan
from typing import Any

from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from wordlab.words.phrases import counted

INK, MUTED, RULE = "#1f2933", "#5f6b7a", "#dde2e8"
MAIN, PALE = "#0f6ea8", "#8cc3e6"  # this deck; a second reading of it
TROUBLE, GOOD = "#d55e00", "#00855f"  # what needs attention; what got better
GHOST = "#8a94a0"  # the last saved version, drawn as an outline
SEATS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7a5195", "#6b6b6b")
HEAT = LinearSegmentedColormap.from_list("wordlab", ["#f4f8fb", PALE, MAIN, "#083b5c"])  # darker is more

WIDTH, HEIGHT = 7.6, 4.1
_TITLE_LINE = 68


def figure(title: str, note: str = "", left: float = 0.1, bottom: float = 0.14, right: float = 0.98) -> Axes:
    """Axes under a title that gives the answer, and a note that says where the figures come from.

    Margins are fixed, because measuring labels for a layout would double the time to redraw.
    """
    paper = Figure(figsize=(WIDTH, HEIGHT), facecolor="white")
    titles = textwrap.wrap(title, _TITLE_LINE, max_lines=2, placeholder="…")
    notes = textwrap.wrap(note, 104, max_lines=2, placeholder="…")
    paper.suptitle("\n".join(titles), x=0.02, y=0.975, ha="left", va="top", size=12.5, weight="bold", color=INK)
    top = 0.965 - 0.055 * len(titles)
    paper.text(0.02, top, "\n".join(notes), va="top", size=9, color=MUTED)
    axes = paper.add_axes((left, bottom, right - left, top - 0.04 * len(notes) - 0.03 - bottom))
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(GHOST)
    axes.tick_params(length=0, labelsize=10, labelcolor=INK)
    axes.set_axisbelow(True)
    return axes


def paper_of(axes: Axes) -> Figure:
    paper: Any = axes.figure
    return paper


def empty(title: str, remedy: str) -> Figure:
    """A chart with nothing to show, which says what to do next."""
    axes = figure(title)
    axes.set_axis_off()
    axes.text(0.45, 0.55, textwrap.fill(remedy, 60), ha="center", va="center", size=12, color=MUTED)
    return paper_of(axes)


def one_in(share: float, thing: str = "game") -> str:
    """A share as people say it: "4 games in 5", "1 turn in 40"."""
    if not 0 < share < 0.95:
        return f"every {thing}" if share >= 1 else f"almost every {thing}" if share > 0 else f"no {thing}"
    if share < 0.15:
        return f"1 {thing} in {float(f'{1 / share:.2g}'):,.0f}" if share < 0.1 else f"1 {thing} in {round(1 / share)}"
    fraction = min((Fraction(round(share * n), n) for n in (2, 3, 4, 5, 6, 10)), key=lambda f: abs(f - share))
    return f"{counted(fraction.numerator, thing)} in {fraction.denominator}"


def amount(value: float, unit: str = "number") -> str:
    """A measure's value, to the precision that matters."""
    if value != value or abs(value) == float("inf"):
        return "unknown"
    if unit == "share":
        return f"{value:.1%}" if 0 < abs(value) < 0.1 or 0.99 < value < 1 else f"{value:.0%}"
    return f"{value:,.0f}" if abs(value) >= 100 else f"{value:.1f}" if abs(value) >= 1 else f"{value:.2f}"


def span(low: float, high: float, unit: str = "number") -> str:
    """An interval, with enough digits to tell its ends apart."""
    if isnan(low) or high == inf:
        return "" if isnan(low) else "too few games"
    if low < high and amount(low, unit) == amount(high, unit):
        finer = ".1%" if unit == "share" else ",.2f" if abs(high) >= 1 else ".3f"
        return f"{low:{finer}} to {high:{finer}}"
    return f"{amount(low, unit)} to {amount(high, unit)}"
