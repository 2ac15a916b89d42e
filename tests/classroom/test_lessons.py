import re

import pytest

import wordlab
from wordlab.classroom.lessons.explorer import Explorer
from wordlab.classroom.lessons.few_syllables import syllable_shares, variety
from wordlab.classroom.lessons.going_first import samples
from wordlab.classroom.lessons.last_letter import waits


def test_equal_chances_give_the_exact_wait_and_unequal_ones_take_longer():
    deck = wordlab.load("everyday")
    chance = wordlab.coverage(deck).mean().mean()
    even = waits(deck, 0)
    exact = sum(1 - (1 - (1 - chance) ** turns) ** 25 for turns in range(1000))
    assert even.turns[25] == pytest.approx(exact, abs=2 * even.margin[25])
    assert waits(deck, 1).turns[25] > even.turns[25] > waits(deck, 0, 10).turns[10]


def test_fewer_syllables_are_easier_to_play_and_make_fewer_words():
    deck = wordlab.load("pantig")
    decks = variety(deck, 8)
    assert decks.words.is_monotonic_increasing
    assert decks.playable[20] > decks.playable[110] + 0.2
    assert syllable_shares(deck).head(40).sum() > 0.5  # the lesson's slider must be able to reach a half


def test_four_times_the_games_halve_a_range_and_most_ranges_hold_the_truth():
    deck = wordlab.load("everyday")
    few = samples(deck, 100, 8)
    many = samples(deck, 400, 8)
    assert (many.high - many.low).mean() == pytest.approx((few.high - few.low).mean() / 2, rel=0.1)
    assert ((few.low <= few.attrs["truth"]) & (few.attrs["truth"] <= few.high)).sum() >= 17
    assert few.attrs["truth"] > 0.55


@pytest.mark.parametrize("name", ["last-letter", "few-syllables", "going-first"])
def test_the_sliders_change_the_answer_and_a_guess_meets_the_truth(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    explorer = wordlab.lesson(name, "simulate").children[1]
    assert isinstance(explorer, Explorer)
    for index in range(2):
        before = explorer.view.html
        explorer.page.receive({"do": "slide", "args": {"index": index, "value": "0"}})
        assert explorer.view.html != before
    guesses = wordlab.lesson(name, "guess").children[1]
    guesses.do_guess("1000, 2000 and 6000")
    guesses.do_reveal()
    assert "The nearest guess was 1000." in guesses.page.html


@pytest.mark.parametrize(("part", "action", "answer"), [("guess", "do_guess", "41 59"), ("count", "do_count", True)])
def test_guesses_and_tallies_survive_a_reload_until_they_are_cleared(part, action, answer, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def reloaded():
        return wordlab.lesson("going-first", part).pane

    pane = reloaded()
    empty = pane.page.html
    getattr(pane, action)(answer)
    assert reloaded().page.html == pane.page.html != empty
    pane.do_clear()
    pane.desk.notices.do_choose(0)
    assert reloaded().page.html == empty


def test_a_lesson_leads_back_to_the_start_page(tmp_path, monkeypatch):
    (tmp_path / "start.ipynb").touch()
    (tmp_path / "lessons").mkdir()
    monkeypatch.chdir(tmp_path / "lessons")
    assert re.search(
        r'href="[^"]*/start.ipynb"[^>]*>‹ Start page', wordlab.lesson("last-letter", "guess").pane.page.html
    )
