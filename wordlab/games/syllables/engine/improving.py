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
WHOLE_DECK_TIMES = 4  # as many games as a cut, since every cut is compared with it
HARDEST = 3  # leads
_EFFECTS = ["syllable", "copies", "minutes", "low", "high", "playable", "hardest", "words"]


def suggest(deck: Deck, profile: Profile, count: int, progress: Progress = lambda share: None) -> Deck:
    """The deck with so many more cards: each the best to add, or for many cards those that a draft would add."""
    copies = copies_of(deck)
    size = copies.total() + count
    if copies.total() >= FEWEST_CARDS and count <= MOST_RANKED:
        deck = _with_best_added(deck, profile, count, progress)
        copies = copies_of(deck)
    if copies.total() == size:
        return deck
    grown = filled(copies, size, deck, profile.vocabulary, own_words(deck))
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
    minutes_before = simulate(deck, WHOLE_DECK_TIMES * games, seats, seed).games.minutes
    rows = []
    for number, syllable in enumerate(copies):
        progress(number / len(copies))
        cut = without_syllable(deck, syllable)
        row = {name: figure - before[name] for name, figure in _figures(cut, profile.vocabulary).items()}
        if not obstacle(cut, players):
            minutes = simulate(cut, games, seats, other_seed(seed, number)).games.minutes
            change = minutes.mean() - minutes_before.mean()
            margin = Z * hypot(_standard_error(minutes), _standard_error(minutes_before))
            row |= {"minutes": change, "low": change - margin, "high": change + margin}
        rows.append({"syllable": syllable, "copies": copies[syllable], **row})
    return pd.DataFrame(rows, columns=_EFFECTS)


def _with_best_added(deck: Deck, profile: Profile, count: int, progress: Progress) -> Deck:
    """Up to so many more cards, for as long as the ranking has one to add."""
    for added in range(count):
        progress(added / count)
        ranked = rank_changes(deck, profile.vocabulary)
        best = ranked.syllable[ranked.change == "add"]
        if best.empty:
            break
        deck = with_cards_added(deck, Counter([best.iloc[0]]))
    return deck


def _figures(deck: Deck, vocabulary: str) -> dict[str, float]:
    hardest = sorted(chances(deck, vocabulary).playable.values())[:HARDEST]
    return {
        "playable": playability(deck, vocabulary),
        "hardest": float(np.mean(hardest or 0)),
        "words": len(words_made(deck, vocabulary)),
    }


def _standard_error(minutes: pd.Series) -> float:
    return minutes.std() / len(minutes) ** 0.5
