"""Dealing topics into groups, so that those that clash are kept apart."""

import numpy as np


def least_clashing(clash: np.ndarray, size: int, least_gain: float) -> np.ndarray:
    """An order of the topics, `size` to a group, in which no swap of two saves more than `least_gain`.

    `clash` is topics × topics: what it costs for two to share a group, and 0 for a topic with itself.
    The search starts from the order that they have, so dealing again changes nothing.
    """
    everyone = np.arange(len(clash))
    place = everyone.copy()
    # Groups × topics: what each topic would clash with in each group.
    load = np.array([clash[start : start + size].sum(axis=0, dtype=float) for start in everyone[::size]])
    improved = True
    while improved:
        improved = False
        for one in everyone:
            group = place // size
            before = load[group[one], one] + load[group, everyone]
            after = load[group, one] + load[group[one]] - 2 * clash[one]
            change = np.where(group == group[one], np.inf, after - before)
            other = change.argmin()
            if change[other] < -least_gain:
                difference = clash[other].astype(float) - clash[one]
                load[group[one]] += difference
                load[group[other]] -= difference
                place[[one, other]] = place[[other, one]]
                improved = True
    return place.argsort()
