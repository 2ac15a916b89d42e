"""Air Routes in words: its rules and its answer key."""

from collections.abc import Iterator
from random import Random

from wordlab.core.deck import Deck
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.routes.engine.frame import airport_spaces, backbone
from wordlab.games.routes.engine.rules import has_closures
from wordlab.games.routes.engine.spaces import place
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.games.routes.printing.art import airport, plan, route
from wordlab.printing.blocks import Block, Figure, paragraph
from wordlab.printing.press import Press
from wordlab.printing.rule_sheet import heading, markdown
from wordlab.words.anagrams import BLANK

# The rules that the sheet words for players. A rule that is not here is listed with its help.
EXPLAINED = (
    *("mode", "layout", "size", "cards_per_turn"),
    *("tile_changes", "flight", "closures", "countdown", "idle_rounds"),
    *("tags_per_airport", "min_word", "control_below", "grounding_turns", "leftover", "tie_break"),
    *("hand_size", "head_start", "swaps"),
)
_WORDS_A_TAG = 3
_LARGEST_PLAN = 20


def figures(deck: Deck, press: Press) -> dict[str, Figure]:
    """The rule sheet's pictures: a flight from one airport to another, and a plan of a board."""
    ends = [airport(press, end.code, end.name, end.runway) for end in box_of(deck).airports[:2]]
    flight = [*ends[:1], route(press, "EW"), route(press, "NS EW"), *ends[1:], route(press, "NW SE")]
    plans = []
    if _has_plan(deck):
        size = deck.rules["size"]
        cells = airport_spaces(size, len(box_of(deck).airports), Random(1))
        plans.append(plan(press, size, [place(cell) for cell in cells]))
    return {"flight": Figure(flight, 46, gap=0), "plan": Figure(plans, 84)}


def _has_plan(deck: Deck) -> bool:
    """One linked board is shown where it can be, since few random ones are linked."""
    size = deck.rules["size"]
    if deck.rules["layout"] == "cards" or not 3 <= size <= _LARGEST_PLAN:
        return False
    return len(box_of(deck).airports) <= size**2 - len(backbone(size))


def rules(deck: Deck) -> str:
    """In Markdown, with a {field} for each rule's value."""
    _ = catalogue_of(deck)
    dropping = deck.rules["mode"] == "drop"
    if dropping:
        aim = _("Leave your luggage tags at airports by making words with their codes, then be the first to fly home.")
    else:
        aim = _("Fly from airport to airport collecting luggage tags, and spell the words that score the most.")
    if has_closures(deck):
        dice = _("**You also need** a six-sided die for each player.")
    else:
        dice = _("**You also need** a six-sided die.")
    return markdown(
        dice,
        heading(_("The aim")),
        aim,
        heading(_("Setting up")),
        *_setting_up(deck),
        heading(_("Your turn")),
        *_turn(deck),
        *(_dropping(deck) if dropping else _collecting(deck)),
    )


