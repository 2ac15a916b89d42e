import numpy as np
import pandas as pd
import pytest

import wordlab
from wordlab.experiments.assumptions import assumptions
from wordlab.experiments.balance import balance
from wordlab.experiments.compare import differences
from wordlab.experiments.runs import Run


def with_steps(deck, count):
    return deck.with_table([{"name": "rest", "count": 12 - count}, {"name": "step", "steps": 1, "count": count}])


def truth(chance):
    """Two adults race to one step, and a turn scores with this chance. The figures are geometric series."""
    return pd.Series({"turns": 1 / chance, "first_seat_wins": 1 / (2 - chance), "dead_turns": 1 - chance})


def small_runs(deck, each=30, repeats=200):
    run = wordlab.simulate(deck.with_rules(goal=1), each * repeats, players=2)
    return [Run(run.deck, run.players, run.games[start : start + each]) for start in range(0, len(run.games), each)]


def share_covering(true, frames):
    """For each measure, the share of the intervals that hold its true value."""
    return pd.DataFrame([true.between(frame.low[true.index], frame.high[true.index]) for frame in frames]).mean()


def test_intervals_cover_the_true_value_about_19_times_in_20(sprint):
    usual = small_runs(sprint)
    easier = small_runs(with_steps(sprint, 8))
    alone = share_covering(truth(0.4), (run.summary() for run in usual))
    apart = share_covering(truth(0.8 / 1.5) - truth(0.4), map(differences, usual, easier))
    assert alone.between(0.9, 0.99).all(), alone
    assert apart.between(0.9, 0.99).all(), apart


@pytest.mark.parametrize("games", [1, 2, 7])
def test_intervals_hold_only_what_is_possible(sprint, games):
    deck = sprint.with_rules(max_turns=9)
    found = wordlab.simulate(deck, games).summary().dropna()
    assert (found.low >= 0).all()
    assert (found.low <= found.value).all()
    assert (found.value <= found.high).all()
    assert found.high["turns"] <= 9
    assert (found.high[["finished", "first_seat_wins", "dead_turns"]] <= 1).all()
    change = wordlab.compare(deck, deck.with_rules(goal=50), games).loc[["finished", "dead_turns"]]
    assert (change.low >= -1).all()
    assert (change.high <= 1).all()
    assert (change.low <= change.difference).all()


@pytest.mark.parametrize("name", ["everyday", "pantig", "world-airports"])
def test_a_deck_against_itself_shows_no_difference(name):
    found = wordlab.compare(wordlab.load(name), wordlab.load(name), games=4).dropna(subset="a")
    assert not found[["difference", "low", "high", "clear"]].any(axis=None)


def test_compare_gives_b_minus_a_on_the_seeds_that_simulate_uses(sprint):
    longer = sprint.with_rules(goal=4)
    found = wordlab.compare(sprint, longer, games=60, seed=5, players=["child", "adult"])
    for column, deck in (("a", sprint), ("b", longer)):
        assert found[column].equals(wordlab.simulate(deck, 60, ["child", "adult"], 5).summary().value)
    turns = found.loc["turns"]
    assert turns.clear
    assert 0 < turns.low < turns.difference == turns.b - turns.a < turns.high


def test_noise_is_called_noise_with_the_games_that_would_tell(sprint):
    easier = with_steps(sprint, 7)
    first = wordlab.compare(sprint, easier, games=10, seed=2).loc["turns"]
    assert not first.clear
    assert first.games_needed > 10
    assert wordlab.compare(sprint, easier, games=max(200, int(first.games_needed)), seed=2).clear["turns"]


def test_two_decks_that_always_finish_may_still_differ_a_little(sprint):
    finished = wordlab.compare(sprint, sprint.with_rules(goal=3), games=30).loc["finished"]
    assert finished.low < finished.difference == 0 < finished.high


def test_a_sweep_has_a_row_per_setting_that_agrees_with_simulate(sprint):
    found = wordlab.sweep(sprint, {"goal": np.arange(1, 3), "profile": ["child", "expert"]}, games=30, players=3)
    assert list(zip(found.goal, found.profile)) == [(1, "child"), (1, "expert"), (2, "child"), (2, "expert")]
    alone = wordlab.simulate(sprint, 30, ["expert"] * 3).summary().loc["minutes"]
    assert list(found.loc[3, ["minutes", "minutes_low", "minutes_high"]]) == list(alone)


