"""Real play against the prediction. Each chart's data takes a deck, a profile and the playtests."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from wordlab.charts.base import Chart
from wordlab.charts.marks import name_bars, percent_axis
from wordlab.charts.style import GHOST, INK, MAIN, MUTED, PALE, RULE, TROUBLE, empty, figure, paper_of, whole_minutes
from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.playtests.fitting import outcomes, unlearnt
from wordlab.core.playtests.opinions import NEUTRAL, dullest
from wordlab.core.playtests.rounds import DULLEST, MOST_FUN, Playtests
from wordlab.core.profile import Profile, whom
from wordlab.experiments.measures import wilson
from wordlab.experiments.simulate import games_in, simulate
from wordlab.words.phrases import counted, listed, shortened

ODD = 2.5  # standard errors. A 95% range misses one space in 20 by luck, so a title names only wider gaps.
ENOUGH_ROUNDS = 20
MOST_TOPICS = 12
_SECONDS_TO_SIMULATE = 0.3  # for each size of table
_MOST_GAMES = 1000


class _Minutes(NamedTuple):
    """Simulated games: their mean, and the ends of the middle 8 in 10."""

    predicted: float = np.nan
    short: float = np.nan
    long: float = np.nan


def by_space(deck: Deck, profile: Profile, playtests: Playtests) -> pd.DataFrame:
    """By space, the share of the rounds that needed it in which it was covered, with a 95% range."""
    found = outcomes(deck, profile, playtests.rounds)
    rows = {}
    for space, its in found.groupby("space"):
        observed = its.observed.mean()
        rows[str(space)] = (len(its), its.predicted.mean(), observed, *wilson(observed, len(its)))
    boards = dict.fromkeys(played.board for played in playtests.rounds)
    spaces = list(dict.fromkeys(space for board in boards for space in board if space in rows))
    columns = ["rounds", "predicted", "observed", "low", "high"]
    frame = pd.DataFrame([rows[space] for space in spaces], pd.Index(spaces, name="space"), columns)
    frame.attrs["note"] = _note(deck, profile, len(playtests.rounds) - found["round"].nunique())
    return frame


def draw_by_space(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if now.empty:
        return _no_prediction()
    axes = figure(_odd_spaces(now), now.attrs["note"], left=0.09, bottom=0.08)
    x = np.arange(len(now))
    axes.bar(x, now.predicted, 0.76, color=PALE, label="predicted")
    axes.vlines(x, now.low, now.high, color=INK, lw=1)
    axes.plot(x, now.observed, "o", color=INK, ms=5, clip_on=False, label="observed, with its 95% range")
    top = max(now.high.max(), now.predicted.max(), 0.05)
    name_bars(axes, now.index, size=10 * min(1, 30 / len(now)))
    percent_axis(axes, top)
    axes.set(xlim=(-0.7, len(now) - 0.3), ylim=(0, top * 1.16), ylabel="Rounds that covered it")
    axes.legend(frameon=False, loc="upper left", ncols=2, fontsize=9, borderaxespad=0)
    return paper_of(axes)


def by_topic(deck: Deck, profile: Profile, playtests: Playtests) -> pd.DataFrame:
    """By topic, the spaces that a round covered on average."""
    found = outcomes(deck, profile, playtests.rounds)
    by_round = found.groupby(["topic", "round"])[["predicted", "observed"]].sum().astype(float)
    topics = by_round.groupby("topic")
    frame = topics.mean().assign(rounds=topics.size())
    variance = (found.predicted * (1 - found.predicted)).sum()
    frame.attrs["variance"] = variance / (found.predicted.sum() or 1)  # for each space that is expected
    frame.attrs["note"] = _note(deck, profile, len(playtests.rounds) - len(by_round))
    return frame


def draw_by_topic(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if now.empty:
        return _no_prediction()
    seen = np.average(now.observed, weights=now.rounds)
    expected = np.average(now.predicted, weights=now.rounds)
    title = f"A round covered {seen:.1f} spaces on average; {expected:.1f} were predicted"
    axes = figure(title, now.attrs["note"], left=0.08)
    top = max(now.predicted.max(), now.observed.max()) * 1.1 + 0.5
    line = np.linspace(0, top)
    luck = 1.96 * np.sqrt(now.attrs["variance"] * line)
    axes.fill_between(line, line - luck, line + luck, color=RULE, alpha=0.6, lw=0, label="a single round's usual luck")
    axes.plot(line, line, color=GHOST, lw=1, label="as predicted")
    sizes = 24 * np.sqrt(now.rounds)
    axes.scatter(now.predicted, now.observed, sizes, MAIN, alpha=0.75, lw=0, label="a topic (larger: more rounds)")
    _name_surprises(axes, now, top)
    axes.set(xlim=(0, top), ylim=(-0.3, top), xlabel="Predicted spaces a round", ylabel="Observed spaces a round")
    axes.legend(frameon=False, loc="upper left", fontsize=9)
    return paper_of(axes)


def _name_surprises(axes: Axes, topics: pd.DataFrame, top: float) -> None:
    """Label the topics that lie furthest above and below their predictions."""
    surprise = (topics.observed - topics.predicted) * np.sqrt(topics.rounds / (topics.predicted + 1))
    for topic in dict.fromkeys([surprise.idxmax(), surprise.idxmin()]):
        to_the_left = topics.predicted[topic] > 0.7 * top
        axes.annotate(
            shortened(str(topic), 30),
            (topics.predicted[topic], topics.observed[topic]),
            xytext=(-7 if to_the_left else 7, 0),
            textcoords="offset points",
            ha="right" if to_the_left else "left",
            va="center",
            size=9,
            color=INK,
        )


def lengths(deck: Deck, profile: Profile, playtests: Playtests) -> pd.DataFrame:
    """A row for each real game, beside the mean and the middle 8 in 10 of simulated games with as many players."""
    versions = {"", deck.version, unlearnt(deck).version}
    predicted = {players: _simulated(deck, profile, players) for players in {game.players for game in playtests.games}}
    rows = [
        (game.players, game.minutes, game.version in versions, *predicted[game.players]) for game in playtests.games
    ]
    frame = pd.DataFrame(rows, columns=["players", "minutes", "this_version", *_Minutes._fields])
    frame.attrs["note"] = f"Predicted for {whom(profile)}, with the deck as it is now. {deck.spec.caveat(deck)}"
    return frame


def draw_lengths(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if now.empty:
        return empty("No game has been timed yet", "Finish a game between people here, or add one's length.")
    axes = figure(_lengths_title(now), now.attrs["note"], left=0.13)
    sizes = now.groupby("players").first()
    rows = np.arange(len(sizes))
    axes.barh(rows, sizes.long - sizes.short, 0.5, sizes.short, color=PALE, label="8 simulated games in 10")
    axes.vlines(sizes.predicted, rows - 0.25, rows + 0.25, color=MAIN, lw=2, label="simulated mean")
    for same, fill, label in ((True, INK, "a real game"), (False, "white", "with another version")):
        games = now[now.this_version == same]
        if len(games):
            spread = (np.arange(len(games)) + 2) % 5 * 0.07 - 0.14  # so that equal lengths do not hide each other
            heights = sizes.index.get_indexer(pd.Index(games.players)) + spread
            axes.plot(games.minutes, heights, "o", color=INK, mfc=fill, ms=6, label=label)
    axes.set_yticks(rows, [counted(players, "player") for players in sizes.index])
    axes.set(xlim=(0, now[["minutes", "long"]].max().max() * 1.1), ylim=(len(sizes) - 0.3, -1), xlabel="Minutes a game")
    axes.grid(axis="x", color=RULE)
    axes.legend(
        frameon=False, loc="upper left", ncols=4, fontsize=9, borderaxespad=0, columnspacing=1, handlelength=1.2
    )
    return paper_of(axes)


def fun(deck: Deck, profile: Profile, playtests: Playtests) -> pd.DataFrame:
    return dullest(playtests.ratings)


def draw_fun(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if now.empty:
        return empty("No topic is rated yet", "Rate a topic after its round, or send the game out to be tested.")
    shown = now.head(MOST_TOPICS)
    dull = shown.fun < NEUTRAL
    ratings = f"{counted(now.ratings.sum(), 'rating')} of {counted(len(now), 'topic')}"
    note = f"{ratings}. A line runs from a topic's lowest rating to its highest."
    axes = figure(_fun_title(now), note, left=0.33, right=0.88)
    rows = np.arange(len(shown))
    axes.hlines(rows, shown.lowest, shown.highest, color=GHOST, lw=1.5)
    axes.scatter(shown.fun, rows, 55, np.where(dull, TROUBLE, MAIN).tolist(), zorder=3)
    for row, number in enumerate(shown.ratings):
        axes.text(MOST_FUN + 0.2, row, counted(number, "rating"), va="center", size=9, color=MUTED)
    axes.set_yticks(rows, [shortened(topic, 30) for topic in shown.topic])
    axes.set_xticks(range(DULLEST, MOST_FUN + 1), ["1, dull", "2", "3", "4", "5, great fun"])
    axes.set(xlim=(DULLEST - 0.15, MOST_FUN + 0.15), ylim=(len(shown) - 0.4, -0.6), xlabel="Mean rating")
    axes.grid(axis="x", color=RULE)
    return paper_of(axes)


def _fun_title(topics: pd.DataFrame) -> str:
    """The first topic is named alone only if no other's rating reads as low."""
    if not (topics.fun < NEUTRAL).any():
        return "No topic was found dull"
    ratings = topics.fun.round(1)
    first = ratings.iloc[0]
    names = [f"“{shortened(topic, 40)}”" for topic in topics.topic[ratings <= first]]
    rating = f"{first:.1f} of {MOST_FUN}"
    if ratings.min() < first:
        rating += " or less"
    if len(names) == 1:
        return f"{names[0]} is the dullest topic, at {rating}"
    if len(names) == 2:
        return f"{listed(names)} are the dullest topics, at {rating}"
    return f"The {len(names)} dullest topics are at {rating}"


