"""Predicted against observed, and what a proposed fix would change."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from wordlab.charts.base import Chart
from wordlab.charts.style import GHOST, INK, MAIN, MUTED, PALE, RULE, empty, figure, paper_of
from wordlab.core.deck import Deck
from wordlab.core.learning import hunt, unlearnt
from wordlab.core.profile import Profile
from wordlab.core.recall import fluency
from wordlab.core.rounds import Round
from wordlab.experiments.measures import wilson
from wordlab.games.topics.charts.deck import sources
from wordlab.games.topics.engine.coverage import card_letters, reach
from wordlab.words.phrases import listed, shortened
from wordlab.words.speaker import chance


def whom(profile: Profile) -> str:
    return (
        f"{'a' if profile.name == 'child' else 'an'} {profile.name}"
        if profile == Profile(profile.name)
        else "your group"
    )


def outcomes(deck: Deck, profile: Profile, rounds: Sequence[Round]) -> pd.DataFrame:
    """A row for each space that a round with a known topic needed: its predicted chance, and what happened."""
    before = "" if unlearnt(deck) == deck else ", before learning"
    deck, rows = unlearnt(deck), []
    for number, played in enumerate(rounds, 1):
        rates, boost = hunt(deck, played, profile, profile.hunting)
        covered, chances = played.covered(deck), chance(rates * boost * fluency(profile), played.seconds)
        rows += [(number, played.topic, s, p, s in covered) for s, p in zip(played.needed, chances)]
    frame = pd.DataFrame(rows, columns=["round", "topic", "space", "predicted", "observed"])
    unknown = len(rounds) - frame["round"].nunique()
    known = sources(deck.with_table(list(frame.topic.unique()))) if rows else ""
    left_out = f" {unknown:,} {'rounds' if unknown > 1 else 'round'} with no prediction left out." if unknown else ""
    frame.attrs["note"] = f"Predicted for {whom(profile)}{before}. {known}{left_out}"
    frame.attrs["spaces"] = list(dict.fromkeys(space for played in rounds for space in played.board))
    return frame


def by_space(deck: Deck, profile: Profile, rounds: Sequence[Round]) -> pd.DataFrame:
    """By space, the share of the rounds that needed it in which it was covered, with a 95% range."""
    found = outcomes(deck, profile, rounds)
    rows = {
        space: (len(its), its.predicted.mean(), its.observed.mean(), *wilson(its.observed.mean(), len(its)))
        for space in found.attrs["spaces"]
        if len(its := found[found.space == space])
    }
    frame = pd.DataFrame(list(rows.values()), list(rows), ["rounds", "predicted", "observed", "low", "high"])
    frame.attrs["note"] = found.attrs["note"]
    return frame.rename_axis("space")


def draw_by_space(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if now.empty:
        return _no_prediction()
    # A 95% range misses one space in 20 by luck, so the title names only wider gaps.
    gap = (now.observed - now.predicted) / np.sqrt((now.predicted * (1 - now.predicted) + 1 / now.rounds) / now.rounds)
    ways = {"more": gap[gap > 2.5].nlargest(3), "less": gap[gap < -2.5].nsmallest(3)}
    odd = [f"{listed(spaces.index)} came up {way} often" for way, spaces in ways.items() if len(spaces)]
    few = f"No letter stands out yet, but {now.rounds.max()} is too few rounds to tell"
    same = few if now.rounds.max() < 20 else "No letter is further from its prediction than luck allows"
    axes = figure(", and ".join(odd) + " than predicted" if odd else same, now.attrs["note"], left=0.09, bottom=0.08)
    x = np.arange(len(now))
    axes.bar(x, now.predicted, 0.76, color=PALE, label="predicted")
    axes.vlines(x, now.low, now.high, color=INK, lw=1)
    axes.plot(x, now.observed, "o", color=INK, ms=5, clip_on=False, label="observed, with its 95% range")
    return _along_the_board(axes, now.index, "Rounds that covered it", now[["high", "predicted"]].max().max())


def by_topic(deck: Deck, profile: Profile, rounds: Sequence[Round]) -> pd.DataFrame:
    """By topic, the spaces that a round covered on average."""
    found = outcomes(deck, profile, rounds)
    each = found.groupby(["topic", "round"])[["predicted", "observed"]].sum().astype(float).groupby("topic")
    frame = each.mean().assign(rounds=each.size())
    frame.attrs["variance"] = (found.predicted * (1 - found.predicted)).sum() / (found.predicted.sum() or 1)
    frame.attrs["note"] = found.attrs["note"]
    return frame


def draw_by_topic(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if now.empty:
        return _no_prediction()
    seen, expected = (np.average(now[column], weights=now.rounds) for column in ("observed", "predicted"))
    title = f"A round covered {seen:.1f} spaces on average; {expected:.1f} were predicted"
    axes, top = figure(title, now.attrs["note"], left=0.08), now[["predicted", "observed"]].max().max() * 1.1 + 0.5
    line = np.linspace(0, top)
    luck = 1.96 * np.sqrt(now.attrs["variance"] * line)
    axes.fill_between(line, line - luck, line + luck, color=RULE, alpha=0.6, lw=0, label="a single round's usual luck")
    axes.plot(line, line, color=GHOST, lw=1, label="as predicted")
    sizes = 24 * np.sqrt(now.rounds)
    axes.scatter(now.predicted, now.observed, sizes, MAIN, alpha=0.75, lw=0, label="a topic (larger: more rounds)")
    surprise = (now.observed - now.predicted) * np.sqrt(now.rounds / (now.predicted + 1))
    for topic in {surprise.idxmax(), surprise.idxmin()}:
        at, left = (now.predicted[topic], now.observed[topic]), now.predicted[topic] > 0.7 * top
        place = {"xytext": (-7 if left else 7, 0), "textcoords": "offset points", "ha": "right" if left else "left"}
        axes.annotate(shortened(str(topic), 30), at, va="center", size=9, color=INK, **place)  # type: ignore[arg-type]
    axes.set(xlim=(0, top), ylim=(-0.3, top), xlabel="Predicted spaces a round", ylabel="Observed spaces a round")
    axes.legend(frameon=False, loc="upper left", fontsize=9)
    return paper_of(axes)


def reach_change(deck: Deck, profile: Profile, proposed: Deck) -> pd.DataFrame:
    frame = pd.DataFrame({"now": reach(deck, profile), "after": reach(proposed, profile)}).fillna(0)
    frame.attrs["note"] = f"Predicted for {whom(profile)} in 30 seconds, hardest first. {sources(proposed)}"
    return frame.sort_values("now", kind="stable")


def draw_reach_change(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    was, will, shown = now.now.head(5).mean(), now.after.head(5).mean(), now.head(12)
    title = f"The hardest spaces ({listed(now.index[:5])}) would go from {was:.1%} of turns to {will:.1%}"
    axes, x = figure(title, now.attrs["note"], left=0.09, bottom=0.08), np.arange(len(shown))
    for offset, column, colour, label in ((-0.21, "now", GHOST, "now"), (0.21, "after", MAIN, "with the change")):
        bars = axes.bar(x + offset, shown[column], 0.4, color=colour, label=label)
        axes.bar_label(
            bars, [f"{v * 100:.{int(v < 0.0995)}f}" for v in shown[column]], size=8.5, color=MUTED, padding=1
        )
    return _along_the_board(axes, shown.index, "Chance that a turn covers it", shown.max().max())


def card_change(deck: Deck, profile: Profile, proposed: Deck) -> pd.DataFrame:
    """Each card's average letters a turn, hardest first."""
    means = (card_letters(d, profile).groupby("card").letters.mean().dropna().sort_values() for d in (deck, proposed))
    frame = pd.DataFrame({name: m.reset_index(drop=True) for name, m in zip(("now", "after"), means)})
    frame.attrs["note"] = f"Predicted for {whom(profile)}. {sources(deck)}"
    return frame


