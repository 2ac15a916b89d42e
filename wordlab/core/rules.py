"""Rules as data: one declaration serves validation, the rules panel, sweeps and the rule sheet."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from numbers import Real
from typing import Any, Literal

import numpy as np

from wordlab.core.errors import DeckError, choose_from, quoted

LONGEST_LIST = 1000


@dataclass(frozen=True)
class Rule:
    """A rule's value is one of `choices` or a number from `low` to `high`; with `many`, a list of those."""

    name: str
    default: Any
    help: str
    low: float | None = None
    high: float | None = None
    choices: tuple[Any, ...] = ()
    basis: Literal["published", "assumed", "added"] = "published"
    whole: bool = True
    many: bool = False
    label: str = ""
    tries: tuple[Any, ...] = ()  # sensible values, for sweeping and tuning

    def __post_init__(self) -> None:
        object.__setattr__(self, "label", self.label or self.name.replace("_", " ").capitalize())
        if isinstance(self.default, bool) and not self.choices:
            object.__setattr__(self, "choices", (True, False))

    @property
    def allowed(self) -> str:
        """What the rule takes, in words."""
        number = f"a {'whole ' * self.whole}number from {self.low:,g} to {self.high:,g}" if self.high else ""
        one = " or ".join(filter(None, [number, *map(quoted, self.choices)]))
        return f"a list in which each is {one}" if self.many else one

    def read(self, value: Any) -> Any:
        """The value as it is stored, or a DeckError."""
        if self.many and isinstance(value, list | tuple | np.ndarray):
            if not 0 < len(value) <= LONGEST_LIST:
                raise DeckError(f'rule "{self.name}": the list has {len(value)} items. Give 1 to 1,000.')
            return tuple(map(self._read_one, value))
        if self.many and isinstance(self.default, list | tuple):
            raise DeckError(f'rule "{self.name}": {quoted(value)} is not a list. Write {self.allowed}.')
        return self._read_one(value)

    def _read_one(self, value: Any) -> Any:
        value = value.item() if isinstance(value, np.generic) else value
        if any(type(value) is type(choice) and value == choice for choice in self.choices):
            return value
        number: Any = value if isinstance(value, Real) and not isinstance(value, bool) else None
        if number is not None and self.high is not None and (self.low or 0) <= number <= self.high:
            if number == int(number):
                return int(number)
            if not self.whole:
                return float(number)
        guess = choose_from(value, self.choices).partition("Choose from")[0]
        raise DeckError(f'rule "{self.name}": {quoted(value)} will not do. {guess}Write {self.allowed}.')

    def parse(self, text: str) -> Any:
        """The value that a person means by typing `15, 30, free` or `yes`."""
        text = text.strip().lower()
        if not self.many:
            return self.read(_typed(text))
        items = [_typed(item) for item in re.split(r"[\s,;]+", text.strip("[]()")) if item]
        alone = len(items) == 1 and not isinstance(self.default, list | tuple)
        return self.read(items[0] if alone else items)


def _typed(text: str) -> Any:
    text = text.strip("\"'")
    if re.fullmatch(r"-?\d{1,15}([.,]\d+)?", text):
        number = float(text.replace(",", "."))
        return int(number) if number.is_integer() else number
    return {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}.get(text, text)


def show_value(value: Any) -> str:
    """A rule's value as a person would type it."""
    if isinstance(value, list | tuple):
        return ", ".join(map(show_value, value))
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def read_rules(rules: Iterable[Rule], given: Mapping[str, Any]) -> tuple[tuple[str, Any], ...]:
    """Every rule with its value, given or default. All faults are raised at once."""
    known = {rule.name: rule for rule in rules}
    faults = [f"rule {quoted(n)}: there is none. {choose_from(n, known)}" for n in given if n not in known]
    values = []
    for name, rule in known.items():
        try:
            values.append((name, rule.read(given.get(name, rule.default))))
        except DeckError as error:
            faults += error.faults
    if faults:
        raise DeckError(*faults)
    return tuple(values)


MAX_TURNS = Rule("max_turns", 1000, "A longer game is called unfinished.", 1, 100_000, basis="added")
