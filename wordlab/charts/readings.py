"""What an experiment found, in the designer's language. The lab, the report and the terminal say the same."""

from math import ceil, inf, isnan
from typing import Literal, NamedTuple

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.kind import Measure
from wordlab.core.rules import show_value
from wordlab.experiments.amounts import amount, span
from wordlab.experiments.compare import Difference
from wordlab.experiments.goals import Goal, goal_measures
from wordlab.experiments.measures import Estimate, measures_of
from wordlab.experiments.tuned import Tuned
from wordlab.words.phrases import counted, listed

Tone = Literal["", "good", "trouble", "unsure"]

SURE = 1.5  # margins by which one of many figures must stand out, or some would do so by chance
WORTH_NOTING = 0.1  # of a figure
WORTH_NOTING_SHARE = 0.05
_TOO_MANY_GAMES = 1_000_000
_UNITS = {"share": " points", "minutes": " minutes", "number": ""}


class Reading(NamedTuple):
    """A figure, and a sentence on what it means."""

    label: str
    value: str
    span: str  # the 95% interval
    sentence: str
    tone: Tone = ""


def _size(change: float, unit: str) -> str:
    """A difference without its sign; one between shares is in points."""
    return amount(abs(change) * (100 if unit == "share" else 1))


def _signed(change: float, unit: str) -> str:
    size = _size(change, unit)
    if size == "unknown":
        return size
    if size == amount(0):
        return "0"
    return f"−{size}" if change < 0 else f"+{size}"


def _change(measure: Measure, change: float) -> str:
    direction = "up" if change > 0 else "down"
    return f"{direction} by {_size(change, measure.unit)}{_UNITS[measure.unit]}"


def _from_to(before: float, after: float, unit: str) -> str:
    return f"{amount(before, unit)} → {amount(after, unit)}"


def _between(low: float, high: float, unit: str) -> str:
    return f"{_signed(low, unit)} to {_signed(high, unit)}" if high - low < inf else ""


# Comparing two decks


def games_to_tell(needed: float) -> int:
    """A round number that is no smaller."""
    step = 10 ** max(len(str(int(needed))) - 2, 1)
    return ceil(needed / step) * step


def compare_readings(deck: Deck, found: pd.DataFrame) -> list[Reading]:
    """A reading per measure that applies: a → b, the difference's interval, and whether to believe it."""
    readings = []
    for name, measure in measures_of(deck.spec).items():
        row = Difference(*found.loc[name].to_numpy())
        if isnan(row.a) and isnan(row.b):
            continue
        between = _between(row.low, row.high, measure.unit)
        if between and measure.unit == "share":
            between += " points"
        value = _from_to(row.a, row.b, measure.unit)
        readings.append(Reading(measure.label, value, between, _verdict(measure, row), "" if row.clear else "unsure"))
    return readings


def _verdict(measure: Measure, row: Difference) -> str:
    if isnan(row.difference):
        return "Only one of the two gave this figure."
    if row.clear:
        return f"{_change(measure, row.difference).capitalize()}, which is more than noise."
    if isnan(row.games_needed):
        return "No difference."
    if row.games_needed > _TOO_MANY_GAMES:
        return "Noise could explain it. It is too small for even a million games to tell."
    return f"Noise could explain it. About {games_to_tell(row.games_needed):,} games would tell."


def compare_headline(deck: Deck, found: pd.DataFrame) -> str:
    clear = found[found.clear].drop("turns", errors="ignore")
    if clear.empty:
        same = found.attrs["games"] and not found.difference.fillna(0).any()
        return "The two play the same." if same else "Noise could explain every difference."
    first = measures_of(deck.spec)[clear.index[0]]
    headline = f"{first.label}: {_change(first, clear.difference.iloc[0])}"
    if len(clear) > 1:
        headline += f", and {counted(len(clear) - 1, 'more figure')} moved"
    return f"{headline}."


# Sweeping the assumed rules


