"""What cutting each airport or tag would do to a set."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.findings import require_playable
from wordlab.core.profile import Profile
from wordlab.games.routes.engine.coverage import airports_taking, supply
from wordlab.games.routes.engine.errors import errors
from wordlab.games.routes.engine.play import AirRoutes
from wordlab.games.routes.engine.tables import box_of

TRIALS_A_PIECE = 18  # games without it
TRIALS_OF_THE_WHOLE_SET = 180
CUT_TOGETHER = 3  # pieces in one game
HARDEST = 3  # letters
_Z = 1.96  # standard errors, for a 95% range


class Piece(NamedTuple):
    table: str
    name: str  # an airport's code, or a tag's letters; cutting a tag cuts every copy


def effects(deck: Deck, profile: Profile, players: int, seed: int) -> pd.DataFrame:
    """A row per airport and tag. `minutes` is what cutting it adds to a game, with its 95% range.

    `hardest` is what it adds to the airports that take each of the letters with least room, which have columns too.
    A piece that the game cannot be laid out without has no minutes.
    """
    require_playable(deck, players)
    box = box_of(deck)
    pieces = [Piece("airports", code) for code in box.codes] + [Piece("tags", tag) for tag in dict.fromkeys(box.tags)]
    frame = pd.DataFrame(pieces, columns=["table", "piece"]).join(_lengths(deck, pieces, profile, players, seed))
    room = pd.DataFrame(index=frame.index)
    for letter in _hardest_letters(deck, profile):
        takers = airports_taking(deck, letter, profile.vocabulary)
        room[letter] = [-int(table == "airports" and name in takers) for table, name in pieces]
    return frame.assign(hardest=room.mean(axis=1)).join(room)


def _hardest_letters(deck: Deck, profile: Profile) -> list[str]:
    singles = supply(deck, profile).query("single and count > 0")
    return list((singles.places / singles["count"]).nsmallest(HARDEST).index)


def _lengths(deck: Deck, pieces: Sequence[Piece], profile: Profile, players: int, seed: int) -> pd.DataFrame:
    """Play the whole set, and sets that lack a few pieces at random. Least squares shares out the differences."""
    random = Random(seed)
    cuttable = [piece for piece in pieces if not errors(_cut(deck, [piece]), players)]
    cuts = _cuts(deck, cuttable, players, random)
    minutes = np.array([_minutes(_cut(deck, cut), profile, players, random) for cut in cuts])

    # The first column stands for the whole set's length, and each other for a piece.
    design = np.array([[True, *(piece in cut for piece in cuttable)] for cut in cuts], float)
    solver = np.linalg.pinv(design)
    fitted = solver @ minutes
    unexplained = minutes - design @ fitted
    variance = (unexplained**2).sum() / (len(cuts) - len(fitted))
    margin = _Z * np.sqrt(variance * (solver**2).sum(axis=1))
    columns = {"minutes": fitted[1:], "low": (fitted - margin)[1:], "high": (fitted + margin)[1:]}
    return pd.DataFrame(columns, [pieces.index(piece) for piece in cuttable])


def _cuts(deck: Deck, cuttable: list[Piece], players: int, random: Random) -> list[list[Piece]]:
    """The pieces to leave out of each game. Those that cannot be spared together are left out one at a time."""
    cuts: list[list[Piece]] = [[] for _ in range(TRIALS_OF_THE_WHOLE_SET)]
    for _ in range(TRIALS_A_PIECE):
        order = random.sample(cuttable, len(cuttable))
        for start in range(0, len(order), CUT_TOGETHER):
            cut = order[start : start + CUT_TOGETHER]
            if errors(_cut(deck, cut), players):
                cuts += [[piece] for piece in cut]
            else:
                cuts.append(cut)
    return cuts


def _cut(deck: Deck, pieces: Sequence[Piece]) -> Deck:
    """The set without these pieces."""
    for table, name in pieces:
        key = deck.spec.table(table).key
        deck = deck.with_table([row for row in deck.rows(table) if row[key] != name], table)
    return deck


def _minutes(deck: Deck, profile: Profile, players: int, random: Random) -> float:
    """The length of one game."""
    game = AirRoutes(deck, [profile.name] * players, random.getrandbits(32), logged=False)
    game.play_out([game.bot(profile, random) for _ in range(players)])
    seconds = deck.spec.turn_seconds if profile.turn_seconds is None else profile.turn_seconds
    return game.turns * seconds / 60
