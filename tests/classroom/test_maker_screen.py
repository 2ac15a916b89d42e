import re

import pytest

import wordlab
from wordlab.classroom.maker.class_game import AGES, ClassGame, Order
from wordlab.classroom.maker.making import Made
from wordlab.classroom.maker.report import report
from wordlab.classroom.maker.screen import Maker
from wordlab.core.findings import findings
from wordlab.widgets.pane import parts_of
from wordlab.widgets.play.table import PlayTable
from wordlab.widgets.tether import Address

TOPICS = "Farm animals\nFruits\nRocks: granite, chalk, slate"
WORDS = "bahay, bata, guro, lapis"


@pytest.fixture
def maker(tmp_path):
    return Maker(tmp_path)


def saved(maker):
    return {deck.name: deck for deck in map(wordlab.load, maker.keeper.workspace.glob("*.toml"))}


def test_each_game_gets_a_file_and_a_name_of_its_own(maker):
    maker.do_make(text=WORDS, minutes="10", teams="2")
    maker.do_make(text=TOPICS)
    maker.do_make(text=TOPICS)
    maker.do_make(text=TOPICS, name="Monday")
    maker.do_make(text="Birds\nToys", name="Monday")
    assert sorted(saved(maker)) == ["Bahay, bata, guro", "Farm animals, Fruits, Rocks", "Monday", "Monday 2"]


def test_add_these_acts_on_the_form_as_it_stands_and_improves_the_same_file(maker):
    maker.do_make(text=TOPICS)
    maker.do_choose("text", TOPICS + "\nPebbles: flint, shale")
    maker.do_choose("age", "12 and up")
    maker.do_add()
    [deck] = saved(maker).values()
    assert deck.player == "adult"
    assert "Pebbles" in set(deck.table().topic)
    assert len(deck.rows()) > 10


def test_a_game_that_was_edited_in_the_lab_is_left_alone_and_making_still_works(maker):
    maker.do_make(text=TOPICS)
    path = maker.keeper.workspace / maker.keeper.last_file
    edited = wordlab.load(path).with_rules(spaces_to_win=2)
    edited.save(path)
    maker.do_add()
    assert wordlab.load(path) == edited
    assert len(saved(maker)) == 2


def test_after_back_the_form_is_as_it_was_and_leads_to_the_last_game(maker):
    maker.do_make(text=TOPICS, teams="3")
    again = Maker(maker.keeper.workspace)
    assert again.form.html == maker.form.html
    assert "Your last game: Farm animals" in again.result.html


@pytest.mark.parametrize("note", ["[]", '{"format": 1, "data": {"choices": {"teams": "x"}, "file": "gone.toml"}}'])
def test_a_damaged_form_starts_afresh(maker, note):
    maker.do_choose("teams", "3")
    next(maker.keeper.workspace.glob(".wordlab/*.json")).write_text(note)
    assert Maker(maker.keeper.workspace).choices["teams"] == "4"


def test_the_sheets_are_told_before_printing_and_the_other_reading_is_one_click_away(maker, monkeypatch):
    maker.do_make(text=WORDS, minutes="10", teams="2")
    sheets = int(re.search(r"selected[^>]*>Playing cards: (\d+) sheets of A4", maker.result.html)[1])
    files = []
    monkeypatch.setattr(maker.form, "download", lambda name, content: files.append(content))
    maker.do_print()
    assert len(re.findall(rb"/Type /Page\b", files[0])) == sheets < 20
    assert "They are topics" in maker.result.html
    maker.do_read_as("topics")
    assert "Topic Race" in maker.result.html
    assert "They are words" in maker.result.html


def test_the_makers_link_seats_its_number_of_teams_at_the_projector(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lab = wordlab.lab("pantig")
    lab.follow(Address(tab="projector", players="7"))
    assert [part.seating.count for part in parts_of(lab) if isinstance(part, PlayTable)] == [7]


def test_a_game_that_just_misses_nine_in_ten_is_not_rounded_up_to_it():
    order = Order(TOPICS, AGES["8 to 11"], 2, "en", 10)
    run = wordlab.simulate(wordlab.load("kids"), 250, order.seats)
    run.games["minutes"] = [9.0] * 224 + [11.0] * 26
    made = Made(ClassGame(run.deck, run, [], [], []), [], {})
    assert "89% of 250 simulated games" in report(made, order, "topics", file=None)


def test_a_short_card_is_spoken_of_once():
    order = Order(TOPICS, AGES["8 to 11"], 2, "en", 10)
    deck = wordlab.load("kids").with_table(["Fruits"])
    short = [found for found in findings(deck, order.player, order.teams) if found.code == "short-card"]
    game = ClassGame(deck, None, [], ["The last card is short."], ["Toys"])
    assert len(short) == 1
    assert report(Made(game, short, {}), order, "topics", file=None).count("card is short") == 1
