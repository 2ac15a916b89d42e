"""The things that can be swept, as people see them and type them."""

import re
from typing import Any, NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.errors import choose_from, quoted
from wordlab.core.profile import LEVELS, Profile
from wordlab.core.rules import Rule, show_value
from wordlab.experiments.other_values import other_values


class _Setting(NamedTuple):
    label: str
    tries: tuple[float | str, ...] = ()


_OF_PLAYERS = {
    "players": _Setting("Players"),
    "profile": _Setting("Kind of player", tuple(LEVELS)),
    "pace": _Setting("Players' pace", (0.6, 0.8, 1, 1.3)),
    "overlook": _Setting("Words overlooked", (0, 0.1, 0.2, 0.3, 0.5)),
    "hunting": _Setting("Hunting for letters", (1, 2, 3, 5, 10)),
    "turn_seconds": _Setting("Seconds a turn", (10, 20, 30, 45, 60)),
}


def labels(deck: Deck) -> dict[str, str]:
    """Everything that can be swept, by name."""
    of_rules = {rule.name: rule.label for rule in deck.spec.rules}
    return of_rules | {name: setting.label for name, setting in _OF_PLAYERS.items()}


def first_rule(deck: Deck) -> str:
    """A rule to start with: a plain number, and as published, if the game has one."""

    def awkwardness(rule: Rule) -> tuple[bool, ...]:
        return not rule.tries, rule.many or not rule.high, rule.basis != "published"

    return min(deck.spec.rules, key=awkwardness).name


def usual_values(deck: Deck, name: str) -> list[Any]:
    """What to sweep when the designer names no values."""
    if name == "players":
        fewest, most = deck.spec.players
        return list(range(fewest, most + 1))
    if name not in deck.rules:
        return list(_OF_PLAYERS[name].tries)
    rule = deck.spec.rule(name)
    now = deck.rules[name]
    tries = list(rule.tries) or [rule.read(now), *other_values(rule, now)]
    return sorted(tries) if all(isinstance(value, int | float) for value in tries) else tries


def shown(value: object) -> str:
    if isinstance(value, Profile):
        return value.name
    return f"{value:g}" if isinstance(value, float) else show_value(value)


def written(values: list[Any]) -> str:
    """The values as `read_values` reads them."""
    has_lists = any(isinstance(value, list | tuple) for value in values)
    return ("; " if has_lists else ", ").join(map(shown, values))


def read_values(deck: Deck, name: str, text: str) -> list[Any]:
    """The values in "1, 2, 3" or "1-3", or the usual ones for no text. Lists, such as dice, are parted by ";"."""
    if name not in labels(deck):
        raise ValueError(f"{quoted(name)} cannot be swept. {choose_from(name, labels(deck))}")
    rule = deck.spec.rule(name) if name in deck.rules else None
    of_lists = rule is not None and isinstance(rule.default, list | tuple)
    read = rule.parse if rule else _number
    return [read(item) for item in _items(text, of_lists)] or usual_values(deck, name)


def _items(text: str, of_lists: bool) -> list[str]:
    ends = re.fullmatch(r"\s*(\d{1,4})\s*(?:-|–|to|\.\.)\s*(\d{1,4})\s*", text)
    if ends and int(ends[1]) <= int(ends[2]):
        return [str(number) for number in range(int(ends[1]), int(ends[2]) + 1)]
    parts = re.split(";" if of_lists or ";" in text else r"[,\s]", text)
    return list(dict.fromkeys(part.strip().lower() for part in parts if part.strip()))


def _number(text: str) -> int | float | str:
    if text.isdecimal():
        return int(text)
    return float(text) if re.fullmatch(r"\d*\.\d+", text) else text
