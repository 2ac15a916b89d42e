"""A thorough search for the best words in a hard hand, such as one with few vowels.

Each tag gets the price that a linear programme puts on it, so a scarce vowel is dear and a tag that is hard to place
is cheap. A word wastes what its tags cost beyond what they win. The search keeps the arrangements that waste least.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from wordlab.words.anagrams import WordSet, members
from wordlab.words.tiles import Speller, Word

LONGEST = 12  # letters in a word
WIDTH = 150  # arrangements kept at each step
MOST_WORDS = 3000  # tried for one tag


def best_words(speller: Speller, tags: Sequence[str], stake: Mapping[str, int], usable: WordSet) -> list[Word]:
    """The arrangement with most at stake that is found, for tags of which none is a blank."""
    held = Counter(tags)
    if not (kinds := sorted(held)):
        return []
    numbers, uses = _spellings(speller, held, kinds, usable)
    counts = np.array([held[tag] for tag in kinds], np.float32)
    gains = uses @ np.array([stake[tag] for tag in kinds], np.float32)
    rows = _best_rows(uses, counts, gains)
    piles = {row: np.repeat(kinds, uses[row].astype(int)).tolist() for row in rows}
    return [speller.spell(speller.index.letters[numbers[row]], piles[row]) or [] for row in rows]


def _spellings(speller: Speller, held: Counter[str], kinds: list[str], usable: WordSet) -> tuple[np.ndarray, ...]:
    """A row for each way to make a word: the word's number, and how many of each kind of tag it uses."""
    index, letters = speller.index, speller.letters
    numbers = members(index.within(usable & index.sized(2, LONGEST), speller.text(list(held.elements()))))
    grid = index.grid(numbers, LONGEST)
    # Long tags are laid on each word wherever they fit. `covered` has a bit for each letter under one.
    words, covered = np.arange(len(numbers)), np.zeros(len(numbers), np.uint16)
    uses = np.zeros((len(numbers), len(kinds)), np.int8)
    for tag in (tag for tag in held.elements() if 1 < len(letters[tag]) <= LONGEST):
        size = len(letters[tag])
        spans = ((1 << size) - 1 << np.arange(LONGEST - size + 1)).astype(np.uint16)
        starts = np.logical_and.reduce([grid[n : n + len(spans)] == ord(c) for n, c in enumerate(letters[tag])])
        holders = np.flatnonzero(starts.any(axis=0)[words])
        rows, places = np.nonzero(starts[:, words[holders]].T & (covered[holders, None] & spans == 0))
        rows = holders[rows]
        words, covered = np.append(words, words[rows]), np.append(covered, covered[rows] | spans[places])
        uses = np.vstack([uses, uses[rows] + (np.array(kinds) == tag)])
    # Single letters must do the rest.
    spelt, short = np.ones(len(words), bool), {letters[tag]: tag for tag in kinds if len(letters[tag]) == 1}
    for letter in set(speller.text(kinds)):
        needed = (grid == ord(letter)).sum(axis=0, dtype=np.int8)[words]
        for kind, tag in enumerate(kinds):
            if len(letters[tag]) > 1 and letter in letters[tag]:
                needed -= uses[:, kind] * letters[tag].count(letter)
        spelt &= needed <= (held[short[letter]] if letter in short else 0)
        if letter in short:
            uses[:, kinds.index(short[letter])] = needed
    uses, words = uses[spelt], words[spelt]
    several = uses.sum(axis=1) > 1
    return numbers[words[several]], uses[several].astype(np.float32)


def _best_rows(uses: np.ndarray, counts: np.ndarray, gains: np.ndarray) -> list[int]:
    """Search; then settle on the word that the programme is surest of, and search what is left, and so on."""
    best, settled, rows = list[int](), list[int](), np.arange(len(uses))
    while len(rows):
        prices, surest = _prices(uses[rows], counts, gains[rows])
        if gains[settled].sum() + prices @ counts < gains[best].sum() + 0.9:
            break  # even with fractions of words, the rest cannot do better
        found = _arrangement(uses[rows], counts, prices, uses[rows] @ prices - gains[rows])
        best = max(best, [*settled, *rows[found]], key=lambda chosen: gains[chosen].sum())
        settled.append(rows[surest])
        counts = counts - uses[rows[surest]]
        rows = rows[(uses[rows] <= counts).all(axis=1)]
    return best


