"""The Playtests tab, as a designer uses it."""

import json

import pytest
from playwright.sync_api import expect

import wordlab
from wordlab.charts import playtests as charts
from wordlab.core.playtests.opinions import dullest, fun_by_topic, most_disputed
from wordlab.core.playtests.rounds import Playtests, Rating, Round, Said, TimedGame
from wordlab.files.options import Options
from wordlab.files.playtests import PlaytestFile
from wordlab.files.playtests.importing import understand_playtests
from wordlab.files.playtests.results import as_text
from wordlab.files.playtests.setting import setting_of
from wordlab.games.topics import KIND

DECK = KIND.deck("Mine", "en", topics=["Fruits", "Trees", "Tools", "Hats", "Fish", "Pets"])
SHEET = "Fruits\tapple\tfig\t<b>zzfruit\nTrees\toak\tash\nTools\tsaw\tdrill\tawl\nHats\tcap\tfez"
ADULT = wordlab.Profile()


def read(text):
    return understand_playtests(text, "rounds.txt", setting_of(DECK), Options()).playtests


def result(id):
    said = [{"word": "cod"}, {"word": "whale", "accepted": False}]
    return {
        "wordlab": "result",
        "format": 2,
        "version": DECK.version,
        "rounds": [{"id": id, "topic": "Fish", "seconds": 30, "board": "C W", "said": said}],
        "ratings": [{"id": id, "topic": "Fish", "fun": 1}],
    }


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    DECK.save(tmp_path / "mine.toml")
    return tmp_path / "mine.toml"


def opened(path):
    lab = wordlab.lab(path)
    return lab, lab.go("play", "playtests")


def test_a_sheet_is_shown_before_it_is_kept_and_counts_once(path):
    _, pane = opened(path)
    pane.adding.do_paste(SHEET)
    assert "Keep 4 rounds" in pane.adding.preview.page.html
    assert "<b>zz" not in pane.adding.preview.page.html
    assert not PlaytestFile(path).path.exists()
    pane.adding.preview.do_keep()
    assert "4 rounds on 4 topics" in pane.page.html
    pane.adding.do_paste(SHEET)
    assert "Nothing new to keep" in pane.adding.preview.page.html


def test_a_sheet_with_a_fault_is_not_said_to_hold_nothing_new(path):
    _, pane = opened(path)
    pane.adding.do_paste("Topic\tSeconds\tWords\nFruits\t30\tfig, pear\nTrees\tthirty\toak, ash")
    assert "Nothing to keep yet" in pane.adding.preview.page.html


def test_rounds_that_are_already_kept_do_not_bury_the_new_ones(path):
    _, pane = opened(path)
    pane.adding.do_paste(SHEET)
    pane.adding.preview.do_keep()
    pane.adding.do_paste(SHEET)
    pane.adding.do_paste("Pets\tcat\thamster")
    assert "hamster" in pane.adding.preview.page.html
    assert "drill" not in pane.adding.preview.page.html


def test_one_bad_file_does_not_hold_up_the_others(path):
    _, pane = opened(path)
    pane.adding.do_upload("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0")
    pane.adding.do_upload("a.json", json.dumps(result("a")).encode())
    assert "photo.png" in pane.adding.preview.page.html
    assert "Keep 1 round and 1 rating" in pane.adding.preview.page.html


def test_a_sheet_gets_the_preview_with_its_questions_and_its_rows_to_leave_out(path):
    _, pane = opened(path)
    preview = pane.adding.preview
    pane.adding.do_upload("may.csv", b"Ann,Fruits,fig\nBo,Trees,oak\nCy,Fish,cod")
    assert "One question first" in preview.page.html
    preview.do_answer("B (Fruits, Trees, Fish…)")
    preview.do_rows([2], False)
    assert "Keep 2 rounds" in preview.page.html
    preview.do_keep()
    assert [played.topic for played in PlaytestFile(path).read().rounds] == ["Fruits", "Fish"]


