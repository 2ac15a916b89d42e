"""Topic Race's charts."""

from collections import Counter
from itertools import chain
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.transforms import blended_transform_factory

from wordlab.charts.base import Chart
from wordlab.charts.style import (
    GHOST,
    GOOD,
    HEAT,
    INK,
    MAIN,
    MUTED,
    PALE,
    RULE,
    TROUBLE,
    empty,
    figure,
    one_in,
    paper_of,
)
from wordlab.charts.topics import (
    SOURCES,
    along_the_board,
    bar_outline,
    bars,
    mark_saved,
    name_spaces,
    noted,
    nothing_known,
    sources,
)
from wordlab.core.answers.review import standing
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.measures import wilson
from wordlab.experiments.runs import Run
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.checks import RARE_SPACE
from wordlab.games.topics.engine.coverage import card_letters, coverage, reach
from wordlab.words.phrases import listed, shortened

_MOST_LABELS = 60
_VISIBLE = 5e-5  # a smaller change of chance would be shown as 0.00 points


def letters(deck: Deck, profile: Profile) -> pd.DataFrame:
    frame = pd.DataFrame({f"{seconds} s": reach(deck, profile, seconds) for seconds in (15, 30)})
    return noted(frame, deck, profile)


def draw_letters(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if now.dropna().empty:
        return nothing_known()
    long = now["30 s"]
    was = _saved(before, "30 s", now)
    moved = _moved(long, was)
    axes = figure(_headline(now, moved), now.attrs["note"], left=0.11, bottom=0.29 if moved else 0.08)
    bars(axes, long, MAIN, "in 30 seconds")
    bars(axes, now["15 s"], PALE, "in 15 seconds")
    mark_saved(axes, was)
    tops = long if was is None else long.combine(was, np.fmax)
    _label_hardest(axes, long, tops + long.max() / 60)
    if moved and was is not None:
        _magnify(axes, long, was)
    return along_the_board(axes, now.index, "Chance in a turn", tops.max())


def _label_hardest(axes: Axes, chances: pd.Series, heights: pd.Series) -> None:
    size = min(8.5, 240 / len(chances))
    for x in np.flatnonzero(chances.rank(method="first").le(5) | (chances < RARE_SPACE))[:_MOST_LABELS]:
        text = _percent(chances.iloc[x]).removesuffix("%")
        rare = chances.iloc[x] < RARE_SPACE
        colour = TROUBLE if rare else MUTED
        axes.text(x, heights.iloc[x], f"!\n{text}" if rare else text, ha="center", size=size, color=colour)


def _magnify(axes: Axes, now: pd.Series, was: pd.Series) -> None:
    """A strip of each space's change, on a scale of its own: one topic in hundreds hardly moves a bar."""
    change = (now - was).fillna(0)
    middle = 0.115  # the strip's line and its tallest bar, as shares of the paper
    tallest = 0.06
    ends = middle + tallest * change / change.abs().max()
    on_paper = blended_transform_factory(axes.transData, paper_of(axes).transFigure)
    outlines = [bar_outline(x, end, middle) for x, end in enumerate(ends)]
    look: dict[str, Any] = {"transform": on_paper, "clip_on": False}
    colours = np.select([change > _VISIBLE, change < -_VISIBLE], [GOOD, TROUBLE], RULE).tolist()
    axes.add_collection(PolyCollection(outlines, facecolors=colours, edgecolors=colours, lw=0.5, **look), autolim=False)
    for x in np.flatnonzero(now.index.isin(list(chain(*_changes(now, was).values())))):
        gain = change.iloc[x]
        text = f"{abs(gain) * 100:.{2 if abs(gain) < 0.001 else 1}f}"
        y, side = (middle - 0.012, "top") if gain > 0 else (middle + 0.008, "bottom")
        axes.text(float(x), y, text, ha="center", va=side, size=8.5, weight="bold", color=colours[x], **look)
    paper_of(axes).text(0.02, middle, "▲ easier\n▼ harder\nin points", va="center", size=8.5, color=MUTED)


def draw_board(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if now.dropna().empty:
        return nothing_known()
    chances = now["30 s"]
    was = _saved(before, "30 s", now)
    note = f"The chance that 30 seconds cover each space; more colour is easier. {now.attrs['note']}"
    axes = figure(_headline(now, _moved(chances, was)), note, left=0.02, bottom=0.02)
    across = int(np.ceil(np.sqrt(len(chances) * 1.9)))
    size = min(1, 7 / across)
    depth = chances / (chances.max() or 1)
    rows, columns = np.divmod(np.arange(len(chances)), across)
    tiles = [[(x, y), (x + 0.94, y), (x + 0.94, y + 0.92), (x, y + 0.92)] for x, y in zip(columns, rows)]
    edges = [TROUBLE if chance < RARE_SPACE else RULE for chance in chances]
    axes.add_collection(PolyCollection(tiles, facecolors=HEAT(depth), edgecolors=edges, linewidths=1.5))
    for space, chance, x, y, deep in zip(chances.index, chances, columns + 0.47, rows, depth):
        text: dict[str, Any] = {"ha": "center", "va": "center", "color": "white" if deep > 0.53 else INK}
        old = _percent(was[space]) if was is not None and pd.notna(was[space]) else _percent(chance)
        label = _percent(chance) if old == _percent(chance) else f"{old} → {_percent(chance)}"
        label = f"! {label}" if chance < RARE_SPACE else label
        axes.text(x, y + 0.34, shortened(str(space), 7), size=17 * size, weight="bold", **text)
        axes.text(x, y + 0.72, label, size=(8.5 if "→" in label else 10) * size, **text)
    axes.set(xlim=(-0.02, across), ylim=(rows[-1] + 1, -0.03))
    axes.set_axis_off()
    return paper_of(axes)


def topics(deck: Deck, profile: Profile) -> pd.DataFrame:
    """A row per topic: its source, the letters that a turn covers, and the chance for each space."""
    chances = coverage(deck, profile)
    about = {"source": [standing(deck, t) for t in chances.index], "letters": chances.sum(axis=1, min_count=1)}
    return noted(pd.concat([pd.DataFrame(about, chances.index), chances], axis=1), deck, profile)


def draw_topics(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    known = now.dropna().sort_values("letters", ascending=False)
    if known.empty:
        return nothing_known()
    chances = known.iloc[:, 2:]
    ends = known.letters.iloc[[0, -1]].items()
    title = "A turn covers from " + " down to ".join(f"{n:.1f} letters for “{shortened(str(t))}”" for t, n in ends)
    axes = figure(title, f"More colour is likelier in 30 seconds. {now.attrs['note']}", left=0.33, bottom=0.07)
    axes.imshow(chances, HEAT, vmin=0, vmax=1, aspect="auto", interpolation="nearest")
    shown = np.unique(np.linspace(0, len(known) - 1, 16).round().astype(int))
    axes.set_yticks(shown, [f"{shortened(known.index[i])} ({known.source.iloc[i]})" for i in shown], size=8)
    name_spaces(axes, chances.columns, 8)
    return paper_of(axes)


def cards(deck: Deck, profile: Profile) -> pd.DataFrame:
    frame = card_letters(deck, profile)
    return noted(frame.assign(source=[standing(deck, topic) for topic in frame.topic]), deck, profile)


def draw_cards(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    known = now.dropna()
    if known.empty:
        return nothing_known()
    spread = known.groupby("card").letters.agg(["mean", "min", "max"]).sort_values("mean")
    place = pd.Series(np.arange(len(spread)), spread.index)
    means = spread["mean"]
    title = f"Card {means.index[0]} is hardest ({means.iloc[0]:.1f} letters a turn)"
    if len(means) > 1:
        title += f", and card {means.index[-1]} easiest ({means.iloc[-1]:.1f})"
    axes = figure(title, now.attrs["note"], left=0.08, bottom=0.14)
    axes.vlines(place, spread["min"], spread["max"], color=RULE, lw=min(4, 200 / len(place)))
    for source, rows in known.groupby("source"):
        colour = TROUBLE if source == "doubtful" else PALE
        marker = SOURCES[str(source)].marker
        axes.plot(place[rows.card], rows.letters, marker, ms=3.5, color=colour, label=f"topic ({source})")
    if before is not None:
        was = before.groupby("card").letters.mean().reindex(place.index)
        axes.plot(place, was.mask(np.isclose(was, means)), "o", ms=7, mfc="none", color=GHOST, label="last saved")
    axes.plot(place, means, "o", ms=4.5, color=MAIN, label="card's average")
    step = -(-len(place) // _MOST_LABELS)
    axes.set_xticks(place[::step], place.index[::step], size=8, rotation=90 if len(place) > 30 else 0)
    axes.set(xlabel="Cards, hardest first", ylabel="Letters covered in 30 seconds", xlim=(-1, len(place)))
    axes.set_ylim(0, known.letters.max() * 1.08 + 0.1)
    axes.legend(frameon=False, loc="lower right", ncols=4, fontsize=9, handletextpad=0.1, columnspacing=1)
    return paper_of(axes)


def last_letters(run: Run) -> pd.DataFrame:
    """By space, the share of won games in which the winner covered it last, or spent a free cover on it."""
    won = run.games[run.games.ending == "won"]
    spaces = pd.Index(board_of(run.deck).spaces, name="space")
    waits = [{*free, last} for free, last in zip(won.free_spaces, won.last_space)]
    counts = {"last": Counter(won.last_space), "last or free": Counter(space for wait in waits for space in wait)}
    frame = pd.DataFrame({name: [count[s] / (len(won) or 1) for s in spaces] for name, count in counts.items()}, spaces)
    frame[["low", "high"]] = [wilson(share, len(won) or 1) for share in frame["last or free"]]
    worst = list(frame["last or free"].loc[lambda shares: shares > 0].nlargest(3).index)
    held = sum(not wait.isdisjoint(worst) for wait in waits) / (len(won) or 1)
    unreached = reach(run.deck, run.players[0]).loc[lambda chances: chances == 0].index
    frame.attrs = {"worst": worst, "held": held, "games": len(won), "note": sources(run.deck), "never": list(unreached)}
    return frame


def draw_last_letters(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    worst = now.attrs["worst"]
    never = now.attrs["never"]
    shares = now["last or free"]
    if not now.attrs["games"]:
        cause = f"No known answer reaches {listed(never[:12])}. " if never else ""
        return empty("No simulated game was won", f"{cause}Allow more free covers, or ask for fewer spaces to win.")
    title = f"{listed(worst)} {'holds' if len(worst) == 1 else 'hold'} up {one_in(now.attrs['held'])}"
    note = f"{now.attrs['games']:,} simulated wins; whiskers show the 95% range. {now.attrs['note']}"
    axes = figure(title, note, left=0.11, bottom=0.08)
    was = _saved(before, "last or free", now)
    bars(axes, shares, PALE, "the winner needed a free cover")
    bars(axes, now["last"], MAIN, "the winner's last space")
    axes.vlines(range(len(now)), now.low, now.high, color=INK, lw=1)
    mark_saved(axes, was)
    return along_the_board(axes, now.index, "Share of games", max(now.high.max(), 0 if was is None else was.max()))


def _saved(before: pd.DataFrame | None, column: str, now: pd.DataFrame) -> pd.Series | None:
    return None if before is None or before[column].isna().all() else before[column].reindex(now.index)


def _headline(now: pd.DataFrame, moved: str) -> str:
    headline = moved or _hardest(now["30 s"])
    return f"A rough guess. {headline}" if now.attrs["rough"] else headline


def _hardest(chances: pd.Series) -> str:
    hardest = chances.nsmallest(3)
    verb = "are" if len(hardest) > 1 else "is"
    return f"{listed(hardest.index)} {verb} hardest: {one_in(hardest.iloc[0], 'turn')} covers {hardest.index[0]}"


def _changes(now: pd.Series, was: pd.Series) -> dict[str, list[str]]:
    """The spaces that changed most since the deck was saved."""
    change = now - was
    ways = {"easier": change[change > _VISIBLE].nlargest(3), "harder": change[change < -_VISIBLE].nsmallest(3)}
    return {way: list(spaces.index) for way, spaces in ways.items() if len(spaces)}


def _moved(now: pd.Series, was: pd.Series | None) -> str:
    moves = [] if was is None else [f"{listed(spaces)} got {way}" for way, spaces in _changes(now, was).items()]
    return "; ".join(moves) + " since saving" if moves else ""


def _percent(share: float) -> str:
    return f"{share:.1%}" if share < 0.0995 else f"{share:.0%}"


CHARTS = (
    Chart("letters", "Letters", letters, draw_letters),
    Chart("board", "Board", letters, draw_board),
    Chart("topics", "Topics × letters", topics, draw_topics),
    Chart("cards", "Cards", cards, draw_cards),
    Chart("last", "Letters left last", last_letters, draw_last_letters, simulated=True),
)
