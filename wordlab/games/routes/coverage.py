"""How well a set's letters and airports fit each other, and better counts, points and airports."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain, pairwise
from math import comb, log2

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.routes.flights import Sky, best_flight
from wordlab.games.routes.play import AirRoutes
from wordlab.games.routes.speller import speller_of
from wordlab.games.routes.tables import box_of, is_single
from wordlab.words.alphabets import upper
from wordlab.words.anagrams import BLANK
from wordlab.words.lexicon import Lexicon
from wordlab.words.spelling import letters_of

SINGLES, PAIRS = 0.72, 24  # a suggested set: its share of single letters, and how many different pairs


def coverage(deck: Deck, player: Profile) -> pd.DataFrame:
    """Airport code × letter: how many words that first drop makes."""
    speller, codes = speller_of(deck), list(dict.fromkeys(airport.code for airport in box_of(deck).airports))
    letters = [tag for tag in speller.singles if tag != BLANK]
    rows = [[speller.fits(code, (), player.vocabulary).get(tag, 0) for tag in letters] for code in codes]
    return pd.DataFrame(rows, pd.Index(codes, name="code"), pd.Index(letters, name="letter"), dtype=int)


def longest_chain(deck: Deck, code: str, vocabulary: str) -> list[str]:
    """The words of the longest run of drops that the set's letters allow at an airport: RAFT, RAFTS, CRAFTS."""
    speller, supply = speller_of(deck), Counter(tag for tag in box_of(deck).singles if tag != BLANK)
    chains: dict[tuple[str, ...], tuple[str, ...]] = {(): ()}
    while longer := {tuple(sorted((*there, tag))): (*order, tag) for there, order in list(chains.items())[:12]
                     for tag in speller.fits(code, there, vocabulary) if there.count(tag) < supply[tag]}:  # fmt: skip
        chains = longer
    order = next(iter(chains.values()))
    return [speller.drop_words(code, order[:step], tag, vocabulary)[0] for step, tag in enumerate(order)]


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


def dead_hand_chance(deck: Deck, player: Profile, hand: int) -> float:
    """The chance that a dealt hand holds a letter that no airport takes as a first drop."""
    singles = supply(deck, player).query("single")
    total, dead = int(singles["count"].sum()), int(singles["count"][singles.places == 0].sum())
    return 1 - comb(total - dead, min(hand, total)) / comb(total, min(hand, total))


def reach(deck: Deck, boards: int = 10) -> pd.DataFrame:
    """A row per home on sample boards: the airports in reach in one turn, with 0, 1, 2… tile changes."""
    deck, rows, found = deck.with_rules(layout="board", mode="collect"), [], set[int]()
    for seed in range(boards):
        board = AirRoutes(deck, "ab", seed, logged=False).board
        for home in board.homes:
            rows.append(row := {})
            for changes in range(min(deck.rules["tile_changes"], 4) + 1):
                sky = Sky(board, home, (0, 1, 2, 3), deck.rules["flight"], changes, (), ())
                best_flight(sky, lambda cell, _: found.add(cell) or (0, "", 0), 10**6)  # type: ignore[func-returns-value]
                row[changes] = len(found - {home})
                found.clear()
    return pd.DataFrame(rows)


def letters_taken(deck: Deck, codes: Iterable[str], vocabulary: str = "adult") -> dict[str, str]:
    """For each code, the set's letters that it takes as a first drop; the codes that take most come first."""
    speller = speller_of(deck)
    taken = {code: [tag for tag in speller.fits(code, (), vocabulary) if tag != BLANK] for code in codes}
    return {code: " ".join(taken[code]) for code in sorted(taken, key=lambda code: -len(taken[code]))}


def suggest_tags(deck: Deck, total: int = 0) -> list[dict[str, object]]:
    """As many tags as the set has, or 195. Counts follow use in short words and the airports' room; points, rarity."""
    speller, total = speller_of(deck), total or len(box_of(deck).tags) or 195
    letters, pairs = _letter_counts(speller.index.lexicon, tuple(speller.wild))
    name = {speller.letters[tag]: tag for tag in speller.singles}
    use = {name.get(letter, upper(letter, deck.language)): n / letters.total() for letter, n in letters.most_common(60)}
    room = Counter(dict.fromkeys(use, 0.0))
    for airport in box_of(deck).airports:
        for vocabulary in ("child", "adult"):
            fitting = [tag for tag in use if speller.drop_words(airport.code, (), tag, vocabulary)]
            room.update(dict.fromkeys(fitting, 1 / max(len(fitting), 1)))
    weights = {tag: (share * room[tag]) ** 0.5 if room.total() else share for tag, share in use.items()}
    common = {
        tag: n
        for pair, n in pairs.most_common(PAIRS)
        if not is_single(tag := upper(pair, deck.language), deck.language)
    }
    singles = round(total * SINGLES) if common else total
    counts = dict(sorted(apportion(weights, singles).items())) | dict(
        sorted(apportion(common, total - singles).items())
    )
    points = {tag: max(1, min(10, round(1.3 * log2(max(use.values()) / share)))) for tag, share in use.items()}
    points |= {tag: sum(points.get(letter, 1) for letter in tag) for tag in common}
    return [{"letters": tag, "count": count, "points": points[tag]} for tag, count in counts.items()]


def apportion(weights: Mapping[str, float], total: int) -> dict[str, int]:
    """Whole counts that follow the weights and add up to the total, by largest remainders."""
    exact = {name: total * weight / (sum(weights.values()) or 1) for name, weight in weights.items()}
    favoured = sorted(exact, key=lambda name: -(exact[name] % 1))[: total - sum(map(int, exact.values()))]
    return {name: int(share) + (name in favoured) for name, share in exact.items()}


@lru_cache(maxsize=4)
def _letter_counts(lexicon: Lexicon, long_letters: tuple[str, ...]) -> tuple[Counter[str], Counter[str]]:
    """Letters and pairs of letters in an adult's words, the short ones if there are enough."""
    words = sorted(map(letters_of, lexicon.known("adult")))
    short = [word for word in words if len(word) <= 6]
    letter = re.compile("|".join([*map(re.escape, sorted(long_letters, key=len, reverse=True)), "."]))
    split = [letter.findall(word) for word in (short if len(short) >= 200 else words)]
    pairs = Counter(a + b for word in split for a, b in pairwise(word) if len(a + b) == 2)
    return Counter(chain.from_iterable(split)), pairs
