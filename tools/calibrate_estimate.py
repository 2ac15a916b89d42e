"""Fit an estimate's yield and trust to the library: each topic is estimated with its own list left out.

python tools/calibrate_estimate.py

It fits on four topics in five, and prints its scores on the fifth. It takes about five minutes, and uses no human data.
"""

from string import ascii_lowercase
from typing import NamedTuple

import numpy as np
import pandas as pd
from estimate_examples import Example, all_examples, save

from wordlab.words.answers import SURE
from wordlab.words.estimate.evidence import evidence_of
from wordlab.words.estimate.forecast import SECOND_LIST, Summary, expected_found, expected_yield, summary_of, trust_in
from wordlab.words.estimate.knowledge import knowledge
from wordlab.words.estimate.network import Layers, Networks, shipped_networks
from wordlab.words.estimate.ranking import FIRST, Ranking, ranked, stand_ins

RIDGE = 30
AIM_RIDGE = 2000  # the aim has many axes, and each says little
POOR = 0.2  # of a list found
GOOD_STAND_IN = 0.3  # of overlap


class Outcome(NamedTuple):
    """An example's estimate, beside its own list."""

    summary: Summary
    weight: float
    is_reworded: bool
    is_held_back: bool
    found: float
    in30: float
    initials: np.ndarray
    estimated_initials: np.ndarray
    stand_ins: np.ndarray  # how far each list on offer overlaps the topic's own


def outcome_of(example: Example, networks: Networks) -> Outcome:
    evidence = evidence_of(example.near, networks)
    ranking = ranked(evidence, networks)
    shares = example.shares()
    listed = np.flatnonzero(shares > 0)
    return Outcome(
        summary=summary_of(evidence, ranking),
        weight=example.weight,
        is_reworded=example.is_reworded,
        is_held_back=example.is_held_back,
        found=found(shares, ranking) * (SECOND_LIST if example.is_reworded else 1),
        in30=knowledge().yields[example.topic],
        initials=initials(listed, shares[listed]),
        estimated_initials=initials(ranking.words, ranking.chances),
        stand_ins=example.overlaps()[stand_ins(evidence)],
    )


def found(shares: np.ndarray, ranking: Ranking) -> float:
    """How much of a list our first words hold. Squared, since a survey counts only first answers."""
    weights = shares**2
    return float(weights[ranking.words[:FIRST]].sum() / weights.sum())


def initials(words: np.ndarray, shares: np.ndarray) -> np.ndarray:
    """The share of answers that each of a to z begins."""
    spellings = knowledge().vocabulary.words
    places = np.array([ascii_lowercase.find(spellings[word][0].lower()) for word in words])
    sums = np.bincount(places[places >= 0], shares[places >= 0], len(ascii_lowercase))
    return sums / (sums.sum() + 1e-9)


def fit(outcomes: list[Outcome]) -> Networks:
    features = np.array([outcome.summary.features for outcome in outcomes])
    aims = np.array([outcome.summary.aim for outcome in outcomes])
    weights = np.array([outcome.weight for outcome in outcomes])
    ridges = np.full(features.shape[1], RIDGE)
    aim_ridges = np.full(aims.shape[1], AIM_RIDGE)
    log_yields = np.log([outcome.in30 for outcome in outcomes])
    return {
        "yield": fit_line(np.hstack([features, aims]), log_yields, weights, np.hstack([ridges, aim_ridges])),
        "found": fit_line(features, np.array([outcome.found for outcome in outcomes]), weights, ridges),
    }


def fit_line(features: np.ndarray, targets: np.ndarray, weights: np.ndarray, ridges: np.ndarray) -> Layers:
    """Weighted ridge regression, on features that are scaled alike."""
    mean = np.average(features, axis=0, weights=weights)
    spread = features.std(axis=0) + 1e-6
    scaled = (features - mean) / spread
    weighted = scaled.T * weights
    slopes = np.linalg.solve(weighted @ scaled + np.diag(ridges), weighted @ targets) / spread
    return [slopes[:, None], np.array([np.average(targets, weights=weights) - mean @ slopes])]


def scores(outcomes: list[Outcome], networks: Networks) -> pd.DataFrame:
    summaries = [outcome.summary for outcome in outcomes]
    return pd.DataFrame(outcomes).assign(
        expected=[expected_found(summary, networks) for summary in summaries],
        expected_in30=[expected_yield(summary, networks) for summary in summaries],
        sure=[trust_in(summary, networks) >= SURE for summary in summaries],
        promising=[trust_in(summary._replace(is_a_guess=False), networks) >= SURE for summary in summaries],
    )


def print_calibration(scored: pd.DataFrame) -> None:
    blind = np.stack(scored.initials).mean(axis=0)
    for _, fifth in scored.groupby(pd.qcut(scored.expected, 5)):
        towards_blind = blind - np.stack(fifth.estimated_initials)
        errors = np.stack(fifth.initials - fifth.estimated_initials)
        best_share = (errors * towards_blind).sum() / (towards_blind**2).sum()
        print(
            f"Trust {fifth.expected.mean() / SECOND_LIST:.2f}: found {fifth.found.mean():.0%}, expected "
            f"{fifth.expected.mean():.0%}; best blind share {best_share:.2f}"
        )


def print_new_topics(new: pd.DataFrame) -> None:
    groups = {"All": new, "Sure": new[new.sure], "Doubtful only as a guess": new[new.promising & ~new.sure]}
    for name, group in groups.items():
        poor = (group.found < POOR).mean()
        print(f"{name}, {len(group)} topics left out: found {group.found.mean():.1%}, under {POOR:.0%} in {poor:.0%}")
    print(f"Yield: correlation {np.log(new.in30).corr(np.log(new.expected_in30)):.2f}")
    offered = np.concatenate(list(new.stand_ins))
    print(f"Lists on offer: {len(offered) / len(new):.2f} a topic, {(offered >= GOOD_STAND_IN).mean():.0%} good")


def main() -> None:
    networks = shipped_networks()
    outcomes = [outcome_of(example, networks) for example in all_examples()]
    networks |= fit([outcome for outcome in outcomes if not outcome.is_held_back])
    save(networks)
    scored = scores([outcome for outcome in outcomes if outcome.is_held_back], networks)
    print_calibration(scored)
    print_new_topics(scored[~scored.is_reworded])


if __name__ == "__main__":
    main()
