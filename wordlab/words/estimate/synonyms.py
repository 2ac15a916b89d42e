"""Library topics that say the same as a typed topic in other words."""

from collections.abc import Iterator

import numpy as np

from wordlab.words.estimate.knowledge import knowledge
from wordlab.words.estimate.phrase import LINKING
from wordlab.words.library import Entry, match
from wordlab.words.near import alternatives, near_entry
from wordlab.words.wording import wording

USUAL_SENSE = 0.35  # of a word's use
ALIKE = 0.6  # the cosine that two words of one sense must also reach
COMPARED = 20
TWINS = 16  # lists that share this many of their first COMPARED answers are one topic under two names


def synonymous(topic: str) -> Iterator[Entry]:
    """The library topics that differ from this one by one synonym."""
    words = wording(topic).split()
    for at, word in enumerate(words):
        if word in LINKING:
            continue
        for other in _synonyms(word):
            # "Artistic styles" are art styles, but "Painters" are not paints.
            is_root_of_head = word.startswith(other) and at == len(words) - 1
            found = match(" ".join([*words[:at], other, *words[at + 1 :]]))
            if found and not is_root_of_head:
                yield found.entry


def same_topics(topic: str) -> frozenset[int]:
    """The positions in the library of a topic's own list, and those of its synonyms and near matches."""
    texts = [topic, *alternatives(topic)]
    entries = {entry for text in texts for entry in (near_entry(text), *synonymous(text)) if entry}
    return frozenset(at for entry in entries for at in _twins(entry))


def _twins(entry: Entry) -> list[int]:
    """The positions of a list and of those that are all but the same."""
    know = knowledge()
    words = np.array([know.vocabulary.of_answer[answer] for answer in entry.answers[:COMPARED]])
    holding = np.bincount(know.listed_in.targets_of(words))
    return [
        at
        for at in np.flatnonzero(holding >= min(TWINS, len(words))).tolist()
        if know.entries[at] is entry or len(_leading(entry) & _leading(know.entries[at])) >= TWINS
    ]


def _leading(entry: Entry) -> set[str]:
    return set(map(wording, entry.answers[:COMPARED]))


def _synonyms(word: str) -> list[str]:
    """The words of the library's titles that share a usual sense with this one, or are its root; closest first."""
    know = knowledge()
    net = know.net
    senses = np.flatnonzero(net.senses.send(net.numbers_of(word)) >= USUAL_SENSE)
    same = [net.spellings[at] for at in np.flatnonzero(net.words.send(senses) >= USUAL_SENSE)]
    related = [net.spellings[at] for at in np.flatnonzero(net.words.spread(net.related.send(senses)) > 0)]
    roots = [other for other in related if len(other) > 2 and word.startswith(other)]  # artistic, art
    keys = dict.fromkeys(map(wording, [*same, *roots]))
    others = [key for key in keys if key != word and all(part in know.topics_with for part in key.split())]
    if not others:
        return []
    alike = know.vectors_of(others) @ know.meaning(word)
    return [others[at] for at in np.argsort(-alike, kind="stable") if alike[at] >= ALIKE]
