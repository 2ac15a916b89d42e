"""Topics by letters, the die's faces, and lists by letters."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from wordlab.charts.base import Chart
from wordlab.charts.marks import heat_map
from wordlab.charts.style import HEAT, INK, MAIN, MUTED, PALE, RULE, TROUBLE, figure, one_in, paper_of
from wordlab.charts.ties import lowest, named
from wordlab.charts.topics import along_the_board, bars, mark_saved, nothing_known, sources
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile, whom
from wordlab.games.lists.engine import coverage
from wordlab.games.lists.engine.dealing import Weakest, weakest
from wordlab.games.lists.engine.die import hard_letters
from wordlab.games.lists.engine.letters import letters_on_die
from wordlab.games.lists.engine.played import evidence_of
from wordlab.words.phrases import counted, shortened

MOST_TOPICS = 14
MOST_LISTS = 24
HARDEST = 3  # letters that a title names
VISIBLE = 0.001  # a smaller change in the share of lines would not show in a title


def checked_by(deck: Deck) -> str:
    lines = evidence_of(deck).lines
    return f"Corrected by {counted(lines, 'line')} from playtests." if lines else "No human data checks this."


def _noted(frame: pd.DataFrame, deck: Deck, profile: Profile) -> pd.DataFrame:
    frame.attrs["note"] = f"For {whom(profile)}. {checked_by(deck)} {sources(deck)}"
    return frame


def pairs(deck: Deck, profile: Profile) -> pd.DataFrame:
    """A row for each topic and letter."""
    players = deck.spec.usual_players
    columns = {
        "chance": coverage.coverage(deck, profile),
        "shared": coverage.sharing(deck, profile, players),
        "known": coverage.known(deck, profile),
        "no answer": coverage.gaps(deck, profile),
        "same word": coverage.crowded(deck, profile, players),
    }
    index = pd.MultiIndex.from_product([columns["chance"].index, columns["chance"].columns])
    frame = pd.DataFrame({name: cells.to_numpy().ravel() for name, cells in columns.items()}, index).reset_index()
    frame["on the die"] = frame.letter.isin(letters_on_die(deck))
    return _noted(frame, deck, profile)


def draw_pairs(now: pd.DataFrame, before: pd.DataFrame | None) -> Figure:
    rolled = now[now["on the die"]]
    if rolled.chance.isna().all():
        return nothing_known()
    letters = list(rolled.letter.unique())
    topics, which = _topics_to_show(rolled, before)
    cells = rolled.set_index(["topic", "letter"]).loc[pd.MultiIndex.from_product([topics, letters])]
    shape = len(topics), len(letters)
    axes = figure(_pairs_title(rolled, before), which + now.attrs["note"], left=0.25, bottom=0.09)

    known = cells.known.to_numpy().reshape(shape)
    chances = np.where(known, cells.chance.to_numpy().reshape(shape), np.nan)
    overall = rolled.groupby("letter", sort=False).chance.mean().to_numpy()
    _heat(axes, np.vstack([overall, chances]), ["All topics", *topics], letters)
    axes.axhline(0.5, color="white", lw=4)
    keys = [
        Patch(color=HEAT(0.9), label="most have one"),
        Patch(color=HEAT(0.2), label="few have"),
        _marks(axes, cells["no answer"].to_numpy().reshape(shape), "x", TROUBLE, "nobody knows one"),
        _marks(axes, ~known, "$?$", MUTED, "the lab does not know"),
        _marks(axes, cells["same word"].to_numpy().reshape(shape), "o", INK, "all write the same"),
    ]
    spacing = {"columnspacing": 1.1, "handlelength": 1.1, "handletextpad": 0.4}
    paper_of(axes).legend(handles=keys, loc="lower center", ncols=5, frameon=False, fontsize=9, **spacing)
    return paper_of(axes)


def _topics_to_show(rolled: pd.DataFrame, before: pd.DataFrame | None) -> tuple[list[str], str]:
    """Those that are new since the deck was saved and then the weakest, and a sentence if some are left out."""
    means = rolled.groupby("topic", sort=False).chance.mean()
    weakest_first = list(means.sort_values(kind="stable").index)
    saved = set(weakest_first if before is None else before.topic)
    new = [topic for topic in weakest_first if topic not in saved]
    topics = list(dict.fromkeys([*new, *weakest_first]))
    if len(topics) <= MOST_TOPICS:
        return topics, ""
    which = "new and the weakest" if new else "weakest"
    return topics[:MOST_TOPICS], f"The {which} of {len(topics):,} topics. "


def _pairs_title(rolled: pd.DataFrame, before: pd.DataFrame | None) -> str:
    empty = 1 - rolled.chance.mean()
    was = np.nan if before is None else 1 - before[before["on the die"]].chance.mean()
    if abs(empty - was) >= VISIBLE:
        return f"{empty:.1%} of lines left empty, from {was:.1%} when saved"
    hardest = lowest(rolled.groupby("letter", sort=False).chance.mean(), HARDEST)
    return f"{one_in(empty, 'line').capitalize()} left empty, most with {named(hardest)}"


def _marks(axes: Axes, where: np.ndarray, marker: str, colour: str, label: str) -> Line2D:
    rows, columns = np.nonzero(where)
    inside = "white" if marker == "o" else colour
    width = 1.6 if marker == "x" else 0.4
    (marks,) = axes.plot(columns, rows + 1, ls="", marker=marker, ms=6, mec=colour, mfc=inside, mew=width, label=label)
    return marks


def _heat(axes: Axes, chances: np.ndarray, rows: Sequence[str], letters: Sequence[str]) -> None:
    """A grid of chances, with the letters above it. A few rows stay as low as many would be."""
    heat_map(axes, chances, 0, 1, gap=0.8, colours=HEAT.with_extremes(bad=RULE))
    axes.set_axis_off()
    depth = max(len(rows), 8)
    axes.set(xlim=(-0.5, len(letters) - 0.5), ylim=(depth - 0.5, -0.5 - depth / 13))
    for x, letter in enumerate(letters):
        axes.text(x, -0.6, letter, ha="center", va="bottom", size=min(10, 300 / len(letters)), color=INK)
    for y, row in enumerate(rows):
        axes.text(-0.51, y, shortened(row, 25) + " ", ha="right", va="center", size=min(9, 170 / depth), color=INK)


def die(deck: Deck, profile: Profile) -> pd.DataFrame:
    frame = coverage.letter_chances(deck, profile).to_frame("chance")
    frame["on the die"] = frame.index.isin(letters_on_die(deck))
    frame["hard"] = frame.index.isin(hard_letters(deck, profile))
    return _noted(frame, deck, profile)


def draw_die(now: pd.DataFrame, before: pd.DataFrame | None) -> Figure:
    faces = now.chance[now["on the die"]].dropna()
    if faces.empty:
        return nothing_known()
    axes = figure(_die_title(faces), now.attrs["note"])
    bars(axes, now.chance.where(now["on the die"] & ~now.hard, 0), MAIN, "on the die")
    bars(axes, now.chance.where(~now["on the die"], 0), PALE, "not on it")
    if now.hard.any():
        bars(axes, now.chance.where(now.hard, 0), TROUBLE, "too hard")
    mark_saved(axes, None if before is None else before.chance.reindex(now.index))
    return along_the_board(axes, now.index, "Lines with an answer", now.chance.max())


def _die_title(faces: pd.Series) -> str:
    hardest = lowest(faces)
    lines = f"{faces.min():.0%} of the lines"
    if len(hardest) == 1:
        return f"The die's hardest letter is {hardest[0]}, which fills {lines}"
    return f"The die's hardest letters are {named(hardest)}, which each fill {lines}"


def lists(deck: Deck, profile: Profile) -> pd.DataFrame:
    frame = coverage.list_chances(deck, profile)[letters_on_die(deck)]
    frame.attrs["weakest"] = weakest(deck, profile)
    return _noted(frame, deck, profile)


def draw_lists(now: pd.DataFrame, before: pd.DataFrame | None) -> Figure:
    if now.isna().all(axis=None):
        return nothing_known()
    least_even = (now - now.mean()).min(axis=1).nsmallest(MOST_LISTS)
    shown = now.loc[now.index.isin(least_even.index)]
    title = _lists_title(now.attrs["weakest"])
    cut = f"The {len(shown)} least even lists. " if len(shown) < len(now) else ""
    axes = figure(title, f"Lines filled, in 100. {cut}{now.attrs['note']}", left=0.09, bottom=0.03)
    _heat(axes, shown.to_numpy(), [f"List {number}" for number in shown.index], list(shown.columns))
    size = min(8, 130 / len(shown), 200 / len(shown.columns))
    for (row, column), chance in np.ndenumerate(shown.to_numpy()):
        if not np.isnan(chance):
            colour = "white" if chance > 0.5 else INK
            axes.text(column, row, f"{100 * chance:.0f}", ha="center", va="center", size=size, color=colour)
    return paper_of(axes)


def _lists_title(worst: Weakest | None) -> str:
    if worst is None:
        return "The share of each list's lines that get an answer"
    if round(worst.filled, 2) == round(worst.usual, 2):
        return "The lists are even for every letter"
    ties = f", tied with {counted(worst.ties, 'other')}" if worst.ties else ""
    which = f"list {worst.number} with {worst.letter}"
    return f"Least even{ties}: {which} fills {worst.filled:.0%}; the average is {worst.usual:.0%}"


DIE = Chart("die", "The die", die, draw_die)
LISTS = Chart("lists", "Lists × letters", lists, draw_lists)
CHARTS = (Chart("letters", "Topics × letters", pairs, draw_pairs), DIE, LISTS)
