"""Library topics for a deck's weak spaces."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.answers.leaning import credits
from wordlab.core.answers.likeness import NEAR_DUPLICATE, likeness
from wordlab.core.answers.review import doubts_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Player, Profile, profile_of
from wordlab.core.tables import Row
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.tables import SIDES, is_blank
from wordlab.games.topics.engine.waiting import Waiting
from wordlab.words.library import library

FEW_ANSWERS = 10
LEAST_GAIN = 1e-4  # of the waiting
DULL = 2.5  # of fun, from 1 to 5
LOVED = 4
MOST_HELPED = 3  # spaces that a suggestion is said to help
WORTH_NAMING = 1 / 8  # of what it does for the space that it helps most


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
    ratings = (fun or {}).items()
    dull = [topic for topic, rating in ratings if rating <= DULL]
    loved = [topic for topic, rating in ratings if rating >= LOVED]
    candidates = _candidates(deck, profile, tag, {*skip, *dull})
    search = _Search(deck, profile, candidates, dull=dull, staying=[*skip, *loved], only=only)
    found: list[Suggestion] = []
    while len(found) < most and search.can_go_on(swap):
        is_wanted_anyway = len(found) < fewest or (swap and search.holds_dull())
        suggestion = search.take_best(swap)
        if suggestion.gain < LEAST_GAIN and not is_wanted_anyway:
            break
        found.append(suggestion)
    return pd.DataFrame(found, columns=list(Suggestion._fields))


def with_suggestions(deck: Deck, suggestions: pd.DataFrame) -> Deck:
    """The deck with each topic in the place of the one that it replaces, or else in the first gap on a card."""
    rows = list(deck.stored())
    for topic, replaces in zip(suggestions.topic, suggestions.replaces):
        index = _row_for(rows, replaces)
        if index is None:
            rows.append({"card": _card_with_room(rows), "topic": topic})
        else:
            rows[index] = {"card": rows[index]["card"], "number": rows[index]["number"], "topic": topic}
    return deck.with_table(rows)


class _Search:
    """The deck as it would be after each suggestion. Its arrays have the deck's own topics, then the candidates."""

    def __init__(
        self,
        deck: Deck,
        profile: Profile,
        candidates: list[str],
        dull: Collection[str],
        staying: Collection[str],
        only: Collection[str],
    ) -> None:
        own = [row["topic"] for row in deck.rows()]
        self.topics = own + candidates
        self.first_candidate = len(own)
        self.spaces = board_of(deck).spaces
        self.counts = _among(self.spaces, only or self.spaces)
        self.is_dull = _among(self.topics, dull)

        doubts = doubts_of(deck)
        is_own = np.arange(len(self.topics)) < len(own)
        held = is_own & ~_among(self.topics, doubts.unknown)
        self.waiting = Waiting(credits(deck, self.topics, profile), held, len(self.spaces))
        can_be_judged = _among(self.topics, doubts.sure) | self.is_dull
        self.may_go = is_own & can_be_judged & ~_among(self.topics, staying)

        # These two have a column for each candidate alone.
        self.twins = likeness(deck, self.topics, len(own)) >= NEAR_DUPLICATE
        self.may_come = ~self.twins[: len(own)].any(axis=0)

    def can_go_on(self, swap: bool) -> bool:
        return bool(self.spaces and self.may_come.any() and (self.may_go.any() or not swap))

    def holds_dull(self) -> bool:
        return bool((self.may_go & self.is_dull).any())

    def take_best(self, swap: bool) -> Suggestion:
        """Take in the candidate that saves most waiting. With `swap`, first let the least useful topic go."""
        waits = self.waiting.now()
        replaces = self._let_go() if swap else ""
        gains = (waits - self.waiting.after(+1)) * self.counts
        offers = gains[self.first_candidate :].sum(axis=1)
        best = self.first_candidate + int(np.where(self.may_come, offers, -np.inf).argmax())
        self.waiting.held[best] = True
        self.may_come &= ~self.twins[best]
        return Suggestion(self.topics[best], replaces, self._helped(gains[best]), gains[best].sum() / waits.sum())

    def _let_go(self) -> str:
        going = self.may_go & self.is_dull if self.holds_dull() else self.may_go
        waits_without = self.waiting.after(-1).sum(axis=1)
        least_useful = int(np.where(going, waits_without, np.inf).argmin())
        self.waiting.held[least_useful] = False
        self.may_go[least_useful] = False
        return self.topics[least_useful]

    def _helped(self, gains: np.ndarray) -> tuple[str, ...]:
        best_first = np.argsort(-gains)[:MOST_HELPED]
        return tuple(self.spaces[space] for space in best_first if gains[space] > WORTH_NAMING * gains.max())


def _row_for(rows: list[Row], replaces: str) -> int | None:
    """The row of the topic that goes. If none goes, a blank row: one with a note or a translation is not free."""
    for index, row in enumerate(rows):
        if row["topic"] == replaces and (replaces or is_blank(row)):
            return index
    return None


def _card_with_room(rows: list[Row]) -> int:
    """The first short card, or else a new one."""
    sizes = Counter(row["card"] for row in rows)
    short = (card for card, size in sizes.items() if size < SIDES)
    return next(short, max(sizes, default=0) + 1)


def _candidates(deck: Deck, profile: Profile, tag: str, skip: Collection[str]) -> list[str]:
    """The library's topics that suit these players, and have answers enough."""
    wanted = {tag} if tag else set()
    if profile.vocabulary == "child":
        wanted.add("kids")
    fit = (entry for entry in library(deck.language) if wanted <= entry.tags and "adult" not in entry.tags)
    return [entry.topic for entry in fit if entry.topic not in skip and len(entry.answers) >= FEW_ANSWERS]


def _among(names: Sequence[str], others: Collection[str]) -> np.ndarray:
    """For each name, whether it is one of the others."""
    return pd.Index(list(names)).isin(list(others))
