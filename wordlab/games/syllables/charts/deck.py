"""Syllable Chain's charts of a deck."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from wordlab.charts.bars import count_ticks, name_bars, percent_ticks, span_of
from wordlab.charts.base import Chart, Drawn
from wordlab.charts.marks import heat_map
from wordlab.charts.sketch import Marker, Sketch
from wordlab.charts.style import GHOST, INK, MAIN, MUTED, PALE, RULE, TROUBLE, Heading, empty, figure, paper_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.vocabulary import words_of
from wordlab.games.syllables.charts.bars import name_upwards, outlines, places_for
from wordlab.games.syllables.engine.coverage import coverage
from wordlab.games.syllables.engine.odds import DEALS, syllable_use
from wordlab.games.syllables.engine.search import words_made
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.games.syllables.engine.words import joins
from wordlab.words.chains import common_words
from wordlab.words.phrases import counted, listed, shortened

MOST_BARS = 60
MOST_ROWS = 18  # of the chart of joins
MOST_COLUMNS = 40
COMMONEST_SYLLABLES = 15  # of the language, which the chart of copies shows even if the deck lacks them
HARD = 0.4  # a lead that fewer fresh hands than this can use is marked
BANDS = (50, 100, 250, 500, 1000, 2000)
_UPPER_FLOOR = 1.55  # where the upper of two rows of bars stands
_DOT = Marker("o", 5.5, INK)
_CROSS = Marker("X", 9, TROUBLE)


def draw_leads(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Drawn:
    if table.empty:
        return _nothing()
    playable = table.playable.sort_values(kind="stable").head(MOST_BARS)
    margin = max(table.margin.max(), 0.01)
    title = f"{_overall(table):.0%} of fresh hands have a word"
    note = f"From {DEALS:,} deals, good to ±{margin * 100:.0f} in 100. Hatched: under {HARD:.0%}."
    if before is not None and not before.empty:
        title += f" (was {_overall(before):.0%})"
        note += " Outlines: as last saved."
    heading = Heading.of(f"{title}. Hardest: {_named(playable.index[:3])}", note + _some(table, "hardest"))

    rows = {0.0: playable}
    if len(playable) > MOST_BARS // 2:  # two rows, so that each label is large enough to read
        half = (len(playable) + 1) // 2
        rows = {_UPPER_FLOOR: playable.iloc[:half], 0.0: playable.iloc[half:]}
    across = places_for(max(len(row) for row in rows.values()))
    ticks = {floor + share: f"{share:.0%}" for floor in rows for share in (0, 0.5, 1)}
    sketch = Sketch(heading, across, (0, max(rows) + 1.02), ylabel="Hands with a word", yticks=ticks)
    for floor, row in rows.items():
        _row_of_leads(sketch, row, floor)
        if before is not None:
            outlines(sketch, before.playable, row.index, floor)
    return sketch


def _row_of_leads(sketch: Sketch, playable: pd.Series, floor: float) -> None:
    hard = playable.to_numpy() < HARD
    tops = playable.to_numpy().clip(0.02) + floor
    sketch.bars(np.where(hard, np.nan, tops), MAIN, floor=floor)
    sketch.bars(np.where(hard, tops, np.nan), TROUBLE, floor=floor, edge="white", hatched=True)
    name_upwards(sketch, playable.index, floor, longest=6)


def copies(deck: Deck, profile: Profile) -> pd.DataFrame:
    """The deck's syllables and the language's commonest: their copies, and the copies that their use would earn."""
    held = copies_of(deck)
    use = syllable_use(deck, profile.vocabulary)
    syllables = list(dict.fromkeys([*held, *dict(use.most_common(COMMONEST_SYLLABLES))]))
    cards_a_use = held.total() / max(1, sum(use[syllable] for syllable in syllables))
    columns = {
        "copies": [held[syllable] for syllable in syllables],
        "by_use": [use[syllable] * cards_a_use for syllable in syllables],
    }
    return pd.DataFrame(columns, pd.Index(syllables, name="syllable"))


def draw_copies(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Drawn:
    if not table.by_use.any():
        return _nothing()
    surplus = table.copies - table.by_use
    faults = []
    if rich := _named(surplus[surplus > 1].nlargest(3).index):
        faults.append(f"rich in {rich}")
    if short := _named(surplus[surplus < -1].nsmallest(3).index):
        faults.append(f"short of {short}")
    title = f"The deck is {', and '.join(faults)}" if faults else "The copies follow the language closely"
    note = "Dots: the copies that each syllable would have by its use in the player's commonest words."
    heading = Heading.of(title, note + _some(table, "commonest"))

    shown = _tallest(table).sort_values("by_use", ascending=False)
    up = span_of(shown, () if before is None else before.copies)
    sketch = Sketch(heading, places_for(len(shown)), up, bottom=0.13, ylabel="Copies", yticks=count_ticks(up))
    sketch.bars(shown.copies, PALE)
    if before is not None:
        outlines(sketch, before.copies, shown.index)
    sketch.mark(shown.by_use, _DOT)
    name_upwards(sketch, shown.index)
    return sketch


def draw_places(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Drawn:
    live = table[table.words > 0]
    if live.empty:
        return _nothing()
    places = live.nlargest(MOST_BARS, "words")[["starts", "continues", "ends"]]
    shares = places.div(places.sum(axis=1), axis=0)
    lateness = shares.ends - shares.starts
    shares = shares.loc[lateness.sort_values(kind="stable").index]
    starting = counted((shares.starts > 0.5).sum(), "mostly starts", "mostly start")
    ending = counted((shares.ends > 0.5).sum(), "mostly ends", "mostly end")
    title = f"Of {counted(len(shares), 'syllable')}, {starting} words and {ending} them"
    note = "Every word that the deck can make for this player, counted once." + _some(live, "busiest")
    sketch = Sketch(Heading.of(title, note), places_for(len(shares)), (0, 1), bottom=0.2, key_place="below")
    sketch.ylabel = "Share of its words"
    sketch.yticks = percent_ticks(1)

    tops = shares.cumsum(axis=1)
    for place, colour in {"starts": MAIN, "continues": RULE, "ends": PALE}.items():
        sketch.bars(tops[place], colour, place.capitalize(), floor=tops[place] - shares[place])
    name_upwards(sketch, shares.index)
    return sketch


def draw_joins(pairs: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if pairs.empty:
        return _nothing()
    busiest = pairs.nlargest(1, "words").iloc[0]
    most = busiest["words"]
    pair = f"{shortened(busiest['first'], 8)} + {shortened(busiest['second'], 8)}"
    title = f"{counted(len(pairs), 'pair joins', 'pairs join')}. The busiest is {pair}, in {counted(most, 'word')}"
    note = "The busiest syllables: each row, followed by each column. Blanks never join. “Words” has every syllable."
    axes = figure(title, note, left=0.09, bottom=0.12, right=0.9)

    firsts = pairs.groupby("first").words.sum().nlargest(MOST_ROWS).index
    seconds = pairs.groupby("second").words.sum().nlargest(MOST_COLUMNS).index
    chosen = pairs[pairs["first"].isin(firsts) & pairs["second"].isin(seconds)]
    grid = chosen.set_index(["first", "second"]).words.unstack().reindex(index=firsts, columns=seconds)
    cells = heat_map(axes, grid, least=-0.25 * most, most=most, gap=0.5)  # from below 0, so that one word shows
    bottom = len(grid) - 0.5
    axes.set(xticks=[], yticks=[], ylim=(bottom, -0.5))
    for y, name in enumerate(firsts):
        axes.text(-0.7, y, shortened(name, 7), ha="right", va="center", size=9.5, color=INK)
    for x, name in enumerate(seconds):
        axes.text(x, bottom + 0.2, shortened(name, 7), ha="center", va="top", size=9.5, color=INK, rotation=90)
    key = paper_of(axes).colorbar(cells, axes.inset_axes((1.015, 0, 0.015, 1)), label="Words")
    key.ax.set(ylim=(0.5, most), yticks=sorted({1, most}))
    return paper_of(axes)


def letters(deck: Deck, profile: Profile) -> pd.DataFrame:
    """Each letter's share of the letters on the cards, and of those in the player's commonest words."""
    on_cards = Counter("".join(copies_of(deck).elements()))
    in_words = Counter("".join(syllable_use(deck, profile.vocabulary).elements()))
    counts = pd.DataFrame({"cards": on_cards, "language": in_words}, dtype=float).fillna(0).sort_index()
    return (counts / counts.sum().clip(1)).rename_axis("letter")


def draw_letters(table: pd.DataFrame, before: pd.DataFrame | None = None) -> Drawn:
    if not table.cards.any():
        return _nothing()
    missing = table.language[table.cards == 0].sort_values(ascending=False)
    title = "The cards have every letter that common words use"
    if len(missing):
        worst = listed(letter.upper() for letter in missing.index[:4])
        title = f"The cards have {len(table) - len(missing)} of {len(table)} letters. Missed most: {worst}"
    note = "Bars: the cards. Dots: the player's commonest words. A cross marks a letter that no card has."

    shown = _tallest(table).sort_index()
    _, top = span_of(shown, () if before is None else before.cards)
    sketch = Sketch(Heading.of(title, note), places_for(len(shown)), (0, top), bottom=0.09)
    sketch.ylabel = "Share of letters"
    sketch.yticks = percent_ticks(top)
    sketch.bars(shown.cards, PALE)
    if before is not None:
        outlines(sketch, before.cards, shown.index)
    sketch.mark(shown.language.where(shown.cards > 0), _DOT)
    sketch.mark(shown.language.where(shown.cards == 0), _CROSS)
    name_bars(sketch, shown.index.str.upper(), 10.5 if len(shown) < 40 else 8)
    return sketch


def common(deck: Deck, profile: Profile) -> pd.DataFrame:
    """The player's commonest words of two syllables or more, and whether the deck can make each."""
    made = words_made(deck, profile.vocabulary)
    words = list(common_words(words_of(deck), profile.vocabulary))[: BANDS[-1]]
    return pd.DataFrame({"word": words, "made": [word in made for word in words]})


