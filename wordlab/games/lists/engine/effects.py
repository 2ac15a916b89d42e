"""What cutting each topic does to a game."""

import pandas as pd

from wordlab.core.answers.review import caveat, doubts_of
from wordlab.core.deck import Deck
from wordlab.core.findings import require_playable
from wordlab.core.profile import Profile
from wordlab.games.lists.engine.coverage import coverage, lines_of, sharing
from wordlab.games.lists.engine.tables import lists_of

HARDEST = 3  # letters


def effects(deck: Deck, profile: Profile, players: int, seed: int) -> pd.DataFrame:
    """A row per topic: what cutting it adds to `minutes`, `blanks`, `duplicates` and the hardest letters' chances.

    The lists are taken to stay as long. Nothing is simulated, so `low` and `high` are `minutes` and the seed is unused.
    An unknown topic is in no figure, so its row is empty.
    """
    require_playable(deck, players)
    chances = lines_of(deck, coverage(deck, profile)).reset_index(drop=True).dropna()
    if len(chances) < 2:
        raise ValueError("The deck needs two topics with known answers before one can be cut. Add or review some.")
    shares = lines_of(deck, sharing(deck, profile, players)).to_numpy()[chances.index]
    filled = chances.mean(axis=1)
    shared = (chances * shares).mean(axis=1)
    more_filled = (filled.mean() - filled) / (len(filled) - 1)
    lines_a_game = deck.rules["rounds"] * players * len(deck.rows()) / len(lists_of(deck))

    frame = pd.DataFrame({"topic": [row["topic"] for row in deck.rows()]})
    frame["sure"] = frame.topic.isin(doubts_of(deck).sure)
    for column in ("minutes", "low", "high"):
        frame[column] = more_filled * lines_a_game * deck.rules["reading_seconds"] / 60
    frame["blanks"] = -more_filled
    frame["duplicates"] = (shared.sum() - shared) / (filled.sum() - filled) - shared.sum() / (filled.sum() or 1)
    by_letter = chances.loc[:, ~chances.columns.duplicated()]
    hardest = (by_letter.mean() - by_letter)[by_letter.mean().nsmallest(HARDEST).index] / (len(filled) - 1)
    frame = pd.concat([frame, hardest.mean(axis=1).rename("hardest"), hardest], axis=1)
    frame.attrs["caveat"] = caveat(deck)
    return frame
