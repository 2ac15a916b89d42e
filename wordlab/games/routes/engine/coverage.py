"""How well a set's letters and airports fit each other."""

from collections import Counter
from functools import partial
from math import comb

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.words.anagrams import BLANK


def coverage(deck: Deck, player: Profile) -> pd.DataFrame:
    """Airport code × letter: how many words that first drop makes."""
    speller, codes = speller_of(deck), list(dict.fromkeys(airport.code for airport in box_of(deck).airports))
    letters = [tag for tag in speller.singles if tag != BLANK]
    rows = [[speller.fits(code, (), player.vocabulary).get(tag, 0) for tag in letters] for code in codes]
    return pd.DataFrame(rows, pd.Index(codes, name="code"), pd.Index(letters, name="letter"), dtype=int)


def supply(deck: Deck, player: Profile) -> pd.DataFrame:
    """A row per tag: its count and points, the airports that take it first, and the share of words that hold it."""
    box, speller = box_of(deck), speller_of(deck)
    counts, share = Counter(box.tags), partial(speller.share_with, vocabulary=player.vocabulary)
    places = Counter(tag for a in box.airports for tag in speller.fits(a.code, (), player.vocabulary))
    rows = {tag: (counts[tag], n, tag in speller.singles, places[tag], share(tag)) for tag, n in box.points.items()}
    frame = pd.DataFrame(rows.values(), list(rows), ["count", "points", "single", "places", "word_share"])
    return frame.astype({"count": int, "points": int, "single": bool, "places": int, "word_share": float})


def dead_hand_chance(tags: pd.DataFrame, hand: int) -> float:
    """From `supply`: the chance that a dealt hand holds a letter that no airport takes as a first drop."""
    singles = tags[tags.single]
    total, dead = int(singles["count"].sum()), int(singles["count"][singles.places == 0].sum())
    return 1 - comb(total - dead, min(hand, total)) / comb(total, min(hand, total))
