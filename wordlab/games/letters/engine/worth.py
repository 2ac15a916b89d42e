"""How long bots hold each tile, and what drawing it does for their score."""

from functools import lru_cache

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.measures import estimate
from wordlab.experiments.runs import Run
from wordlab.experiments.simulate import simulate
from wordlab.games.letters.engine.tables import MOST_POINTS, tiles_of

TILES_TO_PLAY = 8000  # in a short look: 80 games with a set of 100
FEWEST_GAMES = 4
MOST_GAMES = 200
STICKY = 1.5  # times as long in the rack as the usual tile
COLUMNS = ["points", "held", "held_low", "held_high", "worth", "worth_low", "worth_high", "pays"]
WEAKEST_PAY = 0.15  # below this, no sensible points would change what a tile is worth


def tile_worth(run: Run) -> pd.DataFrame:
    """A row per tile, with 95% ranges. `held` is its holder's turns, from the draw until it leaves the rack.

    `worth` is in points: an average tile's, plus what its holder gains over drawing an average tile. That counts the
    words that it opens or blocks for as long as it is held, and its cost if it is left at the end. `pays` is how
    much of one more printed point would reach its holder: less than nothing, if it is left more often than played.
    """
    tiles = tiles_of(run.deck)
    names = pd.Index(list(tiles.counts), name="letters")
    if run.games.empty:
        return pd.DataFrame(index=names[:0], columns=[*COLUMNS, "usual_held", "usual_worth"], dtype=float)
    points = np.array([tiles.points[tile] for tile in names])
    draws = _by_tile(run, "tile_draws")
    turns = _by_tile(run, "tile_turns")
    gains = _gains(run, turns) - _costs(run, points, draws)
    pays = (_by_tile(run, "tile_plays") - _charged(run)).sum(axis=0) / draws.sum(axis=0).clip(min=1)
    average = tiles.points_of(tiles.bag) / tiles.counts.total()
    rows = []
    for column in range(len(names)):
        held = estimate(turns[:, column], draws[:, column])
        gain = estimate(gains[:, column], draws[:, column])
        rows.append((points[column], *held, *(average + figure for figure in gain), pays[column]))
    frame = pd.DataFrame(rows, names, COLUMNS)
    return frame.assign(usual_held=turns.sum() / draws.sum(), usual_worth=average).dropna()


@lru_cache(maxsize=4)
def short_look(deck: Deck, player: Profile, players: int) -> pd.DataFrame:
    """`tile_worth` from few enough games for a check, and always the same ones."""
    games = min(max(TILES_TO_PLAY // tiles_of(deck).counts.total(), FEWEST_GAMES), MOST_GAMES)
    return tile_worth(simulate(deck, games, [player] * players))


def is_sticky(tiles: pd.DataFrame) -> pd.Series:
    """Which rows of `tile_worth` clearly linger in the rack."""
    return tiles.held_low > STICKY * tiles.usual_held


def is_underpaid(tiles: pd.DataFrame) -> pd.Series:
    """Which are clearly worth less than the usual tile, by more than a point."""
    return tiles.worth_high < tiles.usual_worth - 1


def fair_points(tile: pd.Series) -> int | None:
    """The points at which a row of `tile_worth` would be about as welcome as any other tile, if points can do that."""
    if tile.pays < WEAKEST_PAY:
        return None
    return min(max(round(tile.points + (tile.usual_worth - tile.worth) / tile.pays), 1), MOST_POINTS)


def _by_tile(run: Run, column: str) -> np.ndarray:
    """A row for a game, and a column for a tile."""
    return np.array(run.games[column].tolist(), float)


def _charged(run: Run) -> np.ndarray:
    """The copies that counted against a holder at the end."""
    left = _by_tile(run, "tile_left")
    return left if run.deck.rules["leftover"] else np.zeros_like(left)


def _gains(run: Run, turns: np.ndarray) -> np.ndarray:
    """Points over the usual, in the turns that hold each tile.

    They are measured on full racks, or a tile that lingers would be blamed for the last, short ones.
    """
    full_turns = _by_tile(run, "tile_full_turns")
    scored = _by_tile(run, "tile_full_points")
    usual = scored.sum() / full_turns.sum()
    return (scored - usual * full_turns) * turns.sum(axis=0) / full_turns.sum(axis=0).clip(min=1)


def _costs(run: Run, points: np.ndarray, draws: np.ndarray) -> np.ndarray:
    """Points lost over the usual, by being left with each tile."""
    lost = _charged(run) * points
    return lost - draws * lost.sum() / draws.sum()
