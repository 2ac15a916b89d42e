"""What an experiment found, in the designer's language. The lab, the report and the terminal say the same."""

from collections.abc import Iterator
from math import inf, isnan
from typing import Any, Literal, NamedTuple

import pandas as pd

from wordlab.charts.style import amount, one_in, span
from wordlab.core.deck import Deck
from wordlab.core.kind import Measure
from wordlab.core.rules import show_value
from wordlab.experiments.balance import Balance
from wordlab.experiments.measures import SHARED, measures_of, totals
from wordlab.experiments.simulate import Run
from wordlab.experiments.tune import Tuned
from wordlab.words.phrases import counted, listed

Tone = Literal["", "good", "trouble", "unsure"]
SURE = 1.5  # margins by which one of many figures must stand out, or some would do so by chance
WORTH_NOTING, WORTH_NOTING_SHARE = 0.1, 0.05  # a tenth of a figure, or five points of a share


class Reading(NamedTuple):
    label: str
    value: str
    span: str  # the 95% interval
    sentence: str
    tone: Tone = ""


def signed(change: float, unit: str) -> str:
    """A difference; one between shares is in points."""
    size = amount(abs(change) * (100 if unit == "share" else 1))
    return size if size == "unknown" else "0" if abs(change) < 1e-6 else "+−"[int(change < 0)] + size


def _reading(label: str, figures: Any, unit: str, sentence: str, tone: Tone = "") -> Reading:
    value, low, high = figures
    if isnan(value):
        return Reading(label, "–", "", "No game gave this figure.")
    return Reading(label, amount(value, unit), span(low, high, unit), sentence[:1].upper() + sentence[1:], tone)


def balance_readings(balance: Balance, players: int) -> list[Reading]:
    """Length, endings, seats, drama, dead turns and skill for one size of table, then the game's own measures."""
    run = balance.runs[players]
    found = run.summary()
    usual, long = run.games.minutes.quantile([0.5, 0.8])
    length = f"Half of games take under {usual:.0f} minutes, and 1 in 5 runs over {long:.0f}."
    dead = found.value["dead_turns"]
    waste = f"{one_in(dead, 'turn')} achieves nothing.".replace("achieves", _agreeing(dead, "achieve"))
    readings = [
        _reading("Minutes a game", found.loc["minutes"], "minutes", length),
        _endings(run, found),
        _seats(run),
        *_drama(found, players),
        _reading("Dead turns", found.loc["dead_turns"], "share", waste, _bad_if(found.low["dead_turns"] > 0.35)),
        skill_reading(balance.skill[players], players),
    ]
    for measure in list(measures_of(run.deck.spec).values())[len(SHARED) :]:
        value = found.value[measure.name]
        if not isnan(value) and (value or measure.unit != "share"):
            readings.append(_reading(measure.label, found.loc[measure.name], measure.unit, _spread(measure, run)))
    return readings


def _spread(measure: Measure, run: Run) -> str:
    """How one of a game's own measures varies from game to game."""
    top, bottom = totals(measure, run.games)
    each = pd.Series(top[bottom > 0] / bottom[bottom > 0])
    if measure.unit == "share" and each.isin([0, 1]).all():
        return f"That is {one_in(each.mean())}."
    least, most = (amount(end, measure.unit) for end in each.quantile([0.1, 0.9]))
    return f"In 4 games in 5 it is from {least} to {most}." if least != most else f"In most games it is {least}."


def _bad_if(bad: Any) -> Tone:
    return "trouble" if bad else ""


def _agreeing(share: float, verb: str) -> str:
    """The verb for `one_in(share)`: 1 game in 5 ends, but 2 games in 5 end."""
    return verb + "s" * ("games" not in one_in(share))


def _endings(run: Run, found: pd.DataFrame) -> Reading:
    stuck, endless = found.value["stalemates"], (run.games.ending == "unfinished").mean()
    parts = [f"{one_in(stuck)} {_agreeing(stuck, 'end')} in a stalemate"] * bool(stuck)
    parts += [f"{one_in(endless)} {_agreeing(endless, 'hit')} the turn limit unfinished"] * bool(endless)
    sentence = f"{listed(parts)}." if parts else "Every game played ended in a win."
    return _reading("Games won", found.loc["finished"], "share", sentence, _bad_if(found.high["finished"] < 0.9))


