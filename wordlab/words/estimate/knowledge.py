"""Everything that estimates draw on: the library's lists and WordNet, numbered by one vocabulary."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import chain

import numpy as np

from wordlab.words.estimate.encoder import unit
from wordlab.words.estimate.links import Links
from wordlab.words.estimate.vectors import Store, Vectors, in_8_bits, meanings
from wordlab.words.estimate.vocabulary import Vocabulary
from wordlab.words.estimate.wordnet import WordNet
from wordlab.words.library import Entry, library
from wordlab.words.shares import listed_shares, yield_of
from wordlab.words.wording import wording

LEADING = 12  # this many of a list's first answers say what the list is about


class Knowledge:
    """Arrays over words cover the `size` that may be answers. Arrays over topics follow the library's order."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.net = WordNet()
        self.vocabulary = Vocabulary(entries, self.net)
        self.size = self.vocabulary.size
        self._index_wordings()

        store = Store()
        self._axes = store.axes
        self.word_vectors = Vectors(store.codes_of(self.vocabulary.words))
        self.wording_vectors = Vectors(store.codes_of(self.wordings))
        self._encoded: dict[str, np.ndarray] = {}

        self._link_lists()
        self.yields = np.array([yield_of(entry) for entry in entries])
        self.centres = self._centres()

    def meaning(self, word: str) -> np.ndarray:
        return self.vectors_of([word])[0]

    def vectors_of(self, words: Sequence[str]) -> np.ndarray:
        """A unit vector for each word, whether or not the vocabulary has it."""
        numbers = np.array([self.vocabulary.number.get(word, -1) for word in words], dtype=np.intp)
        vectors = self.word_vectors[numbers]
        for at in np.flatnonzero(numbers < 0).tolist():
            vectors[at] = self._encode(words[at])
        return vectors

    def meaning_of_topic(self, text: str) -> np.ndarray:
        if text in self.wordings:
            return self.wording_vectors[np.array([self.wordings.index(text)])][0]
        return self._encode(text)

    def numbers_of(self, *texts: str) -> np.ndarray:
        """The answers that are spelt as these texts, in either case."""
        forms = dict.fromkeys(form for text in texts for form in (text, text.title(), text.upper(), text + "s"))
        numbers = (self.vocabulary.number.get(form, self.size) for form in forms)
        return np.array([number for number in numbers if number < self.size], dtype=np.intp)

    def _encode(self, text: str) -> np.ndarray:
        """Rounded as a stored vector is, so that it makes no difference whether a text was stored."""
        if text not in self._encoded:
            self._encoded[text] = Vectors(in_8_bits(meanings([text], self._axes)))[:][0]
        return self._encoded[text]

    def _index_wordings(self) -> None:
        """A topic's `wordings` start at `first_wordings`, and `owners` leads from each back to its topic."""
        self.wordings = [text for entry in self.entries for text in entry.wordings]
        counts = np.array([len(entry.wordings) for entry in self.entries])
        self.first_wordings = np.cumsum(counts) - counts
        self.owners = np.repeat(np.arange(len(counts)), counts)
        topics_with = defaultdict(set)
        for text, owner in zip(self.wordings, self.owners.tolist()):
            for word in wording(text).split():
                topics_with[word].add(owner)
        self.topics_with: dict[str, set[int]] = dict(topics_with)

    def _link_lists(self) -> None:
        """`lists` leads from topics to words by their shares, and `listed_in` back again."""
        counts = np.array([len(entry.answers) for entry in self.entries])
        answers = chain.from_iterable(entry.answers for entry in self.entries)
        words = np.fromiter(map(self.vocabulary.of_answer.__getitem__, answers), np.intp)
        shares = np.fromiter(chain.from_iterable(map(listed_shares, self.entries)), float)
        self.lists = Links(counts, words, self.size, shares)
        self.listed_in = self.lists.reversed()
        self.popularity = np.bincount(words, shares, self.size)
        self.list_norms = np.sqrt(np.add.reduceat(shares**2, self.lists.starts))

    def _centres(self) -> np.ndarray:
        """For each topic, the direction in which its first answers lie."""
        lists = self.lists
        sums = np.zeros((len(self.entries), self._axes.shape[1]), np.float32)
        for rank in range(LEADING):
            at = lists.starts + np.minimum(rank, lists.counts - 1)
            sums += self.word_vectors[lists.targets[at]] * lists.weights[at, None]
        return unit(sums)


def texts_needed() -> list[str]:
    """Every text whose meaning is needed before the first estimate."""
    entries = library("en")
    wordings = (text for entry in entries for text in entry.wordings)
    return sorted({*Vocabulary(entries, WordNet()).words, *wordings})


@cache
def knowledge() -> Knowledge:
    return Knowledge(library("en"))
