"""Topic Race at the table, and what it keeps as playtests."""

import json
import re
from html import unescape

import pytest

import wordlab
from wordlab.core.playtests.rounds import Said
from wordlab.games.topics import KIND
from wordlab.games.topics.lab.race import Race
from wordlab.games.topics.lab.sample import SampleRound
from wordlab.widgets.play.table import PlayTable
from wordlab.widgets.playtests import keeping
from wordlab.widgets.stage import Stage

FRUITS = KIND.deck("Fruity", topics=["Fruits"])


@pytest.fixture
def show(tmp_path):
    def pane(make, deck=FRUITS):
        deck.save(tmp_path / "fruity.toml")
        return Stage(tmp_path / "fruity.toml", make, tmp_path).pane

    return pane


def html(widget):
    hidden = "wl-hidden" in widget._dom_classes
    return "" if hidden else getattr(widget, "html", "") + "".join(map(html, getattr(widget, "children", ())))


def text(widget):
    return unescape(" ".join(re.sub("<[^>]*>", " ", html(widget)).split()))


def table(show, who=("", ""), deck=FRUITS, **rules):
    pane = show(lambda desk: PlayTable(desk, Race), deck.with_rules(**rules))
    pane.do_count(str(len(who)))
    pane.do_start(**{f"who{seat}": level for seat, level in enumerate(who)})
    return pane


def speak(pane, *words, seconds=30):
    pane.do_start()
    for word in words:
        pane.speaking.do_word(word, 1.0)
    pane.speaking.do_time_up(seconds)


def take_a_turn(scene, *words):
    scene.do_roll()
    speak(scene, *words)
    scene.do_done()


def kept(pane):
    return keeping.file_of(pane.desk).read()


def test_the_lab_suggests_verdicts_and_the_table_has_the_last_word(show):
    pane = show(SampleRound)
    speak(pane, "Apple", "bananna", "zorbberry", "q")
    assert "✓ Apple ✓ bananna → banana ? zorbberry 1 ✓ Q" in text(pane)
    assert re.search("Missed:.* O orange", text(pane))
    pane.speaking.do_judge([2], True)
    pane.speaking.do_judge([0], False)
    assert pane.draft.rehearsal.view(0)["covered"][0] == ["B", "Q", "Z"]


@pytest.mark.parametrize("topic", ["Fruits", "Qzxv"])
def test_remembered_words_are_previewed_and_then_are_among_the_topics_answers(show, topic):
    pane = show(SampleRound, FRUITS.with_table([topic]))
    speak(pane, "zorbberry")
    pane.speaking.do_judge([0], True)
    pane.speaking.do_remember()
    assert not pane.desk.deck.rows("answers") and "zorbberry" in pane.desk.notices.html
    pane.desk.notices.do_choose(0)
    assert "zorbberry" in set(wordlab.answers(topic, deck=pane.desk.deck).word) and "Remember" not in text(pane)


def test_without_a_list_to_judge_by_every_word_counts(show):
    pane = show(SampleRound, KIND.deck(topics=["Qzxv"]))
    speak(pane, "zorbing")
    assert "✓ zorbing" in text(pane) and "cannot judge" in text(pane)


def test_a_round_is_kept_as_typed_with_its_real_seconds_verdicts_and_fun(show):
    pane = show(SampleRound, FRUITS.with_table(["Animals"]))
    pane.do_start()
    for word in ("Dogs", "house", "girafe"):
        pane.speaking.do_word(word, 2.0)
    assert not kept(pane).ids and "? house" in text(pane)
    pane.speaking.do_time_up(2.5)
    pane.speaking.do_judge([0], False)
    pane.speaking.do_judge([0], True)
    pane.speaking.do_rate(4)
    (played,) = kept(pane).rounds
    assert (played.topic, played.seconds, played.version) == ("Animals", 2.5, pane.desk.deck.version)
    assert played.said == (Said("Dogs", 2, True, True), Said("house", 2, False), Said("girafe", 2))
    assert played.typed and len(played.needed) == 25 and kept(pane).ratings[0].fun == 4
    pane.speaking.do_rate(0)
    assert kept(pane).rounds and not kept(pane).ratings
    pane.speaking.do_keep(False)
    assert not kept(pane).ids


def test_a_damaged_playtest_file_stops_no_game(show):
    pane = table(show, die=[30])
    path = keeping.file_of(pane.desk).path
    path.write_text('{"format": 1, "rou', "utf-8")
    pane.scene.do_roll()
    speak(pane.scene, "fig")
    assert "not kept" in pane.desk.notices.html
    pane.scene.do_done()
    assert "covered F" in text(pane) and path.read_text("utf-8") == '{"format": 1, "rou'


def test_a_turn_hides_its_topic_until_the_start_and_ends_once(show):
    pane = table(show, die=[30])
    pane.scene.do_roll()
    assert "Fruits" not in text(pane)
    speak(pane.scene, "apple")
    pane.scene.do_done()
    pane.scene.do_done()
    assert pane.match.game.view(0)["covered"] == [["A"], []] and "covered A with “Fruits”" in text(pane)


def test_an_undone_turn_leaves_the_playtests_and_counts_once_when_it_is_played_again(show):
    pane = table(show, die=[30])
    take_a_turn(pane.scene, "apple")
    pane.match.undo()
    assert pane.match.game.moves_made == 0 and not kept(pane).rounds
    pane.match.redo()
    assert [played.words() for played in kept(pane).rounds] == [["apple"]]
    pane.match.undo()
    take_a_turn(pane.scene, "fig")
    assert [played.words() for played in kept(pane).rounds] == [["fig"]]


