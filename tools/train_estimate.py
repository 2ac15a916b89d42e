"""Fit the two networks that rank an estimate's answers: each library topic is predicted with its own list left out.

python tools/train_estimate.py

It takes about five minutes, and uses no human data. Then run calibrate_estimate.py, which also scores the result.
Adding library topics needs no new fit; changing the evidence does.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from estimate_examples import Example, all_examples, save

from wordlab.words.estimate.evidence import Evidence, evidence_of
from wordlab.words.estimate.network import Layers, Networks, shipped_networks

HIDDEN = {"neighbours": (32, 16), "words": (64, 24)}
EPOCHS = 6
BATCH = 512
RATE = 0.004
DECAY = 0.05
WRONG_KEPT = 0.3  # most candidates are wrong, so a sample of those stands for the rest


class Samples(NamedTuple):
    features: np.ndarray
    targets: np.ndarray
    counts: np.ndarray  # how many each stands for


def fit_network(samples: list[Samples], hidden: tuple[int, ...], rng: np.random.Generator) -> Layers:
    """A network whose output is the log odds of the target, fitted by Adam with weight decay."""
    features, targets, counts = (np.concatenate(part, dtype=np.float32) for part in zip(*samples))
    mean = features.mean(axis=0, dtype=float).astype(np.float32)
    features -= mean
    spread = features.std(axis=0) + 1e-3
    features /= spread
    layers = []
    for inputs, outputs in pairwise((features.shape[1], *hidden, 1)):
        layers += [rng.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32), np.zeros(outputs, np.float32)]
    layers[-1] -= 4
    means = [np.zeros_like(layer) for layer in layers]
    squares = [np.zeros_like(layer) for layer in layers]
    orders = (rng.permutation(len(targets)) for _ in range(EPOCHS))
    batches = [batch for order in orders for batch in np.array_split(order, len(targets) // BATCH)]
    for step, rows in enumerate(batches, 1):
        rate = RATE * min(step / 100, 1 - step / len(batches))
        for at, slope in enumerate(slopes(layers, Samples(features[rows], targets[rows], counts[rows]))):
            means[at] += 0.1 * (slope - means[at])
            squares[at] += max(0.005, 1 / step) * (slope**2 - squares[at])
            decay = DECAY * layers[at] if layers[at].ndim == 2 else 0
            layers[at] -= rate * (means[at] / (np.sqrt(squares[at]) + 1e-8) + decay)
    return [layers[0] / spread[:, None], layers[1] - (mean / spread) @ layers[0], *layers[2:]]


def slopes(layers: Layers, batch: Samples) -> Layers:
    """The gradient of the cross-entropy, by back-propagation."""
    inputs = [batch.features]
    for weights, biases in zip(layers[:-2:2], layers[1:-2:2]):
        inputs.append(np.maximum(inputs[-1] @ weights + biases, 0))
    chances = 1 / (1 + np.exp(-np.clip(inputs[-1] @ layers[-2] + layers[-1], -30, 30)))
    error = (chances - batch.targets[:, None]) * batch.counts[:, None] / len(chances)
    found: Layers = []
    for weights, given in zip(layers[-2::-2], inputs[::-1]):
        found = [given.T @ error, error.sum(axis=0), *found]
        error = (error @ weights.T) * (given > 0)
    return found


def about_neighbours(example: Example) -> Samples:
    overlaps = example.overlaps()
    return Samples(example.near.features, overlaps, np.full(len(overlaps), example.weight))


def about_words(example: Example, evidence: Evidence, rng: np.random.Generator) -> Samples:
    shares = example.shares()[evidence.words]
    kept = (shares > 0) | (rng.random(len(shares)) < WRONG_KEPT)
    counts = np.where(shares[kept] > 0, 1, 1 / WRONG_KEPT) * example.weight
    return Samples(evidence.features[kept], shares[kept], counts)


def fit(examples: list[Example]) -> Networks:
    rng = np.random.default_rng(1)
    networks = {"neighbours": fit_network(list(map(about_neighbours, examples)), HIDDEN["neighbours"], rng)}
    samples = [about_words(example, evidence_of(example.near, networks), rng) for example in examples]
    networks["words"] = fit_network(samples, HIDDEN["words"], rng)
    return networks


def main() -> None:
    examples = [example for example in all_examples() if not example.is_held_back]
    save(shipped_networks() | fit(examples))


if __name__ == "__main__":
    main()
