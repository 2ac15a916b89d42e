"""Is it fair to go first? A lesson on Topic Race."""

from functools import cache, partial

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from wordlab.charts.style import INK, MAIN, MUTED, TROUBLE, figure, paper_of
from wordlab.classroom.lessons.entries import Guesses, Tally, Truth
from wordlab.classroom.lessons.explorer import Explorer, Slider
from wordlab.core.deck import Deck
from wordlab.experiments.measures import wilson
from wordlab.experiments.simulate import simulate
from wordlab.games.topics.lab.race import Race
from wordlab.widgets.desk import Desk
from wordlab.widgets.pane import Factory
from wordlab.widgets.play.table import PlayTable

SHORT_RACE = 8  # letters to win
CLASSES = 20
ALL_GAMES = 100_000  # which stand for the truth
FAIR = 0.5


def parts(deck: Deck) -> dict[str, Factory]:
    def truth() -> Truth:
        percent = 100 * _starter_won(deck, SHORT_RACE).mean()
        return Truth(percent, f"About {percent:.0f} in 100, over {ALL_GAMES:,} simulated games.")

    def chart(games: int, spaces: int) -> Figure:
        return draw_samples(samples(deck, games, spaces))

    def race(desk: Desk) -> PlayTable:
        desk.players = 2
        desk.deck = short_race(deck, SHORT_RACE)
        return PlayTable(desk, Race, teams=True)

    sliders = [
        Slider("Games a class plays", (5, 10, 20, 50, 100, 200, 500, 1000, 5000), 10),
        Slider("Letters to win", (4, SHORT_RACE, 12, 16, 20), SHORT_RACE),
    ]
    return {
        "guess": partial(Guesses, truth=truth),
        "play": race,
        "count": Tally,
        "simulate": partial(Explorer, chart=chart, sliders=sliders),
    }


def short_race(deck: Deck, spaces: int) -> Deck:
    return deck.with_rules(die=[30], spaces_to_win=spaces)


@cache
def _starter_won(deck: Deck, spaces: int) -> np.ndarray:
    winners = simulate(short_race(deck, spaces), ALL_GAMES, 2).games.winner
    return (winners == 0).fillna(False).to_numpy(bool)


def samples(deck: Deck, games: int, spaces: int) -> pd.DataFrame:
    """Twenty classes each play so many two-player games: the starter's share of wins, and its 95% interval.

    `attrs["truth"]` is the share over all the games that were simulated.
    """
    won = _starter_won(deck, spaces)
    shares = won[: CLASSES * games].reshape(CLASSES, games).mean(axis=1)
    frame = pd.DataFrame([(share, *wilson(share, games)) for share in shares], columns=["value", "low", "high"])
    frame.attrs = {"truth": float(won.mean()), "games": games}
    return frame


def draw_samples(classes: pd.DataFrame) -> Figure:
    truth = classes.attrs["truth"]
    sure = (classes.low > FAIR) | (classes.high < FAIR)
    title = f"After {classes.attrs['games']:,} games, {sure.sum()} of {len(classes)} classes can say that it is unfair"
    axes = figure(title, "A bar is one class's 95% range. It shows unfairness when it stays clear of 50%.")
    for chosen, colour, marker in ((classes[sure], TROUBLE, "D"), (classes[~sure], MAIN, "o")):
        whiskers = [chosen.value - chosen.low, chosen.high - chosen.value]
        axes.errorbar(chosen.index + 1, chosen.value, whiskers, fmt=marker, color=colour, lw=2)
    axes.axhline(FAIR, color=INK, lw=1.2, label="Fair")
    axes.axhline(truth, color=MUTED, ls="--", lw=1.2, label=f"Over {ALL_GAMES:,} games: {truth:.0%} (±0.3 points)")
    axes.set(xlabel="Class", ylabel="Games won by the starter", ylim=(0, 1))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(frameon=False, loc="lower right", ncols=2)
    return paper_of(axes)
