"""WordNet's senses and the links between them, as tools/build_wordnet.py stores them."""

import numpy as np

from wordlab.words.estimate.links import Links
from wordlab.words.estimate.stored import numbered, stored_arrays, texts_of

FORMAT = 1
LINKS = ("words", "kinds", "parts", "related", "defining")
FIELDS = 45  # WordNet's broad fields of meaning, such as animals and verbs of motion
NOUN_FIELDS = range(3, 29)
DEPTH = 7
FADING = 0.8


class WordNet:
    """Amounts are arrays over senses. The first `offered` spellings may be given as answers."""

    def __init__(self) -> None:
        stored = stored_arrays("wordnet.npz", FORMAT)
        self.spellings = texts_of(stored["spellings"])
        self.offered = int(stored["offered"])
        self.fields = stored["fields"]
        self.is_noun = np.isin(self.fields, NOUN_FIELDS)

        def links(name: str, size: int, weights: np.ndarray | None = None) -> Links:
            return Links(stored[f"{name}_counts"], stored[name], size, weights)

        # From a sense to its words, weighted by how much of each word's use it is.
        self.words = links("words", len(self.spellings), stored["dominance"] / 255)
        self.defining = links("defining", len(self.spellings))
        self.kinds = links("kinds", len(self.fields))
        self.parts = links("parts", len(self.fields))
        self.related = links("related", len(self.fields))
        self.senses = self.words.reversed()
        self.defined = self.defining.reversed()
        self.parents = self.kinds.reversed()
        self.number = numbered(self.spellings)

    def numbers_of(self, *texts: str) -> np.ndarray:
        """The spellings that these texts may be: in lower case, as a name, or as a name that only looks plural."""
        forms = dict.fromkeys(form for text in texts for form in (text, text.title(), text.upper(), text.title() + "s"))
        return np.array([self.number[form] for form in forms if form in self.number], dtype=np.intp)

    def below(self, senses: np.ndarray, depth: int = DEPTH) -> np.ndarray:
        """The kinds of these senses, and their kinds in turn, fading with each step."""
        total = np.zeros(len(senses))
        rows = np.flatnonzero(senses > 0)
        amounts = senses[rows]
        for _ in range(depth):
            amounts = np.repeat(amounts, self.kinds.counts[rows])
            rows = self.kinds.targets_of(rows)
            np.add.at(total, rows, amounts)
            amounts = amounts * FADING
        return total

    def fields_of(self, words: np.ndarray) -> np.ndarray:
        """Words × fields: the share of each word's use in each. A number past those offered has none."""
        known = np.flatnonzero(words < self.offered)
        at = self.senses.of(words[known])
        cells = np.repeat(known, self.senses.counts[words[known]]) * FIELDS + self.fields[self.senses.targets[at]]
        return np.bincount(cells, self.senses.weights[at], len(words) * FIELDS).reshape(-1, FIELDS)
