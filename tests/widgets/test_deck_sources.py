"""Which deck a lab opens, and which file it may save over."""

import pytest

import wordlab
from wordlab.widgets.lab import app_lab


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_with_no_deck_the_lab_opens_the_first_games_first_starter():
    assert wordlab.lab().deck.same_as(wordlab.load("everyday"))


def test_a_broken_copy_of_a_starter_is_reported_and_left_alone(workspace):
    (workspace / "everyday.toml").write_text("format = ")
    lab = wordlab.lab("everyday")
    assert "everyday.toml" in lab.desk.notices.html
    lab.desk.save()
    assert (workspace / "everyday.toml").read_text() == "format = "


def test_saving_never_overwrites_another_decks_file_or_a_starter(workspace):
    first = wordlab.lab("everyday")
    first.deck = first.deck.with_rules(mode="track")
    first.desk.save()
    second = wordlab.lab(wordlab.load("everyday"))
    second.desk.save()
    assert [wordlab.load(p).rules["mode"] for p in sorted(workspace.glob("*.toml"))] == ["die", "track"]
    assert wordlab.load("everyday").rules["mode"] == "die"


def test_a_decks_name_or_an_address_cannot_lead_out_of_the_workspace(workspace, animals):
    lab = wordlab.lab(animals.with_details(name="../../escape"))
    lab.desk.save()
    assert lab.desk.store.path.parent == workspace
    assert "outside the workspace" in app_lab({"deck": "../other.toml"}, "everyday").desk.notices.html