def _seats(run: Run) -> Reading:
    wins = run.wins()
    even, best = wins.value.mean(), int(wins.value.to_numpy().argmax())
    most, low, _ = wins.iloc[best]
    who, clear = f"Seat {best + 1}" if best else "The starter", most - even > SURE * (most - low)
    if not even:
        sentence = "No game had a single winner."
    elif clear:
        edge = "an edge" if most > 1.2 * even else "a slight edge"
        sentence = f"{who} has {edge}, winning {most:.0%} of games where {even:.0%} is an even share."
    elif low > even:
        sentence = f"{who} may have an edge: {most:.0%} of games, where {even:.0%} is even. More games would tell."
    else:
        sentence = f"No seat is clearly ahead of an even share, which is {even:.0%}."
    return _reading("Starter wins", wins.iloc[0], "share", sentence, _bad_if(clear and low > 1.2 * even))


def _drama(found: pd.DataFrame, players: int) -> Iterator[Reading]:
    changes, turns = found.value["lead_changes"], found.value["turns"]
    often = f"about once in {turns / changes:.0f} turns" if changes >= 1 else "less than once a game"
    yield _reading("Lead changes", found.loc["lead_changes"], "number", f"The lead changes hands {often}.")
    held, low, high = figures = found.loc["halfway_leader_wins"].to_numpy()
    verdict = ", so the game is mostly over by then" if low > 0.8 else ", so it stays open" if high < 0.7 else ""
    verdict = ", so the first half counts for little" if high < 1.3 / players else verdict
    sentence = "" if isnan(held) else f"Whoever leads at half-time wins {one_in(held)}{verdict}."
    yield _reading("Half-time leader wins", figures, "share", sentence, _bad_if(low > 0.8))


def skill_reading(skill: pd.DataFrame, players: int) -> Reading:
    child, adult, expert = skill.value
    if skill.low["expert"] <= skill.high["child"]:
        close = skill.high["expert"] < 2 * skill.low["child"]
        verdict = "Luck decides most games" if close else "These games do not show that skill pays"
    else:
        verdict = "Skill matters far more than luck" if expert > 4 * child else "Skill helps, but luck counts too"
    shares = f"an expert wins {expert:.0%} of games, an adult {adult:.0%} and a child {child:.0%}"
    sentence = f"{verdict}: at a mixed table {shares}, where luck alone gives {1 / players:.0%}."
    return _reading("An expert wins", skill.loc["expert"], "share", sentence)


def _change(measure: Measure, change: float) -> str:
    unit = {"share": " points", "minutes": " minutes", "number": ""}[measure.unit]
    return f"{'up' if change > 0 else 'down'} by {signed(change, measure.unit)[1:]}{unit}"


