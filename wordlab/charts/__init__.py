"""Charts: a DataFrame in, a matplotlib Figure out, with no pyplot state."""

import io
from functools import partial

from matplotlib.figure import Figure

from wordlab.charts import runs
from wordlab.charts.base import Chart, as_figure, cautioned
from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import choose_from, quoted
from wordlab.core.kind import Kind, loaded
from wordlab.core.profile import Player, Players, profile_of
from wordlab.experiments.simulate import simulate, usual_games


def charts_of(kind: Kind) -> dict[str, Chart]:
    """A game's charts by name: those that every game gets, and its own."""
    return {chart.name: chart for chart in (*runs.CHARTS, *loaded(kind.charts))}


def chart(
    deck: Deck,
    name: str = "letters",
    player: Player = "adult",
    *,
    players: Players | None = None,
    games: int | None = None,
    seed: int = 1,
) -> Figure:
    """Any of the lab's charts. `players`, `games` and `seed` are for those that simulate.

    >>> figure = wordlab.chart(wordlab.load("kids"), "letters", player="child")
    >>> figure.savefig("letters.png")
    """
    charts = charts_of(require_deck(deck).spec)
    if not isinstance(name, str) or name not in charts:
        raise ValueError(f"{deck.spec.title} has no chart {quoted(name)}. {choose_from(name, charts)}")
    chosen = charts[name]
    profile = profile_of(player)
    if chosen.simulated:
        seats = [profile] * deck.spec.usual_players if players is None else players
        frame = chosen.data(simulate(deck, usual_games(deck) if games is None else games, seats, seed))
    else:
        frame = chosen.data(deck, profile)
    return _showing_itself(as_figure(cautioned(chosen.draw(frame, None), deck.spec.caveat(deck))))


def _showing_itself(figure: Figure) -> Figure:
    """Until pyplot has been used, Jupyter shows only the name of a figure that has no picture of its own."""
    vars(figure)["_repr_png_"] = partial(_png, figure)
    return figure


def _png(figure: Figure) -> bytes:
    file = io.BytesIO()
    figure.savefig(file, format="png")
    return file.getvalue()
