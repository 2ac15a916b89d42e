"""An estimate: which library topics are likest, which of their answers fit, how many, and how far to believe it."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from wordlab.words.estimate.aims import aims_of, tops_without
from wordlab.words.estimate.evidence import Evidence, form_of, main_words
from wordlab.words.estimate.knowledge import knowledge
from wordlab.words.estimate.neighbours import Neighbours
from wordlab.words.estimate.network import Networks, best, chances_from, output, shipped_networks
from wordlab.words.estimate.phrase import NEGATIONS, phrase
from wordlab.words.kept import Estimate
from wordlab.words.library import match
from wordlab.words.shares import scaled_shares

MOST_WORDS = 100
YIELDS = (2.5, 12.0)
FIRST = 10  # answers, by which an estimate is judged
SECOND_LIST = 0.75  # the share of a library list that those of another hold, if it is written apart
MOST_TRUST = 0.9
MOST_TRUST_IN_A_GUESS = 0.4
LENIENCE = 1.1  # people's answers count in other words too, so surveys find more than the library's lists predict
RESTATED = 0.4  # what is left of the chance of "watch TV", once "TV" is listed
ANOTHER_KIND = 0.3  # and of one that is not known to be the kind of thing asked for
ECHO = 0.3  # and of an answer whose words are all the topic's own


class Ranking(NamedTuple):
    words: np.ndarray  # their numbers, likeliest first
    chances: np.ndarray


def estimate(topic: str, left_out: Collection[int] = ()) -> Estimate:
    """The likeliest answers to an English topic, without the library topics at the positions `left_out`.

    Its trust is how much of a library list it is expected to find, against what a second such list would find.
    """
    know = knowledge()
    networks = shipped_networks()
    tops = tops_without([know.entries[at].topic for at in left_out])
    near = Neighbours(know, topic, aims_of([topic], tops)[0], left_out)
    evidence = evidence_of(near, networks)
    ranking = ranked(evidence, networks)
    summary = summary_of(evidence, ranking)
    in30 = np.clip(np.exp(output(summary, networks["yield"])), *YIELDS)
    trust = LENIENCE * output(summary, networks["found"]) / SECOND_LIST
    likest = near.topics[best(evidence.overlaps * ~near.opposite, FIRST)]
    return Estimate(
        words=tuple(know.vocabulary.shown[word] for word in ranking.words),
        shares=scaled_shares(-np.log1p(-ranking.chances), float(in30)),
        trust=float(np.clip(trust, 0, MOST_TRUST_IN_A_GUESS if _is_a_guess(near) else MOST_TRUST)),
        likest=tuple(know.entries[at].topic for at in likest),
    )


def evidence_of(near: Neighbours, networks: Networks) -> Evidence:
    return Evidence(near, chances_from(near.features, networks["neighbours"]))


def ranked(evidence: Evidence, networks: Networks) -> Ranking:
    """The likeliest words, less those that the topic rules out and those that say again what is above them."""
    chances = chances_from(evidence.features, networks["words"])
    chances[np.isin(evidence.words, _denied(evidence.near))] = 0
    chances[_of_another_kind(evidence)] *= ANOTHER_KIND
    asked = main_words(" ".join(evidence.near.phrase.words))
    order = best(chances, 2 * MOST_WORDS)
    spellings: set[str] = set()
    leading: list[frozenset[str]] = []
    for at in order:
        parts = main_words(evidence.know.vocabulary.words[evidence.words[at]])
        spelling = "".join(sorted(parts))
        if spelling in spellings or parts == asked:  # "fruit" is no answer to "Fruits"
            chances[at] = 0
        elif parts <= asked:
            chances[at] *= ECHO
        elif any(parts < other or other < parts for other in leading):
            chances[at] *= RESTATED
        elif len(leading) < 2 * FIRST:
            leading.append(parts)
        spellings.add(spelling)
    kept = order[best(chances[order], MOST_WORDS)]
    return Ranking(evidence.words[kept], chances[kept])


def summary_of(evidence: Evidence, ranking: Ranking) -> np.ndarray:
    """Features of the whole estimate, from which its yield and its worth are predicted."""
    know = evidence.know
    near = evidence.near
    log_yields = np.log(know.yields)
    weights = evidence.overlaps**2 / (evidence.overlaps**2).sum()
    first = ranking.words[: 2 * FIRST]
    forms = np.array([form_of(know.vocabulary.words[word]) for word in first])
    listing = know.listed_in.send(first, ranking.chances[: len(first)]) * near.in_use / know.list_norms
    return np.array(
        [
            *(np.log(ranking.chances[:count].sum()) for count in (1, 3, FIRST, MOST_WORDS)),
            weights @ log_yields[near.topics],
            near.mixed @ (log_yields - log_yields.mean()),
            listing**3 @ log_yields / ((listing**3).sum() + 1e-12),
            np.log1p(evidence.counts[first]).mean(),
            np.log1p(evidence.popularity[first]).mean(),
            *forms.mean(axis=0),
            *form_of(near.phrase.head)[-2:],
            np.log(len(near.phrase.words)),
            _agreement(evidence.votes["aim"], evidence.votes["likely"]),
            _agreement(evidence.votes["aim"], evidence.votes["mixture"]),
            evidence.centre @ near.meaning,
            evidence.centre @ near.expected,
            *evidence.about_topic(),
        ],
        np.float32,
    )


def _is_a_guess(near: Neighbours) -> bool:
    """What the encoder gets wrong with confidence.

    It takes a denial for what it denies, the worst toppings for the usual ones, and a wheelbarrow, which no library
    topic names, for a wheel.
    """
    asked = near.phrase
    return asked.denies or asked.twists or (asked.frame == "thing" and not near.with_term.any())


def _agreement(votes: np.ndarray, others: np.ndarray) -> float:
    return float(votes @ others / np.linalg.norm(votes) / np.linalg.norm(others))


def _of_another_kind(evidence: Evidence) -> np.ndarray:
    """For "Movie villains", the words that neither WordNet nor any list of villains has as one."""
    know = evidence.know
    near = evidence.near
    head = near.phrase.head
    using_it = (at for at in know.topics_with.get(head, ()) if near.in_use[at])
    of_kind = [at for at in using_it if phrase(know.entries[at].topic).head == head]
    if near.phrase.frame or not near.phrase.narrowing or not of_kind:
        return np.zeros(len(evidence.words), bool)
    listed = know.lists.targets[know.lists.of(np.array(of_kind))]
    return ~np.isin(evidence.words, [*listed, *np.flatnonzero(evidence.senses["kinds"])])


def _denied(near: Neighbours) -> list[int]:
    """For "Things that are not red", the answers to "Things that are red"."""
    affirmed = near.phrase.denies and match(" ".join(word for word in near.phrase.words if word not in NEGATIONS))
    return [near.know.vocabulary.of_answer[answer] for answer in affirmed.entry.answers] if affirmed else []
