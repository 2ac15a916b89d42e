"""The rules that a designer can change, and what follows from them."""

from collections.abc import Mapping
from typing import Any

from wordlab.core.rules import Rule

Rules = Mapping[str, Any]
Face = int | float | str  # so many seconds, "free" or "remove"

_FACES: dict[str, Any] = {"low": 1, "high": 600, "choices": ("free", "remove"), "many": True, "basis": "assumed"}
_DICE = ((15, 15, 30, 30, "free", "remove"), (15, 30, 30, "free", "free", "remove"), (15, 15, 30, 30, "free", "free"))

RULES = (
    Rule("mode", "die", "What picks the kind of turn: a special die, or a shared pawn on a track.",
         choices=("die", "track"), label="Die or track", tries=("die", "track")),
    Rule("die", _DICE[0], "The special die's faces: seconds for a timed turn, free or remove.",
         label="Special die", tries=_DICE, **_FACES),
    Rule("track", (15, 30, "free", 15, 30, "remove") * 4, "The spaces of the loop. The pawn starts on the first.",
         **_FACES),
    Rule("free_covers", "auto", "Spaces covered in a free turn. Auto is 1 with the die and 2 on the track.",
         0, 1000, ("auto",), tries=(1, 2, 3, 4)),
    Rule("remove_seconds", 15, "Time to name words that uncover an opponent's spaces.",
         1, 600, label="Seconds to remove", tries=(5, 10, 15, 20, 30)),
    Rule("spaces_to_win", "all", "The first to cover this many spaces wins.",
         1, 1000, ("all",), "added", tries=(10, 12, 15, 18, 20, 21, 22, 23, 24, "all")),
    Rule("skip_articles", True, 'A leading article is skipped, so "The Hobbit" covers H.', basis="assumed"),
    Rule("handicap", 1, "A factor on each seat's seconds: 2, 1, 1 gives the starter twice the time.",
         0.1, 10, basis="added", whole=False, many=True),
)  # fmt: skip


def faces(rules: Rules) -> list[Face]:
    """The kinds of turn on the die or the track, whichever is in use."""
    return rules[rules["mode"]]


def free_covers(rules: Rules) -> int:
    return {"die": 1, "track": 2}[rules["mode"]] if rules["free_covers"] == "auto" else rules["free_covers"]


def spaces_to_win(rules: Rules, spaces: int) -> int:
    return spaces if rules["spaces_to_win"] == "all" else rules["spaces_to_win"]


def seconds_for(rules: Rules, face: Face, seat: int) -> float:
    """A seat's time for this kind of turn. Seats beyond a list of handicaps have none."""
    handicap = rules["handicap"]
    factor = dict(enumerate(handicap)).get(seat, 1) if isinstance(handicap, list) else handicap
    seconds = {"free": 0, "remove": rules["remove_seconds"]}.get(str(face), face)
    return round(seconds * factor, 3)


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
