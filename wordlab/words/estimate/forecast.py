"""How many words an estimated topic yields, and how far to believe the estimate.

Each is a line through features of the whole estimate, which tools/calibrate_estimate.py fits to the library.
"""

from typing import NamedTuple

import numpy as np

from wordlab.words.estimate.evidence import Evidence, Form, form_of
from wordlab.words.estimate.heed import first_weights, heed_of
from wordlab.words.estimate.neighbours import Neighbours
from wordlab.words.estimate.network import Networks, best, output, softly_best
from wordlab.words.estimate.ranking import FIRST, MOST_WORDS, Ranking

LEAST_YIELD = 2.5
MOST_YIELD = 12.0

SECOND_LIST = 0.75  # the share of a library list that those of another hold, if it is written apart
LENIENCE = 1.1  # people's answers count in other words too, so surveys find more than the library's lists predict
MOST_TRUST = 0.9
MOST_TRUST_IN_A_GUESS = 0.4
HEEDED = 0.5
MOSTLY = 0.5

LEADING = 2 * FIRST  # so many answers show what sort of topic it is
CLOSEST_TITLES = 5
LISTED_HIGH = 0.15  # a word's share in a list


class Summary(NamedTuple):
    features: np.ndarray
    aim: np.ndarray
    is_a_guess: bool  # nothing shows that the answers follow the whole of the topic


def summary_of(evidence: Evidence, ranking: Ranking) -> Summary:
    near = evidence.near
    heed = heed_of(near, ranking)
    forms = [form_of(evidence.know.vocabulary.words[word]) for word in ranking.words[:LEADING]]
    features = [
        *(np.log(ranking.chances[:count].sum()) for count in (1, 3, FIRST, MOST_WORDS)),
        *_yields_nearby(evidence, ranking),
        *_sort_of_words(evidence, ranking, forms),
        *_agreements(evidence),
        *_fit_to_wording(near, ranking),
        heed,
        *evidence.about_topic(),
    ]
    is_a_guess = heed < HEEDED or _is_misread(near) or _borrows_names(near, ranking, forms)
    return Summary(np.array(features, np.float32), near.aim, is_a_guess)


def expected_yield(summary: Summary, networks: Networks) -> float:
    """The words that an adult says in 30 seconds."""
    log_yield = output(np.concatenate([summary.features, summary.aim]), networks["yield"])
    return float(np.clip(np.exp(log_yield), LEAST_YIELD, MOST_YIELD))


def expected_found(summary: Summary, networks: Networks) -> float:
    """The share of the topic's own list, if the library had one, that the first answers would hold."""
    return float(output(summary.features, networks["found"]))


def trust_in(summary: Summary, networks: Networks) -> float:
    """What the estimate is expected to find, against what a second list for the topic would find."""
    trust = LENIENCE * expected_found(summary, networks) / SECOND_LIST
    return float(np.clip(trust, 0, MOST_TRUST_IN_A_GUESS if summary.is_a_guess else MOST_TRUST))


def _is_misread(near: Neighbours) -> bool:
    """The encoder takes a denial for what it denies, and a wheelbarrow, which no library topic names, for a wheel."""
    return near.phrase.denies or (near.phrase.frame == "thing" and not near.with_term.any())


def _borrows_names(near: Neighbours, ranking: Ranking, forms: list[Form]) -> bool:
    """The only names that can be had are other lists', so "Tea brands" gets coffee's."""
    topic = near.phrase
    share_of_names = first_weights(ranking) @ [form.is_name for form in forms[:FIRST]]
    return topic.frame == "name" and bool(topic.qualifiers) and share_of_names > MOSTLY


def _yields_nearby(evidence: Evidence, ranking: Ranking) -> list[float]:
    """The log yields of the lists that are likest, by five kinds of likeness."""
    know = evidence.know
    near = evidence.near
    log_yields = np.log(know.yields)
    cosines = near.cosines[near.topics]
    by_overlap = evidence.overlaps**2 / (evidence.overlaps**2).sum()
    by_wording = softly_best(cosines, 0.08)
    by_head = softly_best(near.same_head + 0.3 * cosines, 0.06)
    first = slice(LEADING)
    holding = know.listed_in.send(ranking.words[first], ranking.chances[first]) * near.in_use / know.list_norms
    return [
        *(weights @ log_yields[near.topics] for weights in (by_overlap, by_wording, by_head)),
        near.mixed @ (log_yields - log_yields.mean()),
        holding**3 @ log_yields / ((holding**3).sum() + 1e-12),
    ]


def _sort_of_words(evidence: Evidence, ranking: Ranking, forms: list[Form]) -> list[float]:
    """How familiar the leading answers and the topic's own words are."""
    topic = evidence.near.phrase
    leading = ranking.words[:LEADING]
    head = form_of(topic.head)
    return [
        np.log1p(evidence.counts[leading]).mean(),
        np.log1p(evidence.popularity[leading]).mean(),
        *np.array(forms).mean(axis=0),
        head.extra_pieces,
        head.rarity,
        np.log(len(topic.words)),
    ]


def _agreements(evidence: Evidence) -> list[float]:
    """How far the different kinds of evidence point the same way."""
    votes = evidence.votes
    near = evidence.near
    return [
        _cosine(votes["aim"], votes["likely"]),
        _cosine(votes["aim"], votes["mixture"]),
        *(evidence.centre @ direction for direction in (near.meaning, near.expected, near.aim)),
    ]


def _fit_to_wording(near: Neighbours, ranking: Ranking) -> list[float]:
    """How well the first answers suit the topic's least suited word, and the lists whose titles are most like it."""
    first = ranking.words[:FIRST]
    weights = first_weights(ranking)
    to_terms = weights @ near.know.word_vectors[first] @ near.term_vectors.T
    closest = best(near.cosines + 1, CLOSEST_TITLES)
    shares = near.know.lists.send(closest, softly_best(near.cosines[closest], 0.04))
    return [to_terms.min(), weights @ np.minimum(shares[first] / LISTED_HIGH, 1)]


def _cosine(votes: np.ndarray, others: np.ndarray) -> float:
    return float(votes @ others / np.linalg.norm(votes) / np.linalg.norm(others))
