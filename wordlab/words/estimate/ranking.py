"""From the evidence to what is shown: the likeliest answers, and the library lists that could stand in."""

from typing import NamedTuple

import numpy as np

from wordlab.words.estimate.evidence import Evidence, main_words
from wordlab.words.estimate.neighbours import Neighbours
from wordlab.words.estimate.network import Networks, best, chances_from
from wordlab.words.estimate.phrase import NEGATIONS, phrase
from wordlab.words.library import match

MOST_WORDS = 100
FIRST = 10  # answers, by which an estimate is judged

# What is left of an answer's chance when it is:
RESTATED = 0.4  # said again, as "watch TV" is once "TV" is listed
ANOTHER_KIND = 0.3  # not known to be the kind of thing that is asked for
ECHO = 0.3  # made only of the topic's own words

MOST_STAND_INS = 3
LEAST_FIT = 0.09  # of a list that stands in
LEAST_SHARE_OF_BEST_FIT = 0.6


class Ranking(NamedTuple):
    words: np.ndarray  # their numbers, likeliest first
    chances: np.ndarray


def ranked(evidence: Evidence, networks: Networks) -> Ranking:
    """The likeliest words, less those that the topic rules out and those that say again what is above them."""
    chances = chances_from(evidence.features, networks["words"])
    chances[np.isin(evidence.words, _denied(evidence.near))] = 0
    chances[_of_another_kind(evidence)] *= ANOTHER_KIND
    order = best(chances, 2 * MOST_WORDS)
    answers = [evidence.know.vocabulary.words[word] for word in evidence.words[order]]
    chances[order] *= _novelties(answers, " ".join(evidence.near.phrase.words))
    kept = order[best(chances[order], MOST_WORDS)]
    return Ranking(evidence.words[kept], chances[kept])


def stand_ins(evidence: Evidence) -> np.ndarray:
    """Which of the neighbours are worth offering in place of the estimate, best first.

    A list must both share the topic's answers and mean much the same: an omelet shares a sandwich's fillings.
    """
    near = evidence.near
    likeness = np.maximum(near.cosines[near.topics], 0)
    fits = evidence.overlaps * likeness**2 * ~near.opposite
    good_enough = fits >= max(LEAST_FIT, LEAST_SHARE_OF_BEST_FIT * fits.max())
    return best(fits * good_enough, MOST_STAND_INS)


def _novelties(answers: list[str], topic: str) -> list[float]:
    """For each answer in turn, how far it adds to the topic's words and to the answers before it."""
    asked = main_words(topic)
    spellings: set[str] = set()
    leading: list[frozenset[str]] = []
    novelties = []
    for parts in map(main_words, answers):
        spelling = "".join(sorted(parts))
        if spelling in spellings or parts == asked:  # "fruit" is no answer to "Fruits"
            novelties.append(0.0)
        elif parts <= asked:
            novelties.append(ECHO)
        elif any(parts < other or other < parts for other in leading):
            novelties.append(RESTATED)
        else:
            novelties.append(1.0)
            if len(leading) < 2 * FIRST:
                leading.append(parts)
        spellings.add(spelling)
    return novelties


def _of_another_kind(evidence: Evidence) -> np.ndarray:
    """For "Movie villains", the words that neither WordNet nor any list of villains has as one."""
    know = evidence.know
    near = evidence.near
    head = near.phrase.head
    narrows_a_kind = near.phrase.narrowing and not near.phrase.frame
    using_head = know.topics_with.get(head, ()) if narrows_a_kind else ()
    of_kind = [at for at in using_head if near.in_use[at] and phrase(know.entries[at].topic).head == head]
    if not of_kind:
        return np.zeros(len(evidence.words), bool)
    listed = know.lists.targets_of(np.array(of_kind))
    return ~np.isin(evidence.words, [*listed, *np.flatnonzero(evidence.senses["kinds"])])


def _denied(near: Neighbours) -> list[int]:
    """For "Things that are not red", the answers to "Things that are red"."""
    if not near.phrase.denies:
        return []
    affirmed = match(" ".join(word for word in near.phrase.words if word not in NEGATIONS))
    return [near.know.vocabulary.of_answer[answer] for answer in affirmed.entry.answers] if affirmed else []
