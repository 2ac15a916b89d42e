"""Fit the estimate's networks to the library: each topic is predicted with its own list left out.

python tools/train_estimate.py

It fits on four topics in five, and prints its scores on the fifth. It takes about five minutes.
No human data is used. Adding library topics needs no new fit; changing the evidence does.
"""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.words.estimate.aims import aims_of, tops
from wordlab.words.estimate.evidence import Evidence
from wordlab.words.estimate.knowledge import knowledge
from wordlab.words.estimate.model import FIRST, SECOND_LIST, Ranking, evidence_of, ranked, summary_of
from wordlab.words.estimate.neighbours import Neighbours
from wordlab.words.estimate.network import FORMAT, Layers, Networks, output
from wordlab.words.estimate.synonyms import same_topics

TARGET = Path(__file__).parent.parent / "wordlab" / "words" / "data" / "estimate" / "networks.npz"
HIDDEN = {"neighbours": (32, 16), "words": (64, 24)}
EPOCHS = 6
BATCH = 512
RATE = 0.004
DECAY = 0.05
WRONG_KEPT = 0.3  # most candidates are wrong, so a sample of those stands for the rest
REWORDED = 6  # one topic in this many is also asked in other words, with its list in the library
KINDS_WEIGHT = 2.5
RIDGE = 30


class Example(NamedTuple):
    topic: int
    near: Neighbours

    @property
    def is_reworded(self) -> bool:
        return bool(self.near.in_use[self.topic])

    @property
    def weight(self) -> float:
        """Topics that ask for a kind of thing are few in the library, and common in decks."""
        topic = self.near.phrase
        return KINDS_WEIGHT if len(topic.words) <= 3 and not topic.frame else 1

    def shares(self) -> np.ndarray:
        """The right answer: each word's share in the topic's own list."""
        return np.minimum(knowledge().lists.send(np.array([self.topic])), 1)


class Samples(NamedTuple):
    features: np.ndarray
    targets: np.ndarray
    counts: np.ndarray  # how many each stands for


def all_examples() -> Iterator[Example]:
    """Most typed topics are new to the library, but some are one of its own in other words."""
    know = knowledge()
    for top in tops():
        unseen = [(index, entry) for index, entry in enumerate(know.entries) if entry.topic not in top.seen]
        for (index, entry), aim in zip(unseen, aims_of([entry.topic for _, entry in unseen], [top])):
            yield Example(index, Neighbours(know, entry.topic, aim, same_topics(entry.topic)))
        reworded = [(index, entry.also[0]) for index, entry in unseen if entry.also and index % REWORDED == 0]
        for (index, text), aim in zip(reworded, aims_of([text for _, text in reworded], [top])):
            yield Example(index, Neighbours(know, text, aim, hide_wording=True))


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


def fit_line(features: np.ndarray, targets: np.ndarray, counts: np.ndarray) -> Layers:
    mean = np.average(features, axis=0, weights=counts)
    spread = features.std(axis=0) + 1e-6
    scaled = (features - mean) / spread
    weighted = scaled.T * counts
    weights = np.linalg.solve(weighted @ scaled + RIDGE * np.eye(len(mean)), weighted @ targets) / spread
    return [weights[:, None], np.array([np.average(targets, weights=counts) - mean @ weights])]


def about_neighbours(example: Example) -> Samples:
    """The target is the cosine between a neighbour's list and the topic's own."""
    know = knowledge()
    near = example.near
    shared = know.lists.gather(near.topics, example.shares()[None])[0]
    overlaps = np.minimum(shared / know.list_norms[near.topics] / know.list_norms[example.topic], 1)
    return Samples(near.features, overlaps, np.full(len(overlaps), example.weight))


def about_words(example: Example, evidence: Evidence, rng: np.random.Generator) -> Samples:
    shares = example.shares()[evidence.words]
    kept = (shares > 0) | (rng.random(len(shares)) < WRONG_KEPT)
    return Samples(
        evidence.features[kept], shares[kept], np.where(shares[kept] > 0, 1, 1 / WRONG_KEPT) * example.weight
    )


def found(example: Example, ranking: Ranking) -> float:
    """How much of the topic's own list our first words hold. Squared, since a survey counts only first answers."""
    weights = example.shares() ** 2
    held = weights[ranking.words[:FIRST]].sum() / weights.sum()
    return held * SECOND_LIST if example.is_reworded else held


def fit(examples: list[Example]) -> Networks:
    rng = np.random.default_rng(1)
    networks = {"neighbours": fit_network(list(map(about_neighbours, examples)), HIDDEN["neighbours"], rng)}
    samples = [about_words(example, evidence_of(example.near, networks), rng) for example in examples]
    networks["words"] = fit_network(samples, HIDDEN["words"], rng)
    examples = examples[::2]  # a line needs fewer
    summaries = []
    worths = []
    for example in examples:
        evidence = evidence_of(example.near, networks)
        ranking = ranked(evidence, networks)
        summaries.append(summary_of(evidence, ranking))
        worths.append(found(example, ranking))
    yields = knowledge().yields[[example.topic for example in examples]]
    counts = np.array([example.weight for example in examples])
    networks["yield"] = fit_line(np.array(summaries), np.log(yields), counts)
    networks["found"] = fit_line(np.array(summaries), np.array(worths), counts)
    return networks


def initials(words: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """The share of answers that each of a to z begins."""
    spellings = knowledge().vocabulary.words
    places = np.array([ascii_lowercase.find(spellings[word][0].lower()) for word in words])
    sums = np.bincount(places[places >= 0], shares[places >= 0], len(ascii_lowercase))
    return sums / (sums.sum() + 1e-9)


def check(examples: list[Example], networks: Networks) -> None:
    know = knowledge()
    rows = []
    for example in examples:
        evidence = evidence_of(example.near, networks)
        ranking = ranked(evidence, networks)
        summary = summary_of(evidence, ranking)
        own = know.lists.of(np.array([example.topic]))
        rows.append(
            {
                "reworded": example.is_reworded,
                "found": found(example, ranking),
                "expected": output(summary, networks["found"]),
                "yield": np.log(know.yields[example.topic]),
                "expected yield": output(summary, networks["yield"]),
                "initials": initials(know.lists.targets[own], know.lists.weights[own]),
                "expected initials": initials(ranking.words, ranking.chances),
            }
        )
    scored = pd.DataFrame(rows)
    left_out = scored[~scored.reworded]
    blind = np.stack(scored.initials).mean(axis=0)
    print(f"{len(left_out)} topics left out: found {left_out.found.mean():.1%}")
    print(f"Yield: correlation {left_out['yield'].corr(left_out['expected yield']):.2f}")
    for _, fifth in scored.groupby(pd.qcut(scored.expected, 5)):
        towards_blind = blind - np.stack(fifth["expected initials"])
        errors = np.stack(fifth.initials - fifth["expected initials"])
        best_share = (errors * towards_blind).sum() / (towards_blind**2).sum()
        print(
            f"Trust {fifth.expected.mean() / SECOND_LIST:.2f}: found {fifth.found.mean():.0%}, expected "
            f"{fifth.expected.mean():.0%}; best blind share {best_share:.2f}"
        )


def save(networks: Networks) -> None:
    layers = {f"{name}.{at}": layer for name, its in networks.items() for at, layer in enumerate(its)}
    np.savez(TARGET, format=FORMAT, **{key: layer.astype(np.float32) for key, layer in layers.items()})


def main() -> None:
    examples = list(all_examples())
    networks = fit([example for example in examples if example.topic % 5])
    save(networks)
    check([example for example in examples if not example.topic % 5], networks)


if __name__ == "__main__":
    main()
