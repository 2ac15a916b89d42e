"""What a deck's syllables can do, as tables."""

from collections import defaultdict
from math import sqrt

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.measures import Z
from wordlab.games.syllables.engine.odds import DEALS, chances, syllable_use
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.syllables.engine.tables import copies_of

_COLUMNS = {
    "playable": float,
    "words": int,
    "margin": float,
    "copies": int,
    "language_share": float,
    "starts": int,
    "continues": int,
    "ends": int,
}


def coverage(deck: Deck, profile: Profile) -> pd.DataFrame:
    """A row per syllable: how often a fresh hand has a word for it as the lead (± margin, 95%), and its words."""
    starts = defaultdict(set)
    continues = defaultdict(set)
    ends = defaultdict(set)
    for chain, word in finder_of(deck, profile.vocabulary).chains.items():
        starts[chain[0]].add(word)
        ends[chain[-1]].add(word)
        for syllable in chain[1:-1]:
            continues[syllable].add(word)

    copies = copies_of(deck)
    use = syllable_use(deck, profile.vocabulary)
    all_use = max(1, use.total())
    # The deals that count for a lead are those that leave one of its cards out of the hand.
    deals = DEALS * max(1, copies.total() - deck.rules["hand_size"]) / max(1, copies.total())
    playable = chances(deck, profile.vocabulary).playable
    rows = [
        {
            "playable": chance,
            "words": len(starts[syllable] | continues[syllable] | ends[syllable]),
            "margin": Z * sqrt(chance * (1 - chance) / deals),
            "copies": copies[syllable],
            "language_share": use[syllable] / all_use,
            "starts": len(starts[syllable]),
            "continues": len(continues[syllable]),
            "ends": len(ends[syllable]),
        }
        for syllable, chance in playable.items()
    ]
    index = pd.Index(playable, name="syllable", dtype=str)
    return pd.DataFrame(rows, index, list(_COLUMNS)).astype(_COLUMNS)
