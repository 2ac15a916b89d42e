"""The rules that a designer can change, and what follows from them."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from wordlab.core.rules import Rule

Rules = Mapping[str, Any]  # each value has the type that its Rule declares
Face = int | float | str  # so many seconds, "free" or "remove"

_DIE = (15, 15, 30, 30, "free", "remove")
_MOST_SECONDS = 600
_list_of_faces = partial(Rule, low=1, high=_MOST_SECONDS, choices=("free", "remove"), many=True, basis="assumed")

RULES = (
    Rule(
        "mode",
        "die",
        "What picks the kind of turn: a special die, or a shared pawn on a track.",
        choices=("die", "track"),
        label="Die or track",
        tries=("die", "track"),
    ),
    _list_of_faces(
        "die",
        _DIE,
        "The special die's faces: seconds for a timed turn, free or remove.",
        label="Special die",
        tries=(_DIE, (15, 30, 30, "free", "free", "remove"), (15, 15, 30, 30, "free", "free")),
    ),
    _list_of_faces(
        "track",
        (15, 30, "free", 15, 30, "remove") * 4,
        "The spaces of the loop. The pawn starts on the first.",
    ),
    Rule(
        "free_covers",
        "auto",
        "Spaces covered in a free turn. Auto is 1 with the die and 2 on the track.",
        low=0,
        high=1000,
        choices=("auto",),
        tries=(1, 2, 3, 4),
    ),
    Rule(
        "remove_seconds",
        15,
        "Time to name words that uncover an opponent's spaces.",
        low=1,
        high=_MOST_SECONDS,
        label="Seconds to remove",
        tries=(5, 10, 15, 20, 30),
    ),
    Rule(
        "spaces_to_win",
        "all",
        "The first to cover this many spaces wins.",
        low=1,
        high=1000,
        choices=("all",),
        basis="added",
        tries=(10, 12, 15, 18, 20, 21, 22, 23, 24, "all"),
    ),
    Rule("skip_articles", True, 'A leading article is skipped, so "The Hobbit" covers H.', basis="assumed"),
    Rule(
        "handicap",
        1,
        "A factor on each seat's seconds: 2, 1, 1 gives the starter twice the time.",
        low=0.1,
        high=10,
        basis="added",
        whole=False,
        many=True,
    ),
    Rule(
        "equal_turns",
        False,
        "Everyone gets as many turns. Once someone has enough spaces, finish the round: the most spaces win.",
        basis="added",
    ),
    Rule("swap_topics", False, "Once a turn, before the first word, a player may swap the topic.", basis="added"),
)

# Cards already printed carry stamps that counted these. Add nothing: a new rule counts only when it is changed.
FIRST_RELEASE = {
    "topics",
    "board",
    "answers",
    "mode",
    "die",
    "track",
    "free_covers",
    "remove_seconds",
    "spaces_to_win",
    "skip_articles",
    "handicap",
    "max_turns",
}


def faces(rules: Rules) -> list[Face]:
    """The kinds of turn on the die or the track, whichever is in use."""
    return rules[rules["mode"]]


def free_covers(rules: Rules) -> int:
    if rules["free_covers"] != "auto":
        return rules["free_covers"]
    return 1 if rules["mode"] == "die" else 2


def spaces_to_win(rules: Rules, spaces: int) -> int:
    return spaces if rules["spaces_to_win"] == "all" else rules["spaces_to_win"]


def spaces_to_stop(rules: Rules, spaces: int) -> int:
    """How many covered spaces end a turn at once. With equal turns, every further space may decide the game."""
    goal = spaces_to_win(rules, spaces)
    return max(goal, spaces) if rules["equal_turns"] else goal


def handicap_of(rules: Rules, seat: int) -> float:
    """Seats beyond a list of handicaps have none."""
    handicap = rules["handicap"]
    if not isinstance(handicap, list):
        return handicap
    return handicap[seat] if seat < len(handicap) else 1


def seconds_for(rules: Rules, face: Face, seat: int) -> float:
    """A seat's time for this kind of turn."""
    if face == "free":
        return 0
    seconds = rules["remove_seconds"] if isinstance(face, str) else face
    return round(seconds * handicap_of(rules, seat), 3)
