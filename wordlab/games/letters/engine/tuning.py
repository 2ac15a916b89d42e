"""How the tuner may change a set: its counts, or its points."""

from collections import Counter
from collections.abc import Iterator, Mapping

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.tables import Row
from wordlab.experiments.changes import Free, Swap, piece
from wordlab.games.letters.engine.errors import errors
from wordlab.games.letters.engine.suggestions import letter_shares
from wordlab.games.letters.engine.tables import MOST_POINTS, MOST_TILES, Tile, rows_of, tiles_of
from wordlab.games.letters.engine.worth import fair_points, short_look
from wordlab.words.anagrams import BLANK
from wordlab.words.distribution import points_by_rarity

MOST_SWAPS = 40
EASIER = 1.5  # powers of a letter's share of words
HARDER = 0.3
BAG_SIZES = (0.5, 0.75, 1.25, 1.5, 1.75, 2, 2.5, 3)  # times the present one


def paths(deck: Deck, table: str, player: Profile, free: Free, variety: bool) -> Iterator[list[Swap]]:
    """Counts towards the language's, past them either way, or all in proportion, which sets a game's length.

    Points towards what tiles are worth, or up, or down.
    """
    if table != "tiles" or not tiles_of(deck).lexicon.known("adult"):
        return
    rows = {row["letters"]: row for row in deck.rows() if len(rows_of(deck, row["letters"])) == 1}
    rows = {tile: row for tile, row in rows.items() if tile != BLANK and free(tile)}
    for power in (1, EASIER, HARDER):
        yield list(_recounting(deck, rows, power, free, variety))
    in_play = {tile: row for tile, row in rows.items() if row["count"]}
    for factor in BAG_SIZES:
        if tiles_of(deck).counts.total() * factor <= MOST_TILES:
            yield _resizing(in_play, factor)
    yield _repricing(in_play, _fairer_points(deck, player))
    yield _repricing(in_play, {tile: row["points"] + 1 for tile, row in in_play.items()})
    yield _repricing(in_play, {tile: (row["points"] + 1) // 2 for tile, row in in_play.items()})


def _fairer_points(deck: Deck, player: Profile) -> dict[Tile, int]:
    """For the tiles that are clearly worth more, or less, than the usual one."""
    worth = short_look(deck, player, players=1 if errors(deck, 2) else 2)
    astray = worth[(worth.worth_low > worth.usual_worth) | (worth.worth_high < worth.usual_worth)]
    return {str(tile): fair_points(row) or int(row.points) for tile, row in astray.iterrows()}


def _recounting(deck: Deck, rows: Mapping[Tile, Row], power: float, free: Free, variety: bool) -> Iterator[Swap]:
    """One tile at a time, from the letter most in surplus to the one most lacking. For variety, none leaves the set."""
    shares = letter_shares(deck)
    points = points_by_rarity(shares)
    absent = [tile for tile in shares if free(tile) and not rows_of(deck, tile)]
    pieces = {tile: piece(row) for tile, row in rows.items() if tile in shares}
    pieces |= {tile: {"letters": tile, "points": points[tile]} for tile in absent}
    counts = Counter({tile: rows[tile]["count"] for tile in pieces if tile in rows})
    weights = {tile: shares[tile] ** power for tile in pieces}
    wanted = {tile: counts.total() * weight / sum(weights.values()) for tile, weight in weights.items()}
    surplus = {tile: counts[tile] - wanted[tile] for tile in pieces}
    kept = 1 if variety else 0
    for _ in range(MOST_SWAPS):
        spare = [tile for tile in pieces if surplus[tile] > 0.5 and counts[tile] > kept]
        lacking = [tile for tile in pieces if surplus[tile] < -0.5]
        if not (spare and lacking):
            return
        old = max(spare, key=surplus.__getitem__)
        new = min(lacking, key=surplus.__getitem__)
        counts[old] -= 1
        surplus[old] -= 1
        surplus[new] += 1
        yield Swap("tiles", [pieces[old]], [pieces[new]])


def _resizing(rows: Mapping[Tile, Row], factor: float) -> list[Swap]:
    """One change, since a part of it would upset the mix of letters. Every tile keeps a copy."""
    counts = {tile: max(1, round(row["count"] * factor)) for tile, row in rows.items()}
    old = [row for tile, row in rows.items() if counts[tile] != row["count"]]
    new = [row | {"count": counts[row["letters"]]} for row in old]
    return [Swap("tiles", old, new)] if old else []


def _repricing(rows: Mapping[Tile, Row], points: Mapping[Tile, int]) -> list[Swap]:
    """The changes that move most points come first."""
    new = {tile: min(points[tile], MOST_POINTS) for tile in rows if tile in points}
    moved = {tile: abs(new[tile] - rows[tile]["points"]) * rows[tile]["count"] for tile in new}
    order = sorted(filter(moved.__getitem__, moved), key=moved.__getitem__, reverse=True)
    return [Swap("tiles", [rows[tile]], [rows[tile] | {"points": new[tile]}]) for tile in order]
