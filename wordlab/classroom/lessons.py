"""The figures that the lessons explore."""

from collections import Counter
from functools import cache
from heapq import nlargest

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.measures import Z, wilson
from wordlab.experiments.simulate import simulate
from wordlab.games.syllables.engine.odds import playability, syllable_use
from wordlab.games.syllables.engine.search import words_made
from wordlab.games.topics.engine.coverage import reach

BOARDS = 4000
CLASSES = 20
CARDS = 110
KINDS_OF_CARD = (5, 10, 15, 20, 30, 40, 50, 60, 75, 90, 110)


def waits(deck: Deck, unevenness: float = 1, spaces: int = 25) -> pd.DataFrame:
    """By number of letters covered: the mean turns that it takes one team, with a 95% margin.

    Each turn covers each letter with its own chance. At `unevenness` 0 all have the deck's average chance, and at 1
    their real ones. A smaller board keeps the easiest letters.
    """
    real = reach(deck, Profile()).nlargest(spaces).to_numpy()
    chances = (1 - unevenness) * real.mean() + unevenness * real
    turns_for_each = np.random.default_rng(1).geometric(chances.clip(1e-6, 1), (BOARDS, len(chances)))
    turns = np.sort(turns_for_each, axis=1)
    frame = pd.DataFrame({"turns": turns.mean(axis=0), "margin": Z * turns.std(axis=0, ddof=1) / BOARDS**0.5})
    return frame.set_axis(pd.RangeIndex(1, len(chances) + 1, name="covered"))


def syllable_shares(deck: Deck) -> pd.Series:
    """Each syllable's share of all the syllables in the language's common words, commonest first."""
    use = pd.Series(dict(syllable_use(deck, "adult").most_common()))
    return use / use.sum()


@cache
def variety(deck: Deck, hand_size: int) -> pd.DataFrame:
    """For decks of only the commonest so many syllables: the chance that a hand has a word, and how many words."""
    shares = syllable_shares(deck)
    rows = {}
    for kinds in KINDS_OF_CARD:
        cards = [{"syllable": syllable, "count": n} for syllable, n in _shared_out(shares.head(kinds)).items()]
        trial = deck.with_table(cards).with_rules(hand_size=hand_size)
        rows[kinds] = playability(trial), len(words_made(trial, "adult"))
    return pd.DataFrame.from_dict(rows, orient="index", columns=["playable", "words"]).rename_axis("syllables")


def _shared_out(shares: pd.Series) -> Counter[str]:
    """One card each. Each further card goes to the syllable that would then have the most use per card."""
    claims = [(share / copies, str(syllable)) for syllable, share in shares.items() for copies in range(2, CARDS)]
    granted = nlargest(CARDS - len(shares), claims)
    return Counter([*shares.index, *(syllable for _, syllable in granted)])


def short_race(deck: Deck, spaces: int) -> Deck:
    return deck.with_rules(die=[30], spaces_to_win=spaces)


@cache
def _starter_won(deck: Deck, spaces: int) -> np.ndarray:
    winners = simulate(short_race(deck, spaces), 100_000, 2).games.winner
    return (winners == 0).fillna(False).to_numpy(bool)


def samples(deck: Deck, games: int, spaces: int) -> pd.DataFrame:
    """Twenty classes each play so many two-player games: the starter's share of wins, and its 95% interval.

    `attrs["truth"]` is the share over 100,000 games.
    """
    won = _starter_won(deck, spaces)
    shares = won[: CLASSES * games].reshape(CLASSES, games).mean(axis=1)
    frame = pd.DataFrame([(share, *wilson(share, games)) for share in shares], columns=["value", "low", "high"])
    frame.attrs = {"truth": float(won.mean()), "games": games}
    return frame
