"""Why does the last letter take so long? A lesson on Topic Race."""

from functools import partial

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from wordlab.charts.style import GHOST, MAIN, RULE, TROUBLE, figure, paper_of
from wordlab.classroom.lessons.entries import Guesses, Truth
from wordlab.classroom.lessons.explorer import Explorer, Slider
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.measures import Z
from wordlab.games.topics.engine.coverage import reach
from wordlab.games.topics.lab.sample import SampleRound
from wordlab.widgets.pane import Factory

BOARDS = 4000
WHOLE_BOARD = 25  # spaces
_LEAST_CHANCE = 1e-6  # so that even a letter with no answer has a wait


def parts(deck: Deck) -> dict[str, Factory]:
    def truth() -> Truth:
        turns, margin = waits(deck).iloc[-1]
        return Truth(turns, f"About {turns:.0f} turns (±{margin:.1f}).")

    def chart(unevenness: int, spaces: int) -> Figure:
        return draw_waits(waits(deck, unevenness / 100, spaces), waits(deck))

    sliders = [
        Slider("How unequal, in %", range(0, 101, 10), 100),
        Slider("Letters on the board", range(5, WHOLE_BOARD + 1), WHOLE_BOARD),
    ]
    return {
        "guess": partial(Guesses, truth=truth),
        "play": SampleRound,
        "simulate": partial(Explorer, chart=chart, sliders=sliders),
    }


def waits(deck: Deck, unevenness: float = 1, spaces: int = WHOLE_BOARD) -> pd.DataFrame:
    """By number of letters covered: the mean turns that it takes one team, with a 95% margin.

    Each turn covers each letter with its own chance. At `unevenness` 0 all have the deck's average chance, and at 1
    their real ones. A smaller board keeps the easiest letters.
    """
    real = reach(deck, Profile()).nlargest(spaces).to_numpy()
    chances = (1 - unevenness) * real.mean() + unevenness * real
    turns_for_each = np.random.default_rng(1).geometric(chances.clip(_LEAST_CHANCE, 1), (BOARDS, len(chances)))
    turns = np.sort(turns_for_each, axis=1)
    margin = Z * turns.std(axis=0, ddof=1) / BOARDS**0.5
    covered = pd.RangeIndex(1, len(chances) + 1, name="covered")
    return pd.DataFrame({"turns": turns.mean(axis=0), "margin": margin}, covered)


def draw_waits(waits: pd.DataFrame, real: pd.DataFrame) -> Figure:
    total = waits.turns.iloc[-1]
    last = waits.turns.diff().iloc[-1]
    title = f"{len(waits)} letters take {total:.0f} turns, and the last one alone takes {last:.0f}"
    axes = figure(title, f"The average of {BOARDS:,} simulated boards, good to ±{waits.margin.max():.1f} turns.")
    axes.bar(waits.index, waits.turns, color=[TROUBLE if covered == len(waits) else MAIN for covered in waits.index])
    axes.plot(real.index, real.turns, "o--", color=GHOST, ms=4, label="The real game, with the whole board")
    axes.set(xlabel="Letters covered", ylabel="Turns so far", xlim=(0.3, len(real) + 0.7))
    axes.legend(frameon=False, loc="upper left")
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)
