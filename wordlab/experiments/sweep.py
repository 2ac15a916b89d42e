"""How the figures move with a rule, the number of players or who they are."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice, product
from math import prod
from typing import Any

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.profile import Players, Profile, profile_of
from wordlab.experiments.progress import Progress
from wordlab.experiments.runs import Run, figures
from wordlab.experiments.simulate import games_in, obstacle, seats
from wordlab.experiments.trials import Trial, conclude

OF_PLAYERS = ("players", "profile", "pace", "overlook", "hunting", "turn_seconds")
MOST_SETTINGS = 5000
SECONDS = 20  # in all, unless a number of games is asked for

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
    games = games_in(deck, SECONDS / len(settings), games)
    trials = [Trial(_deck_for(setting, deck), _table_for(setting, deck, table), games, seed) for setting in settings]
    problems = [obstacle(trial.deck, len(trial.players)) for trial in trials]
    playable = [index for index, problem in enumerate(problems) if not problem]
    if not playable:
        raise DeckError(*dict.fromkeys(problems))

    def result_of(runs: list[Run]) -> pd.DataFrame:
        columns = {index: _columns(run, settings[index]) for index, run in zip(playable, runs)}
        rows = [setting | columns.get(index, {}) for index, setting in enumerate(settings)]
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
    """Who plays in this setting. A number of players repeats the usual table, and a list replaces it."""
    traits = {name: value for name, value in setting.items() if name not in deck.rules}
    if "players" in traits:
        players = traits.pop("players")
        asked = seats(deck, players)
        table = asked if isinstance(players, list | tuple) else (table * len(asked))[: len(asked)]
    if "profile" in traits:
        table = (profile_of(traits.pop("profile")),) * len(table)
    return tuple(replace(profile, **traits) for profile in table)


def _columns(run: Run, setting: Setting) -> dict[str, float]:
    """A measure that has the name of a swept rule gets another column."""
    columns: dict[str, float] = {}
    for name, value, low, high in figures(run).itertuples():
        columns[f"{name}_value" if name in setting else name] = value
        columns[f"{name}_low"] = low
        columns[f"{name}_high"] = high
    return columns | {"games": len(run.games)}
