"""The words of a deck, and of one hand from it."""

from collections import Counter
from itertools import pairwise
from random import Random
from typing import NamedTuple

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.games.syllables.engine.odds import chances
from wordlab.games.syllables.engine.search import card_words, finder_of, words_on
from wordlab.games.syllables.engine.tables import cards_of


def deck_words(deck: Deck, vocabulary: str = "adult") -> pd.DataFrame:
    """A row for each way to make a word: word, cards, and the chance that a fresh deal offers it. Likeliest first."""
    chains = finder_of(deck, vocabulary).chains
    rows = [(chains[chain], chain, chance) for chain, chance in chances(deck, vocabulary)[1].items()]
    rows.sort(key=lambda row: -row[2])
    return pd.DataFrame(rows, columns=["word", "cards", "chance"]).astype({"chance": float})


def joins(deck: Deck, vocabulary: str = "adult") -> pd.DataFrame:
    """A row for each pair of syllables that can stand side by side: first, second, and in how many words."""
    chains = finder_of(deck, vocabulary).chains
    pairs = Counter(pair for pair, _ in {(pair, word) for chain, word in chains.items() for pair in pairwise(chain)})
    return pd.DataFrame([(*pair, words) for pair, words in sorted(pairs.items())], columns=["first", "second", "words"])


class Deal(NamedTuple):
    lead: int
    hand: list[int]
    words: dict[str, list[int]]  # longest first, each with its cards, as true syllables where the hand has them


def deal(deck: Deck, seed: int, vocabulary: str = "adult", teaching: bool = False) -> Deal:
    """A hand, a lead and their words. For `teaching`, the best of 30 deals: several words, the deck's own first."""
    cards, random, own = cards_of(deck), Random(seed), {row["word"] for row in deck.rows("words")}
    deals = []
    for _ in range(30 if teaching else 1):
        lead, *hand = random.sample(range(len(cards)), min(len(cards), deck.rules["hand_size"] + 1))
        words: dict[str, list[int]] = {}
        for word, row in words_on([lead], hand, cards, deck, vocabulary):
            if word not in words or card_words(deck).written_syllables(word) == tuple(
                cards[card].letters for card in row
            ):
                words[word] = row
        deals.append(Deal(lead, hand, words))
    return max(deals, key=lambda its: (min(2, len(own & its.words.keys())), min(5, len(its.words))))
