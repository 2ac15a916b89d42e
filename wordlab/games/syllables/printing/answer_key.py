"""The words that a deck makes, for a teacher to check answers by."""

from collections.abc import Iterable
from itertools import groupby

from wordlab.core.deck import Deck
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.syllables.engine.search import card_words
from wordlab.games.syllables.engine.words import deck_words
from wordlab.printing.blocks import Block, paragraph
from wordlab.words.chains import Chain
from wordlab.words.order import SortKey, sort_key

MOST_WORDS = 600


def answer_key(deck: Deck, vocabulary: str) -> list[Block]:
    """The designer's own words, and then the words that the cards make, under their first cards."""
    _ = catalogue_of(deck)
    cards = _cards_by_word(deck, vocabulary)

    def alphabetical(chain: Chain) -> list[SortKey]:
        return list(map(sort_key(deck.language), chain))

    own = sorted((cards[row["word"]] for row in deck.rows("words") if row["word"] in cards), key=alphabetical)
    chains = sorted(list(cards.values())[:MOST_WORDS], key=alphabetical)
    if len(chains) < len(cards):
        which = _("The {some} likeliest of the {all} words that these cards make.", some=len(chains), all=len(cards))
    else:
        which = _.plural("These cards make {n} word.", "These cards make {n} words.", len(cards))
    blocks: list[Block] = [paragraph(_spelt_out(own), _("Your words:"))] if own else []
    blocks.append(paragraph(which + " " + _("The table may accept others.")))
    for first, group in groupby(chains, lambda chain: chain[0]):
        blocks.append(paragraph(_spelt_out(group), f"{first}:"))
    return blocks


def _cards_by_word(deck: Deck, vocabulary: str) -> dict[str, Chain]:
    """The likeliest words first, each as its true syllables if the deck has them."""
    words = deck_words(deck, vocabulary)
    lexicon = card_words(deck)
    cards: dict[str, Chain] = {}
    for word, chain in zip(words.word, words.cards):
        if word not in cards or chain == lexicon.written_syllables(word):
            cards[word] = chain
    return cards


def _spelt_out(chains: Iterable[Chain]) -> str:
    return ", ".join(map("·".join, chains))