def assumption_readings(deck: Deck, found: pd.DataFrame) -> list[Reading]:
    """A reading for each other way to take an assumed rule, with those that move a conclusion first."""
    found = found[(found.measure != "turns") & found.difference.notna()]
    readings = []
    for (rule, value), rows in found.groupby([found.rule, found.value.map(show_value)], sort=False):
        minutes = rows[rows.measure == "minutes"].iloc[0]
        between = _between(minutes.low, minutes.high, "minutes")
        if between:
            between += " minutes"
        sentence, tone = _dependence(measures_of(deck.spec), rows)
        label = deck.spec.rule(str(rule)).label
        readings.append(Reading(label, str(value), between, sentence, tone))
    return sorted(readings, key=lambda reading: ("trouble", "unsure", "good").index(reading.tone))


def _dependence(measures: dict[str, Measure], rows: pd.DataFrame) -> tuple[str, Tone]:
    """Whether reading a rule one other way moves any figure by enough to matter."""
    is_share = rows.measure.map(lambda name: measures[name].unit == "share")
    notable = (rows.a.abs() * WORTH_NOTING).mask(is_share, WORTH_NOTING_SHARE)
    size = rows.difference.abs()
    margin = (rows.high - rows.low) / 2
    moved = rows[rows.clear & (size > notable) & (size > SURE * margin)]
    if len(moved):
        distinct = moved[["measure", "a", "b"]].drop_duplicates(["a", "b"]).head(3).to_numpy()
        parts = [f"{measures[name].label.lower()} ({_from_to(a, b, measures[name].unit)})" for name, a, b in distinct]
        return f"Conclusions depend on it: {listed(parts)}.", "trouble"
    if (size + margin <= 2 * notable).all():
        return "It moves no figure by much.", "good"
    return f"No clear effect in {rows.games.min():,} games; a small one could be hidden.", "unsure"


def assumption_headline(readings: list[Reading]) -> str:
    moved = dict.fromkeys(f"“{reading.label}”" for reading in readings if reading.tone == "trouble")
    return f"Your conclusions depend on {listed(moved)}." if moved else "No assumed rule clearly moves a conclusion."


# Tuning


def goal_readings(tuned: Tuned) -> list[Reading]:
    """A reading per goal, then one for each other measure that the changes clearly moved."""
    measures = goal_measures(tuned.original)
    readings = []
    for name in sorted(tuned.after.index, key=lambda name: name not in tuned.goals):
        measure = measures[name]
        was = Estimate.of(tuned.before, name)
        now = Estimate.of(tuned.after, name)
        tone: Tone = ""
        if name in tuned.goals:
            sentence = _against_goal(tuned.goals[name], now, tuned.missed_by[name], measure.unit)
            tone = "trouble" if tuned.missed_by[name] else "good"
        elif name != "turns" and (now.low > was.high or now.high < was.low):
            sentence = f"Also goes {_change(measure, now.value - was.value)}."
        else:
            continue
        between = span(now.low, now.high, measure.unit) if name in measures_of(tuned.original.spec) else "as charted"
        readings.append(Reading(measure.label, _from_to(was.value, now.value, measure.unit), between, sentence, tone))
    return readings


def _against_goal(goal: Goal, found: Estimate, missed_by: float, unit: str) -> str:
    if isnan(found.value):
        return "No game gave this figure, so the goal cannot be met."
    sentence = f"Meets the goal of {_goal(goal, unit)}."
    if missed_by:
        gap = _size(missed_by, unit) + (" points" if unit == "share" else "")
        sentence = f"Misses the goal of {_goal(goal, unit)} by {gap}."
    if any(found.low < end < found.high for end in goal):
        sentence += " It is close enough for noise to decide."
    return sentence


def _goal(goal: Goal, unit: str) -> str:
    least, most = (f"{end * 100:g}%" if unit == "share" else f"{end:g}" for end in goal)
    if goal.least == -inf:
        return f"{most} or less" if goal.most < inf else "anything"
    return f"{least} to {most}" if goal.most < inf else f"{least} or more"


def tune_headline(tuned: Tuned) -> str:
    changes = len(tuned.proposals)
    goals = "the goals" if len(tuned.goals) > 1 else "the goal"
    if tuned.met and not changes:
        return f"It meets {goals} already."
    if tuned.met:
        return f"{counted(changes, 'change meets', 'changes meet')} {goals}."
    if not tuned.complete:
        return f"Stopped before reaching {goals}."
    outcome = "This is the nearest it came." if changes else "No change helped."
    return f"The lab could not reach {goals}. {outcome}"
