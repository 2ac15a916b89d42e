"""The fixes, as a designer uses them."""

import pytest

import wordlab
from wordlab.games.topics import KIND

PLAIN = ["Fruits", "Trees", "Tools", "Zoo animals", "Wild animals", "Shapes", "Herbs", "Hats", "Fish", "Soups", "Pets"]
DECK = KIND.deck("Mine", "en", topics=[*PLAIN, "Flowers"])


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    DECK.save(tmp_path / "mine.toml")
    return tmp_path / "mine.toml"


def pane_of(lab, tab, label):
    return lab.go(tab.lower(), next(inner.id for inner in lab.go(tab.lower()).offered.values() if inner.label == label))


@pytest.mark.parametrize("label", ["Suggest topics", "Deal cards evenly"])
def test_a_fix_changes_nothing_until_it_is_accepted_and_is_one_step_to_undo(path, label):
    lab = wordlab.lab(path)
    pane = pane_of(lab, "Check", label)
    shown = pane.proposal.after
    assert lab.deck == DECK != shown and " would " in pane.view.figure.get_suptitle()
    pane.do_accept()
    assert lab.deck == shown
    lab.desk.undo()
    assert lab.deck == DECK


def test_a_topic_that_is_skipped_or_kept_leaves_the_proposal(path):
    pane = pane_of(wordlab.lab(path), "Check", "Suggest topics")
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
    for place in (("Check", "Suggest topics"), ("Check", "Deal cards evenly")):
        assert pane_of(lab, *place).page.html and "wl-error" not in lab.desk.notices.html
