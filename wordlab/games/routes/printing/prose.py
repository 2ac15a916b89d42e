"""Air Routes in words: its rule sheet and its answer key."""

from functools import partial
from random import Random

from wordlab.core.deck import Deck
from wordlab.games.routes.engine.board import place
from wordlab.games.routes.engine.frame import airport_spaces, backbone
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import BLANK, box_of
from wordlab.games.routes.printing.art import airport, plan, route
from wordlab.printing.document import Block, Figure, Heading, Paragraph, basis
from wordlab.printing.drawing import Look
from wordlab.words.phrases import counted

_WORDS_A_TAG = 3
_LARGEST_PLAN = 20


def rule_sheet(deck: Deck, look: Look) -> list[Block]:
    rules, box = deck.rules, box_of(deck)
    dropping = rules["mode"] == "drop"
    closures = not dropping if rules["closures"] == "auto" else rules["closures"]
    aim = (
        "Leave your luggage tags at airports by making words with their codes, then be the first to fly home."
        if dropping
        else "Fly from airport to airport collecting luggage tags, and spell the words that score the most."
    )
    blank = Paragraph("is any one letter, and may become another when its word changes (added).", "A ? tag")
    return [
        Paragraph("a six-sided die for each player." if closures else "a six-sided die.", "You also need"),
        Heading("Drop Your Bags" if dropping else "Lost Luggage"),
        Paragraph(aim),
        Heading("Setting up"),
        *_setting_up(deck),
        *_plan(deck, look),
        Heading("Your turn"),
        *_turn(deck, look),
        *(_closures(deck) if closures else []),
        *(_dropping(deck) if dropping else _collecting(deck)),
        *([blank] if BLANK in box.tags else []),
    ]


def _setting_up(deck: Deck) -> list[Block]:
    rules, dropping = deck.rules, deck.rules["mode"] == "drop"
    if rules["layout"] == "cards":
        table = [
            "Lay one airport with eight routes round it. All planes start there: it is home to everyone, and never "
            "full. Shuffle the other airports and routes into one pile (assumed). The youngest player goes first."
        ]
    else:
        edge = ", on the edge if there is one" * dropping
        table = [
            f"Mix all the airports with enough routes to make a square of {rules['size']} by {rules['size']}"
            f"{basis(deck, 'size')}, and put the rest away. Swap tiles until every airport has a route beside it and "
            f"could be reached from all the others, if routes were turned. Two airports that touch are not linked "
            f"(assumed).",
            "Sit evenly round the square. The youngest player goes first, after rolling a die and turning the square "
            f"by that many quarters (assumed). Put your plane and home marker on the nearest free airport{edge}.",
        ]
    tags = (
        f"Everyone draws {counted(rules['hand_size'], 'single-letter tag')}."
        if dropping
        else f"Each airport on the table gets a face-up stack of {counted(rules['tags_per_airport'], 'tag')}."
    )
    return [Paragraph(text) for text in (*table[:-1], f"{table[-1]} {tags}")]


def _plan(deck: Deck, look: Look) -> list[Block]:
    """One linked board, since few random ones are."""
    size, airports = deck.rules["size"], len(box_of(deck).airports)
    if deck.rules["layout"] == "cards" or not 3 <= size <= _LARGEST_PLAN or airports > size**2 - len(backbone(size)):
        return []
    spaces = [place(cell) for cell in airport_spaces(size, airports, Random(1))]
    return [
        Figure([plan(look, size, spaces)], 84),
        Paragraph("Or copy this plan, with an airport on each dark square."),
    ]


def _turn(deck: Deck, look: Look) -> list[Block]:
    rules = deck.rules
    ends = [airport(look, *a) for a in box_of(deck).airports[:2]]
    example = [*ends[:1], route(look, "EW"), route(look, "NS EW"), *ends[1:], route(look, "NW SE")]
    laying = Paragraph(
        f"Draw {counted(rules['cards_per_turn'], 'card')}{basis(deck, 'cards_per_turn')} and lay each against the edge "
        f"of another. An airport must touch a route; if it cannot, it goes under the pile. Until the pile is used up, "
        f"no airport can be controlled and the game cannot stall (assumed).", "Lay cards.")  # fmt: skip
    return [
        *([laying] if rules["layout"] == "cards" else []),
        Paragraph(f"Flip or rotate up to {counted(rules['tile_changes'], 'route tile')}, but none with a plane or a "
                  f"die on it (assumed).", "Change routes."),
        Figure(example, 46, gap=0),
        Paragraph(f"Follow joined paths for up to {counted(rules['flight'], 'tile')}. You may stop anywhere, but may "
                  "reverse only at an airport or as a turn begins. Other planes block the way, except at your own home "
                  "(assumed).", "Fly."),
        Paragraph("A path that ends at an airport lands you there. Leave by any path that touches it, with whatever "
                  "distance you have left. Each airport serves you only once in a turn (assumed).", "Land."),
    ]  # fmt: skip


