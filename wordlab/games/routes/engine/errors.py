"""What keeps a tile set from being played."""

from collections.abc import Iterator
from itertools import count

from wordlab.core.deck import Deck
from wordlab.core.findings import Finding, Fix, Place
from wordlab.core.profile import Profile
from wordlab.core.vocabulary import missing_words
from wordlab.games.routes.engine import fixes
from wordlab.games.routes.engine.frame import backbone
from wordlab.games.routes.engine.layouts import ROUND_THE_MIDDLE
from wordlab.games.routes.engine.rules import LARGEST_FRAME, hand_sizes
from wordlab.games.routes.engine.suggestions import USUAL_TOTAL
from wordlab.games.routes.engine.tables import CODE_LENGTH, CURVED, STRAIGHT, box_of
from wordlab.words.anagrams import BLANK
from wordlab.words.phrases import counted
from wordlab.words.spelling import letters_of

MOST_PIECES = 50_000
USUAL_PIECES = {"tags": USUAL_TOTAL, "routes": 110}
BACKBONE_SHARE = 0.4  # of a frame's spaces: its backbone never takes more than two above that


def errors(deck: Deck, players: int) -> list[Finding]:
    """A set with too many pieces is not unpacked to look for more."""
    found = missing_words(deck)
    if too_many := excesses(deck):
        return [*found, *too_many]
    bad_rows = [*_bad_tags(deck), *_bad_airports(deck), *_bad_routes(deck)]
    return [*found, *bad_rows, *_too_few_tags(deck, players), *_too_few_tiles(deck, players)]


def excesses(deck: Deck) -> list[Finding]:
    """Counts that are too large to play with."""
    found = []
    for table, usual in USUAL_PIECES.items():
        pieces = sum(row["count"] for row in deck.rows(table))
        if pieces > MOST_PIECES:
            message = f"There are {pieces:,} {table}."
            fix = fixes.scale_down(table, usual)
            found.append(_error("too-many-pieces", table, message, f"Keep to {MOST_PIECES:,}.", fix))
    return found


def ways_to_deal(deck: Deck, players: int) -> list[Fix]:
    """For a set with too few single letters for everyone's hand."""
    singles = len(box_of(deck).singles)
    ways = [fixes.add_letters(sum(hand_sizes(deck, players)) - singles)]
    if each := singles // players:
        ways.append(fixes.set_rule(f"Deal {counted(each, 'tag')} each", hand_size=each))
    return ways


def _error(code: str, table: str, message: str, remedy: str, *ways: Fix) -> Finding:
    return Finding("error", table, message, remedy, code=code, place=Place(table), fixes=ways)


def _row_error(code: str, table: str, number: int, message: str, remedy: str, *ways: Fix) -> Finding:
    where = f"{table}, row {number + 1}"
    ways += (fixes.delete_row(table, number),)
    return Finding("error", where, message, remedy, code=code, place=Place(table, (number,)), fixes=ways)


def _bad_tags(deck: Deck) -> Iterator[Finding]:
    for number, row in enumerate(deck.stored("tags")):
        tag = row["letters"]
        if tag and tag != BLANK and letters_of(tag) != tag.replace("·", ""):
            message = f'"{tag}" is not made of letters.'
            yield _row_error("tag-not-letters", "tags", number, message, "Write one or two, or ? for a blank.")


def _bad_airports(deck: Deck) -> Iterator[Finding]:
    first_rows: dict[str, int] = {}
    for number, row in enumerate(deck.stored("airports")):
        code = row["code"]
        if not code:
            continue
        if len(code) != CODE_LENGTH or not code.isalpha():
            message = f'The code "{code}" is not three letters.'
            yield _row_error("malformed-code", "airports", number, message, "Write exactly three letters, as in FRA.")
        elif first_rows.setdefault(code, number) != number:
            message = f"The code {code} is a duplicate of row {first_rows[code] + 1}."
            yield _row_error("duplicate-code", "airports", number, message, "Change one, or delete it.")