def _span(letters: pd.Series) -> str:
    low, high = f"{letters.min():.1f}", f"{letters.max():.1f}"
    return low if low == high else f"{low} to {high}"


def draw_card_change(now: pd.DataFrame, before: pd.DataFrame | None = None) -> Figure:
    if now.empty:
        return empty("No card can be measured", "The topics are unknown. Type or import their answers.")
    title = f"Cards would give {_span(now.after)} letters a turn; now they give {_span(now.now)}"
    axes = figure(title, now.attrs["note"], left=0.08)
    axes.plot(now.index + 1, now.now, "o", ms=7, mfc="none", color=GHOST, label="now")
    axes.plot(now.index + 1, now.after, "o", ms=4, color=MAIN, label="dealt evenly")
    axes.set(xlabel="Cards, hardest first", ylabel="Average letters in 30 seconds")
    axes.set_ylim(max(now.min().min() - 1, 0), now.max().max() + 1)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.grid(axis="y", color=RULE)
    axes.legend(frameon=False, loc="lower right", ncols=2, fontsize=9)
    return paper_of(axes)


def _no_prediction() -> Figure:
    return empty("wordlab has no prediction for these topics", "Learn from playtests to give them their first answers.")


def _along_the_board(axes: Axes, spaces: pd.Index, label: str, top: float) -> Figure:
    top = max(top, 0.05)
    axes.set_xticks(range(len(spaces)), [shortened(space, 5) for space in spaces], size=10 * min(1, 30 / len(spaces)))
    axes.set(xlim=(-0.7, len(spaces) - 0.3), ylim=(0, top * 1.16), ylabel=label)
    axes.set_yticks([tick for tick in MaxNLocator(5, steps=[1, 2, 5, 10]).tick_values(0, top) if tick <= top * 1.05])
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.grid(axis="y", color=RULE)
    axes.legend(frameon=False, loc="upper left", ncols=2, fontsize=9, borderaxespad=0)
    return paper_of(axes)


BY_SPACE = Chart("playtest letters", "By letter", by_space, draw_by_space)
BY_TOPIC = Chart("playtest topics", "By topic", by_topic, draw_by_topic)
REACH_CHANGE = Chart("suggested topics", "Suggest topics", reach_change, draw_reach_change)
CARD_CHANGE = Chart("even cards", "Deal cards evenly", card_change, draw_card_change)
