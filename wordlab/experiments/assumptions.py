"""How far the figures depend on the rules that had to be assumed."""

from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.profile import Players
from wordlab.experiments.compare import differences
from wordlab.experiments.other_values import other_values
from wordlab.experiments.progress import Progress
from wordlab.experiments.runs import Run
from wordlab.experiments.simulate import games_in, obstacle, seats
from wordlab.experiments.trials import Trial, conclude

SECONDS = 28  # in all, unless a number of games is asked for


class Reread(NamedTuple):
    """The deck with one assumed rule read another way."""

    rule: str
    deck: Deck


def assumptions(
    deck: Deck,
    games: int | None = None,
    seed: int = 1,
    *,
    players: Players | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> pd.DataFrame:
    """The deck against each other reading of its assumed rules: `compare`'s columns, by rule, value and measure."""
    table = seats(deck, players)
    readings = list(_other_readings(deck, len(table)))
    if not readings:
        raise ValueError(f"{deck.spec.title} has no assumed rule that could be read another way. Sweep any rule.")
    decks = [deck, *(reading.deck for reading in readings)]
    games = games_in(deck, SECONDS / len(decks), games)

    def result_of(runs: list[Run]) -> pd.DataFrame:
        usual, *others = runs
        frames = [_against(usual, run, reading.rule) for reading, run in zip(readings, others)]
        frame = pd.concat(frames, ignore_index=True)
        frame.attrs.update(complete=usual.complete, caveat=usual.caveat)
        return frame

    trials = [Trial(each, table, games, seed) for each in decks]
    return conclude(trials, result_of, jobs, progress, needs_all=True)


def _other_readings(deck: Deck, players: int) -> Iterator[Reread]:
    """For each assumed rule that matters here, the decks with the first and the last other value that can be played."""
    unused = deck.spec.unused_rules(deck)
    for rule in deck.spec.rules:
        if rule.basis == "assumed" and rule.name not in unused:
            others = (deck.with_rules(**{rule.name: value}) for value in other_values(rule, deck.rules[rule.name]))
            playable = [other for other in others if not obstacle(other, players)]
            for other in dict.fromkeys(playable[:1] + playable[-1:]):
                yield Reread(rule.name, other)


def _against(usual: Run, other: Run, rule: str) -> pd.DataFrame:
    found = differences(usual, other).reset_index().assign(games=len(other.games))
    labels = pd.DataFrame({"rule": rule, "value": [other.deck.rules[rule]] * len(found)})
    return labels.join(found)
