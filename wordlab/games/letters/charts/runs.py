"""What becomes of each tile in bots' games."""

import pandas as pd

from wordlab.charts.bars import span_of
from wordlab.charts.base import Drawn
from wordlab.charts.pieces import WHISKERS, Before, for_pieces
from wordlab.charts.sketch import Line, Marker, Sketch
from wordlab.charts.style import INK, MUTED, Heading, empty
from wordlab.games.letters.charts.racks import MOST_BARS, bars
from wordlab.games.letters.engine.worth import is_sticky, is_underpaid
from wordlab.words.anagrams import BLANK
from wordlab.words.phrases import counted

NO_GAMES = "Too few games have been played", "Simulate some more."


def draw_held(tiles: pd.DataFrame, before: Before = None) -> Drawn:
    tiles = tiles.nlargest(MOST_BARS, "held")
    if tiles.empty:
        return empty(*NO_GAMES)
    worst = tiles.iloc[0]
    title = f"{worst.name} is held longest: {worst.held:.1f} turns, against the usual {worst.usual_held:.1f}"
    heading = Heading.of(title, f"Its holder's turns, until it is played, exchanged or left over. {WHISKERS}")
    sketch = for_pieces(heading, list(tiles.index), span_of(tiles.held, tiles.held_high), "Turns in the rack")
    bars(sketch, tiles.held, tiles.held_low, tiles.held_high, is_sticky(tiles))
    _mark_usual(sketch, worst.usual_held)
    return sketch


def draw_worth(tiles: pd.DataFrame, before: Before = None) -> Drawn:
    if tiles.empty:
        return empty(*NO_GAMES)
    gaps = (tiles.worth - tiles.points).abs()
    tiles = tiles.loc[gaps.nlargest(MOST_BARS).index].sort_values("worth")
    # A blank is meant to be worth more than it says.
    unmeant_gaps = gaps[tiles.index].mask(tiles.index == BLANK, 0)
    furthest = tiles.iloc[int(unmeant_gaps.argmax())]
    title = f"{furthest.name} says {counted(furthest.points, 'point')}, and is really worth {furthest.worth:z.0f}"
    note = "Bars: what drawing the tile does for a bot's score, with the words that it opens or blocks. "
    heading = Heading.of(title, f"{note}Diamonds: its printed points. Dotted line: the usual tile. {WHISKERS}")
    span = span_of(tiles.worth, tiles.worth_low, tiles.worth_high, tiles.points)
    sketch = for_pieces(heading, list(tiles.index), span, "Points")
    bars(sketch, tiles.worth, tiles.worth_low, tiles.worth_high, is_underpaid(tiles))
    sketch.mark(tiles.points, Marker("D", 5, "white", INK))
    _mark_usual(sketch, furthest.usual_worth)
    return sketch


def _mark_usual(sketch: Sketch, usual: float) -> None:
    sketch.lines.append(Line(sketch.xlim, (usual, usual), MUTED, dotted=True))
