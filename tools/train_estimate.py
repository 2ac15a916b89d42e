"""Fit the estimate's weights to the library: each topic is predicted with its own list left out.

python tools/train_estimate.py            # writes the weights
python tools/train_estimate.py --check    # fits on four topics in five, scores the fifth, and writes nothing

No human data is used. Adding library topics needs no new fit; changing the evidence does.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordlab.words.estimate.evidence import Evidence
from wordlab.words.estimate.knowledge import knowledge
from wordlab.words.estimate.model import FORMAT, Layers, chances_from, estimate
from wordlab.words.estimate.phrase import phrase
from wordlab.words.estimate.synonyms import same_topics
from wordlab.words.wording import wording

TARGET = Path(__file__).parent.parent / "wordlab" / "words" / "data" / "estimate" / "weights.json"
HIDDEN, EPOCHS, BATCH, RATE, DECAY = (40, 16), 7, 512, 0.004, 0.05
WRONG_KEPT = 0.3  # most candidates are wrong, so a sample of those stands for the rest
RIDGE = 30


class Example(NamedTuple):
    topic: int
    text: str
    left_out: frozenset[int]


def all_examples() -> Iterator[Example]:
    """Each topic as it is printed, and every second one in another wording too."""
    for index, entry in enumerate(knowledge().entries):
        for text in (entry.topic, *entry.also[: index % 2]):
            yield Example(index, text, same_topics(entry.topic) | same_topics(text))


def fit_network(features: np.ndarray, shares: np.ndarray, counts: np.ndarray, rng: np.random.Generator) -> Layers:
    """A network whose output is the log odds of a share, fitted by Adam with weight decay."""
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-3
    features, sizes = (features - mean) / spread, (features.shape[1], *HIDDEN, 1)
    layers = [part for a, b in pairwise(sizes) for part in (rng.normal(0, a**-0.5, (a, b)), np.zeros(b))]
    layers = [layer.astype(np.float32) for layer in layers]
    layers[-1] -= 4
    first, second = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    batches = [b for _ in range(EPOCHS) for b in np.array_split(rng.permutation(len(shares)), len(shares) // BATCH)]
    for step, rows in enumerate(batches, 1):
        rate = RATE * min(step / 100, 1 - step / len(batches))
        for i, slope in enumerate(slopes(layers, features[rows], shares[rows], counts[rows])):
            first[i] += 0.1 * (slope - first[i])
            second[i] += max(0.005, 1 / step) * (slope**2 - second[i])
            layers[i] -= rate * (first[i] / (np.sqrt(second[i]) + 1e-8) + DECAY * layers[i] * (i % 2 == 0))
    return [layers[0] / spread[:, None], layers[1] - (mean / spread) @ layers[0], *layers[2:]]


def slopes(layers: Layers, features: np.ndarray, shares: np.ndarray, counts: np.ndarray) -> Layers:
    """The gradient of the cross-entropy, by back-propagation."""
    inputs = [features]
    for weights, biases in zip(layers[:-2:2], layers[1:-2:2]):
        inputs.append(np.maximum(inputs[-1] @ weights + biases, 0))
    chances = 1 / (1 + np.exp(-np.clip(inputs[-1] @ layers[-2] + layers[-1], -30, 30)))
    error, found = (chances - shares[:, None]) * counts[:, None] / len(shares), []
    for weights, given in zip(layers[-2::-2], inputs[::-1]):
        found = [given.T @ error, error.sum(axis=0), *found]
        error = (error @ weights.T) * (given > 0)
    return found


def fit_line(features: np.ndarray, targets: np.ndarray) -> Layers:
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-6
    scaled = (features - mean) / spread
    weights = np.linalg.solve(scaled.T @ scaled + RIDGE * np.eye(len(mean)), scaled.T @ targets) / spread
    return [weights[:, None], np.array([targets.mean() - mean @ weights])]


def fit(examples: list[Example]) -> dict[str, Layers]:
    know, rng, weights = knowledge(), np.random.default_rng(1), {}
    for look in ("first", "second"):
        samples, about_yield = [], []
        for example in examples:
            evidence = Evidence(know, phrase(example.text), example.left_out)
            words, features = evidence.first_look()
            if look == "second":
                chances = chances_from(features, weights["first"])
                first_words, (words, features) = words, evidence.second_look(words, chances)
                about_yield.append(evidence.about_yield(first_words, chances))
            shares = np.minimum(know.lists.send(np.array([example.topic]))[words], 1).astype(np.float32)
            kept = (shares > 0) | (rng.random(len(words)) < WRONG_KEPT)
            samples.append((features[kept], shares[kept], np.where(shares[kept] > 0, 1, 1 / WRONG_KEPT).astype("f")))
        weights[look] = fit_network(*map(np.concatenate, zip(*samples)), rng)
    weights["yield"] = fit_line(np.array(about_yield), np.log(know.yields[[example.topic for example in examples]]))
    return weights


def check(examples: list[Example], weights: dict[str, Layers]) -> None:
    found, yields = [], []
    for example in examples:
        entry, guess = knowledge().entries[example.topic], estimate(example.text, example.left_out, weights)
        listed = set(map(wording, entry.answers[:20]))
        found.append(len(listed & set(map(wording, guess.words[:20]))) / len(listed))
        yields.append(np.log([knowledge().yields[example.topic], sum(guess.shares)]))
    print(f"{len(examples)} wordings: {np.mean(found):.1%} of the list's top 20 in the estimate's top 20")
    print(f"Yield: correlation {np.corrcoef(np.transpose(yields))[0, 1]:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--check", action="store_true")
    examples = list(all_examples())
    if parser.parse_args().check:
        check([e for e in examples if not e.topic % 5], fit([e for e in examples if e.topic % 5]))
        return
    rounded = {name: [a.astype(float).round(5).tolist() for a in layers] for name, layers in fit(examples).items()}
    TARGET.write_text(json.dumps({"format": FORMAT, **rounded}, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