def test_a_sweep_can_vary_a_setting_of_the_players(sprint):
    found = wordlab.sweep(sprint.with_rules(max_turns=30), {"overlook": [0, 1]}, games=10)
    assert list(found.finished) == [1, 0]


def test_a_setting_that_cannot_be_played_says_why(sprint):
    few = sprint.with_table([{"name": "step", "steps": 1, "count": 9}])
    found = wordlab.sweep(few, {"players": [4, 3]}, games=10)
    assert list(found.games) == [0, 10]
    assert "Too few cards" in found.problem[0]
    assert np.isnan(found.turns[0])


def test_a_rule_keeps_its_column_when_a_measure_has_its_name():
    found = wordlab.sweep(wordlab.load("world-airports"), {"closures": [False, True]}, games=1)
    assert list(found.closures) == [False, True]
    assert found.closures_value[0] == 0 < found.closures_value[1]


def test_the_assumed_rules_are_each_tried(sprint):
    found = assumptions(sprint, games=60).query("measure == 'minutes'")
    assert found.groupby("rule").clear.all().to_dict() == {"goal": True, "flag": False}


def test_balance_covers_each_size_of_table_and_finds_that_skill_pays(sprint):
    played = balance(sprint.with_rules(goal=6).with_table([{"name": "step", "steps": 1, "count": 9}]), games=120)
    assert list(played.runs) == [2, 3]
    assert list(played.problems) == [4]
    for players, skill in played.skill.items():
        assert skill.high["child"] < 1 / players < skill.low["expert"]
        assert skill.value.mean() == pytest.approx(1 / players)


def test_a_cancelled_simulation_keeps_the_games_that_were_played(sprint, cancel_after):
    run = wordlab.simulate(sprint, 100, progress=cancel_after(3))
    assert not run.complete
    assert run.games.equals(wordlab.simulate(sprint, 30).games)


def test_a_cancelled_comparison_keeps_the_games_that_both_decks_played(sprint, cancel_after):
    other = sprint.with_rules(goal=3)
    assert wordlab.compare(sprint, other, 100, progress=cancel_after(4)).equals(wordlab.compare(sprint, other, 20))
    at_once = wordlab.compare(sprint, other, 100, progress=cancel_after(1))
    assert at_once.attrs == {"games": 10, "complete": False, "caveat": ""}


def test_settings_and_sizes_of_table_take_turns_so_that_cancelling_leaves_some_of_each(sprint, cancel_after):
    assert list(wordlab.sweep(sprint, {"goal": [1, 2, 3]}, 100, progress=cancel_after(2)).games) == [10, 10, 0]
    assert list(balance(sprint, 100, progress=cancel_after(2)).runs) == [2, 3]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda deck: wordlab.compare(deck, deck, games=0), "1 or more"),
        (lambda deck: wordlab.compare(deck, wordlab.load("pantig")), "different games"),
        (lambda deck: wordlab.compare(deck, deck, jobs=0), "jobs cannot be 0"),
        (lambda deck: wordlab.sweep(deck, {"gaol": [1]}), 'Did you mean "goal".*"players", "profile"'),
        (lambda deck: wordlab.sweep(deck, {"goal": []}), "from 1 to 50"),
        (lambda deck: wordlab.sweep(deck, {"goal": [1, 99]}), "from 1 to 50"),
        (lambda deck: wordlab.sweep(deck, {"players": [9]}), "from 2 to 4"),
        (lambda deck: wordlab.sweep(deck, {"profile": ["baby"]}), '"child", "adult", "expert"'),
        (lambda deck: wordlab.sweep(deck, {}), '"goal", "flag"'),
        (lambda deck: wordlab.sweep(deck, {"goal": [1]}, games=0), "1 or more"),
    ],
)
def test_a_bad_argument_names_the_valid_choices(sprint, call, message):
    with pytest.raises(ValueError, match=message):
        call(sprint)
