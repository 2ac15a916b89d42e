"""How a deck plays at one size of table, in sentences."""

from math import isnan

import pandas as pd

from wordlab.charts.readings import SURE, Reading
from wordlab.charts.runs import usual_length
from wordlab.charts.seats import leading_seats, seats_that
from wordlab.charts.style import one_in
from wordlab.core.kind import Measure
from wordlab.experiments.amounts import amount, span
from wordlab.experiments.balance import Balance
from wordlab.experiments.measures import SHARED, Estimate, measures_of, totals
from wordlab.experiments.runs import Run
from wordlab.words.phrases import listed

MANY_DEAD_TURNS = 0.35
FEW_FINISHED = 0.9
AN_EDGE = 1.2  # times an even share of wins
DECIDED = 0.8  # of games won by the half-time leader
OPEN = 0.7  # the same, below which a game is still open at half-time


def balance_readings(balance: Balance, players: int) -> list[Reading]:
    """Length, endings, seats, drama, dead turns and skill for one size of table, then the game's own measures."""
    run = balance.runs[players]
    found = run.summary()
    readings = [
        _length(run, found),
        _endings(run, found),
        _seats(run),
        _lead_changes(found),
        _half_time(Estimate.of(found, "halfway_leader_wins"), players),
        _dead_turns(Estimate.of(found, "dead_turns")),
        _skill(balance.skill[players], players),
    ]
    for measure in list(measures_of(run.deck.spec).values())[len(SHARED) :]:
        own = Estimate.of(found, measure.name)
        never_happens = measure.unit == "share" and not own.value
        if not isnan(own.value) and not never_happens:
            readings.append(_reading(measure.label, own, measure.unit, _spread(measure, run)))
    return readings


def _reading(label: str, found: Estimate, unit: str, sentence: str, trouble: bool = False) -> Reading:
    if isnan(found.value):
        return Reading(label, "–", "", "No game gave this figure.")
    sentence = sentence[:1].upper() + sentence[1:]
    between = span(found.low, found.high, unit)
    return Reading(label, amount(found.value, unit), between, sentence, "trouble" if trouble else "")


def _share_that(share: float, thing: str, verb: str) -> str:
    """1 game in 5 ends, but 2 games in 5 end."""
    subject = one_in(share, thing)
    return f"{subject} {verb}" if f"{thing}s" in subject else f"{subject} {verb}s"


def _length(run: Run, found: pd.DataFrame) -> Reading:
    sentence = f"{usual_length(run.games.minutes)}."
    return _reading("Minutes a game", Estimate.of(found, "minutes"), "minutes", sentence)


def _endings(run: Run, found: pd.DataFrame) -> Reading:
    if run.deck.spec.usual_stalemate and not (run.games.ending == "unfinished").any():
        label = measures_of(run.deck.spec)["stalemates"].label
        return _reading(label, Estimate.of(found, "stalemates"), "share", run.deck.spec.usual_stalemate)
    parts = []
    if stuck := found.value["stalemates"]:
        parts.append(f"{_share_that(stuck, 'game', 'end')} in a stalemate")
    if endless := (run.games.ending == "unfinished").mean():
        parts.append(f"{_share_that(endless, 'game', 'hit')} the turn limit unfinished")
    sentence = f"{listed(parts)}." if parts else "Every game played ended in a win."
    finished = Estimate.of(found, "finished")
    return _reading("Games won", finished, "share", sentence, trouble=finished.high < FEW_FINISHED)


def _seats(run: Run) -> Reading:
    wins = run.wins()
    even = wins.value.mean()
    leaders = leading_seats(wins)
    best = Estimate.of(wins, leaders[0])
    clear = best.value - even > SURE * best.below
    if not even:
        sentence = "No game had a single winner."
    elif clear:
        edge = "an edge" if best.value > AN_EDGE * even else "a slight edge"
        who_has = seats_that(leaders, "has", "each have")
        sentence = f"{who_has} {edge}, winning {best.value:.0%} of games where {even:.0%} is an even share."
    elif best.low > even:
        shares = f"{best.value:.0%} of games, where {even:.0%} is even"
        sentence = f"{seats_that(leaders, 'may', 'may each')} have an edge: {shares}. More games would tell."
    else:
        sentence = f"No seat is clearly ahead of an even share, which is {even:.0%}."
    trouble = clear and best.low > AN_EDGE * even
    return _reading("Starter wins", Estimate.of(wins, 0), "share", sentence, trouble)


def _lead_changes(found: pd.DataFrame) -> Reading:
    changes = Estimate.of(found, "lead_changes")
    often = "less than once a game"
    if changes.value >= 1:
        often = f"about once in {found.value['turns'] / changes.value:.0f} turns"
    return _reading("Lead changes", changes, "number", f"The lead changes hands {often}.")


def _half_time(held: Estimate, players: int) -> Reading:
    luck = 1 / players
    if held.high < luck + (1 - luck) / 10:
        verdict = ", so the first half counts for little"
    elif held.high < OPEN:
        verdict = ", so it stays open"
    elif held.low > DECIDED:
        verdict = ", so the game is mostly over by then"
    else:
        verdict = ""
    sentence = "" if isnan(held.value) else f"Whoever leads at half-time wins {one_in(held.value)}{verdict}."
    return _reading("Half-time leader wins", held, "share", sentence, trouble=held.low > DECIDED)


def _dead_turns(dead: Estimate) -> Reading:
    sentence = f"{_share_that(dead.value, 'turn', 'achieve')} nothing."
    return _reading("Dead turns", dead, "share", sentence, trouble=dead.low > MANY_DEAD_TURNS)


def _skill(skill: pd.DataFrame, players: int) -> Reading:
    child, adult, expert = (Estimate.of(skill, level) for level in ("child", "adult", "expert"))
    if expert.low <= child.high:
        close = expert.high < 2 * child.low
        verdict = "Luck decides most games" if close else "These games do not show that skill pays"
    elif expert.value > 4 * child.value:
        verdict = "Skill matters far more than luck"
    else:
        verdict = "Skill helps, but luck counts too"
    shares = f"an expert wins {expert.value:.0%} of games, an adult {adult.value:.0%} and a child {child.value:.0%}"
    sentence = f"{verdict}: at a mixed table {shares}, where luck alone gives {1 / players:.0%}."
    return _reading("An expert wins", expert, "share", sentence)


def _spread(measure: Measure, run: Run) -> str:
    """How one of a game's own measures varies from game to game."""
    top, bottom = totals(measure, run.games)
    each = pd.Series(top[bottom > 0] / bottom[bottom > 0])
    if measure.unit == "share" and each.isin([0, 1]).all():
        return f"That is {one_in(each.mean())}."
    least, most = (amount(end, measure.unit) for end in each.quantile([0.1, 0.9]))
    return f"In 4 games in 5 it is from {least} to {most}." if least != most else f"In most games it is {least}."
