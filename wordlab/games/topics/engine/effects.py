"""What cutting each topic does to a game's length and to its hardest spaces."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.findings import require_playable
from wordlab.core.profile import Profile
from wordlab.core.topic_decks.cutting import effects_table, known_rows
from wordlab.experiments.simulate import other_seed, simulate
from wordlab.games.topics.engine.coverage import FREE_COVERS, coverage

MOST_CUT_ONE_BY_ONE = 60  # topics. In a larger deck one topic moves the length by less than the noise of a run.
GAMES = 2000  # without each topic
WHOLE_DECK_GAMES = 4 * GAMES  # more, since every topic is measured against them
SAMPLE_DECKS = 80
GAMES_A_SAMPLE = 500
SLOWER_WITHOUT_BATCH = 20
_ERRORS_IN_RANGE = 1.96  # standard errors, for a 95% range


class Changes(NamedTuple):
    """For each topic, the minutes that cutting it adds, and their standard error."""

    minutes: np.ndarray
    error: np.ndarray


def effects(deck: Deck, profile: Profile, players: int, seed: int) -> pd.DataFrame:
    """A row per topic. `minutes` is what cutting it adds to a game, and a space's column what it adds to its chance.

    The other topics are taken to be drawn equally often. An unknown topic is in no figure, so its row is empty.
    """
    require_playable(deck, players)
    chances = known_rows(deck, coverage(deck, profile))
    rows = deck.rows()
    topics = [rows[index]["topic"] for index in chances.index]
    trial = _Trial(deck, [profile] * players, seed)
    if len(topics) <= MOST_CUT_ONE_BY_ONE:
        minutes, error = trial.one_by_one(topics)
    else:
        minutes, error = trial.fitted(topics, chances.to_numpy())
    margin = _ERRORS_IN_RANGE * error
    lengths = pd.DataFrame({"minutes": minutes, "low": minutes - margin, "high": minutes + margin}, chances.index)
    return effects_table(deck, chances, lengths)


class _Trial(NamedTuple):
    """Games of one deck's rules and board, with some of its topics."""

    deck: Deck
    seats: Sequence[Profile]
    seed: int

    def one_by_one(self, topics: list[str]) -> Changes:
        """Play the deck without each topic."""
        whole = self.minutes(topics, WHOLE_DECK_GAMES, 0)
        cut = [self.minutes(topics[:at] + topics[at + 1 :], GAMES, at + 1) for at in range(len(topics))]
        minutes = np.array([games.mean() - whole.mean() for games in cut])
        variances = [games.var() / len(games) + whole.var() / len(whole) for games in cut]
        return Changes(minutes, np.sqrt(variances))

    def fitted(self, topics: list[str], chances: np.ndarray) -> Changes:
        """Play random halves of the deck, fit their lengths to their spaces, and read each topic's part off that."""
        random = np.random.default_rng(self.seed)
        samples = SAMPLE_DECKS + chances.shape[1]  # fitting a slope for each space uses up as many
        halves = [random.permutation(len(topics))[: len(topics) // 2] for _ in range(samples)]
        lengths = np.zeros(samples)
        for number, half in enumerate(halves):
            lengths[number] = self.minutes([topics[index] for index in half], GAMES_A_SAMPLE, number).mean()

        # Least squares: the minutes that each space's ease adds.
        ease = _ease(np.array([chances[half].mean(axis=0) for half in halves]))
        ease -= ease.mean(axis=0)
        solver = np.linalg.pinv(ease)
        slopes = solver @ lengths
        misfit = lengths - lengths.mean() - ease @ slopes
        spread = np.sqrt((misfit**2).sum() / (SAMPLE_DECKS - 1))

        without_each = (chances.sum(axis=0) - chances) / (len(topics) - 1)
        steps = _ease(without_each) - _ease(chances.mean(axis=0))
        return Changes(steps @ slopes, spread * np.linalg.norm(steps @ solver, axis=1))

    def minutes(self, topics: list[str], games: int, number: int) -> np.ndarray:
        """The length of each game with these topics alone. Each `number` has a seed of its own."""
        # A card for each topic, because the roll would favour some topics of a short card.
        deck = self.deck.with_table([{"card": card, "topic": topic} for card, topic in enumerate(topics, 1)])
        if not deck.spec.batch_for(deck):
            games //= SLOWER_WITHOUT_BATCH
        return simulate(deck, games, self.seats, other_seed(self.seed, number)).games.minutes.to_numpy()


def _ease(chances: np.ndarray) -> np.ndarray:
    """The scale on which a space's chance moves a game's length about evenly."""
    return np.log(chances + FREE_COVERS)
