"""How well a set's letters and airports fit each other, and better counts, points and airports."""

from collections import Counter
from collections.abc import Iterable
from math import comb

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.tables import Row
from wordlab.games.routes.speller import speller_of
from wordlab.games.routes.tables import box_of
from wordlab.words.anagrams import BLANK
from wordlab.words.distribution import distribution


def coverage(deck: Deck, player: Profile) -> pd.DataFrame:
    """Airport code × letter: how many words that first drop makes."""
    speller, codes = speller_of(deck), list(dict.fromkeys(airport.code for airport in box_of(deck).airports))
    letters = [tag for tag in speller.singles if tag != BLANK]
    rows = [[speller.fits(code, (), player.vocabulary).get(tag, 0) for tag in letters] for code in codes]
    return pd.DataFrame(rows, pd.Index(codes, name="code"), pd.Index(letters, name="letter"), dtype=int)


def supply(deck: Deck, player: Profile) -> pd.DataFrame:
    """A row per tag: its count and points, the airports that take it first, and the share of words that hold it."""
    box, speller = box_of(deck), speller_of(deck)
    index, counts = speller.index, Counter(box.tags)
    places = Counter(tag for a in box.airports for tag in speller.fits(a.code, (), player.vocabulary))
    known = index.known(player.vocabulary)
    rows = {tag: (counts[tag], points, tag in speller.singles, places[tag],
                  (known & index.with_run(speller.letters[tag]) if speller.letters[tag] else known * (tag == BLANK))
                  .bit_count() / max(known.bit_count(), 1)) for tag, points in box.points.items()}  # fmt: skip
    frame = pd.DataFrame(rows.values(), list(rows), ["count", "points", "single", "places", "word_share"])
    return frame.astype({"count": int, "points": int, "single": bool, "places": int, "word_share": float})


def dead_hand_chance(tags: pd.DataFrame, hand: int) -> float:
    """From `supply`: the chance that a dealt hand holds a letter that no airport takes as a first drop."""
    singles = tags[tags.single]
    total, dead = int(singles["count"].sum()), int(singles["count"][singles.places == 0].sum())
    return 1 - comb(total - dead, min(hand, total)) / comb(total, min(hand, total))


def letters_taken(deck: Deck, codes: Iterable[str], vocabulary: str = "adult") -> dict[str, str]:
    """For each code, the set's letters that it takes as a first drop; the codes that take most come first."""
    speller = speller_of(deck)
    taken = {code: [tag for tag in speller.fits(code, (), vocabulary) if tag != BLANK] for code in codes}
    return {code: " ".join(taken[code]) for code in sorted(taken, key=lambda code: -len(taken[code]))}


def suggest_tags(deck: Deck, total: int = 0) -> list[Row]:
    """Counts and points for as many tags as the set has, or 195. Its blanks and its other columns stay."""
    box, own = box_of(deck), {row["letters"]: row for row in deck.rows("tags")}
    total = (total or len(box.tags) or 195) - box.tags.count(BLANK)
    tags = distribution(speller_of(deck), [airport.code for airport in box.airports], max(total, 0))
    rows = [own.get(tag, {}) | {"letters": tag, "count": count, "points": points} for tag, count, points in tags]
    return rows + [row for row in deck.rows("tags") if row["letters"] == BLANK]
