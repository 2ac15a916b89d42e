"""What freshly drawn racks can make. Quick enough to follow the designer's typing."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.measures import Estimate, wilson
from wordlab.games.letters.engine.errors import can_be_drawn
from wordlab.games.letters.engine.many_racks import ManyRacks
from wordlab.games.letters.engine.rules import MOST_LETTERS, REAL_WORD
from wordlab.games.letters.engine.search import Finder, Rack, finder_of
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
    if not can_be_drawn(deck):
        return _together([])
    finder = finder_of(deck, vocabulary)
    lengths = _lengths(deck)
    to_lay_out = []
    by_blanks = defaultdict(list)
    for rack in fresh_racks(deck, min(most, _affordable(deck))):
        if finder.counting_is_enough(rack):
            by_blanks[rack.count(BLANK)].append(rack)
        else:
            to_lay_out.append(rack)
    counted = [quick_survey(finder, racks, lengths) for racks in by_blanks.values()]
    return _together([plain_survey(finder, to_lay_out, lengths), *counted])


def plain_survey(finder: Finder, racks: Sequence[Rack], lengths: range) -> Survey:
    """Any racks, one by one."""
    with_length = Counter[int]()
    holding = Counter[Tile]()
    playing = Counter[Tile]()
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


def quick_survey(finder: Finder, racks: Sequence[Rack], lengths: range) -> Survey:
    """As `plain_survey`, for racks with equally many blanks, whose words can be found by counting letters."""
    many = ManyRacks(finder.index, [finder.set.text(rack) for rack in racks], racks[0].count(BLANK))
    dead = len(racks) - int(many.making(REAL_WORD, MOST_LETTERS).sum())
    with_length = Counter({n: int(many.making(n, n).sum()) for n in lengths})
    holding = Counter[Tile]()
    playing = Counter[Tile]()
    for tile, holders in _holders(racks).items():
        can_play = many.making(max(finder.shortest, REAL_WORD), MOST_LETTERS, finder.set.letters[tile])
        holding[tile] = len(holders)
        playing[tile] = int(can_play[holders].sum())
    return Survey(len(racks), dead, with_length, holding, playing)


def _holders(racks: Sequence[Rack]) -> dict[Tile, list[int]]:
    """For each tile, the numbers of the racks that have it."""
    holders = defaultdict(list)
    for number, rack in enumerate(racks):
        for tile in set(rack):
            holders[tile].append(number)
    return holders


def _together(surveys: Sequence[Survey]) -> Survey:
    return Survey(
        racks=sum(part.racks for part in surveys),
        dead=sum(part.dead for part in surveys),
        with_length=sum((part.with_length for part in surveys), Counter[int]()),
        holding=sum((part.holding for part in surveys), Counter[Tile]()),
        playing=sum((part.playing for part in surveys), Counter[Tile]()),
    )


def fresh_racks(deck: Deck, number: int, seed: int = 1) -> list[list[Tile]]:
    """Each from a full bag. A small edit leaves most of them alike, so that what changes is the edit's doing."""
    bag = tiles_of(deck).bag
    size = deck.rules["rack_size"]
    reaches = np.random.default_rng(seed).random((number, size)) * (len(bag) - np.arange(size))
    places = reaches.astype(int)  # each among the tiles that are left, until it is moved past those drawn before it
    for draw in reversed(range(size)):
        later = places[:, draw + 1 :]
        later += later >= places[:, draw, None]
    return np.array(bag, object)[places].tolist()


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
