"""The Topic Race panes, driven as their buttons drive them."""

import asyncio
import re
import threading

import pytest

import wordlab
from wordlab.games.topics import KIND
from wordlab.games.topics.lab import LAYOUT
from wordlab.games.topics.lab.glance import glance
from wordlab.games.topics.lab.sample import SampleRound
from wordlab.games.topics.lab.see import PickALetter, TopicsByLetters
from wordlab.widgets.desk import Desk
from wordlab.widgets.findings import actions
from wordlab.widgets.html import join
from wordlab.widgets.play.class_round import ClassRound
from wordlab.widgets.stage import Stage
from wordlab.words.answers import work_out

FRUITS = KIND.deck("Fruity", topics=["Fruits"])


@pytest.fixture
def show(tmp_path):
    return lambda make, deck=FRUITS: Stage(deck, make, tmp_path).pane


def html(widget):
    hidden = "wl-hidden" in widget._dom_classes
    return "" if hidden else getattr(widget, "html", "") + "".join(map(html, getattr(widget, "children", ())))


def text(widget):
    return " ".join(re.sub("<[^>]*>", " ", html(widget)).split())


@pytest.mark.parametrize("deck", [KIND.deck(), KIND.deck(topics=["<b>Qzxv</b>"]), FRUITS.with_table([], "board")])
def test_every_pane_opens_on_a_half_finished_deck(show, deck):
    for make in (*(tab.build for tab in (*LAYOUT.edit, *LAYOUT.see, *LAYOUT.play)), ClassRound):
        pane = show(make, deck)
        assert html(pane) and "<b>Qzxv" not in html(pane) and not pane.desk.notices.html
    assert re.search("once bots can play|Too early to time", join(glance(pane.desk)))


def test_the_games_length_shows_beside_the_grid_with_its_uncertainty(tmp_path):
    desk = Desk(FRUITS.with_rules(die=["free"]), tmp_path)
    assert "24 ± 0 minutes" in join(glance(desk))
    desk.edit(desk.deck.with_rules(die=["remove"], max_turns=20))
    assert "100% of games do not end" in join(glance(desk))


def test_picking_a_letter_shows_the_words_that_reach_it(show):
    pane = show(PickALetter)
    pane.do_pick("K")
    assert "1 topic reaches K" in text(pane)
    assert "kiwi" in text(pane) and "apple" not in text(pane)


def test_picking_a_cell_shows_its_words(show):
    pane = show(TopicsByLetters)
    pane.do_pick(0, "K")
    assert "Fruits, K: kiwi" in text(pane)


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return wordlab.lab


def follow(lab, words, label):
    """Press a button of the first finding that has these words."""
    findings = lab.go("check", "findings")
    number = next(n for n, row in enumerate(findings.shown) if words in row.message)
    assert label in findings.page.html
    findings.do_fix(number, [name for name, _ in actions(findings.desk, findings.shown[number])].index(label))


def test_a_finding_leads_to_the_tool_that_fixes_it(lab):
    lab = lab(KIND.deck("Mixed", topics=["Fruits", "Zzqx", "Birds", "A fruit"]))
    follow(lab, "repeats", "Delete it")
    lab.desk.notices.do_choose(0)
    assert list(lab.deck.table().topic) == ["Fruits", "Zzqx", "Birds"]
    follow(lab, "is covered by", "Suggest topics ›")
    assert "Add 6 topics" in html(lab)
    follow(lab, "is unknown", "Review ›")
    assert lab.desk.selected == ("topics", 1) and "knows no answers. Type some" in html(lab)


@pytest.mark.parametrize(("starter", "name", "space"), [("svenska", "Swedish", "Ö"), ("paksa", "Filipino", "Ng")])
def test_topics_loaded_as_english_are_offered_their_own_language_and_its_board(lab, starter, name, space):
    lab = lab(KIND.deck("List", topics=list(wordlab.load(starter).table().topic[:12])))
    assert wordlab.check(lab.deck).message.str.contains(f"answers for them only in {name}").any()
    follow(lab, f"more of its topics in {name}", f"Make it {name}")
    lab.desk.notices.do_choose(0)
    assert space in wordlab.coverage(lab.deck) and wordlab.coverage(lab.deck).notna().all(axis=None)


def test_asking_for_half_an_hour_beside_the_grid_tunes_the_game(lab):
    lab = lab("svenska")
    assert "Make it" in html(lab)
    lab.tabs.do_aim("30")
    lab.go("experiment", "tune").do_all()
    assert wordlab.simulate(lab.deck).games.minutes.mean() == pytest.approx(30, abs=3)


def test_a_new_topic_is_pending_while_another_thread_estimates_it(lab, monkeypatch):
    monkeypatch.setattr("wordlab.words.answers._known", {})
    may_finish = threading.Event()
    monkeypatch.setattr("wordlab.widgets.estimates.work_out", lambda topics: may_finish.wait(60) and work_out(topics))

    async def type_a_topic():
        shown = lab(FRUITS)
        shown.deck = FRUITS.with_table(["Fruits", "Things that are not red"])
        grid = shown.go("edit", "topics").grid
        sources = [[row[-1] for row in grid.sheet["rows"]]]
        may_finish.set()
        while shown.desk.waiting:
            await asyncio.sleep(0.05)
        return [*sources, [row[-1] for row in grid.sheet["rows"]]]

    assert asyncio.run(asyncio.wait_for(type_a_topic(), 90)) == [["library", "pending"], ["library", "doubtful"]]


def test_no_letter_is_a_shortcut_while_a_round_waits_for_its_start(tmp_path):
    pane = Stage(wordlab.load("kids"), SampleRound, tmp_path).pane
    keys = re.findall(r'data-key="([^"]+)"', pane.head.html + pane.page.html)
    assert keys and all(len(key) > 1 for key in " ".join(keys).split())


def test_the_rules_are_shown_by_their_labels_and_never_their_names(lab):
    shown = text(lab(FRUITS).go("edit", "rules"))
    assert "Seconds to remove" in shown
    assert not [rule.name for rule in KIND.rules if "_" in rule.name and rule.name in shown]
