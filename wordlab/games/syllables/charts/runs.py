"""Syllable Chain's charts of simulated games. Each table has a value and its 95% interval in each row."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from wordlab.charts.base import Chart
from wordlab.charts.style import INK, MAIN, MUTED, PALE, RULE, TROUBLE, empty, figure, one_in, paper_of
from wordlab.experiments.measures import estimate
from wordlab.experiments.simulate import Run
from wordlab.games.syllables.engine.tables import ACTIONS, action_name
from wordlab.words.phrases import listed, shortened

MOST_GAMES = 5000  # charts that look inside each game read this many, which is plenty
TURNS = ("word", "replace", "pass")


def _estimates(parts: Mapping[Any, tuple[Any, Any]], index: str, share: bool = True) -> pd.DataFrame:
    """A row for each (top, bottom) pair of counts per game."""
    rows = [estimate(np.array(top, float), np.array(bottom, float), share) for top, bottom in parts.values()]
    frame = pd.DataFrame(rows, pd.Index(list(parts), name=index), ["value", "low", "high"], dtype=float)
    frame.attrs["games"] = max((len(top) for top, _ in parts.values()), default=0)
    return frame.dropna(subset="value")


def _by_round(run: Run, games: Iterable[Any], share: bool) -> pd.DataFrame:
    """The mean of a figure per turn, round by round, while at least 1 game in 10 is still going."""
    seats, turns = len(run.players), list(games)
    rounds = min(60, int(np.ceil(np.quantile([len(game) for game in turns], 0.9) / seats)))
    chunks = {n + 1: [game[n * seats : (n + 1) * seats] for game in turns] for n in range(rounds)}
    return _estimates({n: (list(map(sum, its)), list(map(len, its))) for n, its in chunks.items()}, "round", share)


def _axes(table: pd.DataFrame, title: str, note: str = "", share: bool = True, **margins: float) -> Axes:
    axes = figure(title, f"{table.attrs['games']:,} simulated games, with 95% ranges. {note}", **margins)
    if share:
        axes.yaxis.set_major_formatter(lambda share, _: f"{share * 100:g}%")
    axes.grid(axis="y", color=RULE)
    return axes


def _line(axes: Axes, table: pd.DataFrame, label: str) -> Figure:
    axes.fill_between(table.index, table.low, table.high, color=PALE, lw=0)
    axes.plot(table.index, table.value, "o-", color=MAIN, ms=4)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.set(xlabel="Round (a turn each)", ylabel=label, ylim=(0, None))
    return paper_of(axes)


def _columns(axes: Axes, table: pd.DataFrame, label: str, colour: str = MAIN, rotation: int = 0) -> Figure:
    whiskers = np.nan_to_num([table.value - table.low, table.high - table.value], posinf=0).clip(0)
    axes.bar(range(len(table)), table.value, 0.7, color=colour, yerr=whiskers, capsize=3, ecolor=INK)
    names = [str(name) if "\n" in str(name) else shortened(str(name), 11) for name in table.index]
    axes.set_xticks(range(len(table)), names, rotation=rotation, ha="right" if rotation else "center")
    axes.set(ylabel=label, ylim=(0, None))
    return paper_of(axes)


def _no_words() -> Figure:
    return empty("Nobody made a word in these games", "Open Check to see which syllables are dead.")


def passes(run: Run) -> pd.DataFrame:
    games = run.games.head(MOST_GAMES)
    table = _by_round(run, ([what == "pass" for what in game if what in TURNS] for game in games.events), True)
    table.attrs["overall"] = games.dead_turns.sum() / games.turns.sum()
    return table


def draw_passes(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    title = f"Players pass {one_in(table.attrs['overall'], 'turn')}, most of all in round {table.value.idxmax()}"
    return _line(_axes(table, title), table, "Turns that are passes")


def hands(run: Run) -> pd.DataFrame:
    return _by_round(run, run.games.hand_sizes.head(MOST_GAMES), False)


def draw_hands(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    first, last = table.value.iloc[[0, -1]]
    title = f"Hands go from {first:.1f} cards in the first round to {last:.1f} in round {table.index[-1]}"
    return _line(_axes(table, title, "Later rounds count only the games still going.", False), table, "Cards in a hand")


def word_lengths(run: Run) -> pd.DataFrame:
    games = run.games.head(MOST_GAMES)
    lengths = sorted({cards for game in games.lengths for cards in game})
    return _estimates({n: ([game.count(n) for game in games.lengths], games.plays) for n in lengths}, "cards")


def draw_word_lengths(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if table.empty:
        return _no_words()
    title = f"{table.value.max():.0%} of words have {table.value.idxmax()} cards. The longest had {table.index[-1]}"
    axes = _axes(table, title, "Steals count as words.")
    axes.set(xlabel="Cards in the word")
    return _columns(axes, table, "Share of words")


def steals(run: Run) -> pd.DataFrame:
    counts = (run.games.plays - run.games.words).head(MOST_GAMES).clip(upper=12)
    games = {"12+" if n == 12 else n: (counts == n, np.ones(len(counts))) for n in range(int(counts.max()) + 1)}
    table = _estimates(games, "steals")
    table.attrs["stolen"] = estimate(run.games.stolen.to_numpy(float), run.games.words.to_numpy(float), True)
    return table


def draw_steals(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    value, low, high = table.attrs["stolen"]
    if np.isnan(value):
        return _no_words()
    title = f"{value:.0%} of words are stolen, and {table.value.iloc[0]:.0%} of games have no steal"
    axes = _axes(table, title, f"Words stolen: {low:.1%} to {high:.1%}.")
    axes.set(xlabel="Steals in a game")
    return _columns(axes, table, "Share of games")


def variety(run: Run) -> pd.DataFrame:
    games = run.games.head(MOST_GAMES)
    played = Counter(word for game in games.played for word in game)
    parts = {word: ([game.count(word) for game in games.played], games.plays) for word, _ in played.most_common(20)}
    table = _estimates(parts, "word")
    table.attrs["different"] = len(played)
    return table


def draw_variety(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if table.empty:
        return _no_words()
    title = f"{table.attrs['different']:,} words were played. The top ten are {table.value.head(10).sum():.0%} of plays"
    return _columns(_axes(table, title, "The most played words.", bottom=0.2), table, "Share of plays", rotation=45)


def stuck(run: Run) -> pd.DataFrame:
    """Of a syllable's cards that leave the pile, the share that end in no word. The worst twenty."""
    games = run.games.head(MOST_GAMES)
    held, banked = ([Counter(game) for game in games[column]] for column in ("unused", "banked"))
    left, won = (Counter(s for game in games[column] for s in game) for column in ("unused", "banked"))
    worst = sorted(left, key=lambda s: -left[s] / (left[s] + won[s] + 2))[:20]
    parts = {s: ([hand[s] for hand in held], [hand[s] + bank[s] for hand, bank in zip(held, banked)]) for s in worst}
    return _estimates(parts, "syllable").sort_values("value", ascending=False)


