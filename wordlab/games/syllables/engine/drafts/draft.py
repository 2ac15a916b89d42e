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
from wordlab.core.vocabulary import words_of
from wordlab.games.syllables.engine.choosing import FEWEST_CARDS, covering, filled
from wordlab.games.syllables.engine.drafts.word_list import given_words, wanted_words
from wordlab.games.syllables.engine.edits import HELPFUL, with_actions
from wordlab.games.syllables.engine.odds import playability
from wordlab.games.syllables.engine.search import LONGEST, words_made
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.words.chains import Chain
from wordlab.words.phrases import name_after
from wordlab.words.spelling import checked_code, letters_of

MOST_CARDS = 500
SMALLEST_HAND = 2
LARGEST_HAND = 12
# When no size is asked for:
SMALLEST_SUITING = 80
LARGEST_SUITING = 240
CARDS_A_PLAYER = 20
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
    given = given_words(text, blank, like)
    deck, wanted = wanted_words(given, blank)

    needed = Counter[str]()
    for chain in wanted.values():
        needed |= Counter(chain)
    if size is None:
        size = _size_to_suit(needed.total(), players)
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


def _size_to_suit(needed: int, players: int) -> int:
    """A round number of cards, of which those that spell the list are only a part."""
    roomy = ceil(needed / ROOMY / 10) * 10
    return min(max(roomy, SMALLEST_SUITING, players * CARDS_A_PLAYER), LARGEST_SUITING)


def _blank(like: Deck, language: str) -> Deck:
    """A deck with no cards, and with what a draft takes from `like`."""
    blank = like.spec.deck(language=language).with_rules(**like.rules)
    if language != like.language:
        return blank
    bans = [row for row in like.rows("words") if row["use"] == "ban"]
    return blank.with_stored(like.stored("wordlist"), "wordlist").with_table(bans, "words")


def _as_printed(syllables: Iterable[str], wanted: Mapping[str, Chain]) -> dict[str, str]:
    """Both Greek sigmas spell alike. A card gets the final one, unless it stands inside a wanted word."""
    inside = {syllable for chain in wanted.values() for syllable in chain[:-1]}
    return {syllable: syllable if syllable in inside else _with_final_sigma(syllable) for syllable in syllables}


def _with_final_sigma(text: str) -> str:
    return re.sub("σ$", "ς", text)


def _made_to_flow(deck: Deck, vocabulary: str, players: int) -> Deck:
    """The deck with its actions, and with kinder rules if its hands are hard."""
    fair_share = round(DEALT * copies_of(deck).total() / players)
    largest_hand = min(max(fair_share, SMALLEST_HAND), LARGEST_HAND)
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
        why = "" if letters_of(word) in made else _why_not(chain, word in wanted)
        rows.append((word, _with_final_sigma("-".join(chain)), not why, why, word not in before))
    return pd.DataFrame(rows, columns=["word", "syllables", "made", "why", "new"])


def _why_not(chain: Chain, wanted: bool) -> str:
    if wanted:
        return NEEDS_CARDS
    if len(chain) < 2:
        return ONE_SYLLABLE
    return TOO_LONG if len(chain) > LONGEST else NOT_FOR_CLASS
