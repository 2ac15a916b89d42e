"""The chances of a fresh hand."""

from collections import Counter, defaultdict
from functools import lru_cache

import numpy as np

from wordlab.core.deck import Deck
from wordlab.core.vocabulary import words_of
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.words.chains import Chain, common_words

DEALS = 10_000
Hands = int  # a set of the sampled hands, as a bit each


@lru_cache(maxsize=4)
def _dealt(cards: int, size: int) -> np.ndarray:
    """A row for each place in a hand and a column for each hand, by Floyd's way of sampling."""
    random, hands = np.random.default_rng(1), np.empty((size, DEALS), int)
    for place, top in enumerate(range(cards - size, cards)):
        pick = random.integers(0, top + 1, DEALS)
        hands[place] = np.where((hands[:place] == pick).any(axis=0), top, pick)
    return random.permuted(hands, axis=0)


def _bits(chosen: np.ndarray) -> Hands:
    return int.from_bytes(np.packbits(chosen).tobytes())


class Sample:
    """Ten thousand hands. A chance measured on them is good to about one point either way."""

    def __init__(self, deck: Deck) -> None:
        self.copies = copies_of(deck)
        self.size = max(0, min(deck.rules["hand_size"], self.copies.total() - 1))
        cards = _dealt(self.copies.total(), self.size).astype(np.int32)
        self.all, self.first, self.without = 2**DEALS - 1, defaultdict[str, Hands](int), {}
        self._holding: dict[tuple[str, int], Hands] = {}
        start = 0
        for syllable, copies in self.copies.items():
            its = (cards >= start) & (cards < start + copies)
            held = its.sum(axis=0, dtype=np.uint8)
            self._holding |= {(syllable, n): _bits(held >= n) for n in range(1, held.max() + 1)}
            self.first[syllable] = _bits(its[:1])
            self.without[syllable] = _bits((cards != start).all(axis=0))  # one copy is on the table, as the lead
            start += copies

    def completing(self, chain: Chain, but: str = "") -> Hands:
        """The hands that hold all of a chain's cards but one."""
        hands = self.all
        for syllable in set(chain):
            if needed := chain.count(syllable) - (syllable == but):
                hands &= self._holding.get((syllable, needed), 0)
        return hands

    def nearly_holds(self, chain: Chain) -> bool:
        """Whether any hand lacks at most one of its syllables. In a large deck, this rules out most long chains."""
        every, all_but_one = self.all, self.all
        for syllable in set(chain):
            holding = self._holding.get((syllable, 1), 0)
            every, all_but_one = every & holding, all_but_one & holding | every
        return all_but_one > 0


@lru_cache(maxsize=8)
def chances(deck: Deck, vocabulary: str) -> tuple[dict[str, float], dict[Chain, float]]:
    """The chance that a fresh hand has a word for each lead, and that a fresh deal offers each chain."""
    sample, by_chain = Sample(deck), dict.fromkeys(finder_of(deck, vocabulary).chains, 0.0)
    with_word, total = dict.fromkeys(sample.copies, 0), sample.copies.total()
    deals = {lead: max(1, hands.bit_count()) for lead, hands in sample.without.items()}
    for chain in (chain for chain in by_chain if len(chain) < 4 or sample.nearly_holds(chain)):
        for lead in dict.fromkeys(chain):
            if hands := sample.completing(chain, but=lead) & sample.without[lead]:
                with_word[lead] |= hands
                by_chain[chain] += hands.bit_count() / deals[lead] * sample.copies[lead] / total
    return {lead: hands.bit_count() / deals[lead] for lead, hands in with_word.items()}, by_chain


def playability(deck: Deck, vocabulary: str = "adult") -> float:
    """The chance that a fresh hand has a word for the first lead."""
    copies = copies_of(deck)
    return sum(chance * copies[lead] / copies.total() for lead, chance in chances(deck, vocabulary)[0].items())


def syllable_use(deck: Deck, vocabulary: str) -> Counter[str]:
    return Counter(syllable for chain in common_words(words_of(deck), vocabulary).values() for syllable in chain)
