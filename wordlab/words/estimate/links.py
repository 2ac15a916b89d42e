"""Weighted links from one numbered set to another, such as senses to words."""

from typing import Self

import numpy as np


class Links:
    """A sparse matrix that visits only the rows in use, since a topic touches few of them."""

    def __init__(self, counts: np.ndarray, targets: np.ndarray, weights: np.ndarray, size: int) -> None:
        """Each source in turn has `counts` of the links, and `size` is how many targets there could be."""
        self.counts = counts.astype(np.int32)
        self.starts = np.cumsum(self.counts, dtype=np.int32) - self.counts
        self.targets = targets.astype(np.int32)
        self.weights = weights.astype(np.float32)
        self.size = size

    def reversed(self) -> Self:
        sources = np.repeat(np.arange(len(self.counts), dtype=np.int32), self.counts)
        order = np.argsort(self.targets)
        counts = np.bincount(self.targets, minlength=self.size)
        return type(self)(counts, sources[order], self.weights[order], len(self.counts))

    def of(self, rows: np.ndarray) -> np.ndarray:
        """The positions of these rows' links."""
        counts = self.counts[rows]
        return np.repeat(self.starts[rows] - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum())

    def spread(self, amounts: np.ndarray) -> np.ndarray:
        """What each target receives when every source sends its amount along its links."""
        rows = np.flatnonzero(amounts != 0)
        return self.send(rows, amounts[rows])

    def send(self, rows: np.ndarray, amounts: np.ndarray | float = 1.0) -> np.ndarray:
        """As `spread`, from the given rows alone."""
        at = self.of(rows)
        sent = np.repeat(np.broadcast_to(amounts, rows.shape), self.counts[rows]) * self.weights[at]
        return np.bincount(self.targets[at], sent, self.size).astype(float, copy=False)

    def gather(self, rows: np.ndarray, values: np.ndarray) -> np.ndarray:
        """For each of these rows, the weighted sum of its targets' values. `values` is any number of lines × size."""
        at = self.of(rows)
        owners = np.repeat(np.arange(len(rows)), self.counts[rows])
        return np.array(
            [np.bincount(owners, line, len(rows)) for line in values[:, self.targets[at]] * self.weights[at]]
        )
