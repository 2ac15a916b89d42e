"""Choosing cards: first those that spell the wanted words, and then those that give hard leads a partner."""

from collections import Counter
from collections.abc import Collection, Iterable

import numpy as np

from wordlab.core.deck import Deck
from wordlab.games.syllables.engine.odds import syllable_use
from wordlab.games.syllables.engine.search import card_words, chains_from
from wordlab.words.chains import Chain

CANDIDATES = 250  # of the language's commonest syllables
HELD = 6  # about so many of a hand's cards are of any use, in the middle of a game
OWN_WORD, FALSE_SPLIT = 2.0, 0.3  # what a wanted word counts for, and one on cards that are not its syllables


def covering(chains: Iterable[Chain], cards: int) -> Counter[str]:
    """Up to so many cards, for as many chains as possible: a card is cheap when many chains share it."""
    copies, lacking = Counter[str](), [Counter(chain) for chain in chains]
    while lacking := [lack for lack in lacking if 0 < lack.total() <= cards]:
        shared = Counter(syllable for lack in lacking for syllable in lack)
        cheapest = min(lacking, key=lambda lack: sum(n / shared[syllable] for syllable, n in lack.items()))
        copies, cards = copies + cheapest, cards - cheapest.total()
        lacking = [lack if cheapest.keys().isdisjoint(lack) else lack - cheapest for lack in lacking]
    return copies


def filled(copies: Counter[str], size: int, deck: Deck, vocabulary: str, wanted: Collection[str]) -> Counter[str]:
    """These cards and more, up to `size`, each the one that most raises the chance that a hand has a word."""
    pool = sorted({*copies, *dict(syllable_use(deck, vocabulary).most_common(CANDIDATES))})
    chains = chains_from(dict.fromkeys(pool, 2), deck, vocabulary, longest=3)
    number, nothing = {syllable: n for n, syllable in enumerate(pool)}, len(pool)
    padded = [[*map(number.__getitem__, chain), nothing][:3] for chain in chains]
    words = np.array(padded, int).reshape(-1, 3).T
    divided = card_words(deck, pool).written_syllables
    weights = np.array([OWN_WORD if w in wanted else 1 if divided(w) == c else FALSE_SPLIT for c, w in chains.items()])
    most = max(3, size // 22)  # copies of a syllable; more would make the same few words come up
    counts = np.array([copies[syllable] for syllable in pool])
    for _ in range(size - copies.total()):
        gains = _gains(counts, size, words, weights)
        counts[np.argmax(gains - size * (counts >= most) * counts)] += 1
    return +Counter(dict(zip(pool, counts.tolist())))


def _gains(counts: np.ndarray, size: int, words: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """How many fewer of the deck's cards would go unanswered as the lead, with one more card of each syllable.

    `words` has a column for each word, and the numbers of its three cards. One past the last stands for no card.
    """

    def summed(values: np.ndarray) -> np.ndarray:
        return np.bincount(words.ravel(), (values * weights).ravel(), len(counts) + 1)[:-1]

    second, third = words[[1, 2, 0]], words[[2, 0, 1]]
    lacked = (1 - HELD / size) ** counts
    held = np.append(1 - lacked, 1)
    unanswered = np.exp(-summed(held[second] * held[third]))
    need = np.append(counts * unanswered, 0)
    as_partner = summed(need[second] * held[third] + need[third] * held[second]) * lacked * HELD / size
    return as_partner - unanswered
