"""The cards that end in no word."""

from collections import Counter

import numpy as np
import pandas as pd

from wordlab.experiments.measures import estimate

WORST = 20
NAMED = 4  # the chart's title names so many, and Best to cut offers them


def stuck_cards(games: pd.DataFrame) -> pd.DataFrame:
    """Of a syllable's cards that leave the pile, the share that end in no word, with its 95% range. Worst first."""
    unused = [Counter(syllables) for syllables in games.unused]
    banked = [Counter(syllables) for syllables in games.banked]
    ever_unused = Counter(syllable for syllables in games.unused for syllable in syllables)
    ever_banked = Counter(syllable for syllables in games.banked for syllable in syllables)

    def cautious_share(syllable: str) -> float:
        """Two more cards count as banked, so that one that was seldom seen does not come first by chance."""
        return ever_unused[syllable] / (ever_unused[syllable] + ever_banked[syllable] + 2)

    worst = sorted(ever_unused, key=cautious_share, reverse=True)[:WORST]
    rows = []
    for syllable in worst:
        left = np.array([game[syllable] for game in unused], float)
        won = np.array([game[syllable] for game in banked], float)
        rows.append(estimate(left, left + won, share=True))
    frame = pd.DataFrame(rows, pd.Index(worst, name="syllable"), ["value", "low", "high"], dtype=float)
    frame.attrs["games"] = len(games)
    return frame.sort_values("value", ascending=False, kind="stable")
