"""What spoils a tile set that can be played."""

from collections.abc import Iterator

from wordlab.core.deck import Deck
from wordlab.core.findings import Finding, Fix, Place, Severity
from wordlab.core.profile import Profile
from wordlab.core.vocabulary import missing_words
from wordlab.games.routes.engine import airports, fixes
from wordlab.games.routes.engine.coverage import dead_airports, dead_hand_chance, has_letters, supply
from wordlab.games.routes.engine.errors import excesses, ways_to_deal
from wordlab.games.routes.engine.rules import hand_sizes
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.suggestions import with_suggested_tags
from wordlab.games.routes.engine.tables import CODE_LENGTH, box_of
from wordlab.words.languages import language_name
from wordlab.words.phrases import counted
from wordlab.words.tiles import is_single

# As shares of the letters on tags:
FEWEST_VOWELS = 0.25
MOST_VOWELS = 0.55


def checks(deck: Deck, player: Profile, players: int) -> Iterator[Finding]:
    """The warnings and hints. They need words to judge by, and a set of a size that can be unpacked."""
    if missing_words(deck) or excesses(deck):
        return
    yield from _dead_airports(deck, player)
    yield from _poor_tags(deck, player)
    yield from _odd_rows(deck)
    if not box_of(deck).tags:
        return
    if deck.rules["mode"] == "collect":
        yield from _short_stacks(deck)
        yield from _short_hands(deck, players)
    else:
        yield from _first_seat(deck)
    yield from _vowels(deck)


def _dead_airports(deck: Deck, player: Profile) -> Iterator[Finding]:
    dead = set(dead_airports(deck, player.vocabulary))
    drops = "no tag can be dropped there" if has_letters(deck) else "no letter makes a word with it"
    for number, row in enumerate(deck.stored("airports")):
        code = row["code"]
        if code in dead and len(code) == CODE_LENGTH:
            yield Finding(
                "warning",
                f"airports, row {number + 1} ({code})",
                f"{code} is a dead airport: {drops} at the {player.vocabulary} level.",
                "Replace it. It matters most when dropping.",
                code="dead-airport",
                place=Place("airports", (number,)),
                fixes=[fixes.replace_airport(code, player.vocabulary), fixes.REPLACE_AIRPORTS],
            )


def _about_tag(deck: Deck, tag: str, severity: Severity, code: str, message: str, remedy: str, *ways: Fix) -> Finding:
    rows = tuple(number for number, row in enumerate(deck.stored("tags")) if row["letters"] == tag)
    return Finding(severity, f"tags, {tag}", message, remedy, code=code, place=Place("tags", rows), fixes=ways)


def _about_tags(severity: Severity, code: str, message: str, remedy: str, *ways: Fix) -> Finding:
    return Finding(severity, "tags", message, remedy, code=code, place=Place("tags"), fixes=ways)


def _poor_tags(deck: Deck, player: Profile) -> Iterator[Finding]:
    """Those that are in no word, that no airport takes, or that too few do."""
    tags = supply(deck, player).query("count > 0")
    for tag, count, _, single, places, word_share in tags.itertuples():
        droppable = single and box_of(deck).airports
        if not word_share:
            yield _in_no_word(deck, tag, player)
        elif droppable and not places:
            yield _dead_letter(deck, tag, player, dead_hand_chance(tags, deck.rules["hand_size"]))
        elif droppable and count > places:
            message = f"There are {count} of {tag}, and only {counted(places, 'airport')} to take it as a first drop."
            remedy = "Lower its count, or add airports that take it."
            ways = fixes.set_count(tag, places), fixes.PICK_AIRPORTS
            yield _about_tag(deck, tag, "hint", "crowded-letter", message, remedy, *ways)


def _in_no_word(deck: Deck, tag: str, player: Profile) -> Finding:
    language = language_name(deck.language)
    message = f"{tag} is in no word of the set's language, {language}, at the {player.vocabulary} level."
    remedy = "Replace it, or set its count to 0."
    ways = [fixes.set_count(tag, 0)]
    if not tag.isascii():
        remedy = "For another language, choose it under Rules, or load its word list. Or set the count to 0."
        ways += [Fix("Choose the language", tab=("edit", "rules")), fixes.LOAD_WORDS]
    return _about_tag(deck, tag, "warning", "tag-in-no-word", message, remedy, *ways)


