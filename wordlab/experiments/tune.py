"""Finding the few changes that bring a deck to a designer's goals."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.errors import choose_from, quoted, whole_number
from wordlab.core.profile import Players, Profile
from wordlab.core.rules import MAX_TURNS
from wordlab.experiments.changes import applied
from wordlab.experiments.goals import Goals, read_goals, standing
from wordlab.experiments.progress import FIRST_SKETCH, Cancelled, Progress, sketch
from wordlab.experiments.runs import Run
from wordlab.experiments.search import Plan, Search, changes_of
from wordlab.experiments.simulate import games_in, other_seed, seats
from wordlab.experiments.trials import SMALLEST_BLOCK, Trial, play_all
from wordlab.experiments.tuned import Tuned

CHECK_SECONDS = 2  # for each of the final figures, unless a number of games is asked for
FEWEST_CHECKED = 60  # games
SEARCH_SECONDS = 16
MOST_SEARCHED = 24  # times the games of a final figure
STILL_TO_COME = 1.05  # keeps the bar short of its end while a search runs over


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
        whole = max(self.played * STILL_TO_COME, expected) if expected else self.played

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
    games = games_in(deck, CHECK_SECONDS, games, fewest=FEWEST_CHECKED)
    if budget is None:
        budget = min(MOST_SEARCHED * games, round(SEARCH_SECONDS * deck.spec.games_a_second))
    budget = whole_number("budget", budget, 1)
    playing = _Games(table, seed, budget + 2 * games, jobs, progress)

    def free(key: str) -> bool:
        return str(key).casefold() not in locks

    def tuned(plan: Plan, before: Run, after: Run, complete: bool = False) -> Tuned:
        summaries = _summary(before, wanted), _summary(after, wanted)
        return Tuned(deck, changes_of(plan), wanted, *summaries, len(before.games), complete)

    def first_look() -> Tuned:
        """The deck as it is, from fewer games than the search begins with."""
        quickly = max(SMALLEST_BLOCK, round(FIRST_SKETCH * deck.spec.games_a_second))
        [run] = play_all([Trial(deck, table, min(quickly, games // 2 + 1), seed)])
        return tuned({}, run, run)

    search = Search(deck, wanted, table, levers, free, bool(variety), games // 2 + 1, budget, playing.for_search)
    plan: Plan = {}
    try:
        sketch(progress, first_look, at_once=True)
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
        few = games // 6 + 1
        runs = play_all([Trial(each, table, few, seed) for each in _before_and_after(deck, plan)])
        return tuned(plan, runs[0], runs[-1])


def _summary(run: Run, goals: Goals) -> pd.DataFrame:
    summary = standing(run, goals)
    summary.attrs["caveat"] = run.caveat
    return summary


def _before_and_after(deck: Deck, plan: Plan) -> list[Deck]:
    return [deck, applied(deck, changes_of(plan))] if plan else [deck]


def tunable(deck: Deck) -> list[str]:
    """The rules that may change: those with values to try or, in a game that gives none, all but the turn limit."""
    fixed = (MAX_TURNS.name, *deck.spec.unused_rules(deck))
    rules = [rule for rule in deck.spec.rules if rule.name not in fixed]
    with_tries = [rule for rule in rules if rule.tries]
    return [rule.name for rule in with_tries or rules]


def _levers(deck: Deck, change: str) -> list[str]:
    """The rules and tables that this choice of `change` lets the search touch."""
    rules = tunable(deck)
    tables = [table.name for table in deck.spec.tables]
    choices = {"rules": rules, "tables": tables, "both": rules + tables}
    if not isinstance(change, str) or change not in choices:
        raise ValueError(f"change cannot be {quoted(change)}. {choose_from(change, choices)}")
    return choices[change]


def _locks(deck: Deck, locked: Iterable[str]) -> set[str]:
    """The locked names, checked and in lower case."""
    parts = [*deck.rules, *(table.name for table in deck.spec.tables)]
    rows = {str(row[table.key]).casefold() for table in deck.spec.tables for row in deck.rows(table.name)}
    names = list(locked) if isinstance(locked, Iterable) and not isinstance(locked, str) else [locked]
    for name in names:
        if str(name).casefold() not in rows.union(parts):
            raise ValueError(f"locked: {quoted(name)} is no rule, table or row here. {choose_from(name, parts)}")
    return {str(name).casefold() for name in names}
