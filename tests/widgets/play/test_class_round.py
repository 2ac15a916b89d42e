"""The one round for a whole class, with each game's puzzles and a user's own."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

import wordlab
from wordlab import Profile, Puzzle
from wordlab.core.puzzles import Piece, in_turn
from wordlab.widgets.desk import Desk
from wordlab.widgets.play.class_round import ClassRound


def opened(desk):
    pane = ClassRound(desk)
    pane.draw()
    return pane


def text(pane):
    return " ".join(re.sub("<[^>]*>", " ", pane.board.html + pane.page.html).split())


@pytest.fixture
def fruits(tmp_path):
    deck = wordlab.load("everyday").spec.deck(topics=["Fruits"], answers=[{"topic": "Fruits", "answers": "banana"}])
    return Desk(deck, tmp_path)


def test_each_item_comes_up_once_before_any_comes_up_again():
    assert sorted(in_turn("abcde", 7, number) for number in range(5)) == list("abcde")


def test_a_timed_round_shows_the_topic_then_the_answers_even_after_a_reload(fruits):
    pane = opened(fruits)
    assert "Fruits" not in text(pane)
    pane.do_start()
    pane.do_time_up(60)
    again = opened(fruits)
    assert "Fruits" in text(again)
    assert "banana" not in text(again)
    again.do_reveal()
    assert "B banana" in text(again)


def test_a_reload_pauses_the_clock_where_it_was_and_keeps_the_teachers_seconds(fruits):
    pane = opened(fruits)
    pane.do_seconds()
    pane.do_start()
    pane.do_tick(12)
    again = opened(fruits)
    assert [again.clock.round[key] for key in ("stage", "seconds", "at")] == ["paused", 120, 12]
    assert "Fruits" not in text(again)


def test_a_changed_deck_never_opens_on_answers_to_a_puzzle_that_nobody_saw(fruits):
    pane = opened(fruits)
    pane.do_time_up(60)
    pane.do_reveal()
    fruits.edit(fruits.deck.with_table(["Birds"]))
    assert text(opened(fruits)).startswith("Ready?")


def test_an_airport_shows_its_letters_and_then_its_words(tmp_path):
    desk = Desk(wordlab.load("world-airports").with_table(["FRA", "JFK"], "airports"), tmp_path)
    pane = opened(desk)
    pane.do_reveal()
    assert " M " in text(pane)
    assert "FARM" not in text(pane)
    pane.do_reveal()
    assert "FARM" in text(opened(desk))


def test_every_word_of_a_hand_uses_the_lead_and_cards_from_the_hand():
    deck = wordlab.load("pantig")
    puzzle = deck.spec.class_round(deck, Profile(), 3, 0)
    [lead], hand = puzzle.rows
    assert puzzle.reveals[0].answers
    for answer in puzzle.reveals[0].answers:
        assert [piece for piece in answer.pieces if piece not in hand] == [Piece(lead.text, "marked")]


def test_a_users_round_is_run_in_the_designers_wording_and_its_text_stays_text(fruits):
    def own(deck, profile, seed, number):
        return Puzzle("<i>Tiles", "Use all", {"Go on": ["<i>cat"]}, [["<i>"]])

    fruits.deck = replace(fruits.deck.spec, name="tiles-of-mine", class_round=own).deck()
    fruits.deck = fruits.deck.with_look(wording={"Next round": "Nästa"})
    pane = opened(fruits)
    assert "cat" not in text(pane)
    pane.do_reveal()
    assert "&lt;i&gt;cat" in text(pane)
    assert "<i>" not in pane.board.html
    assert "Nästa" in text(pane)


def test_a_board_of_answers_is_large_and_whole_on_a_small_projector(app):
    page = app.open("topic-race", tab="projector")
    page.get_by_role("button", name="Whole class").click()
    page.get_by_role("button", name="Start Space").click()
    page.get_by_role("button", name="Stop").click()
    page.get_by_role("button", name="Show the answers").click()
    expect(page.locator(".wl-puzzle-answers > div")).to_have_count(25)
    expect(page.get_by_role("timer")).to_be_hidden()
    board = page.locator(".wl-class-board")
    assert board.evaluate("box => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth")
    assert board.evaluate("box => parseFloat(box.style.getPropertyValue('--fit'))") >= 22
