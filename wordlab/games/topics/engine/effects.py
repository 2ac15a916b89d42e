"""What cutting each topic does to a game's length and to its hardest spaces."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.answers.review import caveat, doubts_of
from wordlab.core.deck import Deck
from wordlab.core.findings import require_playable
from wordlab.core.profile import Profile
from wordlab.experiments.simulate import other_seed, simulate
from wordlab.games.topics.engine.coverage import coverage

HARDEST = 3  # spaces
MOST_CUT_ONE_BY_ONE = 60  # topics. In a larger deck one topic moves the length by less than the noise of a run.
GAMES = 2000
SAMPLE_DECKS = 80
GAMES_A_SAMPLE = 500
SLOWER_WITHOUT_BATCH = 20
_FREE_COVERS = 0.01  # as a chance a turn
_Z = 1.96


class Changes(NamedTuple):
    """For each topic, the minutes that cutting it adds, and their standard error."""

    minutes: np.ndarray
    error: np.ndarray


def effects(deck: Deck, profile: Profile, players: int, seed: int) -> pd.DataFrame:
    """A row per topic. `minutes` is what cutting it adds to a game, and a space's column what it adds to its chance.

    The other topics are taken to be drawn equally often. An unknown topic is in no figure, so its row is empty.
    """
    require_playable(deck, players)
    doubts = doubts_of(deck)
    topics = [row["topic"] for row in deck.rows()]
    chances = coverage(deck, profile).loc[topics].reset_index(drop=True).dropna()
    if len(chances) < 2:
        raise ValueError("The deck needs two topics with known answers before one can be cut. Add or review some.")
    known = [topics[index] for index in chances.index]
    trial = _Trial(deck, [profile] * players, seed)
    changes = trial.one_by_one(known) if len(known) <= MOST_CUT_ONE_BY_ONE else trial.fitted(known, chances.to_numpy())
    lengths = pd.DataFrame({"minutes": changes.minutes}, chances.index)
    lengths["low"] = changes.minutes - _Z * changes.error
    lengths["high"] = changes.minutes + _Z * changes.error
    spaces = (chances.mean() - chances)[chances.mean().nsmallest(HARDEST).index] / (len(chances) - 1)
    frame = pd.DataFrame({"topic": topics})
    frame["sure"] = frame.topic.isin(doubts.sure)
    frame = pd.concat([frame, lengths, spaces.mean(axis=1).rename("hardest"), spaces], axis=1)
    frame.attrs["caveat"] = caveat(deck)
    return frame


class _Trial(NamedTuple):
    deck: Deck
    seats: Sequence[Profile]
    seed: int

    def one_by_one(self, topics: list[str]) -> Changes:
        """Play the deck without each topic."""
        whole = self.minutes(topics, 4 * GAMES, 0)
        cut = [self.minutes(topics[:at] + topics[at + 1 :], GAMES, at + 1) for at in range(len(topics))]
        minutes = np.array([games.mean() - whole.mean() for games in cut])
        return Changes(minutes, np.sqrt([games.var() / len(games) + whole.var() / len(whole) for games in cut]))

    def fitted(self, topics: list[str], chances: np.ndarray) -> Changes:
        """Play random parts of the deck, fit the length to each space's chance, and read each topic's part off that."""
        random = np.random.default_rng(self.seed)
        parts = [random.permutation(len(topics))[: len(topics) // 2] for _ in range(SAMPLE_DECKS + chances.shape[1])]
        runs = (self.minutes([topics[at] for at in part], GAMES_A_SAMPLE, n) for n, part in enumerate(parts))
        lengths = np.array([games.mean() for games in runs])
        ease = _ease(np.array([chances[part].mean(axis=0) for part in parts]))
        ease -= ease.mean(axis=0)
        solver = np.linalg.pinv(ease)
        slopes = solver @ lengths
        misfit = lengths - lengths.mean() - ease @ slopes
        spread = np.sqrt((misfit**2).sum() / (SAMPLE_DECKS - 1))
        without = (chances.sum(axis=0) - chances) / (len(topics) - 1)
        steps = _ease(without) - _ease(chances.mean(axis=0))
        return Changes(steps @ slopes, spread * np.linalg.norm(steps @ solver, axis=1))

    def minutes(self, topics: list[str], games: int, number: int) -> np.ndarray:
        # A card for each topic, because the roll would favour some topics of a short card.
        deck = self.deck.with_table([{"card": card, "topic": topic} for card, topic in enumerate(topics, 1)])
        if not deck.spec.batch_for(deck):
            games //= SLOWER_WITHOUT_BATCH
        return simulate(deck, games, self.seats, other_seed(self.seed, number)).games.minutes.to_numpy()


def _ease(chances: np.ndarray) -> np.ndarray:
    return np.log(chances + _FREE_COVERS)
