"""What keeps a tile set from being played, and what spoils it."""

from collections import Counter
from collections.abc import Iterator

from wordlab.core.deck import Deck
from wordlab.core.findings import Finding
from wordlab.core.profile import Profile
from wordlab.core.vocabulary import missing_words
from wordlab.games.routes.coverage import dead_hand_chance, supply
from wordlab.games.routes.frame import backbone
from wordlab.games.routes.speller import speller_of
from wordlab.games.routes.tables import CURVED, STRAIGHT, box_of
from wordlab.words.anagrams import BLANK, VOWELS
from wordlab.words.spelling import letters_of

MOST_PIECES = 50_000


def errors(deck: Deck, players: int) -> Iterator[Finding]:
    yield from missing_words(deck)
    for table in ("tags", "routes"):
        if (count := sum(row["count"] for row in deck.rows(table))) > MOST_PIECES:
            yield Finding("error", table, f"There are {count:,} {table}.", f"Keep to {MOST_PIECES:,}.")
            return
    for where, message, remedy in (*_bad_rows(deck), *_shortages(deck, players)):
        yield Finding("error", where, message, remedy)


def _bad_rows(deck: Deck) -> Iterator[tuple[str, str, str]]:
    for line, row in enumerate(deck.stored("tags"), 1):
        if (tag := row["letters"]) and tag != BLANK and letters_of(tag) != tag.replace("·", ""):
            yield (
                f"tags, row {line}",
                f'The tag "{tag}" is not made of letters.',
                "Write one letter or two, or ? for a blank.",
            )
    first: dict[str, int] = {}
    for line, row in enumerate(deck.stored("airports"), 1):
        where, code = f"airports, row {line}", row["code"]
        if code and not (len(code) == 3 and code.isalpha()):
            yield where, f'The code "{code}" is malformed.', "Write exactly three letters, as in FRA."
        elif code and first.setdefault(code, line) != line:
            yield where, f"The code {code} is a duplicate of row {first[code]}.", "Change one, or delete it."
    for line, row in enumerate(deck.stored("routes"), 1):
        sides = {row["front"], row["back"]}
        if row["front"] and row["count"] and (sides.isdisjoint(STRAIGHT) or sides.isdisjoint(CURVED)):
            message = f'"{row["front"]}" and "{row["back"]}" are not one straight side and one curved side.'
            yield f"routes, row {line}", message, "Write NS or NS EW on one side, and NE or NE SW on the other."


def _shortages(deck: Deck, players: int) -> Iterator[tuple[str, str, str]]:
    box, rules, size = box_of(deck), deck.rules, deck.rules["size"]
    airports, framed, dealt = len(box.airports), rules["layout"] == "board", players * rules["hand_size"]
    routes, homes = (size * size - airports, players) if framed else (8, 1)
    if rules["mode"] == "drop" and len(box.singles) < dealt:
        message = f"{players} hands need {dealt} single-letter tags, and the set has {len(box.singles)}."
        yield "tags", message, f"Add {dealt - len(box.singles)}, or lower hand_size."
    elif not box.tags:
        yield "tags", "The set has no tags.", "Add some, or let the lab suggest counts and points."
    if airports < homes:
        yield (
            "airports",
            f"The set has {airports} airports, too few for {players} players' homes.",
            f"Add {homes - airports}.",
        )
    elif framed and routes < 0.4 * size * size + 2 and routes < (least := len(backbone(size))):
        message = f"A frame of {size} by {size} has too little room for routes to link {airports} airports."
        yield 'rule "size"', message, f"Raise size, or keep to {size * size - least} airports."
    if len(box.routes) < routes:
        table = f"fill a frame of {size} by {size}" if framed else "lay round the home airport"
        message = f"It takes {routes} route tiles to {table}, and the set has {len(box.routes)}."
        yield "routes", message, f"Add {routes - len(box.routes)}{', or lower size' * framed}."


def checks(deck: Deck, player: Profile, players: int) -> Iterator[Finding]:
    if missing_words(deck) or any(f.message.startswith("There are") for f in errors(deck, players)):
        return
    box, speller, tags, rules = box_of(deck), speller_of(deck), supply(deck, player).query("count > 0"), deck.rules
    who, held = (
        f"that {'a' if player.vocabulary == 'child' else 'an'} {player.vocabulary} knows",
        set(box.singles) - {BLANK},
    )
    for line, row in enumerate(deck.stored("airports"), 1):
        if held and len(code := row["code"]) == 3 and held.isdisjoint(speller.fits(code, (), player.vocabulary)):
            message = f"{code} is a dead airport: no tag makes a word with it {who}."
            yield Finding(
                "warning", f"airports, row {line} ({code})", message, "Swap it for one that takes more letters."
            )
    dead_hands = f"{dead_hand_chance(tags, rules['hand_size']):.0%} of hands hold a dead letter"
    for tag, count, _, single, places, word_share in tags.itertuples():
        where = f"tags, {tag}"
        if not word_share:
            yield Finding("warning", where, f"{tag} is in no word {who}.", "Replace it, or set its count to 0.")
        elif single and box.airports and not places:
            message = f"{tag} is a dead letter: no airport takes it as a first drop. When dropping, {dead_hands}."
            yield Finding(
                "warning", where, message, "Set its count to 0, add an airport that takes it, or allow swaps."
            )
        elif single and box.airports and count > places:
            message = f"There are {count} of {tag}, and the airports that take it as a first drop number {places}."
            yield Finding("hint", where, message, "Lower its count, or add airports that take it.")
        if len(tag) > 2 and not single:
            yield Finding("hint", where, f"{tag} has more than two letters.", "It plays, but a tag has one or two.")
    for tag, rows in Counter(row["letters"] for row in deck.rows("tags")).items():
        if rows > 1:
            yield Finding(
                "warning", f"tags, {tag}", f"{tag} has {rows} rows; the first one's points count.", "Merge them."
            )
    if box.tags and rules["mode"] == "collect":
        if len(box.tags) < (stacked := len(box.airports) * rules["tags_per_airport"]):
            message = f"The stacks need {stacked} tags, and the set has {len(box.tags)}."
            yield Finding("warning", "tags", message, "Add tags, or lower tags_per_airport.")
        if len(box.singles) < (dealt := players * rules["hand_size"]):
            message = f"To drop bags, {players} hands need {dealt} single letters, and the set has {len(box.singles)}."
            yield Finding("warning", "tags", message, "Add single letters, or lower hand_size.")
    if (text := speller.text(box.tags)) and not 0.25 <= (
        share := sum(map(VOWELS.__contains__, text)) / len(text)
    ) <= 0.55:
        message = f"{share:.0%} of the letters on tags are vowels, so words will be hard to make."
        yield Finding("hint", "tags", message, "Let the lab suggest counts and points.")
