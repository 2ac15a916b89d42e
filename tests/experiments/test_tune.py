import random
from collections import Counter

import pytest

import wordlab
from wordlab.experiments.changes import applied, bundled
from wordlab.experiments.paths import paths
from wordlab.experiments.runs import Run
from wordlab.experiments.trials import play_block
from wordlab.games.routes.engine.real_airports import real_airports
from wordlab.games.syllables.engine.odds import syllable_use

QUICK = {"games": 60, "budget": 600}


@pytest.fixture(scope="module")
def flat():
    """One each of the 110 commonest syllables."""
    pantig = wordlab.load("pantig").with_rules(mode="shed")
    return pantig.with_table([syllable for syllable, _ in syllable_use(pantig, "adult").most_common(110)])


@pytest.fixture(scope="module")
def random_airports():
    large = [airport for airport in real_airports() if airport.size == "large"]
    rows = [{"code": a.code, "name": a.name, "runway": a.runway} for a in random.Random(1).sample(large, 66)]
    return wordlab.load("world-airports").with_rules(mode="drop").with_table(rows, "airports")


def test_everyday_reaches_half_an_hour_by_one_rule_with_the_board_locked(everyday):
    tuned = wordlab.tune(everyday, {"minutes": (20, 30)}, locked=["spaces_to_win"], games=500)
    assert tuned.met
    assert len(tuned.changes) == 1
    assert tuned.deck.rules["spaces_to_win"] == "all"
    assert 20 < wordlab.simulate(tuned.deck, seed=99).summary().value["minutes"] < 30


def test_the_search_goes_on_after_it_has_changed_a_list(everyday):
    tuned = wordlab.tune(
        everyday.with_rules(die=["remove"]), {"finished": (0.9, 1)}, change="rules", games=20, budget=2000
    )
    assert tuned.met
    assert tuned.changes["where"].tolist() == ["die"]


def test_a_flat_syllable_deck_halves_its_passes_and_stays_varied(flat):
    half = wordlab.simulate(flat, 30).summary().value["passes"] / 2
    tuned = wordlab.tune(flat, {"passes": (None, half)}, change="tables", games=60, budget=1)
    cards = tuned.deck.table()
    assert tuned.met
    assert tuned.deck.rules == flat.rules
    assert len(tuned.changes) <= 12
    assert cards["count"].sum() == 110
    assert cards.syllable.nunique() >= 50


def test_a_users_game_is_tuned_by_its_rules(sprint):
    tuned = wordlab.tune(sprint, {"turns": (16, 30)}, change="rules", **QUICK)
    assert tuned.met
    assert list(tuned.changes["where"]) == ["goal"]
    assert tuned.deck.stored() == sprint.stored()


def test_a_users_game_is_tuned_by_its_counts(sprint):
    tuned = wordlab.tune(sprint, {"dead_turns": (None, 0.45)}, change="tables", **QUICK)
    counts = tuned.deck.table().set_index("name")["count"]
    assert tuned.met
    assert counts.sum() == 12
    assert 0 < counts["rest"] < 6
    assert tuned.deck.rules == sprint.rules


def test_a_seed_gives_one_answer_and_its_figures_come_from_games_that_the_search_never_saw(sprint, monkeypatch):
    seeds = []

    def noting_the_seed(deck, players, seed, numbers):
        seeds.append(seed)
        return play_block(deck, players, seed, numbers)

    monkeypatch.setattr("wordlab.experiments.trials.play_block", noting_the_seed)
    tuned = wordlab.tune(sprint, {"turns": (16, 30)}, seed=3, **QUICK)
    assert seeds[-12:] == [3] * 12
    assert 3 not in seeds[:-12]
    assert tuned.before.equals(wordlab.simulate(sprint, 60, seed=3).summary())
    assert tuned.after.equals(wordlab.simulate(tuned.deck, 60, seed=3).summary())
    assert wordlab.tune(sprint, {"turns": (16, 30)}, seed=3, **QUICK).deck == tuned.deck


def test_the_caveat_is_worked_out_for_the_answer_and_not_for_each_deck_that_is_tried(sprint, monkeypatch):
    asked = set()
    monkeypatch.setattr(Run, "caveat", property(lambda run: asked.add(run.deck) or "Only a guess."))
    tuned = wordlab.tune(sprint, {"turns": (16, 30)}, **QUICK)
    assert asked == {sprint, tuned.deck}
    assert tuned.after.attrs["caveat"] == "Only a guess."


def test_a_deck_that_meets_its_goals_is_left_alone(sprint):
    tuned = wordlab.tune(sprint, {"minutes": (0, 60), "finished": (1, 1)}, **QUICK)
    assert tuned.met
    assert tuned.deck == sprint
    assert tuned.changes.empty