def _note(deck: Deck, profile: Profile, unpredicted: int) -> str:
    when = "" if unlearnt(deck) == deck else ", before learning"
    left_out = f"{counted(unpredicted, 'round')} with no prediction left out." if unpredicted else ""
    return " ".join(filter(None, [f"Predicted for {whom(profile)}{when}.", left_out, deck.spec.caveat(deck)]))


def _odd_spaces(spaces: pd.DataFrame) -> str:
    variance = spaces.predicted * (1 - spaces.predicted) + 1 / spaces.rounds
    gap = (spaces.observed - spaces.predicted) / np.sqrt(variance / spaces.rounds)
    ways = {"more": gap[gap > ODD].nlargest(3), "less": gap[gap < -ODD].nsmallest(3)}
    odd = [f"{listed(its.index)} came up {way} often" for way, its in ways.items() if len(its)]
    if odd:
        return f"{', and '.join(odd)} than predicted"
    if spaces.rounds.max() < ENOUGH_ROUNDS:
        return f"No letter stands out yet, but {spaces.rounds.max()} is too few rounds to tell"
    return "No letter is further from its prediction than luck allows"


def _simulated(deck: Deck, profile: Profile, players: int) -> _Minutes:
    """Unknown if bots cannot play the deck with so many."""
    fewest, most = deck.spec.players
    if not fewest <= players <= most:
        return _Minutes()
    games = min(games_in(deck, _SECONDS_TO_SIMULATE), _MOST_GAMES)
    try:
        minutes = simulate(deck, games, [profile] * players).games.minutes
    except DeckError:
        return _Minutes()
    return _Minutes(minutes.mean(), *minutes.quantile([0.1, 0.9]))


def _lengths_title(games: pd.DataFrame) -> str:
    current = games.this_version.any()
    games = games[games.this_version] if current else games
    took = f"{counted(len(games), 'real game')} took {whole_minutes(games.minutes.mean())}"
    if len(games) > 1:
        took += " on average"
    if games.predicted.isna().any():
        return took
    if not current:
        return f"{took}, with another version; {games.predicted.mean():.0f} are predicted for this one"
    return f"{took}; {games.predicted.mean():.0f} were predicted"


def _no_prediction() -> Figure:
    return empty("wordlab has no prediction for these topics", "Learn from playtests to give them their first answers.")


BY_SPACE = Chart("playtest letters", "By letter", by_space, draw_by_space)
BY_TOPIC = Chart("playtest topics", "By topic", by_topic, draw_by_topic)
LENGTH = Chart("playtest lengths", "Length", lengths, draw_lengths)
FUN = Chart("playtest fun", "Fun and disputes", fun, draw_fun)
