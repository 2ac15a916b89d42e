"""Air Routes' charts."""

import pytest

import wordlab
from wordlab.charts import charts_of
from wordlab.games.routes import KIND


def test_chart_titles_give_the_answer(world):
    deck = world.with_table([*world.rows(), "Q"]).with_table([*world.rows("airports"), "JFK"], "airports")
    titles = {name: wordlab.chart(deck, name).get_suptitle() for name in ("letters", "airports", "hands")}
    assert "Q fits no airport" in titles["letters"]
    assert "JFK takes no first drop" in titles["airports"]
    assert "1 hand in 7" in titles["hands"]


@pytest.mark.parametrize("mode", ["collect", "drop"])
@pytest.mark.parametrize("games", [1, 6])
def test_simulated_charts_draw_for_both_games(small, mode, games):
    deck = small.with_table([*small.rows(), {"letters": "Q", "count": 90}]).with_rules(mode=mode)
    run = wordlab.simulate(deck, games)
    titles = {
        name: chart.figure(chart.data(run)).get_suptitle() for name, chart in charts_of(KIND).items() if chart.simulated
    }
    assert ("A player scores" in titles["scores"]) == (mode == "collect")
    assert games == 1 or ("most often over Q" in titles["stalemates"]) == (mode == "drop")


@pytest.mark.parametrize(("mode", "name"), [("collect", "stalemates"), ("drop", "scores")])
def test_a_chart_of_the_other_game_names_that_game_and_not_its_code(small, mode, name):
    chart = charts_of(KIND)[name]
    figure = chart.figure(chart.data(wordlab.simulate(small.with_rules(mode=mode), 1)))
    text = " ".join(one.get_text() for one in figure.findobj(lambda artist: hasattr(artist, "get_text")))
    assert "Lost Luggage" in text
    assert "“drop”" not in text
    assert "“collect”" not in text
