"""How every chart looks. A colour means the same everywhere, and reads for colour-blind people."""

import textwrap
from fractions import Fraction
from typing import NamedTuple, cast

from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from wordlab.words.phrases import counted, roughly

INK = "#1f2933"
MUTED = "#5f6b7a"
RULE = "#dde2e8"
MAIN = "#0f6ea8"  # this deck
PALE = "#8cc3e6"  # a second reading of it
DEEP = "#083b5c"
TROUBLE = "#d55e00"  # what needs attention
GOOD = "#00855f"  # what got better
GHOST = "#8a94a0"  # the last saved version, drawn as an outline
SEATS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7a5195", "#6b6b6b")
HEAT = LinearSegmentedColormap.from_list("wordlab", ["#f4f8fb", PALE, MAIN, DEEP])  # darker is more

WIDTH, HEIGHT = 7.6, 4.1  # inches
POINTS_AN_INCH = 72
MARGIN = 0.02  # shares of the paper
TITLE_TOP = 0.975
TITLE_SIZE = 12.5  # points
NOTE_SIZE = 9
TICK_SIZE = 10
WARNING_SIZE = 8.5
_TITLE_LINE = 68  # characters
_NOTE_LINE = 104


class Heading(NamedTuple):
    """The lines of a title that gives the answer, and of a note that says where the figures come from."""

    titles: list[str]
    notes: list[str]

    @classmethod
    def of(cls, title: str, note: str = "") -> "Heading":
        titles = textwrap.wrap(title, _TITLE_LINE, max_lines=2, placeholder="…")
        return cls(titles, textwrap.wrap(note, _NOTE_LINE, max_lines=2, placeholder="…"))

    @property
    def note_top(self) -> float:
        return 0.965 - 0.055 * len(self.titles)

    @property
    def floor(self) -> float:
        """How far up the paper the chart may reach."""
        return self.note_top - 0.04 * len(self.notes) - 0.03


def figure(title: str, note: str = "", left: float = 0.1, bottom: float = 0.14, right: float = 0.98) -> Axes:
    """Axes under a heading. Margins are fixed, because measuring labels for a layout would double the time to draw."""
    return headed(Heading.of(title, note), left, bottom, right)


def headed(heading: Heading, left: float, bottom: float, right: float) -> Axes:
    paper = Figure(figsize=(WIDTH, HEIGHT), facecolor="white")
    title = "\n".join(heading.titles)
    paper.suptitle(title, x=MARGIN, y=TITLE_TOP, ha="left", va="top", size=TITLE_SIZE, weight="bold", color=INK)
    paper.text(MARGIN, heading.note_top, "\n".join(heading.notes), va="top", size=NOTE_SIZE, color=MUTED)
    axes = paper.add_axes((left, bottom, right - left, heading.floor - bottom))
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(GHOST)
    axes.tick_params(length=0, labelsize=TICK_SIZE, labelcolor=INK)
    axes.set_axisbelow(True)
    return axes


def paper_of(axes: Axes) -> Figure:
    return cast(Figure, axes.figure)


def warn(paper: Figure, warning: str) -> None:
    text = paper.text(0.999, 0.5, warning, rotation=90, ha="right", va="center")
    text.set(size=WARNING_SIZE, weight="bold", color=TROUBLE)


def empty(title: str, remedy: str) -> Figure:
    """A chart with nothing to show, which says what to do next."""
    axes = figure(title)
    axes.set_axis_off()
    axes.text(0.45, 0.55, textwrap.fill(remedy, 60), ha="center", va="center", size=12, color=MUTED)
    return paper_of(axes)


def one_in(share: float, thing: str = "game") -> str:
    """A share as people say it: "4 games in 5", "1 turn in 40"."""
    if share >= 1:
        return f"every {thing}"
    if share >= 0.95:
        return f"almost every {thing}"
    if not share > 0:
        return f"no {thing}"
    if share < 0.1:
        return f"1 {thing} in {roughly(1 / share)}"
    if share < 0.15:
        return f"1 {thing} in {round(1 / share)}"
    plain = (Fraction(round(share * whole), whole) for whole in (2, 3, 4, 5, 6, 10))
    nearest = min(plain, key=lambda fraction: abs(fraction - share))
    return f"{counted(nearest.numerator, thing)} in {nearest.denominator}"


def whole_minutes(minutes: float) -> str:
    """A length as people say it: "1 minute" at the least, or "25 minutes"."""
    return counted(max(1, round(minutes)), "minute")
