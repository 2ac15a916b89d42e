"""The lessons' charts."""

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from wordlab.charts.style import GHOST, INK, MAIN, MUTED, PALE, RULE, TROUBLE, figure, paper_of
from wordlab.classroom.lessons import BOARDS, CARDS


def draw_waits(waits: pd.DataFrame, real: pd.DataFrame) -> Figure:
    total = waits.turns.iloc[-1]
    last = waits.turns.diff().iloc[-1]
    title = f"{len(waits)} letters take {total:.0f} turns, and the last one alone takes {last:.0f}"
    axes = figure(title, f"The average of {BOARDS:,} simulated boards, good to ±{waits.margin.max():.1f} turns.")
    axes.bar(waits.index, waits.turns, color=[TROUBLE if covered == len(waits) else MAIN for covered in waits.index])
    axes.plot(real.index, real.turns, "o--", color=GHOST, ms=4, label="The real game, with the whole board")
    axes.set(xlabel="Letters covered", ylabel="Turns so far", xlim=(0.3, len(real) + 0.7))
    axes.legend(frameon=False, loc="upper left")
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)


def draw_shares(shares: pd.Series, most: int) -> Figure:
    verb = "does" if most == 1 else "do"
    title = f"{most} of {len(shares):,} syllables {verb} {shares.head(most).sum():.0%} of the work"
    axes = figure(title, "Counted in the commonest Filipino words of two syllables or more.", bottom=0.2)
    shown = shares.head(40)
    axes.bar(range(len(shown)), shown, color=[MAIN if rank < most else PALE for rank in range(len(shown))])
    axes.set_xticks(range(len(shown)), shown.index, rotation=90)
    axes.axvline(most - 0.5, color=INK, ls="--", lw=1)
    axes.set(ylabel="Share of all syllables", xlabel=f"The {len(shown)} commonest syllables", xlim=(-1, len(shown)))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    return paper_of(axes)


def draw_variety(decks: pd.DataFrame, kinds: int) -> Figure:
    playable = decks.playable[kinds]
    words = decks.words[kinds]
    title = f"With {kinds} different syllables, {playable:.0%} of hands have a word, out of {words:,} words"
    axes = figure(title, f"Each dot is a deck of {CARDS} cards, tried on 10,000 hands: good to ±1 point.")
    axes.plot(decks.words, decks.playable, "o-", color=MAIN)
    axes.plot(words, playable, "o", color=TROUBLE, ms=14)
    for count, row in decks.iterrows():
        axes.annotate(str(count), (row.words, row.playable), (7, 7), textcoords="offset points", color=MUTED)
    axes.set(xlabel="Words that the deck can make", ylabel="Hands that have a word", ylim=(0, 1.1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(color=RULE)
    return paper_of(axes)


def draw_samples(classes: pd.DataFrame) -> Figure:
    truth = classes.attrs["truth"]
    sure = (classes.low > 0.5) | (classes.high < 0.5)
    title = f"After {classes.attrs['games']:,} games, {sure.sum()} of {len(classes)} classes can say that it is unfair"
    axes = figure(title, "A bar is one class's 95% range. It shows unfairness when it stays clear of 50%.")
    for chosen, colour, marker in ((classes[sure], TROUBLE, "D"), (classes[~sure], MAIN, "o")):
        whiskers = [chosen.value - chosen.low, chosen.high - chosen.value]
        axes.errorbar(chosen.index + 1, chosen.value, whiskers, fmt=marker, color=colour, lw=2)
    axes.axhline(0.5, color=INK, lw=1.2, label="Fair")
    axes.axhline(truth, color=MUTED, ls="--", lw=1.2, label=f"Over 100,000 games: {truth:.0%} (±0.3 points)")
    axes.set(xlabel="Class", ylabel="Games won by the starter", ylim=(0, 1))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(frameon=False, loc="lower right", ncols=2)
    return paper_of(axes)
