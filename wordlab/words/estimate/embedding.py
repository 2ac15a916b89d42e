"""Texts as directions of meaning, from the word vectors that tools/build_vectors.py stores."""

import re
from collections.abc import Sequence

import numpy as np

from wordlab.words.estimate.stored import stored_arrays

FORMAT = 1
_SLIGHT = frozenset({"a", "an", "the", "of", "and", "to", "in", "on", "s"})


class Embedding:
    """Each vector is stored as codes, one for each of its pieces, which `_books` turns back into numbers."""

    def __init__(self) -> None:
        stored = stored_arrays("vectors.npz", FORMAT)
        rows = {word: row for row, word in enumerate(stored["spellings"].tobytes().decode().split("\n"))}
        self._rows = {word.lower(): row for word, row in rows.items()} | rows
        self._codes, self._books = stored["codes"], stored["books"].astype(np.float32)

    def __contains__(self, word: str) -> bool:
        return word.lower() in self._rows

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        """For each text, the mean direction of its words, or zeros if none has a vector."""
        rows = [self._rows_of(text) for text in texts]
        lengths, pieces = np.array([len(each) for each in rows]), np.arange(len(self._books))
        sums = np.zeros((len(texts), len(pieces) * self._books.shape[2]), np.float32)
        for length in np.unique(lengths[lengths > 0]):
            at = np.flatnonzero(lengths == length)
            codes = self._codes[np.array([rows[i] for i in at])]
            sums[at] = self._books[pieces, codes].sum(axis=1).reshape(len(at), -1)
        return unit(sums)

    def _rows_of(self, text: str) -> list[int]:
        words = [text] if text.isalpha() else [word for word in re.findall(r"\w+", text) if word not in _SLIGHT]
        return [self._rows.get(word) or self._rows[word.lower()] for word in words if word in self]


def unit(vectors: np.ndarray) -> np.ndarray:
    return (vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)).astype(np.float32, copy=False)
