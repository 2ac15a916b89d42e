"""Syllable Chain's charts of simulated games. Each table has a value and its 95% interval in each row."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple, TypeVar

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import ArrayLike

from wordlab.charts.base import Chart
from wordlab.charts.style import INK, MAIN, MUTED, PALE, RULE, TROUBLE, empty, figure, one_in, paper_of
from wordlab.core.findings import Fix
from wordlab.experiments.measures import estimate
from wordlab.experiments.runs import NOBODY, Run
from wordlab.games.syllables.engine.measures import TOP_WORDS
from wordlab.games.syllables.engine.stuck import NAMED, stuck_cards
from wordlab.games.syllables.engine.tables import ACTIONS, action_name
from wordlab.words.phrases import counted, listed, shortened

MOST_GAMES = 5000  # charts that look inside each game read this many, which is plenty
MOST_ROUNDS = 60
MOST_STEALS = 12
MOST_WORDS = 20
TURNS = ("word", "replace", "pass")
PLAIN = ""  # a lead with no action

Label = TypeVar("Label", bound=Hashable)


class Ratio(NamedTuple):
    """Two counts for each game."""

    top: ArrayLike
    bottom: ArrayLike


class Deed(NamedTuple):
    what: str
    seat: int


def passes(run: Run) -> pd.DataFrame:
    games = run.games.head(MOST_GAMES)
    passed = [[what == "pass" for what in events if what in TURNS] for events in games.events]
    table = _by_round(passed, len(run.players), share=True)
    table.attrs["overall"] = games.dead_turns.sum() / games.turns.sum()
    return table


def draw_passes(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    title = f"Players pass {one_in(table.attrs['overall'], 'turn')}, most of all in round {table.value.idxmax()}"
    return _line(_axes(table, title), table, "Turns that are passes")


def hands(run: Run) -> pd.DataFrame:
    return _by_round(run.games.hand_sizes.head(MOST_GAMES).tolist(), len(run.players), share=False)


def draw_hands(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    first, last = table.value.iloc[[0, -1]]
    title = f"Hands go from {first:.1f} cards in the first round to {last:.1f} in round {table.index[-1]}"
    axes = _axes(table, title, "Later rounds count only the games still going.", share=False)
    return _line(axes, table, "Cards in a hand")


def word_lengths(run: Run) -> pd.DataFrame:
    games = run.games.head(MOST_GAMES)
    lengths = sorted({cards for game in games.lengths for cards in game})
    return _estimates({cards: Ratio(_counts(cards, games.lengths), games.plays) for cards in lengths}, "cards")


def draw_word_lengths(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if table.empty:
        return _no_words()
    title = f"{table.value.max():.0%} of words have {table.value.idxmax()} cards. The longest had {table.index[-1]}"
    axes = _axes(table, title, "Steals count as words.")
    axes.set(xlabel="Cards in the word")
    return _columns(axes, table, "Share of words")


def steals(run: Run) -> pd.DataFrame:
    games = run.games
    counts = (games.plays - games.words).head(MOST_GAMES).clip(upper=MOST_STEALS)
    every_game = np.ones(len(counts))
    ratios: dict[int | str, Ratio] = {}
    for count in range(int(counts.max()) + 1):
        label = f"{count}+" if count == MOST_STEALS else count
        ratios[label] = Ratio(counts == count, every_game)
    table = _estimates(ratios, "steals")
    table.attrs["stolen"] = estimate(games.stolen.to_numpy(float), games.words.to_numpy(float), share=True)
    return table


def draw_steals(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    stolen = table.attrs["stolen"]
    if np.isnan(stolen.value):
        return _no_words()
    title = f"{stolen.value:.0%} of words are stolen, and {table.value.iloc[0]:.0%} of games have no steal"
    axes = _axes(table, title, f"Words stolen: {stolen.low:.1%} to {stolen.high:.1%}.")
    axes.set(xlabel="Steals in a game")
    return _columns(axes, table, "Share of games")


def variety(run: Run) -> pd.DataFrame:
    games = run.games.head(MOST_GAMES)
    played = Counter(word for game in games.played for word in game)
    commonest = [word for word, _ in played.most_common(MOST_WORDS)]
    table = _estimates({word: Ratio(_counts(word, games.played), games.plays) for word in commonest}, "word")
    table.attrs["different"] = len(played)
    return table


def draw_variety(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if table.empty:
        return _no_words()
    different = table.attrs["different"]
    if different > TOP_WORDS:
        title = f"{different:,} words were played. The top ten are {table.value.head(TOP_WORDS).sum():.0%} of plays"
    else:
        title = f"All the games together had only {counted(different, 'different word')}"
    axes = _axes(table, title, "The most played words.", bottom=0.2)
    return _columns(axes, table, "Share of plays", rotation=45)


def stuck(run: Run) -> pd.DataFrame:
    return stuck_cards(run.games.head(MOST_GAMES))


def draw_stuck(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if table.empty:
        return empty("No card was left in a hand", "Simulate more games to see which cards get stuck.")
    title = f"Stuck most often: {listed(shortened(syllable, 8) for syllable in table.index[:NAMED])}"
    axes = _axes(table, title, "Left in a hand at the end, or thrown out as a lead that nobody could use.")
    rotation = 45 if table.index.str.len().max() > 4 else 0
    return _columns(axes, table, "Its cards that end in no word", TROUBLE, rotation)


def actions(run: Run) -> pd.DataFrame:
    """How often each action fires, and how often its player goes on to win. A plain lead is the yardstick."""
    games = run.games.head(MOST_GAMES)
    fired = [_fired(map(Deed, events, seats)) for events, seats in zip(games.events, games.event_seats)]
    by_anyone = [[deed.what for deed in deeds] for deeds in fired]
    winners = games.winner.fillna(NOBODY)
    by_winner = [[deed.what for deed in deeds if deed.seat == winner] for deeds, winner in zip(fired, winners)]
    times = {action: _counts(action, by_anyone) for action in (PLAIN, *ACTIONS)}
    table = _estimates({action: Ratio(_counts(action, by_winner), times[action]) for action in times}, "action")
    table["name"] = [action_name(action, run.deck.language) or "No action" for action in table.index]
    table["per_game"] = [np.mean(times[action]) for action in table.index]
    return table


def draw_actions(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    real_actions = table.drop(index=PLAIN, errors="ignore")
    if real_actions.empty:
        return empty("No action fired in these games", "Give some cards an action in the grid.")
    plain = table.value.get(PLAIN, 0)
    best = real_actions.nlargest(1, "low").iloc[0]
    title = f"Players who use {best['name']} win {best.value:.0%} of the time, against {plain:.0%} after a plain lead"
    if best.low <= table.high.get(PLAIN, 0):
        title = "No action goes with more wins than chance could explain"
    axes = _axes(table, title, "To prove a cause, take an action out and compare.", bottom=0.15)
    axes.axhline(plain, color=MUTED, ls="--", lw=1)
    named = table.set_axis([f"{name}\n{times:.1f} a game" for name, times in zip(table.name, table.per_game)])
    return _columns(axes, named, "Its player goes on to win")


def _fired(story: Iterable[Deed]) -> list[Deed]:
    """One game's plain leads, which are those that the next turn follows, and its actions."""
    deeds = [deed for deed in story if deed.what != "steal"]
    plain = [Deed(PLAIN, deed.seat) for deed, after in pairwise(deeds) if deed.what == "lead" and after.what in TURNS]
    return plain + [deed for deed in deeds if deed.what in ACTIONS]


