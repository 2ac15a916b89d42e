"""Loading the estimate before it is needed, and letting it go afterwards."""

from wordlab.words.estimate.aims import tops
from wordlab.words.estimate.encoder import encoder
from wordlab.words.estimate.knowledge import knowledge
from wordlab.words.near import near_entry

_LARGE_PARTS = (knowledge, encoder, tops)


def load() -> None:
    for part in _LARGE_PARTS:
        part()
    near_entry("zzzz")  # a topic that nothing matches, for which the library builds all of its indexes


def unload() -> None:
    for part in _LARGE_PARTS:
        part.cache_clear()
