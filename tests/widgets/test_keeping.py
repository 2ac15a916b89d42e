"""Nothing typed is lost, "Saved" is true, and what is kept beside a deck knows which deck."""

import os
from pathlib import Path

import pytest

import wordlab
from wordlab.files import shelf
from wordlab.files.store import kept_beside
from wordlab.widgets.desk import Desk
from wordlab.widgets.lab import app_lab

FILE = Path("animals.toml")


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch, animals):
    monkeypatch.chdir(tmp_path)
    animals.save(FILE)
    return tmp_path


def tab(**rules):
    desk = Desk(FILE.resolve())
    desk.edit(desk.deck.with_rules(**rules))
    return desk


def answer(notices, label):
    before, found, _ = notices.html.partition(f">{label}</button>")
    assert found, notices.html
    notices.do_choose(before.count("<button") - 1)


def test_a_draft_older_than_the_file_shows_both_sides_and_never_overwrites_it_unasked():
    tab(hand_size=2)
    tab(same_start=True).save()
    reloaded = tab()
    assert "Hand size: 5 → 2" in reloaded.notices.html
    assert "The newer save" in reloaded.notices.html
    answer(reloaded.notices, "Bring them back")
    reloaded.save()
    assert wordlab.load(FILE).rules["same_start"]
    answer(reloaded.notices, "Replace it")
    assert wordlab.load(FILE).rules["hand_size"] == 2


def test_such_a_draft_can_become_a_deck_of_its_own():
    tab(hand_size=2)
    tab(same_start=True).save()
    reloaded = tab()
    answer(reloaded.notices, "Open them as a copy")
    assert (reloaded.deck.name, wordlab.load("animals-2.toml").rules["hand_size"]) == ("Animals 2", 2)
    assert tab().notices.html == ""


def test_undoing_its_return_makes_later_edits_those_of_the_newer_save():
    tab(hand_size=2)
    tab(same_start=True).save()
    reloaded = tab()
    answer(reloaded.notices, "Bring them back")
    reloaded.undo()
    reloaded.edit(reloaded.deck.with_rules(hand_size=3))
    reloaded.save()
    assert not reloaded.unsaved


def test_a_draft_whose_question_was_closed_is_offered_again_after_a_save():
    tab(hand_size=2)
    second = tab(same_start=True)
    second.notices.do_close("question")
    second.save()
    assert "Hand size: 5 → 2" in tab().notices.html


@pytest.mark.parametrize(("age", "behind"), [(100, True), (-100, False)])
def test_a_draft_of_the_first_release_is_judged_by_its_date(animals, age, behind):
    draft = kept_beside(FILE) / "drafts" / "0a1b2c3d.toml"
    draft.parent.mkdir(parents=True)
    animals.with_rules(hand_size=2).save(draft)
    os.utime(draft, (FILE.stat().st_mtime - age,) * 2)
    html = tab().notices.html
    assert ("Bring them back" in html, "saved again" in html) == (True, behind)


def test_the_bar_stops_saying_saved_when_another_tab_has_saved():
    lab = wordlab.lab(FILE)
    assert ">Saved<" in lab.bar.page.html
    tab(hand_size=2).save()
    lab.tether.receive({"do": "look"})
    assert ">Changed elsewhere<" in lab.bar.page.html
    lab.bar.do_open(str(FILE.resolve()))
    assert (lab.deck.rules["hand_size"], lab.bar.state) == (2, "Saved")


def test_a_note_of_another_game_or_version_is_set_aside_with_a_word():
    desk = tab()
    desk.remember("class-round", {"topic": "Fruits"})
    desk.edit(desk.deck.with_rules(hand_size=2))
    assert desk.recall("class-round", {"topic": "", "at": 0}) == {"topic": "Fruits", "at": 0}
    assert desk.recall("class-round", {"topic": ""}, same_version=True) == {"topic": ""}
    assert "earlier version" in desk.notices.html

    desk.remember("class-round", {"topic": "Fruits"})
    wordlab.load("pantig").save(FILE)
    other = tab()
    assert other.recall("class-round") is None
    assert "another game" in other.notices.html


@pytest.mark.parametrize("data", [[], "text", {"names": 3}, {"names": [None]}])
def test_a_note_of_the_wrong_shape_gives_a_fresh_one(data):
    desk = tab()
    desk.remember("class-scores", data)
    assert desk.recall("class-scores", {"names": [""]}) == {"names": [""]}
    assert "is damaged" in desk.notices.html


