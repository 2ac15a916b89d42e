"""A game's length, from few enough games to keep up with an edit."""

from functools import lru_cache

import numpy as np

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.profile import Profile
from wordlab.experiments.runs import Run
from wordlab.experiments.simulate import simulate

QUICK_GAMES = 1000
MOST_TURNS = 1000  # so that rules that nobody can win by do not freeze the grid
NEARLY_ALL = 0.95  # of games must end, for their length to mean anything


@lru_cache(maxsize=4)  # three views ask, for the deck as it is and as it was saved
def quick_run(deck: Deck, profile: Profile, players: int) -> Run | None:
    """Enough games to show while editing, or None if bots cannot play the deck."""
    try:
        capped = deck.with_rules(max_turns=min(deck.rules["max_turns"], MOST_TURNS))
        return simulate(capped, QUICK_GAMES, [profile] * players)
    except DeckError:
        return None


def usual_minutes(run: Run) -> str:
    """The average length, with its 95% range."""
    minutes = run.summary().loc["minutes"]
    return f"{minutes.value:.0f} ± {np.ceil(minutes.high - minutes.value):.0f}"