def test_a_turn_that_is_taken_back_on_the_review_screen_can_be_put_back(show):
    pane = table(show, die=[30])
    pane.scene.do_roll()
    speak(pane.scene, "apple", "zorbberry")
    review = text(pane.scene)
    pane.match.undo()
    assert "Put back the turn" in text(pane.scene) and not kept(pane).rounds
    pane.scene.do_put_back()
    assert text(pane.scene) == review and len(kept(pane).rounds) == 1


def test_a_winning_word_stops_the_clock_and_refusing_it_starts_the_clock_again(show):
    pane = table(show, die=[30], spaces_to_win=1)
    speaking = pane.scene.speaking
    pane.scene.do_roll()
    pane.scene.do_start()
    speaking.do_word("apple", 4.5)
    speaking.do_time_up(4.6)
    stopped = speaking.clock.round
    assert stopped["stage"] == "over" and not pane.match.game.over and kept(pane).rounds[0].seconds == 4.5
    speaking.do_judge([0], False)
    resumed = speaking.clock.round
    assert (resumed["stage"], resumed["at"]) == ("running", 4.5) and resumed["id"] != stopped["id"]
    assert not kept(pane).rounds
    speaking.do_word("fig", 9)
    pane.scene.do_done()
    assert "Player 1 wins!" in text(pane) and kept(pane).rounds[0].seconds == 9


def test_a_win_that_is_granted_and_refused_after_the_alarm_starts_no_clock(show):
    pane = table(show, die=[30], spaces_to_win=1)
    pane.scene.do_roll()
    speak(pane.scene, "zorbberry")
    for accepted in (True, False):
        pane.scene.speaking.do_judge([0], accepted)
    assert pane.scene.draft.stage == "over"


def test_nobody_plays_a_round_against_an_empty_board(show):
    pane = table(show, ("", "adult"), die=["remove"])
    pane.scene.do_roll()
    assert "nothing to remove" in text(pane) and "From whose board" not in text(pane)
    pane.scene.do_pass()
    assert "Bot 2 had nothing to remove" in text(pane)


def test_the_house_rule_swaps_a_topic_and_starts_the_turn_afresh(show):
    pane = table(show, deck=FRUITS.with_table(["Fruits", "Tools"]), die=[30], swap_topics=True)
    pane.scene.do_roll()
    pane.scene.do_start()
    first = pane.scene.draft.topic
    assert "Swap the topic" in text(pane)
    pane.scene.do_swap()
    pane.scene.do_start()
    assert pane.scene.draft.topic != first and "Swap the topic" not in text(pane)


def test_a_game_between_people_is_kept_with_its_length_less_its_pauses(show, monkeypatch):
    now = [0]
    monkeypatch.setattr(keeping, "monotonic", lambda: now[0])
    pane = table(show, die=[30], spaces_to_win=1)
    now[0] += 90
    pane.match.pause(True)
    now[0] += 200
    pane.match.pause(False)
    now[0] += 30
    take_a_turn(pane.scene, "fig")
    (game,) = kept(pane).games
    assert (game.minutes, game.players, game.version) == (2, 2, pane.desk.deck.version)
    pane.match.undo()
    assert not kept(pane).games


def test_a_turn_resumes_paused_after_a_reload(show):
    pane = table(show, die=[30])
    pane.scene.do_roll()
    pane.scene.do_start()
    pane.scene.speaking.do_word("apple", 3.0)
    pane.scene.speaking.do_tick(12)
    again = show(lambda desk: PlayTable(desk, Race), pane.desk.deck)
    clock = again.scene.speaking.clock.round
    assert (clock["stage"], clock["at"]) == ("paused", 12) and "✓ apple" in text(again) and "Fruits" not in text(again)


def test_the_table_speaks_the_players_language(show):
    wording = {"{name} to roll": "{name} slår", "Ready?": "Klara?", "Time!": "Slut!"}
    pane = table(show, deck=FRUITS.with_look(wording=wording), die=[30])
    assert "slår" in text(pane)
    pane.scene.do_roll()
    assert "Klara?" in text(pane) and pane.scene.speaking.clock.labels["time"] == "Slut!"


@pytest.mark.parametrize("rules", [{"mode": "die"}, {"mode": "track", "equal_turns": True}])
def test_a_person_can_play_bots_to_the_end_by_the_buttons_alone_and_replay_it(show, rules):
    pane = table(show, ("", "child", "adult"), spaces_to_win=8, **rules)
    while not pane.match.game.over:
        pane.match.ask_hint()
        if pane.scene.draft and pane.scene.draft.stage == "running":
            pane.scene.speaking.do_time_up(30)
        own = pane.scene.middle.html + pane.scene.page.html
        enabled = next(tag for tag in re.findall("<button[^>]*>", own) if "disabled" not in tag)
        pane.scene.page.receive(json.loads(unescape(re.search('data-send="(.*?)"', enabled)[1])))
    assert "★" in text(pane.scene.middle) and not pane.desk.notices.html and not kept(pane).games
    for moves in range(12):
        pane.match.look(moves)
        assert "★" not in text(pane.scene.middle)


def test_a_replay_goes_back_to_the_start(show):
    pane = table(show, die=[30], spaces_to_win=1)
    take_a_turn(pane.scene, "apple")
    assert "To the start" in html(pane)
    pane.match.look(0)
    assert "Player 1 to roll" in text(pane.scene) and pane.match.game.over
