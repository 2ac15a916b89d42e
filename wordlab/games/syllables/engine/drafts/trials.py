"""Decks drafted from a teacher's words: tried out by bots, and fitted to a lesson."""

from collections.abc import Callable
from functools import cache
from math import floor
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.progress import Progress
from wordlab.experiments.runs import Run
from wordlab.experiments.simulate import obstacle, simulate
from wordlab.games.syllables.engine.choosing import FEWEST_CARDS
from wordlab.games.syllables.engine.drafts.draft import (
    LARGEST_HAND,
    MOST_CARDS,
    Draft,
    draft_deck,
)

GAMES = 200
TRIES = 5
CARDS_A_STEP = 3  # by which a draft that runs over is cut down
_CARDS_A_TURN = 2.0  # how fast the pile goes, with the actions that draw and the leads that passes turn up


class Tried(NamedTuple):
    draft: Draft
    run: Run | None  # None if so many cannot play it


def tried_draft(
    text: str,
    size: int | None,
    like: Deck,
    player: Profile,
    players: int,
    language: str | None = None,
    progress: Progress = lambda share: None,
) -> Tried:
    draft = draft_deck(text, size, language, player.vocabulary, like, players)
    progress(0.7)
    if obstacle(draft.deck, players):
        return Tried(draft, None)
    return Tried(draft, simulate(draft.deck, GAMES, [player] * players))


def largest_in_slot(
    text: str, like: Deck, player: Profile, players: int, minutes: float, within: float, progress: Progress
) -> Tried:
    """The largest draft found whose games end in time as often as `within`. Banking ends with the pile."""

    @cache
    def tried(size: int) -> Tried:
        return tried_draft(text, size, like, player, players)

    size = _size_for(minutes * 60 / like.spec.turn_seconds, within, players, tried, progress)
    while True:
        draft, run = tried(size)
        fresh = run and simulate(draft.deck, 2 * GAMES, run.players, seed=2)  # games that did not choose it
        if not fresh or (fresh.games.minutes <= minutes).mean() >= within or size == FEWEST_CARDS:
            return Tried(draft, fresh)
        size = _allowed(size - CARDS_A_STEP)


def _size_for(turns: float, within: float, players: int, tried: Callable[[int], Tried], progress: Progress) -> int:
    """Of a few sizes, each chosen by how far the last one missed, the largest that ends within so many turns."""
    spare_turns: dict[int, float] = {}
    size = _allowed(players * LARGEST_HAND + round(turns * _CARDS_A_TURN))
    while size not in spare_turns and len(spare_turns) < TRIES:
        progress(len(spare_turns) / TRIES)
        run = tried(size).run
        spare_turns[size] = turns - run.games.turns.quantile(within) if run else 0
        if not 0 <= spare_turns[size] <= 1:
            size = _allowed(size + floor((spare_turns[size] - 0.5) * _CARDS_A_TURN))
    return max((size for size in spare_turns if spare_turns[size] >= 0), default=min(spare_turns))


def _allowed(size: int) -> int:
    return min(max(size, FEWEST_CARDS), MOST_CARDS)
