"""Air Routes charts: how letters and airports fit, and what happens in the air."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from wordlab.charts.base import Chart
from wordlab.charts.style import GHOST, HEAT, INK, MAIN, PALE, RULE, TROUBLE, amount, empty, figure, one_in, paper_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.measures import estimate
from wordlab.games.routes.charts.runs import RUN_CHARTS, Before, label_bars, some
from wordlab.games.routes.engine.board import ALL_EDGES, Cell
from wordlab.games.routes.engine.checks import errors
from wordlab.games.routes.engine.coverage import coverage, dead_hand_chance, supply
from wordlab.games.routes.engine.flights import Sky, best_flight
from wordlab.games.routes.engine.play import AirRoutes
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.words.anagrams import members
from wordlab.words.phrases import counted, shortened

MOST_BARS, SAMPLE_BOARDS = 40, 16
NO_TAGS = "There are no tags yet", "Type some in the Tags table, or press “Suggest counts and points”."
NO_AIRPORTS = "There are no airports and letters to match yet", "Add tags, and pick some real airports."


def _legend(axes: Axes) -> None:
    axes.legend(
        frameon=False, ncols=4, loc="upper center", bbox_to_anchor=(0.5, -0.08), fontsize=9.5, columnspacing=1.2
    )


def _label(axes: Axes, x: float, y: float, text: str, colour: str) -> None:
    tile = {"boxstyle": "round,pad=0.16", "fc": colour, "lw": 0}
    axes.text(x, y, text, ha="center", va="center", size=7.5, color=INK if colour == PALE else "white", bbox=tile)


def letters(deck: Deck, player: Profile) -> pd.DataFrame:
    singles = supply(deck, player).query("single and count > 0")
    frame = singles[["count", "places"]].sort_index().rename_axis("letter").assign(player=player.vocabulary)
    fits, codes = speller_of(deck).fits, dict.fromkeys(airport.code for airport in box_of(deck).airports)
    held = set(frame.index) - {"?"}
    frame.attrs["dead_airports"] = [code for code in codes if held.isdisjoint(fits(code, (), player.vocabulary))]
    return frame


def draw_letters(tags: pd.DataFrame, before: Before = None) -> Figure:
    if tags.empty:
        return empty(*NO_TAGS)
    crowding = (tags["count"] / tags.places.clip(lower=0.01)).sort_values(ascending=False, kind="stable")
    dead, crowded, worst = tags.index[tags.places == 0], crowding.index[crowding > 1], crowding.index[0]
    squeeze = f"{counted(tags['count'][worst], 'tag')} for {counted(tags.places[worst], 'airport')}"
    title = f"Every letter has room. {worst} has least: {squeeze}"
    if len(dead):
        title = f"{some(list(dead))} {'fit' if len(dead) > 1 else 'fits'} no airport as a first drop"
    elif codes := tags.attrs.get("dead_airports"):
        title = f"{some(codes)} {'take' if len(codes) > 1 else 'takes'} no letter at all"
    elif len(crowded):
        title = f"{some(list(crowded))} {'have' if len(crowded) > 1 else 'has'} more tags than airports to take them"
    note = f"An airport takes a letter if its code and that letter make a word at the {tags.player.iloc[0]} level."
    axes, tags = figure(title, note, left=0.08, bottom=0.17), tags[tags.index.isin(crowding.index[:MOST_BARS])]
    x, trouble = np.arange(len(tags)), tags.index.isin(crowded)
    # Lines rather than bars: one artist for them all keeps a redraw quick.
    thick = min(330 / len(tags), 30)
    axes.vlines(x, 0, tags.places, color=PALE, lw=thick, label="Airports that take it")
    axes.vlines(x[~trouble], 0, tags["count"][~trouble], color=MAIN, lw=thick / 2, label="Tags")
    if trouble.any():
        axes.vlines(x[trouble], 0, tags["count"][trouble], color=TROUBLE, lw=thick / 2)
        axes.plot(x[trouble], tags["count"][trouble], "v", color=TROUBLE, mec="white", ms=9, label="Too many tags")
    if before is not None:
        saved = before.reindex(tags.index)[["count", "places"]]
        moved = saved.where(saved != tags[["count", "places"]]).to_numpy(float)
        axes.plot(np.repeat(x, 2), moved.ravel(), "_", color=GHOST, ms=thick + 3, mew=2, label="Last saved")
    axes.set_ylim(0, None)
    _legend(axes)
    return label_bars(axes, list(tags.index), "Tags, or airports")


def draw_airports(words: pd.DataFrame, before: Before = None) -> Figure:
    if words.empty:
        return empty(*NO_AIRPORTS)
    taken = (words > 0).sum(axis=1).sort_values(kind="stable")
    title = f"Every airport takes a first drop, from {taken.iloc[0]} letters at {shortened(taken.index[0], 8)} "
    title += f"to {taken.iloc[-1]} at {shortened(taken.index[-1], 8)}"
    if len(dead := taken.index[taken == 0]):
        title = f"{some(list(dead))} {'take' if len(dead) > 1 else 'takes'} no first drop at all"
    shown = words.loc[taken.index[:70], words.columns[:MOST_BARS]]
    part = f" These are the {len(shown)} that take fewest letters." * (len(shown) < len(words))
    axes = figure(title, f"Stronger squares have more words; blank ones have none.{part}", left=0.04, bottom=0.08)
    cells = np.ma.masked_equal(shown.to_numpy().T, 0)
    axes.pcolormesh(cells, cmap=HEAT, vmin=-0.5, vmax=4, edgecolors="white", lw=0.4)
    axes.set_xticks(np.arange(len(shown)) + 0.5, [shortened(code, 4) for code in shown.index], rotation=90, size=6.5)
    axes.set_yticks(np.arange(shown.shape[1]) + 0.5, list(shown.columns), size=7)
    axes.invert_yaxis()
    return paper_of(axes)


def chains(deck: Deck, player: Profile) -> pd.DataFrame:
    box, speller = box_of(deck), speller_of(deck)
    found = {a.code: speller.longest_chain(a.code, box.singles, player.vocabulary) for a in box.airports}
    rows = [(len(words), ", ".join(words).upper()) for words in found.values()]
    return pd.DataFrame(rows, pd.Index(list(found), name="code"), ["drops", "words"])


def draw_chains(found: pd.DataFrame, before: Before = None) -> Figure:
    if found.empty:
        return empty(*NO_AIRPORTS)
    best = str(found.drops.idxmax())
    title = (
        f"The middle airport allows {found.drops.median():.0f} drops in a row, and {best} allows {found.drops.max()}"
    )
    axes = figure(title, f"The longest chain found for each airport. {best}: {found.words[best] or 'none'}.", left=0.03)
    groups = found.groupby("drops").groups
    rows = max(8, min(max(map(len, groups.values())), 14))
    for drops, group in groups.items():
        codes = [shortened(str(code), 4) for code in group]
        codes = codes if len(codes) <= 2 * rows else [*codes[: 2 * rows - 1], f"+{len(codes) - 2 * rows + 1}"]
        for n, code in enumerate(codes):
            across = (n // rows - 0.5) * 0.46 * (len(codes) > rows)
            _label(axes, int(str(drops)) + across, n % rows + 0.6, code, MAIN if drops else TROUBLE)
    axes.set(xlim=(-0.6, found.drops.max() + 0.6), ylim=(0, rows + 0.3), yticks=[], xlabel="Drops in a row")
    axes.set_xticks(range(found.drops.max() + 1))
    return paper_of(axes)


def dead_hands(deck: Deck, player: Profile) -> pd.DataFrame:
    hand, tags = deck.rules["hand_size"], supply(deck, player)
    dead = tags.query("single and count > 0 and places == 0").index
    sizes = pd.Index(sorted({*range(1, 31), hand}) if box_of(deck).singles else [], name="hand")
    chances = [dead_hand_chance(tags, size) for size in sizes]
    return pd.DataFrame({"chance": chances, "dealt": sizes == hand, "dead_letters": some(list(dead))}, sizes)


def draw_dead_hands(hands: pd.DataFrame, before: Before = None) -> Figure:
    if hands.empty:
        return empty(*NO_TAGS)
    dealt, dead = hands[hands.dealt], hands.dead_letters.iloc[0]
    title = f"With {dealt.index[0]} tags, a letter that fits nowhere is in {one_in(dealt.chance.iloc[0], 'hand')}"
    axes = figure(title, f"Worked out exactly from the counts. Letters that no airport takes first: {dead or 'none'}.")
    if before is not None:
        axes.plot(before.chance, color=GHOST, ls="--", label="Last saved")
    axes.plot(hands.chance, color=TROUBLE if dead else MAIN, lw=2.5, clip_on=False)
    axes.plot(dealt.chance, "o", color=INK, ms=8, clip_on=False, label="Your hand size")
    axes.set(xlabel="Tags in a hand", ylabel="Hands with a dead letter", ylim=(0, 1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="y", color=RULE)
    axes.legend(frameon=False)
    return paper_of(axes)


def points(deck: Deck, player: Profile) -> pd.DataFrame:
    tags = supply(deck, player).query("count > 0").drop(index="?", errors="ignore")
    return tags[["points", "word_share", "single"]].rename_axis("tag")


def draw_points(tags: pd.DataFrame, before: Before = None) -> Figure:
    if tags.empty:
        return empty(*NO_TAGS)
    tags = tags.assign(one_in=1 / tags.word_share.clip(lower=1e-4)).nlargest(80, "one_in")
    singles = tags[tags.single]
    gaps = (singles.points.rank(pct=True) - singles.one_in.rank(pct=True)).round(6)
    odd = str(gaps.abs().idxmax()) if len(gaps) else ""
    title = "Harder letters pay more points"
    if singles.points.nunique() < 2:
        title = "Every letter pays the same, however hard it is"
    elif abs(gaps[odd]) > 0.35:
        title = f"{odd} pays too {'much' if gaps[odd] > 0 else 'little'} for how hard it is to use"
    axes = figure(title, "Single letters are dark, and pairs are pale. Further right is harder to use.")
    for _, level in tags.sort_values("one_in").groupby("points"):
        lanes = dict.fromkeys((0, 0.33, -0.33), 0.0)  # each one's last tag, so that neighbours step aside
        for tag, row in level.to_dict("index").items():
            lift = min(lanes, key=lambda lane: max(lanes[lane], row["one_in"] / 1.2))
            lanes[lift] = row["one_in"]
            mispriced = title.startswith(f"{tag} pays")
            colour = TROUBLE if mispriced else MAIN if row["single"] else PALE
            _label(axes, row["one_in"], row["points"] + lift, shortened(str(tag), 4), colour)
    axes.set(xscale="log", xlim=(tags.one_in.min() / 1.3, tags.one_in.max() * 1.3), ylabel="Points")
    ticks = [
        n for n in (1, 2, 5, 10, 20, 50, 100, 1000, 10_000) if tags.one_in.min() / 1.3 <= n <= tags.one_in.max() * 1.3
    ]
    axes.set_xticks(ticks, [f"1 in {n:,}" for n in ticks])
    axes.set(ylim=(tags.points.min() - 0.7, tags.points.max() + 0.7), xlabel="Known words that hold the tag")
    axes.minorticks_off()
    axes.yaxis.set_major_locator(MaxNLocator(8, integer=True))
    axes.grid(axis="y", color=RULE)
    return paper_of(axes)


def vowels(deck: Deck, player: Profile) -> pd.DataFrame:
    box, speller = box_of(deck), speller_of(deck)
    texts = {"All tags": box.tags, "Single letters": box.singles, "Airport codes": [a.code for a in box.airports]}
    shares = {name: speller.vowel_share(tags) for name, tags in texts.items() if speller.text(tags)}
    index = speller.index
    if len(known := members(index.known(player.vocabulary))):
        shares["Known words"] = index.vowels[known].sum() / index.lengths[known].sum()
    return pd.DataFrame({"vowels": pd.Series(shares, dtype=float)}).rename_axis("letters")


def draw_vowels(shares: pd.DataFrame, before: Before = None) -> Figure:
    if "All tags" not in shares.index:
        return empty(*NO_TAGS)
    have, need = shares.vowels["All tags"], shares.vowels.get("Known words", np.nan)
    verdict = "about what words need" if abs(have - need) < 0.06 else f"where words need {amount(need, 'share')}"
    axes = figure(f"{have:.0%} of the letters on tags are vowels, {verdict}", "Y counts as a consonant.", left=0.17)
    colours = [PALE if name == "Known words" else MAIN for name in shares.index]
    axes.bar_label(axes.barh(shares.index, shares.vowels, 0.6, color=colours), fmt="{:.0%}", padding=4)
    if before is not None:
        axes.barh(shares.index, before.vowels.reindex(shares.index), 0.6, fill=False, ec=GHOST, ls="--")
    axes.set(xlabel="Share of letters that are vowels", xlim=(0, max(0.6, shares.vowels.max() * 1.1)))
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.invert_yaxis()
    return paper_of(axes)


def reach(deck: Deck, player: Profile) -> pd.DataFrame:
    """A row per sample board: the airports that a plane can reach from home in a turn, with 0, 1, 2… tile changes."""
    deck = deck.with_rules(layout="board", mode="collect")
    if any(errors(deck, 2)):
        return pd.DataFrame()
    laid = [AirRoutes(deck, "ab", seed, logged=False).board for seed in range(SAMPLE_BOARDS)]
    changes, spaces = range(min(deck.rules["tile_changes"], 4) + 1), deck.rules["flight"]
    return pd.DataFrame(
        {str(n): [_in_reach(Sky(b, b.homes[0], ALL_EDGES, spaces, n, (), ())) for b in laid] for n in changes}
    )


def _in_reach(sky: Sky) -> int:
    landings = {sky.start}

    def note(cell: Cell, dropped: tuple[str, ...]) -> tuple[float, tuple[str, ...], float]:
        landings.add(cell)
        return 0, (), 0

    best_flight(sky, note, width=10**6)
    return len(landings) - 1


def draw_reach(counts: pd.DataFrame, before: Before = None) -> Figure:
    if counts.empty:
        return empty("No board can be laid out yet", "The Check tab says what the set needs to fill its frame.")
    means = counts.mean()
    title = f"A plane can reach about {means.iloc[-1]:.0f} airports in a turn"
    title += f", and {means.iloc[0]:.0f} without changing a tile" * (len(means) > 1)
    axes = figure(
        title,
        f"Each dot is a flight from home on one of {len(counts)} sample boards. Whiskers: the average's 95% range.",
    )
    for x, (_, reached) in enumerate(counts.items()):
        mean, low, high = estimate(reached.to_numpy(float), np.ones(len(reached)))
        axes.plot(x + np.linspace(-0.25, 0.25, len(reached)), reached, "o", color=PALE, clip_on=False)
        axes.errorbar(x, mean, [[mean - low], [high - mean]], fmt="D", color=MAIN, capsize=6)
    axes.set(xlabel="Route tiles changed first", ylim=(0, None))
    return label_bars(axes, list(counts), "Airports in reach")


CHARTS = (
    Chart("letters", "Letters", letters, draw_letters),
    Chart("airports", "Dead airports", coverage, draw_airports),
    Chart("chains", "Chains of drops", chains, draw_chains),
    Chart("hands", "Dead hands", dead_hands, draw_dead_hands),
    Chart("points", "Points", points, draw_points),
    Chart("vowels", "Vowels", vowels, draw_vowels),
    Chart("reach", "Reach", reach, draw_reach),
    *RUN_CHARTS,
)
