"""The small networks that weigh evidence. The scripts in tools/ fit them to the library."""

import numpy as np

from wordlab.words.estimate.stored import in_groups, stored_arrays

FORMAT = 3

Layers = list[np.ndarray]  # weights and biases, in turn
Networks = dict[str, Layers]


def output(features: np.ndarray, layers: Layers) -> np.ndarray:
    """One number for each row of features. A network of one layer is a line."""
    for weights, biases in zip(layers[:-2:2], layers[1:-2:2]):
        features = np.maximum(features @ weights + biases, 0)
    return (features @ layers[-2] + layers[-1])[..., 0]


def chances_from(features: np.ndarray, layers: Layers) -> np.ndarray:
    """The output of a network that gives log odds, as chances."""
    return 1 / (1 + np.exp(-np.clip(output(features, layers), -20, 5).astype(float)))


def shipped_networks() -> Networks:
    groups = in_groups(stored_arrays("networks.npz", FORMAT))
    return {name: list(layers.values()) for name, layers in groups.items()}


def best(scores: np.ndarray, count: int) -> np.ndarray:
    """The positions of the highest scores above zero, highest first."""
    above = np.flatnonzero(scores > 0)
    if len(above) > count:
        above = above[scores[above] >= np.partition(scores[above], -count)[-count]]
    return above[np.argsort(-scores[above], kind="stable")[:count]]


def softly_best(scores: np.ndarray, softness: float) -> np.ndarray:
    """Weights that sum to 1 and favour the highest scores."""
    weights = np.exp((scores - scores.max()) / softness)
    return weights / weights.sum()
