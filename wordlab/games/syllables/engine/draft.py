"""Drafting a deck from a teacher's words."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from math import ceil
from typing import NamedTuple

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.errors import whole_number
from wordlab.core.registry import kind_named
from wordlab.core.tables import Row
from wordlab.core.vocabulary import words_of
from wordlab.files.lists import read_words
from wordlab.games.syllables.engine.choosing import FEWEST_CARDS, covering, filled
from wordlab.games.syllables.engine.edits import HELPFUL, with_actions
from wordlab.games.syllables.engine.odds import playability
from wordlab.games.syllables.engine.search import LONGEST, words_made
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.words.chains import Chain
from wordlab.words.lexicon import fault_in
from wordlab.words.phrases import name_after
from wordlab.words.spelling import checked_code, letters_of

MOST_WORDS = 3000
MOST_CARDS = 500
LARGEST_HAND = 12
# The share of the cards that spell the list:
ROOMY = 0.65  # with room to play well
TIGHT = 0.75  # when some words must go
TIGHTEST = 0.88  # to keep them all
DEALT = 0.42  # at most this share of the cards, so that most stay in the pile
SHEDS_WELL = 0.95  # if fewer hands have a word, many games of shedding end in a stalemate

# Why a word is not made
NEEDS_CARDS = "needs more cards"
NOT_FOR_CLASS = "banned or not for class"
ONE_SYLLABLE = "one syllable"
TOO_LONG = "too long"

_ONSET_AND_RIME = re.compile("((?:qu|[^aeiou])(?:qu|[^aeiouy])*)([aeiouy].*)")

Divisions = dict[str, str]  # each word, and how it was said to divide, as in ba-hay; empty leaves it to the rules


class Draft(NamedTuple):
    deck: Deck
    report: pd.DataFrame  # a row per word: word, syllables, made, why (not), new (to the word list)
    size_for_all: int  # the fewest cards with which a draft makes every word that cards can make

    @property
    def could_hold_more(self) -> bool:
        """Whether a larger draft would make every word that was left out for want of cards."""
        return bool((self.report.why == NEEDS_CARDS).any()) and self.size_for_all <= MOST_CARDS


def draft_deck(
    text: str | bytes,
    size: int | None = None,
    language: str | None = None,
    vocabulary: str = "adult",
    like: Deck | None = None,
    players: int = 4,
) -> Draft:
    """A deck that makes as many of the text's words as `size` cards can, or of a size that suits the text.

    It allows the text's words, so that bots know them. From `like` it takes the rules, the divisions of these
    words and, in the same language, the bans and the word list.
    """
    like = like or kind_named("syllables").deck()
    blank = _blank(like, checked_code(language) if language else like.language)
    given = _given(text, blank, like)
    deck, wanted = _allowing(given, blank)

    needed = Counter[str]()
    for chain in wanted.values():
        needed |= Counter(chain)
    if size is None:
        roomy = ceil(needed.total() / ROOMY / 10) * 10
        size = min(max(roomy, 80, players * 20), 240)
    size = whole_number("size", size, FEWEST_CARDS, MOST_CARDS)
    size_for_all = ceil(needed.total() / TIGHTEST)

    copies = needed if size >= size_for_all else covering(wanted.values(), int(size * TIGHT))
    copies = filled(copies, size, deck, vocabulary, wanted)
    printed = _as_printed(copies, wanted)
    deck = deck.with_table([{"syllable": printed[syllable], "count": count} for syllable, count in copies.items()])
    deck = _made_to_flow(deck, vocabulary, players).with_details(name=name_after(wanted))
    return Draft(deck, _report(given, wanted, deck, blank, vocabulary), size_for_all)


def with_draft(deck: Deck, drafted: Deck) -> Deck:
    """The deck with a draft's cards, its words, and the rules that make them flow. All else stays."""
    rows = list(deck.stored("words"))
    known = {row["word"]: row for row in rows}
    for row in drafted.rows("words"):
        if row["word"] not in known:
            rows.append(row)
        elif row["syllables"]:
            known[row["word"]]["syllables"] = row["syllables"]
    rules = {name: drafted.rules[name] for name in ("mode", "hand_size", "quick_leads")}
    return deck.with_stored(drafted.stored()).with_table(rows, "words").with_rules(**rules)


