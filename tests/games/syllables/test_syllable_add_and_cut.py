"""The tab that ranks the cards to add and to cut."""

import re
from functools import partial
from html import unescape

import pytest

import wordlab
from wordlab.charts import charts_of
from wordlab.games.syllables import KIND
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.games.syllables.lab.add_and_cut import AddAndCut
from wordlab.widgets.desk import Desk
from wordlab.widgets.simulation import RunChart, SimulatePane
from wordlab.widgets.work import LongWork


@pytest.fixture
def desk(deck_of, tmp_path):
    return Desk(deck_of("ba ba:skip ba:reverse hay ta zo", hand_size=2), tmp_path)


@pytest.fixture
def waiting_work(monkeypatch):
    """Long work, which is done only when it is taken from this list and called."""
    waiting = []

    def start(self, label, done, work, *args):
        waiting.append(lambda: done(work(*args, progress=lambda share: None)))

    monkeypatch.setattr(LongWork, "start", start)
    return waiting


def clicking(pane, do, syllable):
    """Sends what the browser would for a button of the page as it is now."""
    page = pane.page
    controls = map(unescape, re.findall(r'data-send="([^"]+)"', page.html))
    control = next(control for control in controls if f'"{do}"' in control and f'"{syllable}"' in control)
    aim = {"control": control, "screen": page.screen, "drawing": page.drawing}
    return partial(page.receive, {"do": do, "args": {"syllable": syllable}, **aim})


def test_a_card_is_added_only_once_the_designer_agrees(desk):
    before = desk.deck
    AddAndCut(desk).do_add("ma")
    assert desk.deck == before
    desk.notices.do_choose(0)
    assert copies_of(desk.deck) - copies_of(before) == {"ma": 1}


def test_a_cut_spares_the_action_cards(desk):
    AddAndCut(desk).do_cut("ba")
    desk.notices.do_choose(0)
    assert desk.deck.table().query("syllable == 'ba'").action.tolist() == ["skip", "reverse"]


def test_the_copies_agree_with_the_preview_when_some_have_actions(desk):
    pane = AddAndCut(desk)
    pane.draw()
    pane.do_add("ba")
    assert "1 + 2 actions" in pane.page.html
    assert "count 1 → count 2" in desk.notices.html
    assert "to make 4 in all" in desk.notices.html


def test_a_click_is_heard_while_the_cards_are_ranked_again(desk, waiting_work):
    pane = AddAndCut(desk)
    pane.draw()
    waiting_work.pop()()
    click = clicking(pane, "cut", "zo")
    pane.do_add("ma")
    desk.notices.do_choose(0)
    pane.draw()
    assert "7 cards" in pane.page.html
    assert "before your last change" in pane.page.html
    click()
    assert "Cut a card “zo”, to leave none?" in desk.notices.html
    waiting_work.pop()()
    assert "before your last change" not in pane.page.html


def test_the_best_six_are_offered_when_they_are_ready(desk, waiting_work):
    AddAndCut(desk).do_suggest()
    assert not desk.notices.html
    waiting_work.pop()()
    desk.notices.do_choose(0)
    assert copies_of(desk.deck).total() == 12


def test_the_best_six_do_not_push_aside_a_later_click(desk, waiting_work):
    pane = AddAndCut(desk)
    pane.do_suggest()
    pane.do_cut("zo")
    waiting_work.pop()()
    assert "Cut a card “zo”" in desk.notices.html


def test_best_to_cut_offers_the_cards_that_the_stuck_chart_names_and_links_to(tmp_path):
    desk = Desk(wordlab.load("pantig"), tmp_path)
    simulating = SimulatePane(desk)
    pane = AddAndCut(desk)
    simulating.draw()
    pane.draw()
    chart = charts_of(KIND)["stuck"]
    named = chart.data(simulating.run).index[:4]
    assert set(re.findall(r"<strong>(\w+)</strong><span[^>]*> often stuck", pane.page.html)) == set(named)
    assert "add-and-cut" in RunChart(simulating, chart).page.html
    assert "0.00 in" not in pane.page.html