def draw_stuck(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if table.empty:
        return empty("No card was left in a hand", "Simulate more games to see which cards get stuck.")
    title = f"Stuck most often: {listed(shortened(s, 8) for s in table.index[:4])}"
    axes = _axes(table, title, "Left in a hand at the end, or thrown out as a lead that nobody could use.")
    rotation = 45 if table.index.str.len().max() > 4 else 0
    return _columns(axes, table, "Its cards that end in no word", TROUBLE, rotation)


def actions(run: Run) -> pd.DataFrame:
    """How often each action fires, and how often its player goes on to win. A plain lead is the yardstick."""
    games = run.games.head(MOST_GAMES)
    fired = [_fired(zip(*game)) for game in zip(games.events, games.event_seats)]
    winners = games.winner.fillna(-1).tolist()
    parts = {
        action: ([game[action, winner] for game, winner in zip(fired, winners)], [game[action] for game in fired])
        for action in ("", *ACTIONS)
    }
    table = _estimates(parts, "action")
    names = [action_name(action, run.deck.language) or "No action" for action in table.index]
    return table.assign(name=names, per_game=[np.mean(parts[action][1]) for action in table.index])


def _fired(events: Iterable[tuple[str, int]]) -> Counter[Any]:
    """One game's count of each action, in all and by (action, seat)."""
    seen = [event for event in events if event[0] != "steal"]
    plain = [("", seat) for (what, seat), after in pairwise(seen) if what == "lead" and after[0] in TURNS]
    fired = plain + [event for event in seen if event[0] in ACTIONS]
    return Counter([*fired, *(action for action, _ in fired)])


def draw_actions(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if len(table.drop(index="", errors="ignore")) == 0:
        return empty("No action fired in these games", "Give some cards an action in the grid.")
    plain, best = table.value.get("", 0), table.drop(index="", errors="ignore").nlargest(1, "low").iloc[0]
    title = f"Players who use {best['name']} win {best.value:.0%} of the time, against {plain:.0%} after a plain lead"
    if best.low <= table.high.get("", 0):
        title = "No action goes with more wins than chance could explain"
    axes = _axes(table, title, "To prove a cause, take an action out and compare.", bottom=0.15)
    axes.axhline(plain, color=MUTED, ls="--", lw=1)
    named = table.set_axis([f"{name}\n{times:.1f} a game" for name, times in zip(table.name, table.per_game)])
    return _columns(axes, named, "Its player goes on to win")


CHARTS = (
    Chart("passes", "Passes", passes, draw_passes, simulated=True),
    Chart("hands", "Hands", hands, draw_hands, simulated=True),
    Chart("word_lengths", "Word lengths", word_lengths, draw_word_lengths, simulated=True),
    Chart("steals", "Steals", steals, draw_steals, simulated=True),
    Chart("variety", "Variety", variety, draw_variety, simulated=True),
    Chart("stuck", "Stuck cards", stuck, draw_stuck, simulated=True),
    Chart("actions", "Actions", actions, draw_actions, simulated=True),
)
