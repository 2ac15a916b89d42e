"""Which cards to add, and what each syllable does for a deck."""

from collections import Counter
from math import hypot

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.findings import require_playable
from wordlab.core.profile import Profile
from wordlab.experiments.measures import Z
from wordlab.experiments.progress import Progress
from wordlab.experiments.simulate import obstacle, other_seed, simulate
from wordlab.games.syllables.engine.choosing import FEWEST_CARDS, filled
from wordlab.games.syllables.engine.edits import with_cards_added, without_syllable
from wordlab.games.syllables.engine.odds import chances, playability
from wordlab.games.syllables.engine.ranking import rank_changes
from wordlab.games.syllables.engine.search import words_made
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.games.syllables.engine.words import own_words

MOST_RANKED = 12  # cards that are added one at a time, each from a new ranking
GAMES_IN_ALL = 12_000
FEWEST_GAMES = 30  # for each cut
MOST_GAMES = 300
_EFFECTS = ["syllable", "copies", "minutes", "low", "high", "playable", "hardest", "words"]


def suggest(deck: Deck, profile: Profile, count: int) -> Deck:
    """The deck with so many more cards: each the best to add, or for many cards those that a draft would add."""
    copies = copies_of(deck)
    if copies.total() >= FEWEST_CARDS and count <= MOST_RANKED:
        while count and (best := _best_to_add(deck, profile)):
            deck = with_cards_added(deck, Counter([best]))
            count -= 1
        copies = copies_of(deck)
    if not count:
        return deck
    grown = filled(copies, copies.total() + count, deck, profile.vocabulary, own_words(deck))
    return with_cards_added(deck, grown - copies)


def effects(
    deck: Deck, profile: Profile, players: int, seed: int, progress: Progress = lambda share: None
) -> pd.DataFrame:
    """A row per syllable: what cutting all its cards adds to each figure. Empty minutes: too few cards would be left.

    `playable` is the chance that a fresh hand has a word, and `hardest` that chance for the three hardest leads.
    """
    require_playable(deck, players)
    copies = copies_of(deck)
    games = min(max(GAMES_IN_ALL // len(copies), FEWEST_GAMES), MOST_GAMES)
    seats = [profile] * players
    before = _figures(deck, profile.vocabulary)
    minutes_before = simulate(deck, 4 * games, seats, seed).games.minutes
    rows = []
    for number, syllable in enumerate(copies):
        progress(number / len(copies))
        cut = without_syllable(deck, syllable)
        row = {name: figure - before[name] for name, figure in _figures(cut, profile.vocabulary).items()}
        if not obstacle(cut, players):
            minutes = simulate(cut, games, seats, other_seed(seed, number)).games.minutes
            change = minutes.mean() - minutes_before.mean()
            margin = Z * hypot(_error(minutes), _error(minutes_before))
            row |= {"minutes": change, "low": change - margin, "high": change + margin}
        rows.append({"syllable": syllable, "copies": copies[syllable], **row})
    return pd.DataFrame(rows, columns=_EFFECTS)


def _best_to_add(deck: Deck, profile: Profile) -> str:
    ranked = rank_changes(deck, profile.vocabulary)
    return next(iter(ranked.syllable[ranked.change == "add"]), "")


def _figures(deck: Deck, vocabulary: str) -> dict[str, float]:
    hardest = sorted(chances(deck, vocabulary).playable.values())[:3]
    return {
        "playable": playability(deck, vocabulary),
        "hardest": float(np.mean(hardest or 0)),
        "words": len(words_made(deck, vocabulary)),
    }


def _error(minutes: pd.Series) -> float:
    return minutes.std() / len(minutes) ** 0.5
