"""What cutting each topic does to a game."""

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.findings import require_playable
from wordlab.core.profile import Profile
from wordlab.core.topic_decks.cutting import effects_table, gain_in_mean, known_rows
from wordlab.games.lists.engine.coverage import coverage, sharing
from wordlab.games.lists.engine.letters import faces_of, letters_on_die
from wordlab.games.lists.engine.tables import usual_list_length


def effects(deck: Deck, profile: Profile, players: int, seed: int) -> pd.DataFrame:
    """A row per topic: what cutting it adds to `minutes`, `blanks`, `duplicates` and the hardest letters' chances.

    The lists are taken to stay as long. Nothing is simulated, so `low` and `high` are `minutes` and the seed is unused.
    An unknown topic is in no figure, so its row is empty.
    """
    require_playable(deck, players)
    chances = known_rows(deck, coverage(deck, profile))
    shares = known_rows(deck, sharing(deck, profile, players))
    faces = faces_of(deck)
    filled = chances[faces].mean(axis=1)
    shared = (chances * shares)[faces].mean(axis=1)

    lines_a_game = deck.rules["rounds"] * players * usual_list_length(deck)
    minutes = gain_in_mean(filled) * lines_a_game * deck.rules["reading_seconds"] / 60
    duplicates_now = shared.sum() / (filled.sum() or 1)
    duplicates_without = (shared.sum() - shared) / (filled.sum() - filled)
    figures = {
        "minutes": minutes,
        "low": minutes,
        "high": minutes,
        "blanks": -gain_in_mean(filled),
        "duplicates": duplicates_without - duplicates_now,
    }
    return effects_table(deck, chances[letters_on_die(deck)], pd.DataFrame(figures))
