"""The words that lettered tiles make. A tile has one letter or several, or is a blank."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from wordlab.words.anagrams import BLANK, VOWELS, Anagrams, anagrams_of, members
from wordlab.words.lexicon import VOCABULARIES, Lexicon

Word = list[str]  # its tiles, in order

ANY_WORD = ""  # in place of a vocabulary: every valid word, whoever would know it
VOWELS_NEEDED = 0.4  # the share of a hand's letters, for it to make words easily

# Letters of several characters. In any other language such a tile is two letters.
_DIGRAPHS = {
    "ca": "NY QU",
    "cs": "CH",
    "cy": "CH DD FF NG LL PH RH TH",
    "es": "CH LL RR",
    "fil": "NG",
    "hr": "DŽ LJ NJ",
    "hu": "CS DZ DZS GY LY NY SZ TY ZS",
    "nl": "IJ",
    "sk": "CH DZ DŽ",
}


def is_single(tile: str, language: str) -> bool:
    """Whether a tile is one letter, which may be several characters."""
    return len(tile) == 1 or tile == "L·L" or tile in _DIGRAPHS.get(language, "").split()


def without(tiles: Iterable[str], used: Iterable[str]) -> list[str] | None:
    """The tiles that remain, or None if some that are used are not there."""
    rest = list(tiles)
    try:
        for tile in used:
            rest.remove(tile)
    except ValueError:
        return None
    return rest


def tiles_in(words: Iterable[Sequence[str]]) -> list[str]:
    """All the tiles of these words."""
    return [tile for word in words for tile in word]


def vowels_in(text: str) -> int:
    return sum(map(VOWELS.__contains__, text))


def _first_fit(text: str, free: list[str]) -> list[int] | None:
    """Use up `free`, always taking the longest tile that goes on with the text. That nearly always spells it."""
    longest = max(map(len, free), default=0)
    places = []
    while text:
        piece = text[:longest]
        while piece and piece not in free:
            piece = piece[:-1]
        if not piece:
            return None
        place = free.index(piece)
        places.append(place)
        free[place] = ""
        text = text[len(piece) :]
    return places


class _ByTile(dict[str, str]):
    """Something that is worked out once for each tile, and then looked up as fast as in any dictionary."""

    def __init__(self, work_out: Callable[[str], str]) -> None:
        self.work_out = work_out

    def __missing__(self, tile: str) -> str:
        return self.setdefault(tile, self.work_out(tile))


class Speller:
    """Spells with a set's tiles. Give it `lexicon.using(tiles)`, and the tiles that are single letters.

    With no `vocabulary`, a method gives every valid word; with one, those that such a player would offer.
    """

    def __init__(self, lexicon: Lexicon, singles: tuple[str, ...]) -> None:
        self.lexicon = lexicon
        self.singles = singles
        self.letters = _ByTile(lexicon.written)  # what each tile spells: L·L is ll, and a blank is nothing
        self._shapes = _ByTile(self._shape_of)
        # A blank stands for any one character, or for one of these.
        self.long_letters = [self.letters[tile] for tile in singles if len(self.letters[tile]) > 1]

    @cached_property
    def index(self) -> Anagrams:
        """Every valid word. It is the slowest index to build, and most bots never need it."""
        return anagrams_of(self.lexicon)

    def index_for(self, vocabulary: str) -> Anagrams:
        """The smallest index that has a vocabulary's words. An expert knows nearly all, so needs none of their own."""
        return self.index if vocabulary in (ANY_WORD, "expert") else anagrams_of(self.lexicon, vocabulary)

    def text(self, tiles: Iterable[str]) -> str:
        """The tiles' letters end to end."""
        return "".join(map(self.letters.__getitem__, tiles))

    def vowel_share(self, tiles: Iterable[str]) -> float:
        shape = "".join(map(self._shapes.__getitem__, tiles))
        return shape.count("v") / max(len(shape), 1)

    def vowels_short(self, tiles: Iterable[str]) -> float:
        """How many more vowels these tiles would have, if they had the share that words need."""
        shape = "".join(map(self._shapes.__getitem__, tiles))
        return VOWELS_NEEDED * len(shape) - shape.count("v")

    def share_with(self, tile: str, vocabulary: str) -> float:
        """The share of a vocabulary's words that hold this tile."""
        if tile == BLANK:
            return 1.0
        index = self.index_for(vocabulary)
        known = index.known(vocabulary)
        if not known or not self.letters[tile]:
            return 0.0
        holding = known & index.with_run(self.letters[tile])
        return holding.bit_count() / known.bit_count()

    def unscramble(self, tiles: Sequence[str], vocabulary: str = ANY_WORD) -> list[str]:
        """The words that use all these tiles, the most familiar first."""
        text = self.text(tiles)
        blanks = tiles.count(BLANK)
        index = self.index_for(vocabulary)
        found = self._with_blanks(index, text, blanks) if blanks else index.made_of(text)
        if vocabulary:
            known = self.lexicon.known(vocabulary)
            found = [word for word in found if word in known]
        has_long_tile = len(text) + blanks > len(tiles)
        if has_long_tile or (blanks and self.long_letters):
            found = [word for word in found if self._uses_all(word, tiles)]
        return sorted(found, key=self._strangeness)

    def in_order(self, tiles: Sequence[str]) -> str:
        """The valid word that the tiles spell as they lie, or nothing."""
        if BLANK not in tiles:
            return self.lexicon.spelt(self.text(tiles)) or ""
        for word in self.unscramble(tiles):
            if self._reads(self.lexicon.written(word), tiles):
                return word
        return ""

    def spell(self, word: str, tiles: Iterable[str]) -> Word | None:
        """Some of the tiles, in the order that spells the word, or None. Long tiles go first, and blanks last."""
        return self.lay_out(self.lexicon.written(word), tiles)

    def lay_out(self, text: str, tiles: Iterable[str]) -> Word | None:
        """As `spell`, for a word that is already written in the set's letters."""
        held = list(tiles)
        spelt = list(map(self.letters.__getitem__, held))
        places = _first_fit(text, spelt) or self._places(text, [self.letters[tile] or tile for tile in held])
        return None if places is None else [held[place] for place in places]

    def _places(self, text: str, free: list[str]) -> list[int] | None:
        """Where in `free` the tiles that spell the text are, trying every way."""
        if not text:
            return []
        for first, rest in self._beginnings(text, free):
            place = free.index(first)
            free[place] = ""
            later = self._places(rest, free)
            free[place] = first
            if later is not None:
                return [place, *later]
        return None

    def _beginnings(self, text: str, free: list[str]) -> Iterator[tuple[str, str]]:
        """Each free tile that the text can begin with, and the text that is then left."""
        for size in range(len(text), 0, -1):
            if text[:size] in free:
                yield text[:size], text[size:]
        if BLANK in free:
            for letter in (text[0], *self.long_letters):
                if text.startswith(letter):
                    yield BLANK, text.removeprefix(letter)

    def _uses_all(self, word: str, tiles: Sequence[str]) -> bool:
        spelt = self.spell(word, tiles)
        return spelt is not None and len(spelt) == len(tiles)

    def _shape_of(self, tile: str) -> str:
        """A "v" for each vowel, and a "c" for each other letter."""
        return "".join("v" if letter in VOWELS else "c" for letter in self.letters[tile])

    def _with_blanks(self, index: Anagrams, text: str, blanks: int) -> list[str]:
        """The words that hold all these letters, and are longer by what so many blanks could stand for."""
        longest_letter = max(map(len, self.long_letters), default=1)
        words = index.sized(len(text) + blanks, len(text) + blanks * longest_letter)
        return [index.words[number] for number in members(index.holding(words, text))]

    def _reads(self, text: str, tiles: Sequence[str]) -> bool:
        """Whether the tiles, as they lie, spell this text."""
        if not text or not tiles:
            return not text and not tiles
        first, *rest = tiles
        options = (text[0], *self.long_letters) if first == BLANK else (self.letters[first],)
        return any(text.startswith(letter) and self._reads(text[len(letter) :], rest) for letter in options)

    def _strangeness(self, word: str) -> int:
        """How many kinds of player would not offer the word."""
        return sum(word not in self.lexicon.known(vocabulary) for vocabulary in VOCABULARIES)
