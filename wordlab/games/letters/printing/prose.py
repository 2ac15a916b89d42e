"""Letter Tiles' rules, in words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from wordlab.core.deck import Deck
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.letters.engine.tables import tiles_of
from wordlab.games.letters.printing.art import front
from wordlab.printing.blocks import Figure
from wordlab.printing.press import Press
from wordlab.printing.rule_sheet import heading, markdown
from wordlab.words.anagrams import BLANK

EXPLAINED = ("rack_size", "min_word", "hooks", "length_bonus", "full_rack_bonus", "leftover")
TILES_SHOWN = 7
TILE_HEIGHT = 40  # points


def figures(deck: Deck, press: Press) -> dict[str, Figure]:
    tiles = tiles_of(deck)
    commonest = [front(press, tile, tiles.points[tile]) for tile, _ in tiles.counts.most_common(TILES_SHOWN)]
    return {"rack": Figure(commonest, TILE_HEIGHT)}


def fields(deck: Deck) -> dict[str, object]:
    """The tiles of each value and their counts, so that players can tell what is still to come."""
    tiles = tiles_of(deck)
    by_points = defaultdict(list)
    for tile, count in tiles.counts.items():
        by_points[tiles.points[tile]].append(f"{tile}×{count}")
    return {_field_of(points): ", ".join(counted) for points, counted in by_points.items()}


def rules(deck: Deck) -> str:
    _ = catalogue_of(deck)
    choices = [
        _("**Make a word** of {min_word} or more letters with tiles from your rack, and write down its score."),
        _("**Exchange** any of your tiles, if the bag has as many. Draw the new ones before the old go back."),
        _("**Pass.**"),
    ]
    return markdown(
        heading(_("Aim")),
        _("Make words from your tiles. The highest score wins."),
        heading(_("Setting up")),
        _("Mix the tiles in a bag, or face down. Each player draws a rack of {rack_size}, and keeps it hidden."),
        "![](rack)",
        heading(_("Your turn")),
        _("Do one of these. Then draw until you have {rack_size} tiles again, or the bag is empty."),
        _bullets(choices),
        heading(_("Words")),
        _bullets(_words(deck)),
        heading(_("Scoring")),
        _bullets(_scoring(deck)),
        heading(_("The end")),
        " ".join(_ending(deck)),
        heading(_("The tiles")),
        _bullets(_values(deck)),
    )


def _words(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    tiles = tiles_of(deck)
    yield _("A word stands if the other players accept it.")
    if BLANK in tiles.counts:
        yield _("A tile with a question mark is a blank. It stands for any one letter.")
    if tiles.long_tiles:
        yield _("A tile with several letters is never split or reversed.")
    if hooks := deck.rules["hooks"]:
        yield _.plural(
            "The last tile played lies open on the table. Every word but the first must use it. "
            "It stays where it is and scores again.",
            "The last {n} tiles played lie open on the table. Every word but the first must use exactly one of them, "
            "which stays where it is and scores again.",
            hooks,
        )


def _scoring(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    yield _("A word scores the points on its tiles.")
    if deck.rules["length_bonus"]:
        yield _("Add {length_bonus} for each tile past the fourth.")
    if deck.rules["full_rack_bonus"]:
        yield _("Add {full_rack_bonus} if you play all {rack_size} tiles of a full rack.")


def _ending(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    yield _("The game ends when the bag is empty and someone has no tiles, or after two rounds with no word.")
    if deck.rules["leftover"]:
        yield _("Take the points on the tiles that you still hold off your score.")
    yield _("The highest score wins, and a tie is shared.")


def _values(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    tiles = tiles_of(deck)
    for points in sorted({tiles.points[tile] for tile in tiles.counts}):
        value = _.plural("{n} point", "{n} points", points)
        yield f"**{value}:** {{{_field_of(points)}}}"


def _field_of(points: int) -> str:
    return f"tiles_worth_{points}"


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)
