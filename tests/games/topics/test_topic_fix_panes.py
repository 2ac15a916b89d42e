"""The fixes, as a designer uses them."""

import json
import re
from html import unescape

import pytest

import wordlab
from wordlab.charts.base import title_of
from wordlab.games.topics import KIND

# In Swedish, since its library is far quicker to search than the English.
TOPICS = sorted(wordlab.load("svenska").table().topic)[:12]
DECK = KIND.deck("Mine", "sv", topics=TOPICS)


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    DECK.save(tmp_path / "mine.toml")
    return tmp_path / "mine.toml"


@pytest.mark.parametrize("fix", ["suggest", "deal"])
def test_a_fix_changes_nothing_until_it_is_accepted_and_is_one_step_to_undo(path, fix):
    lab = wordlab.lab(path)
    pane = lab.go("check", fix)
    shown = pane.proposal.after
    assert lab.deck == DECK != shown and " would " in title_of(pane.view.figure)
    pane.do_accept()
    assert lab.deck == shown
    lab.desk.undo()
    assert lab.deck == DECK


def test_a_topic_that_is_skipped_or_kept_leaves_the_proposal(path):
    pane = wordlab.lab(path).go("check", "suggest")
    pane.do_mode("swap")
    new, old = pane.found.topic[0], pane.found.replaces[0]
    pane.do_skip(new)
    pane.do_skip(old)
    topics = set(pane.proposal.after.table().topic)
    assert old in topics and new not in topics and len(topics) == 12


@pytest.mark.parametrize("deck", [DECK.with_table([]), DECK.with_table([], "board"), DECK.with_details(language="fi")])
def test_an_unfinished_deck_gets_advice_and_no_error(path, deck):
    deck.save(path)
    lab = wordlab.lab(path)
    for fix in ("suggest", "deal"):
        assert lab.go("check", fix).page.html
        assert "wl-error" not in lab.desk.notices.html


def test_a_double_click_on_add_adds_the_topics_once(path):
    lab = wordlab.lab(path)
    page = lab.go("check", "suggest").page
    control = unescape(re.search('data-send="([^"]*accept[^"]*)"', page.html)[1])
    click = json.loads(control) | {"control": control, "screen": page.screen, "drawing": page.drawing}
    page.receive(click)
    page.receive(click | {"repeat": True})
    assert len(lab.deck.rows()) == 12 + 6