def _bad_routes(deck: Deck) -> Iterator[Finding]:
    for number, row in enumerate(deck.stored("routes")):
        sides = {row["front"], row["back"]}
        if row["front"] and row["count"] and (sides.isdisjoint(STRAIGHT) or sides.isdisjoint(CURVED)):
            message = f'"{row["front"]}" and "{row["back"]}" are not one straight side and one curved side.'
            remedy = "Write NS or NS EW on one side, and NE or NE SW on the other."
            yield _row_error("malformed-route", "routes", number, message, remedy, fixes.redraw_route(number))


def _too_few_tags(deck: Deck, players: int) -> Iterator[Finding]:
    box = box_of(deck)
    dealt = sum(hand_sizes(deck, players))
    if not box.tags:
        remedy = "Add some, or let the lab suggest counts and points."
        yield _error("no-tags", "tags", "The set has no tags.", remedy, fixes.SUGGEST_TAGS)
    elif deck.rules["mode"] == "drop" and len(box.singles) < dealt:
        message = f"{players} hands need {dealt} single-letter tags, and the set has {len(box.singles)}."
        remedy = f"Add {dealt - len(box.singles)}, or lower the rule “Tags in a hand”."
        yield _error("few-letters", "tags", message, remedy, *ways_to_deal(deck, players))


def _too_few_tiles(deck: Deck, players: int) -> Iterator[Finding]:
    size = deck.rules["size"]
    framed = deck.rules["layout"] == "board"
    airports = len(box_of(deck).airports)
    homes = players if framed else 1
    if airports < homes:
        yield _few_airports(deck, players, homes - airports)
    elif framed and not _links(size, airports):
        yield _small_frame(deck, airports)
    needed = size * size - airports if framed else len(ROUND_THE_MIDDLE)
    if len(box_of(deck).routes) < needed:
        yield _few_routes(deck, needed)


def _few_airports(deck: Deck, players: int, lacking: int) -> Finding:
    message = f"{players} players' homes need more airports."
    add = fixes.add_airports(lacking, Profile(deck.player))
    return _error("few-airports", "airports", message, f"Add {lacking}.", add, fixes.PICK_AIRPORTS)


def _few_routes(deck: Deck, needed: int) -> Finding:
    routes = len(box_of(deck).routes)
    lacking = needed - routes
    if deck.rules["layout"] == "board":
        size = deck.rules["size"]
        use = f"fill a frame of {size} by {size}"
        remedy = f"Add {lacking}, or lower the rule “Frame size”."
    else:
        use = "lay round the home airport"
        remedy = f"Add {lacking}."
    message = f"It takes {counted(needed, 'route tile')} to {use}, and the set has {routes}."
    return _error("few-routes", "routes", message, remedy, fixes.add_routes(lacking))


def _links(size: int, airports: int) -> bool:
    """Whether a frame has room for the routes that link so many airports."""
    routes = size * size - airports
    surely = routes >= BACKBONE_SHARE * size * size + 2  # which saves working out a large frame's backbone
    return surely or routes >= len(backbone(size))


def _small_frame(deck: Deck, airports: int) -> Finding:
    size = deck.rules["size"]
    message = f"A frame of {size} by {size} has too little room for routes to link {airports} airports."
    most = size * size - len(backbone(size))
    remedy = f"Raise the rule “Frame size”, or keep to {counted(most, 'airport')}."
    enough = next(larger for larger in count(size) if larger * larger > airports and _links(larger, airports))
    ways = [Fix("Play it with cards, and no frame", lambda deck: deck.with_rules(layout="cards"))]
    if enough <= LARGEST_FRAME:
        ways.insert(0, fixes.set_rule(f"Use a frame of {enough} by {enough}", size=enough))
    place = Place(rule="size")
    return Finding("error", "rules, Frame size", message, remedy, code="small-frame", place=place, fixes=ways)
