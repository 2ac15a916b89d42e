"""The figures that the lessons explore."""

from collections import Counter
from functools import cache

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.measures import Z, wilson
from wordlab.experiments.simulate import simulate
from wordlab.games.syllables.engine.odds import playability, syllable_use
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.topics.engine.coverage import reach

BOARDS, CLASSES, CARDS = 4000, 20, 110
KINDS_OF_CARD = (5, 10, 15, 20, 30, 40, 50, 60, 75, 90, 110)


def waits(deck: Deck, unevenness: float = 1, spaces: int = 25) -> pd.DataFrame:
    """By number of letters covered: the mean turns that it takes one team, with a 95% margin.

    Each turn covers each letter with its own chance. At `unevenness` 0 all have the deck's average chance, and at 1
    their real ones. A smaller board keeps the easiest letters.
    """
    real = reach(deck, Profile()).nlargest(spaces).to_numpy()
    chances = (1 - unevenness) * real.mean() + unevenness * real
    turns = np.sort(np.random.default_rng(1).geometric(chances.clip(1e-6, 1), (BOARDS, len(chances))), axis=1)
    frame = pd.DataFrame({"turns": turns.mean(axis=0), "margin": Z * turns.std(axis=0, ddof=1) / BOARDS**0.5})
    return frame.set_axis(pd.RangeIndex(1, len(chances) + 1, name="covered"))


def syllable_shares(deck: Deck) -> pd.Series:
    """Each syllable's share of all the syllables in the language's common words, commonest first."""
    use = pd.Series(dict(syllable_use(deck, "adult").most_common()))
    return use / use.sum()


@cache
def variety(deck: Deck, hand_size: int) -> pd.DataFrame:
    """For decks of only the commonest so many syllables: the chance that a hand has a word, and how many words."""
    shares, rows = syllable_shares(deck), {}
    for kinds in KINDS_OF_CARD:
        # One card each; then each further card goes to the syllable with the most use per card.
        claims = sorted(
            ((share / n, s) for s, share in shares.head(kinds).items() for n in range(2, CARDS)), reverse=True
        )
        copies = Counter([*shares.index[:kinds], *(syllable for _, syllable in claims[: CARDS - kinds])])
        trial = deck.with_table([{"syllable": s, "count": n} for s, n in copies.items()]).with_rules(
            hand_size=hand_size
        )
        rows[kinds] = playability(trial), len(set(finder_of(trial, "adult").chains.values()))
    return pd.DataFrame.from_dict(rows, orient="index", columns=["playable", "words"]).rename_axis("syllables")


def short_race(deck: Deck, spaces: int) -> Deck:
    return deck.with_rules(die=[30], spaces_to_win=spaces)


@cache
def _starter_won(deck: Deck, spaces: int) -> np.ndarray:
    return (simulate(short_race(deck, spaces), 100_000, 2).games.winner == 0).fillna(False).to_numpy(bool)


def samples(deck: Deck, games: int, spaces: int) -> pd.DataFrame:
    """Twenty classes each play so many two-player games: the starter's share of wins, and its 95% interval.

    `attrs["truth"]` is the share over 100,000 games.
    """
    won = _starter_won(deck, spaces)
    shares = won[: CLASSES * games].reshape(CLASSES, games).mean(axis=1)
    frame = pd.DataFrame([(share, *wilson(share, games)) for share in shares], columns=["value", "low", "high"])
    frame.attrs = {"truth": float(won.mean()), "games": games}
    return frame
