"""How far topics share their answers."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from wordlab.words.answers import Answers

_LIKELIEST = 25


def overlap(wordings: Sequence[str], answers: Sequence[Answers | None], start: int = 0) -> np.ndarray:
    """Each topic × those from `start` on: the cosine between their likeliest answers' shares, or 1 for one wording."""
    # For each word, and each wording, its weight in the topics that have it.
    users: dict[tuple[str, str], dict[int, float]] = defaultdict(dict)
    for index, (wording, found) in enumerate(zip(wordings, answers)):
        users["topic", wording][index] = 1
        if found:
            shares = np.array(found.shares[:_LIKELIEST], dtype=float)
            shares /= np.linalg.norm(shares) or 1
            for word, share in zip(found.words, shares.tolist()):
                users["word", word.lower()][index] = share
    alike = np.eye(len(wordings), len(wordings) - start, -start, dtype=np.float32)
    for weight_by_topic in users.values():
        if len(weight_by_topic) > 1:
            rows = np.array(list(weight_by_topic))
            weights = np.array(list(weight_by_topic.values()))
            wanted = rows >= start
            alike[np.ix_(rows, rows[wanted] - start)] += np.outer(weights, weights[wanted])
    return np.minimum(alike, 1)
