"""How far a plane gets in one turn."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from wordlab.charts.pieces import Before, label_bars
from wordlab.charts.style import MAIN, PALE, empty, figure
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.measures import estimate
from wordlab.games.routes.engine.board import Board
from wordlab.games.routes.engine.bots.flights import Landing, Sky
from wordlab.games.routes.engine.bots.quick_flights import quick_flight
from wordlab.games.routes.engine.errors import errors
from wordlab.games.routes.engine.play import AirRoutes
from wordlab.games.routes.engine.spaces import ALL_EDGES, Cell
from wordlab.games.routes.engine.speller import Tags
from wordlab.words.phrases import counted

SAMPLE_BOARDS = 16
MOST_CHANGES = 4
EVERY_DRAFT = 10**6


def reach(deck: Deck, player: Profile) -> pd.DataFrame:
    """A row per sample board: the airports that a plane can reach from home in a turn, with 0, 1, 2… tile changes."""
    deck = deck.with_rules(layout="board", mode="collect")
    if errors(deck, 2):
        return pd.DataFrame()
    boards = [AirRoutes(deck, "ab", seed, logged=False).board for seed in range(SAMPLE_BOARDS)]
    counts = {}
    for changes in range(min(deck.rules["tile_changes"], MOST_CHANGES) + 1):
        counts[str(changes)] = [_in_reach(board, deck.rules["flight"], changes) for board in boards]
    return pd.DataFrame(counts)


def _in_reach(board: Board, spaces: int, changes: int) -> int:
    """How many airports the bots' search comes to, when it follows up every draft."""
    home = board.homes[0]
    landings = set()

    def note(airport: Cell, dropped: Tags) -> Landing:
        landings.add(airport)
        return 0, (), 0

    quick_flight(Sky(board, home, ALL_EDGES, spaces, changes, barred=(), fixed=()), note, EVERY_DRAFT)
    return len(landings - {home})


def draw_reach(counts: pd.DataFrame, before: Before = None) -> Figure:
    if counts.empty:
        return empty("No board can be laid out yet", "The Check tab says what the set needs to fill its frame.")
    means = counts.mean()
    title = f"A plane can reach about {counted(round(means.iloc[-1]), 'airport')} in a turn"
    if len(means) > 1:
        title += f", and {means.iloc[0]:.0f} without changing a tile"
    note = f"Each dot is a flight from home on one of {len(counts)} sample boards. Whiskers: the average's 95% range."
    axes = figure(title, note)
    for x, (_, reached) in enumerate(counts.items()):
        mean, low, high = estimate(reached.to_numpy(float), np.ones(len(reached)))
        axes.plot(x + np.linspace(-0.25, 0.25, len(reached)), reached, "o", color=PALE, clip_on=False)
        axes.errorbar(x, mean, [[mean - low], [high - mean]], fmt="D", color=MAIN, capsize=6)
    axes.set(xlabel="Route tiles changed first", ylim=(0, None))
    return label_bars(axes, list(counts), "Airports in reach")