def test_a_forms_corrections_are_remembered_but_nobodys_name_is(path, tmp_path):
    form = 'Name,Fruits,Hats\nTeacher Ana,"fig, kiwi","cap, fez"\nBo,"lime, date","beret, cap"\n'
    _, pane = opened(path)
    pane.adding.do_upload("form.csv", form.encode())
    pane.adding.preview.do_rows([2], False)
    pane.adding.preview.do_role(2, "")
    pane.adding.preview.do_keep()
    _, pane = opened(path)
    pane.adding.do_upload("form (1).csv", form.replace("Hats\n", 'Hats\nCy,"plum, pear","cap, hood"\n').encode())
    assert "as you corrected it last time" in pane.adding.preview.page.html
    assert "Keep 1 round" in pane.adding.preview.page.html
    assert not any("Ana" in file.read_text("utf-8") for file in tmp_path.rglob("*.json"))


def test_each_of_several_files_keeps_its_own_corrections(path):
    _, pane = opened(path)
    preview = pane.adding.preview
    pane.adding.do_upload("one.txt", SHEET.encode())
    pane.adding.do_upload("two.txt", b"Pets\tcat\thamster\nFish\tcod\teel")
    preview.do_rows([1], False)
    preview.do_file("0")
    preview.do_rows([2, 3], False)
    preview.do_seconds("20")
    preview.do_keep()
    kept = [(played.topic, played.seconds) for played in PlaytestFile(path).read().rounds]
    assert kept == [("Fruits", 20), ("Hats", 20), ("Fish", 20)]


def test_learning_is_a_proposal_that_changes_only_the_answers(path):
    PlaytestFile(path).keep(read(SHEET))
    lab, pane = opened(path)
    pane.do_learn()
    assert lab.deck == DECK
    assert "zzfruit" in lab.desk.notices.html
    in_plain_words = lab.desk.notices.html.partition("<details")[0]
    assert "After learning" in in_plain_words
    assert "Fruits" in in_plain_words
    assert "rounds" not in in_plain_words
    lab.desk.notices.do_choose(0)
    assert lab.deck == wordlab.learn(DECK, wordlab.playtests(path)) != DECK
    assert lab.desk.profile == ADULT
    pane.do_learn()
    assert "nothing new to learn" in lab.desk.notices.html


def test_a_fitted_group_outlasts_a_reload_follows_its_rounds_and_goes_with_them(path):
    rounds = read(SHEET).rounds
    PlaytestFile(path).keep(Playtests(rounds))
    lab, pane = opened(path)
    pane.do_group(True)
    first = lab.desk.profile
    assert first.pace < 0.5
    assert wordlab.lab(path).desk.profile == first
    pane.do_remove(rounds[2].id)
    assert first != lab.desk.profile == pane.fit.profile
    pane.do_remove(rounds[0].id)
    assert lab.desk.profile == wordlab.lab(path).desk.profile == ADULT
    pane.do_put_back()
    assert set(PlaytestFile(path).read().rounds) == set(rounds)


@pytest.mark.parametrize("deck", [DECK.with_table([]), DECK.with_table([], "board"), DECK.with_details(language="fi")])
def test_every_view_opens_on_an_unfinished_deck(path, deck):
    deck.save(path)
    PlaytestFile(path).keep(read(SHEET)._replace(games=(TimedGame(20, 3, "g"), TimedGame(5, 30, "h"))))
    lab, pane = opened(path)
    for chart in (charts.BY_TOPIC, charts.LENGTH, charts.FUN):
        pane.do_show(chart.name)
    assert "4 rounds" in pane.page.html
    assert "wl-error" not in lab.desk.notices.html


def test_a_damaged_file_stops_no_lab(path):
    PlaytestFile(path).path.write_text('{"format": 1, "rou', "utf-8")
    _, pane = opened(path)
    assert "needs mending" in pane.page.html
    pane.do_set_aside()
    assert "needs mending" not in pane.page.html


