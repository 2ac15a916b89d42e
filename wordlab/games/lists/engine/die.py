"""Advice on the die's faces."""

from collections.abc import Iterable
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.lists.engine.coverage import letter_chances
from wordlab.games.lists.engine.letters import faces_of, letters_on_die

HARD = 0.6  # of what the die's middling letter fills
WORTH_A_SWAP = 0.05  # of the lines


class FaceSwap(NamedTuple):
    old: str
    new: str
    gain: float  # the share of lines that it fills, when it is rolled


def hard_letters(deck: Deck, profile: Profile) -> list[str]:
    """The die's letters that fill far fewer lines than its others, the hardest first."""
    chances = letter_chances(deck, profile)[letters_on_die(deck)].dropna().sort_values(kind="stable")
    return [] if chances.empty else list(chances.index[chances < HARD * chances.median()])


def face_swaps(deck: Deck, profile: Profile) -> list[FaceSwap]:
    """The die's hardest letters for the easiest that it lacks, as long as that helps."""
    chances = letter_chances(deck, profile).dropna().sort_values(kind="stable").to_dict()
    on_die = letters_on_die(deck)
    going = [str(letter) for letter in chances if letter in on_die]
    coming = [str(letter) for letter in reversed(chances) if letter not in on_die]
    swaps = (FaceSwap(old, new, chances[new] - chances[old]) for old, new in zip(going, coming))
    return [swap for swap in swaps if swap.gain >= WORTH_A_SWAP]


def with_swaps(deck: Deck, swaps: Iterable[FaceSwap]) -> Deck:
    new = {swap.old: swap.new for swap in swaps}
    rows = [row | {"face": new.get(face, row["face"])} for row, face in zip(deck.rows("die"), faces_of(deck))]
    return deck.with_table(rows, "die")


def without_letters(deck: Deck, letters: Iterable[str]) -> Deck:
    going = set(letters)
    return deck.with_table([row for row, face in zip(deck.rows("die"), faces_of(deck)) if face not in going], "die")
