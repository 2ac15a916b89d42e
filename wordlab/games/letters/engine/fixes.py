"""The buttons beside a set's findings."""

from collections.abc import Callable
from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.findings import Fix
from wordlab.core.profile import Profile
from wordlab.core.tables import Row
from wordlab.games.letters.engine.suggestions import suggest, with_one_of_each, with_suggested_tiles
from wordlab.games.letters.engine.tables import Tile, rows_of, tiles_of
from wordlab.games.letters.engine.worth import fair_points, short_look
from wordlab.words.phrases import counted

SUGGEST_TILES = Fix("Suggest counts and points", with_suggested_tiles)
CHOOSE_LANGUAGE = Fix("Choose the language", tab=("edit", "rules"))
LOAD_WORDS = Fix("Load a word list", tab=("edit", "wordlist"))


def set_rule(label: str, **rules: int) -> Fix:
    return Fix(label, lambda deck: deck.with_rules(**rules))


def add_tiles(count: int) -> Fix:
    return Fix(f"Add {counted(count, 'tile')}", partial(suggest, player=Profile(), count=count))


def add_letters(letters: list[Tile]) -> Fix:
    label = f"Add a tile for {letters[0]}" if len(letters) == 1 else "Add a tile for each"
    return Fix(label, partial(with_one_of_each, letters=letters))


def delete_row(number: int) -> Fix:
    def change(deck: Deck) -> Deck:
        return deck.with_table([row for other, row in enumerate(deck.stored()) if other != number])

    return Fix("Delete the row", change)


def take_out(tile: Tile) -> Fix:
    return Fix(f"Take {tile} out", _rewrite(tile, {"count": 0}))


def set_points(tile: Tile, points: int) -> Fix:
    return Fix(f"Make {tile} worth {points}", _rewrite(tile, {"points": points}))


def pay_without_penalty(tile: Tile, player: Profile, players: int) -> Fix:
    """For a tile that is so often left over that more points would only cost its holder more."""

    def change(deck: Deck) -> Deck:
        lenient = deck.with_rules(leftover=False)
        points = fair_points(short_look(lenient, player, players).loc[[tile]].iloc[0])
        return _rewrite(tile, {"points": points})(lenient) if points else lenient

    return Fix(f"Make {tile} worth more, and count no tiles left", change)


def join(tile: Tile, longer: Tile) -> Fix:
    return Fix(f"Make it {longer}", _rewrite(tile, {"letters": longer}))


def merge_rows(tile: Tile) -> Fix:
    def change(deck: Deck) -> Deck:
        first, *repeats = rows_of(deck, tile)
        rows = list(deck.stored())
        rows[first]["count"] = tiles_of(deck).counts[tile]
        return deck.with_table([row for number, row in enumerate(rows) if number not in repeats])

    return Fix("Merge the rows", change)


def _rewrite(tile: Tile, cells: Row) -> Callable[[Deck], Deck]:
    return lambda deck: deck.with_table([row | cells if row["letters"] == tile else row for row in deck.stored()])