def test_a_new_deck_named_like_a_deleted_one_inherits_nothing(animals):
    desk = tab(hand_size=2)
    desk.save()
    desk.remember("class-round", {"topic": "Fruits"})
    FILE.unlink()
    desk.create(animals)
    assert (desk.recall("class-round"), len(desk.store.versions())) == (None, 1)


def test_renaming_takes_along_the_playtests_the_notes_and_the_unsaved_edits():
    Path("animals.playtests.json").write_text("rounds")
    desk = tab(hand_size=2)
    desk.remember("class-round", 1)
    desk.rename("Zoo")
    assert sorted(path.name for path in Path().glob("[!.]*")) == ["zoo.playtests.json", "zoo.toml"]
    assert (wordlab.load("zoo.toml").name, wordlab.load("zoo.toml").rules["hand_size"]) == ("Zoo", 5)
    assert (desk.deck.rules["hand_size"], desk.recall("class-round")) == (2, 1)
    assert "never saved" not in desk.notices.html


def test_undo_and_redo_outlive_a_renaming_and_keep_the_new_name():
    desk = tab(hand_size=2)
    desk.edit(desk.deck.with_rules(hand_size=3))
    desk.undo()
    desk.rename("Zoo")
    desk.redo()
    assert (desk.deck.name, desk.deck.rules["hand_size"]) == ("Zoo", 3)
    desk.undo()
    desk.save()
    assert wordlab.load("zoo.toml").rules["hand_size"] == 2
    desk.undo()
    assert (desk.deck.name, desk.deck.rules["hand_size"]) == ("Zoo", 5)


def test_a_copy_gets_the_playtests_and_says_so():
    Path("animals.playtests.json").write_text("rounds")
    lab = wordlab.lab(FILE)
    lab.bar.do_duplicate()
    lab.desk.notices.do_choose(0, text="Zoo")
    assert Path("zoo.playtests.json").read_text() == "rounds"
    assert "playtests" in lab.desk.notices.html


def test_a_deck_removed_in_the_lab_is_put_back_whole_from_the_start_page(workspace, animals):
    Path("animals.playtests.json").write_text("rounds")
    lab = wordlab.lab(FILE)
    lab.deck = lab.deck.with_rules(hand_size=2)
    lab.bar.do_remove()
    answer(lab.desk.notices, "Remove it")
    assert (list(Path().glob("[!.]*")), lab.deck.rows()) == ([], [])
    start = wordlab.start_page().children[1]
    assert "Removed decks (1)" in start.html
    start.do_put_back(str(shelf.removed_from(workspace)[0].relative_to(workspace)))
    assert (wordlab.load(FILE), Path("animals.playtests.json").read_text()) == (animals, "rounds")
    assert "Hand size: 5 → 2" in tab().notices.html


@pytest.mark.parametrize(
    "damage", ['name = "lost quote', "<<<<<<< HEAD", 'format = 1\nkind = "topcs"', "a=" + "[" * 3000]
)
def test_the_start_page_lists_a_broken_deck_and_leads_to_its_earlier_saves(damage):
    desk = tab(hand_size=2)
    desk.save()
    latest = desk.store.versions()[0].path.name
    FILE.write_text(damage)
    Path("lessons").mkdir()
    Path("lessons/odd.ipynb").write_text("[]")
    start = wordlab.start_page().children[1]
    assert "animals.toml cannot be opened" in start.html
    assert latest in start.html
    start.do_go_back("animals.toml", latest)
    assert wordlab.load(FILE).rules["hand_size"] == 2
    assert "cannot be opened" not in start.html


def test_a_game_with_no_notebook_is_on_the_start_page_and_opens_from_there(animals):
    for number in range(6):
        animals.with_details(name="Same").save(f"copy-{number}.toml")
    html = wordlab.start_page().children[1].html
    assert "start.ipynb?game=tail-to-head&amp;deck=animals.toml" in html
    assert "3 more" in html
    lab = app_lab({"game": "tail-to-head", "deck": "animals.toml", "tab": "play", "players": "3"})
    assert (lab.deck.name, lab.place, lab.desk.players) == ("Animals", ("play", "game"), 3)
    assert "Same (copy-2.toml)" in lab.bar.page.html


def test_a_file_changed_by_a_second_tab_gets_a_question(animals):
    animals.save("a.toml")
    mine = wordlab.lab("a.toml")
    theirs = wordlab.lab("a.toml")
    for lab, size in ((theirs, 2), (mine, 3)):
        lab.deck = lab.deck.with_rules(hand_size=size)
        lab.desk.save()
    assert "Save mine as a copy" in mine.desk.notices.html
    mine.desk.notices.do_choose(0)
    assert [wordlab.load(name).rules["hand_size"] for name in ("a.toml", "animals-2.toml")] == [2, 3]
