"""Texts as directions of meaning, from the model inside WordLlama's wheel."""

from collections.abc import Sequence
from importlib.metadata import distribution
from typing import Any

import numpy as np
from safetensors.numpy import load_file
from tokenizers import Tokenizer


class Embedding:
    """Reads WordLlama's files itself: its own loader may go to the network, and importing it sets up logging."""

    def __init__(self) -> None:
        locate = distribution("wordllama").locate_file
        tokenizer: Any = Tokenizer.from_file(str(locate("wordllama/tokenizers/l2_supercat_tokenizer_config.json")))
        self._tokenizer = tokenizer.compile() if hasattr(tokenizer, "compile") else tokenizer  # needed from 1.0 on
        weights = load_file(str(locate("wordllama/weights/l2_supercat_256.safetensors")))
        self._tokens = weights["embedding.weight"].astype(np.float32)

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector for each text."""
        # One at a time, since a batch starts threads, which warn in every process forked afterwards.
        tokens = [self._tokenizer.encode(text, add_special_tokens=False).ids for text in texts]
        lengths = np.array([len(ids) for ids in tokens])
        sums = np.zeros((len(texts), self._tokens.shape[1]), np.float32)
        for length in np.unique(lengths[lengths > 0]):
            rows = np.flatnonzero(lengths == length)
            sums[rows] = self._tokens[np.array([tokens[row] for row in rows])].sum(axis=1)
        return unit(sums)


def unit(vectors: np.ndarray) -> np.ndarray:
    return (vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)).astype(np.float32, copy=False)
