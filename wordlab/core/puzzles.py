"""A round that a whole class plays at once, as plain data. The projector and the shared file both run it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Literal, NamedTuple, TypeVar

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile

T = TypeVar("T")

SECONDS = (15, 30, 60, 120)  # what a teacher can set a timed round to


class Piece(NamedTuple):
    """A card, tile or letter on show. One that is "marked" stands out, and a "sign" is light on dark.

    >>> import wordlab
    >>> wordlab.Piece("ba", "marked", label="Lead").text
    'ba'
    """

    text: str
    look: Literal["plain", "marked", "sign"] = "plain"
    label: str = ""


class Answer(NamedTuple):
    """Some pieces, some text, or both.

    >>> import wordlab
    >>> wordlab.Answer([wordlab.Piece("K")], "kiwi").text
    'kiwi'
    """

    pieces: Sequence[Piece] = ()
    text: str = ""


class Reveal(NamedTuple):
    """One step of showing the answers: the button that leads to it, and what it shows.

    >>> import wordlab
    >>> wordlab.Reveal("Show the words", [wordlab.Answer(text="cat")]).button
    'Show the words'
    """

    button: str
    answers: Sequence[Answer]
    note: str = ""  # above the answers
    footnote: str = ""  # below them


class Puzzle(NamedTuple):
    """What a class sees in one round, in its own language. A game gives these as `Kind(class_round=...)`.

    >>> from wordlab import Answer, Piece, Puzzle, Reveal
    >>> answers = Reveal("Show the words", [Answer(text="cat"), Answer(text="act")])
    >>> tiles = [Piece(letter) for letter in "TCA"]
    >>> Puzzle("Three tiles", "Use them all.", [answers], rows=[tiles], seconds=30).seconds
    30
    """

    title: str
    task: str
    reveals: Sequence[Reveal] = ()
    rows: Sequence[Sequence[Piece]] = ()
    seconds: int = 0  # with a clock, the puzzle stays hidden until it starts


# From a deck, its players, a seed and the round's number (from 0). None if the deck has too little in it.
ClassRound = Callable[[Deck, Profile, int, int], Puzzle | None]


def in_turn(items: Sequence[T], seed: int, number: int) -> T:
    """The item for a round. Each comes up once before any comes up again."""
    return Random(seed).sample(items, len(items))[number % len(items)]
