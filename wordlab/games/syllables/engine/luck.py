"""A game's chance: the shuffle, and the order in which rivals are asked for a steal."""

from functools import cache
from hashlib import shake_128
from itertools import permutations

import numpy as np

_STEAL_LOTS = 256  # random numbers for the order of stealing, which a long game goes round again
_LOT = np.dtype("<u4")


class Luck:
    """Its random numbers come from a hash of the seed, which is many times quicker to start than a generator."""

    def __init__(self, seed: int, cards: int) -> None:
        digest = shake_128(b"%d" % seed).digest(_LOT.itemsize * (_STEAL_LOTS + cards))
        lots = np.frombuffer(digest, _LOT)
        self._for_steals = lots[:_STEAL_LOTS]
        self._for_cards = lots[_STEAL_LOTS:]

    def shuffled_pile(self) -> list[int]:
        return self._for_cards.argsort(kind="stable").tolist()

    def rivals(self, players: int, owner: int, moment: int) -> tuple[int, ...]:
        """Every seat but the owner's, in a random order that is always the same at the same moment of the game."""
        orders = _orders(players, owner)
        return orders[self._for_steals.item(moment % _STEAL_LOTS) % len(orders)]


@cache
def _orders(players: int, owner: int) -> list[tuple[int, ...]]:
    return list(permutations(seat for seat in range(players) if seat != owner))
