"""The words that a deck, or a hand, can make under the deck's rules."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.vocabulary import words_of
from wordlab.games.syllables.engine.finder import WordFinder, laid
from wordlab.games.syllables.engine.tables import Card, copies_of
from wordlab.words.chains import Chain, Chains, chains_in, word_of
from wordlab.words.languages import alphabet
from wordlab.words.lexicon import Lexicon

LONGEST = 8  # the most cards in a word that a bot looks for: short cards split long words in countless ways


class Found(NamedTuple):
    word: str
    cards: list[int]  # from left to right


def card_words(deck: Deck, more: Iterable[str] = ()) -> Lexicon:
    """The deck's words, as its cards and any `more` spell them: an accent that no card has does not count."""
    # Cards are a sample of syllables, and not an alphabet: if none has ñ, ni-no is still not niño.
    return words_of(deck).using([*alphabet(deck.language), *copies_of(deck), *more])


def chains_from(supply: Mapping[str, int], deck: Deck, vocabulary: str, longest: int = LONGEST) -> Chains:
    """Every way that so many cards of each syllable make a word, with the deck's words and rules."""
    return chains_in(supply, card_words(deck, supply), vocabulary, deck.rules["joins"], longest)


@lru_cache(maxsize=12)
def finder_of(deck: Deck, vocabulary: str) -> WordFinder:
    """All that such a player could make with the whole deck."""
    return WordFinder(chains_from(copies_of(deck), deck, vocabulary), deck.rules["steal_inside"])


def words_made(deck: Deck, vocabulary: str) -> set[str]:
    return set(finder_of(deck, vocabulary).chains.values())


def words_on(
    core: Sequence[int], hand: Sequence[int], cards: Sequence[Card], deck: Deck, vocabulary: str = "expert"
) -> list[Found]:
    """Each word that a hand can build on these cards, longest first."""
    letters = [card.letters for card in cards]
    supply = Counter(letters[card] for card in (*core, *hand))
    finder = WordFinder(chains_from(supply, deck, vocabulary, supply.total()), deck.rules["steal_inside"])
    ways = finder.find(tuple(letters[card] for card in core), [letters[card] for card in hand])
    return [Found(way.word, laid(way, core, hand, letters)) for way in ways]


@lru_cache(maxsize=12)
def judge_of(deck: Deck) -> Callable[[Chain], str | None]:
    """Gives the valid word that cards make, if any. The word list loads on first use, so a replay needs none."""
    words = cache(lambda: card_words(deck))
    joins = deck.rules["joins"]
    return cache(lambda chain: word_of(chain, words(), joins))


def division_of(letters: str, deck: Deck) -> str:
    """How the word that these letters spell divides, as in ba-hay. Empty if they spell none."""
    words = card_words(deck)
    word = words.spelt(letters)
    return "-".join(words.syllables(word)) if word else ""
