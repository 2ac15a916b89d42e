"""The shell that all labs share, without a browser."""

import os
import queue
import time
from functools import partial
from pathlib import Path

import pytest

import wordlab
from wordlab.charts import charts_of
from wordlab.charts.base import image
from wordlab.charts.style import one_in
from wordlab.core.workspace import furnish
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.findings import in_a_line
from wordlab.widgets.lab import app_lab
from wordlab.widgets.pane import Tabs
from wordlab.widgets.play.table import PlayTable
from wordlab.widgets.worker import Worker

MARKUP = "<img src=x onerror=alert(1)> $5 or $6"


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def everything_in(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from everything_in(child)


def html_of(widget):
    return "".join(getattr(part, "html", "") for part in everything_in(widget))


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
    assert [tab.label for tab in lab.tabs.offered.values()] == [
        "Edit",
        "See",
        "Check",
        "Play",
        "Simulate",
        "Experiment",
        "Print",
        "Files",
    ]
    assert "&lt;img src=x" in html_of(lab)
    assert "<img src=x" not in html_of(lab)


@pytest.mark.parametrize("starter", ["everyday", "pantig", "world-airports"])
def test_every_chart_has_an_answer_for_a_title(starter):
    deck = wordlab.load(starter)
    for name, chart in charts_of(deck.spec).items():
        figure = wordlab.chart(deck, name, games=4)
        assert figure.get_suptitle() not in ("", chart.label)
        assert b"<svg" in image(figure)


def test_a_game_of_ones_own_gets_the_editor_the_rules_panel_and_the_experiments(animals):
    lab = wordlab.lab(animals)
    visit(lab)
    editor = next(part for part in everything_in(lab) if isinstance(part, TableEditor))
    editor.do_set([[0, "word", "Yak"]])
    assert lab.deck.rows()[0]["word"] == "yak"
    assert "Cards dealt to each player." in html_of(lab)
    assert "Turns that are passes" in html_of(lab)
    assert wordlab.compare(animals, animals.with_rules(same_start=True), games=200).high["passes"] < 0
    assert wordlab.sweep(animals, {"hand_size": [1, 6]}, games=50).turns.is_monotonic_increasing


def test_a_deck_for_children_opens_with_their_profile_from_any_format(workspace):
    for name in ("kids.toml", "kids.xlsx"):
        wordlab.load("kids").save(name)
        assert wordlab.lab(name).desk.profile == wordlab.Profile("child")


def test_the_bar_changes_game_and_unsaved_edits_wait_as_a_draft():
    lab = wordlab.lab("everyday", tab="Check")
    lab.deck = lab.deck.with_rules(mode="track")
    lab.bar.do_game("tiles")
    assert (lab.deck.kind, lab.tabs.chosen) == ("tiles", "check")
    lab.bar.do_game("topics")
    lab.desk.notices.do_choose(0)
    assert lab.deck.rules["mode"] == "track"


def test_a_broken_copy_of_a_starter_is_reported_and_left_alone(workspace):
    (workspace / "everyday.toml").write_text("format = ")
    lab = wordlab.lab("everyday")
    assert "everyday.toml" in lab.desk.notices.html
    lab.desk.save()
    assert (workspace / "everyday.toml").read_text() == "format = "


def test_pasting_follows_a_header_and_refuses_what_does_not_fit(animals):
    lab = wordlab.lab(animals.with_table([]))
    editor = TableEditor(lab.desk, "cards")
    editor.do_paste("Count\tWord\r\n3\tant\r\n", [], ["word", "count"])
    assert lab.deck.rows() == [{"word": "ant", "count": 3}]
    with pytest.raises(ValueError, match="2 columns wide"):
        editor.do_paste("4\tspare", [0], ["count"])


def test_saving_never_overwrites_another_decks_file_or_a_starter(workspace):
    first = wordlab.lab("everyday")
    first.deck = first.deck.with_rules(mode="track")
    first.desk.save()
    second = wordlab.lab(wordlab.load("everyday"))
    second.desk.save()
    assert [wordlab.load(p).rules["mode"] for p in sorted(workspace.glob("*.toml"))] == ["die", "track"]
    assert wordlab.load("everyday").rules["mode"] == "die"


def test_a_file_changed_by_a_second_tab_gets_a_question(workspace, animals):
    animals.save("a.toml")
    mine, theirs = wordlab.lab("a.toml"), wordlab.lab("a.toml")
    for lab, size in ((theirs, 2), (mine, 3)):
        lab.deck = lab.deck.with_rules(hand_size=size)
        lab.desk.save()
    assert "Save mine as a copy" in mine.desk.notices.html
    mine.desk.notices.do_choose(0)
    assert [wordlab.load(name).rules["hand_size"] for name in ("a.toml", "animals-2.toml")] == [2, 3]


def test_a_decks_name_or_an_address_cannot_lead_out_of_the_workspace(workspace, animals):
    lab = wordlab.lab(animals.with_details(name="../../escape"))
    lab.desk.save()
    assert lab.desk.store.path.parent == workspace
    assert "outside the workspace" in app_lab({"deck": "../other.toml"}, "everyday").desk.notices.html


def test_a_game_in_progress_is_there_after_a_reload_and_waits(animals):
    table = PlayTable(wordlab.lab(animals).desk)
    table.draw()
    table.do_start(name0=MARKUP)
    table.match.play({"name": "pass"})
    again = PlayTable(wordlab.lab(animals).desk)
    again.draw()
    assert (again.match.game.log, again.match.paused) == (table.match.game.log, True)
    again.match.undo()
    assert again.match.game.turns == 0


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


def test_a_worker_hands_back_results_errors_and_its_own_death(animals):
    def outcome(work, then=lambda worker: None):
        reports, worker = queue.Queue(), Worker.take()
        worker.run(work, lambda *report: report[0] == "progress" or reports.put(report))
        then(worker)
        return reports.get(timeout=120)

    event, run = outcome(partial(wordlab.simulate, animals, 10**7), Worker.cancel)
    assert (event, run.complete) == ("done", False)
    assert "games cannot be 0" in str(outcome(partial(wordlab.simulate, animals, 0))[1])
    assert "stopped before" in str(outcome(lambda progress: time.sleep(100), Worker.kill)[1])


@pytest.mark.parametrize(
    ("share", "words"),
    [(0, "no game"), (0.024, "1 game in 42"), (0.2, "1 game in 5"), (0.79, "4 games in 5"), (1, "every game")],
)
def test_shares_are_said_as_people_say_them(share, words):
    assert one_in(share) == words


@pytest.mark.parametrize(
    ("where", "message", "line"),
    [
        ("board, space Z", "Z leans on a few words.", "Z leans on a few words."),
        ("board, space A", "Any word will do.", "board, space A: Any word will do."),
        ("topics, row 3", "It has 3 answers.", "topics, row 3: It has 3 answers."),
    ],
)
def test_a_finding_in_a_line_names_its_place_once(where, message, line):
    assert in_a_line(wordlab.Finding("hint", where, message, "")) == line


def test_with_no_deck_the_lab_opens_the_first_games_first_starter():
    assert wordlab.lab().deck.same_as(wordlab.load("everyday"))
