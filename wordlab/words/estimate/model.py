"""Weighing the evidence, with two small networks that tools/train_estimate.py fits to the library."""

import json
from collections.abc import Collection
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np

from wordlab.words.estimate.evidence import Evidence, best
from wordlab.words.estimate.knowledge import knowledge
from wordlab.words.estimate.phrase import phrase
from wordlab.words.shares import scaled_shares
from wordlab.words.wording import wording

FORMAT = 1
MOST_WORDS = 100
YIELDS = (2.5, 12.0)

Layers = list[np.ndarray]  # weights and biases, in turn


class Estimate(NamedTuple):
    words: tuple[str, ...]
    shares: tuple[float, ...]
    support: float  # the words that an adult is expected to say, of the first 20: low when the model is guessing


def estimate(topic: str, left_out: Collection[int] = (), weights: dict[str, Layers] | None = None) -> Estimate:
    """The likeliest answers to an English topic, without the library topics at the positions `left_out`."""
    weights, know = weights or shipped_weights(), knowledge()
    evidence = Evidence(know, phrase(topic), left_out)
    words, features = evidence.first_look()
    first = words, chances_from(features, weights["first"])
    words, features = evidence.second_look(*first)
    chances = chances_from(features, weights["second"])
    in30 = np.clip(np.exp(output(evidence.about_yield(*first), weights["yield"])), *YIELDS)
    chances[np.isin(words, know.numbers_of(wording(topic)))] = 0  # "fruit" is no answer to "Fruits"
    distinct: dict[str, int] = {}
    for at in best(chances, MOST_WORDS + 20):
        distinct.setdefault(wording(know.words[words[at]]).replace(" ", ""), at)
    kept = list(distinct.values())[:MOST_WORDS]
    shares = scaled_shares(-np.log1p(-chances[kept]), float(in30))
    return Estimate(tuple(know.shown[word] for word in words[kept]), shares, float(chances[kept[:20]].sum()))


def output(features: np.ndarray, layers: Layers) -> np.ndarray:
    for weights, biases in zip(layers[:-2:2], layers[1:-2:2]):
        features = np.maximum(features @ weights + biases, 0)
    return (features @ layers[-2] + layers[-1])[..., 0]


def chances_from(features: np.ndarray, layers: Layers) -> np.ndarray:
    return 1 / (1 + np.exp(-np.clip(output(features, layers), -20, 5).astype(float)))


@cache
def shipped_weights() -> dict[str, Layers]:
    stored = json.loads((files("wordlab.words") / "data" / "estimate" / "weights.json").read_text(encoding="utf-8"))
    if stored.pop("format") != FORMAT:
        raise ValueError("weights.json is from another version of wordlab. Reinstall wordlab.")
    return {name: [np.array(layer, np.float32) for layer in layers] for name, layers in stored.items()}
