"""Games that bots have played, and their figures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

import numpy as np
import pandas as pd

from wordlab.core import display
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.amounts import amount, span
from wordlab.experiments.measures import Estimate, estimate, measures_of, table_of, totals

ENDINGS = ("won", "stalemate", "unfinished")
NOBODY = -1  # in place of a seat


@dataclass(frozen=True, eq=False, repr=False)
class Run:
    """Simulated games: a row each in `games`."""

    deck: Deck
    players: tuple[Profile, ...]
    games: pd.DataFrame
    complete: bool = True

    @property
    def caveat(self) -> str:
        """What must be said beside any figure from these games. Usually nothing."""
        return self.deck.spec.caveat(self.deck)

    def summary(self) -> pd.DataFrame:
        """A row per measure: its value and its 95% interval."""
        frame = figures(self)
        frame.attrs["caveat"] = self.caveat
        return frame

    def wins(self) -> pd.DataFrame:
        """A row per seat: the share of games that it wins alone, and its 95% interval."""
        winners = self.games.winner.fillna(NOBODY).to_numpy(int)
        every_game = np.ones(len(self.games))
        rows = [estimate(every_game * (winners == seat), every_game, share=True) for seat in range(len(self.players))]
        return pd.DataFrame(rows, columns=list(Estimate._fields)).rename_axis("seat")

    def first(self, games: int) -> "Run":
        """The run as it stood after so many games."""
        return replace(self, games=self.games[:games])

    def __repr__(self) -> str:
        games = f"{len(self.games):,} games of {self.deck.name!r} with {len(self.players)} players"
        return f"<{games}. {self.caveat}>" if self.caveat else f"<{games}>"

    def _repr_html_(self) -> str:
        summary = self.summary().dropna(subset="value")
        measures = measures_of(self.deck.spec)
        rows = []
        for name in summary.index:
            measure = measures[name]
            value, low, high = Estimate.of(summary, name)
            rows.append((measure.label, amount(value, measure.unit), span(low, high, measure.unit)))
        table = display.table(("Measure", "Value", "95% range"), rows)
        players = ", ".join(player.name for player in self.players)
        note = f"{len(self.games):,} games between bots: {players}"
        return display.panel(self.deck.name, note, table, display.remark(self.caveat))


def figures(run: Run) -> pd.DataFrame:
    """The summary without its caveat, which for a new deck takes longer to work out than the figures do."""
    estimates = {
        name: estimate(*totals(measure, run.games), share=measure.unit == "share")
        for name, measure in measures_of(run.deck.spec).items()
    }
    estimates["turns"] = Estimate(*np.clip(estimates["turns"], 0, run.deck.rules["max_turns"]))
    return table_of(estimates, "measure")


def as_played(games: pd.DataFrame, deck: Deck, players: Sequence[Profile]) -> pd.DataFrame:
    """A simulator's columns, changed in place to what people read: minutes, a winner or none, and a named ending."""
    usual = deck.spec.turn_seconds
    turn_seconds = fmean(usual if player.turn_seconds is None else player.turn_seconds for player in players)
    seconds = games.turns.to_numpy() * turn_seconds + games.pop("timed_seconds").to_numpy()
    games.insert(2, "minutes", seconds / 60)
    winners = games.winner.to_numpy("int64")
    games["winner"] = pd.arrays.IntegerArray(winners, winners == NOBODY)
    games["ending"] = np.array(ENDINGS, dtype=object)[games.ending.to_numpy()]
    return games.rename_axis("game")
