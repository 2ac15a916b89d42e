"""Choosing cards: first those that spell the wanted words, and then those that give hard leads a partner."""

from collections import Counter
from collections.abc import Collection, Iterable

import numpy as np

from wordlab.core.deck import Deck
from wordlab.games.syllables.engine.odds import candidates
from wordlab.games.syllables.engine.search import card_words, chains_from
from wordlab.words.chains import Chain

CANDIDATES = 250  # of the language's commonest syllables
HELD = 6  # about so many of a hand's cards are of any use, in the middle of a game
OWN_WORD = 2.0  # what a wanted word counts for
FALSE_SPLIT = 0.3  # and a word on cards that are not its syllables
FEWEST_CARDS = 20
CARDS_A_COPY = 22  # a deck gets at most one copy of a syllable for each so many cards


def covering(chains: Iterable[Chain], cards: int) -> Counter[str]:
    """Up to so many cards, for as many chains as possible: a card is cheap when many chains share it."""
    copies = Counter[str]()
    lacking = [Counter(chain) for chain in chains]
    while lacking := [lack for lack in lacking if 0 < lack.total() <= cards]:
        cheapest = _cheapest(lacking)
        copies += cheapest
        cards -= cheapest.total()
        lacking = [lack if cheapest.keys().isdisjoint(lack) else lack - cheapest for lack in lacking]
    return copies


def filled(copies: Counter[str], size: int, deck: Deck, vocabulary: str, wanted: Collection[str]) -> Counter[str]:
    """These cards and more, up to `size`, each the one that most raises the chance that a hand has a word."""
    pool = sorted({*copies, *candidates(deck, vocabulary, CANDIDATES)})
    if not pool:
        raise ValueError("There are no words to choose syllables from. Load a word list, or choose a language.")
    lexicon = card_words(deck, pool)
    numbers = {syllable: number for number, syllable in enumerate(pool)}

    def three_cards(chain: Chain) -> list[int]:
        cards = [numbers[syllable] for syllable in chain]
        return cards if len(cards) == 3 else [*cards, len(pool)]

    def weight(chain: Chain, word: str) -> float:
        if word in wanted:
            return OWN_WORD
        return 1 if lexicon.written_syllables(word) == chain else FALSE_SPLIT

    chains = chains_from(dict.fromkeys(pool, 2), deck, vocabulary, longest=3)
    words = np.array([three_cards(chain) for chain in chains], int).reshape(-1, 3).T
    weights = np.array([weight(chain, word) for chain, word in chains.items()])
    most_copies = max(3, size // CARDS_A_COPY)  # more would make the same few words come up
    counts = np.array([copies[syllable] for syllable in pool])
    for _ in range(size - copies.total()):
        gains = _gains(counts, max(size, FEWEST_CARDS), words, weights)
        glut = np.where(counts >= most_copies, size * counts, 0)  # outweighs any gain
        counts[np.argmax(gains - glut)] += 1
    return +Counter(dict(zip(pool, counts.tolist())))


def _cheapest(lacking: list[Counter[str]]) -> Counter[str]:
    sharers = Counter(syllable for lack in lacking for syllable in lack)

    def price(lack: Counter[str]) -> float:
        return sum(copies / sharers[syllable] for syllable, copies in lack.items())

    return min(lacking, key=price)


def _gains(counts: np.ndarray, size: int, words: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """How many fewer of the deck's cards would go unanswered as the lead, with one more card of each syllable.

    `words` has a column for each word, and the numbers of its three cards. One past the last stands for no card.
    """

    def by_syllable(values: np.ndarray) -> np.ndarray:
        return np.bincount(words.ravel(), (values * weights).ravel(), len(counts) + 1)[:-1]

    partner = words[[1, 2, 0]]
    other_partner = words[[2, 0, 1]]
    lacked = (1 - HELD / size) ** counts
    held = np.append(1 - lacked, 1)
    unanswered = np.exp(-by_syllable(held[partner] * held[other_partner]))
    need = np.append(counts * unanswered, 0)
    needed_by = by_syllable(need[partner] * held[other_partner] + need[other_partner] * held[partner])
    return needed_by * lacked * HELD / size - unanswered
