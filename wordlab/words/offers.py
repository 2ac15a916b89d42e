"""Library lists that a designer may take in place of a topic's own answers."""

from wordlab.words.answers import find_answers
from wordlab.words.library import Entry, look_up, match
from wordlab.words.near import near_entry
from wordlab.words.wording import words_of

MOST_OFFERS = 3
MOST_WORDS = 12
_KIND_COMES_FIRST = ("es", "fr")  # "Animales salvajes"


def offers(topic: str, language: str = "en") -> list[Entry]:
    """Lists that may stand in for a topic, best first: "Villains" for "Movie villains". Often there are none."""
    found = find_answers(topic, language)
    by_meaning = [look_up(other) for other in found.stand_ins] if found else []
    own = look_up(topic, language)
    entries = dict.fromkeys([near_entry(topic, language), *(by_meaning or [_broader(topic, language)])])
    return [entry for entry in entries if entry and entry != own][:MOST_OFFERS]


def _broader(topic: str, language: str) -> Entry | None:
    """The library topic that this one narrows, going by its words alone.

    It is named first, as in "Animals of Narnia", or second of two, as in "Movie villains". A word further on is only
    what the topic is about: "Reasons to sell a car" asks for no cars.
    """
    words = words_of(topic, language)[:MOST_WORDS]
    names = [words[:end] for end in range(len(words) - 1, 0, -1)]
    if len(words) == 2 and language not in _KIND_COMES_FIRST:
        names = [words[1:]]
    named = (match(" ".join(name), language) for name in names)
    return next((found.entry for found in named if found), None)
