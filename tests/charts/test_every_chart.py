"""Every chart of a game draws, and says what it found."""

import pytest

import wordlab
from wordlab.charts import charts_of
from wordlab.charts.base import image
from wordlab.charts.style import one_in


@pytest.mark.parametrize("starter", ["everyday", "pantig", "world-airports"])
def test_every_chart_has_an_answer_for_a_title(starter):
    deck = wordlab.load(starter)
    for name, chart in charts_of(deck.spec).items():
        figure = wordlab.chart(deck, name, games=4)
        assert figure.get_suptitle() not in ("", chart.label)
        assert b"<svg" in image(figure)


@pytest.mark.parametrize(
    ("share", "words"),
    [(0, "no game"), (0.024, "1 game in 42"), (0.2, "1 game in 5"), (0.79, "4 games in 5"), (1, "every game")],
)
def test_shares_are_said_as_people_say_them(share, words):
    assert one_in(share) == words
