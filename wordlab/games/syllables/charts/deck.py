"""Syllable Chain's charts of a deck. Those of simulated games are in `syllable_runs`."""

from collections import Counter
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.path import Path
from matplotlib.ticker import PercentFormatter

from wordlab.charts.base import Chart
from wordlab.charts.style import GHOST, HEAT, INK, MAIN, MUTED, PALE, RULE, TROUBLE, empty, figure, paper_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.vocabulary import words_of
from wordlab.games.syllables.charts import runs as syllable_runs
from wordlab.games.syllables.engine.coverage import coverage
from wordlab.games.syllables.engine.odds import DEALS, syllable_use
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.games.syllables.engine.words import joins
from wordlab.words.chains import common_words
from wordlab.words.phrases import listed, shortened

MOST_BARS = 60
HARD = 0.4  # a lead that fewer fresh hands than this can use is marked
_RECTANGLE: Any = [Path.MOVETO, Path.LINETO, Path.LINETO, Path.LINETO, Path.CLOSEPOLY]
BANDS = (50, 100, 250, 500, 1000, 2000)


def _nothing() -> Figure:
    return empty("There are no words to chart yet", "Type syllables in the grid, or draft a deck from your own words.")


def _bars(axes: Axes, top: Any, bottom: Any = 0, width: float = 0.8, **style: Any) -> None:
    """Bars as one path, which draws many times faster than a patch for each."""
    corners: list[tuple[float, float]] = []
    for x, (low, high) in enumerate(zip(np.broadcast_to(bottom, len(top)), top)):
        left, right = x - width / 2, x + width / 2
        corners += [(left, low), (right, low), (right, high), (left, high), (left, low)]
    bars = PolyCollection([], **style)
    bars.set_verts_and_codes([corners], [_RECTANGLE * len(top)])
    axes.add_collection(bars, autolim=False)
    axes.update_datalim(corners)


def _name_bars(axes: Axes, names: Any, upright: bool = False) -> None:
    """A label under each bar, as plain text, because ticks are slow."""
    axes.autoscale_view()
    axes.set(xticks=[], xlim=(-0.7, max(len(names), 12) - 0.3))
    style: Any = {"size": 8 if len(names) > 48 else 10.5, "rotation": 0 if upright else 90, "color": INK}
    for x, name in enumerate(names):
        axes.text(x, -0.015, shortened(name, 7), ha="center", va="top", transform=axes.get_xaxis_transform(), **style)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="y", color=RULE)


def _some(frame: pd.DataFrame, which: str) -> str:
    return f" The {MOST_BARS} {which} of {len(frame)} syllables." if len(frame) > MOST_BARS else ""


def _overall(table: pd.DataFrame) -> float:
    return float(np.average(table.playable, weights=table.copies))


def draw_leads(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if table.empty:
        return _nothing()
    shown = table.sort_values("playable", kind="stable").head(MOST_BARS)
    was, outlines = "", ""
    if before is not None and not before.empty:
        was, outlines = f" (was {_overall(before):.0%})", " Outlines: as last saved."
    worst = listed(shortened(syllable, 8) for syllable in shown.index[:3])
    title = f"{_overall(table):.0%} of fresh hands have a word{was}. Hardest: {worst}"
    note = (
        f"From {DEALS:,} deals, good to ±{max(table.margin.max(), 0.01) * 100:.0f} in 100. Hatched: under {HARD:.0%}."
    )
    axes = figure(title, note + outlines + _some(table, "hardest"), bottom=0.14)
    # Two rows of bars, so that each label is large enough to read.
    across = len(shown) if len(shown) <= MOST_BARS // 2 else (len(shown) + 1) // 2
    rows = [(shown[:across], 1.55), (shown[across:], 0)] if across < len(shown) else [(shown, 0)]
    for row, floor in rows:
        hard, top = row.playable < HARD, row.playable.clip(0.02) + floor
        _bars(axes, top.where(~hard, floor), floor, color=MAIN, lw=0)
        if hard.any():  # they come first
            _bars(axes, top[hard], floor, facecolor=TROUBLE, edgecolor="white", hatch="///", lw=0)
        if before is not None:
            saved = before.playable.reindex(row.index).fillna(0) + floor
            _bars(axes, saved, floor, facecolor="none", edgecolor=GHOST, lw=0.8)
        for x, name in enumerate(row.index):
            axes.text(x, floor - 0.03, shortened(name, 6), ha="center", va="top", size=10.5, rotation=90, color=INK)
    axes.set_yticks([floor + y for _, floor in rows for y in (0, 0.5, 1)], ["0%", "50%", "100%"] * len(rows))
    axes.set(xticks=[], xlim=(-0.7, max(across, 12) - 0.3), ylim=(0, rows[0][1] + 1.02), ylabel="Hands with a word")
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)


