"""Everything that estimates draw on, numbered by one vocabulary."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np
from wordfreq import get_frequency_dict

from wordlab.words.estimate.embedding import Embedding, unit
from wordlab.words.estimate.links import Links
from wordlab.words.estimate.mixture import Mixture
from wordlab.words.estimate.phrase import FRAMES, Phrase, phrase
from wordlab.words.estimate.wordnet import FIELDS, WordNet
from wordlab.words.library import library
from wordlab.words.shares import entry_shares, yield_of
from wordlab.words.wording import plain, singular


class Knowledge:
    """Words are numbered with those that may be answers first: there are `size` of them."""

    def __init__(self) -> None:
        self.embed, self.net, self.entries = Embedding(), WordNet(), library("en")
        self.frequency = get_frequency_dict("en", "best")
        self._weighted: dict[str, np.ndarray] = {}
        self._number_words()
        self._link_senses()
        self._link_lists()
        self._describe_words()
        self._describe_topics()

    def numbers_of(self, text: str) -> np.ndarray:
        """The words that are spelt so, in any case."""
        return np.array(self._by_key.get(_key(text), ()), dtype=np.intp)

    def meaning(self, words: Sequence[str]) -> np.ndarray:
        """Rarer words count for more: "new" says less than "zealand"."""
        for word in words:
            if word not in self._weighted:
                spelt = word if word in self.embed else word + "s"  # a name may only look plural: Hogwarts
                zipf = 9 + np.log10(self.frequency.get(spelt, 1e-8))
                self._weighted[word] = self.embed([spelt])[0] * np.clip(7.2 - zipf, 0.6, 2.4)
        return unit(np.sum([self._weighted[word] for word in words], axis=0))

    def _number_words(self) -> None:
        spellings, number = self.net.spellings, dict[str, int]()
        listed = Counter(answer for entry in self.entries for answer in (*entry.answers, *entry.rare))
        lemmas = set(spellings[: self.net.offered])
        # A plural is its singular, unless WordNet knows it as a word of its own (glasses).
        base = {a: a if a in lemmas else re.sub(r"\b[a-z]+s$", lambda m: singular(m[0]), a) for a in listed}
        for word in (*spellings[: self.net.offered], *base.values()):
            number.setdefault(word, len(number))
        self.size = len(number)
        self._renumbered = np.array([number.setdefault(word, len(number)) for word in spellings])
        self.number = {answer: number[word] for answer, word in base.items()}
        self.words = list(number)
        self._by_key: dict[str, list[int]] = {}
        for index, word in enumerate(self.words):
            self._by_key.setdefault(_key(word), []).append(index)
        self.shown = self.words[: self.size]
        for answer, _ in reversed(listed.most_common()):
            self.shown[self.number[answer]] = answer

    def _link_senses(self) -> None:
        self.sense_words = self.net.links("words", len(self.words), self._renumbered)
        self.defining = self.net.links("defining", len(self.words), self._renumbered)
        self.senses, self.defined = self.sense_words.reversed(), self.defining.reversed()
        links = self.senses
        by_field = np.bincount(
            links.sources * FIELDS + self.net.fields[links.targets], links.weights, len(self.words) * FIELDS
        )
        self.fields = by_field.reshape(-1, FIELDS)[: self.size].astype(np.float32)

    def _link_lists(self) -> None:
        answers = [entry_shares(entry) for entry in self.entries]
        topics = np.repeat(np.arange(len(answers)), [len(shares) for shares in answers])
        words = np.array([self.number[word] for shares in answers for word in shares])
        shares = np.array([share for shares in answers for share in shares.values()])
        self.lists = Links(topics, words, shares, (len(answers), self.size))
        self.listed_in = self.lists.reversed()
        self.list_counts, self.list_shares = self.listed_in.counts, np.bincount(words, shares, self.size)
        self.list_norms = np.sqrt(np.bincount(topics, shares**2))
        self.yields = np.array([yield_of(entry) for entry in self.entries])

    def _describe_words(self) -> None:
        words = self.words[: self.size]
        parts = [re.split("[ -]", word.lower()) for word in words]
        self.vectors = self.embed(words)
        self.zipf = 9 + np.log10([min(self.frequency.get(part, 1e-8) for part in each) for each in parts])
        self.is_name = np.array([word[0].isupper() for word in words])
        self.is_phrase = np.array([len(each) > 1 for each in parts])
        self.is_inflected = np.array([word.endswith(("ing", "ed")) for word in words])
        self.lengths = np.array([len(word) for word in words])
        self.containing: dict[str, list[int]] = {}
        for index in np.flatnonzero(self.is_phrase):
            for part in parts[index]:
                self.containing.setdefault(part, []).append(int(index))

    def _describe_topics(self) -> None:
        """Each wording of each library topic is a row, and a topic's rows start at `first_wordings`."""
        counts = np.array([len(entry.wordings) for entry in self.entries])
        self.first_wordings, self.wording_topics = np.cumsum(counts) - counts, np.repeat(np.arange(len(counts)), counts)
        self.phrases: list[Phrase] = [phrase(text) for entry in self.entries for text in entry.wordings]
        self.subjects = np.array([self.meaning(p.subject) for p in self.phrases])
        self.heads = self.embed([p.head for p in self.phrases])
        self.narrowings = np.array([self.meaning(p.narrowing or p.subject) for p in self.phrases])
        self.is_bare = np.array([not p.narrowing for p in self.phrases])
        self.frames = np.array([[*FRAMES, ""].index(p.frame) for p in self.phrases])
        spans = (slice(start, start + count) for start, count in zip(self.lists.starts, self.lists.counts))
        self.centres = unit(np.array([self.lists.weights[at] @ self.vectors[self.lists.targets[at]] for at in spans]))
        meanings = whole_meaning(self.subjects, self.heads)
        meanings[self.first_wordings] *= 2  # the printed wording counts double
        self.mixture = Mixture(unit(np.add.reduceat(meanings, self.first_wordings)))


def whole_meaning(subject: np.ndarray, head: np.ndarray) -> np.ndarray:
    return unit(np.concatenate([subject, 0.55 * head], axis=-1))


def _key(text: str) -> str:
    if text.isalpha():
        return plain(text.lower())
    return " ".join(map(plain, re.split("[ -]", text.lower())))


@cache
def knowledge() -> Knowledge:
    return Knowledge()