def _prices(uses: np.ndarray, counts: np.ndarray, gains: np.ndarray) -> tuple[np.ndarray, int]:
    """If words could be made in fractions: what one more of each tag would win, and the row that is made most.

    This is the revised simplex method. Its first columns leave a tag over.
    """
    size = len(counts)
    columns, wins = np.vstack([np.eye(size, dtype=np.float32), uses]), np.concatenate([np.zeros(size), gains])
    basis, inverse, prices = np.arange(size), np.eye(size), np.zeros(size, np.float32)
    amounts = counts + np.linspace(1e-4, 2e-4, size)  # uneven, so that no two rows tie
    for _ in range(8 * size):
        profits = wins - columns @ prices
        if profits[entering := profits.argmax()] < 1e-2:
            break
        step = inverse @ columns[entering]
        leaving = np.divide(amounts, step, out=np.full(size, np.inf), where=step > 1e-6).argmin()
        row, amount = inverse[leaving] / step[leaving], amounts[leaving] / step[leaving]
        inverse, amounts = inverse - np.outer(step, row), amounts - step * amount
        inverse[leaving], amounts[leaving], basis[leaving] = row, amount, entering
        prices = (wins[basis] @ inverse).astype(np.float32)
    return prices, basis[np.where(basis >= size, amounts, -1).argmax()] - size


def _arrangement(uses: np.ndarray, counts: np.ndarray, prices: np.ndarray, waste: np.ndarray) -> list[int]:
    """The least wasteful choice of rows. One tag at a time goes into a word, or is left over."""
    size = len(counts)
    kind_of = np.repeat(np.arange(size), counts.astype(int))
    copy_of = np.arange(len(kind_of)) - np.searchsorted(kind_of, kind_of)
    fingerprint = np.random.default_rng(0).random(size)
    left, wasted, chosen = counts[None], np.zeros(1), [list[int]()]
    untried = np.ones(len(uses), bool)
    for kind in np.argsort((uses > 0).sum(axis=0), kind="stable"):  # the tags with fewest words first
        rows = np.flatnonzero(untried & (uses[:, kind] > 0))
        untried[rows] = False
        rows = rows[np.argsort(waste[rows], kind="stable")[:MOST_WORDS]]
        # After the words come two more options: leave the tag over, or pass because none of its kind is left.
        takes = np.vstack([uses[rows], np.eye(size)[kind], np.zeros(size)], dtype=np.float32)
        costs = np.concatenate([waste[rows], [prices[kind], 0]])
        needs = (takes[:, kind_of] > copy_of).astype(np.float32)
        while left[:, kind].any():
            fits = (left[:, kind_of] <= copy_of).astype(np.float32) @ needs.T == 0
            fits[:, -1] = left[:, kind] == 0
            before, option = np.divmod(np.flatnonzero(fits), len(takes))
            wasted = wasted[before] + costs[option]
            kept = _least(wasted, (left @ fingerprint)[before] - (takes @ fingerprint)[option])
            left, wasted = left[before[kept]] - takes[option[kept]], wasted[kept]
            chosen = [chosen[b] + rows[o : o + 1].tolist() for b, o in zip(before[kept], option[kept])]
    return chosen[0]


def _least(wasted: np.ndarray, remainders: np.ndarray) -> np.ndarray:
    """The places of the least wasteful arrangements, one for each remainder of tags."""
    few = np.argpartition(wasted, 8 * WIDTH)[: 8 * WIDTH] if len(wasted) > 8 * WIDTH else np.arange(len(wasted))
    few = few[np.argsort(wasted[few], kind="stable")]
    _, firsts = np.unique(remainders[few].round(9), return_index=True)
    return few[np.sort(firsts)[:WIDTH]]
