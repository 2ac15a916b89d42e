"""Everything that estimates draw on: the library's lists and WordNet, numbered by one vocabulary."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np

from wordlab.words.estimate.encoder import unit
from wordlab.words.estimate.links import Links
from wordlab.words.estimate.vectors import Store, Vectors, in_8_bits, meanings
from wordlab.words.estimate.wordnet import WordNet
from wordlab.words.library import Entry, library
from wordlab.words.shares import listed_shares, yield_of
from wordlab.words.wording import singular, wording

LEADING = 12  # this many of a list's first answers say what the list is about
_PLURAL = re.compile(r"\b[a-z]+s$")


class Vocabulary:
    """The words that may be answers, WordNet's first, and then the other words of the library's topics."""

    def __init__(self, entries: Sequence[Entry], net: WordNet) -> None:
        listed = Counter(answer for entry in entries for answer in entry.answers)
        self.number = {word: number for number, word in enumerate(net.spellings[: net.offered])}
        # A plural is its singular, unless WordNet knows it as a word of its own (glasses).
        bases = {answer: answer if answer in self.number else _in_singular(answer) for answer in listed}
        for word in bases.values():
            self.number.setdefault(word, len(self.number))
        self.size = len(self.number)
        self.shown = list(self.number)
        for answer, _ in reversed(listed.most_common()):
            self.shown[self.number[bases[answer]]] = answer
        self.of_answer = {answer: self.number[base] for answer, base in bases.items()}
        for word in " ".join(wording(text) for entry in entries for text in entry.wordings).split():
            self.number.setdefault(word, len(self.number))
        self.words = list(self.number)


class Knowledge:
    """Arrays over words cover the `size` that may be answers. Arrays over topics follow the library's order."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self.entries = entries
        self.net = WordNet()
        self.vocabulary = Vocabulary(entries, self.net)
        self.size = self.vocabulary.size
        self.wordings = [text for entry in entries for text in entry.wordings]
        store = Store()
        self._axes = store.axes
        self.word_vectors = Vectors(store.codes_of(self.vocabulary.words))
        self.wording_vectors = Vectors(store.codes_of(self.wordings))[:]
        self._link_lists()
        self._index_wordings()
        self._meaning = lru_cache(maxsize=2000)(self._encoded)

    def meaning(self, text: str) -> np.ndarray:
        return self.vectors_of([text])[0]

    def vectors_of(self, words: Sequence[str]) -> np.ndarray:
        numbers = np.array([self.vocabulary.number.get(word, -1) for word in words], dtype=np.intp)
        vectors = self.word_vectors[numbers]
        for at in np.flatnonzero(numbers < 0).tolist():
            vectors[at] = self._meaning(words[at])
        return vectors

    def meaning_of_topic(self, text: str) -> np.ndarray:
        row = self._wording_rows.get(text)
        return self._meaning(text) if row is None else self.wording_vectors[row]

    def numbers_of(self, *texts: str) -> np.ndarray:
        """The answers that are spelt as these texts, in either case."""
        forms = dict.fromkeys(form for text in texts for form in (text, text.title(), text.upper(), text + "s"))
        numbers = (self.vocabulary.number.get(form, self.size) for form in forms)
        return np.array([number for number in numbers if number < self.size], dtype=np.intp)

    def _encoded(self, text: str) -> np.ndarray:
        """Rounded as a stored vector is, so that it makes no difference whether a text was stored."""
        return Vectors(in_8_bits(meanings([text], self._axes)))[:][0]

    def _link_lists(self) -> None:
        of_answer = self.vocabulary.of_answer
        counts = np.array([len(entry.answers) for entry in self.entries])
        words = np.array([of_answer[answer] for entry in self.entries for answer in entry.answers])
        shares = np.array([share for entry in self.entries for share in listed_shares(entry)])
        self.lists = Links(counts, words, shares, self.size)
        self.listed_in = self.lists.reversed()
        self.popularity = np.bincount(words, shares, self.size)
        self.list_norms = np.sqrt(np.add.reduceat(shares**2, self.lists.starts))
        self.yields = np.array([yield_of(entry) for entry in self.entries])
        places = (self.lists.starts + np.minimum(rank, counts - 1) for rank in range(LEADING))
        sums = np.zeros((len(counts), self._axes.shape[1]), np.float32)
        for at in places:
            sums += self.word_vectors[words[at]] * self.lists.weights[at, None]
        self.centres = unit(sums)

    def _index_wordings(self) -> None:
        """A topic's wordings start at `first_wordings`, and `owners` leads from each back to its topic."""
        counts = np.array([len(entry.wordings) for entry in self.entries])
        self.first_wordings = np.cumsum(counts) - counts
        self.owners = np.repeat(np.arange(len(counts)), counts)
        self._wording_rows = {text: row for row, text in enumerate(self.wordings)}
        self.topics_with: dict[str, set[int]] = defaultdict(set)
        for text, owner in zip(self.wordings, self.owners.tolist()):
            for word in wording(text).split():
                self.topics_with[word].add(owner)


def texts_needed() -> list[str]:
    """Every text whose meaning is needed before the first estimate."""
    entries = library("en")
    wordings = (text for entry in entries for text in entry.wordings)
    return sorted({*Vocabulary(entries, WordNet()).words, *wordings})


def _in_singular(answer: str) -> str:
    last = answer.endswith("s") and _PLURAL.search(answer)
    return answer[: last.start()] + singular(last[0]) if last else answer


@cache
def knowledge() -> Knowledge:
    return Knowledge(library("en"))
