import pytest

import wordlab
from wordlab.charts.base import image
from wordlab.games.syllables import KIND
from wordlab.games.syllables.charts import CHARTS
from wordlab.games.syllables.charts import runs as syllable_runs

ADULT = wordlab.Profile()


def deck_of(words, **copies):
    return KIND.deck(cards=[{"syllable": s, "count": n} for s, n in copies.items()], wordlist=words)


def test_titles_give_the_answer():
    deck = deck_of(["bata", "bahay", "guro"], ba=10, ta=10, zo=1)
    assert "Hardest: zo" in wordlab.chart(deck, "leads").get_suptitle()
    assert "1 of the 3 commonest" in wordlab.chart(deck, "common").get_suptitle()
    assert "ba + ta" in wordlab.chart(deck, "joins").get_suptitle()
    assert wordlab.chart(deck, "places").get_suptitle().startswith("Of 2 syllables, 1 mostly starts words and 1")
    assert "Missed most: G, H, R and U" in wordlab.chart(deck, "letters").get_suptitle()


def test_a_dead_card_is_the_one_that_gets_stuck():
    table = syllable_runs.stuck(wordlab.simulate(deck_of(["bata", "taba"], ba=25, ta=25, zo=6), 20))
    assert table.index[0] == "zo"
    assert table.value["zo"] == 1


def test_an_action_is_credited_to_its_player_and_a_plain_lead_is_the_yardstick():
    events = [("word", 0), ("lead", 0), ("steal", 2), ("skip", 0), ("word", 2), ("lead", 2), ("pass", 3)]
    assert syllable_runs._fired(syllable_runs.Deed(*event) for event in events) == [("", 2), ("skip", 0)]


@pytest.mark.parametrize(
    "deck", [lambda: wordlab.load("pantig"), lambda: deck_of(["x"], **{"$a$": 40}), lambda: deck_of(["x"])]
)
def test_every_chart_draws_good_dead_and_empty_decks(deck):
    deck = deck()
    ghost = wordlab.load("english-syllables")
    run = wordlab.simulate(deck, 3) if deck.rows() else None
    for chart in CHARTS:
        if not chart.simulated:
            assert b"<svg" in image(chart.figure(chart.data(deck, ADULT), chart.data(ghost, ADULT)))
        elif run:
            assert b"<svg" in image(chart.figure(chart.data(run)))
