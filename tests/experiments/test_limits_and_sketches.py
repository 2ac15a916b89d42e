import pandas as pd
import pytest

import wordlab
from wordlab.charts.balance_readings import _half_time
from wordlab.charts.readings import goal_readings
from wordlab.experiments import progress
from wordlab.experiments.amounts import amount
from wordlab.experiments.assumptions import assumptions
from wordlab.experiments.balance import balance
from wordlab.experiments.measures import Estimate
from wordlab.experiments.progress import Watcher


@pytest.fixture
def watched(monkeypatch):
    """A watcher that wants a sketch after every block, and the sketches that it got."""
    monkeypatch.setattr(progress, "FIRST_SKETCH", 0)
    sketches = []
    return Watcher(lambda share: None, sketches.append), sketches


def test_sketches_sharpen_and_leave_the_result_as_it_is(sprint, watched):
    watcher, sketches = watched
    run = wordlab.simulate(sprint, 60, progress=watcher)
    sizes = [len(sketch.games) for sketch in sketches]
    assert len(sizes) > 2
    assert sizes == sorted(set(sizes))
    assert not any(sketch.complete for sketch in sketches)
    pd.testing.assert_frame_equal(run.games, wordlab.simulate(sprint, 60).games)


def test_every_experiment_can_be_sketched_before_it_is_done(sprint, watched):
    watcher, sketches = watched
    for experiment in (
        lambda: balance(sprint, 6, progress=watcher),
        lambda: wordlab.compare(sprint, sprint.with_rules(goal=3), 20, progress=watcher),
        lambda: wordlab.sweep(sprint, {"goal": [2, 3]}, 10, progress=watcher),
        lambda: assumptions(sprint, 20, progress=watcher),
        lambda: wordlab.tune(sprint, {"turns": (16, 30)}, games=20, budget=50, progress=watcher),
    ):
        sketches.clear()
        found = experiment()
        assert sketches
        assert all(type(sketch) is type(found) for sketch in sketches)


def test_work_that_would_fill_the_memory_is_refused(sprint):
    with pytest.raises(ValueError, match="Keep to 10,000,000"):
        wordlab.simulate(sprint, 10**11)
    with pytest.raises(ValueError, match="over 5,000 settings"):
        wordlab.sweep(sprint, {"goal": range(10**11)})


def test_a_letter_can_be_a_goal():
    deck = wordlab.load("kids").with_table(["Fruits", "Colours", "Tools", "Farm animals", "Sports", "Drinks"])
    assert wordlab.coverage(deck).Q.mean() < 0.05
    tuned = wordlab.tune(deck, {"q": (0.08, None)}, change="tables", locked=["Fruits"], games=20, budget=200)
    assert tuned.met
    assert len(tuned.changes) <= 3
    assert wordlab.coverage(tuned.deck).Q.mean() == pytest.approx(tuned.after.value["Q"])
    assert tuned.after.value["Q"] >= 0.08
    assert "Fruits" in list(tuned.deck.table().topic)
    assert goal_readings(tuned)[0].label == "Turns that cover Q"


def test_a_half_time_lead_counts_for_little_only_near_an_even_share():
    assert "stays open" in _half_time(Estimate(0.62, 0.6, 0.64), players=2).sentence
    assert "counts for little" in _half_time(Estimate(0.52, 0.5, 0.54), players=2).sentence


def test_no_figure_is_minus_zero():
    assert (amount(-0.001), amount(-0.00001, "share")) == ("0.00", "0.0%")
