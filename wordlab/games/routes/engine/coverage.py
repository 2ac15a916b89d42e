"""How well a set's letters and airports fit each other. Every view of that is worked out here, so that they agree."""

from collections import Counter
from collections.abc import Iterable
from math import comb

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.routes.engine.speller import CodeSpeller, alphabet_speller, speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.words.anagrams import BLANK
from wordlab.words.tiles import is_single

_SUPPLY = {"count": int, "points": int, "single": bool, "places": int, "word_share": float}


def has_letters(deck: Deck) -> bool:
    """Whether the set has any single letter to drop."""
    return any(tag != BLANK for tag in box_of(deck).singles)


def _judge(deck: Deck) -> CodeSpeller:
    """Until a set has letters of its own, airports are judged by its language's alphabet."""
    return speller_of(deck) if has_letters(deck) else alphabet_speller(deck)


def letters_taken(deck: Deck, codes: Iterable[str], vocabulary: str = "adult") -> dict[str, list[str]]:
    """For each code, the letters that it takes as a first drop. The codes that take most come first."""
    fits = _judge(deck).fits
    taken = {code: [tag for tag in fits(code, (), vocabulary) if tag != BLANK] for code in codes}
    return {code: taken[code] for code in sorted(taken, key=lambda code: -len(taken[code]))}


def first_words(deck: Deck, code: str, vocabulary: str) -> dict[str, list[str]]:
    """For each letter that an airport takes first, the words that it makes."""
    speller = _judge(deck)
    letters = letters_taken(deck, [code], vocabulary)[code]
    return {tag: speller.drop_words(code, (), tag, vocabulary) for tag in letters}


def dead_airports(deck: Deck, vocabulary: str) -> list[str]:
    """The codes that take no first drop."""
    taken = letters_taken(deck, box_of(deck).codes, vocabulary)
    return [code for code in taken if not taken[code]]


def coverage(deck: Deck, player: Profile) -> pd.DataFrame:
    """Airport code × letter: how many words that first drop makes. A letter whose count is 0 makes none."""
    box = box_of(deck)
    letters = sorted(tag for tag in box.points if tag != BLANK and is_single(tag, deck.language))
    fits = [speller_of(deck).fits(code, (), player.vocabulary) for code in box.codes]
    rows = [[words.get(tag, 0) for tag in letters] for words in fits]
    return pd.DataFrame(rows, pd.Index(box.codes, name="code"), pd.Index(letters, name="letter"), dtype=int)


def airports_taking(deck: Deck, tag: str, vocabulary: str) -> list[str]:
    """The codes that take a single letter as a first drop, or would if the set had one."""
    speller = speller_of(deck)
    if tag in speller.singles:
        return [code for code in box_of(deck).codes if tag in speller.fits(code, (), vocabulary)]
    return [code for code in box_of(deck).codes if speller.drop_words(code, (), tag, vocabulary)]


def supply(deck: Deck, player: Profile) -> pd.DataFrame:
    """A row per tag: its count and points, the airports that take it first, and the share of words that hold it."""
    box = box_of(deck)
    counts = Counter(box.tags)
    rows = []
    for tag, points in box.points.items():
        single = is_single(tag, deck.language)
        places = len(airports_taking(deck, tag, player.vocabulary)) if single else 0
        word_share = speller_of(deck).share_with(tag, player.vocabulary)
        rows.append((counts[tag], points, single, places, word_share))
    return pd.DataFrame(rows, list(box.points), list(_SUPPLY)).astype(_SUPPLY)


def dead_hand_chance(tags: pd.DataFrame, hand: int) -> float:
    """From `supply`: the chance that a dealt hand holds a letter that no airport takes as a first drop."""
    singles = tags[tags.single]
    total = int(singles["count"].sum())
    live = int(singles["count"][singles.places > 0].sum())
    dealt = min(hand, total)
    return 1 - comb(live, dealt) / comb(total, dealt)
