"""What happened in simulated games."""

from collections import Counter

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from wordlab.charts.pieces import WHISKERS, Before, label_bars, some, subject
from wordlab.charts.style import MAIN, MUTED, PALE, TROUBLE, empty, figure, one_in, paper_of
from wordlab.experiments.amounts import amount
from wordlab.experiments.measures import estimate, wilson
from wordlab.experiments.runs import Run

MOST_BARS = 16
ITEMS = {
    "words_score": "Words",
    "tiles_score": "Tiles in words",
    "runway_score": "Runway number",
    "leftover_score": "Leftover tags",
    "total_score": "Score",
}


def stuck_letters(run: Run) -> pd.DataFrame:
    """How often each letter is in a leader's hand at a stalemate."""
    return _shares(run, "stuck_letters", "letter")


def leftovers(run: Run) -> pd.DataFrame:
    """How often each tag ends a game in no word."""
    return _shares(run, "leftovers", "tag")


def unvisited(run: Run) -> pd.DataFrame:
    """How often nobody lands at each airport."""
    return _shares(run, "unvisited", "code")


def _shares(run: Run, column: str, name: str) -> pd.DataFrame:
    """The share of games in which each item is in the column, with its 95% interval."""
    games = len(run.games)
    counts = Counter(item for items in run.games[column] for item in sorted(set(items)))
    rows = {item: (count / games, *wilson(count / games, games)) for item, count in counts.most_common()}
    frame = pd.DataFrame(rows.values(), pd.Index(list(rows), name=name), ["share", "low", "high"])
    frame.attrs.update(games=games, summary=run.summary().value.to_dict(), mode=run.deck.rules["mode"])
    return frame


def _draw_shares(shares: pd.DataFrame, title: str, ylabel: str, colour: str = MAIN) -> Figure:
    top = shares.head(MOST_BARS)
    axes = figure(title, f"{shares.attrs['games']:,} simulated games. {WHISKERS}", left=0.11, bottom=0.1)
    margins = [top.share - top.low, top.high - top.share]
    axes.bar(range(len(top)), top.share, 0.7, color=colour, yerr=margins, ecolor=MUTED)
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.set_ylim(0, min(top.high.max() * 1.05, 0.999))
    return label_bars(axes, list(top.index), ylabel)


def draw_stalemates(stuck: pd.DataFrame, before: Before = None) -> Figure:
    games = stuck.attrs["games"]
    summary = stuck.attrs["summary"]
    if stuck.attrs["mode"] == "collect":
        idle = f"Of {games:,} games, {summary['idle_endings']:.0%} ended through idle rounds."
        return empty("Lost Luggage has no stalemates", f"{idle} Only Drop Your Bags has them: choose it under Rules.")
    if stuck.empty:
        _, most = wilson(0, games)
        return empty(f"None of {games:,} games ended in a stalemate", f"The true share is under {most:.1%}.")
    title = f"There is a stalemate in {one_in(summary['stalemates'])}, most often over {some(list(stuck.index[:3]))}"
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
    title = f"Nobody lands at {share} of airports; {subject(list(missed.index[:3]), 'is', 'are')} missed most"
    return _draw_shares(missed, title, "Games with no landing there")


def scores(run: Run) -> pd.DataFrame:
    """A row per game that was scored: the players' totals, and the mean of each part."""
    return run.games[["scores", *ITEMS]].dropna()


def draw_scores(games: pd.DataFrame, before: Before = None) -> Figure:
    if games.empty:
        return empty("These games have no scores", "Points are scored in finished games of Lost Luggage.")
    total = games.total_score.mean()
    title = f"A player scores about {total:.0f}"
    if won := total - games.leftover_score.mean():
        title += f"; the runway number is {games.runway_score.mean() / won:.0%} of points won"
    low, high = np.percentile(np.concatenate(games.scores.tolist()), [10, 90])
    note = f"{len(games):,} simulated games; 8 scores in 10 lie from {low:.0f} to {high:.0f}. {WHISKERS}"
    axes = figure(title, note, left=0.2)

    estimates = np.array([estimate(games[item].to_numpy(float), np.ones(len(games))) for item in ITEMS])
    means = estimates[:, 0]
    margins = np.nan_to_num(means - estimates[:, 1], posinf=0)
    bars = axes.barh(list(ITEMS.values()), means, 0.6, color=[PALE, PALE, PALE, TROUBLE, MAIN], xerr=margins)
    axes.bar_label(bars, fmt="{:z.1f}", padding=4)
    axes.use_sticky_edges = False
    axes.margins(x=0.12)
    axes.set(xlabel="Points a player")
    axes.invert_yaxis()
    return paper_of(axes)
