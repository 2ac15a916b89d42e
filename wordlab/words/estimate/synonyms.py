"""Library topics that say the same as a typed topic in other words."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from wordlab.words.estimate.knowledge import knowledge
from wordlab.words.estimate.phrase import LINKING
from wordlab.words.library import Entry, match
from wordlab.words.near import alternatives, near_entry
from wordlab.words.wording import wording

USUAL_SENSE = 0.35  # of a word's use
ALIKE = 0.45  # the cosine that two words of one sense must also reach
TWINS = 16  # lists that share this many of their first 20 answers are one topic under two names


def synonymous(topic: str) -> Iterator[Entry]:
    """The library topics that differ from this one by one synonym."""
    words = wording(topic).split()
    for at, word in enumerate(words):
        for other in () if word in LINKING else _synonyms(word):
            if word.startswith(other) and at == len(words) - 1:
                continue  # "Artistic styles" are art styles, but "Painters" are not paints
            if found := match(" ".join([*words[:at], other, *words[at + 1 :]])):
                yield found.entry


def same_topics(topic: str) -> frozenset[int]:
    """The positions in the library of a topic's own list, and those of its synonyms and near matches."""
    texts, know = [topic, *alternatives(topic)], knowledge()
    entries = {entry for text in texts for entry in (near_entry(text), *synonymous(text)) if entry}
    found = {know.entries.index(entry) for entry in entries}
    twins = {i for i, answers in enumerate(_leading()) if any(len(answers & _leading()[j]) >= TWINS for j in found)}
    return frozenset(found | twins)


@cache
def _leading() -> list[frozenset[str]]:
    return [frozenset(map(wording, entry.answers[:20])) for entry in knowledge().entries]


@cache
def _synonyms(word: str) -> list[str]:
    know = knowledge()
    senses = np.flatnonzero(know.senses.send(know.numbers_of(word)) >= USUAL_SENSE)
    others = [know.words[i] for i in np.flatnonzero(know.sense_words.send(senses) >= USUAL_SENSE)]
    # And words of the same root: artistic, art.
    related = know.sense_words.spread(know.net.related.send(senses))
    others += [
        know.words[i] for i in np.flatnonzero(related) if len(know.words[i]) > 2 and word.startswith(know.words[i])
    ]
    others = [other for other in dict.fromkeys(others) if wording(other) != word]
    alike = know.embed(others) @ know.meaning([word])
    return [others[i] for i in np.argsort(-alike, kind="stable") if alike[i] >= ALIKE]
