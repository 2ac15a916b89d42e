"""One hand and its lead, outside any game, and the words that they make."""

from collections.abc import Container
from random import Random
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.games.syllables.engine.search import card_words, words_on
from wordlab.games.syllables.engine.tables import cards_of
from wordlab.games.syllables.engine.words import own_words

FEWEST_TO_DEAL = 2  # cards: a lead, and a hand of one
MOST_ANSWERS = 40
TEACHING_DEALS = 30
ENOUGH_OWN_WORDS = 2
ENOUGH_WORDS = 5


class Deal(NamedTuple):
    lead: int
    hand: list[int]
    words: dict[str, list[int]]  # longest first, each with its cards, as true syllables where the hand has them

    def answers(self, own: Container[str]) -> list[str]:
        """As many of the words as a screen can hold, the deck's own first."""
        return sorted(self.words, key=lambda word: word not in own)[:MOST_ANSWERS]


def deal(deck: Deck, seed: int, vocabulary: str = "adult", teaching: bool = False) -> Deal:
    """A hand, a lead and their words. For `teaching`, the best of many deals: several words, the deck's own first."""
    random = Random(seed)
    own = own_words(deck)

    def worth(dealt: Deal) -> tuple[int, int]:
        return min(ENOUGH_OWN_WORDS, len(own & dealt.words.keys())), min(ENOUGH_WORDS, len(dealt.words))

    deals = [_dealt(deck, random, vocabulary) for _ in range(TEACHING_DEALS if teaching else 1)]
    return max(deals, key=worth)


def _dealt(deck: Deck, random: Random, vocabulary: str) -> Deal:
    cards = cards_of(deck)
    lexicon = card_words(deck)
    lead, *hand = random.sample(range(len(cards)), min(len(cards), deck.rules["hand_size"] + 1))
    words: dict[str, list[int]] = {}
    for word, row in words_on([lead], hand, cards, deck, vocabulary):
        chain = tuple(cards[card].letters for card in row)
        if word not in words or lexicon.written_syllables(word) == chain:
            words[word] = row
    return Deal(lead, hand, words)
