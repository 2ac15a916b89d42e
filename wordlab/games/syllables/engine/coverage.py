"""What a deck's syllables can do, as tables."""

from collections import defaultdict

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.syllables.engine.odds import DEALS, chances, syllable_use
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.syllables.engine.tables import copies_of

_COLUMNS = {"playable": float, "words": int, "margin": float, "copies": int, "language_share": float}
_COLUMNS |= {"starts": int, "continues": int, "ends": int}


def coverage(deck: Deck, profile: Profile) -> pd.DataFrame:
    """A row per syllable: how often a fresh hand has a word for it as the lead (± margin, 95%), and its words."""
    chains, playable = finder_of(deck, profile.vocabulary).chains, chances(deck, profile.vocabulary)[0]
    copies, use = copies_of(deck), syllable_use(deck, profile.vocabulary)

    starts, continues, ends = (defaultdict[str, set[str]](set) for _ in range(3))
    for chain, word in chains.items():
        starts[chain[0]].add(word)
        ends[chain[-1]].add(word)
        for syllable in chain[1:-1]:
            continues[syllable].add(word)
    # The deals that count for a lead are those that leave one of its cards out of the hand.
    deals = DEALS * max(1, copies.total() - deck.rules["hand_size"]) / max(1, copies.total())
    uses, rows = max(1, use.total()), []
    for s, chance in playable.items():
        words, margin = len(starts[s] | continues[s] | ends[s]), 1.96 * (chance * (1 - chance) / deals) ** 0.5
        rows.append((chance, words, margin, copies[s], use[s] / uses, len(starts[s]), len(continues[s]), len(ends[s])))
    return pd.DataFrame(rows, pd.Index(playable, name="syllable", dtype=str), list(_COLUMNS)).astype(_COLUMNS)
