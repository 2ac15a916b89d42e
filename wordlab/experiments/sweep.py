"""How the figures move with a rule, the number of players or who they are."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import product
from typing import Any

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.profile import Players, Profile, profile_of
from wordlab.core.rules import Rule
from wordlab.experiments.compare import differences
from wordlab.experiments.simulate import Progress, Trial, games_in, obstacle, play_all, seats

OF_PLAYERS = ("players", "profile", "pace", "overlook", "hunting", "turn_seconds")


def sweep(
    deck: Deck, values: Mapping[str, Iterable[Any]], games: int | None = None, seed: int = 1, *,
    players: Players | None = None, jobs: int = 1, progress: Progress | None = None,
) -> pd.DataFrame:  # fmt: skip
    """A row per setting, all on the same seeds: the swept names, then each measure with its _low and _high, the
    `games` played, and the `problem` with any setting that cannot be played."""
    table, names = seats(deck, players), [*(rule.name for rule in deck.spec.rules), *OF_PLAYERS]
    if not isinstance(values, Mapping) or not values:
        raise ValueError(f'Give what to sweep, as in {{"players": [2, 3, 4]}}. {choose_from("", names)}')
    lists = {n: [] if isinstance(v, str) or not isinstance(v, Iterable) else list(v) for n, v in values.items()}
    for name, its in lists.items():
        if name not in names:
            raise ValueError(f"{quoted(name)} cannot be swept. {choose_from(name, names)}")
        if not its:
            example = "" if name in OF_PLAYERS else f", each {deck.spec.rule(name).allowed}"
            raise ValueError(f'"{name}" has no values to sweep. Give a list of one or more{example}.')
    settings = [dict(zip(lists, chosen)) for chosen in product(*lists.values())]
    games = games_in(deck, 20 / len(settings), games)
    trials = [Trial(*_set(deck, table, setting), games, seed) for setting in settings]
    problems = [obstacle(trial.deck, len(trial.players)) for trial in trials]
    if all(problems):
        raise DeckError(*dict.fromkeys(problems))
    runs = play_all([trial for trial, problem in zip(trials, problems) if not problem], jobs, progress)
    for row, run in zip([row for row, problem in zip(settings, problems) if not problem], runs):
        for name, value, low, high in run.summary().itertuples():
            row |= {f"{name}_value" if name in lists else name: value, f"{name}_low": low, f"{name}_high": high}
        row["games"] = len(run.games)
    frame = pd.DataFrame(settings).assign(problem=problems).fillna({"games": 0}).astype({"games": int})
    frame.attrs.update(swept=list(lists), complete=runs[0].complete)
    return frame


def _set(deck: Deck, table: tuple[Profile, ...], setting: dict[str, Any]) -> tuple[Deck, tuple[Profile, ...]]:
    rules = {name: value for name, value in setting.items() if name in deck.rules}
    setting = {name: value for name, value in setting.items() if name not in rules}
    if "players" in setting:
        asked = seats(deck, count := setting.pop("players"))
        table = asked if isinstance(count, list | tuple) else (table * len(asked))[: len(asked)]
    if "profile" in setting:
        table = (profile_of(setting.pop("profile")),) * len(table)
    return deck.with_rules(**rules), tuple(replace(profile, **setting) for profile in table)


def other_values(rule: Rule, now: Any) -> list[Any]:
    """Values worth trying in place of this one: the rule's own, or else some near it."""
    near: list[Any] = list(rule.choices)
    if isinstance(now, list | tuple):
        near = [[item for item in now if item != choice] or now for choice in rule.choices]
    elif rule.high is not None and not isinstance(now, str | bool):
        steps = [now - 1, now + 1] * rule.whole + [now * factor for factor in (0.25, 0.5, 0.75, 1.25, 1.5, 2, 4)]
        near += sorted({min(rule.high, max(rule.low or 0, round(n, 0 if rule.whole else 2))) for n in steps})
    return [value for value in dict.fromkeys(map(rule.read, rule.tries or near)) if value != rule.read(now)]


def assumptions(
    deck: Deck, games: int | None = None, seed: int = 1, *, players: Players | None = None, jobs: int = 1,
    progress: Progress | None = None,
) -> pd.DataFrame:  # fmt: skip
    """The deck against itself with each assumed rule read another way: `compare`'s columns by rule, value and
    measure."""
    table, unused, others = seats(deck, players), deck.spec.unused_rules(deck), []
    for rule in (rule for rule in deck.spec.rules if rule.basis == "assumed" and rule.name not in unused):
        decks = [deck.with_rules(**{rule.name: value}) for value in other_values(rule, deck.rules[rule.name])]
        decks = [other for other in decks if not obstacle(other, len(table))]
        others += [(rule.name, other) for other in decks[:1] + decks[1:][-1:]]
    if not others:
        raise ValueError(f"{deck.spec.title} has no assumed rule that could be read another way. Sweep any rule.")
    games = games_in(deck, 28 / (len(others) + 1), games)
    base, *runs = play_all([Trial(d, table, games, seed) for d in [deck, *(d for _, d in others)]], jobs, progress)
    frames = [differences(base, run).reset_index().assign(games=len(run.games)) for run in runs]
    labels = [{"rule": name, "value": [other.rules[name]] * len(frames[0])} for name, other in others]
    frame = pd.concat([pd.DataFrame(label).join(its) for label, its in zip(labels, frames)], ignore_index=True)
    frame.attrs.update(complete=base.complete)
    return frame
