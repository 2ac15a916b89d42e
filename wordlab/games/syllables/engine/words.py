"""The words of a deck."""

from collections import Counter
from itertools import pairwise

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.games.syllables.engine.odds import chances
from wordlab.games.syllables.engine.search import card_words, finder_of


def deck_words(deck: Deck, vocabulary: str = "adult") -> pd.DataFrame:
    """A row for each way to make a word: word, cards, and the chance that a fresh deal offers it. Likeliest first."""
    chains = finder_of(deck, vocabulary).chains
    offered = chances(deck, vocabulary).offered
    likeliest = sorted(offered, key=lambda chain: -offered[chain])
    rows = [(chains[chain], chain, offered[chain]) for chain in likeliest]
    return pd.DataFrame(rows, columns=["word", "cards", "chance"]).astype({"chance": float})


def words_with(syllable: str, deck: Deck, vocabulary: str) -> pd.DataFrame:
    """The rows of `deck_words` that use a syllable: one a word, as its true syllables if the deck has them."""
    words = deck_words(deck, vocabulary)
    words = words.loc[[syllable in cards for cards in words.cards]]
    lexicon = card_words(deck)
    false_split = [lexicon.written_syllables(word) != cards for word, cards in zip(words.word, words.cards)]
    true_first = words.assign(false_split=false_split).sort_values("false_split", kind="stable")
    return true_first.drop_duplicates("word").sort_index()


def joins(deck: Deck, vocabulary: str = "adult") -> pd.DataFrame:
    """A row for each pair of syllables that can stand side by side: first, second, and in how many words."""
    chains = finder_of(deck, vocabulary).chains
    uses = {(pair, word) for chain, word in chains.items() for pair in pairwise(chain)}
    words = Counter(pair for pair, _ in uses)
    rows = [(*pair, words[pair]) for pair in sorted(words)]
    return pd.DataFrame(rows, columns=["first", "second", "words"])


def own_words(deck: Deck) -> set[str]:
    """The words that the designer or teacher has added, which the table stars and hints favour."""
    return {row["word"] for row in deck.rows("words") if row["use"] == "allow"}


def with_word_allowed(deck: Deck, word: str) -> Deck:
    """The deck with this word counting. Its division, and whatever else its row holds, stay."""
    rows = list(deck.stored("words"))
    if any(row["word"] == word for row in rows):
        rows = [row | {"use": "allow"} if row["word"] == word else row for row in rows]
    else:
        rows.append({"word": word})
    return deck.with_table(rows, "words")
