"""Finding the few changes that bring a deck to a designer's goals."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import pandas as pd

from wordlab.core import display
from wordlab.core.deck import Deck
from wordlab.core.errors import choose_from, quoted, whole_number
from wordlab.core.profile import Players, Profile
from wordlab.core.rules import MAX_TURNS
from wordlab.experiments.amounts import amount, span
from wordlab.experiments.changes import Change, applied
from wordlab.experiments.goals import Goals, goal_measures, misses, read_goals, standing
from wordlab.experiments.measures import Estimate
from wordlab.experiments.progress import Cancelled, Progress, sketch
from wordlab.experiments.runs import Run
from wordlab.experiments.search import Plan, Search, changes_of
from wordlab.experiments.simulate import Trial, games_in, other_seed, play_all, seats

CHECK_SECONDS = 2  # for each of the final figures, unless a number of games is asked for
SEARCH_SECONDS = 16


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
        chosen = {whole_number("A change's row", row, 0, len(self.proposals) - 1) for row in rows}
        return applied(self.original, [self.proposals[row] for row in sorted(chosen)])

    def __repr__(self) -> str:
        lines = []
        for name, far in zip(self.goals, self.missed_by):
            verdict = f"misses the goal by {far:.2g}" if far else "meets the goal"
            lines.append(f"{name}: {self.before.value[name]:.3g} → {self.after.value[name]:.3g}, which {verdict}")
        caveat = self.original.spec.caveat(self.original)
        return "\n".join(filter(None, [*lines, *self.changes.text, caveat]))

    def _repr_html_(self) -> str:
        measures = goal_measures(self.original)
        rows = []
        for name, far in zip(self.goals, self.missed_by):
            unit = measures[name].unit
            value, low, high = Estimate.of(self.after, name)
            before = amount(self.before.value[name], unit)
            margin = span(low, high, unit) if low < high else ""
            verdict = f"missed by {amount(far, unit)}" if far else "met"
            rows.append((measures[name].label, before, amount(value, unit), margin, verdict))
        figures = display.table(("Measure", "Before", "After", "95% range", "Goal"), rows)
        changes = display.lines(self.changes.text.tolist()) or display.remark("Nothing was changed.")
        caveat = display.remark(self.original.spec.caveat(self.original))
        note = f"tuned, and checked on {self.games:,} games"
        return display.panel(self.original.name, note, figures, changes, caveat)


@dataclass
class _Games:
    """Plays what a search asks for, and counts it toward the progress of the whole."""

    players: tuple[Profile, ...]
    seed: int
    expected: int  # for the search
    jobs: int
    progress: Progress | None
    played: int = 0

    def for_search(self, decks: Sequence[Deck], each: int) -> list[Run]:
        return self._play(decks, each, other_seed(self.seed, self.played), self.expected)

    def for_check(self, decks: Sequence[Deck], each: int) -> list[Run]:
        return self._play(decks, each, self.seed, expected=0)

    def _play(self, decks: Sequence[Deck], each: int, seed: int, expected: int) -> list[Run]:
        start = self.played
        self.played += each * len(decks)
        whole = max(self.played * 1.05 if expected else self.played, expected)

        def report(share: float) -> None:
            if self.progress:
                self.progress((start + share * (self.played - start)) / whole)

        runs = play_all([Trial(deck, self.players, each, seed) for deck in decks], self.jobs, report)
        if not runs[0].complete:
            raise Cancelled
        return runs


def tune(
    deck: Deck,
    goals: Mapping[str, Sequence[float | None]],
    seed: int = 1,
    *,
    change: str = "both",
    locked: Iterable[str] = (),
    variety: bool = True,
    players: Players | None = None,
    games: int | None = None,
    budget: int | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> Tuned:
    """Search for few changes that put each measure in its (low, high). `locked` names rules, tables and rows.

    In a game of topics a letter is a measure too: the share of turns that cover it. The search starts no round once
    it has played `budget` games, so a seed gives the same answer on any machine.

    >>> tuned = wordlab.tune(wordlab.load("kids"), {"Q": (0.06, None)}, change="tables", games=60)
    >>> tuned.met
    True
    """
    table = seats(deck, players)
    wanted = read_goals(deck, goals)
    locks = _locks(deck, locked)
    levers = [name for name in _levers(deck, change) if name not in locks]
    games = games_in(deck, CHECK_SECONDS, games, fewest=60)
    if budget is None:
        budget = min(24 * games, round(SEARCH_SECONDS * deck.spec.games_a_second))
    budget = whole_number("budget", budget, 1)
    playing = _Games(table, seed, budget + 2 * games, jobs, progress)

    def free(key: str) -> bool:
        return str(key).casefold() not in locks

    def tuned(plan: Plan, before: Run, after: Run, complete: bool = False) -> Tuned:
        figures = standing(before, wanted), standing(after, wanted)
        return Tuned(deck, changes_of(plan), wanted, *figures, len(before.games), complete)

    search = Search(deck, wanted, table, levers, free, bool(variety), games // 2 + 1, budget, playing.for_search)
    plan: Plan = {}
    try:
        start = search.start
        sketch(progress, lambda: tuned({}, start, start), at_once=True)
        for best in search.rounds():
            plan = best.plan
            sketch(progress, partial(tuned, plan, start, best.run), at_once=True)
            if playing.played >= budget:
                break
        runs = playing.for_check(_before_and_after(deck, plan), games)
        return tuned(plan, runs[0], runs[-1], complete=True)
    except Cancelled:
        runs = play_all([Trial(its, table, games // 6 + 1, seed) for its in _before_and_after(deck, plan)])
        return tuned(plan, runs[0], runs[-1])


def _before_and_after(deck: Deck, plan: Plan) -> list[Deck]:
    return [deck, applied(deck, changes_of(plan))] if plan else [deck]


def tunable(deck: Deck) -> list[str]:
    """The rules that may change: those with values to try or, in a game that gives none, all but the turn limit."""
    fixed = (MAX_TURNS.name, *deck.spec.unused_rules(deck))
    rules = [rule for rule in deck.spec.rules if rule.name not in fixed]
    with_tries = [rule for rule in rules if rule.tries]
    return [rule.name for rule in with_tries or rules]


def _levers(deck: Deck, change: str) -> list[str]:
    rules = tunable(deck)
    tables = [table.name for table in deck.spec.tables]
    choices = {"rules": rules, "tables": tables, "both": rules + tables}
    if not isinstance(change, str) or change not in choices:
        raise ValueError(f"change cannot be {quoted(change)}. {choose_from(change, choices)}")
    return choices[change]


def _locks(deck: Deck, locked: Iterable[str]) -> set[str]:
    parts = [*deck.rules, *(table.name for table in deck.spec.tables)]
    rows = {str(row[table.key]).casefold() for table in deck.spec.tables for row in deck.rows(table.name)}
    names = list(locked) if isinstance(locked, Iterable) and not isinstance(locked, str) else [locked]
    for name in names:
        if str(name).casefold() not in rows.union(parts):
            raise ValueError(f"locked: {quoted(name)} is no rule, table or row here. {choose_from(name, parts)}")
    return {str(name).casefold() for name in names}
