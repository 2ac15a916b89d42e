import pytest

import wordlab
from wordlab.games.lists import KIND


@pytest.fixture(scope="session")
def starter():
    return wordlab.load("one-letter")


@pytest.fixture(scope="session")
def make():
    """A deck from topics, the die's faces and rules. Its lists are as long as it is, unless the rules say."""

    def deck(topics=("Animals", "Foods"), die="B", language="en", **rules):
        made = KIND.deck("Test", language, topics=list(topics))
        if die:
            made = made.with_table(die.split(), "die")
        usual = {"rounds": 1, "list_size": min(len(topics), 12)}
        return made.with_rules(**usual | rules)

    return deck
