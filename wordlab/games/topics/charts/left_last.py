"""The spaces that hold games up."""

from collections import Counter
from itertools import chain

import pandas as pd
from matplotlib.figure import Figure

from wordlab.charts.base import Chart, Drawn
from wordlab.charts.style import (
    MAIN,
    PALE,
    Heading,
    empty,
    one_in,
)
from wordlab.charts.ties import named
from wordlab.charts.topics import (
    along_the_board,
    mark_saved,
    sources,
)
from wordlab.experiments.measures import wilson
from wordlab.experiments.runs import Run
from wordlab.games.topics.charts.bars import saved_column
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import reach
from wordlab.words.phrases import listed

NAMED = 3  # spaces in the title
MOST_UNREACHED = 12


def last_letters(run: Run) -> pd.DataFrame:
    """By space, the share of wins in which the winner covered it last, or spent a free cover on it.

    A shared win has no one winner's board to read, so it is left out.
    """
    won = run.games[run.games.winner.notna()]
    wins = max(len(won), 1)
    spaces = pd.Index(board_of(run.deck).spaces, name="space")
    hold_ups = [{*free, last} for free, last in zip(won.free_spaces, won.last_space)]
    frame = pd.DataFrame(index=spaces)
    for name, counts in (("last", Counter(won.last_space)), ("last or free", Counter(chain(*hold_ups)))):
        frame[name] = [counts[space] / wins for space in spaces]
    shares = frame["last or free"]
    frame[["low", "high"]] = [wilson(share, wins) for share in shares]

    worst = list(shares[shares > 0].nlargest(NAMED).index)
    chances = reach(run.deck, run.players[0])
    frame.attrs = {
        "worst": worst,
        "held": sum(not its.isdisjoint(worst) for its in hold_ups) / wins,
        "games": len(won),
        "shared": int((run.games.ending == "won").sum()) - len(won),
        "note": sources(run.deck),
        "never": list(chances.index[chances == 0]),
    }
    return frame


def draw_last_letters(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Drawn:
    if not now.attrs["games"]:
        return _no_wins(now)
    worst = now.attrs["worst"]
    shares = now["last or free"]
    title = f"{listed(worst)} {'holds' if len(worst) == 1 else 'hold'} up {one_in(now.attrs['held'])}"
    note = f"{now.attrs['games']:,} simulated wins; whiskers show the 95% range. {now.attrs['note']}"
    was = saved_column(before, "last or free", now)
    top = now.high.max() if was is None else max(now.high.max(), was.max())
    sketch = along_the_board(Heading.of(title, note), now.index, "Share of games", top)
    sketch.bars(shares, PALE, "the winner needed a free cover")
    sketch.bars(now["last"], MAIN, "the winner's last space")
    sketch.whiskers(now.low, now.high)
    mark_saved(sketch, was)
    return sketch


def _no_wins(now: pd.DataFrame) -> Figure:
    if now.attrs["shared"]:
        return empty("Every simulated win was shared", "Add timed turns, or ask for more spaces to win.")
    never = now.attrs["never"]
    cause = f"No known answer reaches {named(never, MOST_UNREACHED)}. " if never else ""
    return empty("No simulated game was won", f"{cause}Allow more free covers, or ask for fewer spaces to win.")


LEFT_LAST = Chart("last", "Letters left last", last_letters, draw_last_letters, simulated=True)
