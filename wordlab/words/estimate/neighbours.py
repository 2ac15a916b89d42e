"""The library topics that are likest a typed one in meaning, and the evidence that they share its answers."""

from collections.abc import Collection, Sequence

import numpy as np

from wordlab.words.estimate.aims import log_odds
from wordlab.words.estimate.encoder import unit
from wordlab.words.estimate.knowledge import Knowledge
from wordlab.words.estimate.network import best, softly_best
from wordlab.words.estimate.phrase import FRAMES, phrase

NEIGHBOURS = 120
# The topic is put as a mixture of this many wordings, with this ridge, under a kernel of this sharpness.
MIXED = 500
RIDGE = 0.5
SHARPNESS = 1.8


class Neighbours:
    """`topics` are their positions in the library, and `features` has a row for each.

    `meaning`, `head` and `subject` are directions for the topic and its parts; `aim` and `expected`, for its answers.
    `cosines` and `mixed` cover every library topic: its likeness to this one, and its weight in this one's mixture.
    """

    def __init__(
        self, know: Knowledge, text: str, aim: np.ndarray, left_out: Collection[int] = (), hide_wording: bool = False
    ) -> None:
        """With `hide_wording`, a library topic is known by its other wordings only, as if this one were new."""
        self.know = know
        self.phrase = phrase(text)
        self.gone = np.array(sorted(left_out), dtype=np.intp)
        self.in_use = np.ones(len(know.entries), bool)
        self.in_use[self.gone] = False
        self.meaning = know.meaning_of_topic(text)
        self.aim = aim
        self.head = know.meaning(self.phrase.head)
        self.terms = self.phrase.subject
        self.term_vectors = np.array([know.meaning(term) for term in self.terms])
        self.with_term = self._with_term()
        self.term_weights = self._rarities(self.terms)
        self.term_weights /= self.term_weights.sum()
        self.subject = unit(self.term_weights @ self.term_vectors)

        cosines = know.wording_vectors.cosines(self.meaning[None])[0]
        cosines[~self.in_use[know.owners]] = -1
        if hide_wording:
            cosines[know.wordings.index(text)] = -1
        self.cosines = np.maximum.reduceat(cosines, know.first_wordings)
        self.mixed = self._mixture(cosines)
        self.expected = unit(self.mixed @ know.centres)
        promise = self.cosines + know.centres @ (0.5 * self.expected + 1.5 * aim) + 2 * self.mixed
        self.topics = best((promise + 3) * self.in_use, NEIGHBOURS)
        self._wordings = [self._likest_wording(topic, cosines) for topic in self.topics]
        self.phrases = [phrase(know.wordings[at]) for at in self._wordings]
        self.opposite = np.array([other.denies != self.phrase.denies for other in self.phrases])
        self._their_terms = [term for other in self.phrases for term in other.subject]
        self._their_vectors = know.vectors_of(self._their_terms)
        counts = np.array([len(other.subject) for other in self.phrases])
        self._first_terms = np.cumsum(counts) - counts
        self.word_for_word = self._word_for_word()
        self.same_head = know.vectors_of([other.head for other in self.phrases]) @ self.head
        self.features = self._features()

    @property
    def popularity(self) -> np.ndarray:
        """Each word's shares, summed over the lists in use."""
        return np.maximum(self.know.popularity - self.know.lists.send(self.gone), 0)

    def closest_terms(self, vectors: np.ndarray) -> np.ndarray:
        """For each neighbour, the cosine between each of these vectors and the closest word of its title."""
        return np.maximum.reduceat(self._their_vectors @ vectors.T, self._first_terms)

    def about_topic(self) -> list[float]:
        """Features that are the same for every neighbour and every answer."""
        likest = np.sort(self.cosines[self.topics])[::-1]
        return [
            likest[0],
            likest[:10].mean(),
            self.mixed.max(),
            self.phrase.denies,
            self.phrase.asks_for_deeds,
            min(len(self.phrase.narrowing), 4),
            not self.phrase.narrowing,
            self.phrase.link in ("in", "on"),
            self.aim @ self.expected,
            self.term_weights @ ~self.with_term.any(axis=1),
            np.log1p(self.with_term.sum(axis=1).min()),
            *(self.phrase.frame == frame for frame in FRAMES),
        ]

    def _rarities(self, terms: Sequence[str]) -> np.ndarray:
        """How much each term says about a topic: "new" says less than "zealand"."""
        gone = set(self.gone.tolist())
        having = (self.know.topics_with.get(term, set()) for term in terms)
        counts = np.array([len(topics) - len(topics & gone) for topics in having])
        return np.log(len(self.know.entries) / (3 + counts))

    def _with_term(self) -> np.ndarray:
        """The topic's terms × library topics: whether a wording in use has the term."""
        has = np.zeros((len(self.terms), len(self.know.entries)), bool)
        for row, term in zip(has, self.terms):
            row[list(self.know.topics_with.get(term, ()))] = True
        return has & self.in_use

    def _likest_wording(self, topic: int, cosines: np.ndarray) -> int:
        first = self.know.first_wordings[topic]
        return first + cosines[first : first + len(self.know.entries[topic].wordings)].argmax()

    def _mixture(self, cosines: np.ndarray) -> np.ndarray:
        """The topic as a sum of others, by kernel ridge regression.

        "Asian rivers" is "Rivers" and "Asian cities", less "Cities".
        """
        near = best(cosines + 1, MIXED)
        vectors = self.know.wording_vectors[near]
        likeness = _kernel(vectors @ vectors.T) + RIDGE * np.eye(len(near), dtype=np.float32)
        weights = np.linalg.solve(likeness, _kernel(cosines[near]))
        return np.bincount(self.know.owners[near], weights, len(self.know.entries)).astype(np.float32)

    def _features(self) -> np.ndarray:
        know = self.know
        topics = self.topics
        centres = know.centres[topics]
        mixed_list = np.maximum(know.lists.spread(self.mixed), 0)
        own_words = np.zeros(know.size)
        own_words[know.numbers_of(*self.terms)] = 1
        shared, holds_own = know.lists.gather(topics, np.array([mixed_list / np.linalg.norm(mixed_list), own_words]))
        columns = [
            self.cosines[topics],
            know.wording_vectors[know.first_wordings[topics]] @ self.meaning,
            self.mixed[topics],
            shared / know.list_norms[topics],
            holds_own,
            centres @ self.meaning,
            centres @ self.expected,
            centres @ self.head,
            *self._aimed_at(),
            [other.link == self.phrase.link for other in self.phrases],
            centres @ self.subject,
            self.same_head,
            self.term_weights @ self.with_term[:, topics],
            [other.frame == self.phrase.frame for other in self.phrases],
            [other.asks_for_deeds == self.phrase.asks_for_deeds for other in self.phrases],
            [min(len(other.narrowing), 4) for other in self.phrases],
            self.opposite,
            np.log(know.yields[topics]),
            *self.word_for_word,
            *(np.full(len(topics), value) for value in self.about_topic()),
        ]
        return np.column_stack(columns).astype(np.float32)

    def _aimed_at(self) -> list[np.ndarray]:
        """How well each neighbour's answers lie where the topic aims."""
        know = self.know
        words = np.unique(know.lists.targets_of(self.topics))
        odds = np.zeros((1, know.size))
        odds[0, words] = softly_best(log_odds(know.word_vectors[words] @ self.aim, self.popularity[words]), 1)
        held = know.lists.gather(self.topics, odds)[0] / know.list_norms[self.topics] / np.linalg.norm(odds)
        cosines = know.centres[self.topics] @ self.aim
        return [held, np.log(held + 1e-3), cosines, cosines - cosines.max()]

    def _word_for_word(self) -> list[np.ndarray]:
        """How well each neighbour's words stand for the topic's, and the topic's for theirs."""
        starts = self._first_terms
        ours = self.closest_terms(self.term_vectors)
        theirs = (self._their_vectors @ self.term_vectors.T).max(axis=1)
        rarities = self._rarities(self._their_terms)
        return [
            ours @ self.term_weights,
            ours**3 @ self.term_weights,
            ours.min(axis=1),
            np.add.reduceat(theirs * rarities, starts) / np.add.reduceat(rarities, starts),
            np.minimum.reduceat(theirs, starts),
        ]


def _kernel(cosines: np.ndarray) -> np.ndarray:
    return np.exp(SHARPNESS * (cosines - 1))
