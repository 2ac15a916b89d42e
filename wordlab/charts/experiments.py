"""Charts of a balance check and of a sweep."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from wordlab.charts.readings import Reading
from wordlab.charts.settings import labels, shown
from wordlab.charts.style import HEAT, INK, MAIN, MUTED, PALE, RULE, SEATS, amount, empty, figure, paper_of, span
from wordlab.core.deck import Deck
from wordlab.experiments.balance import Balance
from wordlab.experiments.measures import measures_of
from wordlab.words.phrases import shortened

_LEVELS = {"child": (PALE, "A child"), "adult": (MAIN, "An adult"), "expert": ("#083b5c", "An expert")}


def length_table(balance: Balance) -> pd.DataFrame:
    rows = {n: [*run.summary().loc["minutes"], *run.games.minutes.quantile([0.1, 0.9]), len(run.games)]
            for n, run in balance.runs.items()}  # fmt: skip
    columns = ["minutes", "low", "high", "shortest_tenth", "longest_tenth", "games"]
    return pd.DataFrame.from_dict(rows, orient="index", columns=columns).rename_axis("players").reset_index()


def draw_lengths(table: pd.DataFrame) -> Figure:
    first, last = table.iloc[0], table.iloc[-1]
    title = f"A game takes {first.minutes:.0f} minutes for {first.players:.0f} players"
    title += f", and {last.minutes:.0f} for {last.players:.0f}" * (len(table) > 1)
    note = "Dots are averages, whiskers their 95% range, and bars hold 4 games in 5."
    axes = figure(title, f"{table.games.min():,.0f} simulated games each. {note}")
    axes.bar(table.players, table.longest_tenth - table.shortest_tenth, 0.4, table.shortest_tenth, color=PALE)
    _dots(axes, table.players, table.minutes, table.low, table.high, color=INK, ls="")
    for players, minutes in zip(table.players, table.minutes):
        axes.text(players + 0.24, minutes, f"{minutes:.0f}", va="center", size=10, color=INK)
    axes.set(xlabel="Players", xticks=table.players, xlim=(first.players - 0.6, last.players + 0.6))
    return _finished(axes, "Minutes a game", "minutes")


def seat_table(balance: Balance) -> pd.DataFrame:
    return pd.concat({n: run.wins() for n, run in balance.runs.items()}, names=["players"]).reset_index()


def draw_seats(table: pd.DataFrame) -> Figure:
    even = table.groupby("players").value.transform("mean")
    ahead = table[table.value - even > 1.5 * (table.value - table.low)]
    title = "No seat wins more often than chance could explain"
    if len(ahead):
        top = table.iloc[int((ahead.value / even).argmax())]
        who = f"Seat {top.seat + 1:.0f}" if top.seat else "The starter"
        title = f"{who} has the biggest edge: {top.value:.0%} of games with {top.players:.0f} players"
    axes = figure(title, "A bar for each seat, the starter first. Whiskers show the 95% range; dashes, an even share.")
    places = table.players + (table.seat + 0.5) / table.players * 0.84 - 0.42
    colours = [SEATS[seat % len(SEATS)] for seat in table.seat]
    axes.bar(places, table.value, 0.78 / table.players, color=colours)
    _dots(axes, places, table.value, table.low, table.high, color=INK, ls="", marker="", capsize=0, elinewidth=1)
    axes.hlines(even, table.players - 0.46, table.players + 0.46, MUTED, "--", lw=1)
    axes.set(xlabel="Players", xticks=table.players.unique())
    return _finished(axes, "Share of games won", "share")


def skill_table(balance: Balance) -> pd.DataFrame:
    return pd.concat(balance.skill, names=["players"]).reset_index()


def draw_skill(table: pd.DataFrame) -> Figure:
    if (table := table.dropna()).empty or not table.value.any():
        return empty("Luck against skill is not known", "No game at a mixed table had a single winner.")
    luck = (table.value * table.players).groupby(table.player).mean()
    title = f"An expert wins {luck['expert']:.1f} times an even share of games, and a child {luck['child']:.1f}"
    axes = figure(title, "Mixed tables, with the seats rotated. Whiskers show the 95% range; dashes, luck alone.")
    for offset, (level, (colour, label)) in zip((-0.27, 0, 0.27), _LEVELS.items()):
        rows = table[table.player == level]
        axes.bar(rows.players + offset, rows.value, 0.25, color=colour, label=label)
        _dots(axes, rows.players + offset, rows.value, rows.low, rows.high, color=MUTED, ls="", marker="", capsize=2)
    axes.hlines(1 / table.players, table.players - 0.44, table.players + 0.44, INK, "--", lw=1)
    axes.legend(frameon=False, ncols=3, loc="lower right", bbox_to_anchor=(1, 0.94))
    axes.set(xlabel="Players", xticks=table.players.unique())
    return _finished(axes, "Chance of winning", "share")


BALANCE_CHARTS = {
    "Length": (length_table, draw_lengths),
    "Wins by seat": (seat_table, draw_seats),
    "Luck and skill": (skill_table, draw_skill),
}


def _swept(found: pd.DataFrame, name: str) -> pd.DataFrame:
    """One measure of a sweep: x, the other swept name as y, value, low, high and problem."""
    names = found.attrs["swept"]
    x, y = found[names[0]].map(shown), found[names[1]].map(shown) if names[1:] else ""
    value, low, high = found[f"{name}_value" if name in names else name], found[f"{name}_low"], found[f"{name}_high"]
    return pd.DataFrame({"x": x, "y": y, "value": value, "low": low, "high": high, "problem": found.problem})


def sweep_readings(deck: Deck, found: pd.DataFrame, name: str) -> list[Reading]:
    unit = measures_of(deck.spec)[name].unit
    return [
        Reading(" · ".join(filter(None, (x, y))), amount(value, unit), span(low, high, unit), problem)
        for x, y, value, low, high, problem in _swept(found, name).itertuples(index=False)
    ]


def sweep_headline(deck: Deck, found: pd.DataFrame, name: str) -> str:
    measure, rows = measures_of(deck.spec)[name], _swept(found, name).dropna()
    if rows.empty:
        return f"{measure.label}: no game gave this figure"
    least, most = rows.iloc[rows.value.argmin()], rows.iloc[rows.value.argmax()]
    if len(rows) > 1 and most.low <= least.high:
        return f"{measure.label}: no setting differs by more than noise could explain"
    names = ["" if swept == "profile" else f"{labels(deck)[swept].lower()} " for swept in found.attrs["swept"]]
    settings = (", ".join(its + shortened(value, 30) for its, value in zip(names, (r.x, r.y))) for r in (least, most))
    ends = [f"{amount(row.value, measure.unit)} ({setting})" for row, setting in zip((least, most), settings)]
    return f"{measure.label}: " + (f"from {ends[0]} to {ends[1]}" if len(rows) > 1 else ends[0])


def draw_sweep(deck: Deck, found: pd.DataFrame, name: str = "minutes") -> Figure:
    """A line for one swept name, and a heat map for two."""
    measure, rows, title = measures_of(deck.spec)[name], _swept(found, name), sweep_headline(deck, found, name)
    across, *up = (labels(deck)[swept] for swept in found.attrs["swept"])
    note = f"{found.games[found.games > 0].min():,} simulated games a setting, on the same seeds. "
    if rows.value.isna().all():
        return empty(title, "Choose another figure.")
    xs, ys = list(rows.x.unique()), list(rows.y.unique())
    if up:
        axes = figure(
            title, note + "Under each figure is its 95% range.", left=0.1 + 0.009 * min(max(map(len, ys)), 24)
        )
        _heat(axes, rows, xs, ys, measure.unit)
        axes.set_yticks(range(len(ys)), [shortened(y) for y in ys])
        axes.set_ylabel(up[0])
    else:
        axes = figure(title, note + "Whiskers show the 95% range.")
        ordered = rows.x.str.fullmatch(r"[\d.]+").mean() > 0.5
        _dots(axes, rows.x.map(xs.index), rows.value, rows.low, rows.high, color=MAIN, lw=2, ls="-" if ordered else "")
        for x, value, high in zip(rows.x, rows.value, rows.high) if len(xs) < 15 else ():
            label: Any = {"xytext": (0, 5), "ha": "center", "textcoords": "offset points", "color": INK}
            axes.annotate(amount(value, measure.unit), (xs.index(x), high), **label)
        axes.set_xlim(-0.4, len(xs) - 0.6)
        _finished(axes, shortened(measure.label, 36), measure.unit)
    step = len(xs) // 20 + 1
    axes.set_xticks(range(0, len(xs), step), [shortened(x, max(6, 90 // len(xs))) for x in xs[::step]])
    axes.set_xlabel(across)
    return paper_of(axes)


def _heat(axes: Axes, rows: pd.DataFrame, xs: list[str], ys: list[str], unit: str) -> None:
    grid = np.full((len(ys), len(xs)), np.nan)
    grid[rows.y.map(ys.index), rows.x.map(xs.index)] = rows.value
    # The scale spans the intervals, so that noise alone never looks like a strong pattern.
    least, most = rows.low.clip(lower=rows.value.min() / 2).min(), rows.high.clip(upper=rows.value.max() * 2).max()
    edges = np.arange(len(xs) + 1) - 0.5, np.arange(len(ys) + 1) - 0.5
    axes.pcolormesh(*edges, grid, cmap=HEAT, vmin=min(least, most), vmax=max(least, most), ec="white", lw=1)
    axes.spines["bottom"].set_visible(False)
    for x, y, value, low, high, _ in rows.itertuples(index=False) if len(xs) <= 14 and len(ys) <= 12 else ():
        style: Any = {"ha": "center", "va": "center", "color": "white" if value > 0.5 * (least + most) else INK}
        roomy = len(xs) <= 8 and len(ys) <= 7 and value == value
        axes.text(xs.index(x), ys.index(y) + 0.14 * roomy, amount(value, unit) if value == value else "–", **style)
        axes.text(xs.index(x), ys.index(y) - 0.22, span(low, high, unit) * roomy, size=7.5, **style)


def _dots(axes: Axes, x: Any, value: Any, low: Any, high: Any, **style: Any) -> None:
    whiskers = np.nan_to_num([value - low, high - value], posinf=0).clip(0)
    axes.errorbar(x, value, whiskers, **{"marker": "o", "capsize": 4, "elinewidth": 1.2, **style})


def _finished(axes: Axes, label: str, unit: str) -> Figure:
    bottom, top = axes.get_ylim()
    axes.set(ylabel=label, ylim=(0 if bottom > -0.1 * top else bottom, top * 1.08))
    if unit == "share":
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)