def games_to_tell(needed: float) -> int:
    """A round number that is no smaller."""
    step = 10 ** max(len(str(int(needed))) - 2, 1)
    return int(-(-needed // step) * step)


def compare_readings(deck: Deck, found: pd.DataFrame) -> list[Reading]:
    """A reading per measure that applies: a → b, the difference's interval, and whether to believe it."""
    readings = []
    for name, measure in measures_of(deck.spec).items():
        a, b, change, low, high, clear, needed = found.loc[name].to_numpy()
        if isnan(a) and isnan(b):
            continue
        if isnan(change):
            sentence = "Only one of the two gave this figure."
        elif clear:
            sentence = f"{_change(measure, change).capitalize()}, which is more than noise."
        elif isnan(needed):
            sentence = "No difference."
        elif needed > 1e6:
            sentence = "Noise could explain it. It is too small for even a million games to tell."
        else:
            sentence = f"Noise could explain it. About {games_to_tell(needed):,} games would tell."
        value = f"{amount(a, measure.unit)} → {amount(b, measure.unit)}"
        points = " points" * (measure.unit == "share")
        between = f"{signed(low, measure.unit)} to {signed(high, measure.unit)}{points}" if high - low < inf else ""
        readings.append(Reading(measure.label, value, between, sentence, "" if clear else "unsure"))
    return readings


def compare_headline(deck: Deck, found: pd.DataFrame) -> str:
    measures, clear = measures_of(deck.spec), found[found.clear].drop("turns", errors="ignore")
    if clear.empty:
        same = not found.difference.fillna(0).any() and found.attrs["games"]
        return "The two play the same." if same else "Noise could explain every difference."
    first = measures[clear.index[0]]
    more = f", and {counted(len(clear) - 1, 'more figure')} moved" * (len(clear) > 1)
    return f"{first.label}: {_change(first, clear.difference.iloc[0])}{more}."


def assumption_readings(deck: Deck, found: pd.DataFrame) -> list[Reading]:
    """A reading for each other way to take an assumed rule, with those that move a conclusion first."""
    measures, readings = measures_of(deck.spec), []
    found = found[(found.measure != "turns") & found.difference.notna()]
    for (name, value), rows in found.groupby([found.rule, found.value.map(show_value)], sort=False):
        shares = rows.measure.map(lambda name: measures[name].unit == "share")
        notable = (rows.a.abs() * WORTH_NOTING).mask(shares, WORTH_NOTING_SHARE)
        size, margin = rows.difference.abs(), (rows.high - rows.low) / 2
        moved = rows[rows.clear & (size > notable) & (size > SURE * margin)]
        tone: Tone = "trouble" if len(moved) else "good" if (size + margin <= 2 * notable).all() else "unsure"
        parts = [
            f"{measures[key].label.lower()} ({amount(a, measures[key].unit)} → {amount(b, measures[key].unit)})"
            for key, a, b in moved[["measure", "a", "b"]].drop_duplicates(["a", "b"]).head(3).to_numpy()
        ]
        sentence = {
            "trouble": f"Conclusions depend on it: {listed(parts)}.",
            "good": "It moves no figure by much.",
            "unsure": f"No clear effect in {rows.games.min():,} games; a small one could be hidden.",
        }[tone]
        minutes = rows[rows.measure == "minutes"].iloc[0]
        between = f"{signed(minutes.low, 'minutes')} to {signed(minutes.high, 'minutes')} minutes"
        readings.append(Reading(deck.spec.rule(str(name)).label, str(value), between, sentence, tone))
    return sorted(readings, key=lambda reading: ("trouble", "unsure", "good").index(reading.tone))


def assumption_headline(readings: list[Reading]) -> str:
    moved = dict.fromkeys(f"“{reading.label}”" for reading in readings if reading.tone == "trouble")
    return f"Your conclusions depend on {listed(moved)}." if moved else "No assumed rule clearly moves a conclusion."


def goal_readings(tuned: Tuned) -> list[Reading]:
    """A reading per goal, then one for each other measure that the changes clearly moved."""
    readings = []
    for name, measure in sorted(measures_of(tuned.original.spec).items(), key=lambda item: item[0] not in tuned.goals):
        (was, was_low, was_high), (now, low, high) = (its.loc[name].to_numpy() for its in (tuned.before, tuned.after))
        unit = measure.unit
        tone: Tone = ""
        if name in tuned.goals:
            (least, most), far = tuned.goals[name], tuned.missed_by[name]
            goal, tone = _goal(least, most, unit), "trouble" if far else "good"
            gap = f"{signed(far, unit)[1:]}{' points' * (unit == 'share')}"
            sentence = f"Misses the goal of {goal} by {gap}." if far else f"Meets the goal of {goal}."
            sentence += " It is close enough for noise to decide." * bool(low < least < high or low < most < high)
            sentence = "No game gave this figure, so the goal cannot be met." if isnan(now) else sentence
        elif name != "turns" and (low > was_high or high < was_low):
            sentence = f"Also goes {_change(measure, now - was)}."
        else:
            continue
        value = f"{amount(was, unit)} → {amount(now, unit)}"
        readings.append(Reading(measure.label, value, span(low, high, unit), sentence, tone))
    return readings


def _goal(least: float, most: float, unit: str) -> str:
    low, high = (f"{end * 100:g}%" if unit == "share" else f"{end:g}" for end in (least, most))
    if least == -inf:
        return f"{high} or less" if most < inf else "anything"
    return f"{low} to {high}" if most < inf else f"{low} or more"


def tune_headline(tuned: Tuned) -> str:
    count, goals = len(tuned.proposals), "the goal" + "s" * (len(tuned.goals) > 1)
    if tuned.met:
        return (
            f"{count} change{'s meet' if count > 1 else ' meets'} {goals}." if count else f"It meets {goals} already."
        )
    if not tuned.complete:
        return f"Stopped before reaching {goals}."
    return f"The lab could not reach {goals}. " + ("This is the nearest it came." if count else "No change helped.")
