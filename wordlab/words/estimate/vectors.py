"""The meanings of texts. tools/build_vectors.py works out the library's beforehand, which only saves time."""

from collections.abc import Iterator, Sequence

import numpy as np

from wordlab.words.estimate.encoder import encoder, unit
from wordlab.words.estimate.stored import numbered, stored_arrays, texts_of

FORMAT = 2
ROWS_AT_A_TIME = 512


class Vectors:
    """Many texts' unit vectors, in 8 bits until they are used."""

    def __init__(self, codes: np.ndarray) -> None:
        self._codes = codes
        squared_lengths = np.concatenate([np.vecdot(rows, rows) for rows in self._in_floats()])
        self._scales = 1 / np.sqrt(squared_lengths)

    def __getitem__(self, rows: np.ndarray | slice) -> np.ndarray:
        return self._codes[rows] * self._scales[rows, None]

    def cosines(self, directions: np.ndarray) -> np.ndarray:
        """Directions × texts."""
        return np.concatenate([rows @ directions.T for rows in self._in_floats()]).T * self._scales

    def _in_floats(self) -> Iterator[np.ndarray]:
        """A few rows at a time, since all of them would take four times the memory."""
        for start in range(0, len(self._codes), ROWS_AT_A_TIME):
            yield self._codes[start : start + ROWS_AT_A_TIME].astype(np.float32)


class Store:
    """Each vector is kept under its text, so a text that is new or changed is encoded afresh, and never mistaken."""

    def __init__(self) -> None:
        stored = stored_arrays("vectors.npz", FORMAT)
        self.axes = stored["axes"]
        self._codes = stored["codes"]
        self._rows = numbered(texts_of(stored["texts"]))

    def __contains__(self, text: str) -> bool:
        return text in self._rows

    def codes_of(self, texts: Sequence[str]) -> np.ndarray:
        """Each text's vector, in 8 bits."""
        rows = np.array([self._rows.get(text, -1) for text in texts])
        codes = self._codes[rows]
        lacking = np.flatnonzero(rows < 0).tolist()
        if lacking:
            codes[lacking] = in_8_bits(meanings([texts[at] for at in lacking], self.axes))
        return codes


def meanings(texts: Sequence[str], axes: np.ndarray) -> np.ndarray:
    """The encoder's vectors, along the axes on which the library's texts differ most."""
    return unit(encoder()(texts) @ axes)


def in_8_bits(vectors: np.ndarray) -> np.ndarray:
    return np.round(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
