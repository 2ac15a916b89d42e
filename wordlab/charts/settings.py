"""The things that can be swept, as people see them and type them."""

import re
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.errors import choose_from, quoted
from wordlab.core.profile import LEVELS, Profile
from wordlab.core.rules import show_value
from wordlab.experiments.sweep import other_values

_OF_PLAYERS: dict[str, tuple[str, tuple[Any, ...]]] = {
    "players": ("Players", ()),
    "profile": ("Kind of player", tuple(LEVELS)),
    "pace": ("Players' pace", (0.6, 0.8, 1, 1.3)),
    "overlook": ("Words overlooked", (0, 0.1, 0.2, 0.3, 0.5)),
    "hunting": ("Hunting for letters", (1, 2, 3, 5, 10)),
    "turn_seconds": ("Seconds a turn", (10, 20, 30, 45, 60)),
}


def labels(deck: Deck) -> dict[str, str]:
    """Everything that can be swept, by name."""
    return {rule.name: rule.label for rule in deck.spec.rules} | {n: label for n, (label, _) in _OF_PLAYERS.items()}


def first_rule(deck: Deck) -> str:
    """A rule to start with: a plain number, and as published, if the game has one."""
    return min(deck.spec.rules, key=lambda r: (not r.tries, r.many or not r.high, r.basis != "published")).name


def usual_values(deck: Deck, name: str) -> list[Any]:
    if name == "players":
        return list(range(deck.spec.players[0], deck.spec.players[1] + 1))
    if name not in deck.rules:
        return list(_OF_PLAYERS[name][1])
    rule = deck.spec.rule(name)
    values = [*rule.tries] or [rule.read(deck.rules[name]), *other_values(rule, deck.rules[name])]
    return sorted(values) if all(isinstance(value, int | float) for value in values) else values


def shown(value: Any) -> str:
    return value.name if isinstance(value, Profile) else f"{value:g}" if isinstance(value, float) else show_value(value)


def written(values: list[Any]) -> str:
    return ("; " if any(isinstance(value, list | tuple) for value in values) else ", ").join(map(shown, values))


def read_values(deck: Deck, name: str, text: str) -> list[Any]:
    """The values in "1, 2, 3" or "1-3", or the usual ones for no text. Lists, such as dice, are parted by ";"."""
    if name not in labels(deck):
        raise ValueError(f"{quoted(name)} cannot be swept. {choose_from(name, labels(deck))}")
    rule = deck.spec.rule(name) if name in deck.rules else None
    if run := re.fullmatch(r"\s*(\d{1,4})\s*(?:-|–|to|\.\.)\s*(\d{1,4})\s*", text):
        text = ";".join(map(str, range(int(run[1]), int(run[2]) + 1))) or text
    lists = ";" in text or (rule and isinstance(rule.default, list | tuple))
    items = [item.strip().lower() for item in re.split(";" if lists else r"[,\s]", text) if item.strip()]
    return [rule.parse(item) if rule else _number(item) for item in dict.fromkeys(items)] or usual_values(deck, name)


def _number(text: str) -> Any:
    return int(text) if text.isdecimal() else float(text) if re.fullmatch(r"\d*\.\d+", text) else text
