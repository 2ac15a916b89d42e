"""The player model against real rounds: what it predicts, and the group that explains them best."""

from collections.abc import Sequence
from dataclasses import replace
from math import log
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.answers.recall import fluency, recall
from wordlab.core.answers.sources import answers_in
from wordlab.core.deck import Deck
from wordlab.core.kind import coverage
from wordlab.core.playtests.rounds import Round, boards_of, covered_in
from wordlab.core.profile import Profile
from wordlab.words.speaker import DELAY, Recall, chance, hunting_boost

FEWEST_FITTED = 3  # rounds
SHORTEST_FITTED = 5  # seconds: a round that was stopped sooner says nothing of a pace
STRAY_SPACES = 0.02  # a round, which no list foresees

# Hunting multiplies the pace of needed words. So one grid of equal ratios serves both: it is a shift along it.
_STEP = 1.025
_STEPS = np.arange(188)
_SLOWEST = 0.05
_PACES = _SLOWEST * _STEP**_STEPS
_HUNTINGS = np.geomspace(1, 27, 19)
_MOST_SHIFT = 135  # steps, which make 28 times
_BOOSTED_PACES = (_SLOWEST * _STEP ** np.arange(len(_STEPS) + _MOST_SHIFT)).astype(np.float32)


class Range(NamedTuple):
    """A 95% range."""

    low: float
    high: float


class Fit(NamedTuple):
    """The likeliest group, and how far its pace and hunting could differ from that."""

    profile: Profile
    pace: Range
    hunting: Range


class Hunt(NamedTuple):
    """A round as the model sees it, in words a second at an adult's pace."""

    rates: np.ndarray  # for each needed space
    needed: float
    whole: float

    def boost(self, hunting: float | np.ndarray) -> np.ndarray:
        """Hunting's factor on the needed spaces' rates."""
        return hunting_boost(np.asarray(self.needed), np.asarray(self.whole), hunting)


def unlearnt(deck: Deck) -> Deck:
    """The deck as it was before it learnt, so that no round predicts itself or is counted twice."""
    plain = deck.with_table([row for row in deck.stored("answers") if row["rounds"] is None], "answers")
    return deck.spec.learn(plain, ()) if deck.spec.learn else plain


def hunts(deck: Deck, rounds: Sequence[Round], profile: Profile) -> list[Hunt | None]:
    """Each round's hunt, or None if its topic is unknown."""
    recalls: dict[tuple[str, tuple[str, ...]], Recall | None] = {}
    found: list[Hunt | None] = []
    for played, board in zip(rounds, boards_of(rounds, deck)):
        key = (played.topic, played.board)
        if key not in recalls:
            recalls[key] = recall(deck, board, played.topic, profile)
        known = recalls[key]
        found.append(None if known is None else _hunt(known, played))
    return found


def outcomes(deck: Deck, profile: Profile, rounds: Sequence[Round]) -> pd.DataFrame:
    """A row for each space that a round with a known topic needed: its predicted chance, and what happened."""
    rows = []
    predictions = _chances(unlearnt(deck), profile, rounds)
    for number, (played, chances, covered) in enumerate(zip(rounds, predictions, covered_in(rounds, deck)), 1):
        for space, predicted in zip(played.needed, chances):
            rows.append((number, played.topic, space, predicted, space in covered))
    return pd.DataFrame(rows, columns=["round", "topic", "space", "predicted", "observed"]).dropna()


def fit_group(deck: Deck, rounds: Sequence[Round], like: Profile) -> Fit | None:
    """The pace and hunting that best explain how many spaces these rounds covered. None if they are too few.

    It counts spaces and not words, because people do not trouble to record a word that changes nothing.
    """
    timed = [played for played in rounds if played.seconds >= SHORTEST_FITTED and not played.cued]
    their_hunts = hunts(unlearnt(deck), timed, like)
    if sum(hunt is not None for hunt in their_hunts) < FEWEST_FITTED:
        return None
    prior = -0.5 * np.log(_HUNTINGS / Profile().hunting) ** 2
    log_belief = np.tile(prior[:, None], len(_PACES))  # hunting by pace
    for played, hunt, covered in zip(timed, their_hunts, covered_in(timed, deck)):
        if hunt:
            log_belief += _log_likelihood(hunt, played.seconds, len(covered), like)
    belief = np.exp(log_belief - log_belief.max())
    pace, pace_range = _middle(_PACES, belief.sum(axis=0))
    hunting, hunting_range = _middle(_HUNTINGS, belief.sum(axis=1))
    return Fit(replace(like, pace=pace, hunting=hunting), pace_range, hunting_range)


def _hunt(known: Recall, played: Round) -> Hunt:
    by_space = (known.by_space * played.speed).tolist()
    rate_of = dict(zip(played.board, by_space))
    rates = [rate_of[space] for space in played.needed]
    return Hunt(np.array(rates), sum(rates), sum(by_space))


def _chances(deck: Deck, profile: Profile, rounds: Sequence[Round]) -> list[list[float]]:
    """For each round, the chance of each needed space. The game itself says how likely a cued answer is."""
    cued_topics = {played.topic for played in rounds if played.cued and answers_in(deck, played.topic)}
    cued = coverage(deck.with_table(sorted(cued_topics)), profile).to_dict("index") if cued_topics else {}
    chances: list[list[float]] = []
    for played, hunt in zip(rounds, hunts(deck, rounds, profile)):
        if hunt is None:
            chances.append([])
        elif played.cued:
            chances.append([cued.get(played.topic, {}).get(space, np.nan) for space in played.needed])
        else:
            rates = hunt.rates * hunt.boost(profile.hunting) * fluency(profile)
            chances.append(chance(rates, played.seconds).tolist())
    return chances


def _log_likelihood(hunt: Hunt, seconds: float, covered: int, like: Profile) -> np.ndarray:
    """Hunting by pace: how well each explains a round that covered so many spaces."""
    words = hunt.rates * ((seconds - DELAY) * fluency(like) / like.pace)
    missed = np.exp(-words[:, None].astype(np.float32) * _BOOSTED_PACES).sum(axis=0)
    expected = len(words) - missed + STRAY_SPACES
    by_boosted_pace = covered * np.log(expected) - expected
    shifts = np.log(hunt.boost(_HUNTINGS).clip(1)) / log(_STEP)
    return by_boosted_pace.take(shifts.round().astype(int)[:, None] + _STEPS)


def _middle(grid: np.ndarray, belief: np.ndarray) -> tuple[float, Range]:
    """The median of a belief about the values of a grid, and the range around it."""
    weights = belief / belief.sum()
    below = weights.cumsum() - weights / 2
    low, middle, high = np.interp([0.025, 0.5, 0.975], below, grid).round(2).tolist()
    return middle, Range(low, high)
