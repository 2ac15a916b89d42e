"""Library topics for a deck's weak spaces."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.answers.leaning import Credits, credits
from wordlab.core.answers.likeness import NEAR_DUPLICATE, likeness
from wordlab.core.answers.recall import board_of
from wordlab.core.answers.review import doubts_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Player, Profile, profile_of
from wordlab.games.topics.engine.tables import SIDES
from wordlab.words.library import library

FEW_ANSWERS = 10
LEAST_GAIN = 1e-4
DULL = 2.5  # of fun, from 1 to 5
LOVED = 4
WORN = 0.5  # once a word covers its space this often in one pass through the topics, more of it is worth half
_FREE_COVERS = 0.01  # as a chance a turn: nobody waits much over 100 turns for a space


class Suggestion(NamedTuple):
    topic: str
    replaces: str
    helps: tuple[str, ...]  # the spaces that gain most
    gain: float  # the share of the waiting that it saves


def suggest(deck: Deck, profile: Profile, count: int) -> Deck:
    """The deck with so many library topics added: party topics, where the library has them."""
    tag = "party" if any("party" in entry.tags for entry in library(deck.language)) else ""
    found = suggest_topics(deck, profile, count, tag=tag, fewest=count)
    if count and found.empty:
        raise ValueError("wordlab has no topics to suggest for this language and board. Type topics of your own.")
    return with_suggestions(deck, found)


def suggest_topics(
    deck: Deck,
    player: Player = "adult",
    most: int = 6,
    swap: bool = False,
    tag: str = "",
    skip: Collection[str] = (),
    fewest: int = 0,
    fun: Mapping[str, float] | None = None,
    only: Collection[str] = (),
) -> pd.DataFrame:
    """Library topics with this `tag`, each the best help after those above it. Those in `skip` neither come nor go.

    A word that the deck already leans on counts for less. Only a topic whose answers are sure can be swapped out.
    The list ends when no topic helps, unless it is still short of `fewest`. Given topics' `fun` from 1 to 5,
    a dull topic goes first and is never offered, and a loved one stays. With `only`, no other spaces count.
    """
    profile = profile_of(player)
    spaces = board_of(deck).spaces
    own = [row["topic"] for row in deck.rows()]
    dull = [topic for topic, rating in (fun or {}).items() if rating <= DULL]
    loved = [topic for topic, rating in (fun or {}).items() if rating >= LOVED]
    topics = own + _candidates(deck, profile, tag, {*skip, *dull})
    is_dull = _among(topics, dull)
    twins = likeness(deck, topics, len(own)) >= NEAR_DUPLICATE
    doubts = doubts_of(deck)
    is_own = np.arange(len(topics)) < len(own)
    hand = _Hand(credits(deck, topics, profile), is_own & ~_among(topics, doubts.unknown), len(spaces))
    may_go = is_own & (_among(topics, doubts.sure) | is_dull) & ~_among(topics, [*skip, *loved])
    may_come = ~twins[: len(own)].any(axis=0)
    found: list[Suggestion] = []
    while len(found) < most and spaces and may_come.any() and (may_go.any() or not swap):
        waits = hand.waits()
        replaces = ""
        going_dull = may_go & is_dull if swap else np.zeros_like(may_go)
        if swap:
            old = int(
                np.where(going_dull if going_dull.any() else may_go, hand.waits_after(-1).sum(axis=1), np.inf).argmin()
            )
            hand.held[old] = False
            may_go[old] = False
            replaces = topics[old]
        gains = (waits - hand.waits_after(+1)) * _among(list(spaces), only or spaces)
        new = len(own) + int(np.where(may_come, gains[len(own) :].sum(axis=1), -np.inf).argmax())
        gain = gains[new].sum() / waits.sum()
        if gain < LEAST_GAIN and len(found) >= fewest and not going_dull.any():
            break
        helped = [space for space in np.argsort(-gains[new])[:3] if gains[new, space] > gains[new].max() / 8]
        found.append(Suggestion(topics[new], replaces, tuple(spaces[space] for space in helped), gain))
        hand.held[new] = True
        may_come &= ~twins[new]
    return pd.DataFrame(found, columns=list(Suggestion._fields))


def with_suggestions(deck: Deck, suggestions: pd.DataFrame) -> Deck:
    """The deck with each topic in the place of the one that it replaces, or else on a short or a new card."""
    rows = list(deck.stored())
    for topic, replaces in zip(suggestions.topic, suggestions.replaces):
        at = next((index for index, row in enumerate(rows) if row["topic"] == replaces), None)
        if at is not None:
            rows[at] = {"card": rows[at]["card"], "number": rows[at]["number"], "topic": topic}
        else:
            cards = [row["card"] for row in rows]
            short = (card for card in dict.fromkeys(cards) if cards.count(card) < SIDES)
            rows.append({"card": next(short, max(cards, default=0) + 1), "topic": topic})
    return deck.with_table(rows)


def _candidates(deck: Deck, profile: Profile, tag: str, skip: Collection[str]) -> list[str]:
    wanted = {tag} if tag else set()
    if profile.vocabulary == "child":
        wanted.add("kids")
    fit = (entry for entry in library(deck.language) if wanted <= entry.tags and "adult" not in entry.tags)
    return [entry.topic for entry in fit if entry.topic not in skip and len(entry.answers) >= FEW_ANSWERS]


def _among(topics: list[str], others: Collection[str]) -> np.ndarray:
    return pd.Index(topics).isin(list(others))


class _Hand:
    """The topics that are `held`, out of all that might be, and how long they leave players waiting for each space."""

    def __init__(self, credit: Credits, held: np.ndarray, spaces: int) -> None:
        self.credit = credit
        self.held = held
        self.spaces = spaces

    def waits(self) -> np.ndarray:
        return _waits(self._by_space(self.credit.by_word(self.held)), self.held.sum())

    def waits_after(self, copies: int) -> np.ndarray:
        """Topics × spaces: the waits if each topic in turn were added (+1) or taken away (-1)."""
        credit = self.credit
        totals = credit.by_word(self.held)
        before = totals[credit.word]
        change = _worth(np.maximum(before + copies * credit.chance, 0)) - _worth(before)
        cells = credit.topic * self.spaces + credit.space[credit.word]
        changes = np.bincount(cells, change, len(self.held) * self.spaces).reshape(-1, self.spaces)
        return _waits(self._by_space(totals) + changes, self.held.sum() + copies)

    def _by_space(self, totals: np.ndarray) -> np.ndarray:
        return np.bincount(self.credit.space, _worth(totals), self.spaces)


def _worth(total: np.ndarray) -> np.ndarray:
    """What one word is worth to its space: all of its chances at first, and less with each topic that repeats it."""
    return WORN * np.log1p(total / WORN)


def _waits(worth: np.ndarray, topics: int) -> np.ndarray:
    """The turns spent waiting for each space, squared so that the worst count most."""
    return (worth / max(topics, 1) + _FREE_COVERS) ** -2
