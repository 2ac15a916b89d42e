"""Where a set's letters can be dropped."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from wordlab.charts.bars import span_of
from wordlab.charts.base import Drawn
from wordlab.charts.marks import heat_map
from wordlab.charts.pieces import Before, chip, for_pieces, some, subject
from wordlab.charts.sketch import Marker
from wordlab.charts.style import GHOST, INK, MAIN, PALE, RULE, TROUBLE, Heading, empty, figure, one_in, paper_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.routes.charts.parts import MANY_WORDS, NO_AIRPORTS, NO_LETTERS
from wordlab.games.routes.engine.coverage import dead_airports, dead_hand_chance, supply
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.words.phrases import counted, shortened

MOST_LETTERS = 40
MOST_AIRPORTS = 70
LARGEST_HAND = 30  # unless the deck's is larger
CODE_ROOM = 4  # characters


def letters(deck: Deck, player: Profile) -> pd.DataFrame:
    """A row per single letter: its count, and the airports that take it as a first drop."""
    tags = supply(deck, player)
    singles = tags[tags.single & (tags["count"] > 0)]
    frame = singles[["count", "places"]].sort_index().rename_axis("letter").assign(player=player.vocabulary)
    frame.attrs["dead_airports"] = dead_airports(deck, player.vocabulary)
    return frame


def draw_letters(tags: pd.DataFrame, before: Before = None) -> Drawn:
    if tags.empty:
        return empty(*NO_LETTERS)
    crowding = (tags["count"] / tags.places.clip(lower=0.01)).sort_values(ascending=False, kind="stable")
    note = f"An airport takes a letter if its code and that letter make a word at the {tags.player.iloc[0]} level."
    heading = Heading.of(_letters_title(tags, crowding), note)

    shown = tags.loc[tags.index.isin(crowding.index[:MOST_LETTERS]), ["places", "count"]]
    now = shown.to_numpy(float)
    saved = now if before is None else before.reindex(shown.index)[shown.columns].to_numpy(float)
    places, counts = now.T
    crowded = counts > places
    sketch = for_pieces(heading, list(shown.index), span_of(now, saved), "Tags, or airports", bottom=0.17)
    sketch.key_place = "below"
    width = min(0.7, len(shown) / 16)  # so that two letters are not each half the chart
    sketch.bars(places, PALE, "Airports that take it", width=width)
    sketch.bars(np.where(crowded, np.nan, counts), MAIN, "Tags", width=width / 2)
    if crowded.any():
        too_many = np.where(crowded, counts, np.nan)
        sketch.bars(too_many, TROUBLE, width=width / 2)
        sketch.mark(too_many, Marker("v", 9, TROUBLE, "white"), "Too many tags")
    if before is not None:
        for moved in np.where(saved == now, np.nan, saved).T:
            sketch.dashes(moved, GHOST, "Last saved", width * 1.2)
    return sketch


def _letters_title(tags: pd.DataFrame, crowding: pd.Series) -> str:
    if dead := list(tags.index[tags.places == 0]):
        return f"{subject(dead, 'fits', 'fit')} no airport as a first drop"
    if codes := tags.attrs.get("dead_airports"):
        return f"{subject(codes, 'takes', 'take')} no letter at all"
    if crowded := list(crowding.index[crowding > 1]):
        return f"{subject(crowded, 'has', 'have')} more tags than airports to take them"
    worst = crowding.index[0]
    squeeze = f"{counted(tags['count'][worst], 'tag')} for {counted(tags.places[worst], 'airport')}"
    return f"Every letter has room. {worst} has least: {squeeze}"


def draw_airports(words: pd.DataFrame, before: Before = None) -> Figure:
    if words.empty:
        return empty(*NO_AIRPORTS)
    taken = (words > 0).sum(axis=1).sort_values(kind="stable")
    shown = words.loc[taken.index[:MOST_AIRPORTS], words.columns[:MOST_LETTERS]]
    note = "Stronger squares have more words; blank ones have none."
    if len(shown) < len(words):
        note += f" These are the {len(shown)} that take fewest letters."
    axes = figure(_airports_title(taken), note, left=0.04, bottom=0.08)
    heat_map(axes, shown.where(shown > 0).T, least=-0.5, most=MANY_WORDS, gap=0.4)
    codes = [shortened(code, CODE_ROOM) for code in shown.index]
    axes.set_xticks(range(len(codes)), codes, rotation=90, size=6.5)
    axes.set_yticks(range(len(shown.columns)), list(shown.columns), size=7)
    axes.invert_yaxis()
    return paper_of(axes)


def _airports_title(taken: pd.Series) -> str:
    if dead := list(taken.index[taken == 0]):
        return f"{subject(dead, 'takes', 'take')} no first drop at all"
    least = f"{counted(taken.iloc[0], 'letter')} at {shortened(taken.index[0], 8)}"
    most = f"{taken.iloc[-1]} at {shortened(taken.index[-1], 8)}"
    return f"Every airport takes a first drop, from {least} to {most}"


def chains(deck: Deck, player: Profile) -> pd.DataFrame:
    """A row per airport: the longest run of drops that is found there."""
    box = box_of(deck)
    found = [speller_of(deck).longest_chain(code, box.singles, player.vocabulary) for code in box.codes]
    rows = [(len(words), ", ".join(words).upper()) for words in found]
    return pd.DataFrame(rows, pd.Index(box.codes, name="code"), ["drops", "words"])


def draw_chains(found: pd.DataFrame, before: Before = None) -> Figure:
    if found.empty:
        return empty(*NO_AIRPORTS)
    best = str(found.drops.idxmax())
    longest = found.drops.max()
    middle = counted(round(found.drops.median()), "drop")
    title = f"The middle airport allows {middle} in a row, and {best} allows {longest}"
    axes = figure(title, f"The longest chain found for each airport. {best}: {found.words[best] or 'none'}.", left=0.03)
    rows = max(8, min(found.drops.value_counts().max(), 14))
    for drops in found.drops.unique():
        codes = [shortened(code, CODE_ROOM) for code in found.index[found.drops == drops]]
        _stack_codes(axes, drops, codes, rows)
    axes.set(xlim=(-0.6, longest + 0.6), ylim=(0, rows + 0.3), yticks=[], xlabel="Drops in a row")
    axes.set_xticks(range(longest + 1))
    return paper_of(axes)


def _stack_codes(axes: Axes, drops: int, codes: list[str], rows: int) -> None:
    """In one column or two. The last place counts those that there is no room for."""
    room = 2 * rows
    if len(codes) > room:
        shown = codes[: room - 1]
        codes = [*shown, f"+{len(codes) - len(shown)}"]
    for number, code in enumerate(codes):
        column, row = divmod(number, rows)
        aside = (column - 0.5) * 0.46 if len(codes) > rows else 0
        chip(axes, drops + aside, row + 0.6, code, MAIN if drops else TROUBLE)


def dead_hands(deck: Deck, player: Profile) -> pd.DataFrame:
    """A row per size of hand: the chance that it holds a letter which no airport takes first."""
    hand = deck.rules["hand_size"]
    tags = supply(deck, player)
    dead = tags.query("single and count > 0 and places == 0").index
    sizes = pd.Index(sorted({*range(1, LARGEST_HAND + 1), hand}) if box_of(deck).singles else [], name="hand")
    chances = [dead_hand_chance(tags, size) for size in sizes]
    return pd.DataFrame({"chance": chances, "dealt": sizes == hand, "dead_letters": some(list(dead))}, sizes)


def draw_dead_hands(hands: pd.DataFrame, before: Before = None) -> Figure:
    if hands.empty:
        return empty(*NO_LETTERS)
    dealt = hands[hands.dealt]
    dead = hands.dead_letters.iloc[0]
    how_often = one_in(dealt.chance.iloc[0], "hand")
    title = f"With {counted(dealt.index[0], 'tag')}, a letter that fits nowhere is in {how_often}"
    note = f"Worked out exactly from the counts. Letters that no airport takes first: {dead}."
    if not dead:
        title = "No hand can hold a dead letter"
        note = "Every letter on a tag makes a word with some airport, whatever the size of the hand."
    axes = figure(title, note)
    if before is not None:
        axes.plot(before.chance, color=GHOST, ls="--", label="Last saved")
    axes.plot(hands.chance, color=TROUBLE if dead else MAIN, lw=2.5, clip_on=False)
    axes.plot(dealt.chance, "o", color=INK, ms=8, clip_on=False, label="Your hand size")
    axes.set(xlabel="Tags in a hand", ylabel="Hands with a dead letter", ylim=(0, 1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color=RULE)
    axes.legend(frameon=False)
    return paper_of(axes)
