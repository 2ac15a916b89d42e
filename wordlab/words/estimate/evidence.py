"""The evidence that a word answers a topic. Library topics that are left out give none of it."""

from collections.abc import Collection, Iterator
from itertools import pairwise

import numpy as np

from wordlab.words.estimate.embedding import unit
from wordlab.words.estimate.knowledge import Knowledge, whole_meaning
from wordlab.words.estimate.phrase import FRAMES, LINKING, Phrase

Clues = dict[str, np.ndarray]

PER_CLUE = 90  # each clue puts this many words forward
LEADERS = 25  # the second look asks what resembles this many of the first look's best words
NEIGHBOURS = 30


class Evidence:
    """Two looks at a topic. Each gives candidate words, and a row of features for each."""

    def __init__(self, know: Knowledge, topic: Phrase, left_out: Collection[int] = ()) -> None:
        self.know, self.topic, gone = know, topic, np.array(sorted(left_out), dtype=np.intp)
        self.in_use = np.ones(len(know.entries), bool)
        self.in_use[gone] = False
        self.counts = know.list_counts - np.bincount(know.lists.targets[know.lists.of(gone)], minlength=know.size)
        self.popularity = np.maximum(know.list_shares - know.lists.send(gone), 0)
        self.allowed = (self.counts > 0) | (np.arange(know.size) < know.net.offered)
        self.familiar = self.allowed * (1 + np.minimum(self.counts, 2)) * np.minimum(know.zipf, 4)
        self.subject, self.head = know.meaning(topic.subject), know.meaning([topic.head])
        self.narrowing = know.meaning(topic.narrowing or topic.subject)
        self.mixed = know.mixture.weights(whole_meaning(self.subject, self.head), gone)
        self.expected = unit((self.mixed - 0.5 * self.in_use / self.in_use.sum()).astype(np.float32) @ know.centres)
        self.closeness = (know.vectors @ self.subject) * self.allowed
        self.own = self._numbers(topic.subject)
        self.likeness = self._likeness()
        self.clues: Clues = {name: self._votes(like, 0.08) for name, like in self.likeness.items()}
        self.clues["nearest"] = self._votes(self.likeness["all"], 0.025)
        self.clues["mixture"] = np.maximum(know.lists.send(np.arange(len(self.mixed)), self.mixed), 0) * self.allowed
        self.clues["both"] = np.sqrt(self.clues["head"] * self.clues["narrowing"])
        self.clues["head and close"] = self.clues["head"] * np.maximum(self.closeness, 0) ** 2 * 10
        self.clues |= dict(self._wordnet_clues())
        self.clues["listed beside"] = know.lists.spread(self._lists_with(self.own, 1 / max(len(self.own), 1)))

    def first_look(self) -> tuple[np.ndarray, np.ndarray]:
        aimed = self.know.vectors @ (self.subject + self.expected)
        leads = [
            self.closeness,
            aimed * (self.allowed + 0.3 * (self.counts > 1)),
            *(clue * self.familiar for clue in self.clues.values()),
        ]
        words = np.unique(np.concatenate([best(lead, PER_CLUE) for lead in leads]))
        return words, self._features(words, self.clues)

    def second_look(self, words: np.ndarray, chances: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The words that keep company with the first look's best."""
        know, top = self.know, best(chances, LEADERS)
        leaders, weights = words[top], chances[top] / chances[top].sum()
        first = np.zeros(know.size)
        first[words] = chances
        overlap = self._lists_with(leaders, weights) / np.linalg.norm(weights)
        self.likeness["overlap"] = np.where(self.in_use, overlap, -1)
        senses = know.senses.send(leaders, weights)
        parents = know.net.parents.spread(senses)
        kin = know.net.kinds.spread(parents + 0.5 * know.net.parents.spread(parents))
        clues = {
            "first": first,
            "overlap": self._votes(self.likeness["overlap"], 0.06),
            "all overlap": know.lists.spread(overlap**2),
            "kin": self._words(kin + know.net.related.spread(senses) + senses),
        }
        centre = unit(weights @ know.vectors[leaders])
        central = (know.vectors @ centre) * self.allowed
        leads = [central, *(clue * self.familiar for clue in clues.values())]
        words = np.unique(np.concatenate([words[best(chances, 2 * PER_CLUE)], *(best(a, PER_CLUE) for a in leads)]))
        pairs = know.vectors[words] @ know.vectors[leaders].T
        pairs[words[:, None] == leaders] = 0
        more = [
            central[words],
            pairs @ weights,
            pairs.max(axis=1),
            know.fields[words] @ (weights @ know.fields[leaders]),
            *(
                np.abs(sign[words] - weights @ sign[leaders])
                for sign in (know.is_name, know.is_phrase, know.is_inflected)
            ),
            np.full(len(words), np.log(chances[top].sum())),
            np.full(len(words), overlap.max()),
        ]
        return words, np.column_stack([self._features(words, self.clues | clues), *more]).astype(np.float32)

    def about_yield(self, words: np.ndarray, chances: np.ndarray) -> np.ndarray:
        """Features for how many words the topic yields, once both looks are done."""
        know, top = self.know, best(chances, LEADERS)
        leaders, weights = words[top], chances[top] / chances[top].sum()
        yields = [_softly_best(like, 0.08) @ np.log(know.yields) for like in self.likeness.values()]
        yields.append(self.mixed @ (np.log(know.yields) - np.log(know.yields[self.in_use]).mean()))
        traits = (
            know.zipf,
            np.log1p(self.popularity),
            np.log1p(self.counts),
            know.is_name,
            know.is_phrase,
            know.lengths,
        )
        zipfs = [9 + np.log10(know.frequency.get(word, 1e-8)) for word in self.topic.subject]
        kinds = np.log1p(self.clues["kinds"][self.counts > 0].sum())
        sizes = [np.log(chances.sum()), np.log(chances[top].sum()), min(zipfs, default=4), kinds]
        return np.array([*yields, *(weights @ trait[leaders] for trait in traits), *sizes, *self._about_topic()])

    def _likeness(self) -> Clues:
        """How like this topic each library topic is, in several respects."""
        know = self.know
        subjects, heads, narrowings = (
            know.subjects @ self.subject,
            know.heads @ self.head,
            know.narrowings @ self.narrowing,
        )
        centres, same_frame = know.centres @ self.subject, know.frames == [*FRAMES, ""].index(self.topic.frame)
        by_wording = {
            "subject": subjects,
            "head": 0.7 * heads + 0.15 * know.is_bare + 0.15 * subjects,
            "narrowing": narrowings,
            "all": 0.45 * subjects + 0.15 * heads + 0.05 * same_frame + 0.5 * centres[know.wording_topics],
        }
        by_list = {"centre": centres, "expected": know.centres @ self.expected}
        by_topic = {name: np.maximum.reduceat(like, know.first_wordings) for name, like in by_wording.items()}
        return {name: np.where(self.in_use, like, -1) for name, like in (by_topic | by_list).items()}

    def _votes(self, likeness: np.ndarray, softness: float) -> np.ndarray:
        return self.know.lists.spread(_softly_best(likeness, softness))

    def _lists_with(self, words: np.ndarray, weights: np.ndarray | float) -> np.ndarray:
        inside = words < self.know.size
        shared = self.know.listed_in.send(words[inside], np.broadcast_to(weights, words.shape)[inside])
        return shared * self.in_use / self.know.list_norms

    def _wordnet_clues(self) -> Iterator[tuple[str, np.ndarray]]:
        know, net, topic = self.know, self.know.net, self.topic
        head = self._senses([topic.head] if topic.frame != "thing" else [], nouns=True)
        spans = [" ".join(topic.words), " ".join(topic.noun[-2:]), " ".join(topic.noun[-1:] + topic.narrowing[-1:])]
        whole = self._senses([span for span in spans if " " in span] if topic.narrowing else [topic.head], nouns=True)
        narrowing = self._senses(self._terms(topic.narrowing or topic.subject))
        kinds, parts = net.below(head), net.parts.spread(narrowing + 0.5 * net.parents.spread(narrowing))
        related = net.related.spread(narrowing)
        mentions = self._mentions(topic.narrowing or topic.subject)
        self.breadth = np.log1p(kinds.sum())
        yield "kinds", self._words(kinds)
        yield "whole kinds", self._words(net.below(whole))
        yield "first kinds", self._words(net.kinds.spread(whole if whole.any() else head))
        yield "narrow kinds", self._words(net.below(narrowing, 3))
        yield "parts", self._words(parts + 0.5 * net.parts.spread(parts) + 0.3 * net.kinds.spread(parts))
        yield "related", self._words(narrowing + related + 0.3 * net.related.spread(related))
        yield "defined by", self._words(mentions + 0.3 * net.kinds.spread(mentions))
        yield "defined by head", self._words(self._mentions([topic.head]))
        yield "kinds defined by", self._words(np.sqrt(kinds * (mentions + net.kinds.spread(mentions) + parts)))
        yield "defining", know.defining.spread(narrowing + whole + 0.2 * mentions)[: know.size]

    def _terms(self, words: tuple[str, ...]) -> list[str]:
        """The words, or the pairs among them that have a meaning of their own: new york."""
        pairs = [f"{a} {b}" for a, b in pairwise(words) if self.know.senses.counts[self._numbers([f"{a} {b}"])].any()]
        return [*pairs, *(word for word in words if word not in " ".join(pairs).split())]

    def _numbers(self, terms: Collection[str]) -> np.ndarray:
        return np.concatenate([self.know.numbers_of(term) for term in ("", *terms) if term not in LINKING])

    def _senses(self, terms: list[str], nouns: bool = False) -> np.ndarray:
        senses = self.know.senses.send(self._numbers(terms), 1 / max(len(terms), 1))
        if nouns and senses.any():
            # A word that names a topic is likelier to mean a sense that has many kinds.
            senses *= self.know.net.is_noun * np.sqrt(self.know.net.kinds.counts)
            senses /= senses.max() + 1e-9
        return senses

    def _mentions(self, words: Collection[str]) -> np.ndarray:
        """For each sense, how much of these words its definition holds. Rare words count for more."""
        numbers = self._numbers(words)
        numbers = numbers[self.know.defined.counts[numbers] > 0]
        weights = 1 / np.log(3 + self.know.defined.counts[numbers])
        return self.know.defined.send(numbers, weights / (weights.sum() + 1e-9)) ** 2

    def _words(self, senses: np.ndarray) -> np.ndarray:
        return self.know.sense_words.spread(senses)[: self.know.size]

    def _about_topic(self) -> list[float]:
        tops = [self.likeness[name].max() for name in ("subject", "head", "narrowing", "all", "centre")]
        frames = [float(self.topic.frame == frame) for frame in FRAMES]
        return [*tops, *frames, min(len(self.topic.narrowing), 3), float(not self.topic.narrowing), self.breadth]

    def _features(self, words: np.ndarray, clues: Clues) -> np.ndarray:
        know, vectors = self.know, self.know.vectors[words]
        holding = [index for word in self.topic.subject for index in know.containing.get(word, ())]
        columns = [
            self.closeness[words],
            vectors @ self.head,
            vectors @ self.expected,
            vectors @ self.narrowing,
            (vectors @ know.embed(self.topic.subject).T).min(axis=1),
            know.zipf[words],
            np.log1p(self.counts[words]),
            np.log(self.popularity[words] + 0.01),
            self.counts[words] == 0,
            know.is_name[words],
            know.is_phrase[words],
            know.is_inflected[words],
            know.senses.counts[words] == 0,
            np.log1p(know.senses.counts[words]),
            know.fields[words, 3:29].sum(axis=1),
            know.fields[words, 29:44].sum(axis=1),
            np.isin(words, self.own),
            np.isin(words, holding),
            *(np.log(clue[words] + 0.002) for clue in clues.values()),
            *(np.full(len(words), value) for value in self._about_topic()),
        ]
        return np.column_stack(columns).astype(np.float32)


def best(scores: np.ndarray, count: int) -> np.ndarray:
    """The positions of the highest scores above zero, highest first."""
    above = np.flatnonzero(scores > 0)
    if len(above) > count:
        above = above[scores[above] >= np.partition(scores[above], -count)[-count]]
    return above[np.argsort(-scores[above], kind="stable")[:count]]


def _softly_best(likeness: np.ndarray, softness: float) -> np.ndarray:
    """Weights that sum to 1 and favour the likest topics."""
    weights, top = np.zeros(len(likeness)), best(likeness + 1, NEIGHBOURS)
    weights[top] = np.exp((likeness[top] - likeness[top[0]]) / softness)
    return weights / weights.sum()
