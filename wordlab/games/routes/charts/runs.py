"""Air Routes charts of simulated games."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from wordlab.charts.base import Chart
from wordlab.charts.style import INK, MAIN, MUTED, PALE, RULE, TROUBLE, amount, empty, figure, one_in, paper_of
from wordlab.experiments.measures import estimate, measures_of, wilson
from wordlab.experiments.simulate import Progress, Run, simulate
from wordlab.words.phrases import listed, shortened

Before = pd.DataFrame | None


def some(names: Sequence[object], most: int = 5) -> str:
    shown = [shortened(str(name), 8) for name in names[:most]]
    return listed(shown + [f"{len(names) - most} more"] * (len(names) > most))


def label_bars(axes: Axes, labels: Sequence[object], ylabel: str) -> Figure:
    axes.set_xticks(
        range(len(labels)), [shortened(str(label), 5) for label in labels], size=10 if len(labels) < 28 else 8
    )
    axes.set(ylabel=ylabel, xlim=(-0.7, len(labels) - 0.3))
    axes.yaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)


def _per_game(column: str, name: str) -> Callable[[Run], pd.DataFrame]:
    """The share of games in which each item is in the column, with its 95% interval."""

    def shares(run: Run) -> pd.DataFrame:
        games, counts = len(run.games), Counter(chain.from_iterable(sorted(set(items)) for items in run.games[column]))
        rows = {item: (n / games, *wilson(n / games, games)) for item, n in counts.most_common()}
        frame = pd.DataFrame(rows.values(), pd.Index(list(rows), name=name), ["share", "low", "high"])
        frame.attrs.update(games=games, summary=run.summary().value.to_dict(), mode=run.deck.rules["mode"])
        return frame

    return shares


def _draw_shares(shares: pd.DataFrame, title: str, ylabel: str, colour: str = MAIN) -> Figure:
    top = shares.head(16)
    axes = figure(
        title, f"{shares.attrs['games']:,} simulated games. Whiskers show the 95% range.", left=0.11, bottom=0.1
    )
    axes.bar(
        range(len(top)), top.share, 0.7, color=colour, yerr=[top.share - top.low, top.high - top.share], ecolor=MUTED
    )
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set_ylim(0, min(top.high.max() * 1.05, 0.999))
    return label_bars(axes, list(top.index), ylabel)


def draw_stalemates(stuck: pd.DataFrame, before: Before = None) -> Figure:
    games, share = stuck.attrs["games"], stuck.attrs["summary"]["stalemates"]
    if stuck.attrs["mode"] == "collect":
        idle = stuck.attrs["summary"]["idle_endings"]
        remedy = f"Of {games:,} games, {idle:.0%} ended through idle rounds. Set the game to “drop” to see stalemates."
        return empty("Lost Luggage has no stalemates", remedy)
    if stuck.empty:
        return empty(
            f"None of {games:,} games ended in a stalemate", f"The true share is under {wilson(0, games)[1]:.1%}."
        )
    title = f"There is a stalemate in {one_in(share)}, most often over {some(list(stuck.index[:3]))}"
    return _draw_shares(stuck, title, "Games with the leader stuck on it", TROUBLE)


def draw_leftovers(left: pd.DataFrame, before: Before = None) -> Figure:
    if left.empty:
        return empty("No tag was left over", f"Every tag found a word in all {left.attrs['games']:,} games.")
    each = left.attrs["summary"]["leftover_tags"]
    title = f"A player ends with {each:.1f} tags left over, most often {some(list(left.index[:3]))}"
    return _draw_shares(left, title, "Games in which it is left over")


def draw_unvisited(missed: pd.DataFrame, before: Before = None) -> Figure:
    if missed.empty:
        return empty("Every airport had a landing in every game", f"From {missed.attrs['games']:,} simulated games.")
    share = amount(missed.attrs["summary"]["unvisited_airports"], "share")
    title = f"Nobody lands at {share} of airports; {some(list(missed.index[:3]))} are missed most"
    return _draw_shares(missed, title, "Games with no landing there")


def scores(run: Run) -> pd.DataFrame:
    return run.games[["scores", "words_score", "tiles_score", "runway_score", "leftover_score", "total_score"]].dropna()


def draw_scores(games: pd.DataFrame, before: Before = None) -> Figure:
    if games.empty:
        return empty("These games have no scores", "Points are scored in finished games of Lost Luggage (“collect”).")
    total, (low, high) = games.total_score.mean(), np.percentile(np.concatenate(games.scores.tolist()), [10, 90])
    won = total - games.leftover_score.mean()
    share = f"; the runway number is {games.runway_score.mean() / won:.0%} of points won" if won else ""
    note = (
        f"{len(games):,} simulated games; 8 scores in 10 lie from {low:.0f} to {high:.0f}. Whiskers show the 95% range."
    )
    axes = figure(f"A player scores about {total:.0f}{share}", note, left=0.2)
    names = ["Words", "Tiles in words", "Runway number", "Leftover tags", "Score"]
    mean, least, _ = np.array([estimate(games[c].to_numpy(float), np.ones(len(games))) for c in games.columns[1:]]).T
    bars = axes.barh(
        names, mean, 0.6, color=[PALE, PALE, PALE, TROUBLE, MAIN], xerr=np.nan_to_num(mean - least, posinf=0)
    )
    axes.bar_label(bars, fmt="{:.1f}", padding=4)
    axes.use_sticky_edges = False
    axes.margins(x=0.12)
    axes.set(xlabel="Points a player")
    axes.invert_yaxis()
    return paper_of(axes)


def closures(run: Run, progress: Progress | None = None) -> pd.DataFrame:
    """The run beside as many games with closures the other way, up to 300."""
    rules = run.deck.rules
    on = rules["mode"] == "collect" if rules["closures"] == "auto" else rules["closures"]
    other = simulate(
        run.deck.with_rules(closures=not on), min(len(run.games), 300), run.players, 7919, progress=progress
    )
    names = ["minutes", "dead_turns", "halfway_leader_wins"]
    sides = {"Without": other if on else run, "With": run if on else other}
    frame = pd.concat(
        {side: r.summary().loc[names].assign(games=len(r.games)) for side, r in sides.items()}, names=["closures"]
    )
    measures = measures_of(run.deck.spec)
    return frame.assign(label=[measures[n].label for n in names] * 2, unit=[measures[n].unit for n in names] * 2)


def draw_closures(sides: pd.DataFrame, before: Before = None) -> Figure:
    minutes = sides.xs("minutes", level="measure")
    change, margin = minutes.value["With"] - minutes.value["Without"], np.hypot(*(minutes.high - minutes.value))
    title = f"Closures {'add' if change > 0 else 'save'} {abs(change):.1f} minutes a game, give or take {margin:.1f}"
    title = title if abs(change) > margin else "Closures change a game's length no more than chance could"
    note = (
        f"{minutes.games['With']:,} games with, and {minutes.games['Without']:,} without. Whiskers show the 95% range."
    )
    frame = figure(title, note, left=0.03, bottom=0.1)
    frame.set_axis_off()
    for n, (_, pair) in enumerate(sides.groupby(level="measure", sort=False)):
        axes = frame.inset_axes((n / 3 + 0.02, 0, 0.29, 0.9), yticks=[], xticks=[0, 1], xticklabels=["Without", "With"])
        margins = np.nan_to_num([pair.value - pair.low, pair.high - pair.value], posinf=0)
        bars = axes.bar([0, 1], pair.value.fillna(0), 0.65, color=[PALE, MAIN], yerr=margins, capsize=4)
        axes.bar_label(bars, [amount(value, pair.unit.iloc[0]) for value in pair.value], padding=2)
        axes.set_title(pair.label.iloc[0], size=9.5, color=INK)
        axes.spines[["top", "left", "right"]].set_visible(False)
        axes.margins(y=0.15)
    return paper_of(frame)


RUN_CHARTS = (
    Chart("stalemates", "Stalemates", _per_game("stuck_letters", "letter"), draw_stalemates, simulated=True),
    Chart("scores", "Scores", scores, draw_scores, simulated=True),
    Chart("leftovers", "Leftover tags", _per_game("leftovers", "tag"), draw_leftovers, simulated=True),
    Chart("unvisited", "Unvisited", _per_game("unvisited", "code"), draw_unvisited, simulated=True),
    Chart("closures", "Closures", closures, draw_closures, simulated=True, slow=True),
)
