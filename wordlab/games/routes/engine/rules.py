"""The rules of Air Routes that a designer can change."""

from wordlab.core.deck import Deck
from wordlab.core.rules import Rule

LARGEST_FRAME = 50

RULES = (
    Rule(
        "mode",
        "collect",
        "Collect tags for words (Lost Luggage), or drop them at airports (Drop Your Bags).",
        choices=("collect", "drop"),
        label="Game",
    ),
    Rule("layout", "board", "Fill a frame with tiles, or grow a table of cards.", choices=("board", "cards")),
    Rule(
        "size",
        13,
        "Spaces along each side of the frame.",
        low=2,
        high=LARGEST_FRAME,
        basis="assumed",
        label="Frame size",
        tries=(11, 12, 13),
    ),
    Rule(
        "tile_changes",
        2,
        "Route tiles that a player may flip or rotate in a turn.",
        low=0,
        high=20,
        label="Tiles changed a turn",
        tries=(1, 2, 3, 4),
    ),
    Rule(
        "flight",
        10,
        "Spaces that a plane may fly in a turn.",
        low=1,
        high=100,
        label="Spaces flown a turn",
        tries=(6, 8, 10, 12, 15),
    ),
    Rule(
        "closures",
        "auto",
        "Whether dice close airports and airspace. Auto: when collecting, not when dropping.",
        choices=("auto", True, False),
        basis="assumed",
        tries=(True, False),
    ),
    Rule(
        "countdown",
        "always",
        "Every die drops by one each turn, or a player may choose to lower one.",
        choices=("always", "optional"),
        basis="assumed",
        label="Dice count down",
    ),
    Rule("tags_per_airport", 2, "Collecting: the tags stacked on each airport.", low=1, high=20, tries=(1, 2)),
    Rule(
        "min_word",
        2,
        "Collecting: the letters in the shortest word that scores.",
        low=1,
        high=15,
        basis="assumed",
        label="Shortest word",
        tries=(2, 3, 4),
    ),
    Rule(
        "control_below",
        10,
        "Collecting: airports can be controlled once this many tags are left, or fewer.",
        low=0,
        high=10_000,
        basis="assumed",
        label="Tags left to allow control",
        tries=(5, 10, 20, 40, 60),
    ),
    Rule(
        "grounding_turns",
        3,
        "Collecting: the turns that each player has left to control an airport.",
        low=0,
        high=100,
        basis="assumed",
        label="Turns to find an airport",
        tries=(1, 2, 3, 5),
    ),
    Rule(
        "leftover",
        "points",
        "Collecting: a tag in no word costs its points, or counts as 1.",
        choices=("points", "count"),
        basis="assumed",
        label="Leftover tags cost",
    ),
    Rule(
        "tie_break",
        "last",
        "Collecting: a tie goes to the code that is last in the alphabet, or first.",
        choices=("last", "first"),
        basis="assumed",
        label="Tie-break",
    ),
    Rule(
        "hand_size",
        20,
        "Dropping: the single-letter tags dealt to each player.",
        low=1,
        high=200,
        label="Tags in a hand",
        tries=(8, 12, 16, 20),
    ),
    Rule(
        "swaps",
        0,
        "Dropping: how often a player may spend a turn trading a tag for a spare one.",
        low=0,
        high=100,
        basis="added",
        label="Swaps a game",
        tries=(0, 1, 2, 3),
    ),
    Rule(
        "head_start",
        0,
        "Dropping: each seat is dealt this many tags fewer than the seat before it.",
        low=0,
        high=20,
        basis="added",
        label="Head start for later seats",
        tries=(0, 1, 2),
    ),
    Rule(
        "cards_per_turn",
        2,
        "Card version: the cards drawn and laid at the start of a turn.",
        low=1,
        high=20,
        basis="assumed",
        label="Cards laid a turn",
        tries=(1, 2, 3, 4),
    ),
    Rule(
        "idle_rounds",
        10,
        "Rounds with no tag taken or dropped that bring on the end.",
        low=1,
        high=1000,
        basis="assumed",
        tries=(5, 10, 20),
    ),
)


_COLLECTING = ("tags_per_airport", "min_word", "control_below", "grounding_turns", "leftover", "tie_break")
_DROPPING = ("hand_size", "swaps", "head_start")

# Cards already printed carry stamps that counted these. Add nothing: a new rule counts only when it is changed.
FIRST_RELEASE = {
    "tags",
    "airports",
    "routes",
    "words",
    "wordlist",
    "mode",
    "layout",
    "size",
    "tile_changes",
    "flight",
    "closures",
    "countdown",
    "tags_per_airport",
    "min_word",
    "control_below",
    "grounding_turns",
    "leftover",
    "tie_break",
    "hand_size",
    "swaps",
    "cards_per_turn",
    "idle_rounds",
    "max_turns",
}


def unused_rules(deck: Deck) -> tuple[str, ...]:
    """Those that this deck's game never reads."""
    by_mode = _COLLECTING if deck.rules["mode"] == "drop" else _DROPPING
    by_layout = "size" if deck.rules["layout"] == "cards" else "cards_per_turn"
    return *by_mode, by_layout


def has_closures(deck: Deck) -> bool:
    """Left to itself, only collecting has them."""
    if deck.rules["closures"] == "auto":
        return deck.rules["mode"] == "collect"
    return deck.rules["closures"]


def hand_sizes(deck: Deck, players: int) -> list[int]:
    """The tags that each seat is dealt when dropping. Nobody gets none."""
    return [max(1, deck.rules["hand_size"] - seat * deck.rules["head_start"]) for seat in range(players)]
