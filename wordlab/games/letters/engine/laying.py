"""Laying a word out in tiles, and what it scores."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.games.letters.engine.rules import PLAIN_LENGTH
from wordlab.games.letters.engine.tables import Tile, tiles_of
from wordlab.words.anagrams import BLANK


class Laid(NamedTuple):
    """A tile on the table, and what it spells there. Only a blank has a choice."""

    tile: Tile
    letters: str


class Play(NamedTuple):
    word: str
    laid: tuple[Laid, ...]
    hook_at: int | None  # which of them is the open letter, if one is used
    score: int

    @property
    def hook(self) -> Laid | None:
        return None if self.hook_at is None else self.laid[self.hook_at]

    @property
    def from_rack(self) -> tuple[Laid, ...]:
        if self.hook_at is None:
            return self.laid
        return self.laid[: self.hook_at] + self.laid[self.hook_at + 1 :]

    @property
    def tiles(self) -> list[Tile]:
        """Those that leave the rack."""
        return [laid.tile for laid in self.from_rack]


class WordLayer:
    """Lays words out with one deck's tiles and rules. Whether a word is in the list is not its concern."""

    def __init__(self, deck: Deck) -> None:
        self.set = tiles_of(deck)
        self.rules = deck.rules

    def score(self, laid: Sequence[Laid], hooked: bool) -> int:
        points = self.set.points_of([one.tile for one in laid])
        return points + self.bonus(len(laid), hooked)

    def bonus(self, tiles: int, hooked: bool) -> int:
        """For a word of so many tiles, of which one may be an open letter."""
        for_length = self.rules["length_bonus"] * max(tiles - PLAIN_LENGTH, 0)
        whole_rack = tiles - hooked >= self.rules["rack_size"]
        return for_length + (self.rules["full_rack_bonus"] if whole_rack else 0)

    def best(self, word: str, rack: Sequence[Tile], hook: Laid | None = None) -> Play | None:
        if self.set.long_tiles:
            return max(self.ways(word, rack, hook), key=score_of, default=None)
        return self._play(word, list(self.set.lexicon.written(word)), rack, hook)  # it can be cut in only one way

    def ways(self, word: str, rack: Sequence[Tile], hook: Laid | None = None) -> Iterator[Play]:
        """The best play for each way to cut the word into tiles: QU-I-T, and Q-U-I-T."""
        text = self.set.lexicon.written(word)
        long = [self.set.letters[tile] for tile in rack if tile in self.set.long_tiles]
        if BLANK in rack:
            long += sorted(self.set.long_letters) * rack.count(BLANK)
        if hook and len(hook.letters) > 1:
            long.append(hook.letters)
        for cut in _cuts(text, [letters for letters in long if letters in text]):
            if play := self._play(word, cut, rack, hook):
                yield play

    def _play(self, word: str, cut: list[str], rack: Sequence[Tile], hook: Laid | None) -> Play | None:
        """The word in these parts, if the open letter is one of them and the rack has all the others."""
        if hook and (hook.letters not in cut or len(cut) == 1):
            return None
        hook_at = cut.index(hook.letters) if hook else None
        laid = self._cover(cut, rack, hook, hook_at)
        return Play(word, tuple(laid), hook_at, self.score(laid, hook is not None)) if laid else None

    def _cover(self, cut: list[str], rack: Sequence[Tile], hook: Laid | None, hook_at: int | None) -> list[Laid]:
        """A tile for each part of a word, or none at all if the rack falls short."""
        free = list(rack)
        spelt = [self.set.letters[tile] for tile in rack]
        laid = []
        for place, letters in enumerate(cut):
            if hook and place == hook_at:
                laid.append(hook)
                continue
            if letters in spelt:
                taken = spelt.index(letters)
            elif BLANK in free and self._is_one_letter(letters):
                taken = free.index(BLANK)
            else:
                return []
            del spelt[taken]
            laid.append(Laid(free.pop(taken), letters))
        if BLANK in free and self.set.points[BLANK]:
            self._spend_blanks(laid, free.count(BLANK), hook_at)
        return laid

    def _spend_blanks(self, laid: list[Laid], blanks: int, hook_at: int | None) -> None:
        """In a set whose blanks have points, the spare ones replace the cheapest letters."""
        points = self.set.points
        cheaper = [
            place
            for place, one in enumerate(laid)
            if place != hook_at and points[one.tile] < points[BLANK] and self._is_one_letter(one.letters)
        ]
        for place in sorted(cheaper, key=lambda place: points[laid[place].tile])[:blanks]:
            laid[place] = Laid(BLANK, laid[place].letters)

    def _is_one_letter(self, letters: str) -> bool:
        return len(letters) == 1 or letters in self.set.long_letters


def score_of(play: Play) -> int:
    return play.score


def _cuts(text: str, long: list[str]) -> Iterator[list[str]]:
    """Every way to cut a text into single characters and these longer parts, each used once at most."""
    if not long or not text:
        yield list(text)
        return
    for first in dict.fromkeys([*filter(text.startswith, long), text[0]]):
        rest = text[len(first) :]
        others = list(long)
        if first in others:
            others.remove(first)
        for cut in _cuts(rest, [letters for letters in others if letters in rest]):
            yield [first, *cut]
