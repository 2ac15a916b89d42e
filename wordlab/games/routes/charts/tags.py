"""What a set's tags pay, and how many are vowels."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from wordlab.charts.pieces import Before, chip
from wordlab.charts.style import GHOST, MAIN, PALE, RULE, TROUBLE, empty, figure, paper_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.amounts import amount
from wordlab.games.routes.charts.parts import NO_TAGS
from wordlab.games.routes.engine.coverage import supply
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.words.anagrams import BLANK, members
from wordlab.words.phrases import shortened

MOST_TAGS = 80
MISPRICED = 0.35  # the gap between a letter's rank by points and by hardness, as a share of all
LANES = (0, 0.33, -0.33)  # in points, above and below a tag's own
CLOSE = 1.2  # tags whose rarities differ by less than this factor would overlap
ABOUT_RIGHT = 0.06  # the gap between two shares of vowels
RARITIES = (1, 2, 5, 10, 20, 50, 100, 1000, 10_000)


def points(deck: Deck, player: Profile) -> pd.DataFrame:
    """A row per tag: its points, and the share of known words that hold it."""
    tags = supply(deck, player).query("count > 0").drop(index=BLANK, errors="ignore")
    return tags[["points", "word_share", "single"]].rename_axis("tag")


def draw_points(tags: pd.DataFrame, before: Before = None) -> Figure:
    if tags.empty:
        return empty(*NO_TAGS)
    tags = tags.assign(one_in=1 / tags.word_share.clip(lower=1e-4)).nlargest(MOST_TAGS, "one_in")
    title, mispriced = _verdict(tags[tags.single])
    axes = figure(title, "Single letters have the stronger colour. Further right is harder to use.")
    for _, level in tags.sort_values("one_in").groupby("points"):
        _draw_level(axes, level, mispriced)

    low = tags.one_in.min() / 1.3
    high = tags.one_in.max() * 1.3
    ticks = [rarity for rarity in RARITIES if low <= rarity <= high]
    axes.set(xscale="log", xlim=(low, high), xlabel="Known words that hold the tag")
    axes.set_xticks(ticks, [f"1 in {rarity:,}" for rarity in ticks])
    axes.set(ylim=(tags.points.min() - 0.7, tags.points.max() + 0.7), ylabel="Points")
    axes.minorticks_off()
    axes.yaxis.set_major_locator(MaxNLocator(8, integer=True))
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)


def _draw_level(axes: Axes, level: pd.DataFrame, mispriced: str) -> None:
    """The tags that pay the same, from left to right. One that is close to the last steps into another lane."""
    last_in_lane = dict.fromkeys(LANES, 0.0)
    for tag, row in level.to_dict("index").items():
        clear_of = row["one_in"] / CLOSE
        lift = min(LANES, key=lambda lane: max(last_in_lane[lane], clear_of))
        last_in_lane[lift] = row["one_in"]
        usual = MAIN if row["single"] else PALE
        colour = TROUBLE if tag == mispriced else usual
        chip(axes, row["one_in"], row["points"] + lift, shortened(str(tag), 4), colour)


def _verdict(singles: pd.DataFrame) -> tuple[str, str]:
    """The title, and the letter that it blames, if any."""
    if singles.points.nunique() < 2:
        return "Every letter pays the same, however hard it is", ""
    gaps = (singles.points.rank(pct=True) - singles.one_in.rank(pct=True)).round(6)
    letter = str(gaps.abs().idxmax())
    if abs(gaps[letter]) <= MISPRICED:
        return "Harder letters pay more points", ""
    how = "much" if gaps[letter] > 0 else "little"
    return f"{letter} pays too {how} for how hard it is to use", letter


def vowels(deck: Deck, player: Profile) -> pd.DataFrame:
    """The share of vowels on the tags and in the codes, beside that in known words."""
    box = box_of(deck)
    speller = speller_of(deck)
    groups = {"All tags": box.tags, "Single letters": box.singles, "Airport codes": box.codes}
    shares = {name: speller.vowel_share(tags) for name, tags in groups.items() if speller.text(tags)}
    known = members(speller.index.known(player.vocabulary))
    if len(known):
        shares["Known words"] = speller.index.vowels[known].sum() / speller.index.lengths[known].sum()
    return pd.DataFrame({"vowels": pd.Series(shares, dtype=float)}).rename_axis("letters")


def draw_vowels(shares: pd.DataFrame, before: Before = None) -> Figure:
    if "All tags" not in shares.index:
        return empty(*NO_TAGS)
    have = shares.vowels["All tags"]
    need = shares.vowels.get("Known words", np.nan)
    verdict = "about what words need" if abs(have - need) < ABOUT_RIGHT else f"where words need {amount(need, 'share')}"
    axes = figure(f"{have:.0%} of the letters on tags are vowels, {verdict}", "Y counts as a consonant.", left=0.17)
    colours = [PALE if name == "Known words" else MAIN for name in shares.index]
    bars = axes.barh(shares.index, shares.vowels, 0.6, color=colours)
    axes.bar_label(bars, fmt="{:.0%}", padding=4)
    if before is not None:
        axes.barh(shares.index, before.vowels.reindex(shares.index), 0.6, fill=False, ec=GHOST, ls="--")
    axes.set(xlabel="Share of letters that are vowels", xlim=(0, max(0.6, shares.vowels.max() * 1.1)))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.invert_yaxis()
    return paper_of(axes)