def _setting_up(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    if deck.rules["layout"] == "cards":
        table = _(
            "Lay one airport with eight routes round it. All planes start there: it is home to everyone, and never "
            "full. Shuffle the other airports and routes into one pile. The youngest player goes first."
        )
        yield f"{table} {_dealing(deck)}"
        return
    yield _(
        "Mix all the airports with enough routes to make a square of {size} by {size}, and put the rest away. "
        "Swap tiles until every airport has a route beside it and could be reached from all the others, if routes "
        "were turned. Two airports that touch are not linked."
    )
    if _has_plan(deck):
        yield "![](plan)"
        yield _("Or copy this plan, with an airport on each dark square.")
    seating = _(
        "Sit evenly round the square. The youngest player goes first, after rolling a die and turning the square "
        "by that many quarters."
    )
    if deck.rules["mode"] == "drop":
        home = _("Put your plane and home marker on the nearest free airport, on the edge if there is one.")
    else:
        home = _("Put your plane and home marker on the nearest free airport.")
    yield f"{seating} {home} {_dealing(deck)}"


def _dealing(deck: Deck) -> str:
    _ = catalogue_of(deck)
    if deck.rules["mode"] == "drop" and deck.rules["head_start"]:
        return _.plural(
            "The first player draws {hand_size} single-letter tag, and each next one {head_start} fewer, down to one.",
            "The first player draws {hand_size} single-letter tags, and each next one {head_start} fewer, down to one.",
            deck.rules["hand_size"],
        )
    if deck.rules["mode"] == "drop":
        return _.plural(
            "Everyone draws {hand_size} single-letter tag.",
            "Everyone draws {hand_size} single-letter tags.",
            deck.rules["hand_size"],
        )
    return _.plural(
        "Each airport on the table gets a face-up stack of {tags_per_airport} tag.",
        "Each airport on the table gets a face-up stack of {tags_per_airport} tags.",
        deck.rules["tags_per_airport"],
    )


def _turn(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    rules = deck.rules
    if rules["layout"] == "cards":
        laying = _.plural(
            "**Lay cards.** Draw {cards_per_turn} card and lay it against the edge of another.",
            "**Lay cards.** Draw {cards_per_turn} cards and lay each against the edge of another.",
            rules["cards_per_turn"],
        )
        yield f"{laying} " + _(
            "An airport must touch a route; if it cannot, it goes under the pile. Until the pile is used up, "
            "no airport can be controlled and the game cannot stall."
        )
    if rules["tile_changes"]:
        yield _.plural(
            "**Change routes.** Flip or rotate up to {tile_changes} route tile, but none with a plane or a die on it.",
            "**Change routes.** Flip or rotate up to {tile_changes} route tiles, but none with a plane or a die on it.",
            rules["tile_changes"],
        )
    yield "![](flight)"
    flying = _.plural(
        "**Fly.** Follow joined paths for up to {flight} tile.",
        "**Fly.** Follow joined paths for up to {flight} tiles.",
        rules["flight"],
    )
    yield f"{flying} " + _(
        "You may stop anywhere, but may reverse only at an airport or as a turn begins. "
        "Other planes block the way, except at your own home."
    )
    yield _(
        "**Land.** A path that ends at an airport lands you there. Leave by any path that touches it, with whatever "
        "distance you have left. Each airport serves you only once in a turn."
    )
    if has_closures(deck):
        yield " ".join(_closing(deck))


def _closing(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    yield _(
        "**Close a tile.** If you hold a die, you may end your turn by rolling it and placing it on an empty "
        "airport, or on an empty route that touches no airport. No plane can enter that tile."
    )
    if deck.rules["countdown"] == "always":
        yield _("On every later turn, the player lowers every die by one.")
    else:
        yield _("On every later turn, the player may lower one die by one.")
    yield _("Whoever brings a die to zero takes it.")


def _collecting(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    rules = deck.rules
    yield heading(_("Tags and words"))
    shortest = _.plural(
        "A word needs two tags or more, and at least {min_word} letter.",
        "A word needs two tags or more, and at least {min_word} letters.",
        rules["min_word"],
    )
    taking = _("When you land, take the top tag. Arrange and rearrange your tags whenever you like.")
    yield f"{taking} {shortest} " + _("The letters on one tag stay together and in order.")
    yield _blank(deck)
    control = _.plural(
        "**Control.** When the airports hold no more than {control_below} tag, you may take over an empty one.",
        "**Control.** When the airports hold no more than {control_below} tags, you may take over an empty one.",
        rules["control_below"],
    )
    yield f"{control} " + _(
        "As you land, make a word from all the letters of its code and at least one of your single-letter tags, "
        "in any order. Keep the tile; your plane is grounded where it is."
    )
    yield " ".join(_last_call(deck))
    yield heading(_("Scoring"))
    yield from _scoring(deck)


def _last_call(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    yield _("**Last call.** The first grounding, or the taking of the last tag, ends all collecting.")
    yield _.plural(
        "Everyone still flying has {grounding_turns} turn to control an airport.",
        "Everyone still flying has {grounding_turns} turns to control an airport.",
        deck.rules["grounding_turns"],
    )
    yield _.plural(
        "This also happens after {idle_rounds} round with no tag taken.",
        "This also happens after {idle_rounds} rounds with no tag taken.",
        deck.rules["idle_rounds"],
    )


def _scoring(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    adding = _(
        "Add the points on the tags in your words, counting a code’s letters like their tags. Add 1 for each "
        "piece in a word, the airport included, and your airport’s runway number."
    )
    if deck.rules["leftover"] == "points":
        yield f"{adding} " + _("Each unused tag costs its points.")
    else:
        yield f"{adding} " + _("Each unused tag costs 1 point.")
    if deck.rules["tie_break"] == "last":
        tie = _("The top score wins. In a tie, the code that comes last in the alphabet wins.")
    else:
        tie = _("The top score wins. In a tie, the code that comes first in the alphabet wins.")
    yield f"{tie} " + _("Any code beats none. Without codes, share the win.")


def _dropping(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    rules = deck.rules
    yield heading(_("Dropping tags"))
    yield _(
        "When you land, you may leave one tag there. It must make a word of at least four letters together "
        "with the whole code and every tag already dropped there, in any order."
    )
    yield _blank(deck)
    if rules["swaps"]:
        yield _.plural(
            "**Swaps.** Up to {swaps} time in a game, you may give up a turn to trade a tag for a spare.",
            "**Swaps.** Up to {swaps} times in a game, you may give up a turn to trade a tag for a spare.",
            rules["swaps"],
        )
    yield heading(_("Winning"))
    home = _("Be at home with no tags left. If everyone still has tags and none fits any airport, the fewest win.")
    idle = _.plural(
        "The fewest also win when no tag is dropped for {idle_rounds} round.",
        "The fewest also win when no tag is dropped for {idle_rounds} rounds.",
        rules["idle_rounds"],
    )
    yield f"{home} {idle} " + _("A player who is already flying home with none may finish the flight.")


def _blank(deck: Deck) -> str:
    _ = catalogue_of(deck)
    if BLANK not in box_of(deck).tags:
        return ""
    return _("**A ? tag** is any one letter, and may become another when its word changes.")


def answer_key(deck: Deck, vocabulary: str) -> list[Block]:
    """The words that each airport's code makes with one tag."""
    _ = catalogue_of(deck)
    speller = speller_of(deck)
    blocks: list[Block] = [paragraph(_("Words that a code makes with one more letter."))]
    for code in sorted(box_of(deck).codes):
        tags = [tag for tag in speller.fits(code, (), vocabulary) if tag != BLANK]
        words = {tag: speller.drop_words(code, (), tag, vocabulary)[:_WORDS_A_TAG] for tag in tags}
        lines = [f"+{tag} {', '.join(words[tag])}" for tag in tags]
        blocks.append(paragraph("; ".join(lines) or _("None."), code))
    return blocks