def _closures(deck: Deck) -> list[Block]:
    countdown = "lowers every die" if deck.rules["countdown"] == "always" else "may lower one die"
    return [
        Paragraph(f"If you hold a die, you may end your turn by rolling it and placing it on "
                  f"an empty airport, or on an empty route that touches no airport. No plane can enter that tile. On "
                  f"every later turn, the player {countdown} by one{basis(deck, 'countdown')}. "
                  f"Whoever brings a die to zero takes it. Closing is part of this "
                  f"game{basis(deck, 'closures')}.", "Close a tile."),
    ]  # fmt: skip


def _collecting(deck: Deck) -> list[Block]:
    rules, mark = deck.rules, partial(basis, deck)
    leftover = "its points" if rules["leftover"] == "points" else "1 point"
    return [
        Heading("Tags and words"),
        Paragraph("When you land, take the top tag. Arrange and rearrange your tags whenever you like. A word needs "
                  f"two tags or more, and at least {counted(rules['min_word'], 'letter')}{mark('min_word')}. "
                  "The letters on one tag stay together and in order."),
        Paragraph(f"When the airports hold no more than "
                  f"{counted(rules['control_below'], 'tag')}{mark('control_below')}, you may take over an empty one as "
                  f"you land. Make a word from all the letters of its code and at least one of your single-letter "
                  f"tags, in any order. Keep the tile; your plane is grounded where it is.",
                  "Control."),
        Paragraph("The first grounding, or the taking of the last tag, ends all collecting. Everyone still flying has "
                  f"{counted(rules['grounding_turns'], 'turn')}{mark('grounding_turns')} to control an airport. This "
                  f"also happens after {counted(rules['idle_rounds'], 'round')} with no tag "
                  f"taken{mark('idle_rounds')}.",
                  "Last call."),
        Heading("Scoring"),
        Paragraph("Add the points on the tags in your words, counting a code’s letters like their tags. Add 1 for each "
                  "piece in a word, the airport included, and your airport’s runway number. Each unused tag costs "
                  f"{leftover}{mark('leftover')}."),
        Paragraph(f"The top score wins. In a tie, the code that comes {rules['tie_break']} in the alphabet wins"
                  f"{mark('tie_break')}, and any code beats none. Without codes, share the win."),
    ]  # fmt: skip


def _dropping(deck: Deck) -> list[Block]:
    rules, mark = deck.rules, partial(basis, deck)
    swap = f"{counted(rules['swaps'], 'time')} in a game, you may give up a turn to trade a tag for a spare"
    return [
        Heading("Dropping tags"),
        Paragraph("When you land, you may leave one tag there. It must make a word of at least four letters together "
                  "with the whole code and every tag already dropped there, in any order."),
        *([Paragraph(f"Up to {swap}{mark('swaps')}.", "Swaps.")] if rules["swaps"] else []),
        Heading("Winning"),
        Paragraph("Be at home with no tags left. If everyone still has tags and none fits any airport, or no tag is "
                  f"dropped for {counted(rules['idle_rounds'], 'round')}{mark('idle_rounds')}, whoever has the fewest "
                  f"wins (assumed). A player who is already flying home with none may finish the flight."),
    ]  # fmt: skip


def answer_key(deck: Deck, vocabulary: str) -> list[Block]:
    """The words that each airport's code makes with one tag."""
    speller = speller_of(deck)
    blocks: list[Block] = [Paragraph(f"Words in the {vocabulary} word list that a code makes with one more letter.")]
    for code in sorted({a.code for a in box_of(deck).airports}):
        fitting = (tag for tag in speller.fits(code, (), vocabulary) if tag != BLANK)
        words = (f"+{tag} {', '.join(speller.drop_words(code, (), tag, vocabulary)[:_WORDS_A_TAG])}" for tag in fitting)
        blocks.append(Paragraph("; ".join(words) or "None.", code))
    return blocks
