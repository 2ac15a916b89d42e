"""A round that a whole class plays at once, as plain data. The projector and the shared file both run it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Literal, NamedTuple, Self, TypeVar

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile

T = TypeVar("T")

SECONDS = (15, 30, 60, 120)  # what a teacher can set a timed round to


class Piece(NamedTuple):
    """A card, tile or letter on show. One that is "marked" stands out, and a "sign" is light on dark."""

    text: str
    look: Literal["plain", "marked", "sign"] = "plain"
    label: str = ""


class Answer(NamedTuple):
    """Some pieces, some text, or both."""

    pieces: Sequence[Piece] = ()
    text: str = ""


class Reveal(NamedTuple):
    """One step of showing the answers: the button that leads to it, and what it shows."""

    button: str
    answers: Sequence[Answer]
    note: str = ""  # above the answers
    footnote: str = ""  # below them


class _PuzzleParts(NamedTuple):
    title: str
    task: str
    reveals: Sequence[Reveal]
    rows: Sequence[Sequence[Piece]]
    seconds: int


class Puzzle(_PuzzleParts):
    """What a class sees in one round, in its own language. A game gives these as `Kind(class_round=...)`.

    `reveals` has a button for each step of showing the answers, with the answers that it shows. `rows` are rows of
    cards or tiles. With `seconds`, the puzzle stays hidden until its clock starts.

    >>> import wordlab
    >>> answers = {"Show the words": ["cat", "act"]}
    >>> wordlab.Puzzle("Three tiles", "Use them all.", answers, rows=[["T", "C", "A"]], seconds=30).seconds
    30
    """

    def __new__(
        cls,
        title: str,
        task: str,
        reveals: Mapping[str, Iterable[str]] | Sequence[Reveal] = (),
        rows: Iterable[Iterable[Piece | str]] = (),
        seconds: int = 0,
    ) -> Self:
        if isinstance(reveals, Mapping):
            reveals = [_reveal(button, answers) for button, answers in reveals.items()]
        return super().__new__(cls, title, task, reveals, [pieces_of(row) for row in rows], seconds)


def pieces_of(row: Iterable[Piece | str]) -> list[Piece]:
    """A bare text stands for a plain piece."""
    return [piece if isinstance(piece, Piece) else Piece(str(piece)) for piece in row]


def _reveal(button: str, answers: Iterable[str]) -> Reveal:
    texts = [answers] if isinstance(answers, str) else answers
    return Reveal(button, [Answer(text=str(text)) for text in texts])


# From a deck, its players, a seed and the round's number (from 0). None if the deck has too little in it.
ClassRound = Callable[[Deck, Profile, int, int], Puzzle | None]


def in_turn(items: Sequence[T], seed: int, number: int) -> T:
    """The item for a round. Each comes up once before any comes up again."""
    return Random(seed).sample(items, len(items))[number % len(items)]
