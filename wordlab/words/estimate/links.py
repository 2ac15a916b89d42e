"""Weighted links from one numbered set to another, such as senses to words."""

from typing import Self

import numpy as np


class Links:
    """A sparse matrix that visits only the rows in use, since a topic touches few of them."""

    def __init__(self, sources: np.ndarray, targets: np.ndarray, weights: np.ndarray, shape: tuple[int, int]) -> None:
        order = np.argsort(sources, kind="stable")
        self.sources, self.targets, self.weights, self.shape = sources[order], targets[order], weights[order], shape
        self.counts = np.bincount(sources, minlength=shape[0])
        self.starts = np.cumsum(self.counts) - self.counts

    def reversed(self) -> Self:
        return type(self)(self.targets, self.sources, self.weights, self.shape[::-1])

    def of(self, rows: np.ndarray) -> np.ndarray:
        """The positions of these rows' links."""
        counts = self.counts[rows]
        return np.repeat(self.starts[rows] - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum())

    def spread(self, amounts: np.ndarray) -> np.ndarray:
        """What each target receives when every source sends its amount along its links."""
        rows = np.flatnonzero(amounts > 0)
        return self.send(rows, amounts[rows])

    def send(self, rows: np.ndarray, amounts: np.ndarray | float = 1.0) -> np.ndarray:
        """As `spread`, from the given rows alone."""
        at = self.of(rows)
        sent = np.repeat(np.broadcast_to(amounts, rows.shape), self.counts[rows]) * self.weights[at]
        return np.bincount(self.targets[at], sent, self.shape[1]).astype(float, copy=False)
