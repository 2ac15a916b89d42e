"""Whether an estimate's answers heed what narrows the topic. Those to "Dog diseases" may be any diseases."""

import numpy as np

from wordlab.words.english import is_everyday
from wordlab.words.estimate.neighbours import Neighbours
from wordlab.words.estimate.ranking import FIRST, Ranking

SYNONYM = 0.6  # the cosine from which a word in a list's title stands for the qualifier
ALSO_RANS = 30  # the answers from this rank on show what the topic is about in general
FULL_LEAN = 0.16  # of a cosine


def heed_of(near: Neighbours, ranking: Ranking) -> float:
    """From 0 to 1, the evidence that the first answers fit the least heeded of the topic's qualifiers.

    Either lists that have the qualifier hold them, as "Wild animals" does for "Wild cats"; or their meanings lean
    towards it, as Oslo does to "Norwegian".
    """
    evidence = (max(_vouched(word, near, ranking), _lean(word, near, ranking)) for word in near.phrase.qualifiers)
    return min([1.0, *evidence])


def first_weights(ranking: Ranking) -> np.ndarray:
    """The first answers' chances, as shares of their sum."""
    chances = ranking.chances[:FIRST]
    return chances / chances.sum()


def _vouched(qualifier: str, near: Neighbours, ranking: Ranking) -> float:
    """The share of the first answers that a neighbour lists whose title has the qualifier, or a word like it."""
    know = near.know
    has_it = np.isin(near.topics, list(know.topics_with.get(qualifier, ())))
    has_its_like = near.closest_terms(know.meaning(qualifier)) > SYNONYM
    listed = know.lists.targets_of(near.topics[has_it | has_its_like])
    return float(first_weights(ranking) @ np.isin(ranking.words[:FIRST], listed))


def _lean(qualifier: str, near: Neighbours, ranking: Ranking) -> float:
    """How much closer the first answers are to the qualifier than the also-rans are."""
    if qualifier.startswith("un") and is_everyday(qualifier.removeprefix("un")):
        return 0  # to the encoder, what leans to "popular" leans to "unpopular" too
    cosines = near.know.word_vectors[ranking.words] @ near.know.meaning(qualifier)
    return float(first_weights(ranking) @ cosines[:FIRST] - cosines[ALSO_RANS:].mean()) / FULL_LEAN
