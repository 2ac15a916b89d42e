"""The scoreboard that every whole-class round shares."""

import pytest
from playwright.sync_api import expect

import wordlab
from wordlab.widgets.desk import Desk
from wordlab.widgets.play.scoreboard import MOST_TEAMS, Scoreboard


@pytest.fixture
def desk(tmp_path):
    return Desk(wordlab.load("world-airports"), tmp_path)


def opened(desk, *restart):
    board = Scoreboard(desk, *restart)
    board.refresh()
    return board


def test_names_stay_text_and_are_kept_with_the_points_across_a_reload(desk):
    board = opened(desk)
    board.do_name(1, "<i>Otters")
    for team in (1, 0, 1, 1):
        board.do_score(team)
    board.do_take_back(1)
    html = opened(desk).page.html
    assert "&lt;i&gt;Otters" in html
    assert html.index("<b>1</b>") < html.index("<b>2</b>")


def test_starting_again_asks_first_and_keeps_the_teams(desk):
    restarts = []
    board = opened(desk, lambda: restarts.append(True))
    for _ in range(MOST_TEAMS):
        board.do_add()
    board.do_score(7)
    board.do_restart()
    assert board.scorers
    assert not restarts
    desk.notices.do_choose(0)
    assert restarts
    assert opened(desk).page.html.count("<b>0</b>") == MOST_TEAMS


def test_points_are_given_and_taken_back_from_the_keyboard(app):
    page = app.open("air-routes", tab="projector")
    page.get_by_role("button", name="Whole class").click()
    points = page.locator(".wl-team b")
    expect(points).to_have_text(["0", "0"])
    for key, wanted in (("a", "000"), ("3", "001"), ("1", "101"), ("Backspace", "001")):
        page.keyboard.press(key)
        expect(points).to_have_text(list(wanted))
    page.reload()
    expect(points).to_have_text(["0", "0", "1"])
