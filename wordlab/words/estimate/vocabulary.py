"""The words that an estimate can give or reason about, each with a number."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from wordlab.words.estimate.stored import numbered
from wordlab.words.estimate.wordnet import WordNet
from wordlab.words.library import Entry
from wordlab.words.wording import singular, wording

_PLURAL = re.compile(r"\b[a-z]+s$")


class Vocabulary:
    """WordNet's words, then the library's other answers, and then the other words of its topics.

    The first `size` of `words` may be answers, and `shown` has each of those as the library most often writes it.
    """

    def __init__(self, entries: Sequence[Entry], net: WordNet) -> None:
        self.number = numbered(net.spellings[: net.offered])
        times_listed = Counter(chain.from_iterable(entry.answers for entry in entries))
        # A plural is its singular, unless WordNet knows it as a word of its own (glasses).
        bases = [answer if answer in self.number else _in_singular(answer) for answer in times_listed]
        self.of_answer = dict(zip(times_listed, map(self._add, bases)))
        self.size = len(self.number)

        self.shown = list(self.number)
        for answer, _ in reversed(times_listed.most_common()):
            self.shown[self.of_answer[answer]] = answer

        for entry in entries:
            for word in " ".join(map(wording, entry.wordings)).split():
                self._add(word)
        self.words = list(self.number)

    def _add(self, word: str) -> int:
        """A word's number, which is the next if the word is new."""
        return self.number.setdefault(word, len(self.number))


def _in_singular(answer: str) -> str:
    last = answer.endswith("s") and _PLURAL.search(answer)
    return answer[: last.start()] + singular(last[0]) if last else answer
