"""The charts that every simulated game gets."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from wordlab.charts.base import Chart
from wordlab.charts.marks import ROUND_STEPS, percent_axis
from wordlab.charts.seats import leading_seats, seats_that
from wordlab.charts.style import INK, MAIN, MUTED, RULE, SEATS, TROUBLE, figure, one_in, paper_of, whole_minutes
from wordlab.experiments.amounts import amount, span
from wordlab.experiments.measures import measures_of
from wordlab.experiments.runs import Run


class SummaryRow(NamedTuple):
    """A measure as people read it."""

    name: str
    label: str
    value: str
    span: str


def summary_rows(run: Run) -> list[SummaryRow]:
    """A row for each measure, but for any that no game gave."""
    measures = measures_of(run.deck.spec)
    rows = []
    for name, value, low, high in run.summary().dropna(subset="value").itertuples():
        measure = measures[name]
        rows.append(SummaryRow(name, measure.label, amount(value, measure.unit), span(low, high, measure.unit)))
    return rows


def lengths(run: Run) -> pd.DataFrame:
    frame = run.games[["minutes", "turns", "ending"]]
    frame.attrs["mean"] = tuple(run.summary().loc["minutes"])
    return frame


def draw_lengths(games: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    mean, low, high = games.attrs["mean"]
    note = f"{len(games):,} simulated games. The average is {mean:.1f} minutes (95% sure: {low:.1f} to {high:.1f})."
    axes = figure(_length_title(games), note)
    edges = _edges(games.minutes)
    unfinished = games.ending == "unfinished"
    ended_shares = np.histogram(games.minutes[~unfinished], edges)[0] / len(games)
    bars: dict[str, Any] = {"x": edges[:-1], "width": np.diff(edges), "align": "edge", "ec": "white"}
    axes.bar(height=ended_shares, color=MAIN, label="Ended", **bars)
    if unfinished.any():
        shares = np.histogram(games.minutes[unfinished], edges)[0] / len(games)
        axes.bar(height=shares, bottom=ended_shares, color=TROUBLE, hatch="//", label="Unfinished", **bars)
        axes.legend(frameon=False)
    axes.axvline(games.minutes.median(), color=INK, ls="--", lw=1.2)
    axes.set(xlabel="Minutes (the dashed line is the middle game)", ylabel="Share of games")
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.locator_params(axis="y", steps=ROUND_STEPS, nbins=5)
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)


def _length_title(games: pd.DataFrame) -> str:
    unfinished = (games.ending == "unfinished").mean()
    if unfinished > 0.05:
        return f"Still unfinished at the turn limit: {one_in(unfinished)}"
    if games.minutes.nunique() == 1:
        return f"Every game takes {whole_minutes(games.minutes.iloc[0])}"
    return usual_length(games.minutes)


def usual_length(minutes: pd.Series) -> str:
    """How long these games take, as a sentence without its full stop."""
    usual, long = minutes.quantile([0.5, 0.8])
    if long < 1:
        return "Most games take under a minute"
    if long - usual < 1:  # whole minutes could then be untrue of every game
        return f"Half of games take under {usual:.1f} minutes, and 1 in 5 runs over {long:.1f}"
    return f"Half of games take under {whole_minutes(usual)}, and 1 in 5 runs over {long:.0f}"


def _edges(minutes: pd.Series) -> np.ndarray:
    """Each bar holds a whole number of turns, or some would stand empty."""
    bars = int(np.clip(np.sqrt(len(minutes)) * 1.3, 6, 36))
    edges = np.histogram_bin_edges(minutes, bins=bars)
    steps = np.diff(np.unique(minutes.round(6)))
    if not len(steps):
        return edges
    step = steps.min()
    width = step * np.ceil((edges[1] - edges[0]) / step)
    return np.arange(edges[0] - step / 2, edges[-1] + width, width)


def seats(run: Run) -> pd.DataFrame:
    return run.wins().assign(player=[profile.name for profile in run.players], games=len(run.games))


def draw_seats(wins: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    even = wins.value.mean()
    note = f"{wins.games.iloc[0]:,} simulated games. Whiskers show the 95% range."
    axes = figure(_seats_title(wins), note, bottom=0.15)
    whiskers = [wins.value - wins.low, wins.high - wins.value]
    axes.bar(wins.index, wins.value, 0.6, color=SEATS, yerr=whiskers, capsize=5, ecolor=INK)
    axes.axhline(even, color=MUTED, ls="--", lw=1)
    axes.set_xticks(wins.index, [f"Seat {seat + 1}\n{name}" for seat, name in enumerate(wins.player)])
    axes.set(ylabel="Share of games won", ylim=(0, None))
    percent_axis(axes, wins.high.max())
    return paper_of(axes)


def _seats_title(wins: pd.DataFrame) -> str:
    even = wins.value.mean()
    if not even:
        return "No game had a single winner"
    if wins.low.max() <= even <= wins.high.min():
        return "No seat wins more often than chance could explain"
    who_wins = seats_that(leading_seats(wins), "wins", "each win")
    return f"{who_wins} most: {wins.value.max():.0%} of games, where {even:.0%} is an even share"


CHARTS = (
    Chart("length", "Length", lengths, draw_lengths, simulated=True),
    Chart("seats", "Wins by seat", seats, draw_seats, simulated=True),
)
