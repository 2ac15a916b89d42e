"""What was typed while no kernel listened is offered back by the next."""

import pytest

import wordlab
from wordlab.widgets.desk import Desk


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def held(role, tabs, do, edition="", **args):
    """An edit as the browser keeps it."""
    where = {"tabs": tabs.split(), "edition": edition, "selected": ["cards", 0]}
    return {"role": role, "message": {"do": do, "args": args}, **where}


def recovered(lost, *edits):
    """The next lab on the file of a desk whose kernel has gone, once the browser has handed over its edits."""
    lab = wordlab.lab(lost.store.path, tab="Files")
    lab.tether.do_recover(lost.store.tab, lost.store.origin, list(edits))
    return lab


def brought_back(lost, *edits):
    lab = recovered(lost, *edits)
    assert not lab.desk.unsaved
    lab.desk.notices.do_choose(0)
    return lab.deck


@pytest.fixture
def lost(animals, workspace):
    animals.save("animals.toml")
    return Desk(workspace / "animals.toml")


@pytest.fixture
def lost_topics(workspace):
    wordlab.load("kids").with_table(["Fruits", "Tools"]).save("mine.toml")
    return Desk(workspace / "mine.toml")


def test_held_edits_are_offered_on_top_of_their_own_draft(lost):
    lost.edit(lost.deck.with_rules(hand_size=2))
    cell = held("TableEditor/grid", "edit cards", "set", cells=[[0, "word", "yak"]])
    rule = held("RulesPanel/page", "edit rules", "rule", name="max_turns", value="99")
    deck = brought_back(lost, cell, rule)
    assert deck.rows()[0]["word"] == "yak"
    assert (deck.rules["hand_size"], deck.rules["max_turns"]) == (2, 99)


def test_the_look_and_the_rules_text_are_held_too(lost):
    credit = held("PrintPane/page", "print", "look", part="credit", value="By Ana")
    rules = held("PrintPane/page", "print", "rules", value="# Aim")
    look = brought_back(lost, credit, rules).look
    assert (look.credit, look.rules_text) == ("By Ana", "# Aim")


def test_answers_are_held_from_each_view_of_the_review(lost_topics):
    typed = held("TopicByTopic/page", "edit answers topics", "add", topic="Fruits", value="zapote")
    cells = [[1, "topic", "Tools"], [1, "word", "zax"]]
    in_the_table = held("AnswersGrid/grid", "edit answers table", "set", cells=cells)
    deck = brought_back(lost_topics, typed, in_the_table)
    assert {"zapote", "zax"} <= set(deck.table("answers").word)


def test_a_page_that_reloaded_by_itself_gets_its_draft_and_its_held_edits_back_unasked(lost):
    lost.edit(lost.deck.with_table(["emu", "gnu"]))
    typed = held("TableEditor/grid", "edit cards", "set", cells=[[0, "word", "yak"]])
    lab = wordlab.lab(lost.store.path, tab="Files")
    lab.tether.do_recover(lost.store.tab, lost.store.origin, [typed], resuming=True)
    assert list(lab.deck.table().word) == ["yak", "gnu"]
    assert not lab.desk.notices.asking


def test_an_edit_that_cannot_be_made_is_named_and_the_rest_are_offered(lost):
    bad = held("TableEditor/grid", "edit cards", "set", cells=[[1, "count", "two"]])
    good = held("TableEditor/grid", "edit cards", "set", cells=[[0, "word", "yak"]])
    html = recovered(lost, bad, good).desk.notices.html
    assert "is not a whole number" in html
    assert "yak" in html


def test_an_edit_that_raises_a_question_is_named_and_never_dropped_in_silence(lost_topics):
    edit = held("RulesPanel/page", "edit rules", "detail", name="language", value="sv")
    assert "must ask you about" in recovered(lost_topics, edit).desk.notices.html


def test_a_paste_that_needs_its_preview_is_given_back_whole_and_the_rest_are_offered(lost_topics):
    cells = "Hats\tworn on the head\nShoes\tworn on the feet\nCoats\twarm and long"
    paste = held("TopicsGrid/grid", "edit topics", "paste", text=cells, rows=[], columns=["topic"])
    typed = held("TopicsGrid/grid", "edit topics", "set", cells=[[0, "topic", "Pets"]])
    html = recovered(lost_topics, paste, typed).desk.notices.html
    assert html.count(cells) == 1
    assert "Added “Pets”" in html


def test_an_edit_that_has_no_place_any_more_is_quoted(lost):
    edit = held("Gone/grid", "edit cards", "set", cells=[[0, "word", "yak"]])
    assert "no longer a place for &#34;yak&#34;" in recovered(lost, edit).desk.notices.html


def test_an_edit_of_an_edition_that_has_gone_is_never_made_to_the_master(lost):
    edit = held("TableEditor/grid", "edit cards", "set", edition="es", cells=[[0, "word", "yak"]])
    html = recovered(lost, edit).desk.notices.html
    assert "no longer has" in html
    assert "Bring them back" not in html


@pytest.mark.parametrize(("tab", "is_held"), [("Edit", True), ("Print", True), ("Play", False)])
def test_the_browser_holds_only_what_is_typed_into_the_deck(animals, tab, is_held):
    assert bool(wordlab.lab(animals, tab).tether.place["typing"]) == is_held


def test_lab_reads_no_query_string_but_follows_the_address_of_its_page(animals, monkeypatch):
    animals.with_details(name="Other").save("other.toml")
    monkeypatch.setenv("QUERY_STRING", "deck=other.toml&tab=play")
    lab = wordlab.lab(animals)
    assert (lab.deck.name, lab.place[0]) == ("Animals", "edit")
    lab.tether.do_arrive({"deck": "other.toml", "tab": "edit", "view": "rules"})
    assert (lab.deck.name, lab.place) == ("Other", ("edit", "rules"))
