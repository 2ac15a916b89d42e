"""The Topic Race panes, driven as their buttons drive them."""

import asyncio
import json
import re

import pytest

import wordlab
from wordlab.games.topics import KIND
from wordlab.games.topics.lab import LAYOUT
from wordlab.games.topics.lab.edit import glance
from wordlab.games.topics.lab.race import Race
from wordlab.games.topics.lab.rounds import ClassRound, SampleRound
from wordlab.games.topics.lab.see import PickALetter, TopicsByLetters
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import join
from wordlab.widgets.pane import redraw
from wordlab.widgets.table import PlayTable

FRUITS = KIND.deck("Fruity", topics=["Fruits"])


@pytest.fixture
def show(tmp_path):
    def pane(make, deck=FRUITS):
        desk = Desk(deck, tmp_path)
        shown = make(desk)
        desk.redraw = lambda: redraw(shown)
        desk.redraw()
        return shown

    return pane


def html(widget):
    hidden = "wl-hidden" in widget._dom_classes
    return "" if hidden else getattr(widget, "html", "") + "".join(map(html, getattr(widget, "children", ())))


def text(widget):
    return " ".join(re.sub("<[^>]*>", " ", html(widget)).split())


def table(show, who=("", ""), **rules):
    pane = show(lambda desk: PlayTable(desk, Race), FRUITS.with_rules(**rules))
    pane.do_count(str(len(who)))
    pane.do_start(**{f"who{seat}": level for seat, level in enumerate(who)})
    return pane


def speak(pane, *words):
    pane.do_start()
    for word in words:
        pane.speaking.do_word(word, 1.0)
    pane.speaking.do_time_up(30)


@pytest.mark.parametrize("deck", [KIND.deck(), KIND.deck(topics=["<b>Qzxv</b>"]), FRUITS.with_table([], "board")])
def test_every_pane_opens_on_a_half_finished_deck(show, deck):
    for make in (*(tab.build for tab in (*LAYOUT.edit, *LAYOUT.see, *LAYOUT.play)), LAYOUT.whole_class):
        pane = show(make, deck)
        assert html(pane) and "<b>Qzxv" not in html(pane) and not pane.desk.notices.html
    assert re.search("once bots can play|Too early to time", join(glance(pane.desk)))


def test_the_games_length_shows_beside_the_grid_with_its_uncertainty(tmp_path):
    desk = Desk(FRUITS.with_rules(die=["free"]), tmp_path)
    assert "24 ± 0 minutes" in join(glance(desk))
    desk.edit(desk.deck.with_rules(die=["remove"], max_turns=20))
    assert "100% of games do not end" in join(glance(desk))


def test_picking_a_letter_or_a_cell_shows_the_words_that_reach_it(show):
    letter, cells = show(PickALetter), show(TopicsByLetters)
    letter.do_pick("K")
    cells.do_pick(0, "K")
    assert "kiwi" in text(letter) and "kiwi" in text(cells) and "apple" not in text(letter)


def test_the_lab_suggests_verdicts_and_the_table_has_the_last_word(show):
    pane = show(SampleRound)
    speak(pane, "Apples", "bananna", "zorbberry", "q")
    assert "✓ apple ✓ banana ? zorbberry 1 ✓ Q" in text(pane) and re.search("Missed:.* O orange", text(pane))
    pane.speaking.do_judge([2], True)
    pane.speaking.do_judge([0], False)
    assert pane.speaking.rehearsal.view(0)["covered"][0] == ["B", "Q", "Z"]
    pane.speaking.do_remember()
    assert list(pane.desk.deck.table("answers").word) == ["zorbberry"] and "✓ zorbberry" in text(pane)


@pytest.mark.parametrize("topic", ["Qzxv", "Words ending in -ing"])
def test_without_a_list_to_judge_by_every_word_counts(show, topic):
    pane = show(SampleRound, KIND.deck(topics=[topic]))
    speak(pane, "zorbing")
    assert "✓ zorbing" in text(pane) and "cannot judge" in text(pane)


