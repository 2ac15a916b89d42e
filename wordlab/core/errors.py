"""The errors that users meet, and help with wording them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from numbers import Integral

MOST_FAULTS_SHOWN = 50
_LONGEST_QUOTE = 60  # characters
_LEAST_ALIKE = 0.55  # how like a valid name a wrong one must be, for a guess at it


class DeckError(ValueError):
    """A bad file, table or rule. Each argument is one fault, and `faults` lists them all.

    >>> import wordlab
    >>> try:
    ...     wordlab.load("kids").with_rules(mode="fast", free_covers=-1)
    ... except wordlab.DeckError as error:
    ...     print(len(error.faults))
    2
    """

    @property
    def faults(self) -> list[str]:
        return [str(fault) for fault in self.args]

    def __str__(self) -> str:
        more = len(self.args) - MOST_FAULTS_SHOWN
        lines = self.faults[:MOST_FAULTS_SHOWN]
        if more > 0:
            lines.append(f"… and {more:,} more.")
        return "\n".join(lines)


class MoveError(ValueError):
    """An illegal move. The game is as it was.

    >>> import wordlab
    >>> game = wordlab.new_game(wordlab.load("pantig"), seed=1)
    >>> try:
    ...     game.play({"name": "fly"})
    ... except wordlab.MoveError:
    ...     print(game.moves_made)
    0
    """


@contextmanager
def collecting(faults: list[str]) -> Iterator[None]:
    """Add a DeckError's faults to the list and go on, so that the designer hears of all faults at once."""
    try:
        yield
    except DeckError as error:
        faults += error.faults


def from_to(low: float, high: float) -> str:
    """A range as it appears in a message: "0.5 to 1,000,000"."""
    return f"{low:,.16g} to {high:,.16g}"


def quoted(value: object) -> str:
    """A user's value as it appears in a message."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    if len(text) > _LONGEST_QUOTE:
        text = text[: _LONGEST_QUOTE - 1] + "…"
    return f'"{text}"' if isinstance(value, str) else text


def nearest(wrong: object, choices: Iterable[object]) -> str:
    """A guess at the valid name that was meant, as a sentence and a space, or nothing."""
    names = {str(choice).lower(): choice for choice in choices}
    near = get_close_matches(str(wrong).lower()[:_LONGEST_QUOTE], names, n=1, cutoff=_LEAST_ALIKE)
    return f"Did you mean {quoted(names[near[0]])}? " if near else ""


def choose_from(wrong: object, choices: Iterable[object]) -> str:
    """The remedy for a wrong name: the nearest valid one, then all of them."""
    choices = list(choices)
    names = dict.fromkeys(map(quoted, choices))
    return f"{nearest(wrong, choices)}Choose from {', '.join(names)}."


def whole_number(name: str, value: object, low: int, high: int | None = None) -> int:
    """An argument that must be a whole number in a range."""
    if isinstance(value, Integral) and not isinstance(value, bool):
        number = int(value)
        if number >= low and (high is None or number <= high):
            return number
    span = f"of {low} or more" if high is None else f"from {low} to {high}"
    raise ValueError(f"{name} cannot be {quoted(value)}. Give a whole number {span}.")
