"""The search behind `tune`. A plan gives some rules and tables their changes, and each round alters one of them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import NamedTuple

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.changes import Change, Free, RuleChange, Swap, applied, bundled
from wordlab.experiments.compare import differences
from wordlab.experiments.goals import Goals, misses, standing, weakest
from wordlab.experiments.measures import measures_of
from wordlab.experiments.other_values import other_values
from wordlab.experiments.paths import paths
from wordlab.experiments.runs import Run
from wordlab.experiments.simulate import obstacle

Plan = dict[str, Sequence[Change]]  # by rule or table, its changes

ROUNDS = 8
FINALISTS = 3
FEWEST_SCREENED = 5  # games of each neighbour
EIGHTHS_KEPT = (0, 5, 6, 7)  # of the changes that a plan holds, to see whether fewer would do
EIGHTHS_TAKEN = (1, 2, 4, 6, 8)  # of a path
# Scores. A goal's distance at the start scores 1.
UNMET = 0.3  # for missing a goal at all
PRICE = 0.03  # of a plain change
SMALLEST_SCALE = 0.02  # of a goal's distance, so that noise in a small figure does not outweigh the other goals
FAR = 1e6  # stands for an infinite distance, so that changes can still be told apart


class Tried(NamedTuple):
    plan: Plan
    run: Run


def changes_of(plan: Plan) -> list[Change]:
    return [change for changes in plan.values() for change in bundled(changes)]


@dataclass
class Search:
    """One deck's search for the smallest plan that meets its goals."""

    deck: Deck
    goals: Goals
    players: tuple[Profile, ...]
    levers: list[str]  # the rules and tables that may change
    free: Free
    variety: bool
    games: int  # for each finalist
    budget: int
    play: Callable[[list[Deck], int], list[Run]]  # so many games of each deck, on a seed not used before

    @cached_property
    def start(self) -> Run:
        return self.play([self.deck], self.games)[0]

    def rounds(self) -> Iterator[Tried]:
        """The best plan after each round, which screens every neighbour briefly and then plays off the best few."""
        if not self._misses(self.start, cautious=False).any():
            return
        plan: Plan = {}
        met = False
        for _ in range(ROUNDS):
            holder, *rivals = self._try([plan, *self._finalists(plan, met)], self.games)
            # A further change must prove itself, or chance would add one in every round.
            proven = [rival for rival in rivals if met or self._clearly_differ(holder.run, rival.run)]
            best = min([holder, *proven], key=self._score)
            was_met = met
            met = not self._misses(best.run).any()
            if best is holder and (met or not was_met):
                return
            plan = best.plan
            yield best

    def _finalists(self, plan: Plan, met: bool) -> list[Plan]:
        """The few playable neighbours that do best in a short trial."""
        rivals = [other for other in self._neighbours(plan, met) if not obstacle(self._deck(other), len(self.players))]
        if len(rivals) <= FINALISTS:
            return rivals
        games = max(FEWEST_SCREENED, min(self.games // 3, self.budget // (2 * len(rivals))))
        ranked = sorted(self._try(rivals, games), key=self._score)
        return [tried.plan for tried in ranked[:FINALISTS]]

    def _neighbours(self, plan: Plan, met: bool) -> Iterator[Plan]:
        """The plans that differ in one rule or table. Once the goals are met, only smaller ones."""
        for lever in self.levers:
            held = plan.get(lever, [])
            rest = {name: changes for name, changes in plan.items() if name != lever}
            seen = [held]
            for changes in self._options(lever, held, self._deck(rest), met):
                other = rest | {lever: changes} if changes else rest
                if changes not in seen and (not met or self._cost(other) < self._cost(plan)):
                    yield other
                seen.append(changes)

    def _options(self, lever: str, held: Sequence[Change], deck: Deck, met: bool) -> Iterator[Sequence[Change]]:
        """What might be done with one rule or table: less of what is `held`, or something else."""
        for eighths in EIGHTHS_KEPT:
            yield held[: len(held) * eighths // 8]
        if lever in deck.rules:
            now = deck.rules[lever]
            for new in other_values(deck.spec.rule(lever), held[0].new if held else now):
                yield [RuleChange(lever, now, new)]
        elif not met:
            for path in self._paths(deck, lever):
                for eighths in EIGHTHS_TAKEN:
                    yield path[: ceil(len(path) * eighths / 8)]

    def _paths(self, deck: Deck, table: str) -> Iterator[list[Swap]]:
        player = weakest(self.players)
        yield from paths(deck, table, player, self.free, self.variety)
        wanting = [letter for letter in self._letters if self.goals[letter].least > 0]
        if wanting and deck.spec.letter_goals and table == deck.spec.table().name:
            swaps = deck.spec.letter_goals.swaps(deck, player, wanting, self.free)
            yield swaps
            yield swaps[:8]  # since a letter needs few, these are tried one by one

    @property
    def _letters(self) -> list[str]:
        return [name for name in self.goals if name not in measures_of(self.deck.spec)]

    def _clearly_differ(self, one: Run, other: Run) -> bool:
        """Whether noise cannot explain a change in some goal's figure. A letter's figure has no noise."""
        simulated = [name for name in self.goals if name not in self._letters]
        if differences(one, other).clear[simulated].any():
            return True
        return not self._misses(one)[self._letters].equals(self._misses(other)[self._letters])

    def _try(self, plans: list[Plan], games: int) -> list[Tried]:
        runs = self.play([self._deck(plan) for plan in plans], games)
        return [Tried(plan, run) for plan, run in zip(plans, runs)]

    def _deck(self, plan: Plan) -> Deck:
        return applied(self.deck, changes_of(plan))

    def _misses(self, run: Run, cautious: bool = True) -> pd.Series:
        return misses(self.goals, standing(run, self.goals), cautious)

    @cached_property
    def _scale(self) -> pd.Series:
        """Each goal's distance at the start or, for one that is nearly met, a tenth of its figure."""
        far = self._misses(self.start, cautious=False)
        figures = standing(self.start, self.goals).value[far.index]
        return far.combine(figures.abs() / 10, max).clip(SMALLEST_SCALE, 1000 * FAR)

    def _score(self, tried: Tried) -> float:
        """Lower is better. Changes that still miss a goal cost double."""
        far = (self._misses(tried.run) / self._scale).clip(upper=FAR)
        price = PRICE * (2 if far.any() else 1)
        return float(far.sum() + UNMET * (far > 0).sum() + price * self._cost(tried.plan))

    def _cost(self, plan: Plan) -> float:
        return len(plan) + sum(change.upheaval(self.deck) for changes in plan.values() for change in changes)
