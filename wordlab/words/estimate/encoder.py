"""Texts as directions of meaning, by the sentence model all-MiniLM-L6-v2, which tools/build_encoder.py stores.

It is run in NumPy because the usual runtimes are larger than the model, and some computers have no build of them.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

import numpy as np

from wordlab.words.alphabets import without_accents
from wordlab.words.estimate.stored import numbered, stored_arrays, texts_of

FORMAT = 1
LAYERS = 6
TOP = range(4, LAYERS)  # the layers that can be replaced by ones trained for another purpose
HEADS = 12
WIDTH = 384
MOST_PIECES = 48
PIECES_AT_A_TIME = 512

Weights = Mapping[str, np.ndarray]


class Encoder:
    """A BERT network. Its matrices stay in 8 bits, with a scale for each row, until the moment that they are used."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._pieces = numbered(texts_of(weights["pieces"]))

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        """A unit vector for each text."""
        return self.with_tops(texts, [self.weights])[0]

    def with_tops(self, texts: Sequence[str], tops: Sequence[Weights]) -> np.ndarray:
        """Tops × texts × WIDTH: the vectors with each of these in place of the top layers."""
        vectors = np.zeros((len(tops), len(texts), WIDTH), np.float32)
        for batch, states in self.below_top(texts):
            vectors[:, batch] = [_through(states, TOP, top).mean(axis=1) for top in tops]
        return unit(vectors)

    def below_top(self, texts: Sequence[str]) -> Iterator[tuple[list[int], np.ndarray]]:
        """The positions of some of the texts, and what each of their pieces means on reaching the top layers."""
        pieces = [self.pieces_of(text) for text in texts]
        for batch in _batches(pieces):
            numbers = np.array([pieces[at] for at in batch])
            states = self.weights["words"][numbers] * self.weights["words.scale"][numbers, None]
            states = _normalised(states + self.weights["places"][: numbers.shape[1]], self.weights, "norm")
            yield batch, _through(states, range(TOP.start), self.weights)

    def pieces_of(self, text: str) -> list[int]:
        """The numbers of a text's word pieces, between the marks for its start and its end."""
        words = re.findall(r"[^\W_]+|\S", without_accents(text.lower().replace("’", "'")))
        pieces = [piece for word in words for piece in self._split(word)]
        return [self._pieces[piece] for piece in ("[CLS]", *pieces[: MOST_PIECES - 2], "[SEP]")]

    def _split(self, word: str) -> list[str]:
        """The longest piece that the word starts with, and so on to its end."""
        pieces: list[str] = []
        while word:
            mark = "##" if pieces else ""
            length = next((n for n in range(len(word), 0, -1) if mark + word[:n] in self._pieces), None)
            if length is None:
                return ["[UNK]"]
            pieces.append(mark + word[:length])
            word = word[length:]
        return pieces


def _through(states: np.ndarray, layers: range, weights: Weights) -> np.ndarray:
    """Texts × pieces × WIDTH, before and after these layers."""
    shape = states.shape
    states = states.reshape(-1, WIDTH)
    for layer in layers:
        attended = _linear(_attention(states, weights, layer, shape[0]), weights, f"{layer}.attended")
        states = _normalised(states + attended, weights, f"{layer}.attended.norm")
        widened = _gelu(_linear(states, weights, f"{layer}.widened"))
        states = _normalised(states + _linear(widened, weights, f"{layer}.narrowed"), weights, f"{layer}.narrowed.norm")
    return states.reshape(shape)


def _attention(states: np.ndarray, weights: Weights, layer: int, texts: int) -> np.ndarray:
    """What each piece takes from the others of its text."""

    def by_head(name: str) -> np.ndarray:
        return _linear(states, weights, f"{layer}.{name}").reshape(texts, -1, HEADS, WIDTH // HEADS).swapaxes(1, 2)

    scores = by_head("query") @ by_head("key").swapaxes(2, 3) / (WIDTH // HEADS) ** 0.5
    attention = np.exp(scores - scores.max(axis=-1, keepdims=True))
    attention /= attention.sum(axis=-1, keepdims=True)
    return (attention @ by_head("value")).swapaxes(1, 2).reshape(-1, WIDTH)


def _linear(states: np.ndarray, weights: Weights, name: str) -> np.ndarray:
    product = states @ weights[name].astype(np.float32).T
    product *= weights[f"{name}.scale"]
    product += weights[f"{name}.bias"]
    return product


def _normalised(states: np.ndarray, weights: Weights, name: str) -> np.ndarray:
    centred = states - states.mean(axis=-1, keepdims=True)
    centred /= np.sqrt((centred * centred).mean(axis=-1, keepdims=True) + 1e-12)
    return centred * weights[name] + weights[f"{name}.bias"]


@cache
def encoder() -> Encoder:
    return Encoder(stored_arrays("encoder.npz", FORMAT))


def unit(vectors: np.ndarray) -> np.ndarray:
    """Each vector at a length of 1."""
    return (vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)).astype(np.float32, copy=False)


def _batches(pieces: list[list[int]]) -> Iterator[list[int]]:
    """Positions of texts of one length, so that none needs padding."""
    by_length = defaultdict(list)
    for at, each in enumerate(pieces):
        by_length[len(each)].append(at)
    for length, positions in by_length.items():
        size = PIECES_AT_A_TIME // length
        for start in range(0, len(positions), size):
            yield positions[start : start + size]


def _gelu(x: np.ndarray) -> np.ndarray:
    """The usual approximation, since NumPy has no error function."""
    return 0.5 * x * (1 + np.tanh(x * (0.7978846 + 0.0356774 * x * x)))
