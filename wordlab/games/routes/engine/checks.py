"""What keeps a tile set from being played, and what spoils it."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.findings import Finding
from wordlab.core.profile import Profile
from wordlab.core.vocabulary import missing_words
from wordlab.games.routes.engine.coverage import dead_hand_chance, supply
from wordlab.games.routes.engine.frame import backbone
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import CURVED, STRAIGHT, box_of
from wordlab.words.anagrams import BLANK
from wordlab.words.spelling import letters_of

MOST_PIECES = 50_000
error, warning, hint = partial(Finding, "error"), partial(Finding, "warning"), partial(Finding, "hint")


def errors(deck: Deck, players: int) -> list[Finding]:
    return [*missing_words(deck), *(_excesses(deck) or [*_bad_rows(deck), *_shortages(deck, players)])]


def _excesses(deck: Deck) -> list[Finding]:
    counts = {table: sum(row["count"] for row in deck.rows(table)) for table in ("tags", "routes")}
    return [
        error(t, f"There are {n:,} {t}.", f"Keep to {MOST_PIECES:,}.") for t, n in counts.items() if n > MOST_PIECES
    ]


def _bad_rows(deck: Deck) -> Iterator[Finding]:
    for line, row in enumerate(deck.stored("tags"), 1):
        if (tag := row["letters"]) and tag != BLANK and letters_of(tag) != tag.replace("·", ""):
            yield error(f"tags, row {line}", f'"{tag}" is not made of letters.', "Write one or two, or ? for a blank.")
    first: dict[str, int] = {}
    for line, row in enumerate(deck.stored("airports"), 1):
        where, code = f"airports, row {line}", row["code"]
        if code and not (len(code) == 3 and code.isalpha()):
            yield error(where, f'The code "{code}" is malformed.', "Write exactly three letters, as in FRA.")
        elif code and first.setdefault(code, line) != line:
            yield error(where, f"The code {code} is a duplicate of row {first[code]}.", "Change one, or delete it.")
    for line, row in enumerate(deck.stored("routes"), 1):
        sides = {row["front"], row["back"]}
        if row["front"] and row["count"] and (sides.isdisjoint(STRAIGHT) or sides.isdisjoint(CURVED)):
            message = f'"{row["front"]}" and "{row["back"]}" are not one straight side and one curved side.'
            yield error(f"routes, row {line}", message, "Write NS or NS EW on one side, and NE or NE SW on the other.")


def _shortages(deck: Deck, players: int) -> Iterator[Finding]:
    box, rules, size = box_of(deck), deck.rules, deck.rules["size"]
    airports, framed, dealt = len(box.airports), rules["layout"] == "board", players * rules["hand_size"]
    routes, homes = (size * size - airports, players) if framed else (8, 1)
    if rules["mode"] == "drop" and len(box.singles) < dealt:
        message = f"{players} hands need {dealt} single-letter tags, and the set has {len(box.singles)}."
        yield error("tags", message, f"Add {dealt - len(box.singles)}, or lower the rule “Tags in a hand”.")
    elif not box.tags:
        yield error("tags", "The set has no tags.", "Add some, or let the lab suggest counts and points.")
    if airports < homes:
        yield error("airports", f"{players} players' homes need more airports.", f"Add {homes - airports}.")
    elif framed and routes < 0.4 * size * size + 2 and routes < (least := len(backbone(size))):
        message = f"A frame of {size} by {size} has too little room for routes to link {airports} airports."
        yield error('rule "size"', message, f"Raise the rule “Frame size”, or keep to {size * size - least} airports.")
    if len(box.routes) < routes:
        table = f"fill a frame of {size} by {size}" if framed else "lay round the home airport"
        remedy = f"Add {routes - len(box.routes)}{', or lower the rule “Frame size”' if framed else ''}."
        yield error("routes", f"It takes {routes} route tiles to {table}, and the set has {len(box.routes)}.", remedy)


def checks(deck: Deck, player: Profile, players: int) -> Iterator[Finding]:
    if missing_words(deck) or _excesses(deck):
        return
    box, speller, rules = box_of(deck), speller_of(deck), deck.rules
    held, known = set(box.singles) - {BLANK}, f"at the {player.vocabulary} level"
    for line, row in enumerate(deck.stored("airports"), 1):
        if held and len(code := row["code"]) == 3 and held.isdisjoint(speller.fits(code, (), player.vocabulary)):
            message = f"{code} is a dead airport: no tag can be dropped there {known}."
            yield warning(f"airports, row {line} ({code})", message, "Replace it. It matters most when dropping.")
    yield from _poor_tags(deck, player)
    if box.tags and rules["mode"] == "collect":
        if len(box.tags) < (stacked := len(box.airports) * rules["tags_per_airport"]):
            message = f"The stacks need {stacked} tags, and the set has {len(box.tags)}, so some will be short."
            yield warning("tags", message, f"Add {stacked - len(box.tags)}, or lower the rule “Tags per airport”.")
        if len(box.singles) < (dealt := players * rules["hand_size"]):
            message = f"To drop bags, {players} hands need {dealt} single letters, and the set has {len(box.singles)}."
            yield warning("tags", message, "Add single letters, or lower the rule “Tags in a hand”.")
    if speller.text(box.tags) and not 0.25 <= (share := speller.vowel_share(box.tags)) <= 0.55:
        message = f"{share:.0%} of the letters on tags are vowels, so words will be hard to make."
        yield hint("tags", message, "Let the lab suggest counts and points.")


def _poor_tags(deck: Deck, player: Profile) -> Iterator[Finding]:
    tags, rows = supply(deck, player).query("count > 0"), Counter(row["letters"] for row in deck.rows("tags"))
    dead_hands = f"When dropping, {dead_hand_chance(tags, deck.rules['hand_size']):.0%} of hands hold a dead letter."
    for tag, count, _, single, places, word_share in tags.itertuples():
        where, droppable = f"tags, {tag}", single and box_of(deck).airports
        if not word_share:
            message = f'{tag} is in no word of the language "{deck.language}" at the {player.vocabulary} level.'
            other = "For another language, set it under Rules and load its word list. Or set the count to 0."
            yield warning(where, message, "Replace it, or set its count to 0." if tag.isascii() else other)
        elif droppable and not places:
            message = f"{tag} is a dead letter: no airport takes it as a first drop. {dead_hands}"
            yield warning(where, message, "Set its count to 0, add an airport that takes it, or allow swaps.")
        elif droppable and count > places:
            message = f"There are {count} of {tag}, and the airports that take it as a first drop number {places}."
            yield hint(where, message, "Lower its count, or add airports that take it.")
        if len(tag) > 2 and not single:
            yield hint(where, f"{tag} has more than two letters.", "It plays, but a tag has one or two.")
        if rows[tag] > 1:
            yield warning(where, f"{tag} has {rows[tag]} rows; the first one's points count.", "Merge them.")
