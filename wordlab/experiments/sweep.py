"""How the figures move with a rule, the number of players or who they are."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice, product
from math import prod
from typing import Any

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.profile import Players, Profile, profile_of
from wordlab.core.rules import Rule
from wordlab.experiments.compare import differences
from wordlab.experiments.progress import Progress
from wordlab.experiments.runs import Run
from wordlab.experiments.simulate import Trial, conclude, games_in, obstacle, seats

OF_PLAYERS = ("players", "profile", "pace", "overlook", "hunting", "turn_seconds")
MOST_SETTINGS = 5000
SWEEP_SECONDS = 20  # in all, unless a number of games is asked for
ASSUMPTION_SECONDS = 28
_FACTORS = (0.25, 0.5, 0.75, 1.25, 1.5, 2, 4)

Setting = dict[str, Any]  # a value for each swept name


def sweep(
    deck: Deck,
    values: Mapping[str, Iterable[Any]],
    games: int | None = None,
    seed: int = 1,
    *,
    players: Players | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """A row per setting, all on the same seeds: the swept names, then each measure with its _low and _high, the
    `games` played, and the `problem` with any setting that cannot be played.

    >>> found = wordlab.sweep(wordlab.load("kids"), {"players": [2, 4, 6]}, games=200)
    >>> found[["players", "minutes"]].shape
    (3, 2)
    """
    table = seats(deck, players)
    settings = _settings(deck, values)
    games = games_in(deck, SWEEP_SECONDS / len(settings), games)
    trials = [Trial(_deck_for(setting, deck), _table_for(setting, deck, table), games, seed) for setting in settings]
    problems = [obstacle(trial.deck, len(trial.players)) for trial in trials]
    playable = [index for index, problem in enumerate(problems) if not problem]
    if not playable:
        raise DeckError(*dict.fromkeys(problems))

    def result_of(runs: list[Run]) -> pd.DataFrame:
        figures = {index: _figures(run, settings[index]) for index, run in zip(playable, runs)}
        rows = [setting | figures.get(index, {}) for index, setting in enumerate(settings)]
        frame = pd.DataFrame(rows).assign(problem=problems).fillna({"games": 0}).astype({"games": int})
        frame.attrs.update(swept=list(values), complete=runs[0].complete, caveat=runs[0].caveat)
        return frame

    return conclude([trials[index] for index in playable], result_of, jobs, progress)


def _settings(deck: Deck, values: Mapping[str, Iterable[Any]]) -> list[Setting]:
    """Every combination of the values."""
    sweepable = [*deck.rules, *OF_PLAYERS]
    if not isinstance(values, Mapping) or not values:
        raise ValueError(f'Give what to sweep, as in {{"players": [2, 3, 4]}}. {choose_from("", sweepable)}')
    lists = []
    for name, given in values.items():
        if name not in sweepable:
            raise ValueError(f"{quoted(name)} cannot be swept. {choose_from(name, sweepable)}")
        is_a_list = isinstance(given, Iterable) and not isinstance(given, str)
        lists.append(list(islice(given, MOST_SETTINGS + 1)) if is_a_list else [])
        if not lists[-1]:
            example = "" if name in OF_PLAYERS else f", each {deck.spec.rule(name).allowed}"
            raise ValueError(f'"{name}" has no values to sweep. Give a list of one or more{example}.')
    if prod(map(len, lists)) > MOST_SETTINGS:
        raise ValueError(f"The values make over {MOST_SETTINGS:,} settings. Sweep fewer, in larger steps.")
    return [dict(zip(values, chosen)) for chosen in product(*lists)]


def _deck_for(setting: Setting, deck: Deck) -> Deck:
    return deck.with_rules(**{name: value for name, value in setting.items() if name in deck.rules})


def _table_for(setting: Setting, deck: Deck, table: tuple[Profile, ...]) -> tuple[Profile, ...]:
    traits = {name: value for name, value in setting.items() if name not in deck.rules}
    if "players" in traits:
        players = traits.pop("players")
        asked = seats(deck, players)
        table = asked if isinstance(players, list | tuple) else (table * len(asked))[: len(asked)]
    if "profile" in traits:
        table = (profile_of(traits.pop("profile")),) * len(table)
    return tuple(replace(profile, **traits) for profile in table)


def _figures(run: Run, setting: Setting) -> dict[str, float]:
    """A measure that has the name of a swept rule gets another column."""
    figures: dict[str, float] = {}
    for name, value, low, high in run.summary().itertuples():
        figures[f"{name}_value" if name in setting else name] = value
        figures[f"{name}_low"] = low
        figures[f"{name}_high"] = high
    return figures | {"games": len(run.games)}


def other_values(rule: Rule, now: Any) -> list[Any]:
    """Values worth trying in place of this one: the rule's own, or else some near it."""
    values = dict.fromkeys(map(rule.read, rule.tries or _near(rule, now)))
    return [value for value in values if value != rule.read(now)]


def _near(rule: Rule, now: Any) -> list[Any]:
    if isinstance(now, list | tuple):
        return [[item for item in now if item != choice] or now for choice in rule.choices]
    if rule.high is None or isinstance(now, str | bool):
        return list(rule.choices)
    steps = [now * factor for factor in _FACTORS]
    if rule.whole:
        steps += [now - 1, now + 1]
    rounded = (round(step, 0 if rule.whole else 2) for step in steps)
    return [*rule.choices, *sorted({min(rule.high, max(rule.low or 0, step)) for step in rounded})]


def assumptions(
    deck: Deck,
    games: int | None = None,
    seed: int = 1,
    *,
    players: Players | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """The deck against itself with each assumed rule read another way: `compare`'s columns by rule, value and
    measure."""
    table = seats(deck, players)
    readings = list(_other_readings(deck, len(table)))
    if not readings:
        raise ValueError(f"{deck.spec.title} has no assumed rule that could be read another way. Sweep any rule.")
    decks = [deck, *(other for _, other in readings)]
    games = games_in(deck, ASSUMPTION_SECONDS / len(decks), games)

    def result_of(runs: list[Run]) -> pd.DataFrame:
        usual, *others = runs
        frames = [_against(usual, run, rule) for (rule, _), run in zip(readings, others)]
        frame = pd.concat(frames, ignore_index=True)
        frame.attrs.update(complete=usual.complete)
        return frame

    return conclude([Trial(its, table, games, seed) for its in decks], result_of, jobs, progress)


def _other_readings(deck: Deck, players: int) -> Iterator[tuple[str, Deck]]:
    """For each assumed rule that matters here, the decks with the first and the last other value that can be played."""
    unused = deck.spec.unused_rules(deck)
    for rule in deck.spec.rules:
        if rule.basis == "assumed" and rule.name not in unused:
            others = (deck.with_rules(**{rule.name: value}) for value in other_values(rule, deck.rules[rule.name]))
            playable = [other for other in others if not obstacle(other, players)]
            for other in dict.fromkeys(playable[:1] + playable[-1:]):
                yield rule.name, other


def _against(usual: Run, other: Run, rule: str) -> pd.DataFrame:
    found = differences(usual, other).reset_index().assign(games=len(other.games))
    labels = pd.DataFrame({"rule": rule, "value": [other.deck.rules[rule]] * len(found)})
    return labels.join(found)
