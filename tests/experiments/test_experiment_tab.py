import asyncio
from functools import partial
from unittest.mock import Mock

import pytest
from playwright.sync_api import expect

import wordlab
from wordlab.widgets.experiments.wishes import TypedGoal
from wordlab.widgets.worker import Worker


@pytest.fixture
def opened(sprint, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def open_at(label, deck=sprint):
        lab = wordlab.lab(deck, tab="Files")
        lab.go("experiment").chosen = label.lower()
        return lab.desk, lab.go("experiment", label.lower())

    return open_at


def test_balance_says_why_a_deck_cannot_be_played_and_still_gives_a_report(opened, sprint, monkeypatch):
    _, pane = opened("Balance", sprint.with_table(["lonely"]))
    files = {}
    monkeypatch.setattr(pane.page, "download", files.__setitem__)
    pane.do_report()
    assert "Too few cards" in pane.results.html
    assert b"Too few cards" in files["sprint-report.html"]


def test_an_edit_is_compared_with_the_last_save_until_the_deck_moves_on(opened, sprint):
    desk, pane = opened("Compare")
    desk.edit(sprint.with_rules(goal=4))
    pane.do_games("30")
    pane.do_compare("saved")
    assert "Goal: 2 → 4" in pane.results.html
    assert "Minutes a game: up by" in pane.results.html
    assert "changed since" not in pane.results.html
    desk.edit(sprint.with_rules(goal=5))
    assert "changed since" in pane.results.html


def test_a_rule_can_be_tried_and_then_taken(opened, sprint):
    desk, pane = opened("Compare")
    pane.do_games("30")
    pane.do_try("3")
    assert desk.deck == sprint
    pane.do_use()
    assert desk.deck.rules["goal"] == 3


def test_a_compared_change_to_a_table_can_be_taken_too(opened, sprint):
    desk, pane = opened("Compare")
    more = sprint.with_table(sprint.rows() * 2)
    desk.edit(more)
    pane.do_games("30")
    pane.do_compare("saved")
    desk.undo()
    pane.do_use()
    assert desk.deck == more


def test_a_sweep_over_players_is_not_captioned_for_four(opened):
    _, pane = opened("Sweep")
    pane.do_games("30")
    pane.do_name(0, "players")
    pane.do_sweep()
    assert "30 games each, for adult players." in pane.results.html


def test_one_click_sweeps_the_assumed_rules(opened):
    _, pane = opened("Sweep")
    pane.do_games("30")
    pane.do_assumed()
    assert "Your conclusions depend on “Goal”." in pane.results.html


def test_each_tuned_change_is_accepted_and_undone_alone_and_other_edits_stay(opened, sprint, monkeypatch):
    monkeypatch.setattr("wordlab.widgets.experiments.tune.tune", partial(wordlab.tune, games=100, budget=1500))
    desk, pane = opened("Tune")
    pane.wishes.goals = [TypedGoal("turns", low="11"), TypedGoal("dead_turns", high="45%")]
    pane.do_tune()
    rule, cards = (list(pane.found.changes["where"]).index(where) for where in ("goal", "cards"))
    pane.do_toggle(cards)
    assert desk.deck.rules == sprint.rules
    assert desk.deck.stored() == pane.found.deck.stored()
    desk.undo()
    assert desk.deck == sprint
    assert "Take back" not in pane.results.html
    pane.do_all()
    assert desk.deck == pane.found.deck
    desk.edit(desk.deck.with_rules(flag=True))
    pane.do_toggle(rule)
    pane.do_toggle(cards)
    assert desk.deck == sprint.with_rules(flag=True)


def test_a_goal_typed_backwards_is_refused_in_the_designers_words(opened):
    desk, pane = opened("Tune")
    pane.do_goal(0, "low", "40")
    pane.page.receive({"do": "tune"})
    assert "Minutes a game: 40 to 30 is an empty range" in desk.notices.html


def test_the_notebook_takes_a_designer_from_a_report_to_a_tuned_deck(app):
    page = app.open("experiments")
    expect(page.get_by_alt_text("A game takes")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Report for a publisher").click()
    assert "What to fix" in download.value.path().read_text("utf-8")

    app.tab("Sweep")
    page.get_by_label("Values").fill("1-100")
    page.get_by_role("button", name="Sweep", exact=True).click()
    expect(page.locator(".wl-progress:visible")).to_contain_text("left")
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_text("Stopped early")).to_be_visible()

    app.tab("Tune")
    page.get_by_label("Change", exact=True).select_option("rules")
    page.get_by_role("checkbox", name="Spaces to win").check()
    page.get_by_role("button", name="Find changes").click()
    expect(page.get_by_text("Meets the goal of 20 to 30")).to_be_visible()
    page.get_by_role("button", name="Accept", exact=True).click()
    expect(page.get_by_text("Unsaved edits")).to_be_visible()


@pytest.mark.parametrize("tabs", [("simulate",), ("experiment", "balance")])
def test_games_under_way_are_dropped_when_the_deck_can_no_longer_be_played(sprint, tabs, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    worker = Mock(Worker, is_new=False)
    monkeypatch.setattr(Worker, "take", lambda: worker)

    async def break_the_deck():
        lab = wordlab.lab(sprint, tab="Files")
        pane = lab.go(*tabs)
        assert pane.work.busy
        lab.deck = sprint.with_table(["lonely"])
        return pane

    pane = asyncio.run(break_the_deck())
    worker.cancel.assert_called_once()
    assert not pane.work.busy
    assert pane.work.html == ""
