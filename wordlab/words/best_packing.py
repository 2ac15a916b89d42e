"""A thorough search for the best words in a hard hand, such as one with few vowels.

Each tile gets the price that a linear programme puts on it, so a scarce vowel is dear and a tile that is hard to place
is cheap. A word wastes what its tiles cost beyond what they win. The search keeps the arrangements that waste least.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from wordlab.words.anagrams import WordSet, members
from wordlab.words.tiles import Speller, Word

LONGEST = 12  # letters in a word
WIDTH = 150  # arrangements kept at each step
MOST_WORDS = 3000  # tried for one tile
CANDIDATES = 8 * WIDTH  # the least wasteful arrangements, among which WIDTH different ones are looked for
PIVOTS_A_KIND = 8  # of tile: where the simplex method is cut off
LEAST_GAIN = 0.9  # stakes are whole numbers, so a better arrangement wins 1 more, less rounding
LEAST_PROFIT = 1e-2  # anything less is rounding
LEAST_STEP = 1e-6  # likewise


class Spellings(NamedTuple):
    """A row for each way to make a word."""

    words: np.ndarray  # which word it makes
    uses: np.ndarray  # how many of each kind of tile it takes


class Market(NamedTuple):
    """What would be best if words could be made in fractions."""

    prices: np.ndarray  # what one more of each kind of tile would win
    surest: int  # the row that is made most


def best_words(speller: Speller, tiles: Sequence[str], stake: Mapping[str, int], usable: WordSet) -> list[Word]:
    """The arrangement with most at stake that is found, for tiles of which none is a blank."""
    if not tiles:
        return []
    held = Counter(tiles)
    kinds = sorted(held)
    spellings = _spellings(speller, held, kinds, usable)
    counts = np.array([held[kind] for kind in kinds], np.float32)
    gains = spellings.uses @ np.array([stake[kind] for kind in kinds], np.float32)
    words = []
    for row in _best_rows(spellings.uses, counts, gains):
        used = np.repeat(kinds, spellings.uses[row].astype(int)).tolist()
        words.append(speller.lay_out(speller.index.letters[spellings.words[row]], used) or [])
    return words


def _spellings(speller: Speller, held: Counter[str], kinds: list[str], usable: WordSet) -> Spellings:
    """Every way to make a word of two tiles or more."""
    index = speller.index
    numbers = members(index.within(usable & index.sized(2, LONGEST), speller.text(held.elements())))
    grid = index.grid(numbers, LONGEST)
    letters = [speller.letters[kind] for kind in kinds]
    counts = [held[kind] for kind in kinds]
    begun = _with_long_tiles(grid, letters, counts)
    words, uses = _finished_with_singles(begun, grid, letters, counts)
    several = uses.sum(axis=1) > 1
    return Spellings(numbers[words[several]], uses[several].astype(np.float32))


def _with_long_tiles(grid: np.ndarray, letters: list[str], counts: list[int]) -> Spellings:
    """Each word of the grid bare, and with long tiles laid on it in every way that they fit."""
    words = np.arange(grid.shape[1])
    covered = np.zeros(len(words), np.uint16)  # a bit for each letter that is under a long tile
    uses = np.zeros((len(words), len(letters)), np.int8)
    for kind, text in enumerate(letters):
        if not 1 < len(text) <= LONGEST:
            continue
        bits = (1 << len(text)) - 1
        spans = (bits << np.arange(LONGEST - len(text) + 1)).astype(np.uint16)  # what it covers, from each place
        matches = [grid[offset : offset + len(spans)] == ord(letter) for offset, letter in enumerate(text)]
        starts = np.logical_and.reduce(matches)
        for _ in range(counts[kind]):
            holders = np.flatnonzero(starts.any(axis=0)[words])
            bare = (covered[holders, None] & spans) == 0
            found, places = np.nonzero(starts[:, words[holders]].T & bare)
            rows = holders[found]
            words = np.append(words, words[rows])
            covered = np.append(covered, covered[rows] | spans[places])
            uses = np.vstack([uses, uses[rows] + (np.arange(len(letters)) == kind)])
    return Spellings(words, uses)


def _finished_with_singles(begun: Spellings, grid: np.ndarray, letters: list[str], counts: list[int]) -> Spellings:
    """Those whose other letters the single tiles can spell."""
    words, uses = begun
    possible = np.ones(len(words), bool)
    for letter in set("".join(letters)):
        needed = (grid == ord(letter)).sum(axis=0, dtype=np.int8)[words]
        for kind, text in enumerate(letters):
            if len(text) > 1 and letter in text:
                needed -= uses[:, kind] * text.count(letter)
        if letter in letters:
            single = letters.index(letter)
            uses[:, single] = needed
            possible &= needed <= counts[single]
        else:
            possible &= needed <= 0
    return Spellings(words[possible], uses[possible])


def _best_rows(uses: np.ndarray, counts: np.ndarray, gains: np.ndarray) -> list[int]:
    """Search; then settle on the word that the programme is surest of, and search what is left, and so on."""
    best: list[int] = []
    settled: list[int] = []
    rows = np.arange(len(uses))
    while len(rows):
        prices, surest = _market(uses[rows], counts, gains[rows])
        if gains[settled].sum() + prices @ counts < gains[best].sum() + LEAST_GAIN:
            break  # even with fractions of words, the rest cannot do better
        waste = uses[rows] @ prices - gains[rows]
        found = [*settled, *rows[_arrangement(uses[rows], counts, prices, waste)]]
        if gains[found].sum() > gains[best].sum():
            best = found
        settled.append(rows[surest])
        counts = counts - uses[rows[surest]]
        rows = rows[(uses[rows] <= counts).all(axis=1)]
    return best


def _market(uses: np.ndarray, counts: np.ndarray, gains: np.ndarray) -> Market:
    """The revised simplex method. Its first columns leave a tile over."""
    size = len(counts)
    columns = np.vstack([np.eye(size, dtype=np.float32), uses])
    wins = np.concatenate([np.zeros(size), gains])
    basis = np.arange(size)
    inverse = np.eye(size)
    prices = np.zeros(size, np.float32)
    amounts = counts + np.linspace(1e-4, 2e-4, size)  # uneven, so that no two rows tie
    for _ in range(PIVOTS_A_KIND * size):
        profits = wins - columns @ prices
        entering = profits.argmax()
        if profits[entering] < LEAST_PROFIT:
            break
        step = inverse @ columns[entering]
        room = np.divide(amounts, step, out=np.full(size, np.inf), where=step > LEAST_STEP)
        leaving = room.argmin()
        pivot_row = inverse[leaving] / step[leaving]
        inverse = inverse - np.outer(step, pivot_row)
        inverse[leaving] = pivot_row
        amount = amounts[leaving] / step[leaving]
        amounts = amounts - step * amount
        amounts[leaving] = amount
        basis[leaving] = entering
        prices = (wins[basis] @ inverse).astype(np.float32)
    most_made = np.where(basis >= size, amounts, -1).argmax()
    return Market(prices, basis[most_made] - size)


def _arrangement(uses: np.ndarray, counts: np.ndarray, prices: np.ndarray, waste: np.ndarray) -> list[int]:
    """The least wasteful choice of rows. One tile at a time goes into a word, or is left over."""
    size = len(counts)
    # For each tile: its kind, and which copy of that kind it is.
    kind_of = np.repeat(np.arange(size), counts.astype(int))
    copy_of = np.arange(len(kind_of)) - np.searchsorted(kind_of, kind_of)
    fingerprint = np.random.default_rng(0).random(size)  # makes one number of the tiles that are left
    untried = np.ones(len(uses), bool)
    fewest_words_first = np.argsort((uses > 0).sum(axis=0), kind="stable")

    # For each arrangement so far: the tiles that it leaves, what it has wasted, and its rows.
    left = counts[None]
    wasted = np.zeros(1)
    chosen: list[list[int]] = [[]]

    for kind in fewest_words_first:
        rows = np.flatnonzero(untried & (uses[:, kind] > 0))
        untried[rows] = False
        rows = rows[np.argsort(waste[rows], kind="stable")[:MOST_WORDS]]
        # After the words come two more options: leave the tile over, or pass because none of its kind is left.
        takes = np.vstack([uses[rows], np.eye(size)[kind], np.zeros(size)], dtype=np.float32)
        costs = np.concatenate([waste[rows], [prices[kind], 0]])
        adds = [*([row] for row in rows.tolist()), [], []]
        needed = (takes[:, kind_of] > copy_of).astype(np.float32)
        while left[:, kind].any():
            gone = (left[:, kind_of] <= copy_of).astype(np.float32)
            fits = gone @ needed.T == 0
            fits[:, -1] = left[:, kind] == 0
            parents, options = np.divmod(np.flatnonzero(fits), len(takes))
            wasted = wasted[parents] + costs[options]
            remainders = (left @ fingerprint)[parents] - (takes @ fingerprint)[options]
            kept = _least(wasted, remainders)
            parents = parents[kept]
            options = options[kept]
            wasted = wasted[kept]
            left = left[parents] - takes[options]
            chosen = [chosen[parent] + adds[option] for parent, option in zip(parents, options)]
    return chosen[0]


def _least(wasted: np.ndarray, remainders: np.ndarray) -> np.ndarray:
    """The places of the least wasteful arrangements, one for each remainder of tiles."""
    few = np.arange(len(wasted))
    if len(wasted) > CANDIDATES:
        few = np.argpartition(wasted, CANDIDATES)[:CANDIDATES]
    few = few[np.argsort(wasted[few], kind="stable")]
    _, firsts = np.unique(remainders[few].round(9), return_index=True)
    return few[np.sort(firsts)[:WIDTH]]
