"""One Letter in the shared file."""

from pathlib import Path

from wordlab.core.deck import Deck
from wordlab.games.lists.engine.letters import faces_of
from wordlab.games.lists.engine.play import MOST_FURTHER
from wordlab.games.lists.engine.tables import lists_of
from wordlab.sharing.script import Script

# Written out, so that a new rule is refused until rules.js follows it.
KNOWN_RULES = {
    "rounds",
    "seconds",
    "list_size",
    "unique_points",
    "shared_points",
    "alliteration",
    "skip_articles",
    "reading_seconds",  # only simulations read it
}


def data(deck: Deck) -> dict[str, object]:
    rules = deck.rules
    return {
        "lists": list(lists_of(deck).values()),
        "listSize": rules["list_size"],
        "faces": faces_of(deck),
        "rounds": rules["rounds"],
        "seconds": rules["seconds"],
        "uniquePoints": rules["unique_points"],
        "sharedPoints": rules["shared_points"],
        "alliteration": rules["alliteration"],
        "mostFurther": MOST_FURTHER,
    }


_FILES = ("rules.js", "reading.js", "one-letter.js", "one-letter.css")
SCRIPT = Script([Path(__file__).parent / name for name in _FILES], data, KNOWN_RULES)
