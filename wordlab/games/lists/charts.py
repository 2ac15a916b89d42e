"""Topics by letters, the die's faces, and lists by letters."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.colors import to_hex

from wordlab.charts.base import Chart, Drawn
from wordlab.charts.sketch import Box, Dot, Label, Line, Marker, Sketch, swatch
from wordlab.charts.style import HEAT, INK, MAIN, MUTED, PALE, RULE, TROUBLE, Heading, one_in
from wordlab.charts.ties import lowest, named
from wordlab.charts.topics import along_the_board, mark_saved, nothing_known, sources
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile, whom
from wordlab.games.lists.engine import coverage
from wordlab.games.lists.engine.dealing import Weakest, weakest
from wordlab.games.lists.engine.die import hard_letters
from wordlab.games.lists.engine.letters import letters_on_die
from wordlab.games.lists.engine.played import evidence_of
from wordlab.words.phrases import counted, shortened

MOST_TOPICS = 14
MOST_LISTS = 24
HARDEST = 3  # letters that a title names
VISIBLE = 0.001  # a smaller change in the share of lines would not show in a title
_CROSS = Marker("x", 6, TROUBLE, TROUBLE, 1.6)
_QUERY = Marker("$?$", 6, MUTED, MUTED, 0.4)
_RING = Marker("o", 6, "white", INK, 0.4)


def checked_by(deck: Deck) -> str:
    lines = evidence_of(deck).lines
    return f"Corrected by {counted(lines, 'line')} from playtests." if lines else "No human data checks this."


def _noted(frame: pd.DataFrame, deck: Deck, profile: Profile) -> pd.DataFrame:
    frame.attrs["note"] = f"For {whom(profile)}. {checked_by(deck)} {sources(deck)}"
    return frame


def pairs(deck: Deck, profile: Profile) -> pd.DataFrame:
    """A row for each topic and letter."""
    players = deck.spec.usual_players
    columns = {
        "chance": coverage.coverage(deck, profile),
        "shared": coverage.sharing(deck, profile, players),
        "known": coverage.known(deck, profile),
        "no answer": coverage.gaps(deck, profile),
        "same word": coverage.crowded(deck, profile, players),
    }
    index = pd.MultiIndex.from_product([columns["chance"].index, columns["chance"].columns])
    frame = pd.DataFrame({name: cells.to_numpy().ravel() for name, cells in columns.items()}, index).reset_index()
    frame["on the die"] = frame.letter.isin(letters_on_die(deck))
    return _noted(frame, deck, profile)


def draw_pairs(now: pd.DataFrame, before: pd.DataFrame | None) -> Drawn:
    rolled = now[now["on the die"]]
    if rolled.chance.isna().all():
        return nothing_known()
    letters = list(rolled.letter.unique())
    topics, which = _topics_to_show(rolled, before)
    cells = rolled.set_index(["topic", "letter"]).loc[pd.MultiIndex.from_product([topics, letters])]
    shape = len(topics), len(letters)
    heading = Heading.of(_pairs_title(rolled, before), which + now.attrs["note"])

    known = cells.known.to_numpy().reshape(shape)
    chances = np.where(known, cells.chance.to_numpy().reshape(shape), np.nan)
    overall = rolled.groupby("letter", sort=False).chance.mean().to_numpy()
    sketch = _heat(heading, np.vstack([overall, chances]), ["All topics", *topics], letters, left=0.25, bottom=0.09)
    sketch.lines.append(Line(sketch.xlim, (0.5, 0.5), "white", 4))
    sketch.key |= {"most have one": swatch(to_hex(HEAT(0.9))), "few have": swatch(to_hex(HEAT(0.2)))}
    _mark(sketch, cells["no answer"].to_numpy().reshape(shape), _CROSS, "nobody knows one")
    _mark(sketch, ~known, _QUERY, "the lab does not know")
    _mark(sketch, cells["same word"].to_numpy().reshape(shape), _RING, "all write the same")
    return sketch


def _topics_to_show(rolled: pd.DataFrame, before: pd.DataFrame | None) -> tuple[list[str], str]:
    """Those that are new since the deck was saved and then the weakest, and a sentence if some are left out."""
    means = rolled.groupby("topic", sort=False).chance.mean()
    weakest_first = list(means.sort_values(kind="stable").index)
    saved = set(weakest_first if before is None else before.topic.unique())
    new = [topic for topic in weakest_first if topic not in saved]
    topics = list(dict.fromkeys([*new, *weakest_first]))
    if len(topics) <= MOST_TOPICS:
        return topics, ""
    which = "new and the weakest" if new else "weakest"
    return topics[:MOST_TOPICS], f"The {which} of {len(topics):,} topics. "


def _pairs_title(rolled: pd.DataFrame, before: pd.DataFrame | None) -> str:
    empty = 1 - rolled.chance.mean()
    was = np.nan if before is None else 1 - before[before["on the die"]].chance.mean()
    if abs(empty - was) >= VISIBLE:
        return f"{empty:.1%} of lines left empty, from {was:.1%} when saved"
    hardest = lowest(rolled.groupby("letter", sort=False).chance.mean(), HARDEST)
    return f"{one_in(empty, 'line').capitalize()} left empty, most with {named(hardest)}"


def _mark(sketch: Sketch, where: np.ndarray, marker: Marker, meaning: str) -> None:
    """The first row is that of all topics."""
    sketch.dots += [Dot(column, row + 1, marker) for row, column in np.argwhere(where)]
    sketch.key[meaning] = marker


def _heat(
    heading: Heading, chances: np.ndarray, rows: Sequence[str], letters: Sequence[str], left: float, bottom: float
) -> Sketch:
    """A grid of chances, with the letters above it. A few rows stay as low as many would be."""
    depth = max(len(rows), 8)
    across = -0.5, len(letters) - 0.5
    down = depth - 0.5, -0.5 - depth / 13
    sketch = Sketch(heading, across, down, left, bottom, has_axis=False, key_place="below")
    for y, colours in enumerate(HEAT.with_extremes(bad=RULE)(chances, bytes=True)):
        for x, colour in enumerate(colours):
            sketch.boxes.append(Box(x - 0.5, x + 0.5, y + 0.5, y - 0.5, f"#{bytes(colour[:3]).hex()}", "white"))
    for x, letter in enumerate(letters):
        sketch.write(Label(x, -0.6, letter, min(10, 300 / len(letters))), "bottom")
    beside = sketch.x_at(left - 0.006)
    for y, row in enumerate(rows):
        sketch.write(Label(beside, y, shortened(row, 25), min(9, 170 / depth), side="right"), "center")
    return sketch


def die(deck: Deck, profile: Profile) -> pd.DataFrame:
    frame = coverage.letter_chances(deck, profile).to_frame("chance")
    frame["on the die"] = frame.index.isin(letters_on_die(deck))
    frame["hard"] = frame.index.isin(hard_letters(deck, profile))
    return _noted(frame, deck, profile)


def draw_die(now: pd.DataFrame, before: pd.DataFrame | None) -> Drawn:
    faces = now.chance[now["on the die"]].dropna()
    if faces.empty:
        return nothing_known()
    heading = Heading.of(_die_title(faces), now.attrs["note"])
    sketch = along_the_board(heading, now.index, "Lines with an answer", now.chance.max())
    sketch.bars(now.chance.where(now["on the die"] & ~now.hard), MAIN, "on the die")
    sketch.bars(now.chance.where(~now["on the die"]), PALE, "not on it")
    if now.hard.any():
        sketch.bars(now.chance.where(now.hard), TROUBLE, "too hard")
    mark_saved(sketch, None if before is None else before.chance.reindex(now.index))
    return sketch


def _die_title(faces: pd.Series) -> str:
    hardest = lowest(faces)
    lines = f"{faces.min():.0%} of the lines"
    if len(hardest) == 1:
        return f"The die's hardest letter is {hardest[0]}, which fills {lines}"
    return f"The die's hardest letters are {named(hardest)}, which each fill {lines}"


def lists(deck: Deck, profile: Profile) -> pd.DataFrame:
    frame = coverage.list_chances(deck, profile)[letters_on_die(deck)]
    frame.attrs["weakest"] = weakest(deck, profile)
    return _noted(frame, deck, profile)


def draw_lists(now: pd.DataFrame, before: pd.DataFrame | None) -> Drawn:
    if now.isna().all(axis=None):
        return nothing_known()
    least_even = (now - now.mean()).min(axis=1).nsmallest(MOST_LISTS)
    shown = now.loc[now.index.isin(least_even.index)]
    title = _lists_title(now.attrs["weakest"])
    cut = f"The {len(shown)} least even lists. " if len(shown) < len(now) else ""
    heading = Heading.of(title, f"Lines filled, in 100. {cut}{now.attrs['note']}")
    names = [f"List {number}" for number in shown.index]
    sketch = _heat(heading, shown.to_numpy(), names, list(shown.columns), left=0.09, bottom=0.03)
    size = min(8, 130 / len(shown), 200 / len(shown.columns))
    for (row, column), chance in np.ndenumerate(shown.to_numpy()):
        if not np.isnan(chance):
            sketch.write(Label(column, row, f"{100 * chance:.0f}", size, "white" if chance > 0.5 else INK), "center")
    return sketch


def _lists_title(worst: Weakest | None) -> str:
    if worst is None:
        return "The share of each list's lines that get an answer"
    if round(worst.filled, 2) == round(worst.usual, 2):
        return "The lists are even for every letter"
    ties = f", tied with {counted(worst.ties, 'other')}" if worst.ties else ""
    which = f"list {worst.number} with {worst.letter}"
    return f"Least even{ties}: {which} fills {worst.filled:.0%}; the average is {worst.usual:.0%}"


DIE = Chart("die", "The die", die, draw_die)
LISTS = Chart("lists", "Lists × letters", lists, draw_lists)
CHARTS = (Chart("letters", "Topics × letters", pairs, draw_pairs), DIE, LISTS)