def test_a_turn_hides_its_topic_until_the_start_and_can_be_undone(show):
    pane = table(show, die=[30])
    pane.scene.do_roll()
    assert "Fruits" not in text(pane)
    speak(pane.scene, "apple")
    pane.scene.do_done()
    pane.scene.do_done()
    assert pane.match.game.view(0)["covered"] == [["A"], []] and "covered A with “Fruits”" in text(pane)
    pane.match.undo()
    assert pane.match.game.moves_made == 0


def test_a_winning_word_stops_the_clock_and_can_still_be_refused(show):
    pane = table(show, die=[30], spaces_to_win=1)
    pane.scene.do_roll()
    pane.scene.do_start()
    pane.scene.do_tap("Q")
    assert pane.scene.speaking.clock.round["stage"] == "over" and not pane.match.game.over
    pane.scene.speaking.do_judge([0], False)
    assert pane.scene.speaking.moves[-1] == {"name": "time_up"}
    pane.scene.speaking.do_judge([0], True)
    pane.scene.do_done()
    assert "Player 1 wins!" in text(pane)


def test_a_turn_resumes_paused_after_a_reload(show):
    pane = table(show, die=[30])
    pane.scene.do_roll()
    pane.scene.do_start()
    pane.scene.speaking.do_word("apple", 3.0)
    pane.scene.speaking.do_tick(12)
    again = show(lambda desk: PlayTable(desk, Race), pane.desk.deck)
    clock = again.scene.speaking.clock.round
    assert (clock["stage"], clock["at"]) == ("paused", 12) and "✓ apple" in text(again) and "Fruits" not in text(again)


@pytest.mark.parametrize("mode", ["die", "track"])
def test_a_person_can_play_bots_to_the_end_by_the_buttons_alone_and_replay_it(show, mode):
    pane = table(show, ("", "child", "adult"), mode=mode, spaces_to_win=12)
    while not pane.match.game.over:
        pane.match.ask_hint()
        if pane.scene.speaking.clock.round.get("stage") == "running":
            pane.scene.speaking.do_time_up(30)
        own = pane.scene.middle.html + pane.scene.page.html
        pane.scene.page.receive(json.loads(re.search('data-send="(.*?)"', own)[1].replace("&#34;", '"')))
    assert "wins!" in text(pane) and not pane.desk.notices.html
    for moves in range(12):
        pane.match.look(moves)
        assert "wins!" not in text(pane)


def test_the_whole_class_sees_the_topic_then_the_answers_even_after_a_reload(show):
    pane = show(ClassRound)
    assert "Fruits" not in text(pane)
    pane.do_stage("running")
    pane.do_time_up(60)
    again = show(ClassRound)
    assert "Fruits" in text(again) and "banana" not in text(again)
    again.do_stage("shown")
    assert "B banana" in text(again)


@pytest.fixture
def lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return wordlab.lab


def follow(lab, words, label):
    """Press a button of the first finding that has these words."""
    findings = lab.go("check", "findings")
    number = next(n for n, row in enumerate(findings.shown) if words in row.message)
    assert label in findings.page.html
    findings.do_fix(number, [name for name, _ in findings._actions(findings.shown[number])].index(label))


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
    lab = lab("everyday")
    assert "Make it" in html(lab)
    lab.tabs.do_aim("30")
    lab.go("experiment", "tune").do_all()
    assert wordlab.simulate(lab.deck).games.minutes.mean() == pytest.approx(30, abs=3)


def test_a_new_topic_is_pending_while_another_process_estimates_it(lab, monkeypatch):
    monkeypatch.setattr("wordlab.words.answers._adopted", {})

    async def type_a_topic():
        shown = lab(FRUITS)
        shown.deck = FRUITS.with_table(["Fruits", "Things in a lighthouse"])
        grid = shown.go("edit", "topics").grid
        sources = [[row[-1] for row in grid.sheet["rows"]]]
        while shown.desk.waiting:
            await asyncio.sleep(0.05)
        return [*sources, [row[-1] for row in grid.sheet["rows"]]]

    assert asyncio.run(asyncio.wait_for(type_a_topic(), 90)) == [["library", "pending"], ["library", "doubtful"]]