def test_a_goal_out_of_reach_says_how_near_it_came_and_never_bends_the_turn_limit(sprint):
    tuned = wordlab.tune(sprint, {"turns": (None, 1)}, **QUICK)
    assert not tuned.met
    assert tuned.deck.rules["max_turns"] == 1000
    assert "misses the goal by" in repr(tuned)
    assert 0 < tuned.missed_by["turns"] == tuned.after.value["turns"] - 1 < tuned.before.value["turns"] - 1


@pytest.mark.parametrize("locked", [["goal", "cards"], ["goal", "REST"]])
def test_locked_rules_tables_and_rows_stay(sprint, locked):
    tuned = wordlab.tune(sprint, {"turns": (16, 30)}, locked=locked, **QUICK)
    assert not tuned.met
    assert tuned.deck == sprint


def test_cancelling_keeps_the_best_so_far(sprint, cancel_after):
    shares = []
    whole = wordlab.tune(sprint, {"turns": (16, 30)}, progress=shares.append, **QUICK)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    late = wordlab.tune(sprint, {"turns": (16, 30)}, progress=cancel_after(len(shares) - 3), **QUICK)
    assert not late.complete
    assert late.deck == whole.deck != sprint
    assert wordlab.tune(sprint, {"turns": (16, 30)}, progress=cancel_after(1), **QUICK).deck == sprint


def pieces(deck, table):
    key = deck.spec.table(table).key
    return Counter(row[key] for row in deck.rows(table) for _ in range(row.get("count", 1)))


@pytest.mark.parametrize("variety", [True, False])
@pytest.mark.parametrize(
    ("fixture", "table"),
    [("everyday", "topics"), ("flat", "cards"), ("random_airports", "airports"), ("random_airports", "tags")],
)
def test_each_swap_can_be_accepted_alone_and_undone_and_respects_locks(request, fixture, table, variety):
    deck = request.getfixturevalue(fixture)
    child = wordlab.Profile("child")
    before = pieces(deck, table)
    key = deck.spec.table(table).key
    locked = next(iter(paths(deck, table, child, lambda _: True, variety)))[0].old[0][key]
    changes = bundled(next(iter(paths(deck, table, child, lambda name: name != locked, variety))))
    assert 1 <= len(changes) <= 12
    for change in changes:
        alone = change.apply(deck)
        assert pieces(alone, table).total() == before.total()
        assert pieces(alone, table) != before
        assert pieces(change.undoing().apply(alone), table) == before
    after = pieces(applied(deck, changes), table)
    assert after == pieces(applied(deck, changes[::-1]), table)
    assert after[locked] == before[locked]
    assert len(after) >= len(before) / 2 or not variety


def test_swapping_airports_lets_children_empty_their_hands(random_airports):
    deck = random_airports
    children = ["child"] * 4
    (swaps,) = paths(deck, "airports", wordlab.Profile("child"), lambda _: True, True)
    won = [wordlab.simulate(its, 12, children).summary().value["finished"] for its in (deck, applied(deck, swaps))]
    assert won[0] < 0.5
    assert won[1] > 0.7


@pytest.mark.parametrize(
    ("goals", "options", "message"),
    [
        ({"minuts": (1, 2)}, {}, 'Did you mean "minutes".*"finished"'),
        ({"minutes": (30, 20)}, {}, "is empty"),
        ({"minutes": (None, None)}, {}, "not a range"),
        ({"minutes": 20}, {}, r"\(low, high\)"),
        ({"minutes": (float("nan"), 3)}, {}, "is empty"),
        ({"finished": (70, 100)}, {}, "10% is 0.1"),
        ({}, {}, '"turns", "minutes"'),
        ({"minutes": (1, 2)}, {"change": "all"}, '"rules", "tables", "both"'),
        ({"minutes": (1, 2)}, {"locked": ["gaol"]}, 'Did you mean "goal"'),
        ({"minutes": (1, 2)}, {"games": 0}, "1 or more"),
    ],
)
def test_a_bad_goal_names_the_valid_choices(sprint, goals, options, message):
    with pytest.raises(ValueError, match=message):
        wordlab.tune(sprint, goals, **options)


def test_a_topic_without_answers_can_be_tuned_away(everyday):
    deck = everyday.with_table(["Fruits", "Animals", "Qzx vwq", "Colours", "Tools", "Birds"])
    tuned = wordlab.tune(deck, {"unknown_topics": (0, 0)}, change="tables", games=60)
    assert tuned.met
    assert list(tuned.changes.before) == ["“Qzx vwq”"]
