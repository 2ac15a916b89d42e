"""The bar above every lab."""

import pytest

import wordlab


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_bar_changes_game_and_unsaved_edits_wait_as_a_draft():
    lab = wordlab.lab("everyday", tab="Check")
    lab.deck = lab.deck.with_rules(mode="track")
    lab.bar.do_game("tiles")
    assert (lab.deck.kind, lab.tabs.chosen) == ("tiles", "check")
    lab.bar.do_game("topics")
    lab.desk.notices.do_choose(0)
    assert lab.deck.rules["mode"] == "track"


def test_the_menu_follows_a_name_that_is_shortened_and_saved(animals):
    animals.save("animals.toml")
    lab = wordlab.lab("animals.toml")
    lab.deck = lab.deck.with_details(name="Animal")
    lab.desk.save()
    assert ">Animal</option>" in lab.bar.page.html


def test_decks_of_one_name_are_told_apart_by_their_files(animals):
    animals.save("a.toml")
    animals.save("b.toml")
    assert list(wordlab.lab("a.toml").bar.labels.values()) == ["Animals (a.toml)", "Animals (b.toml)"]