def test_the_chart_names_a_letter_that_people_reach_more_often_than_predicted():
    played = read("Fruits\tapple\tbanana\torange\tzzfruit\n" * 25 + "Zzqx\tink\tjam")
    frame = charts.by_space(DECK, ADULT, played)
    assert frame.predicted.tolist() == pytest.approx(wordlab.coverage(DECK).loc["Fruits"].tolist())
    assert frame.observed.sum() == 4
    assert "1 round with no prediction" in frame.attrs["note"]
    assert charts.draw_by_space(frame).get_suptitle().startswith("Z")
    assert "covered 4.0 spaces" in charts.draw_by_topic(charts.by_topic(DECK, ADULT, played)).get_suptitle()


def test_real_lengths_stand_against_games_of_this_version_with_as_many_players():
    deck = DECK.with_rules(die=["free"], spaces_to_win=9)  # 17 turns of 15 seconds, for two
    games = (TimedGame(5, 2, "a", deck.version), TimedGame(7, 2, "b"), TimedGame(90, 4, "c", "00000"))
    frame = charts.lengths(deck, ADULT, Playtests(games=games))
    assert list(frame.predicted) == [17 / 4, 17 / 4, 33 / 4]
    assert charts.draw_lengths(frame).get_suptitle() == "2 real games took 6 minutes on average; 4 were predicted"


def test_many_opinions_count_for_more_than_one():
    ratings = [Rating("Hats", 1), *[Rating("Fish", 1.5)] * 9, Rating("Pets", 5)]
    assert list(dullest(ratings).topic) == ["Fish", "Hats", "Pets"]
    assert fun_by_topic(ratings)["Hats"] == 2
    argued = Round("Fish", 30, (), (), (Said("Whale", accepted=False), Said("eel", disputed=True)), id="a")
    rounds = [argued._replace(topic="Hats"), *[argued] * 4, argued._replace(said=())]
    assert most_disputed(rounds).values.tolist() == [["Fish", 4, 5, "whale, eel"], ["Hats", 1, 1, "whale, eel"]]


def test_in_a_browser_results_are_dropped_and_pasted_and_the_group_comes_back(app):
    DECK.save(app.workspace / "decks" / "mine.toml")
    page = app.open("topic-race", deck="decks/mine.toml")
    app.tab("Play", "Playtests")
    files = [[f"{id}.json", json.dumps(result(id))] for id in "aba"] + [["sheet.txt", SHEET]]
    dropping = """files => {
        const data = new DataTransfer();
        for (const [name, text] of files) data.items.add(new File([text], name));
        return data;
    }"""
    page.get_by_label("Rounds", exact=True).wait_for()
    page.locator(".wl-inbox input").wait_for()
    page.locator(".wl-playtests").dispatch_event("drop", {"dataTransfer": page.evaluate_handle(dropping, files)})
    page.get_by_role("button", name="Keep 6 rounds and 2 ratings").wait_for()
    page.get_by_label("Use row 2").uncheck()
    page.get_by_role("button", name="Keep 5 rounds and 2 ratings").wait_for()
    page.get_by_role("button", name="Paste more").click()
    page.get_by_label("Rounds", exact=True).fill(f"Ana: “here!” {as_text(result('b'))}\nBo: {as_text(result('c'))}")
    for name in ("Read", "Keep 6 rounds and 3 ratings"):
        page.get_by_role("button", name=name, exact=True).click()
    page.get_by_label("Design for this group").check()
    page.get_by_role("button", name="Fun and disputes").click()
    expect(page.get_by_role("row", name="Fish whale")).to_contain_text("3 of 3")
    app.open("topic-race", deck="decks/mine.toml")
    expect(page.get_by_label("Kind of player").locator("option:checked")).to_have_text("your group")
