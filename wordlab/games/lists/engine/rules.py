"""The rules that a designer can change."""

from functools import partial

from wordlab.core.rules import Rule

USUAL_LIST_SIZE = 12
USUAL_SECONDS = 120

_rule = partial(Rule, basis="assumed")

RULES = (
    _rule("rounds", 3, "The highest total after this many rounds wins.", 1, 100, tries=(1, 2, 3, 4, 5, 6, 8, 10)),
    _rule(
        "seconds",
        USUAL_SECONDS,
        "Everyone's time to write a whole list.",
        5,
        1800,
        label="Seconds to write",
        tries=(45, 60, 90, 120, 150, 180, 240),
    ),
    _rule("list_size", USUAL_LIST_SIZE, "The topics on each list.", 1, 30, label="Topics a list", tries=(6, 8, 12)),
    _rule("unique_points", 1, "For an answer that nobody else gave.", 0, 100, label="Points for your own answer"),
    _rule("shared_points", 0, "For an answer that someone else gave too.", 0, 100, label="Points for a shared answer"),
    _rule("alliteration", False, 'Each further word on the letter scores 1 more, as in "Mickey Mouse".'),
    _rule("skip_articles", True, 'A leading article is skipped, so "The Hobbit" starts with H.'),
    _rule(
        "reading_seconds",
        3,
        "The time to read out and judge one answer. It only changes the game's length.",
        0,
        60,
        whole=False,
        label="Seconds to read an answer",
    ),
)
