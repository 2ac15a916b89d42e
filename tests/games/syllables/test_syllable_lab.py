"""The panes in which a deck is designed."""

import pytest

import wordlab
from wordlab.core.findings import findings
from wordlab.games.syllables import KIND
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.games.syllables.lab import LAYOUT
from wordlab.games.syllables.lab.design import SyllableWords, glance
from wordlab.games.syllables.lab.drafting import Drafting
from wordlab.widgets.desk import Desk
from wordlab.widgets.findings import actions
from wordlab.widgets.play.class_round import ClassRound
from wordlab.widgets.stage import Stage
from wordlab.widgets.word_list import WordListEditor


@pytest.fixture
def desk(tmp_path):
    return Desk(wordlab.load("pantig"), tmp_path)


@pytest.mark.parametrize("cards", [[], ["<b>x"], ["<b>x", "ba", "ta", {"action": "skip"}]])
def test_every_pane_draws_a_half_finished_deck_and_keeps_its_text_as_text(tmp_path, cards):
    desk = Desk(KIND.deck(cards=cards), tmp_path)
    for make in [*(tab.build for tab in (*LAYOUT.edit, *LAYOUT.see, *LAYOUT.play)), ClassRound]:
        pane = make(desk)
        pane.draw()
        assert "<b>x" not in pane.page.html
    assert "card" in str(glance(desk)[0])
    assert not desk.notices.html


def test_picking_a_syllable_shows_its_words(desk):
    pane = SyllableWords(desk)
    pane.do_pick("ta")
    pane.draw()
    assert "<span>ba</span><u>ta</u>" in pane.page.html


def test_a_draft_is_reported_before_it_replaces_the_cards(desk):
    pane = Drafting(desk)
    before = desk.deck
    pane.do_draft("bahay, guro, at", "40", "fil")
    assert "40 cards make 2 of your 3 words" in pane.report.html
    assert desk.deck == before
    pane.do_use()
    desk.notices.do_choose(0)
    assert copies_of(desk.deck).total() == 40
    assert desk.deck.name == before.name


def test_a_draft_that_leaves_words_out_offers_the_size_that_makes_them_all(desk):
    pane = Drafting(desk)
    pane.do_draft("bahay guro lapis papel aklat mesa silya pinto araw buwan ulan dagat", "20", "fil")
    assert "Try 28 cards" in pane.report.html
    pane.do_resize(28)
    assert "28 cards make all 12 of your words" in pane.report.html


def test_a_loaded_word_list_is_kept_in_the_deck(desk):
    editor = WordListEditor(desk)
    editor.do_load("mine.txt", b"balay\t12\tba-lay\r\ntubig\t5\r\n")
    editor.preview.do_update()
    assert desk.deck.table("wordlist").values.tolist() == [["balay", 12, "ba-lay"], ["tubig", 5, ""]]


def test_a_finding_offers_the_way_to_its_row_and_a_fix_that_asks_first(desk, monkeypatch):
    before = desk.deck
    desk.edit(before.with_table([*before.rows(), "zzq"]))
    editor = LAYOUT.edit[0].build(desk)
    monkeypatch.setattr(desk, "go", lambda *tabs: editor)
    buttons = dict(actions(desk, findings(desk.deck, desk.profile, 4)[0]))
    buttons["Show it ›"]()
    assert desk.deck.rows()[desk.selected[1]]["syllable"] == "zzq"
    buttons["Cut “zzq”"]()
    assert desk.deck != before
    desk.notices.do_choose(0)
    assert desk.deck == before


def test_replacing_the_cards_keeps_the_word_changes_the_word_list_and_the_language(desk):
    changes = [{"word": "bata", "use": "ban"}, {"word": "isda", "syllables": "i-sda"}]
    desk.edit(desk.deck.with_table(changes, "words").with_table(["bahay", "guro", "isda"], "wordlist"))
    before = desk.deck
    pane = Drafting(desk)
    pane.do_draft("perro, camión", "20", "es")
    assert "Open as a new deck" in pane.report.html
    assert "Replace" not in pane.report.html
    pane.do_draft("bahay, guro", "20", "fil")
    pane.do_use()
    desk.notices.do_choose(0)
    assert desk.deck.stored() != before.stored()
    assert desk.deck.stored("wordlist") == before.stored("wordlist")
    assert desk.deck.rows("words")[:2] == before.rows("words")
    assert desk.deck.details == before.details


def test_a_second_draft_opens_with_its_own_words_and_its_own_name(desk):
    for text in ("bahay, guro, lapis", "aso, pusa"):
        pane = Drafting(desk)
        pane.do_draft(text, "20", "fil")
        pane.do_keep()
    assert (desk.deck.name, desk.deck.table("words").word.tolist()) == ("Aso, pusa", ["aso", "pusa"])


def test_a_drafts_report_does_not_outlive_a_change_of_deck(tmp_path):
    stage = Stage(wordlab.load("pantig"), Drafting, tmp_path)
    stage.pane.do_draft("bahay, guro", "20", "fil")
    assert "Replace these cards" in stage.pane.report.html
    stage.desk.create(KIND.deck("Another"))
    assert not stage.pane.report.html


def test_a_draft_that_works_takes_down_the_error_of_the_last(desk):
    page = Drafting(desk).page
    page.receive({"do": "draft", "args": {"text": "at", "size": "20", "language": "fil"}})
    assert "Cards cannot make any" in desk.notices.html
    page.receive({"do": "draft", "args": {"text": "bahay", "size": "20", "language": "fil"}})
    assert not desk.notices.html