def _blank(like: Deck, language: str) -> Deck:
    blank = like.spec.deck(language=language).with_rules(**like.rules)
    if language != like.language:
        return blank
    bans = [row for row in like.rows("words") if row["use"] == "ban"]
    return blank.with_stored(like.stored("wordlist"), "wordlist").with_table(bans, "words")


def _given(text: str | bytes, blank: Deck, like: Deck) -> Divisions:
    """The list's words. A division in the list outranks one under Word changes."""
    lexicon = words_of(blank)
    corrected = {row["word"]: row["syllables"] for row in like.rows("words")}
    given: Divisions = {}
    for entry in read_words(text, blank.language):
        for word in entry.word.split():
            division = "-".join(entry.syllables or ())
            if "-" in word and word not in lexicon and word.replace("-", "") in lexicon:
                division = word
                word = word.replace("-", "")
            offers = division, given.get(word, ""), corrected.get(word, "")
            given[word] = next((offer for offer in offers if offer and not fault_in(word, offer, blank.language)), "")
    if not given:
        raise ValueError("There are no words here. Paste a vocabulary list or a text.")
    return {word: given[word] for word in list(given)[:MOST_WORDS]}


def _allowing(given: Divisions, blank: Deck) -> tuple[Deck, dict[str, Chain]]:
    """The deck with these words allowed, and the cards of each one that cards can make."""
    lexicon = words_of(blank)
    banned = {row["word"] for row in blank.rows("words")}
    rows: list[Row] = list(blank.stored("words"))
    wanted = {}
    for word, division in given.items():
        rude = word in lexicon and word not in lexicon.known("expert")
        if rude or word in banned:
            continue
        chain = tuple(map(lexicon.written, division.split("-"))) if division else lexicon.written_syllables(word)
        if len(chain) == 1 and blank.language == "en" and (parts := _ONSET_AND_RIME.fullmatch(chain[0])):
            chain = parts.groups()  # c-at, as in phonics
            division = "-".join(chain)
        if 1 < len(chain) <= LONGEST:
            wanted[word] = chain
            rows.append({"word": word, "syllables": division})
    if not wanted:
        raise ValueError("Cards cannot make any of these words. Add some that have two syllables or more.")
    return blank.with_table(rows, "words"), wanted


def _as_printed(syllables: Iterable[str], wanted: Mapping[str, Chain]) -> dict[str, str]:
    """Both Greek sigmas spell alike. A card gets the final one, unless it stands inside a wanted word."""
    inside = {syllable for chain in wanted.values() for syllable in chain[:-1]}
    return {syllable: syllable if syllable in inside else re.sub("σ$", "ς", syllable) for syllable in syllables}


def _made_to_flow(deck: Deck, vocabulary: str, players: int) -> Deck:
    """The deck with its actions, and with kinder rules if its hands are hard."""
    fair_share = round(DEALT * copies_of(deck).total() / players)
    largest_hand = min(max(fair_share, 2), LARGEST_HAND)
    deck = deck.with_rules(hand_size=min(deck.rules["hand_size"], largest_hand))
    if playability(deck, vocabulary) >= SHEDS_WELL:
        return with_actions(deck, vocabulary)
    kinder = deck.with_rules(mode="bank", quick_leads=True, hand_size=largest_hand)
    return with_actions(kinder, vocabulary, HELPFUL)


def _report(
    given: Iterable[str], wanted: Mapping[str, Chain], deck: Deck, blank: Deck, vocabulary: str
) -> pd.DataFrame:
    made = set(map(letters_of, words_made(deck, vocabulary)))
    before = words_of(blank)
    rows = []
    for word in given:
        chain = wanted.get(word) or before.syllables(word)
        if letters_of(word) in made:
            why = ""
        elif word in wanted:
            why = NEEDS_CARDS
        elif len(chain) < 2:
            why = ONE_SYLLABLE
        elif len(chain) > LONGEST:
            why = TOO_LONG
        else:
            why = NOT_FOR_CLASS
        rows.append((word, re.sub("σ$", "ς", "-".join(chain)), not why, why, word not in before))
    return pd.DataFrame(rows, columns=["word", "syllables", "made", "why", "new"])
