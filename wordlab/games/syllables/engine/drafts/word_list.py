"""A teacher's list: its words, and the cards that each would take."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.tables import Row
from wordlab.core.vocabulary import words_of
from wordlab.files.lists import read_words
from wordlab.games.syllables.engine.search import LONGEST
from wordlab.words.chains import Chain
from wordlab.words.lexicon import Lexicon, fault_in

MOST_WORDS = 3000
_ONSET_AND_RIME = re.compile("((?:qu|[^aeiou])(?:qu|[^aeiouy])*)([aeiouy].*)")

Divisions = dict[str, str]  # each word, and how it was said to divide, as in ba-hay; empty leaves it to the rules


class Wanted(NamedTuple):
    deck: Deck  # which allows the words
    chains: dict[str, Chain]  # the cards of each word that cards can make


def given_words(text: str | bytes, blank: Deck, like: Deck) -> Divisions:
    """The list's words. A division in the list outranks one under the Word changes of `like`."""
    corrected = {row["word"]: row["syllables"] for row in like.rows("words")}
    given: Divisions = {}
    for word, division in _entries(text, blank):
        offers = division, given.get(word, ""), corrected.get(word, "")
        sound = [offer for offer in offers if offer and not fault_in(word, offer, blank.language)]
        given[word] = sound[0] if sound else ""
    if not given:
        raise ValueError("There are no words here. Paste a vocabulary list or a text.")
    return dict(islice(given.items(), MOST_WORDS))


def wanted_words(given: Divisions, blank: Deck) -> Wanted:
    """Those that are fit for a class and not banned, and that take neither too few cards nor too many."""
    lexicon = words_of(blank)
    banned = {row["word"] for row in blank.rows("words")}
    rows: list[Row] = list(blank.stored("words"))
    chains = {}
    for word, said in given.items():
        rude = word in lexicon and word not in lexicon.known("expert")
        if rude or word in banned:
            continue
        division = _by_sound(word, said, lexicon) or said
        chain = _cards_of(word, division, lexicon)
        if 1 < len(chain) <= LONGEST:
            chains[word] = chain
            rows.append({"word": word, "syllables": division})
    if not chains:
        raise ValueError("Cards cannot make any of these words. Add some that have two syllables or more.")
    return Wanted(blank.with_table(rows, "words"), chains)


def _entries(text: str | bytes, blank: Deck) -> Iterator[tuple[str, str]]:
    """Each word and its division. Hyphens that the word does not have are one, as in but-ter-fly."""
    lexicon = words_of(blank)
    for entry in read_words(text, blank.language):
        for word in entry.word.split():
            joined = word.replace("-", "")
            if word not in lexicon and joined in lexicon:
                yield joined, word
            else:
                yield word, "-".join(entry.syllables or ())


def _cards_of(word: str, division: str, lexicon: Lexicon) -> Chain:
    return tuple(map(lexicon.written, division.split("-"))) if division else lexicon.written_syllables(word)


def _by_sound(word: str, division: str, lexicon: Lexicon) -> str:
    """An English word of one syllable, divided as in phonics: c-at. Empty for any other."""
    cards = _cards_of(word, division, lexicon)
    if lexicon.language != "en" or len(cards) != 1:
        return ""
    parts = _ONSET_AND_RIME.fullmatch(cards[0])
    return "-".join(parts.groups()) if parts else ""
