"""Rules as data: one declaration serves validation, the rules panel, sweeps and the rule sheet."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any, Literal, TypeGuard

import numpy as np

from wordlab.core.errors import DeckError, choose_from, collecting, from_to, nearest, quoted

Settings = tuple[tuple[str, Any], ...]  # each rule's name and value, in a form that can be hashed

LONGEST_LIST = 1000
_YES_OR_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Rule:
    """A rule's value is one of `choices` or a number from `low` to `high`; with `many`, a list of those.

    `basis` says whether the rule is the published game's, is assumed for want of its text, or was added.

    >>> import wordlab
    >>> hand_size = wordlab.Rule("hand_size", 5, "Cards dealt to each player.", low=1, high=12)
    >>> ending = wordlab.Rule("ending", "first", "Who wins.", choices=("first", "most"))
    """

    name: str
    default: Any
    help: str
    low: float | None = None
    high: float | None = None
    choices: tuple[Any, ...] = ()
    basis: Literal["published", "assumed", "added"] = "published"
    whole: bool = True  # False allows fractions
    many: bool = False
    label: str = ""  # by default, its name in words
    tries: tuple[Any, ...] = ()  # sensible values, for sweeping and tuning

    def __post_init__(self) -> None:
        object.__setattr__(self, "label", self.label or self.name.replace("_", " ").capitalize())
        if isinstance(self.default, bool) and not self.choices:
            object.__setattr__(self, "choices", (True, False))

    @property
    def allowed(self) -> str:
        """What the rule takes, in words."""
        ways = [quoted(choice) for choice in self.choices]
        if self.high is not None:
            number = "a whole number" if self.whole else "a number"
            ways.insert(0, f"{number} from {from_to(self.low or 0, self.high)}")
        one = " or ".join(ways)
        return f"a list in which each is {one}" if self.many else one

    @property
    def _needs_a_list(self) -> bool:
        return self.many and isinstance(self.default, list | tuple)

    def read(self, value: object) -> Any:
        """The value as it is stored, or a DeckError."""
        if self.many and isinstance(value, list | tuple | np.ndarray):
            if not 0 < len(value) <= LONGEST_LIST:
                raise DeckError(f'rule "{self.name}": the list has {len(value)} items. Give 1 to {LONGEST_LIST:,}.')
            return tuple(map(self._read_one, value))
        if self._needs_a_list:
            raise DeckError(f'rule "{self.name}": {quoted(value)} is not a list. Write {self.allowed}.')
        return self._read_one(value)

    def _read_one(self, value: object) -> object:
        if isinstance(value, np.generic):
            value = value.item()
        # By type too, since True equals 1.
        if any(type(value) is type(choice) and value == choice for choice in self.choices):
            return value
        if self._is_in_range(value):
            number = float(value)
            if number.is_integer():
                return int(number)
            if not self.whole:
                return number
        if not self.allowed:
            raise DeckError(f'rule "{self.name}": it allows no value at all. Give its Rule a high, or choices.')
        guess = nearest(value, self.choices)
        raise DeckError(f'rule "{self.name}": {quoted(value)} will not do. {guess}Write {self.allowed}.')

    def _is_in_range(self, value: Any) -> TypeGuard[Real]:
        if self.high is None or isinstance(value, bool) or not isinstance(value, Real):
            return False
        return not value < (self.low or 0) and value <= self.high

    def parse(self, text: str) -> Any:
        """The value that a person means by typing `15, 30, free` or `yes`."""
        text = text.strip().lower()
        if not self.many:
            return self.read(_typed(text))
        items = [_typed(item) for item in re.split(r"[\s,;]+", text.strip("[]()")) if item]
        alone = len(items) == 1 and not self._needs_a_list
        return self.read(items[0] if alone else items)


def _typed(text: str) -> float | bool | str:
    text = text.strip("\"'")
    if re.fullmatch(r"-?\d{1,15}([.,]\d+)?", text):
        number = float(text.replace(",", "."))
        return int(number) if number.is_integer() else number
    return _YES_OR_NO.get(text, text)


def show_value(value: object) -> str:
    """A rule's value as a person would type it."""
    if isinstance(value, list | tuple):
        return ", ".join(map(show_value, value))
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


def read_rules(rules: Iterable[Rule], given: Mapping[str, Any]) -> Settings:
    """Every rule with its value, given or default. All faults are raised at once."""
    known = {rule.name: rule for rule in rules}
    faults = [f"rule {quoted(name)}: there is none. {choose_from(name, known)}" for name in given if name not in known]
    values = []
    for name, rule in known.items():
        with collecting(faults):
            values.append((name, rule.read(given.get(name, rule.default))))
    if faults:
        raise DeckError(*faults)
    return tuple(values)


MAX_TURNS = Rule("max_turns", 1000, "A longer game is called unfinished.", low=1, high=100_000, basis="added")
