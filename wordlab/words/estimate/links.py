"""Weighted links from one numbered set to another, such as senses to words."""

from typing import Self

import numpy as np


class Links:
    """A sparse matrix that visits only the rows in use, since a topic touches few of them."""

    def __init__(self, counts: np.ndarray, targets: np.ndarray, size: int, weights: np.ndarray | None = None) -> None:
        """Each source in turn has `counts` of the links, to some of `size` targets. Without weights, each weighs 1."""
        self.counts = counts.astype(np.int32)
        self.starts = np.cumsum(self.counts, dtype=np.int32) - self.counts
        self.targets = targets.astype(np.int32)
        self.size = size
        self._is_weighted = weights is not None
        self.weights = np.broadcast_to(np.float32(1), len(targets)) if weights is None else weights.astype(np.float32)

    def reversed(self) -> Self:
        """The same links, from each target back to its sources."""
        sources = np.repeat(np.arange(len(self.counts), dtype=np.int32), self.counts)
        order = np.argsort(self.targets)
        counts = np.bincount(self.targets, minlength=self.size)
        weights = self.weights[order] if self._is_weighted else None
        return type(self)(counts, sources[order], len(self.counts), weights)

    def of(self, rows: np.ndarray) -> np.ndarray:
        """The positions of these rows' links."""
        counts = self.counts[rows]
        return np.repeat(self.starts[rows] - (np.cumsum(counts) - counts), counts) + np.arange(counts.sum())

    def targets_of(self, rows: np.ndarray) -> np.ndarray:
        """Where these rows' links lead."""
        return self.targets[self.of(rows)]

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
        weighted = values[:, self.targets[at]] * self.weights[at]
        return np.array([np.bincount(owners, line, len(rows)) for line in weighted])
