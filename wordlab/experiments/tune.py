"""Finding the few changes that bring a deck to a designer's goals."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.errors import choose_from, quoted, whole_number
from wordlab.core.profile import Players
from wordlab.experiments.changes import Change, applied
from wordlab.experiments.goals import Goals, misses, read_goals
from wordlab.experiments.search import Plan, Search, changes_of
from wordlab.experiments.simulate import Cancelled, Progress, Run, Trial, games_in, other_seed, play_all, seats


@dataclass(frozen=True, eq=False, repr=False)
class Tuned:
    """`before` and `after` are summaries of `games` games each, on seeds that the search never saw."""

    original: Deck
    proposals: list[Change]
    goals: Goals
    before: pd.DataFrame
    after: pd.DataFrame
    games: int
    complete: bool

    @property
    def deck(self) -> Deck:
        return applied(self.original, self.proposals)

    @property
    def changes(self) -> pd.DataFrame:
        rows = [(change.where, *change.describe(self.original)) for change in self.proposals]
        return pd.DataFrame(rows, columns=["where", "before", "after", "text"])

    @property
    def missed_by(self) -> pd.Series:
        """How far each measure ends outside its range: 0 for a goal that is met."""
        return misses(self.goals, self.after)

    @property
    def met(self) -> bool:
        return not self.missed_by.any()

    def accept(self, *rows: int) -> Deck:
        """The original deck with only these rows of `changes`. To undo one, leave it out."""
        chosen = sorted({whole_number("A change's row", row, 0, len(self.proposals) - 1) for row in rows})
        return applied(self.original, [self.proposals[row] for row in chosen])

    def __repr__(self) -> str:
        lines = [f"{name}: {self.before.value[name]:.3g} → {self.after.value[name]:.3g}, "
                 + (f"which misses the goal by {far:.2g}" if far else "which meets the goal")
                 for name, far in zip(self.goals, self.missed_by)]  # fmt: skip
        return "\n".join([*lines, *self.changes.text])


def tune(
    deck: Deck, goals: Mapping[str, Any], seed: int = 1, *, change: str = "both", locked: Iterable[str] = (),
    variety: bool = True, players: Players | None = None, games: int | None = None, budget: int | None = None,
    jobs: int = 1, progress: Progress | None = None,
) -> Tuned:  # fmt: skip
    """Search for few changes that put each measure in its (low, high). `locked` names rules, tables and rows.

    The search starts no round once it has played `budget` games, so a seed gives the same answer on any machine.
    """
    table, wanted, locks = seats(deck, players), read_goals(deck.spec, goals), _locks(deck, locked)
    rules, tables = tunable(deck), [its.name for its in deck.spec.tables]
    choices = {"rules": rules, "tables": tables, "both": rules + tables}
    if not isinstance(change, str) or change not in choices:
        raise ValueError(f"change cannot be {quoted(change)}. {choose_from(change, choices)}")
    games, played = games_in(deck, 2, games, fewest=60), 0
    usual = min(24 * games, round(16 * deck.spec.games_a_second))
    budget = whole_number("budget", usual if budget is None else budget, 1)

    def play(decks: list[Deck], each: int, fresh: bool = False) -> list[Run]:
        nonlocal played
        start, played = played, played + each * len(decks)
        whole = max(played, 0 if fresh else budget) + 2 * games * (not fresh)
        told = progress and (lambda share: progress((start + share * (played - start)) / whole))
        trials = [Trial(its, table, each, seed if fresh else other_seed(seed, start)) for its in decks]
        runs = play_all(trials, jobs, told)
        if not runs[0].complete:
            raise Cancelled
        return runs

    levers, plan, runs = [name for name in choices[change] if name not in locks], Plan(), list[Run]()
    with suppress(Cancelled):
        search = Search(deck, wanted, table, levers, lambda key: str(key).casefold() not in locks, bool(variety), play)
        for plan in search.plans(games // 2 + 1, budget):  # noqa: B007
            if played >= budget:
                break
        runs = play([deck, applied(deck, changes_of(plan))][: 1 + bool(plan)], games, fresh=True)
    complete, decks = bool(runs), [deck, applied(deck, changes_of(plan))]
    runs = runs or play_all([Trial(its, table, games // 6 + 1, seed) for its in decks])
    return Tuned(deck, changes_of(plan), wanted, runs[0].summary(), runs[-1].summary(), len(runs[0].games), complete)


def tunable(deck: Deck) -> list[str]:
    """The rules that may change: those with values to try or, in a game that gives none, all but the turn limit."""
    rules = [r for r in deck.spec.rules if r.name not in ("max_turns", *deck.spec.unused_rules(deck))]
    return [rule.name for rule in [rule for rule in rules if rule.tries] or rules]


def _locks(deck: Deck, locked: Iterable[str]) -> set[str]:
    named = [*deck.rules, *(table.name for table in deck.spec.tables)]
    known = {str(row[t.key]).casefold() for t in deck.spec.tables for row in deck.rows(t.name)} | set(named)
    names = list(locked) if isinstance(locked, Iterable) and not isinstance(locked, str) else [locked]
    for name in names:
        if str(name).casefold() not in known:
            raise ValueError(f"locked: {quoted(name)} is no rule, table or row here. {choose_from(name, named)}")
    return {str(name).casefold() for name in names}
