"""Who led each game of a batch, turn by turn, and how many of its turns changed a board."""

import numpy as np

from wordlab.experiments.runs import NOBODY

TURNS_AT_ONCE = 32  # reading many turns together is quicker, and holding them all would fill the memory


class Standings:
    """It is given each seat's covered spaces after every turn, as an array of seats by games."""

    def __init__(self, at_start: np.ndarray) -> None:
        self._last_read = at_start.copy()
        self._unread: list[np.ndarray] = []
        self._leaders: list[np.ndarray] = []
        self._changes = np.zeros(at_start.shape[1], int)

    def record(self, standing: np.ndarray) -> None:
        if len(self._unread) == TURNS_AT_ONCE:
            self._read()
        self._unread.append(standing.copy())

    def leaders(self) -> np.ndarray:
        """Turns by games: the seat that led alone, or NOBODY."""
        self._read()
        return np.concatenate(self._leaders)

    def changes(self) -> np.ndarray:
        """For each game, the turns that covered or uncovered a space."""
        self._read()
        return self._changes

    def _read(self) -> None:
        history = np.array([self._last_read, *self._unread])
        before, after = history[:-1], history[1:]
        self._changes += (after != before).any(axis=1).sum(axis=0, dtype=np.int8)
        self._leaders.append(_lone_leaders(after))
        self._last_read = history[-1]
        self._unread = []


def lead_changes(leaders: np.ndarray) -> np.ndarray:
    """For each game, how often the lead passed to another seat. `leaders` is turns by games."""
    was_new = np.ones(leaders.shape, bool)
    was_new[1:] = leaders[1:] != leaders[:-1]
    took_the_lead = (was_new & (leaders != NOBODY)).T
    games, turns = np.divmod(np.flatnonzero(took_the_lead), len(leaders))
    seats = leaders[turns, games]
    passed = (seats[1:] != seats[:-1]) & (games[1:] == games[:-1])
    return np.bincount(games[1:][passed], minlength=leaders.shape[1])


def _lone_leaders(standings: np.ndarray) -> np.ndarray:
    """From turns by seats by games, to turns by games."""
    ahead = (standings == standings.max(axis=1, keepdims=True)).view(np.int8)
    seats = np.arange(standings.shape[1], dtype=np.int8)[:, None]
    is_alone = ahead.sum(axis=1, dtype=np.int8) == 1
    return np.where(is_alone, (ahead * seats).sum(axis=1, dtype=np.int8), NOBODY)
