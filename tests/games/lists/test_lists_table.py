"""One Letter at the table and in the browser."""

import pytest
from playwright.sync_api import expect

import wordlab
from wordlab.games.lists.lab.scene import Sheets
from wordlab.games.lists.lab.see import TopicsByLetters
from wordlab.widgets.play.table import PlayTable
from wordlab.widgets.playtests.keeping import file_of
from wordlab.widgets.stage import Stage


@pytest.fixture
def sit(make, tmp_path):
    def table(*who, big=False, **rules):
        make(**rules).save(tmp_path / "deck.toml")
        pane = Stage(tmp_path / "deck.toml", lambda desk: PlayTable(desk, Sheets, big=big), tmp_path).pane
        pane.do_count(str(len(who)))
        pane.do_start(**{f"who{seat}": level for seat, level in enumerate(who)})
        return pane.scene

    return table


def write(scene, *answers):
    scene.do_start()
    for number, answer in enumerate(answers):
        scene.do_line(scene.draft["id"], number, answer)
    scene.do_hand_in()


def test_nobody_rolls_for_who_starts(make, tmp_path):
    def form(scene):
        return Stage(make(), lambda desk: PlayTable(desk, scene), tmp_path).pane.seating.form(scene)

    assert "Roll for who starts" not in form(Sheets)
    assert "Roll for who starts" in form(wordlab.Scene)


def test_people_type_in_turn_and_see_neither_the_list_nor_another_sheet_before_their_time(sit):
    scene = sit("", "")
    assert "Animals" not in scene.sheet.html and ">B<" not in scene.head.html
    write(scene, "bison", "")
    scene.do_start()
    assert "Animals" in scene.sheet.html and "bison" not in scene.sheet.html
    scene.match.undo()
    assert "bison" not in scene.sheet.html
    scene.do_start()
    assert "bison" in scene.sheet.html


def test_a_verdict_goes_to_all_who_wrote_the_word_and_the_round_is_kept_as_a_playtest(sit):
    scene = sit("", "")
    write(scene, "bigfoot", "bun")
    write(scene, "Bigfoot", "")
    scene.do_mark(0, 0)
    assert [lines[0].result for lines in scene.game.round.lines] == ["rejected", "rejected"]
    scene.do_score()
    assert scene.game.scores == [1, 0]
    rounds = file_of(scene.desk).read().rounds
    assert [played.words() for played in rounds] == [[], ["bun"], [], []]
    assert all(played.cued and played.needed == ("B",) for played in rounds)


def test_on_the_projector_teams_write_on_paper_against_one_clock_and_only_mark_on_screen(sit):
    scene = sit("", "", big=True)
    scene.do_start()
    assert "Animals" in scene.sheet.html and "<input" not in scene.sheet.html
    scene.do_time_up(120)
    scene.do_hand_in()
    for seat, line in [(0, 0), (1, 0), (1, 1), (1, 1)]:
        scene.do_mark(seat, line)
    results = [[line.result for line in lines] for lines in scene.game.round.lines]
    assert results == [["shared", "unique"], ["shared", "rejected"]]
    scene.do_score()
    assert scene.game.winners == [0]


def test_bots_write_words_that_people_can_judge_and_are_not_kept_as_playtests(sit):
    scene = sit("adult", "", "expert")
    write(scene, "", "")
    assert all(isinstance(answer, str) and answer for answer in scene.game.round.sheets[2])
    scene.do_score()
    assert len(file_of(scene.desk).read().rounds) == 2


def test_a_sheet_is_typed_with_enter_and_the_alarm_keeps_a_half_finished_line(app, make):
    make(["Animals", "Foods", "Jobs"], seconds=5).save(app.workspace / "decks" / "quick.toml")
    page = app.open("one-letter", deck="decks/quick.toml", tab="play", view="game")
    page.locator("[name=name0]").fill("Owls")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Start Space").click()
    expect(page.get_by_label("Animals")).to_be_focused()
    page.keyboard.type("bandicoot\ncake\nbeekeep")
    expect(page.get_by_role("timer")).to_have_text("Time!", timeout=15_000)
    page.get_by_role("button", name="Hand in").click()
    expect(page.locator(".ol-wrong-letter")).to_contain_text("cake")
    expect(page.locator(".wl-clock")).to_be_hidden()
    page.get_by_role("button", name="beekeep +1").click()
    expect(page.locator(".ol-rejected")).to_contain_text("beekeep")
    page.get_by_role("button", name="Score the round").click()
    expect(page.locator(".ol-scores")).to_contain_text("Owls 1")


@pytest.mark.parametrize("fix", ["die", "suggest", "deal"])
def test_a_fix_changes_nothing_until_it_is_accepted(make, tmp_path, monkeypatch, fix):
    monkeypatch.chdir(tmp_path)
    deck = make(["Soups", "Rivers", "Animals", "Foods"], "B X", list_size=2)
    lab = wordlab.lab(deck)
    pane = lab.go("check", fix)
    shown = pane.proposal.after
    assert lab.deck == deck != shown
    pane.do_accept()
    assert lab.deck == shown


def test_an_answer_that_is_added_to_a_gap_must_start_with_its_letter(make, tmp_path):
    pane = Stage(make(["Countries"]), TopicsByLetters, tmp_path).pane
    pane.do_pick("Countries", "X")
    assert "Nobody knows one" in pane.page.html
    with pytest.raises(ValueError, match="does not start with X"):
        pane.do_add("Narnia")
    pane.do_add("Xanadu")
    pane.desk.notices.do_choose(0)
    assert "Xanadu" in pane.page.html and "Nobody knows one" not in pane.page.html
