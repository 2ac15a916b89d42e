"""Dealing topics onto cards that are alike in difficulty."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.answers.likeness import NEAR_DUPLICATE, likeness
from wordlab.core.answers.review import doubts_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Player, Profile, profile_of
from wordlab.core.tables import Row
from wordlab.core.topic_decks.dealing import least_clashing
from wordlab.games.topics.engine.coverage import card_letters, letters_a_turn
from wordlab.games.topics.engine.tables import SIDES, is_blank
from wordlab.words.library import look_up

LOPSIDED = 3  # times as many letters from a card's easiest topic as from its hardest
MOST_DEALT = 3000  # topics. Every pair is weighed.
_LEAST_GAIN = 0.02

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
    np.fill_diagonal(twins, False)
    sure = letters[letters.topic.isin(doubts_of(deck).sure)].dropna()
    cards = [np.asarray(rows) for rows in letters.groupby("card").indices.values()]
    return Faults(
        lopsided=sum(is_lopsided(card.tolist()) for _, card in sure.groupby("card").letters),
        with_twins=sum(bool(twins[np.ix_(card, card)].any()) for card in cards),
        not_six=sum(len(card) != SIDES for card in cards),
    )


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
    clash = _clashes(deck, [row["topic"] for row in rows], profile_of(player))
    numbers = _card_numbers(rows)
    dealt = []
    for place, index in enumerate(least_clashing(clash, SIDES, _LEAST_GAIN)):
        card, line = divmod(place, SIDES)
        dealt.append(rows[index] | {"card": numbers[card], "number": line + 1})
    return deck.with_table(dealt + _loose_notes(deck))


def _card_numbers(rows: list[Row]) -> list[int]:
    """Those that are in use, and then enough new ones."""
    used = sorted({row["card"] for row in rows})
    first_new = used[-1] + 1
    return [*used, *range(first_new, first_new + len(rows) // SIDES)]


def _loose_notes(deck: Deck) -> list[Row]:
    """The rows that have no topic but are not blank, taken off their cards."""
    notes = [row for row in deck.stored() if not row["topic"] and not is_blank(row)]
    return [row | {"card": None, "number": None} for row in notes]


def _clashes(deck: Deck, topics: list[str], profile: Profile) -> np.ndarray:
    """The cost of each pair sharing a card. Summed over a card, the first term is its squared distance from even."""
    letters = letters_a_turn(deck, profile).loc[topics].astype(np.float32)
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
