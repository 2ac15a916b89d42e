"""Charts of how a deck plays at each size of table."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from wordlab.charts.marks import finished, whiskers
from wordlab.charts.readings import SURE
from wordlab.charts.seats import seats_that
from wordlab.charts.style import DEEP, INK, MAIN, MUTED, PALE, SEATS, empty, figure, whole_minutes
from wordlab.experiments.balance import Balance
from wordlab.experiments.measures import Estimate

_BARS = (("child", "A child", PALE, -0.27), ("adult", "An adult", MAIN, 0), ("expert", "An expert", DEEP, 0.27))


class BalanceChart(NamedTuple):
    label: str
    table: Callable[[Balance], pd.DataFrame]
    draw: Callable[[pd.DataFrame], Figure]


def length_table(balance: Balance) -> pd.DataFrame:
    rows = []
    for players, run in balance.runs.items():
        mean = Estimate.of(run.summary(), "minutes")
        tenths = run.games.minutes.quantile([0.1, 0.9])
        rows.append((players, *mean, *tenths, len(run.games)))
    return pd.DataFrame(rows, columns=["players", "minutes", "low", "high", "shortest_tenth", "longest_tenth", "games"])


def draw_lengths(table: pd.DataFrame) -> Figure:
    first, last = table.iloc[0], table.iloc[-1]
    title = f"A game takes {whole_minutes(first.minutes)} for {first.players:.0f} players"
    if len(table) > 1:
        title += f", and {max(1, last.minutes):.0f} for {last.players:.0f}"
    note = "Dots are averages, whiskers their 95% range, and bars hold 4 games in 5."
    axes = figure(title, f"{table.games.min():,.0f} simulated games each. {note}")
    axes.bar(table.players, table.longest_tenth - table.shortest_tenth, 0.4, table.shortest_tenth, color=PALE)
    whiskers(axes, table.players, table.assign(value=table.minutes), color=INK)
    for players, minutes in zip(table.players, table.minutes):
        axes.text(players + 0.24, minutes, f"{minutes:.0f}", va="center", size=10, color=INK)
    axes.set(xlabel="Players", xticks=table.players, xlim=(first.players - 0.6, last.players + 0.6))
    return finished(axes, "Minutes a game", "minutes")


def seat_table(balance: Balance) -> pd.DataFrame:
    wins = {players: run.wins() for players, run in balance.runs.items()}
    return pd.concat(wins, names=["players"]).reset_index()


def draw_seats(table: pd.DataFrame) -> Figure:
    even = table.groupby("players").value.transform("mean")
    note = "A bar for each seat, the starter first. Whiskers show the 95% range; dashes, an even share."
    axes = figure(_seats_title(table, even), note)
    places = table.players + (table.seat + 0.5) / table.players * 0.84 - 0.42
    colours = [SEATS[seat % len(SEATS)] for seat in table.seat]
    axes.bar(places, table.value, 0.78 / table.players, color=colours)
    whiskers(axes, places, table, color=INK, marker="", capsize=0, elinewidth=1)
    axes.hlines(even, table.players - 0.46, table.players + 0.46, MUTED, "--", lw=1)
    axes.set(xlabel="Players", xticks=table.players.unique())
    return finished(axes, "Share of games won", "share")


def _seats_title(table: pd.DataFrame, even: pd.Series) -> str:
    is_ahead = table.value - even > SURE * (table.value - table.low)
    if not is_ahead.any():
        return "No seat wins more often than chance could explain"
    edges = (table.value / even)[is_ahead]
    biggest = table[is_ahead][np.isclose(edges, edges.max())]
    if biggest.players.nunique() > 1:
        return f"The biggest edge is {edges.max():.1f} times an even share, at several sizes of table"
    top = biggest.iloc[0]
    who_has = seats_that(biggest.seat.tolist(), "has", "have")
    return f"{who_has} the biggest edge: {top.value:.0%} of games with {top.players:.0f} players"


def skill_table(balance: Balance) -> pd.DataFrame:
    return pd.concat(balance.skill, names=["players"]).reset_index()


def draw_skill(table: pd.DataFrame) -> Figure:
    table = table.dropna()
    if not table.value.any():
        return empty("Luck against skill is not known", "No game at a mixed table has had a single winner.")
    shares = (table.value * table.players).groupby(table.player).mean()
    title = f"An expert wins {shares['expert']:.1f} times an even share of games, and a child {shares['child']:.1f}"
    axes = figure(title, "Mixed tables, with the seats rotated. Whiskers show the 95% range; dashes, luck alone.")
    for level, label, colour, offset in _BARS:
        rows = table[table.player == level]
        axes.bar(rows.players + offset, rows.value, 0.25, color=colour, label=label)
        whiskers(axes, rows.players + offset, rows, color=MUTED, marker="", capsize=2)
    axes.hlines(1 / table.players, table.players - 0.44, table.players + 0.44, INK, "--", lw=1)
    axes.legend(frameon=False, ncols=3, loc="lower right", bbox_to_anchor=(1, 0.94))
    axes.set(xlabel="Players", xticks=table.players.unique())
    return finished(axes, "Chance of winning", "share")


BALANCE_CHARTS = {
    "length": BalanceChart("Length", length_table, draw_lengths),
    "seats": BalanceChart("Wins by seat", seat_table, draw_seats),
    "skill": BalanceChart("Luck and skill", skill_table, draw_skill),
}
