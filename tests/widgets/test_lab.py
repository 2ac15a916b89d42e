"""The lab that all games share, without a browser."""

import os
from pathlib import Path

import pytest

import wordlab
from wordlab.core.workspace import furnish
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.pane import Tabs, parts_of

MARKUP = "<img src=x onerror=alert(1)> $5 or $6"


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def html_of(widget):
    return "".join(getattr(part, "html", "") for part in parts_of(widget))


def visit(widget, skip=("experiment",)):
    """Open every tab, and every tab inside it."""
    if isinstance(widget, Tabs):
        for label in (label for label in widget.offered if label not in skip):
            widget.do_choose(label)
            visit(widget.panes[label])
    else:
        for child in getattr(widget, "children", ()):
            visit(child)


@pytest.mark.parametrize("starter", ["everyday", "pantig", "world-airports"])
def test_every_tab_opens_on_an_empty_deck_and_shows_markup_as_text(starter):
    lab = wordlab.lab(wordlab.load(starter).with_table([]).with_details(name=MARKUP))
    visit(lab, skip=())
    lab.project(True)
    labels = " ".join(tab.label for tab in lab.tabs.offered.values())
    assert labels == "Edit See Check Play Simulate Experiment Print Files"
    assert "&lt;img src=x" in html_of(lab)
    assert "<img src=x" not in html_of(lab)


def test_a_game_of_ones_own_gets_the_editor_the_rules_panel_and_its_own_measures(animals):
    lab = wordlab.lab(animals)
    visit(lab)
    editor = next(part for part in parts_of(lab) if isinstance(part, TableEditor))
    editor.do_set([[0, "word", "Yak"]])
    assert lab.deck.rows()[0]["word"] == "yak"
    assert "Cards dealt to each player." in html_of(lab)
    assert "Turns that are passes" in html_of(lab)


def test_a_game_of_ones_own_can_be_compared_and_swept(animals):
    assert wordlab.compare(animals, animals.with_rules(same_start=True), games=200).high["passes"] < 0
    assert wordlab.sweep(animals, {"hand_size": [1, 6]}, games=50).turns.is_monotonic_increasing


def test_a_deck_for_children_opens_with_their_profile_from_any_format(workspace):
    for name in ("kids.toml", "kids.xlsx"):
        wordlab.load("kids").save(name)
        assert wordlab.lab(name).desk.profile == wordlab.Profile("child")


def test_pasting_follows_a_header_and_refuses_what_does_not_fit(animals):
    lab = wordlab.lab(animals.with_table([]))
    editor = TableEditor(lab.desk, "cards")
    editor.do_paste("Count\tWord\r\n3\tant\r\n", [], ["word", "count"])
    assert lab.deck.rows() == [{"word": "ant", "count": 3}]
    with pytest.raises(ValueError, match="2 columns wide"):
        editor.do_paste("4\tspare", [0], ["count"])


def test_a_timer_pauses_when_its_view_is_left():
    lab = wordlab.lab(wordlab.load("everyday").with_rules(die=[30]), tab="projector")
    table = lab.projector.tabs.panes["teams"]
    table.do_start()
    table.scene.do_roll()
    table.scene.do_start()
    lab.projector.do_choose("whole-class")
    assert table.match.paused
    everyone = lab.projector.tabs.panes["whole-class"]
    everyone.do_start()
    lab.project(False)
    assert everyone.progress.stage == "paused"


def test_a_callback_that_raises_shows_a_banner_and_is_logged_for_the_tests(animals):
    lab = wordlab.lab(animals)
    lab.bar.do_save = lambda: 1 / 0
    lab.bar.page.receive({"do": "save"})
    log = Path(os.environ["WORDLAB_FAULT_LOG"])
    logged = log.read_text("utf-8")
    log.unlink()
    assert "Traceback" in logged
    assert "fault of its own" in lab.desk.notices.html
    assert "Traceback" not in lab.desk.notices.html


def test_the_start_page_lists_the_users_own_decks_as_text(workspace):
    furnish(workspace)
    wordlab.load("pantig").with_details(name=MARKUP).save(workspace / "decks" / "mine & yours.toml")
    (workspace / "decks" / "broken.toml").write_bytes(b"\xff\x00[")
    html = html_of(wordlab.start_page())
    assert "syllable-chain.ipynb?deck=decks%2Fmine+%26+yours.toml" in html
    assert "<img src=x" not in html
