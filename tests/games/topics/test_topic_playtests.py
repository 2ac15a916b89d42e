"""The fixes and the playtests, as a designer uses them."""

import pytest
from playwright.sync_api import expect

import wordlab
from wordlab.files.playtest_sheets import read_rounds
from wordlab.files.playtests import PlaytestFile
from wordlab.games.topics import KIND
from wordlab.games.topics.charts import playtests as charts

PLAIN = ["Fruits", "Trees", "Tools", "Zoo animals", "Wild animals", "Shapes", "Herbs", "Hats", "Fish", "Soups", "Pets"]
DECK = KIND.deck("Mine", "en", topics=[*PLAIN, "Flowers"])
SHEET = "Fruits\tapple\tfig\t<b>zzfruit\nTrees\toak\tash\nTools\tsaw\tdrill\tawl\nHats\tcap\tfez"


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
    PlaytestFile(path).keep(read_rounds(SHEET, DECK).rounds)
    lab = wordlab.lab(path)
    for place in (("Check", "Suggest topics"), ("Check", "Deal cards evenly"), ("Play", "Playtests")):
        assert pane_of(lab, *place).page.html and "wl-error" not in lab.desk.notices.html


def test_a_round_is_kept_with_its_last_verdicts_unless_keeping_is_off(path):
    sample, file = pane_of(wordlab.lab(path), "Play", "One round"), PlaytestFile(path)
    sample.do_start()
    sample.speaking.do_word("apples", 2.0)
    sample.speaking.do_word("zzfruit", 5.5)
    assert not file.path.exists()
    sample.speaking.do_time_up(30)
    sample.speaking.do_judge([1], True)
    (kept,) = file.read().rounds
    assert kept[:2] == ("Fruits", 30) and kept.said == (("apple", 2.0, True), ("zzfruit", 5.5, True))
    assert kept.typed and len(kept.needed) == 25
    sample.speaking.do_keep(False)
    assert not file.read().rounds


def test_learning_changes_the_answers_and_the_group_and_the_group_outlasts_a_reload(path):
    lab = wordlab.lab(path)
    pane = pane_of(lab, "Play", "Playtests")
    for _ in range(2):
        pane.do_paste(SHEET)
        assert "Keep 4 rounds" in pane.page.html and "<b>zz" not in pane.page.html
        pane.do_add()
    assert "4 rounds on 4 topics" in pane.page.html
    pane.do_learn()
    assert "<b>zzfruit" in set(wordlab.answers("Fruits", deck=lab.deck).word)
    assert lab.desk.profile.pace < 0.5 and "your group" in lab.bar.page.html
    assert wordlab.lab(path).desk.profile == lab.desk.profile
    lab.desk.undo()
    pane.do_group(False)
    assert lab.deck == DECK and wordlab.lab(path).desk.profile == lab.desk.profile == wordlab.Profile()


def test_a_removed_round_can_be_put_back(path):
    file, rounds = PlaytestFile(path), read_rounds(SHEET, DECK).rounds
    file.keep(rounds)
    pane = pane_of(wordlab.lab(path), "Play", "Playtests")
    pane.do_remove(rounds[0].id)
    assert len(file.read().rounds) == 3
    pane.do_put_back()
    assert set(file.read().rounds) == set(rounds)


def test_a_damaged_playtest_file_stops_neither_the_lab_nor_a_round(path):
    file = PlaytestFile(path)
    file.path.write_text('{"format": 1, "rou', "utf-8")
    lab = wordlab.lab(path)
    sample = pane_of(lab, "Play", "One round")
    sample.do_start()
    sample.speaking.do_word("fig", 2.0)
    with lab.desk.guard():
        sample.speaking.do_time_up(30)
    assert "not kept" in lab.desk.notices.html and "You covered 1 space" in sample.page.html
    assert "needs mending" in pane_of(lab, "Play", "Playtests").page.html
    assert file.path.read_text("utf-8") == '{"format": 1, "rou'


def test_the_chart_names_a_letter_that_people_reach_more_often_than_predicted():
    rounds = read_rounds("Fruits\tapple\tbanana\torange\tzzfruit\n" * 25 + "Zzqx\tink\tjam", DECK).rounds
    frame = charts.by_space(DECK, wordlab.Profile(), rounds)
    assert frame.predicted.tolist() == pytest.approx(wordlab.coverage(DECK).loc["Fruits"].tolist())
    assert frame.observed.sum() == 4 and "1 round with no prediction" in frame.attrs["note"]
    assert charts.draw_by_space(frame).get_suptitle().startswith("Z")
    assert "covered 4.0 spaces" in charts.draw_by_topic(charts.by_topic(DECK, wordlab.Profile(), rounds)).get_suptitle()


def test_in_a_browser_rounds_are_pasted_and_learnt_and_the_group_comes_back(app):
    DECK.save(app.workspace / "decks" / "mine.toml")
    page = app.open("topic-race", deck="decks/mine.toml")
    app.tab("Play", "Playtests")
    page.get_by_label("Rounds", exact=True).fill(SHEET)
    for name in ("Read", "Keep 4 rounds", "Learn from playtests"):
        page.get_by_role("button", name=name, exact=True).click()
    page.get_by_text("hold what these rounds said").wait_for()
    app.open("topic-race", deck="decks/mine.toml")
    expect(page.get_by_label("Kind of player").locator("option:checked")).to_have_text("your group")
