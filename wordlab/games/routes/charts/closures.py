"""What closures do to a game."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from wordlab.charts.pieces import WHISKERS, Before
from wordlab.charts.style import INK, MAIN, PALE, figure, paper_of
from wordlab.experiments.amounts import amount
from wordlab.experiments.measures import measures_of
from wordlab.experiments.progress import Progress
from wordlab.experiments.runs import Run
from wordlab.experiments.simulate import simulate
from wordlab.games.routes.engine.rules import has_closures

MOST_GAMES = 300
OTHER_SEED = 7919  # so that the other games are not the run's own over again
MEASURES = ["minutes", "dead_turns", "halfway_leader_wins"]


def closures(run: Run, progress: Progress | None = None) -> pd.DataFrame:
    """The run beside as many games with closures the other way, up to 300."""
    on = has_closures(run.deck)
    games = min(len(run.games), MOST_GAMES)
    other = simulate(run.deck.with_rules(closures=not on), games, run.players, OTHER_SEED, progress=progress)
    sides = {"Without": other, "With": run} if on else {"Without": run, "With": other}
    return pd.concat({name: _summary(side) for name, side in sides.items()}, names=["closures"])


def _summary(run: Run) -> pd.DataFrame:
    measures = [measures_of(run.deck.spec)[name] for name in MEASURES]
    labels = [measure.label for measure in measures]
    units = [measure.unit for measure in measures]
    return run.summary().loc[MEASURES].assign(games=len(run.games), label=labels, unit=units)


def draw_closures(sides: pd.DataFrame, before: Before = None) -> Figure:
    minutes = sides.xs("minutes", level="measure")
    change = minutes.value["With"] - minutes.value["Without"]
    margin = np.hypot(*(minutes.high - minutes.value))
    title = "Closures change a game's length no more than chance could"
    if abs(change) > margin:
        effect = "add" if change > 0 else "save"
        title = f"Closures {effect} {abs(change):.1f} minutes a game, give or take {margin:.1f}"
    note = f"{minutes.games['With']:,} games with, and {minutes.games['Without']:,} without. {WHISKERS}"
    frame = figure(title, note, left=0.03, bottom=0.1)
    frame.set_axis_off()
    for number, (_, pair) in enumerate(sides.groupby(level="measure", sort=False)):
        _draw_pair(frame.inset_axes((number / 3 + 0.02, 0, 0.29, 0.9)), pair)
    return paper_of(frame)


def _draw_pair(axes: Axes, pair: pd.DataFrame) -> None:
    """One measure, without closures and with."""
    margins = np.nan_to_num([pair.value - pair.low, pair.high - pair.value], posinf=0)
    bars = axes.bar([0, 1], pair.value.fillna(0), 0.65, color=[PALE, MAIN], yerr=margins, capsize=4)
    axes.bar_label(bars, [amount(value, pair.unit.iloc[0]) for value in pair.value], padding=2)
    axes.set_title(pair.label.iloc[0], size=9.5, color=INK)
    axes.set(yticks=[], xticks=[0, 1], xticklabels=["Without", "With"])
    axes.spines[["top", "left", "right"]].set_visible(False)
    axes.margins(y=0.15)
