import pytest

import wordlab
from wordlab.games.topics import KIND

PETS = ["dog", "cat", "hamster", "fish", "rabbit", "budgie", "ant", "eel", "goat", "duck", "crab", "bee"]


@pytest.fixture(scope="session")
def everyday():
    return wordlab.load("everyday")


@pytest.fixture(scope="session")
def make():
    """A deck from topics, a board and rules. The topic "Blorps" has the designer's own answers."""

    def deck(topics=("Blorps",), board=None, language="en", **rules):
        tables = {"topics": list(topics), "answers": [{"topic": "Blorps", "word": word} for word in PETS]}
        if board:
            tables["board"] = board.split()
        return KIND.deck("Test", language, **tables).with_rules(**rules)

    return deck
