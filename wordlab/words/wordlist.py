"""An entry of a designer's own word list."""

import re
from typing import NamedTuple

from wordlab.words.spelling import letters_of

_DOTS = re.compile(r"\s*[·•‧∙⋅|/=]\s*|\.(?=\w)")


class Entry(NamedTuple):
    """A word, with how often it is used and how it divides where the list says so."""

    word: str
    count: float | None = None  # type: ignore[assignment]
    syllables: tuple[str, ...] | None = None


def division(text: str) -> tuple[str, ...]:
    """The syllables of a division as people write it: ba-hay, ba·hay, ba.hay or ba hay."""
    pieces = re.split(r"[-‐‑–\s]+", _DOTS.sub("-", text))
    return tuple(filter(None, map(letters_of, pieces)))
