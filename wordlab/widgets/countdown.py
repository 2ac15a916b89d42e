"""How long some work has left."""

import time

SECONDS_TO_JUDGE_BY = 0.5
LONGEST_IN_SECONDS = 90


class Countdown:
    """Timed from the first report of progress, because loading word lists says nothing about the rest."""

    def __init__(self) -> None:
        self._first_share = 0.0
        self._first_time = 0.0

    def words(self, share: float) -> str:
        """40%, about 12 s left."""
        if not self._first_share:
            self._first_share = share
            self._first_time = time.monotonic()
        gained = share - self._first_share
        spent = time.monotonic() - self._first_time
        if gained <= 0 or spent < SECONDS_TO_JUDGE_BY:
            return f"{share:.0%}"
        seconds = spent * (1 - share) / gained
        left = f"{seconds / 60:.0f} min" if seconds > LONGEST_IN_SECONDS else f"{max(seconds, 1):.0f} s"
        return f"{share:.0%}, about {left} left"
