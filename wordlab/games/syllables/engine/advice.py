"""All that is known of which cards to add to a deck, and which to cut."""

from collections import Counter
from typing import NamedTuple

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.progress import Progress
from wordlab.experiments.simulate import obstacle, simulate, usual_games
from wordlab.games.syllables.engine.odds import playability
from wordlab.games.syllables.engine.ranking import rank_changes, words_lost
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.syllables.engine.stuck import NAMED, stuck_cards
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.games.syllables.engine.words import own_words


class Advice(NamedTuple):
    playable: float  # the chance that a fresh hand has a word
    adds: pd.DataFrame  # rows of `rank_changes`, best first
    cuts: pd.DataFrame
    stuck: list[str]  # the syllables that most often end in no word
    own_words_lost: Counter[str]  # by cutting a card of each syllable


def advice_on(deck: Deck, player: Profile, players: int, progress: Progress) -> Advice:
    ranked = rank_changes(deck, player.vocabulary)
    progress(0.5)
    return Advice(
        playable=playability(deck, player.vocabulary),
        adds=ranked[ranked.change == "add"],
        cuts=ranked[ranked.change == "cut"],
        stuck=_stuck(deck, player, players),
        own_words_lost=_own_words_lost(deck, player.vocabulary),
    )


def _stuck(deck: Deck, player: Profile, players: int) -> list[str]:
    """From the same games as Simulate's first run, so that the two name the same cards."""
    if obstacle(deck, players):
        return []
    run = simulate(deck, usual_games(deck), [player] * players)
    return list(stuck_cards(run.games).index[:NAMED])


def _own_words_lost(deck: Deck, vocabulary: str) -> Counter[str]:
    own = own_words(deck)
    made = finder_of(deck, vocabulary).chains
    return words_lost({chain: word for chain, word in made.items() if word in own}, copies_of(deck))
