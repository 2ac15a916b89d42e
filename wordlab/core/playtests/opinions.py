"""What playtesters thought: which topics were dull, and which started arguments."""

from collections import Counter, defaultdict
from collections.abc import Iterable

import pandas as pd

from wordlab.core.playtests.rounds import DULLEST, MOST_FUN, Rating, Round

NEUTRAL = (DULLEST + MOST_FUN) / 2
NEUTRAL_WEIGHT = 1  # an imagined rating, so that one bored player counts for less than five


def fun_by_topic(ratings: Iterable[Rating]) -> dict[str, float]:
    """Each rated topic's fun, from 1 to 5, drawn towards 3 while few have rated it."""
    return {
        topic: (sum(marks) + NEUTRAL * NEUTRAL_WEIGHT) / (len(marks) + NEUTRAL_WEIGHT)
        for topic, marks in _marks(ratings).items()
    }


def dullest(ratings: Iterable[Rating]) -> pd.DataFrame:
    """A row for each rated topic, dullest first: its mean fun, its lowest and highest, and how many rated it."""
    ratings = list(ratings)
    marks = _marks(ratings)
    fun = fun_by_topic(ratings)
    rows = []
    for topic in sorted(fun, key=lambda topic: fun[topic]):
        its = marks[topic]
        rows.append((topic, sum(its) / len(its), min(its), max(its), len(its)))
    return pd.DataFrame(rows, columns=["topic", "fun", "lowest", "highest", "ratings"])


def most_disputed(rounds: Iterable[Round]) -> pd.DataFrame:
    """A row for each topic with a dispute, worst first: its rounds, those with a dispute, and the words."""
    played: Counter[str] = Counter()
    disputed: Counter[str] = Counter()
    words: dict[str, Counter[str]] = defaultdict(Counter)
    for one in rounds:
        played[one.topic] += 1
        if disputes := one.disputes():
            disputed[one.topic] += 1
            words[one.topic].update(word.lower() for word in disputes)

    def contention(topic: str) -> float:
        # An imagined quiet round, so that 1 round of 1 ranks below 8 of 10.
        return disputed[topic] / (played[topic] + 1)

    rows = []
    for topic in sorted(disputed, key=contention, reverse=True):
        commonest_first = ", ".join(word for word, _ in words[topic].most_common())
        rows.append((topic, disputed[topic], played[topic], commonest_first))
    return pd.DataFrame(rows, columns=["topic", "disputed", "rounds", "words"])


def _marks(ratings: Iterable[Rating]) -> dict[str, list[float]]:
    marks = defaultdict(list)
    for rating in ratings:
        marks[rating.topic].append(rating.fun)
    return marks