def copies(deck: Deck, profile: Profile) -> pd.DataFrame:
    """The deck's syllables and the language's commonest: their copies, and the copies that their use would earn."""
    have, use = copies_of(deck), syllable_use(deck, profile.vocabulary)
    names = list(dict.fromkeys([*have, *dict(use.most_common(15))]))
    in_deck = max(1, sum(use[syllable] for syllable in names))
    columns = {"copies": [have[s] for s in names], "by_use": [use[s] / in_deck * have.total() for s in names]}
    return pd.DataFrame(columns, pd.Index(names, name="syllable"))


def draw_copies(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if not table.by_use.any():
        return _nothing()
    gap = table.copies - table.by_use
    over, under = (listed(shortened(s, 8) for s in its[its > 1].nlargest(3).index) for its in (gap, -gap))
    parts = [f"{fault} {names}" for fault, names in (("rich in", over), ("short of", under)) if names]
    title = f"The deck is {', and '.join(parts)}" if parts else "The copies follow the language closely"
    note = "Dots: the copies that each syllable would have by its use in the player's commonest words."
    shown = table.loc[table.max(axis=1).nlargest(MOST_BARS).index].sort_values("by_use", ascending=False)
    axes = figure(title, note + _some(table, "commonest"), bottom=0.13)
    _bars(axes, shown.copies, color=PALE, lw=0)
    if before is not None:
        _bars(axes, before.copies.reindex(shown.index).fillna(0), facecolor="none", edgecolor=GHOST, lw=0.8)
    axes.plot(range(len(shown)), shown.by_use, "o", color=INK, ms=4)
    _name_bars(axes, shown.index)
    axes.yaxis.set_major_formatter("{x:g}")
    axes.set(ylim=(0, None), ylabel="Copies")
    return paper_of(axes)


def draw_places(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    live = table[table.words > 0]
    if live.empty:
        return _nothing()
    places = live.nlargest(MOST_BARS, "words")[["starts", "continues", "ends"]]
    shares = places.div(places.sum(axis=1), axis=0)
    shares = shares.loc[(shares.ends - shares.starts).sort_values(kind="stable").index]
    first, last = (shares.starts > 0.5).sum(), (shares.ends > 0.5).sum()
    title = f"Of {len(shares)} syllables, {first} mostly start words and {last} mostly end them"
    note = "Every word that the deck can make for this player, counted once." + _some(live, "busiest")
    axes, tops = figure(title, note, bottom=0.13, right=0.85), shares.cumsum(axis=1)
    for place, colour in zip(shares, (MAIN, RULE, PALE)):
        _bars(axes, tops[place], tops[place] - shares[place], color=colour, lw=0, label=str(place).capitalize())
    _name_bars(axes, shares.index)
    axes.legend(frameon=False, loc="center left", bbox_to_anchor=(0.99, 0.5), reverse=True, handlelength=1)
    axes.set(ylim=(0, 1), ylabel="Share of its words")
    return paper_of(axes)


def draw_joins(pairs: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if pairs.empty:
        return _nothing()
    busy = {side: pairs.groupby(side).words.sum().nlargest(n).index for side, n in (("first", 18), ("second", 40))}
    chosen = pairs[pairs["first"].isin(busy["first"]) & pairs.second.isin(busy["second"])]
    grid = chosen.set_index(["first", "second"]).words.unstack().reindex(index=busy["first"], columns=busy["second"])
    first, second, words = pairs.nlargest(1, "words").iloc[0]
    title = (
        f"{len(pairs):,} pairs join. The busiest is {shortened(first, 8)} + {shortened(second, 8)}, in {words} words"
    )
    note = "The busiest syllables: each row, followed by each column. Blanks never join. “Words” has every syllable."
    axes = figure(title, note, left=0.09, bottom=0.12, right=0.9)
    cells = axes.pcolormesh(grid.to_numpy(float), cmap=HEAT, vmin=-0.25 * words, vmax=words, ec="white", lw=0.5)
    axes.set(xticks=[], yticks=[], ylim=(len(grid), 0))
    for y, name in enumerate(grid.index):
        axes.text(-0.2, y + 0.5, shortened(name, 7), ha="right", va="center", size=9.5, color=INK)
    for x, name in enumerate(grid.columns):
        axes.text(x + 0.5, len(grid) + 0.2, shortened(name, 7), ha="center", va="top", size=9.5, color=INK, rotation=90)
    key = paper_of(axes).colorbar(cells, axes.inset_axes((1.015, 0, 0.015, 1)), label="Words")
    key.ax.set(ylim=(0.5, words), yticks=sorted({1, words}))
    return paper_of(axes)


def letters(deck: Deck, profile: Profile) -> pd.DataFrame:
    """Each letter's share of the letters on the cards, and of those in the player's commonest words."""
    on_cards = Counter[str]()
    for syllable, count in copies_of(deck).items():
        on_cards.update({letter: syllable.count(letter) * count for letter in syllable})
    in_words = Counter("".join(syllable_use(deck, profile.vocabulary).elements()))
    counts = pd.DataFrame({"cards": on_cards, "language": in_words}, dtype=float).fillna(0).sort_index()
    return (counts / counts.sum().clip(1)).rename_axis("letter")


def draw_letters(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if not table.cards.any():
        return _nothing()
    missing = table.language[table.cards == 0].sort_values(ascending=False)
    worst = listed(letter.upper() for letter in missing.index[:4])
    title = f"The cards have {len(table) - len(missing)} of {len(table)} letters. Missed most: {worst}"
    note = "Bars: the cards. Dots: the player's commonest words. A cross marks a letter that no card has."
    axes = figure(title if len(missing) else "The cards have every letter that common words use", note, bottom=0.09)
    shown = table.loc[table.max(axis=1).nlargest(MOST_BARS).index].sort_index()
    _bars(axes, shown.cards, color=PALE, lw=0)
    if before is not None:
        _bars(axes, before.cards.reindex(shown.index).fillna(0), facecolor="none", edgecolor=GHOST, lw=0.8)
    axes.plot(range(len(shown)), shown.language.where(shown.cards > 0), "o", color=INK, ms=5)
    axes.plot(range(len(shown)), shown.language.where(shown.cards == 0), "X", color=TROUBLE, ms=8, clip_on=False)
    _name_bars(axes, shown.index.str.upper(), upright=True)
    axes.set(ylim=(0, None), ylabel="Share of letters")
    return paper_of(axes)


def common(deck: Deck, profile: Profile) -> pd.DataFrame:
    """The player's commonest words of two syllables or more, and whether the deck can make each."""
    made = set(finder_of(deck, profile.vocabulary).chains.values())
    words = list(common_words(words_of(deck), profile.vocabulary))[: BANDS[-1]]
    return pd.DataFrame({"word": words, "made": [word in made for word in words]})


def draw_common(words: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if words.empty:
        return _nothing()
    bands, top = sorted({min(band, len(words)) for band in BANDS}), words.head(100)
    missed = ", ".join(shortened(word, 14) for word in top.word[~top.made].head(8)) or "none"
    title = f"The deck can make {top.made.sum()} of the {len(top)} commonest words"
    axes = figure(title, f"Words of two syllables or more. The commonest that it misses: {missed}.")
    shares = [words.made.head(band).mean() for band in bands]
    axes.bar_label(axes.bar(range(len(bands)), shares, 0.7, color=MAIN), fmt="{:.0%}", padding=3, color=MUTED)
    if before is not None and len(before):
        axes.bar(range(len(bands)), [before.made.head(band).mean() for band in bands], 0.7, fill=False, ec=GHOST)
    axes.set_xticks(range(len(bands)), [f"Top {band:,}" for band in bands])
    axes.set(ylim=(0, 1.08), ylabel="Share that it can make", xlabel="The player's commonest words")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)


CHARTS = (
    Chart("leads", "Leads", coverage, draw_leads),
    Chart("copies", "Copies", copies, draw_copies),
    Chart("places", "Starts and ends", coverage, draw_places),
    Chart("joins", "Joins", lambda deck, profile: joins(deck, profile.vocabulary), draw_joins),
    Chart("letters", "Alphabet", letters, draw_letters),
    Chart("common", "Common words", common, draw_common),
    *syllable_runs.CHARTS,
)
