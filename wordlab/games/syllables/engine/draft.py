"""Drafting a deck from a teacher's words."""

import re
from collections import Counter
from functools import reduce
from itertools import cycle
from math import ceil
from operator import or_
from typing import NamedTuple

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.errors import whole_number
from wordlab.core.registry import kind_named
from wordlab.core.tables import Row
from wordlab.core.vocabulary import words_of
from wordlab.files.lists import read_words
from wordlab.games.syllables.engine.choosing import covering, filled
from wordlab.games.syllables.engine.odds import chances, playability
from wordlab.games.syllables.engine.search import LONGEST, finder_of
from wordlab.games.syllables.engine.tables import card_letters, copies_of
from wordlab.words.chains import Chain
from wordlab.words.order import sort_key
from wordlab.words.spelling import letters_of

MOST_WORDS, MOST_CARDS, LARGEST_HAND = 3000, 500, 12
# The share of the cards that spell the list: with room to play well, when some words must go, and to keep them all.
ROOMY, TIGHT, TIGHTEST = 0.65, 0.75, 0.88
SHEDS_WELL = 0.95  # if fewer hands have a word, many games of shedding end in a stalemate
_ONSET_AND_RIME = re.compile("((?:qu|[^aeiou])(?:qu|[^aeiouy])*)([aeiouy].*)")


class Mix(NamedTuple):
    """The actions that a deck gets, in turn, and how thickly."""

    actions: str
    one_card_in: int = 7
    of_a_syllable: int = 1  # at most


USUAL = Mix("draw4 replace draw2 skip flick reverse draw2")
# Hard cards need more drawing, and more ways round a lead that nobody can use.
HELPFUL = Mix("replace draw4 replace draw2 draw4 replace flick draw2 replace reverse", 4, 4)


class Draft(NamedTuple):
    deck: Deck
    report: pd.DataFrame  # a row per word: word, syllables, made, why (not), new (to the word list)
    size_for_all: int  # the fewest cards with which a draft makes every word that cards can make


def draft_deck(
    text: str,
    size: int | None = None,
    language: str = "fil",
    vocabulary: str = "adult",
    like: Deck | None = None,
    players: int = 4,
) -> Draft:
    """A deck that makes as many of the text's words as `size` cards can, or of a size that suits the text.

    It starts from the language, rules and word changes of `like`, and allows the text's words, so bots know them.
    """
    like = like or kind_named("syllables").deck("My words", language)
    entries = read_words(text, like.language)
    given = list(dict.fromkeys(word for entry in entries for word in entry.word.split()))[:MOST_WORDS]
    deck, wanted = _allowing(given, like)
    needed = reduce(or_, map(Counter, wanted.values()))
    if size is None:
        size = min(max(ceil(needed.total() / ROOMY / 10) * 10, 80, players * 20), 240)
    size, size_for_all = whole_number("size", size, 20, MOST_CARDS), ceil(needed.total() / TIGHTEST)
    copies = needed if size >= size_for_all else covering(wanted.values(), int(size * TIGHT))
    copies = filled(copies, size, deck, vocabulary, wanted)
    deck = deck.with_table([{"syllable": syllable, "count": count} for syllable, count in copies.items()])
    deck = _made_to_flow(deck, vocabulary, players)
    return Draft(deck, _report(given, wanted, deck, like, vocabulary), size_for_all)


def _allowing(given: list[str], deck: Deck) -> tuple[Deck, dict[str, Chain]]:
    """The deck with these words allowed, and the cards of each one that cards can make."""
    if not given:
        raise ValueError("There are no words here. Paste a vocabulary list or a text.")
    words, ruled = words_of(deck), {row["word"]: row["use"] for row in deck.rows("words")}
    wanted, rows = {}, list(deck.stored("words"))
    for word in given:
        if ruled.get(word) == "ban" or (word in words and word not in words.known("expert")):
            continue
        chain, row = words.written_syllables(word), {"word": word}
        if len(chain) == 1 and deck.language == "en" and (parts := _ONSET_AND_RIME.fullmatch(chain[0])):
            chain, row["syllables"] = parts.groups(), "-".join(parts.groups())  # c-at, as in phonics
        if 1 < len(chain) <= LONGEST:
            wanted[word] = chain
            if word not in ruled or "syllables" in row:
                rows.append(row)
    if not wanted:
        raise ValueError("Cards cannot make any of these words. Add some that have two syllables or more.")
    return deck.with_table(rows, "words"), wanted


def _made_to_flow(deck: Deck, vocabulary: str, players: int) -> Deck:
    """The deck with its actions, and with kinder rules if its hands are hard."""
    largest = min(max(round(0.42 * copies_of(deck).total() / players), 2), LARGEST_HAND)  # most cards stay in the pile
    deck = deck.with_rules(hand_size=min(deck.rules["hand_size"], largest))
    if playability(deck, vocabulary) >= SHEDS_WELL:
        return with_actions(deck, vocabulary)
    return with_actions(deck.with_rules(mode="bank", quick_leads=True, hand_size=largest), vocabulary, HELPFUL)


def _report(given: list[str], wanted: dict[str, Chain], deck: Deck, like: Deck, vocabulary: str) -> pd.DataFrame:
    made, before, rows = set(map(letters_of, finder_of(deck, vocabulary).chains.values())), words_of(like), []
    for word in given:
        chain = wanted.get(word) or before.syllables(word)
        if letters_of(word) in made:
            why = ""
        elif word in wanted:
            why = "needs more cards"
        elif 1 < len(chain) <= LONGEST:
            why = "banned or not for class"
        else:
            why = "one syllable" if len(chain) < 2 else "too long"
        rows.append((word, "-".join(chain), not why, why, word not in before))
    return pd.DataFrame(rows, columns=["word", "syllables", "made", "why", "new"])


def with_actions(deck: Deck, vocabulary: str = "adult", mix: Mix = USUAL) -> Deck:
    """The deck with actions on its best leads, since an action tempts a player to lead with its card."""
    copies, playable = copies_of(deck), chances(deck, vocabulary)[0]
    best = sorted(filter(playable.get, copies), key=lambda syllable: -playable[syllable])
    leads = [s for s in best for _ in range(min(mix.of_a_syllable, copies[s]))][: copies.total() // mix.one_card_in]
    cards = Counter(zip(leads, cycle(mix.actions.split())))
    cards.update({(syllable, ""): count for syllable, count in (copies - Counter(leads)).items()})
    rows: list[Row] = [{"syllable": s, "action": action, "count": n} for (s, action), n in sorted(cards.items())]
    return deck.with_table(sorted(rows, key=lambda row: sort_key(deck.language)(row["syllable"])))


def with_copy(deck: Deck, syllable: str, change: int) -> Deck:
    """The deck with one card more (+1) or fewer (-1). An action card is cut only when no plain one is left."""
    rows = list(deck.stored())
    its = [row for row in rows if card_letters(row["syllable"], deck.language) == syllable and row["count"]]
    row = next((row for row in its if not row["action"]), its[0] if its and change < 0 else None)
    if row is None:
        return deck.with_table([*rows, {"syllable": syllable}]) if change > 0 else deck
    row["count"] += change
    return deck.with_table([other for other in rows if other is not row or row["count"]])
