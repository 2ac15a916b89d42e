"""What keeps a set from being played."""

from collections.abc import Iterator

from wordlab.core.deck import Deck
from wordlab.core.errors import quoted
from wordlab.core.findings import Finding, Fix, Place
from wordlab.core.vocabulary import missing_words
from wordlab.games.letters.engine import fixes
from wordlab.games.letters.engine.rules import SMALLEST_RACK
from wordlab.games.letters.engine.tables import LONGEST_TILE, MOST_DIFFERENT, MOST_TILES, tiles_of
from wordlab.words.anagrams import BLANK
from wordlab.words.phrases import counted
from wordlab.words.spelling import letters_of


def errors(deck: Deck, players: int) -> list[Finding]:
    return [*missing_words(deck), *_bad_tiles(deck), *_too_many(deck), *_too_few(deck, players)]


def can_be_drawn(deck: Deck) -> bool:
    """Whether there are words, and a rack of sound tiles."""
    return not errors(deck, 1)


def _bad_tiles(deck: Deck) -> Iterator[Finding]:
    for number, row in enumerate(deck.stored()):
        tile = row["letters"]
        if tile in ("", BLANK) or not row["count"]:
            continue
        if not letters_of(tile) or any(sign == BLANK or sign.isdigit() for sign in tile):
            message = f"{quoted(tile)} is not made of letters."
        elif len(tile) > LONGEST_TILE:
            message = f"{quoted(tile)} is too long for a tile."
        else:
            continue
        remedy = f"Write 1 to {LONGEST_TILE} letters, or ? alone for a blank."
        place = Place("tiles", (number,))
        ways = [fixes.delete_row(number)]
        yield Finding("error", f"tiles, row {number + 1}", message, remedy, code="bad-tile", place=place, fixes=ways)


def _too_many(deck: Deck) -> Iterator[Finding]:
    counts = tiles_of(deck).counts
    if counts.total() > MOST_TILES:
        message = f"There are {counts.total():,} tiles."
        yield _error("too-many-tiles", message, f"Keep to {MOST_TILES:,}.", [fixes.SUGGEST_TILES])
    if len(counts) > MOST_DIFFERENT:
        message = f"There are {len(counts):,} different tiles."
        yield _error("too-many-kinds", message, f"Keep to {MOST_DIFFERENT}.", [])


def _too_few(deck: Deck, players: int) -> Iterator[Finding]:
    total = tiles_of(deck).counts.total()
    needed = players * deck.rules["rack_size"]
    if not total:
        remedy = "Type some, or let the lab suggest them."
        yield _error("no-tiles", "There are no tiles yet.", remedy, [fixes.SUGGEST_TILES])
    elif total < needed:
        ways = [fixes.add_tiles(needed - total)]
        each = total // players
        if each >= SMALLEST_RACK:
            ways.append(fixes.set_rule(f"Make racks of {each}", rack_size=each))
        message = f"Racks for {counted(players, 'player')} take {needed} tiles, and the set has {total}."
        yield _error("too-few-tiles", message, "Add tiles, or make the racks smaller.", ways)


def _error(code: str, message: str, remedy: str, ways: list[Fix]) -> Finding:
    return Finding("error", "tiles", message, remedy, code=code, place=Place("tiles"), fixes=ways)
