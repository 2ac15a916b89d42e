"""The evidence that a word answers a topic. Library topics that are left out give none of it."""

from math import log
from typing import NamedTuple

import numpy as np

from wordlab.words.estimate.aims import log_odds
from wordlab.words.estimate.encoder import encoder, unit
from wordlab.words.estimate.neighbours import Neighbours
from wordlab.words.estimate.network import Networks, best, chances_from, softly_best
from wordlab.words.estimate.phrase import LINKING
from wordlab.words.estimate.senses import Clues, kin_of, wordnet_clues
from wordlab.words.estimate.wordnet import NOUN_FIELDS
from wordlab.words.wording import wording

POOLED = 250  # the neighbours put this many words forward
PER_CLUE = 40  # and each other clue this many
LEADERS = 60  # the words with most votes, which show what sort of answer is wanted
USUAL_YIELD = 5  # puts the aim's votes on the scale of a list's shares


class Form(NamedTuple):
    """What sort of word or phrase an answer is."""

    is_name: bool
    is_phrase: bool
    is_inflected: bool
    words: int
    extra_pieces: int  # the encoder takes a rare word in several pieces
    rarity: float  # and it numbers common pieces first


class Evidence:
    """`words` are the candidates, and `features` has a row for each.

    `overlaps` is how far each neighbour's list is expected to be the topic's own.
    """

    def __init__(self, near: Neighbours, overlaps: np.ndarray) -> None:
        know = self.know = near.know
        self.near = near
        self.overlaps = overlaps
        gone = know.lists.targets_of(near.gone)
        self.counts = know.listed_in.counts - np.bincount(gone, minlength=know.size)
        self.popularity = near.popularity

        self.is_allowed = (self.counts > 0) | (np.arange(know.size) < know.net.offered)
        directions = np.array([near.aim, near.meaning + near.expected])
        self.aimed, self.close = know.word_vectors.cosines(directions)[:, : know.size]

        self.votes = self._votes()
        pooled = self.votes["likely"] + 0.5 * self.votes["mixture"] + 0.5 * self.votes["aim"]
        self.leaders = best(pooled, LEADERS)
        self.weights = pooled[self.leaders] / pooled[self.leaders].sum()
        self.centre = unit(self.weights**2 @ know.word_vectors[self.leaders])
        self.senses = wordnet_clues(know.net, near.phrase)
        self.senses["kin"] = kin_of(know.net, self.leaders, self.weights)
        self.words = self._candidates(pooled)
        self.features = self._features()

    def about_topic(self) -> list[float]:
        """Features that are the same for every answer."""
        likest = np.sort(self.overlaps)[::-1]
        kinds = self.senses["kinds"]
        breadth = np.log1p(kinds.sum())
        weights = softly_best(np.log(self.overlaps), 0.5)
        return [
            likest[0],
            likest[:5].mean(),
            self.votes["likely"].max(),
            self.aimed[self.leaders] @ self.weights,
            breadth,
            np.log1p(kinds @ self.popularity[: len(kinds)]),
            *(weights @ likeness for likeness in self.near.word_for_word[2:]),
            weights @ self.near.same_head,
            self.near.term_weights @ self.near.with_term[:, self.near.topics] @ weights,
            *self.near.about_topic(),
        ]

    def _votes(self) -> Clues:
        """Each word's share in the neighbours' lists, with those weighted in several ways, and by the aim alone."""
        know = self.know
        near = self.near
        odds = np.log(self.overlaps)
        by_neighbour = {
            "likest": softly_best(odds, 0.2),
            "likely": softly_best(odds, 0.5),
            "broad": softly_best(odds, 1.2),
            "worded alike": softly_best(near.cosines[near.topics], 0.07),
            "same head": softly_best(near.same_head + 0.3 * near.cosines[near.topics], 0.06),
            "opposite": softly_best(near.cosines[near.topics], 0.07) * near.opposite,
        }
        votes = {name: know.lists.send(near.topics, weights) for name, weights in by_neighbour.items()}
        votes["mixture"] = np.maximum(know.lists.spread(near.mixed), 0)
        beside = know.listed_in.send(know.numbers_of(*near.terms)) * near.in_use
        votes["listed beside"] = know.lists.spread(beside / (1 + beside.sum()))
        odds = np.where(self.is_allowed, log_odds(self.aimed, self.popularity), -np.inf)
        votes["aim"] = USUAL_YIELD * softly_best(odds, 1)
        return votes

    def _candidates(self, pooled: np.ndarray) -> np.ndarray:
        """The words that the pooled votes or any one clue put forward."""
        familiar = 1 + np.minimum(self.counts[: self.know.net.offered], 3)
        leads = [
            self.aimed * self.is_allowed,
            self.close * self.is_allowed,
            self.close * (self.counts > 1),
            *(clue * familiar for clue in self.senses.values()),
        ]
        return np.unique(np.concatenate([best(pooled, POOLED), *(best(lead, PER_CLUE) for lead in leads)]))

    def _features(self) -> np.ndarray:
        words = self.words
        vectors = self.know.word_vectors[words]
        in_wordnet = words < self.know.net.offered
        columns = [
            *(_log(votes[words]) for votes in self.votes.values()),
            *(_log(clue[words * in_wordnet] * in_wordnet) for clue in self.senses.values()),
            *self._closeness(vectors),
            *self._company(vectors),
            *self._where_listed(),
            *self._spelling(),
            *self._traits(),
            *(np.full(len(words), value) for value in self.about_topic()),
        ]
        return np.column_stack(columns).astype(np.float32)

    def _closeness(self, vectors: np.ndarray) -> list[np.ndarray]:
        """How close each word is in meaning to the topic, to its parts, and to the other answers."""
        near = self.near
        to_terms = vectors @ near.term_vectors.T
        directions = (near.aim, near.meaning, near.head, near.subject, near.expected, self.centre)
        return [*(vectors @ direction for direction in directions), to_terms.min(axis=1), to_terms.max(axis=1)]

    def _company(self, vectors: np.ndarray) -> list[np.ndarray]:
        """The votes for other words that mean much the same."""
        pairs = np.maximum(vectors @ self.know.word_vectors[self.leaders].T, 0)
        pairs[self.words[:, None] == self.leaders] = 0
        squares = pairs * pairs
        return [pairs.max(axis=1), _log(squares @ self.weights), _log((squares * squares) ** 2 @ self.weights)]

    def _where_listed(self) -> list[np.ndarray]:
        """What the topics are like that list each word, over the whole library."""
        know = self.know
        near = self.near
        likeness = np.array([near.cosines, know.centres @ self.centre, know.centres @ near.aim])
        shared = know.listed_in.send(self.leaders, self.weights) / know.list_norms
        overlaps = np.zeros(len(know.entries))
        overlaps[near.topics] = self.overlaps
        by_term = near.with_term / (1 + near.with_term.sum(axis=1, keepdims=True))
        averaged = [*likeness, shared, overlaps]
        lines = np.vstack([*averaged, near.mixed, by_term]) * near.in_use
        sums = know.listed_in.gather(self.words, lines)
        means = sums[: len(averaged)] / (self.popularity[self.words] + 0.02)
        mixed = sums[len(averaged)]
        with_terms = _log(sums[len(averaged) + 1 :])
        return [*means, np.minimum(mixed, 0), near.term_weights @ with_terms, with_terms.max(axis=0), with_terms.min(0)]

    def _spelling(self) -> list[np.ndarray]:
        """Whether a word only repeats the topic, and the votes for answers that hold it: "TV" and "watch TV"."""
        spellings = self.know.vocabulary.words
        asked = main_words(" ".join(self.near.phrase.words)) | set(self.near.terms)
        parts = [main_words(spellings[word]) for word in self.words]
        votes: dict[str, float] = {}
        for its, vote in zip(parts, self.votes["likely"][self.words].tolist()):
            for part in its:
                votes[part] = votes.get(part, 0) + vote
        return [
            np.array([its <= asked for its in parts]),
            np.array([not its.isdisjoint(asked) for its in parts]),
            _log(np.array([min(map(votes.__getitem__, its)) for its in parts])),
            _log(np.array([max(map(votes.__getitem__, its)) for its in parts])),
        ]

    def _traits(self) -> list[np.ndarray]:
        """What sort of word each is, and how far that is the sort that leads the votes."""
        know = self.know
        words = self.words
        forms = np.array([form_of(know.vocabulary.words[word]) for word in words])
        leading = np.searchsorted(words, self.leaders)
        senses = np.where(words < know.net.offered, know.net.senses.counts[words % know.net.offered], 0)
        fields = know.net.fields_of(words)
        head_fields = know.net.fields_of(know.numbers_of(self.near.phrase.head)[:1]).sum(axis=0)
        is_specific = not self.near.phrase.frame
        return [
            np.log1p(self.counts[words]),
            np.log(self.popularity[words] + 0.01),
            self.popularity[words] / (self.counts[words] + 0.5),
            np.log1p(senses),
            fields[:, NOUN_FIELDS].sum(axis=1),
            fields @ (self.weights @ fields[leading]),
            fields @ head_fields * is_specific,
            *forms.T,
            *np.abs(forms - self.weights @ forms[leading]).T[:3],
        ]


def evidence_of(near: Neighbours, networks: Networks) -> Evidence:
    return Evidence(near, chances_from(near.features, networks["neighbours"]))


def main_words(answer: str) -> frozenset[str]:
    """The words that carry an answer's meaning, in their plain forms."""
    words = wording(answer).split() or [answer]
    return frozenset(word for word in words if word not in LINKING) or frozenset(words)


def form_of(answer: str) -> Form:
    pieces = encoder().pieces_of(answer)[1:-1]
    words = answer.split()
    return Form(
        is_name=answer[0].isupper(),
        is_phrase=len(words) > 1,
        is_inflected=words[0].endswith(("ing", "ed")),
        words=len(words),
        extra_pieces=min(len(pieces) - len(words), 3),
        rarity=log(max(pieces)),
    )


def _log(amounts: np.ndarray) -> np.ndarray:
    return np.log(amounts + 0.001)
