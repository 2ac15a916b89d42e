"""The charts that every simulated game gets."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from wordlab.charts.base import Chart
from wordlab.charts.style import INK, MAIN, MUTED, RULE, SEATS, TROUBLE, amount, figure, one_in, paper_of, span
from wordlab.experiments.measures import measures_of
from wordlab.experiments.simulate import Run


def summary_rows(run: Run) -> list[tuple[str, str, str, str]]:
    """Each measure's name, label, value and interval, as people read them."""
    rows = []
    for measure, (value, low, high) in zip(measures_of(run.deck.spec).values(), run.summary().to_numpy()):
        rows.append((measure.name, measure.label, amount(value, measure.unit), span(low, high, measure.unit)))
    return rows


def lengths(run: Run) -> pd.DataFrame:
    frame = run.games[["minutes", "turns", "ending"]]
    frame.attrs["mean"] = tuple(run.summary().loc["minutes"])
    return frame


def draw_lengths(games: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    usual, long = games.minutes.quantile([0.5, 0.8])
    unfinished = (games.ending == "unfinished").to_numpy()
    title = f"Half of games take under {usual:.0f} minutes, and 1 in 5 runs over {long:.0f}"
    if unfinished.mean() > 0.05:
        title = f"{one_in(unfinished.mean()).capitalize()} is still unfinished at the turn limit"
    elif games.minutes.nunique() == 1:
        title = f"Every game takes {usual:.0f} minutes"
    mean, low, high = games.attrs["mean"]
    note = f"{len(games):,} simulated games. The average is {mean:.1f} minutes (95% sure: {low:.1f} to {high:.1f})."
    axes = figure(title, note)
    edges = np.histogram_bin_edges(games.minutes, bins=int(np.clip(np.sqrt(len(games)) * 1.3, 6, 36)))
    if len(steps := np.diff(np.unique(games.minutes.round(6)))):  # whole turns to a bar, or some would stand empty
        width = steps.min() * np.ceil((edges[1] - edges[0]) / steps.min())
        edges = np.arange(edges[0] - steps.min() / 2, edges[-1] + width, width)
    below = np.zeros(len(edges) - 1)
    for chosen, colour, hatch, label in ((~unfinished, MAIN, "", "Ended"), (unfinished, TROUBLE, "//", "Unfinished")):
        if chosen.any():
            shares = np.histogram(games.minutes[chosen], edges)[0] / len(games)
            axes.bar(
                edges[:-1],
                shares,
                np.diff(edges),
                below,
                align="edge",
                color=colour,
                ec="white",
                hatch=hatch,
                label=label,
            )
            below += shares
    if unfinished.any():
        axes.legend(frameon=False)
    axes.axvline(usual, color=INK, ls="--", lw=1.2)
    axes.set(xlabel="Minutes (the dashed line is the middle game)", ylabel="Share of games")
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.locator_params(axis="y", steps=[1, 2, 5, 10], nbins=5)
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)


def seats(run: Run) -> pd.DataFrame:
    return run.wins().assign(player=[profile.name for profile in run.players], games=len(run.games))


def draw_seats(wins: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    even, best = wins.value.mean(), int(wins.value.argmax())
    if not even:
        title = "No game had a single winner"
    elif wins.low.max() <= even <= wins.high.min():
        title = "No seat wins more often than chance could explain"
    else:
        who = "The starter" if best == 0 else f"Seat {best + 1}"
        title = f"{who} wins most: {wins.value.max():.0%} of games, where {even:.0%} is an even share"
    axes = figure(title, f"{wins.games.iloc[0]:,} simulated games. Whiskers show the 95% range.", bottom=0.15)
    whiskers = [wins.value - wins.low, wins.high - wins.value]
    axes.bar(wins.index, wins.value, 0.6, color=SEATS[: len(wins)], yerr=whiskers, capsize=5, ecolor=INK)
    axes.axhline(even, color=MUTED, ls="--", lw=1)
    axes.set_xticks(wins.index, [f"Seat {seat + 1}\n{name}" for seat, name in enumerate(wins.player)])
    axes.set(ylabel="Share of games won", ylim=(0, None))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)


CHARTS = (
    Chart("length", "Length", lengths, draw_lengths, simulated=True),
    Chart("seats", "Wins by seat", seats, draw_seats, simulated=True),
)
