"""What cutting each tile would do to a set."""

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.measures import student
from wordlab.experiments.simulate import simulate
from wordlab.games.letters.engine.errors import errors
from wordlab.games.letters.engine.racks import Survey, coverage, share_of, survey
from wordlab.games.letters.engine.tables import Tile, tiles_of

GAMES_A_TILE = 20
GAMES_WHOLE = 100
RACKS = 1000
HARDEST = 3  # tiles


def effects(deck: Deck, player: Profile, players: int, seed: int) -> pd.DataFrame:
    """A row per tile, for cutting every copy. `minutes` is what that adds to a game, with its 95% range.

    `dead_racks` is what it adds to their share of fresh racks, and `hardest` to the chance of playing the hardest
    tiles, which have columns too. A tile without which the racks cannot be filled has no figures.
    """
    seats = [player] * players
    whole = simulate(deck, GAMES_WHOLE, seats, seed).games.minutes
    hardest = list(coverage(deck, player).playable.nsmallest(HARDEST).index)
    before = _chances(survey(deck, player.vocabulary, RACKS), hardest)
    rows = []
    for tile in tiles_of(deck).counts:
        cut = deck.with_table([row for row in deck.rows() if row["letters"] != tile])
        row: dict[str, object] = {"letters": tile}
        if not errors(cut, players):
            row |= _difference(simulate(cut, GAMES_A_TILE, seats, seed).games.minutes, whole)
            change = _chances(survey(cut, player.vocabulary, RACKS), hardest) - before
            row |= {str(name): figure for name, figure in change.items()} | {"hardest": change[hardest].mean()}
        rows.append(row)
    return pd.DataFrame(rows, columns=["letters", "minutes", "low", "high", "dead_racks", "hardest", *hardest])


def _chances(found: Survey, tiles: list[Tile]) -> pd.Series:
    playable = {tile: share_of(found.playing[tile], found.holding[tile]).value for tile in tiles}
    return pd.Series({"dead_racks": found.dead_share.value, **playable})


def _difference(minutes: pd.Series, whole: pd.Series) -> dict[str, float]:
    change = minutes.mean() - whole.mean()
    margin = student(len(minutes)) * np.sqrt(sum(np.var(games, ddof=1) / len(games) for games in (minutes, whole)))
    return {"minutes": change, "low": change - margin, "high": change + margin}
