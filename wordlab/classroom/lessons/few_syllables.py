"""Why do a few syllables do most of the work? A lesson on Syllable Chain."""

from collections import Counter
from functools import cache, partial
from heapq import nlargest

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from wordlab.charts.style import INK, MAIN, MUTED, PALE, RULE, TROUBLE, figure, paper_of
from wordlab.classroom.lessons.entries import Guesses, Truth
from wordlab.classroom.lessons.explorer import Explorer, Slider
from wordlab.core.deck import Deck
from wordlab.games.syllables.engine.odds import DEALS, playability, syllable_use
from wordlab.games.syllables.engine.search import words_made
from wordlab.widgets.pane import Factory
from wordlab.widgets.play.class_round import ClassRound

CARDS = 110
KINDS_OF_CARD = (5, 10, 15, 20, 30, 40, 50, 60, 75, 90, 110)
MOST_BARS = 40


def parts(deck: Deck) -> dict[str, Factory]:
    shares = syllable_shares(deck)

    def truth() -> Truth:
        top_ten = shares.head(10)
        percent = 100 * top_ten.sum()
        return Truth(percent, f"{percent:.0f} in 100: {', '.join(top_ten.index)}.")

    def chart(kinds: int, hand_size: int) -> Figure:
        return draw_variety(variety(deck, hand_size), kinds)

    commonest = Slider("The commonest", range(1, MOST_BARS + 1), 3)
    sliders = [Slider("Different syllables", KINDS_OF_CARD, CARDS), Slider("Cards in a hand", range(3, 13), 8)]
    return {
        "guess": partial(Guesses, truth=truth),
        "play": ClassRound,
        "count": partial(Explorer, chart=partial(draw_shares, shares), sliders=[commonest]),
        "simulate": partial(Explorer, chart=chart, sliders=sliders),
    }


def syllable_shares(deck: Deck) -> pd.Series:
    """Each syllable's share of all the syllables in the language's common words, commonest first."""
    use = pd.Series(dict(syllable_use(deck, "adult").most_common()))
    return use / use.sum()


@cache
def variety(deck: Deck, hand_size: int) -> pd.DataFrame:
    """For decks of only the commonest so many syllables: the chance that a hand has a word, and how many words."""
    shares = syllable_shares(deck)
    rows = {}
    for kinds in KINDS_OF_CARD:
        cards = [{"syllable": syllable, "count": n} for syllable, n in _shared_out(shares.head(kinds)).items()]
        trial = deck.with_table(cards).with_rules(hand_size=hand_size)
        rows[kinds] = playability(trial), len(words_made(trial, "adult"))
    return pd.DataFrame.from_dict(rows, orient="index", columns=["playable", "words"]).rename_axis("syllables")


def _shared_out(shares: pd.Series) -> Counter[str]:
    """One card each. Each further card goes to the syllable that would then have the most use per card."""
    claims = [(share / copies, str(syllable)) for syllable, share in shares.items() for copies in range(2, CARDS)]
    granted = nlargest(CARDS - len(shares), claims)
    return Counter([*shares.index, *(syllable for _, syllable in granted)])


def draw_shares(shares: pd.Series, most: int) -> Figure:
    verb = "does" if most == 1 else "do"
    title = f"{most} of {len(shares):,} syllables {verb} {shares.head(most).sum():.0%} of the work"
    axes = figure(title, "Counted in the commonest Filipino words of two syllables or more.", bottom=0.2)
    shown = shares.head(MOST_BARS)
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
    axes = figure(title, f"Each dot is a deck of {CARDS} cards, tried on {DEALS:,} hands: good to ±1 point.")
    axes.plot(decks.words, decks.playable, "o-", color=MAIN)
    axes.plot(words, playable, "o", color=TROUBLE, ms=14)
    for count, row in decks.iterrows():
        axes.annotate(str(count), (row.words, row.playable), (7, 7), textcoords="offset points", color=MUTED)
    axes.set(xlabel="Words that the deck can make", ylabel="Hands that have a word", ylim=(0, 1.1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(color=RULE)
    return paper_of(axes)
