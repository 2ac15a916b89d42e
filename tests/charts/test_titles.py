"""A title gives the answer, and never singles out one of several that tie."""

import pandas as pd
import pytest

from wordlab.charts import balance, runs
from wordlab.charts.playtests import draw_fun
from wordlab.charts.sweeps import sweep_headline
from wordlab.core.playtests.opinions import dullest
from wordlab.core.playtests.rounds import Rating


def title_of(figure):
    return " ".join(figure.get_suptitle().split())


def wins(*shares):
    values = pd.Series(shares)
    return pd.DataFrame({"value": values, "low": values - 0.02, "high": values + 0.02})


@pytest.mark.parametrize(
    ("marks", "title"),
    [
        ({"Hats": [1], "Fish": [2]}, "“Hats” is the dullest topic, at 1.0 of 5"),
        ({"Hats": [1], "Fish": [1], "Pets": [4]}, "“Hats” and “Fish” are the dullest topics, at 1.0 of 5"),
        ({"Hats": [2], "Fish": [2], "Pets": [2]}, "The 3 dullest topics are at 2.0 of 5"),
        ({"Hats": [1], "Fish": [1, 2, 1, 2]}, "“Fish” and “Hats” are the dullest topics, at 1.5 of 5 or less"),
        ({"Hats": [3], "Fish": [3]}, "No topic was found dull"),
    ],
)
def test_the_dullest_topic_is_named_alone_only_if_none_is_rated_as_low(marks, title):
    ratings = [Rating(topic, fun) for topic, its in marks.items() for fun in its]
    assert title_of(draw_fun(dullest(ratings))) == title


def test_seats_that_tie_for_the_most_wins_are_both_named():
    table = wins(0.4, 0.2, 0.4).assign(player="adult", games=1000)
    assert title_of(runs.draw_seats(table)).startswith("The starter and seat 3 each win most: 40%")


def test_seats_that_tie_for_the_biggest_edge_are_both_named():
    table = wins(0.1, 0.45, 0.45).assign(players=3, seat=range(3))
    assert title_of(balance.draw_seats(table)).startswith("Seat 2 and seat 3 have the biggest edge")


def test_settings_that_tie_at_one_end_of_a_sweep_are_counted(animals):
    turns = pd.Series([10.0, 10.0, 30.0])
    columns = {"hand_size": [1, 2, 3], "turns": turns, "turns_low": turns - 1, "turns_high": turns + 1, "problem": ""}
    found = pd.DataFrame(columns)
    found.attrs["swept"] = ["hand_size"]
    assert sweep_headline(animals, found, "turns") == "Turns a game: from 10.0 (2 settings alike) to 30.0 (hand size 3)"


@pytest.mark.parametrize(
    ("minutes", "sentence"),
    [
        ([0.2, 0.3, 0.4], "Most games take under a minute"),
        ([1, 1, 1, 2, 2], "Half of games take under 1 minute, and 1 in 5 runs over 2"),
        ([6.2, 6.3, 6.4, 6.6, 6.6], "Half of games take under 6.4 minutes, and 1 in 5 runs over 6.6"),
    ],
)
def test_a_very_short_game_is_told_in_good_english(minutes, sentence):
    assert runs.usual_length(pd.Series(minutes)) == sentence
