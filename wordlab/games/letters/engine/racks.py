"""What freshly drawn racks can make. Quick enough to follow the designer's typing."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.measures import Estimate, wilson
from wordlab.games.letters.engine.errors import can_be_drawn
from wordlab.games.letters.engine.rules import MOST_LETTERS, REAL_WORD
from wordlab.games.letters.engine.search import Finder, finder_of
from wordlab.games.letters.engine.tables import Tile, tiles_of
from wordlab.words.anagrams import BLANK, members
from wordlab.words.tiles import vowels_in

RACKS = 2000
FEWER_RACKS = 400  # where many tiles are long, since their words must be laid out one by one
MANY_LONG = 0.05  # of the tiles


class Survey(NamedTuple):
    """Counts of racks. A word here is one that the player knows, from the rack alone."""

    racks: int
    dead: int
    with_length: Counter[int]  # that make a word of so many letters
    holding: Counter[Tile]
    playing: Counter[Tile]  # that can use the tile in a word of three letters or more

    @property
    def dead_share(self) -> Estimate:
        return share_of(self.dead, self.racks)


class Vowels(NamedTuple):
    """Vowels as a share of letters."""

    on_tiles: float
    in_words: float


def share_of(some: int, racks: int) -> Estimate:
    return Estimate(some / racks, *wilson(some / racks, racks)) if racks else Estimate(np.nan, np.nan, np.nan)


@lru_cache(maxsize=8)
def survey(deck: Deck, vocabulary: str, most: int = RACKS) -> Survey:
    """What up to so many fresh racks can make. It counts none if the set cannot fill one."""
    with_length = Counter[int]()
    holding = Counter[Tile]()
    playing = Counter[Tile]()
    if not can_be_drawn(deck):
        return Survey(0, 0, with_length, holding, playing)
    finder = finder_of(deck, vocabulary)
    racks = list(fresh_racks(deck, min(most, _affordable(deck))))
    lengths = _lengths(deck)
    dead = 0
    for rack in racks:
        found = finder.candidates(rack, min(finder.shortest, REAL_WORD))
        real = found & finder.sized(REAL_WORD, MOST_LETTERS)
        allowed = real & finder.sized(finder.shortest, MOST_LETTERS)
        dead += not finder.makes_any(real, rack)
        with_length.update(n for n in lengths if finder.makes_any(found & finder.sized(n, n), rack))
        holding.update(set(rack))
        playing.update(tile for tile in set(rack) if finder.makes_any(allowed, rack, tile))
    return Survey(len(racks), dead, with_length, holding, playing)


def fresh_racks(deck: Deck, number: int, seed: int = 1) -> Iterator[list[Tile]]:
    """Each from a full bag. A small edit leaves most of them alike, so that what changes is the edit's doing."""
    bag = tiles_of(deck).bag
    size = deck.rules["rack_size"]
    reaches = np.random.default_rng(seed).random((number, size)) * (len(bag) - np.arange(size))
    for places in reaches.astype(int).tolist():
        left = bag.copy()
        yield [left.pop(place) for place in places]


def coverage(deck: Deck, player: Profile) -> pd.DataFrame:
    """A row per tile. `playable` is the chance, from `low` to `high`, that a fresh rack with it can use it.

    That takes a known word of three letters or more. `word_share` is the share of known words that hold the tile.
    """
    tiles = tiles_of(deck)
    found = survey(deck, player.vocabulary)
    rows = []
    for tile, count in tiles.counts.items():
        playable = share_of(found.playing[tile], found.holding[tile])
        rows.append((tile, count, tiles.points[tile], word_share(deck, player.vocabulary, tile), *playable))
    columns = ["letters", "count", "points", "word_share", "playable", "low", "high"]
    return pd.DataFrame(rows, columns=columns).set_index("letters")


def word_share(deck: Deck, vocabulary: str, tile: Tile) -> float:
    index = finder_of(deck, vocabulary).index
    letters = tiles_of(deck).letters[tile]
    if not (letters and index.words):
        return float(tile == BLANK)
    return index.with_run(letters).bit_count() / len(index.words)


def word_lengths(deck: Deck, player: Profile) -> pd.DataFrame:
    """A row per number of letters: the chance that a fresh rack makes a known word of that length."""
    found = survey(deck, player.vocabulary)
    lengths = _lengths(deck) if found.racks else []
    rows = [share_of(found.with_length[length], found.racks) for length in lengths]
    return pd.DataFrame(rows, pd.Index(lengths, name="letters"), ["chance", "low", "high"])


def vowels(deck: Deck, vocabulary: str) -> Vowels | None:
    """None where there is nothing to compare, as in a script that writes no vowels."""
    tiles = tiles_of(deck)
    text = "".join(letters * tiles.counts[tile] for tile, letters in tiles.letters.items())
    finder = finder_of(deck, vocabulary)
    in_words = _vowels_in_words(finder, deck.rules["rack_size"] + 1)
    return Vowels(vowels_in(text) / len(text), in_words) if text and in_words else None


def _vowels_in_words(finder: Finder, longest: int) -> float:
    numbers = members(finder.sized(1, longest))
    return float(finder.index.vowels[numbers].sum() / max(finder.index.lengths[numbers].sum(), 1))


def _lengths(deck: Deck) -> range:
    rules = deck.rules
    return range(rules["min_word"], max(rules["rack_size"], rules["min_word"]) + 1)


def _affordable(deck: Deck) -> int:
    tiles = tiles_of(deck)
    long = sum(tiles.counts[tile] for tile in tiles.long_tiles)
    return FEWER_RACKS if long > MANY_LONG * tiles.counts.total() else RACKS
