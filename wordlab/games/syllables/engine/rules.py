"""The rules of Syllable Chain that a designer can change."""

from wordlab.core.rules import Rule

RULES = (
    Rule(
        "mode",
        "shed",
        "Shed: the first empty hand wins. Bank: the most cards won when the pile runs out.",
        choices=("shed", "bank"),
        label="How to win",
        tries=("shed", "bank"),
    ),
    Rule(
        "hand_size",
        8,
        "How many cards each player is dealt.",
        low=1,
        high=100,
        label="Cards in a hand",
        tries=(5, 6, 7, 8, 9, 10, 12),
    ),
    Rule(
        "joins",
        "spelling",
        "Spelling: the cards spell a word. Syllables: each card is also one syllable of it.",
        choices=("spelling", "syllables"),
        basis="assumed",
        label="Cards join by",
        tries=("spelling", "syllables"),
    ),
    Rule(
        "steal_inside",
        False,
        "A steal may add cards inside a word, as well as at its ends.",
        basis="assumed",
        label="Steal inside a word",
        tries=(False, True),
    ),
    Rule(
        "stuck_rounds",
        1,
        "Rounds of passes before the pile's top card replaces the lead. 0 means never.",
        low=0,
        high=1000,
        basis="assumed",
        label="Rounds before a new lead",
        tries=(0, 1, 2),
    ),
    Rule(
        "quick_leads",
        False,
        "Every pass turns up a new lead from the pile. It keeps a deck of hard cards moving.",
        basis="added",
        label="New lead after each pass",
    ),
    Rule(
        "linkers",
        True,
        "In Filipino, a word with the linker -ng counts: bagong as well as bago.",
        basis="added",
        label="Linker forms count",
    ),
)

# Cards already printed carry stamps that counted these. Add nothing: a new rule counts only when it is changed.
FIRST_RELEASE = {
    "cards",
    "words",
    "wordlist",
    "mode",
    "hand_size",
    "joins",
    "steal_inside",
    "stuck_rounds",
    "quick_leads",
    "linkers",
    "max_turns",
}