def _counts(item: object, games: Iterable[Sequence[object]]) -> list[int]:
    return [game.count(item) for game in games]


def _estimates(ratios: Mapping[Label, Ratio], index: str, share: bool = True) -> pd.DataFrame:
    rows = [estimate(np.array(top, float), np.array(bottom, float), share) for top, bottom in ratios.values()]
    frame = pd.DataFrame(rows, pd.Index(list(ratios), name=index), ["value", "low", "high"], dtype=float)
    frame.attrs["games"] = max((np.size(ratio.top) for ratio in ratios.values()), default=0)
    return frame.dropna(subset="value")


def _by_round(games: Sequence[Sequence[float]], seats: int, share: bool) -> pd.DataFrame:
    """The mean of a figure per turn, round by round, while at least 1 game in 10 is still going."""
    long_game = np.quantile([len(game) for game in games], 0.9)
    ratios = {}
    for number in range(min(MOST_ROUNDS, ceil(long_game / seats))):
        rounds = [game[number * seats : (number + 1) * seats] for game in games]
        ratios[number + 1] = Ratio([sum(turns) for turns in rounds], [len(turns) for turns in rounds])
    return _estimates(ratios, "round", share)


def _axes(table: pd.DataFrame, title: str, note: str = "", share: bool = True, **margins: float) -> Axes:
    axes = figure(title, f"{counted(table.attrs['games'], 'simulated game')}, with 95% ranges. {note}", **margins)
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
    names = [name if "\n" in name else shortened(name, 11) for name in map(str, table.index)]
    axes.set_xticks(range(len(table)), names, rotation=rotation, ha="right" if rotation else "center")
    axes.set(ylabel=label, ylim=(0, None))
    return paper_of(axes)


def _no_words() -> Figure:
    return empty("Nobody made a word in these games", "Open Check to see which syllables are dead.")


_CUTTING = Fix("See what is best to cut", tab=("see", "add-and-cut"))

CHARTS = (
    Chart("passes", "Passes", passes, draw_passes, simulated=True),
    Chart("hands", "Hands", hands, draw_hands, simulated=True),
    Chart("word_lengths", "Word lengths", word_lengths, draw_word_lengths, simulated=True),
    Chart("steals", "Steals", steals, draw_steals, simulated=True),
    Chart("variety", "Variety", variety, draw_variety, simulated=True),
    Chart("stuck", "Stuck cards", stuck, draw_stuck, simulated=True, onward=_CUTTING),
    Chart("actions", "Actions", actions, draw_actions, simulated=True),
)
