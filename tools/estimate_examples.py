"""The library as examples for train_estimate.py and calibrate_estimate.py, and where those two store their fits."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordlab.words.estimate.aims import aims_of, tops
from wordlab.words.estimate.knowledge import knowledge
from wordlab.words.estimate.neighbours import Neighbours
from wordlab.words.estimate.network import FORMAT, Networks
from wordlab.words.estimate.stored import FOLDER
from wordlab.words.estimate.synonyms import same_topics

REWORDED = 6  # one topic in this many is also asked in other words, with its list in the library
HELD_BACK = 5  # and one in this many is never fitted to
KINDS_WEIGHT = 2.5


class Example(NamedTuple):
    topic: int  # its position in the library
    near: Neighbours

    @property
    def is_reworded(self) -> bool:
        return bool(self.near.in_use[self.topic])

    @property
    def is_held_back(self) -> bool:
        return self.topic % HELD_BACK == 0

    @property
    def weight(self) -> float:
        """Topics that ask for a kind of thing are few in the library, and common in decks."""
        topic = self.near.phrase
        return KINDS_WEIGHT if len(topic.words) <= 3 and not topic.frame else 1

    def shares(self) -> np.ndarray:
        """The right answer: each word's share in the topic's own list."""
        return np.minimum(knowledge().lists.send(np.array([self.topic])), 1)

    def overlaps(self) -> np.ndarray:
        """The cosine between each neighbour's list and the topic's own."""
        know = knowledge()
        shared = know.lists.gather(self.near.topics, self.shares()[None])[0]
        return np.minimum(shared / know.list_norms[self.near.topics] / know.list_norms[self.topic], 1)


def all_examples() -> Iterator[Example]:
    """Most typed topics are new to the library, but some are one of its own in other words."""
    know = knowledge()
    for top in tops():
        unseen = {at: entry for at, entry in enumerate(know.entries) if entry.topic not in top.seen}
        titles = {at: entry.topic for at, entry in unseen.items()}
        for (at, title), aim in zip(titles.items(), aims_of(list(titles.values()), [top])):
            yield Example(at, Neighbours(know, title, aim, same_topics(title)))
        reworded = {at: entry.also[0] for at, entry in unseen.items() if entry.also and at % REWORDED == 0}
        for (at, text), aim in zip(reworded.items(), aims_of(list(reworded.values()), [top])):
            yield Example(at, Neighbours(know, text, aim, hide_wording=True))


def save(networks: Networks) -> None:
    layers = {f"{name}.{at}": layer for name, its in networks.items() for at, layer in enumerate(its)}
    np.savez(FOLDER / "networks.npz", format=FORMAT, **{key: layer.astype(np.float32) for key, layer in layers.items()})
