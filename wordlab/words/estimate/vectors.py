"""The meanings of texts. tools/build_vectors.py works out the library's beforehand, which only saves time."""

from collections.abc import Sequence

import numpy as np

from wordlab.words.estimate.encoder import encoder, unit
from wordlab.words.estimate.stored import stored_arrays, texts_of

FORMAT = 2
ROWS_AT_A_TIME = 512


class Vectors:
    """Many texts' unit vectors, in 8 bits until they are used."""

    def __init__(self, codes: np.ndarray) -> None:
        self._codes = codes
        self._scales = 1 / np.sqrt(np.einsum("ij,ij->i", codes, codes, dtype=np.int32), dtype=np.float32)

    def __getitem__(self, rows: np.ndarray | slice) -> np.ndarray:
        return self._codes[rows] * self._scales[rows, None]

    def cosines(self, directions: np.ndarray) -> np.ndarray:
        """Directions × texts."""
        starts = range(0, len(self._codes), ROWS_AT_A_TIME)
        parts = [self._codes[at : at + ROWS_AT_A_TIME].astype(np.float32) @ directions.T for at in starts]
        return np.concatenate(parts).T * self._scales


class Store:
    """Each vector is kept under its text, so a text that is new or changed is encoded afresh, and never mistaken."""

    def __init__(self) -> None:
        stored = stored_arrays("vectors.npz", FORMAT)
        self.axes = stored["axes"]
        self._codes = stored["codes"]
        self._rows = {text: row for row, text in enumerate(texts_of(stored["texts"]))}

    def lacks(self, texts: Sequence[str]) -> list[int]:
        """The positions of the texts that would have to be encoded."""
        return [at for at, text in enumerate(texts) if text not in self._rows]

    def codes_of(self, texts: Sequence[str]) -> np.ndarray:
        codes = self._codes[[self._rows.get(text, 0) for text in texts]]
        if lacking := self.lacks(texts):
            codes[lacking] = in_8_bits(meanings([texts[at] for at in lacking], self.axes))
        return codes


def meanings(texts: Sequence[str], axes: np.ndarray) -> np.ndarray:
    """The encoder's vectors, along the axes on which the library's texts differ most."""
    return unit(encoder()(texts) @ axes)


def in_8_bits(vectors: np.ndarray) -> np.ndarray:
    return np.round(127 * vectors / np.abs(vectors).max(axis=1, keepdims=True)).astype(np.int8)
