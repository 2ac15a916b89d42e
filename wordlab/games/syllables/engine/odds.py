"""The chances of a fresh hand."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordlab.core.deck import Deck
from wordlab.core.vocabulary import words_of
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.words.chains import Chain, common_words
from wordlab.words.lexicon import Lexicon, unfit_for_children

DEALS = 10_000
Hands = int  # a set of the sampled hands, as a bit each
EVERY_HAND: Hands = 2**DEALS - 1
_SHORT_CHAIN = 3  # cards; so many hands nearly hold one that it does not pay to ask first


class Chances(NamedTuple):
    playable: dict[str, float]  # that a fresh hand has a word for each lead
    offered: dict[Chain, float]  # that a fresh deal offers each chain


@lru_cache(maxsize=8)
def chances(deck: Deck, vocabulary: str) -> Chances:
    """Counted in the sampled hands, for a player who overlooks nothing."""
    sample = Sample(deck)
    cards = sample.copies.total()
    deals = {lead: max(1, hands.bit_count()) for lead, hands in sample.sparing.items()}
    with_word = dict.fromkeys(sample.copies, 0)
    offered = dict.fromkeys(finder_of(deck, vocabulary).chains, 0.0)
    for chain in offered:
        if len(chain) > _SHORT_CHAIN and not sample.nearly_holds(chain):
            continue
        for lead in dict.fromkeys(chain):
            if hands := sample.completing(chain, but=lead) & sample.sparing[lead]:
                with_word[lead] |= hands
                offered[chain] += hands.bit_count() / deals[lead] * sample.copies[lead] / cards
    playable = {lead: hands.bit_count() / deals[lead] for lead, hands in with_word.items()}
    return Chances(playable, offered)


def playability(deck: Deck, vocabulary: str = "adult") -> float:
    """The chance that a fresh hand has a word for the first lead."""
    copies = copies_of(deck)
    cards = copies.total()
    return sum(chance * copies[lead] / cards for lead, chance in chances(deck, vocabulary).playable.items())


def syllable_use(deck: Deck, vocabulary: str) -> Counter[str]:
    """How often each syllable occurs in the player's commonest words."""
    return _use_in(words_of(deck), vocabulary).copy()


@lru_cache(maxsize=8)  # no edit of the cards changes it
def _use_in(words: Lexicon, vocabulary: str) -> Counter[str]:
    return Counter(syllable for chain in common_words(words, vocabulary).values() for syllable in chain)


def candidates(deck: Deck, vocabulary: str, commonest: int) -> set[str]:
    """The language's commonest syllables, less any that would read as a rude word on a child's card."""
    syllables = {syllable for syllable, _ in syllable_use(deck, vocabulary).most_common(commonest)}
    return syllables - unfit_for_children(deck.language) if vocabulary == "child" else syllables


class Sample:
    """Ten thousand hands. A chance measured on them is good to about one point either way."""

    def __init__(self, deck: Deck) -> None:
        self.copies = copies_of(deck)
        self.size = max(0, min(deck.rules["hand_size"], self.copies.total() - 1))
        self.first = defaultdict[str, Hands](int)  # the hands whose first card is this syllable
        self.sparing: dict[str, Hands] = {}  # the hands that leave one given copy out, to be the lead
        self._holding: dict[tuple[str, int], Hands] = {}  # the hands with at least so many copies

        cards = _dealt(self.copies.total(), self.size)
        start = 0
        for syllable, copies in self.copies.items():
            is_syllable = (cards >= start) & (cards < start + copies)
            held = is_syllable.sum(axis=0, dtype=np.uint8)
            for least in range(1, held.max() + 1):
                self._holding[syllable, least] = _bits(held >= least)
            self.first[syllable] = _bits(is_syllable[:1])
            self.sparing[syllable] = _bits((cards != start).all(axis=0))
            start += copies

    def completing(self, chain: Chain, but: str = "") -> Hands:
        """The hands that hold all of a chain's cards but one."""
        hands = EVERY_HAND
        for syllable in set(chain):
            needed = chain.count(syllable)
            if syllable == but:
                needed -= 1
            if needed:
                hands &= self._holding.get((syllable, needed), 0)
        return hands

    def nearly_holds(self, chain: Chain) -> bool:
        """Whether any hand lacks at most one of its syllables. In a large deck, this rules out most long chains."""
        lacking_none = EVERY_HAND
        lacking_one_at_most = EVERY_HAND
        for syllable in set(chain):
            holding = self._holding.get((syllable, 1), 0)
            lacking_one_at_most = (lacking_one_at_most & holding) | lacking_none
            lacking_none &= holding
        return lacking_one_at_most > 0


@lru_cache(maxsize=4)
def _dealt(cards: int, size: int) -> np.ndarray:
    """A row for each place in a hand and a column for each hand, by Floyd's way of sampling."""
    random = np.random.default_rng(1)
    hands = np.empty((size, DEALS), int)
    for place, top in enumerate(range(cards - size, cards)):
        pick = random.integers(0, top + 1, DEALS)
        already_held = (hands[:place] == pick).any(axis=0)
        hands[place] = np.where(already_held, top, pick)
    return random.permuted(hands, axis=0).astype(np.int32)


def _bits(chosen: np.ndarray) -> Hands:
    return int.from_bytes(np.packbits(chosen).tobytes())
