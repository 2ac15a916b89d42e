"""The search behind `tune`. A plan gives some rules and tables their changes, and each round alters one of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.changes import Change, Free, RuleChange, applied, bundled
from wordlab.experiments.compare import differences
from wordlab.experiments.goals import Goals, misses
from wordlab.experiments.paths import paths
from wordlab.experiments.simulate import Run, obstacle
from wordlab.experiments.sweep import other_values

Plan = dict[str, list[Any]]  # by rule or table, its changes
ROUNDS, FINALISTS = 8, 3
UNMET, PRICE = 0.3, 0.03  # a goal's distance at the start scores 1; these score missing it at all, and a plain change


def changes_of(plan: Plan) -> list[Change]:
    return [change for changes in plan.values() for change in bundled(changes)]


@dataclass
class Search:
    deck: Deck
    goals: Goals
    players: tuple[Profile, ...]
    levers: list[str]  # the rules and tables that may change
    free: Free
    variety: bool
    play: Callable[[list[Deck], int], list[Run]]  # so many games of each deck, on a seed not used before

    def plans(self, games: int, budget: int) -> Iterator[Plan]:
        """The best plan after each round, which screens every neighbour briefly and then plays off the best few."""
        plan, met, start = Plan(), False, self.play([self.deck], games)[0].summary()
        far = misses(self.goals, start)
        self.scale = far.combine(start.value[far.index].abs() / 10, max).clip(0.02, 1e9)
        for _ in range(ROUNDS if far.any() else 0):
            rivals = [(p, deck) for p, deck in self._neighbours(plan, met) if not obstacle(deck, len(self.players))]
            if len(rivals) > FINALISTS:
                runs = self.play([deck for _, deck in rivals], max(5, min(games // 3, budget // (2 * len(rivals)))))
                rivals = [r for r, _ in sorted(zip(rivals, runs), key=lambda x: self._score(x[0][0], x[1]))[:FINALISTS]]
            holder, *runs = self.play([self._deck(plan), *(deck for _, deck in rivals)], games)
            # A further change must prove itself, or chance would add one in every round.
            proven = [(p, run) for (p, _), run in zip(rivals, runs)
                      if met or differences(holder, run).clear[far.index].any()]  # fmt: skip
            best, run = min([(plan, holder), *proven], key=lambda entry: self._score(*entry))
            was_met, met = met, not misses(self.goals, run.summary(), cautious=True).any()
            if best is plan and (met or not was_met):
                return
            yield (plan := best)

    def _neighbours(self, plan: Plan, met: bool) -> Iterator[tuple[Plan, Deck]]:
        """The plans that differ in one rule or table. Once the goals are met, only smaller ones."""
        for lever in self.levers:
            rest, held = {name: its for name, its in plan.items() if name != lever}, plan.get(lever, [])
            deck, options = self._deck(rest), [held[: len(held) * n // 8] for n in (0, 5, 6, 7)]
            if lever in deck.rules:
                now, rule = deck.rules[lever], deck.spec.rule(lever)
                options += [[RuleChange(lever, now, new)] for new in other_values(rule, held[0].new if held else now)]
            elif not met:
                weakest = min(self.players, key=lambda profile: profile.pace)
                for path in paths(deck, lever, weakest, self.free, self.variety):
                    options += [list(path[: -(-len(path) * n // 8)]) for n in (1, 2, 4, 6, 8)]
            for i, changes in enumerate(options):
                other = rest | {lever: changes} if changes else rest
                if changes != held and changes not in options[:i] and (not met or self._cost(other) < self._cost(plan)):
                    yield other, self._deck(other)

    def _deck(self, plan: Plan) -> Deck:
        return applied(self.deck, changes_of(plan))

    def _score(self, plan: Plan, run: Run) -> float:
        """Lower is better. Changes that still miss a goal cost double."""
        far = (misses(self.goals, run.summary(), cautious=True) / self.scale).clip(upper=1e6)
        return float(far.sum() + UNMET * (far > 0).sum() + PRICE * self._cost(plan) * (1 + far.any()))

    def _cost(self, plan: Plan) -> float:
        return len(plan) + sum(change.upheaval(self.deck) for changes in plan.values() for change in changes)
