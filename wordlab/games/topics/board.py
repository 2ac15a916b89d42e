"""The letter board, and which of its spaces a word belongs to."""

import re
from dataclasses import dataclass
from functools import cached_property
from string import ascii_uppercase

from wordlab.core.deck import Deck
from wordlab.words.alphabets import clean, lower, upper, without_accents

_ENGLISH = " ".join(ascii_uppercase).replace("X Y", "X/Y")
_BOARDS = {"sv": f"{_ENGLISH} Å Ä Ö", "fi": f"{_ENGLISH} Ä Ö", "da": f"{_ENGLISH} Æ Ø Å", "nb": f"{_ENGLISH} Æ Ø Å",
           "es": _ENGLISH.replace("N", "N Ñ"), "fil": "A B K D E G H I L M N Ng O P R S T U W Y"}  # fmt: skip
_ARTICLES = {"en": "a|an|the", "sv": "en|ett|den|det|de", "fil": "ang mga|ang|mga", "de": "der|die|das|eine?",
             "es": "el|la|los|las|una?", "fr": "le|la|les|une?|l(?=['’])", "nl": "de|het|een"}  # fmt: skip
_STROKES = {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "ß": "ss"}  # letters that Unicode does not take apart


@dataclass(frozen=True)
class Board:
    """Spaces such as "A", "X/Y" and "Ng". Code knows a space by its position."""

    spaces: tuple[str, ...]
    language: str = "en"
    skip_articles: bool = True

    def space_of(self, word: str) -> int | None:
        """The space of the longest letter that the word starts with, keeping the accents that the board has."""
        start = "".join(c if c in self._signs else _STROKES.get(c) or without_accents(c) for c in self.bare(word)[:12])
        return next((self._letters[start[:n]] for n in range(len(start), 0, -1) if start[:n] in self._letters), None)

    def bare(self, word: str) -> str:
        """A word in lower case, from the letter that counts."""
        article = _ARTICLES.get(self.language) if self.skip_articles else None
        return re.sub(rf"^\W*(?:(?:{article})[ '’]\W*(?=\w))?" if article else r"^\W*", "",
                      lower(clean(word), self.language))  # fmt: skip

    @cached_property
    def _letters(self) -> dict[str, int]:
        spaces = reversed(list(enumerate(self.spaces)))
        return {letter: index for index, space in spaces for letter in lower(space, self.language).split("/")}

    @cached_property
    def _signs(self) -> frozenset[str]:
        return frozenset("".join(self._letters))


def board_of(deck: Deck) -> Board:
    letters = (row["space"].split("/") for row in deck.rows("board"))
    spaces = ("/".join(upper(letter[0], deck.language) + letter[1:] for letter in space) for space in letters)
    return Board(tuple(dict.fromkeys(spaces)), deck.language, deck.rules["skip_articles"])


def usual_board(language: str) -> list[dict[str, str]]:
    return [{"space": space} for space in _BOARDS.get(language, _ENGLISH).split()]
