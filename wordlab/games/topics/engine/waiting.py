"""How long some topics leave players waiting for each space, and what one more or fewer would change."""

import numpy as np

from wordlab.core.answers.leaning import Credits
from wordlab.games.topics.engine.coverage import FREE_COVERS

WORN = 0.5  # once a word covers its space this often in one pass through the topics, more of it is worth half


class Waiting:
    """`credit` is for all the topics that might be in a deck, and `held` says which are."""

    def __init__(self, credit: Credits, held: np.ndarray, spaces: int) -> None:
        self.credit = credit
        self.held = held
        self.spaces = spaces

    def now(self) -> np.ndarray:
        """The wait for each space."""
        return _waits(self._by_space(self.credit.by_word(self.held)), self.held.sum())

    def after(self, copies: int) -> np.ndarray:
        """Topics × spaces: the waits if each topic in turn were added (+1) or taken away (-1)."""
        credit = self.credit
        totals = credit.by_word(self.held)
        before = totals[credit.word]
        change = _worth(np.maximum(before + copies * credit.chance, 0)) - _worth(before)
        cells = credit.topic * self.spaces + credit.space[credit.word]
        changes = np.bincount(cells, change, len(self.held) * self.spaces).reshape(-1, self.spaces)
        return _waits(self._by_space(totals) + changes, self.held.sum() + copies)

    def _by_space(self, totals: np.ndarray) -> np.ndarray:
        return np.bincount(self.credit.space, _worth(totals), self.spaces)


def _worth(total: np.ndarray) -> np.ndarray:
    """What one word is worth to its space: all of its chances at first, and less with each topic that repeats it."""
    return WORN * np.log1p(total / WORN)


def _waits(worth: np.ndarray, topics: int) -> np.ndarray:
    """The turns spent waiting for each space, squared so that the worst count most."""
    return (worth / max(topics, 1) + FREE_COVERS) ** -2
