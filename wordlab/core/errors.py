"""The errors that users meet, and help with wording them."""

from collections.abc import Iterable
from difflib import get_close_matches
from numbers import Integral
from typing import Any

MOST_FAULTS_SHOWN = 50


class DeckError(ValueError):
    """A bad file, table or rule. Each argument is one fault, and `faults` lists them all."""

    @property
    def faults(self) -> list[str]:
        return [str(fault) for fault in self.args]

    def __str__(self) -> str:
        more = len(self.args) - MOST_FAULTS_SHOWN
        return "\n".join(self.faults[:MOST_FAULTS_SHOWN] + [f"… and {more:,} more."] * (more > 0))


class MoveError(ValueError):
    """An illegal move. The game is as it was."""


def quoted(value: object) -> str:
    """A user's value as it appears in a message."""
    text = str(value).lower() if isinstance(value, bool) else str(value)
    text = text if len(text) <= 60 else text[:59] + "…"
    return f'"{text}"' if isinstance(value, str) else text


def choose_from(wrong: object, choices: Iterable[object]) -> str:
    """The remedy for a wrong name: the nearest valid one, then all of them."""
    names = {str(choice).lower(): choice for choice in choices}
    near = get_close_matches(str(wrong).lower()[:60], names, n=1, cutoff=0.55)
    guess = f"Did you mean {quoted(names[near[0]])}? " if near else ""
    return f"{guess}Choose from {', '.join(map(quoted, names.values()))}."


def whole_number(name: str, value: Any, low: int, high: int | None = None) -> int:
    """An argument that must be a whole number in a range."""
    whole = isinstance(value, Integral) and not isinstance(value, bool)
    if not whole or int(value) < low or (high is not None and int(value) > high):
        span = f"of {low} or more" if high is None else f"from {low} to {high}"
        raise ValueError(f"{name} cannot be {quoted(value)}. Give a whole number {span}.")
    return int(value)
