"""What WordNet says of a topic: its kinds, its parts, and the words that it defines."""

from collections.abc import Collection, Sequence
from itertools import pairwise

import numpy as np

from wordlab.words.estimate.phrase import LINKING, Phrase
from wordlab.words.estimate.wordnet import WordNet

Clues = dict[str, np.ndarray]


def wordnet_clues(net: WordNet, topic: Phrase) -> Clues:
    """Each clue is an amount for each word that WordNet offers."""
    about = topic.narrowing or topic.subject
    head = _noun_senses(net, [] if topic.frame == "thing" else [topic.head])
    whole = _noun_senses(net, _compounds(topic)) if topic.narrowing else head
    narrowing = _senses(net, _terms(net, about))
    kinds = net.below(head)
    parts = net.parts.spread(narrowing + 0.5 * net.parents.spread(narrowing))
    mentions = _mentions(net, about)
    kinds_of_mentions = net.kinds.spread(mentions)
    by_sense = {
        "kinds": kinds,
        "whole kinds": net.below(whole),
        "narrow kinds": net.below(narrowing, 3),
        "parts": parts + 0.5 * net.parts.spread(parts),
        "related": narrowing + net.related.spread(narrowing),
        "defined by": mentions + 0.3 * kinds_of_mentions,
        "kinds defined by": np.sqrt(kinds * (mentions + kinds_of_mentions + parts)),
    }
    clues = {name: net.words.spread(senses) for name, senses in by_sense.items()}
    clues["defining"] = net.defining.spread(narrowing + whole + 0.2 * mentions)
    return {name: clue[: net.offered] for name, clue in clues.items()}


def kin_of(net: WordNet, words: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """For each word that WordNet offers, how far it is of one kind with these."""
    known = words < net.offered
    senses = net.senses.send(words[known], weights[known])
    parents = net.parents.spread(senses)
    return net.words.spread(net.kinds.spread(parents + 0.5 * net.parents.spread(parents)))[: net.offered]


def _compounds(topic: Phrase) -> list[str]:
    """Runs of the topic's words that WordNet may have as one, such as "musical instrument"."""
    spans = (topic.words, topic.noun[-2:], topic.noun[-1:] + topic.narrowing[-1:])
    return [" ".join(span) for span in spans if len(span) > 1]


def _terms(net: WordNet, words: Sequence[str]) -> list[str]:
    """The words, or the pairs among them that have a meaning of their own: new york."""
    pairs = [pair for pair in map(" ".join, pairwise(words)) if len(net.numbers_of(pair))]
    paired = " ".join(pairs).split()
    return [*pairs, *(word for word in words if word not in paired and word not in LINKING)]


def _senses(net: WordNet, terms: Collection[str]) -> np.ndarray:
    return net.senses.send(net.numbers_of(*terms), 1 / max(len(terms), 1))


def _noun_senses(net: WordNet, terms: Collection[str]) -> np.ndarray:
    """A word that names a topic is likelier to mean a sense that has many kinds."""
    senses = _senses(net, terms)
    used = np.flatnonzero(senses != 0)
    senses[used] *= net.is_noun[used] * np.sqrt(net.kinds.counts[used])
    senses[used] /= senses[used].max(initial=0) + 1e-9
    return senses


def _mentions(net: WordNet, words: Collection[str]) -> np.ndarray:
    """For each sense, how much of these words its definition holds. Rare words count for more."""
    numbers = net.numbers_of(*words)
    numbers = numbers[net.defined.counts[numbers] > 0]
    weights = 1 / np.log(3 + net.defined.counts[numbers])
    return net.defined.send(numbers, weights / (weights.sum() + 1e-9)) ** 2
