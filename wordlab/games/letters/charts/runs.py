"""What becomes of each tile in bots' games."""

import pandas as pd
from matplotlib.figure import Figure

from wordlab.charts.pieces import WHISKERS, Before, label_bars
from wordlab.charts.style import INK, MUTED, empty, figure
from wordlab.games.letters.charts.racks import MOST_BARS, bars
from wordlab.games.letters.engine.worth import is_sticky, is_underpaid
from wordlab.words.anagrams import BLANK
from wordlab.words.phrases import counted

NO_GAMES = "Too few games have been played", "Simulate some more."


def draw_held(tiles: pd.DataFrame, before: Before = None) -> Figure:
    tiles = tiles.nlargest(MOST_BARS, "held")
    if tiles.empty:
        return empty(*NO_GAMES)
    worst = tiles.iloc[0]
    title = f"{worst.name} is held longest: {worst.held:.1f} turns, against the usual {worst.usual_held:.1f}"
    axes = figure(title, f"Its holder's turns, until it is played, exchanged or left over. {WHISKERS}")
    bars(axes, tiles.held, tiles.held_low, tiles.held_high, is_sticky(tiles))
    axes.axhline(worst.usual_held, color=MUTED, ls=":", lw=1)
    return label_bars(axes, list(tiles.index), "Turns in the rack")


def draw_worth(tiles: pd.DataFrame, before: Before = None) -> Figure:
    if tiles.empty:
        return empty(*NO_GAMES)
    gaps = (tiles.worth - tiles.points).abs()
    tiles = tiles.loc[gaps.nlargest(MOST_BARS).index].sort_values("worth")
    # A blank is meant to be worth more than it says.
    unmeant_gaps = gaps[tiles.index].mask(tiles.index == BLANK, 0)
    furthest = tiles.iloc[int(unmeant_gaps.argmax())]
    title = f"{furthest.name} says {counted(furthest.points, 'point')}, and is really worth {furthest.worth:z.0f}"
    note = "Bars: what drawing the tile does for a bot's score, with the words that it opens or blocks. "
    axes = figure(title, f"{note}Diamonds: its printed points. Dotted line: the usual tile. {WHISKERS}")
    bars(axes, tiles.worth, tiles.worth_low, tiles.worth_high, is_underpaid(tiles))
    axes.plot(range(len(tiles)), tiles.points, "D", ms=5, mfc="white", mec=INK)
    axes.axhline(furthest.usual_worth, color=MUTED, ls=":", lw=1)
    return label_bars(axes, list(tiles.index), "Points")
