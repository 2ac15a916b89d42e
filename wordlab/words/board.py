"""The letter board, and which of its spaces a word belongs to."""

from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from wordlab.words.alphabets import lower
from wordlab.words.initials import from_first_letter, spelt_with

_ENGLISH = " ".join(ascii_uppercase).replace("X Y", "X/Y")
_BOARDS = {"sv": f"{_ENGLISH} Å Ä Ö", "fi": f"{_ENGLISH} Ä Ö", "da": f"{_ENGLISH} Æ Ø Å", "nb": f"{_ENGLISH} Æ Ø Å",
           "es": _ENGLISH.replace("N", "N Ñ"), "fil": "A B K D E G H I L M N Ng O P R S T U W Y"}  # fmt: skip


@dataclass(frozen=True)
class Board:
    """Spaces such as "A", "X/Y" and "Ng". Code knows a space by its position."""

    spaces: tuple[str, ...]
    language: str = "en"
    skip_articles: bool = True

    def space_of(self, word: str) -> int | None:
        """The space of the longest letter that the word starts with, keeping the accents that the board has."""
        start = spelt_with(self.bare(word)[:12], self._signs)
        return next((self._letters[start[:n]] for n in range(len(start), 0, -1) if start[:n] in self._letters), None)

    def bare(self, word: str) -> str:
        """A word in lower case, from the letter that counts."""
        return from_first_letter(word, self.language, self.skip_articles)

    @cached_property
    def _letters(self) -> dict[str, int]:
        spaces = reversed(list(enumerate(self.spaces)))
        return {letter: index for index, space in spaces for letter in lower(space, self.language).split("/")}

    @cached_property
    def _signs(self) -> frozenset[str]:
        return frozenset("".join(self._letters))


def usual_spaces(language: str) -> list[str]:
    """The board that a new deck in this language gets."""
    return _BOARDS.get(language, _ENGLISH).split()
