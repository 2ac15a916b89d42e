"""The rules that a designer can change. The game is a general one, so every default is our own."""

from wordlab.core.rules import Rule

PLAIN_LENGTH = 4  # tiles in a word before the length bonus starts
REAL_WORD = 3  # letters; a full rack with no word as long is dead
MOST_LETTERS = 200  # in a word: more than any rack can spell
IDLE_ROUNDS = 2  # with no word, which end the game
SMALLEST_RACK = 2
LARGEST_RACK = 20

RULES = (
    Rule(
        "rack_size",
        7,
        "How many tiles each player holds.",
        SMALLEST_RACK,
        LARGEST_RACK,
        basis="assumed",
        tries=(6, 7, 8, 9, 10),
    ),
    Rule(
        "min_word",
        2,
        "The fewest letters that a word may have.",
        1,
        10,
        basis="assumed",
        label="Shortest word",
        tries=(2, 3, 4),
    ),
    Rule(
        "hooks",
        0,
        "How many of the latest letters played lie open. Every word but the first must use exactly one of them. "
        "They stand in for the open letters of a crossword board; 0 is none.",
        0,
        12,
        basis="assumed",
        label="Open letters",
        tries=(0, 3, 6),
    ),
    Rule("length_bonus", 0, "Points for each tile past a word's fourth.", 0, 100, basis="assumed", tries=(0, 2, 5)),
    Rule(
        "full_rack_bonus",
        50,
        "Points for playing a whole rack in one word.",
        0,
        1000,
        basis="assumed",
        tries=(0, 10, 25, 50),
    ),
    Rule(
        "leftover", True, "Tiles left at the end count against their holder.", basis="assumed", label="Tiles left count"
    ),
)
