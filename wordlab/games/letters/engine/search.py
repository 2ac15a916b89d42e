"""The words that a rack makes, and the best of them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, lru_cache, reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from wordlab.core.deck import Deck
from wordlab.games.letters.engine.laying import Laid, Play, WordLayer, score_of
from wordlab.games.letters.engine.rules import REAL_WORD
from wordlab.games.letters.engine.tables import Tile, tiles_of
from wordlab.words.anagrams import BLANK, Anagrams, WordSet, anagrams_of, members

Rack = Sequence[Tile]
Notices = Callable[[int], bool]  # whether a player sees a word of so many letters


class Ranking(NamedTuple):
    """Words by the most that they could score, highest first. In a tie the longer word leads."""

    numbers: list[int]
    ceilings: list[int]  # without the points of an open letter


class Finder:
    """Searches one vocabulary. Counting letters rules out nearly every word, and laying out settles the rest."""

    def __init__(self, deck: Deck, vocabulary: str) -> None:
        self.set = tiles_of(deck)
        self.layer = WordLayer(deck)
        self.index = anagrams_of(self.set.lexicon, vocabulary)
        self.shortest: int = deck.rules["min_word"]
        self.sized = lru_cache(maxsize=None)(self.index.sized)
        self._blank_reach = max(map(len, self.set.long_letters), default=1)
        self._columns = {tile: column for column, tile in enumerate(self.set.counts)}
        self._points = np.array([self.set.points[tile] for tile in self.set.counts])
        most_tiles = deck.rules["rack_size"] + 1
        self._bonuses = {
            hooked: np.array([self.layer.bonus(tiles, hooked) for tiles in range(most_tiles + 1)])
            for hooked in (False, True)
        }

    def plays(self, rack: Rack, hooks: Sequence[Laid] = ()) -> list[Play]:
        """Every word's best play, the highest score first."""
        found: dict[str, Play] = {}
        for hook in _each(hooks):
            for word in self._words(self.candidates(rack, self.shortest, hook)):
                play = self.layer.best(word, rack, hook)
                if play and (word not in found or play.score > found[word].score):
                    found[word] = play
        return sorted(found.values(), key=score_of, reverse=True)

    def best(self, rack: Rack, hooks: Sequence[Laid] = (), notices: Notices = lambda letters: True) -> Play | None:
        """The play that scores most, among the words that the player notices."""
        candidates = self._candidates_by_hook(rack, hooks)
        ranked = self._most_promising(reduce(or_, candidates.values()), rack, hooked=bool(hooks))
        best = None
        for hook, words in candidates.items():
            hook_points = self.set.points[hook.tile] if hook else 0
            for number, ceiling in zip(*ranked):
                if best and best.score >= ceiling + hook_points:
                    break
                if (words >> number) & 1 and notices(len(self.index.letters[number])):
                    play = self.layer.best(self.index.words[number], rack, hook)
                    if play and (not best or play.score > best.score):
                        best = play
        return best

    def is_dead(self, rack: Rack) -> bool:
        """Most racks make one of the shortest words with no blank, which is far quicker to find."""
        lettered = [tile for tile in rack if tile != BLANK]
        short_words = self.index.within(self.sized(REAL_WORD, REAL_WORD), self.set.text(lettered))
        if self.makes_any(short_words, lettered):
            return False
        return not self.makes_any(self.candidates(rack, REAL_WORD), rack)

    def candidates(self, rack: Rack, shortest: int, hook: Laid | None = None) -> WordSet:
        """The words for which there are enough letters, if long tiles could be split."""
        text = self.set.text(rack) + (hook.letters if hook else "")
        wild = rack.count(BLANK) * self._blank_reach
        words = self.sized(shortest, len(text) + wild)
        if hook:
            words &= self.index.with_run(hook.letters)
        return self.index.within(words, text, wild)

    def makes_any(self, candidates: WordSet, rack: Rack, using: Tile = "") -> bool:
        """Whether the rack really makes one of its candidates, perhaps `using` a certain tile."""
        if using and using != BLANK:
            candidates &= self.index.with_run(self.set.letters[using])
        if not candidates or self.counting_is_enough(rack):
            return bool(candidates)
        plays = (play for word in self._words(candidates) for play in self.layer.ways(word, rack))
        return any(using in ("", BLANK, *play.tiles) for play in plays)

    def counting_is_enough(self, rack: Rack) -> bool:
        """Whether the rack surely makes all its candidates."""
        return self.set.long_tiles.isdisjoint(rack) and not (self.set.long_letters and BLANK in rack)

    def _candidates_by_hook(self, rack: Rack, hooks: Sequence[Laid]) -> dict[Laid | None, WordSet]:
        """As `candidates` for each different open letter, with the rack searched only once."""
        if not hooks:
            return {None: self.candidates(rack, self.shortest)}
        text = self.set.text(rack)
        wild = rack.count(BLANK) * self._blank_reach
        extras = [hook.letters for hook in hooks]
        sized = self.sized(self.shortest, len(text) + wild + max(map(len, extras)))
        found = self.index.within_each(sized, text, extras, wild)
        return {hook: words & self.index.with_run(hook.letters) for hook, words in zip(hooks, found)}

    def _words(self, words: WordSet) -> Iterator[str]:
        return map(self.index.words.__getitem__, members(words))

    def _most_promising(self, words: WordSet, rack: Rack, hooked: bool) -> Ranking:
        numbers = members(words)
        held = bytearray(len(self._columns))  # quicker to fill than an array
        for tile in rack:
            held[self._columns[tile]] += 1
        usable = np.minimum(self._room.take(numbers, axis=0), np.frombuffer(held, np.uint8))
        ceilings = usable.dot(self._points)
        bonuses = self._bonuses[hooked][: len(rack) + hooked + 1]  # a longer word gets the last of these
        ceilings += bonuses.take(self.index.lengths.take(numbers), mode="clip")
        order = ceilings.argsort(kind="stable")[::-1]
        return Ranking(numbers[order].tolist(), ceilings[order].tolist())

    @cached_property
    def _room(self) -> np.ndarray:
        """How many copies of each tile could go into each word: a row for a word, and a column for a tile."""
        return np.stack([_copies(self.index, letters) for letters in self.set.letters.values()], axis=1)


@lru_cache(maxsize=16)
def finder_of(deck: Deck, vocabulary: str) -> Finder:
    return Finder(deck, vocabulary)


@lru_cache(maxsize=256)  # so that an edit counts only the tile that is new
def _copies(index: Anagrams, letters: str) -> np.ndarray:
    copies = np.char.count(_texts(index), letters) if letters else index.lengths
    return copies.clip(max=255).astype(np.uint8)


@lru_cache(maxsize=1)
def _texts(index: Anagrams) -> np.ndarray:
    return np.array(index.letters, dtype=str)


def _each(hooks: Sequence[Laid]) -> Sequence[Laid | None]:
    """Each different open letter, or None if there are none."""
    return list(dict.fromkeys(hooks)) or [None]
