"""The letter board, and which of its spaces a word belongs to."""

import re
from dataclasses import dataclass
from functools import cached_property

from wordlab.words.alphabets import lower, upper
from wordlab.words.initials import from_first_letter
from wordlab.words.languages import KNOWN
from wordlab.words.spelling import Letters, letter_set, written

_FIRST_WORD = re.compile(r"\S{,12}")
# The order of the abakada, in which Filipino is still taught.
_FILIPINO = "A B K D E G H I L M N Ng O P R S T U W Y"


@dataclass(frozen=True)
class Board:
    """Spaces such as "A", "X/Y" and "Ng". Code knows a space by its position."""

    spaces: tuple[str, ...]
    language: str = "en"
    skip_articles: bool = True

    def space_of(self, word: str) -> int | None:
        """The space of the longest letter that the word starts with, keeping the accents that the board has."""
        start = self._start(self.bare(word))
        beginnings = (start[:size] for size in range(len(start), 0, -1))
        return next((self._positions[letter] for letter in beginnings if letter in self._positions), None)

    def bare(self, word: str) -> str:
        """A word in lower case, from the letter that counts."""
        return from_first_letter(word, self.language, self.skip_articles)

    def _start(self, text: str) -> str:
        """How a text begins, in the board's letters. Digits stay, since a board may have a space for them."""
        signs = _FIRST_WORD.findall(text)[0]
        if signs.isascii():
            return signs
        return "".join(written(sign, self.language, self._letters) or sign for sign in signs)

    @cached_property
    def _positions(self) -> dict[str, int]:
        positions: dict[str, int] = {}
        for position, space in enumerate(self.spaces):
            for letter in space.split("/"):
                positions.setdefault(self._start(lower(letter, self.language)), position)
        return positions

    @cached_property
    def _letters(self) -> Letters:
        return letter_set(self.spaces, self.language)


def usual_spaces(language: str) -> list[str]:
    """The board that a new deck in this language gets: the letters that its words begin with, in its own order."""
    if language == "fil":
        return _FILIPINO.split()
    known = KNOWN.get(language, KNOWN["en"])
    letters = [letter for letter in known.alphabet.split() if letter not in known.never_first.split()]
    spaces = " ".join(upper(letter[0], language) + letter[1:] for letter in letters)
    return spaces.replace("X Y", "X/Y").split()
