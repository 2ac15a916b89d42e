"""Dealing topics onto cards that are alike in difficulty."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.answers.likeness import NEAR_DUPLICATE, likeness
from wordlab.core.answers.review import doubts_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Player, Profile, profile_of
from wordlab.games.topics.engine.coverage import card_letters, coverage
from wordlab.games.topics.engine.tables import SIDES
from wordlab.words.library import look_up

LOPSIDED = 3  # times as many letters from a card's easiest topic as from its hardest
MOST_DEALT = 3000  # topics. Every pair is weighed.
_LEAST_IMPROVEMENT = 0.02

# What it costs for two topics to share a card, beside the square of a card's distance from even, in letters.
_ALIKE = 4
_SAME_THEME = 0.5
_LOPSIDED_PAIR = 50
_TWINS = 1000


class Faults(NamedTuple):
    """How many cards have each fault."""

    lopsided: int
    with_twins: int
    not_six: int


def is_lopsided(letters: Collection[float]) -> bool:
    return bool(letters) and max(letters) > LOPSIDED * min(letters)


def faults_of(deck: Deck, profile: Profile) -> Faults:
    letters = card_letters(deck, profile)
    twins = likeness(deck, list(letters.topic)) >= NEAR_DUPLICATE
    sure = letters.letters.where(letters.topic.isin(doubts_of(deck).sure)).to_numpy()
    cards = [np.asarray(rows) for rows in letters.groupby("card").indices.values()]
    return Faults(
        lopsided=sum(is_lopsided(sure[card][~np.isnan(sure[card])].tolist()) for card in cards),
        with_twins=sum(int(twins[np.ix_(card, card)].sum()) > len(card) for card in cards),
        not_six=sum(len(card) != SIDES for card in cards),
    )


@lru_cache(maxsize=4)
def dealing_helps(deck: Deck, profile: Profile) -> bool:
    """Whether dealing would leave fewer cards lopsided."""
    if not SIDES < len(deck.rows()) <= MOST_DEALT:
        return False
    return faults_of(deal_evenly(deck, profile), profile).lopsided < faults_of(deck, profile).lopsided


def deal_evenly(deck: Deck, player: Player = "adult") -> Deck:
    """The same topics on cards of six that are alike in difficulty, with near-duplicates kept apart."""
    rows = sorted(deck.rows(), key=lambda row: (row["card"], row["number"]))
    if len(rows) > MOST_DEALT:
        raise ValueError(f"The deck has {len(rows):,} topics, and dealing takes {MOST_DEALT:,} at most. Split it.")
    if not rows:
        return deck
    order = _least_clashing(_clashes(deck, [row["topic"] for row in rows], profile_of(player)))
    cards = sorted({row["card"] for row in rows})
    cards += range(cards[-1] + 1, cards[-1] + 1 + len(rows) // SIDES)
    dealt = [rows[index] | {"card": cards[at // SIDES], "number": at % SIDES + 1} for at, index in enumerate(order)]
    own_columns = deck.stored().columns[len(deck.spec.table().columns) :]
    notes = [row for row in deck.stored() if not row["topic"] and any(row[name] for name in own_columns)]
    return deck.with_table(dealt + [row | {"card": None, "number": None} for row in notes])


def _least_clashing(clash: np.ndarray) -> np.ndarray:
    """An order of the topics, six to a card, that no swap of two improves."""
    everyone = np.arange(len(clash))
    place = everyone.copy()
    # Cards × topics: what each topic would clash with on each card.
    load = np.array([clash[start : start + SIDES].sum(axis=0, dtype=float) for start in everyone[::SIDES]])
    improved = True
    while improved:
        improved = False
        for one in everyone:
            card = place // SIDES
            after = load[card, one] + load[card[one]] - 2 * clash[one]
            before = load[card[one], one] + load[card, everyone]
            change = np.where(card == card[one], np.inf, after - before)
            other = change.argmin()
            if change[other] < -_LEAST_IMPROVEMENT:
                difference = clash[other].astype(float) - clash[one]
                load[card[one]] += difference
                load[card[other]] -= difference
                place[[one, other]] = place[[other, one]]
                improved = True
    return place.argsort()


def _clashes(deck: Deck, topics: list[str], profile: Profile) -> np.ndarray:
    """The cost of each pair sharing a card. Summed over a card, the first term is its squared distance from even."""
    letters = coverage(deck, profile).sum(axis=1, min_count=1).loc[topics].astype(np.float32)
    ease = (letters - letters.mean()).fillna(0).to_numpy()
    known = letters.to_numpy()
    lopsided = known[:, None] > LOPSIDED * known
    alike = likeness(deck, topics)
    entries = [look_up(topic, deck.language) for topic in topics]
    themes, _ = pd.factorize(pd.Series([entry.theme if entry else "" for entry in entries]))
    clash = np.outer(ease, ease) + _ALIKE * alike
    clash[themes[:, None] == themes] += _SAME_THEME
    clash[alike >= NEAR_DUPLICATE] += _TWINS
    clash[lopsided | lopsided.T] += _LOPSIDED_PAIR
    np.fill_diagonal(clash, 0)
    return clash