def draw_common(words: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if words.empty:
        return _nothing()
    top = words.head(100)
    missed = ", ".join(shortened(word, 14) for word in top.word[~top.made].head(8)) or "none"
    title = f"The deck can make {top.made.sum()} of the {counted(len(top), 'commonest word')}"
    axes = figure(title, f"Words of two syllables or more. The commonest that it misses: {missed}.")

    bands = sorted({min(band, len(words)) for band in BANDS})
    places = range(len(bands))
    columns = axes.bar(places, [words.made.head(band).mean() for band in bands], 0.7, color=MAIN)
    axes.bar_label(columns, fmt="{:.0%}", padding=3, color=MUTED)
    if before is not None and len(before):
        axes.bar(places, [before.made.head(band).mean() for band in bands], 0.7, fill=False, ec=GHOST)
    axes.set_xticks(places, [f"Top {band:,}" for band in bands])
    axes.set(ylim=(0, 1.08), ylabel="Share that it can make", xlabel="The player's commonest words")
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)


def _nothing() -> Figure:
    return empty("There are no words to chart yet", "Type syllables in the grid, or draft a deck from your own words.")


def _named(syllables: Iterable[str]) -> str:
    return listed(shortened(syllable, 8) for syllable in syllables)


def _some(table: pd.DataFrame, which: str) -> str:
    return f" The {MOST_BARS} {which} of {len(table)} syllables." if len(table) > MOST_BARS else ""


def _tallest(table: pd.DataFrame) -> pd.DataFrame:
    return table.loc[table.max(axis=1).nlargest(MOST_BARS).index]


def _overall(table: pd.DataFrame) -> float:
    return float(np.average(table.playable, weights=table.copies))


CHARTS = (
    Chart("leads", "Leads", coverage, draw_leads),
    Chart("copies", "Copies", copies, draw_copies),
    Chart("places", "Starts and ends", coverage, draw_places),
    Chart("joins", "Joins", lambda deck, profile: joins(deck, profile.vocabulary), draw_joins),
    Chart("letters", "Alphabet", letters, draw_letters),
    Chart("common", "Common words", common, draw_common),
)