def _dead_letter(deck: Deck, tag: str, player: Profile, chance: float) -> Finding:
    message = f"{tag} is a dead letter: no airport takes it as a first drop. "
    message += f"When dropping, {chance:.0%} of hands hold a dead letter."
    remedy = "Set its count to 0, add an airport that takes it, or allow swaps."
    ways = [fixes.set_count(tag, 0)]
    if code := airports.taking(deck, tag, player.vocabulary):
        ways.append(fixes.add_airport(code, tag))
    return _about_tag(deck, tag, "warning", "dead-letter", message, remedy, *ways)


def _odd_rows(deck: Deck) -> Iterator[Finding]:
    """Tags that are longer than usual, or are listed twice."""
    counts: dict[str, list[int]] = {}
    for row in deck.rows("tags"):
        counts.setdefault(row["letters"], []).append(row["count"])
    for tag, rows in counts.items():
        if not sum(rows):
            continue
        if len(tag) > 2 and not is_single(tag, deck.language):
            message = f"{tag} has more than two letters."
            remedy = "It plays, but a tag has one or two."
            yield _about_tag(deck, tag, "hint", "long-tag", message, remedy, fixes.set_count(tag, 0))
        if len(rows) > 1:
            message = f"{tag} has {len(rows)} rows; the first one's points count."
            merge = fixes.set_count(tag, sum(rows), "Merge the rows")
            yield _about_tag(deck, tag, "warning", "repeated-tag", message, "Merge them.", merge)


def _short_stacks(deck: Deck) -> Iterator[Finding]:
    box = box_of(deck)
    stacked = len(box.airports) * deck.rules["tags_per_airport"]
    lacking = stacked - len(box.tags)
    if lacking > 0:
        message = f"The stacks need {stacked} tags, and the set has {len(box.tags)}, so some will be short."
        remedy = f"Add {lacking}, or lower the rule “Tags per airport”."
        ways = [fixes.add_letters(lacking)]
        if each := len(box.tags) // len(box.airports):
            ways.append(fixes.set_rule(f"Stack {counted(each, 'tag')} on each airport", tags_per_airport=each))
        yield _about_tags("warning", "short-stacks", message, remedy, *ways)


def _short_hands(deck: Deck, players: int) -> Iterator[Finding]:
    """The same box is meant to play the other game too."""
    singles = len(box_of(deck).singles)
    dealt = sum(hand_sizes(deck, players))
    if singles < dealt:
        message = f"To drop bags, {players} hands need {dealt} single letters, and the set has {singles}."
        remedy = "Add single letters, or lower the rule “Tags in a hand”."
        yield _about_tags("warning", "few-letters", message, remedy, *ways_to_deal(deck, players))


def _first_seat(deck: Deck) -> Iterator[Finding]:
    """With cards there is no such edge, as later seats fly on a larger table."""
    if deck.rules["layout"] == "cards" or deck.rules["head_start"] or deck.rules["hand_size"] < 2:
        return
    yield Finding(
        "warning",
        "rules, Game",
        "Drop Your Bags is a race that ends the moment someone is home, so it favours whoever starts.",
        "Deal later seats fewer tags. Simulate shows how often each seat wins with this set.",
        code="first-seat-favoured",
        place=Place(rule="head_start"),
        fixes=[
            fixes.set_rule("Deal each later seat 1 tag fewer", head_start=1),
            Fix("See who wins", tab=("simulate",)),
        ],
    )


def _vowels(deck: Deck) -> Iterator[Finding]:
    if _has_enough_vowels(deck):
        return
    share = speller_of(deck).vowel_share(box_of(deck).tags)
    message = f"{share:.0%} of the letters on tags are vowels, so words will be hard to make."
    if _suggestion_has_enough_vowels(deck):
        yield _about_tags("hint", "vowels", message, "Let the lab suggest counts and points.", fixes.SUGGEST_TAGS)
    else:
        remedy = "Change the counts, until about 4 letters in 10 are vowels."
        yield _about_tags("hint", "vowels", message, remedy, Fix("See the vowels", tab=("see", "vowels")))


def _has_enough_vowels(deck: Deck) -> bool:
    tags = box_of(deck).tags
    speller = speller_of(deck)
    return not speller.text(tags) or FEWEST_VOWELS <= speller.vowel_share(tags) <= MOST_VOWELS


def _suggestion_has_enough_vowels(deck: Deck) -> bool:
    try:
        return _has_enough_vowels(with_suggested_tags(deck))
    except ValueError:  # there are no words to count letters in
        return False
