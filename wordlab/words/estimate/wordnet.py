"""WordNet's senses and the links between them, as tools/build_wordnet.py stores them."""

import numpy as np

from wordlab.words.estimate.links import Links
from wordlab.words.estimate.stored import stored_arrays

FORMAT = 1
LINKS = ("words", "kinds", "parts", "related", "defining")
FIELDS = 45  # WordNet's broad fields of meaning, such as animals and verbs of motion
NOUN_FIELDS = range(3, 29)
DEPTH, FADING = 7, 0.8


class WordNet:
    """Amounts are arrays over senses. The first `offered` spellings may be given as answers."""

    def __init__(self) -> None:
        stored = stored_arrays("wordnet.npz", FORMAT)
        self.spellings: list[str] = stored["spellings"].tobytes().decode().split("\n")
        self.offered, self.fields = int(stored["offered"]), stored["fields"]
        self.is_noun = np.isin(self.fields, NOUN_FIELDS)
        self._stored = stored
        self.kinds, self.parts, self.related = (self.links(name, len(self.fields)) for name in LINKS[1:4])
        self.parents = self.kinds.reversed()

    def links(self, name: str, size: int, numbers: np.ndarray | None = None) -> Links:
        """One kind of link from senses. `numbers` renumbers the words that it leads to."""
        targets, senses = self._stored[name].astype(np.intp), len(self.fields)
        weights = self._stored["dominance"] / 255 if name == "words" else np.ones(len(targets))
        sources = np.repeat(np.arange(senses), self._stored[f"{name}_counts"])
        return Links(sources, targets if numbers is None else numbers[targets], weights, (senses, size))

    def below(self, senses: np.ndarray, depth: int = DEPTH) -> np.ndarray:
        """The kinds of these senses, and their kinds in turn, fading with each step."""
        total, rows = np.zeros(len(senses)), np.flatnonzero(senses > 0)
        amounts = senses[rows]
        for _ in range(depth):
            rows, amounts = self.kinds.targets[self.kinds.of(rows)], np.repeat(amounts, self.kinds.counts[rows])
            np.add.at(total, rows, amounts)
            amounts = amounts * FADING
        return total
