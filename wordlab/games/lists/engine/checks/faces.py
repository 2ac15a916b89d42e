"""A die that cannot be played with, and letters that are too hard for it."""

from collections.abc import Collection, Iterator
from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.findings import Finding, Fix, Place
from wordlab.core.profile import Profile, whom
from wordlab.core.topic_decks.findings import suggesting
from wordlab.games.lists.engine.coverage import letter_chances
from wordlab.games.lists.engine.die import face_swaps, hard_letters, with_swaps, without_letters
from wordlab.games.lists.engine.letters import faces_of, letters_on_die, usual_die
from wordlab.words.phrases import counted, listed

USUAL_DIE = Fix("Use the usual die", lambda deck: deck.with_table(usual_die(deck.language), "die"))


def errors(deck: Deck) -> Iterator[Finding]:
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


def findings(deck: Deck, profile: Profile) -> Iterator[Finding]:
    chances = letter_chances(deck, profile)
    hard = hard_letters(deck, profile)
    swaps = face_swaps(deck, profile)
    for letter in hard:
        its_swaps = [swap for swap in swaps if swap.old == letter]
        fixes = [Fix(f"Swap it for {swap.new}", partial(with_swaps, swaps=[swap])) for swap in its_swaps]
        if len(letters_on_die(deck)) > deck.rules["rounds"]:
            fixes.append(Fix("Take it off the die", partial(without_letters, letters=[letter])))
        yield Finding(
            "warning",
            f"die, {letter}",
            f"When {letter} is rolled, {whom(profile)} leaves {1 - chances[letter]:.0%} of the lines empty.",
            "Give the die an easier letter, or the deck topics that reach this one.",
            code="hard-letter",
            place=_on_die(deck, [letter]),
            fixes=fixes + suggesting(deck),
        )
    better = [swap for swap in swaps if swap.old not in hard]
    if better:
        best = better[0]
        yield Finding(
            "hint",
            "die",
            f"{best.new} is not on the die, but fills {chances[best.new]:.0%} of the lines "
            f"where {best.old} fills {chances[best.old]:.0%}.",
            f"Swap {listed(f'{swap.old} for {swap.new}' for swap in better)}.",
            code="better-letter",
            place=_on_die(deck, [swap.old for swap in better]),
            fixes=[Fix("Swap them", partial(with_swaps, swaps=better))],
        )


def _on_die(deck: Deck, letters: Collection[str]) -> Place:
    filled = [index for index, row in enumerate(deck.stored("die")) if row["face"]]
    return Place("die", tuple(index for index, face in zip(filled, faces_of(deck)) if face in letters))
