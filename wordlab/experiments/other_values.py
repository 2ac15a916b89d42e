"""The values worth trying for a rule."""

from typing import Any

from wordlab.core.rules import Rule

_FACTORS = (0.25, 0.5, 0.75, 1.25, 1.5, 2, 4)


def other_values(rule: Rule, now: Any) -> list[Any]:
    """Values worth trying in place of this one: the rule's own, or else some near it."""
    values = dict.fromkeys(map(rule.read, rule.tries or _near(rule, now)))
    return [value for value in values if value != rule.read(now)]


def _near(rule: Rule, now: Any) -> list[Any]:
    """A list less one of its choices, or the rule's choices and multiples of a number."""
    if isinstance(now, list | tuple):
        return [[item for item in now if item != choice] or now for choice in rule.choices]
    if rule.high is None or isinstance(now, str | bool):
        return list(rule.choices)
    steps = [now * factor for factor in _FACTORS]
    if rule.whole:
        steps += [now - 1, now + 1]
    rounded = (round(step, 0 if rule.whole else 2) for step in steps)
    return [*rule.choices, *sorted({min(rule.high, max(rule.low or 0, step)) for step in rounded})]
