"""What keeps a deck from being played."""

from collections.abc import Iterator

from wordlab.core.deck import Deck
from wordlab.core.findings import Finding, Fix, Place
from wordlab.games.lists.engine.letters import letters_on_die, usual_die
from wordlab.words.phrases import counted

USUAL_DIE = Fix("Use the usual die", lambda deck: deck.with_table(usual_die(deck.language), "die"))


def errors(deck: Deck, players: int) -> Iterator[Finding]:
    if not deck.rows():
        remedy = "Type or paste some on the Edit tab."
        fix = Fix("Add topics", tab=("edit", "topics"))
        yield Finding(
            "error", "topics", "There are none.", remedy, code="no-topics", place=Place("topics"), fixes=[fix]
        )
    letters = len(letters_on_die(deck))
    rounds = deck.rules["rounds"]
    if not letters:
        remedy = "Give it a letter for each face."
        yield Finding("error", "die", "It has no faces.", remedy, code="no-die", place=Place("die"), fixes=[USUAL_DIE])
    elif letters < rounds:
        yield Finding(
            "error",
            "die",
            f"Each of {rounds} rounds needs a new letter, but the die has only {counted(letters, 'letter')}.",
            "Add faces, or play fewer rounds.",
            code="too-few-letters",
            place=Place("die"),
            fixes=[Fix(f"Play {counted(letters, 'round')}", lambda deck: deck.with_rules(rounds=letters))],
        )
